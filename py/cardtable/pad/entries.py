"""What a pad's taps come to. One that no longer fits, as from a tab that was behind, is passed over."""

from dataclasses import replace
from typing import Any, Literal, NamedTuple

from cardtable.core.tally import TallyLine
from cardtable.core.words import msg
from cardtable.pad.amounts import read_amount, spelled_counts
from cardtable.pad.record import Pad

MOST_ROUNDS = 200
MOST_STEPS = 99
MOST_CARDS = 999

#: A side's round, added up on paper. It takes the place of every other line.
WHOLE = TallyLine("whole", "points", msg("Whole round"), 1, may_be_negative=True)

Control = Literal["stepper", "flag", "typed"]
_VALUES: dict[Control, type] = {"stepper": int, "flag": bool, "typed": str}


class Slot(NamedTuple):
    """What one tap can change."""

    kind: Literal["cell", "ended", "dealer", "stopped"]
    round: int = 0
    side: int = 0
    key: str = ""


def control_of(line: TallyLine) -> Control:
    """Cards that are shared out run to too many for a stepper."""
    if line.kind == "flag":
        return "flag"
    return "stepper" if line.kind == "count" and line.in_all is None else "typed"


class Entries:
    def __init__(self, pad: Pad) -> None:
        self._pad = pad
        self._values: dict[Slot, Any] = {}
        #: Each change that can be undone, with what was there before.
        self._changes: list[tuple[Slot, Any]] = []
        self._lines: dict[int, dict[str, TallyLine]] = {}
        self._being_typed: Slot | None = None
        #: What the last tap undid, if it was that kind of tap.
        self.undone: Slot | None = None
        for tap in pad.record["taps"]:
            self._apply(tap)

    @property
    def rounds_ended(self) -> int:
        return int(self._values.get(Slot("ended"), 0))

    @property
    def is_stopped(self) -> bool:
        return Slot("stopped") in self._values

    @property
    def can_undo(self) -> bool:
        return bool(self._changes)

    def lines(self, round_number: int) -> dict[str, TallyLine]:
        """Those that the rules score, by key, ending with the whole round."""
        if round_number not in self._lines:
            lines = self._pad.scorer.lines(self._pad.config.rules, round_number)
            whole = replace(WHOLE, label=msg("Whole hand")) if self._pad.spec.round_word == "hand" else WHOLE
            self._lines[round_number] = {line.key: line for line in [*lines, whole] if line.is_scored}
        return self._lines[round_number]

    def cells(self, round_number: int, side: int) -> dict[str, int | str]:
        """What has been stepped, ticked or typed, by the key of its line."""
        slots = (Slot("cell", round_number, side, key) for key in self.lines(round_number))
        return {slot.key: self._values[slot] for slot in slots if slot in self._values}

    def dealer(self, round_number: int) -> int:
        """The last seat deals first, and the deal passes to the left of whoever was last said to have it."""
        for earlier in range(round_number, 0, -1):
            if (seat := self._values.get(Slot("dealer", earlier))) is not None:
                return int(seat + round_number - earlier) % self._pad.config.players
        return (round_number - 2) % self._pad.config.players

    def _apply(self, tap: list[Any]) -> None:
        was_typing, self._being_typed, self.undone = self._being_typed, None, None
        match tap:
            case ["set", number, side, key, value] if line := self._line_at(number, side, key):
                slot = Slot("cell", number, side, key)
                if type(value) is _VALUES[control_of(line)]:
                    value = _within(value, MOST_STEPS) if type(value) is int else value
                    is_text = isinstance(value, str)
                    is_empty = not (str(value).strip() if is_text else value)
                    # The keys of one number are undone together.
                    has_changed = self._change(slot, None if is_empty else value, joins=was_typing == slot)
                    self._being_typed = slot if is_text and (has_changed or was_typing == slot) else None
            case ["count", number, side, key, worth, count] if line := self._line_at(number, side, key):
                slot = Slot("cell", number, side, key)
                if worth in (worths := [each.points for each in line.worths]):
                    amount = read_amount(self._values.get(slot, ""))
                    counts = {each: amount.count_of(each) for each in worths}
                    self._change(slot, spelled_counts(counts | {worth: _within(count, MOST_CARDS)}) or None)
            case ["end", number] if number == self.rounds_ended + 1 <= MOST_ROUNDS:
                self._change(Slot("ended"), number)
            case ["dealer", number, seat] if self._has_begun(number):
                self._change(Slot("dealer", number), seat)
            case ["stop", is_stopped]:
                self._change(Slot("stopped"), is_stopped or None)
            case ["undo"] if self._changes:
                self.undone, before = self._changes.pop()
                self._put(self.undone, before)

    def _has_begun(self, round_number: int) -> bool:
        return 1 <= round_number <= self.rounds_ended + 1

    def _line_at(self, round_number: int, side: int, key: str) -> TallyLine | None:
        fits = self._has_begun(round_number) and 0 <= side < self._pad.config.side_count
        return self.lines(round_number).get(key) if fits else None

    def _change(self, slot: Slot, value: object, *, joins: bool = False) -> bool:
        before = self._values.get(slot)
        if value != before and not joins:
            self._changes.append((slot, before))
        self._put(slot, value)
        return bool(value != before)

    def _put(self, slot: Slot, value: object) -> None:
        if value is None:
            self._values.pop(slot, None)
        else:
            self._values[slot] = value


def _within(count: int, most: int) -> int:
    return min(max(count, 0), most)
