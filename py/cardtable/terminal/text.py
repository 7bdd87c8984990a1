"""A game in words, for a terminal."""

import re
from collections.abc import Iterable, Sequence
from unicodedata import east_asian_width

from cardtable.core.cards import label
from cardtable.core.english import english
from cardtable.core.match import Match
from cardtable.core.options import Choice, Option
from cardtable.core.round import Step
from cardtable.core.signs import signs
from cardtable.core.words import Message, listed, side
from cardtable.sessions.seats import Seat

_CARD = re.compile(r"\b(?:[2-9ATJQK][CDHS]|JK)\b")
_TEN = re.compile(r"\bT\b")
_WITHIN_EMOJI = re.compile("[\u200d\U000e0020-\U000e007f]")
# The mark that asks for an emoji, and the halves of flags.
_WIDENS = re.compile("[\ufe0f\U0001f1e6-\U0001f1ff]")


def printable(text: str) -> str:
    """The text without anything that a terminal would obey instead of showing."""
    return "".join(char for char in text if char.isprintable() or _WITHIN_EMOJI.match(char))


def columns(text: str) -> int:
    """How wide a terminal shows it."""
    return sum(2 if east_asian_width(sign[0]) in "WF" or _WIDENS.search(sign) else 1 for sign in signs(text))


def spelled(move: str) -> str:
    """A move as people read it.

    >>> spelled("meld T: TD TS 2C")
    'meld 10: 10♦ 10♠ 2♣'
    """
    return _TEN.sub("10", _CARD.sub(lambda card: label(card[0]), move))


class Narrator:
    """Prints what happens in a match, with its players' names."""

    def __init__(self, match: Match, seats: Sequence[Seat]) -> None:
        self._match = match
        self._names = [printable(seat["name"]) for seat in seats]
        self._sides = [side(number) for number in range(match.config.side_count)]

    def worded(self, message: Message, *, opens: bool = True) -> str:
        return english(message, self._names, self._match.config.sides, opens=opens)

    def introduce(self) -> None:
        match = self._match
        rules = match.config.rules
        sides = [self.worded(each, opens=False) for each in self._sides]
        print(f"{english(match.spec.title)}: {' against '.join(sides)}.")
        for option in match.spec.options:
            if rules[option.name] != option.checked(option.default):
                print(f"  {english(option.label).rstrip('?')}: {_in_words(option, rules[option.name])}")

    def open_round(self) -> None:
        print(f"\n=== {self._match.spec.round_word.capitalize()} {self._match.round.number} ===")

    def tell(self, steps: Iterable[Step], first_margin: str = "  ") -> None:
        margin = first_margin
        for step in steps:
            if step.say:
                print(margin + self.worded(step.say))
                margin = " " * len(margin)

    def show_sheet(self) -> None:
        """The itemised score of the round that has just ended."""
        match = self._match
        rows = [["", *map(self.worded, self._sides)]]
        for line in match.sheets[-1]:
            details = line.details or [None] * len(line.points)
            cells = [
                f"{p:,} ({english(d)})" if d else f"{p:,}" for p, d in zip(line.points, details, strict=True)
            ]
            rows.append([english(line.label), *cells])
        totals = [items["total"] for items in match.view(None)["sheet"][-1]]
        rows.append([f"This {match.spec.round_word}", *(f"{total:,}" for total in totals)])
        rows.append(["Score", *(f"{score:,}" for score in match.scores)])
        widths = [max(map(columns, column)) for column in zip(*rows, strict=True)]
        print()
        for row in rows:
            padded = [cell + " " * (width - columns(cell)) for cell, width in zip(row, widths, strict=True)]
            print("  " + "   ".join(padded).rstrip())

    def show_scores(self) -> None:
        scores = zip(self._sides, self._match.scores, strict=True)
        standing = [f"{self.worded(each, opens=False)} {score:,}" for each, score in scores]
        print(f"Score: {', '.join(standing)}.")

    def show_result(self) -> None:
        winners = [side(number) for number in self._match.winners]
        print(f"\n{self.worded(listed(winners))} {'shared the win' if len(winners) > 1 else 'won'}.")
        print(f"The deal code was {printable(self._match.config.seed)}")


def _in_words(option: Option, value: object) -> str:
    if option.by_round and isinstance(value, list):
        return f"{', then '.join(_in_words(option, entry) for entry in value)} (by round)"
    if isinstance(option, Choice):
        return next(english(words) for choice, words in option.choices if choice == value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)
