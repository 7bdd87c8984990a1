"""One device's copy of a shared table: the state that all agree on, and this device's own line of play."""

from functools import cached_property

from cardtable.core.errors import BadRecord, IllegalMove, whole_number
from cardtable.core.match import Match
from cardtable.core.words import typed
from cardtable.sharing import letters
from cardtable.sharing.seating import Seating, seating_of
from cardtable.sharing.state import (
    UNPLAYED,
    Line,
    NoteKind,
    TableState,
    merge,
    moves_of,
    play_on,
    played,
    starts_with,
    with_line,
    with_note,
)


class _Worked:
    """A state with what is worked out from it, once."""

    def __init__(self, device: str, state: TableState) -> None:
        self._device = device
        self.state = state
        self.seating = seating_of(state)

    @cached_property
    def letter(self) -> str:
        return letters.write_letter(self._device, self.state)

    @cached_property
    def digest(self) -> str:
        return letters.digest(self.state)


class Replica:
    def __init__(self, device: str, state: TableState, number: int, head: Match) -> None:
        self.device = device
        #: Which of the table's games this is.
        self.number = number
        #: The game as far as this device knows it. It may be ahead of the state by a turn that is not over.
        self.head = head
        self.current = _Worked(device, state)

    @property
    def state(self) -> TableState:
        return self.current.state

    @property
    def seating(self) -> Seating:
        return self.current.seating

    @property
    def own_seats(self) -> list[int]:
        return self.seating.seats_of(self.device)

    @property
    def is_organiser(self) -> bool:
        return self.device == self.state.setup["organiser"]

    @property
    def shared_length(self) -> int:
        return self.state.games.get(self.number, UNPLAYED).length

    @property
    def is_bot_to_move(self) -> bool:
        if not self.seating.has_started or self.head.round.score is not None:
            return False
        place = self.seating.places[self.head.to_move[0]]
        return bool(place.level) or place.has_stand_in

    def share_if_settled(self) -> None:
        """Puts the moves made here into the state once the turn, and the bots' that follow, are over."""
        head = self.head
        last = head.history[-1] if head.history else None
        is_mid_turn = last and last.move != "deal" and head.round.score is None and last.seat in head.to_move
        if not (self.is_bot_to_move or is_mid_turn) and len(head.history) > self.shared_length:
            self._become(with_line(self.state, self.number, Line.of(head)))

    def merge_in(self, theirs: TableState) -> None:
        """Raises BadRecord, and changes nothing, unless all of it is this table's and can be played."""
        if theirs.setup != self.state.setup:
            raise BadRecord("setup", "is another table's.")
        merged, head = merge(self.state, theirs), self.head
        # This game comes last, since following it may change the head.
        for number, line in sorted(theirs.games.items(), key=lambda game: game[0] == self.number):
            known = self.state.games.get(number, UNPLAYED)
            if line != known and (line.is_over or not starts_with(known.moves, line.moves)):
                stands = number == self.number and merged.games.get(number) == line
                match = self._follow(number, line, from_head=stands)
                if stands and not starts_with(moves_of(head), line.moves):
                    head = match
        self.head = head
        self._become(merged)

    def why_not(self, kind: NoteKind, seat: int) -> str | None:
        """Why this device may not write such a note, if it may not."""
        seating, is_seated = self.seating, bool(self.own_seats)
        place = seating.places[whole_number("seat", seat, 0, len(seating.places) - 1)]
        if len(self.state.notes) >= letters.MOST_NOTES:
            return "The seats have changed too often. Start a new table."
        if (kind in ("stand_in", "take")) != seating.has_started:
            return "The game has started." if seating.has_started else "The game has not started yet."
        is_own = place.device == self.device
        allowed, why = {
            "sit": (seating.free_seats, "Every seat is taken."),
            "rename": (is_own, "That seat is not yours."),
            "free": (self.is_organiser or is_own, "Only the organiser can do that."),
            "bot": (self.is_organiser and place.is_free, "Only the organiser can give a free seat to a bot."),
            "swap": (self.is_organiser, "Only the organiser can move people."),
            "start": (
                is_seated and (self.is_organiser or not seating.free_seats),
                "Until every seat is filled, only the organiser can start.",
            ),
            "stand_in": (
                is_seated and place.device and not is_own,
                "Only another person's seat can go to a bot.",
            ),
            "take": (place.device, "That seat is a bot's."),
        }[kind]
        return None if allowed else why

    def write_note(self, kind: NoteKind, seat: int, text: str) -> None:
        if why := self.why_not(kind, seat):
            raise IllegalMove(typed(why), "not_allowed")
        text = self.seating.start_text() if kind == "start" else text[:100]
        self._become(with_note(self.state, self.device, kind, seat, text))

    def _become(self, state: TableState) -> None:
        if state != self.state:
            self.current = _Worked(self.device, state)
        if state.setup["starts_itself"] and not self.seating.free_seats and not self.why_not("start", 0):
            self.write_note("start", 0, "")

    def _follow(self, number: int, line: Line, *, from_head: bool) -> Match:
        """The game at the end of a line. One that goes on from the head is played on the head itself."""
        head, before = self.head, len(self.head.history)
        goes_on = from_head and starts_with(line.moves, moves_of(head))
        try:
            match = head if goes_on else played(self.state.setup, number, ())
            play_on(match, line.moves[len(match.history) :])
            if Line.of(match) != line:
                raise BadRecord("games", "has a line that is not as the engine spells it.")
        except BadRecord:
            if len(head.history) != before:
                head.rewind(before)
            raise
        return match
