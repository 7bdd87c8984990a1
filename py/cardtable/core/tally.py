"""What is counted at the end of a round. Played rounds and real cards are both scored from it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from cardtable.core.english import joined
from cardtable.core.errors import BadRecord, quoted, whole_number
from cardtable.core.options import Rules
from cardtable.core.round import MatchConfig, ScoreLine
from cardtable.core.words import Message, msg

#: One side's round, by the keys of its game's lines. A flag is a bool.
Tally = Mapping[str, int]

LARGEST_ENTRY = 999_999_999


class CardWorth(NamedTuple):
    points: int
    #: The cards that are worth so many.
    label: Message


@dataclass(frozen=True)
class TallyLine:
    key: str
    kind: Literal["count", "flag", "points"]
    label: Message
    #: What one of it adds to the side's score, or None if that depends on the other sides.
    worth: int | None
    #: Whether it can change a score under these rules, in this round.
    is_scored: bool = True
    may_be_negative: bool = False
    #: The key of a line that counts these too, as books of sevens are also clean books.
    among: str | None = None
    #: How many the sides have between them, if they share out a fixed number.
    in_all: int | None = None
    #: The cards whose points these are, for counting them by worth.
    worths: Sequence[CardWorth] = ()

    def checked(self, field: str, value: object) -> int:
        if self.kind != "flag":
            return whole_number(field, value, -LARGEST_ENTRY * self.may_be_negative, LARGEST_ENTRY)
        if not isinstance(value, bool):
            raise BadRecord(field, f"must be true or false, not {quoted(value)}.")
        return value


#: Every game's last line, for what its rules do not know of.
EXTRA = TallyLine("extra", "points", msg("Anything else"), 1, may_be_negative=True)


class RoundSoFar(NamedTuple):
    """A round of real cards, as far as it has been entered."""

    config: MatchConfig
    number: int
    #: By side, with only the keys that were entered. A side that gave only its total is left out.
    tallies: Mapping[int, Tally]
    #: Until then, what is missing may be still to come.
    is_ended: bool


@dataclass(frozen=True, kw_only=True)
class Scorer:
    """A game's scoring. Everything here takes complete rules and the round's number."""

    #: The same keys under any rules, in the order in which players count.
    own_lines: Callable[[Rules, int], Sequence[TallyLine]]
    #: The sheet's rows, from tallies that have every key.
    own_score: Callable[[Sequence[Tally], Rules, int], list[ScoreLine]]
    #: What the players are after in this round, each as a label.
    aims: Callable[[Rules, int], Iterable[Message]]
    #: What is unlikely in a round. It is scored all the same.
    doubts: Callable[[RoundSoFar], Iterable[Message]]
    #: The points that a side with this total needs to open. None in a game without openings.
    opening: Callable[[Rules, int, int], int] | None = None
    #: How many rounds a game has, if the rules alone say so.
    rounds: Callable[[Rules], int | None] = lambda rules: None

    def lines(self, rules: Rules, round_number: int) -> list[TallyLine]:
        return [*self.own_lines(rules, round_number), EXTRA]

    def score(self, given: object, rules: Rules, round_number: int) -> list[ScoreLine]:
        """From a tally for each side, in which keys may be missing. Raises BadRecord."""
        if not isinstance(given, list | tuple) or not given:
            raise BadRecord("tallies", f"must be a list with a tally for each side, not {quoted(given)}.")
        lines = {line.key: line for line in self.lines(rules, round_number)}
        tallies = [_complete(f"tallies.{side}", tally, lines) for side, tally in enumerate(given)]
        sheet = self.own_score(tallies, rules, round_number)
        extras = [tally[EXTRA.key] for tally in tallies]
        return [*sheet, ScoreLine(EXTRA.key, EXTRA.label, extras)] if any(extras) else sheet


def itemised(sheet: Sequence[ScoreLine]) -> list[dict[str, int]]:
    """A round as a view's `sheet` has it: for each side, the items and their `total`."""
    sides = [
        {line.key: line.points[side] for line in sheet if line.points[side] or line.key != EXTRA.key}
        for side in range(len(sheet[0].points))
    ]
    return [{**items, "total": sum(items.values())} for items in sides]


def _complete(field: str, given: object, lines: Mapping[str, TallyLine]) -> Tally:
    if not isinstance(given, Mapping):
        raise BadRecord(field, f"must be an object of counts, not {quoted(given)}.")
    for key in given:
        if key not in lines:
            raise BadRecord(
                field, f"there is no line called {quoted(key)}. This game has {joined([*lines])}."
            )
    return {
        key: line.checked(f"{field}.{key}", given[key]) if key in given else 0 for key, line in lines.items()
    }
