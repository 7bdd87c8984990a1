"""A pad's rounds, scored: the totals, what is doubtful, and whether the game is over."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cardtable.core.round import ScoreLine
from cardtable.core.tally import RoundSoFar, TallyLine
from cardtable.core.words import Message, msg, side
from cardtable.pad.amounts import read_amount
from cardtable.pad.entries import MOST_ROUNDS, WHOLE, Entries
from cardtable.pad.record import Pad


class Reading(NamedTuple):
    """A cell, and what it comes to."""

    given: int | str
    value: int
    problem: Message | None = None


class ScoredRound(NamedTuple):
    number: int
    #: For each side, by the key of the line.
    cells: list[dict[str, Reading]]
    rows: list[ScoreLine]
    points: list[int]
    doubts: list[Message]

    @property
    def problems(self) -> list[tuple[int, str, Message]]:
        """The side and line of each cell that should count and cannot be read."""
        return [
            (number, key, cell.problem)
            for number, cells in enumerate(self.cells)
            for key, cell in cells.items()
            if cell.problem and (key == WHOLE.key or WHOLE.key not in cells)
        ]


class Sheet:
    def __init__(self, pad: Pad) -> None:
        self.pad = pad
        self.entries = entries = Entries(pad)
        ended = entries.rounds_ended
        #: Those that count, and then the one in play if the game goes on.
        self.rounds = [self._scored(number) for number in range(1, ended + 1)]
        #: The totals without a round that has not been ended.
        self.carried = self.totals
        # Only the latest round is judged: a correction must not wipe out rounds that were really played.
        self.winners = pad.spec.winners(pad.config, ended, self.carried) if ended else []
        self.is_stopped = not self.winners and (entries.is_stopped or ended == MOST_ROUNDS)
        if not self.winners:
            latest = self._scored(ended + 1)
            if any(latest.cells) or not self.is_stopped:
                self.rounds.append(latest)
        if self.is_stopped and self.rounds:
            self.winners = self.leaders

    @property
    def is_finished(self) -> bool:
        return bool(self.winners) or self.is_stopped

    @property
    def totals(self) -> list[int]:
        sides = range(self.pad.config.side_count)
        return [sum(each.points[number] for each in self.rounds) for number in sides]

    @property
    def leaders(self) -> list[int]:
        totals = self.totals
        return [number for number, total in enumerate(totals) if total == max(totals)]

    def title(self, round_number: int) -> Message:
        return self.pad.spec.round_title(round_number)

    def _scored(self, number: int) -> ScoredRound:
        scorer, config, lines = self.pad.scorer, self.pad.config, self.entries.lines(number)
        cells = [
            {key: _reading(lines[key], given) for key, given in self.entries.cells(number, each).items()}
            for each in range(config.side_count)
        ]
        counted = {
            each: {key: cell.value for key, cell in own.items()}
            for each, own in enumerate(cells)
            if WHOLE.key not in own
        }
        rest = _shares_of_the_rest(lines, list(counted.values()), len(cells) - len(counted))
        rows = scorer.score([counted.get(each, rest) for each in range(len(cells))], config.rules, number)
        if len(counted) < len(cells):
            wholes = [own[WHOLE.key].value if WHOLE.key in own else 0 for own in cells]
            rows = [
                ScoreLine(row.key, row.label, [n * (each in counted) for each, n in enumerate(row.points)])
                for row in rows
            ]
            rows.append(ScoreLine(WHOLE.key, lines[WHOLE.key].label, wholes))
        so_far = RoundSoFar(config, number, counted, is_ended=number <= self.entries.rounds_ended)
        points = [sum(row.points[each] for row in rows) for each in range(len(cells))]
        return ScoredRound(number, cells, rows, points, [*scorer.doubts(so_far), *_doubts(lines, so_far)])


def _reading(line: TallyLine, given: int | str) -> Reading:
    if not isinstance(given, str):
        return Reading(given, given)
    amount = read_amount(given)
    if amount.value >= 0 or line.may_be_negative:
        return Reading(given, amount.value, amount.problem)
    # What is taken off may well be written with its minus sign.
    if (line.worth or 0) < 0 and all(term.number <= 0 for term in amount.terms):
        return Reading(given, -amount.value)
    return Reading(given, 0, msg("This line cannot be below zero."))


def _shares_of_the_rest(
    lines: Mapping[str, TallyLine], counted: Sequence[Mapping[str, int]], others: int
) -> dict[str, int]:
    """Sides that gave only a total still took cards, or the others would have the most with any."""
    return {
        key: max(0, line.in_all - sum(tally.get(key, 0) for tally in counted)) // others
        for key, line in lines.items()
        if line.in_all and others
    }


def _doubts(lines: Mapping[str, TallyLine], so_far: RoundSoFar) -> Iterator[Message]:
    for number, tally in so_far.tallies.items():
        if so_far.is_ended and not tally:
            yield msg("Nothing is entered for {side}.", side=side(number))
        for key, line in lines.items():
            parts = sum(count for part, count in tally.items() if lines[part].among == key)
            if parts > tally.get(key, 0) and (key in tally or so_far.is_ended):
                yield msg(
                    "{side}: “{line}” should be at least {least}, to include the lines below it.",
                    side=side(number),
                    line=line.label,
                    least=parts,
                )
