"""Sentences about play, for the log and the coach.

The engine knows no names, so it writes tokens: `{p0}` for a player, `{p0's}` for a possessive,
`{s0}` for a side and `{TD}` for a card. Sentences use the past tense, which reads the same after
"You" as after a name.
"""

import re
from collections.abc import Iterable, Sequence

from cardtable.core.cards import label

_TOKEN = re.compile(r"\{(?:([ps])(\d)('s)?|([2-9AJKQT][CDHSK]))\}")


def player(seat: int) -> str:
    return f"{{p{seat}}}"


def players(seat: int) -> str:
    """The possessive: "Ana's" or "your"."""
    return f"{{p{seat}'s}}"


def side(number: int) -> str:
    return f"{{s{number}}}"


def card(code: str) -> str:
    return f"{{{code}}}"


def cards(codes: Iterable[str]) -> str:
    return listed([card(code) for code in codes])


def listed(items: Sequence[str], last: str = "and") -> str:
    """
    >>> listed(["a", "b", "c"])
    'a, b and c'
    """
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def plain(text: str, names: Sequence[str], sides: Sequence[Sequence[int]]) -> str:
    """The sentence with its tokens filled in, for a terminal."""

    def fill(token: re.Match[str]) -> str:
        kind, number, possessive, code = token.groups()
        if code:
            return label(code)
        seats = [int(number)] if kind == "p" else sides[int(number)]
        name = listed(["you" if names[s] == "You" else names[s] for s in seats])
        if possessive:
            name = "your" if name == "you" else name + "'s"
        opens_sentence = not token.start() or text[: token.start()].endswith((". ", "! ", "? "))
        return "Y" + name[1:] if opens_sentence and names[seats[0]] == "You" else name

    return _TOKEN.sub(fill, text)
