"""Numbers and sums, as people type and paste them."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from cardtable.core.signs import cut_short
from cardtable.core.words import Message, msg, typed

LARGEST_AMOUNT = 99_999
_LONGEST_TEXT = 300
_TIMES = "\u00d7"

_PLAIN_SIGNS = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212\u2796\ufe63\uff0d", "-")
    | dict.fromkeys("\u2795\uff0b", "+")
    | dict.fromkeys("xX*", _TIMES)
    | {"\u2019": "'"}
)
_NUMBER = re.compile(r"\d+|(?!0)\d{1,3}([,.' ])\d{3}(?:\1\d{3})*")


class Term(NamedTuple):
    """One of the things that are added up."""

    #: None for a number by itself.
    times: int | None
    number: int


class Amount(NamedTuple):
    terms: tuple[Term, ...] = ()
    #: Why it cannot be read. It then comes to nothing.
    problem: Message | None = None

    @property
    def value(self) -> int:
        return sum(number * (1 if times is None else times) for times, number in self.terms)

    def count_of(self, worth: int) -> int:
        return sum(times or 0 for times, number in self.terms if number == worth)


@lru_cache(maxsize=2048)
def read_amount(text: str) -> Amount:
    """
    >>> [read_amount(text).value for text in ("1,250", "1.250", "1 250", "120+85", "\\u221290", "3x50+5")]
    [1250, 1250, 1250, 205, -90, 155]
    """
    if len(text) > _LONGEST_TEXT:
        return Amount(problem=msg("That sum is too long. Add up part of it first."))
    # Pasted text may carry unseen marks of direction.
    seen = "".join(sign for sign in text if unicodedata.category(sign) != "Cf")
    plain = " ".join(seen.translate(_PLAIN_SIGNS).split())
    if not plain:
        return Amount()
    _, *parts = re.split(r"(\+ ?-|[-+])", plain if plain[0] in "+-" else f"+{plain}")
    terms = []
    for sign, part in zip(parts[::2], parts[1::2], strict=True):
        factors = [factor.strip() for factor in part.split(_TIMES)]
        if plain[-1] in "+-" and not part:
            return Amount(problem=msg("Type a number after the sign."))
        if len(factors) > 2 or not all(map(_NUMBER.fullmatch, factors)):
            why = msg(
                "“{text}” is not a whole number or a sum, such as 120+85.", text=typed(cut_short(plain, 20))
            )
            return Amount(problem=why)
        *times, number = (int(re.sub(r"\D", "", factor)) for factor in factors)
        terms.append(Term(times[0] if times else None, -number if "-" in sign else number))
    amount = Amount(tuple(terms))
    if abs(amount.value) > LARGEST_AMOUNT:
        why = msg("That is over {most}. Put a plus sign between two numbers.", most=LARGEST_AMOUNT)
        return Amount(problem=why)
    return amount


def spelled_counts(counts: Mapping[int, int]) -> str:
    """From how many cards there are of each worth, the sum that `count_of` reads back."""
    return "+".join(f"{count}{_TIMES}{worth}" for worth, count in counts.items() if count)
