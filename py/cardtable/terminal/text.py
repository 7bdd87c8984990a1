"""A game in words, for a terminal."""

import re
from collections.abc import Iterable, Sequence

from cardtable.core import prose
from cardtable.core.cards import label
from cardtable.core.english import english
from cardtable.core.match import Match
from cardtable.core.options import Choice, Option
from cardtable.core.round import Step
from cardtable.core.words import Words
from cardtable.sessions.seats import Seat

_CARD = re.compile(r"\b(?:[2-9ATJQK][CDHS]|JK)\b")
_TEN = re.compile(r"\bT\b")


def printable(text: str) -> str:
    """The text without anything that a terminal would obey instead of showing."""
    return "".join(char for char in text if char.isprintable())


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
        self._sides = [prose.side(side) for side in range(match.config.side_count)]

    def filled(self, sentence: Words) -> str:
        return english(sentence, self._names, self._match.config.sides)

    def say(self, sentence: Words) -> None:
        print(self.filled(sentence))

    def introduce(self) -> None:
        match = self._match
        rules = match.config.rules
        self.say(f"{english(match.spec.title)}: {' against '.join(self._sides)}.")
        for option in match.spec.options:
            if rules[option.name] != option.checked(option.default):
                print(f"  {option.label.rstrip('?')}: {_in_words(option, rules[option.name])}")

    def open_round(self) -> None:
        print(f"\n=== {self._match.spec.round_word.capitalize()} {self._match.round.number} ===")

    def tell(self, steps: Iterable[Step], first_margin: str = "  ") -> None:
        margin = first_margin
        for step in steps:
            if step.say:
                print(margin + self.filled(step.say))
                margin = " " * len(margin)

    def show_sheet(self) -> None:
        """The itemised score of the round that has just ended."""
        match = self._match
        rows = [["", *map(self.filled, self._sides)]]
        for line in match.sheets[-1]:
            details = line.details or [""] * len(line.points)
            cells = [
                f"{p:,} ({english(d)})" if d else f"{p:,}" for p, d in zip(line.points, details, strict=True)
            ]
            rows.append([english(line.label), *cells])
        totals = [side["total"] for side in match.view(None)["sheet"][-1]]
        rows.append([f"This {match.spec.round_word}", *(f"{total:,}" for total in totals)])
        rows.append(["Score", *(f"{score:,}" for score in match.scores)])
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        print()
        for row in rows:
            print("  " + "   ".join(map(str.ljust, row, widths)).rstrip())

    def show_scores(self) -> None:
        scores = [f"{side} {score:,}" for side, score in zip(self._sides, self._match.scores, strict=True)]
        self.say(f"Score: {', '.join(scores)}.")

    def show_result(self) -> None:
        winners = [self._sides[side] for side in self._match.winners]
        print()
        self.say(f"{prose.listed(winners)} {'shared the win' if len(winners) > 1 else 'won'}.")
        print(f"The deal code was {printable(self._match.config.seed)}")


def _in_words(option: Option, value: object) -> str:
    if isinstance(option, Choice):
        return next(words for choice, words in option.choices if choice == value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)
