"""Randomness that is the same in every Python version and on every platform.

Python promises only that `Random(seed).random()` never changes, so everything is built on that.
"""

import os
import random
import re
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

# No i, l, o or u: a deal code can be read aloud and typed back.
CODE_LETTERS = "0123456789abcdefghjkmnpqrstvwxyz"
CODE_BYTES = 16
_LOOK_ALIKES = str.maketrans("oilu", "011v")


class Chance:
    """A repeatable stream of random choices, keyed by the given parts."""

    def __init__(self, *key: str | int) -> None:
        text = "/".join(map(str, key))
        self.fraction = random.Random(text.encode("utf-8", "surrogatepass")).random

    def below(self, count: int) -> int:
        return int(self.fraction() * count)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """A Fisher-Yates shuffle."""
        result = list(items)
        fraction = self.fraction
        for last in range(len(result) - 1, 0, -1):
            other = int(fraction() * (last + 1))
            result[last], result[other] = result[other], result[last]
        return result


def spelled_code(source: bytes) -> str:
    """Five bits of each of the first sixteen bytes, spelled like `k7m2-x9qp-4hfa-03cd`."""
    letters = "".join(CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in source[:CODE_BYTES])
    return "-".join(letters[start : start + 4] for start in range(0, len(letters), 4))


def code_letters(typed: str) -> str:
    """The letters that were meant, whatever the capitals, spaces, punctuation and look-alikes."""
    return re.sub(r"[\W_]", "", typed).lower().translate(_LOOK_ALIKES)


def code_from_typed(typed: str) -> str | None:
    """A code in its usual spelling, or None if it is none."""
    letters = code_letters(typed)
    if len(letters) != CODE_BYTES or not set(letters) <= set(CODE_LETTERS):
        return None
    return spelled_code(bytes(map(CODE_LETTERS.index, letters)))


def seed_from_typed(typed: str) -> str:
    """Forgives slips in one of our own codes. Words that happen to have as many letters are used as typed.

    >>> seed_from_typed(" K7M2 x9qp 4hfa O3cU."), seed_from_typed("Grandmas birthday ")
    ('k7m2-x9qp-4hfa-03cv', 'Grandmas birthday')
    """
    groups = re.findall(r"[^\W_]+", typed)
    are_fours = all(len(group) % 4 == 0 for group in groups)
    looks_like_code = are_fours and (len(groups) == 4 or re.search(r"\d", typed))
    return (looks_like_code and code_from_typed(typed)) or typed.strip()


def fresh_seed() -> str:
    """Eighty bits from the system's random source."""
    return spelled_code(os.urandom(CODE_BYTES))
