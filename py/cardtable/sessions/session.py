"""A match with its seats: who may play, see, deal, undo or ask for a hint, and the bots' turns."""

from collections.abc import Sequence
from typing import Any, Literal

from cardtable.core.bots import Advice, Bot, BotFailed
from cardtable.core.english import english
from cardtable.core.errors import BadRecord, IllegalMove, quoted
from cardtable.core.match import GAME_OVER, NOT_YOUR_TURN, Match
from cardtable.core.record import bare_record
from cardtable.core.round import Step
from cardtable.core.words import Message, msg
from cardtable.sessions import undo
from cardtable.sessions.meta import Save, read_meta, summary
from cardtable.sessions.result import Result, result_of
from cardtable.sessions.round_end import RoundEnd, round_end
from cardtable.sessions.seats import people
from cardtable.sessions.sight import Sight, Viewer, sight

#: What must happen next: the viewer's move, a bot's, another person's taking this device, something on
#: another device, or the next deal.
Awaits = Literal["move", "bot", "handover", "elsewhere", "deal", "nothing"]

_NOTHING_TO_DEAL = {
    "hand": msg("There is no hand to deal now."),
    "round": msg("There is no round to deal now."),
    "game": msg("There is no game to deal now."),
}


class Snapshot(Sight):
    """All that the viewer may know and do."""

    awaits: Awaits
    #: Whether several people share the device, and must not see each other's cards.
    hides_hands: bool
    #: Whether hints and undo are offered at this table at all.
    coached: bool
    can_undo: bool
    can_take_back: bool
    round_end: RoundEnd | None
    #: What a race or a lesson adds.
    extra: Any


class Session:
    """Acts for whoever is looking at the device, so no caller can play or see another seat.

    What is not allowed raises IllegalMove and changes nothing. What moves cards returns its steps.
    """

    def __init__(self, match: Match, bots: Sequence[Bot] | None = None) -> None:
        """`bots` fills every seat, in place of those that the `meta` describes."""
        self.match = match
        self.meta = read_meta(match)
        self.people = [] if bots else people(self.meta["seats"])
        self.hides_hands = (
            len(self.people) > 1 and match.spec.has["hands"] and not self.meta.get("open_hands")
        )
        #: How often a move has been made or unmade.
        self.changes = 0
        self._given_bots = bots
        #: The move that the bot whose turn it is has chosen, once it has thought.
        self._bots_move: str | None = None
        #: The seat whose cards are on show; None while every hand is covered.
        self.looking = None if self.hides_hands else self._latest_person()

    @property
    def awaits(self) -> Awaits:
        to_move = self.match.to_move
        if self.match.round.score is not None:
            return "deal" if to_move else "nothing"
        if self.looking in to_move and self.looking in self.people:
            return "move"
        if to_move[0] in self.people:
            return "handover"
        return "elsewhere" if self.meta["seats"][to_move[0]].get("elsewhere") else "bot"

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.looking, self.people if self.meta.get("open_hands") else ())

    def snapshot(self) -> Snapshot:
        return {
            **sight(self.match, self.viewer),
            "awaits": self.awaits,
            "hides_hands": self.hides_hands,
            "coached": self._why_no_coach() is None,
            "can_undo": self._why_no_undo() is None,
            "can_take_back": self._why_no_take_back() is None,
            "round_end": round_end(self.match),
            "extra": None,
        }

    def covered_snapshot(self) -> Snapshot:
        """The table as someone may find it who picks the device up later."""
        looking = self.looking
        self.cover()
        try:
            return self.snapshot()
        finally:
            self.looking = looking

    def save(self) -> Save:
        return {**bare_record(self.match), "meta": {**self.meta, "summary": summary(self.match)}}

    def result(self) -> Result | None:
        return result_of(self.match, self.meta) if self.match.winners else None

    def extra_for_next_game(self, seats_moved: int) -> dict[str, Any]:
        """What a new game keeps of `meta.extra`, when everyone moves so many seats to the left."""
        return dict(self.meta.get("extra", {}))

    def level_of(self, seat: int) -> str:
        """The level at which the bot in this seat is playing now."""
        return self.meta["seats"][seat]["bot"]["level"]

    def hand_over(self) -> None:
        """Shows their cards to the person whose turn it is."""
        if self.awaits not in ("handover", "move"):
            raise IllegalMove(msg("It is nobody's turn at this device."), "not_your_turn")
        self.looking = self.looking if self.awaits == "move" else self.match.to_move[0]

    def cover(self) -> None:
        """Hides the hand on show, where people take turns to look."""
        if self.hides_hands:
            self.looking = None

    def describe(self) -> list[Message]:
        return list(self.match.spec.describe(self.match.view(self.looking)))

    def query(self, name: str, arguments: dict[str, Any]) -> Any:
        """One of the game's own questions, answered from the viewer's view."""
        if name not in self.match.spec.queries:
            raise BadRecord("query", f"{english(self.match.spec.title)} has none called {quoted(name)}.")
        if self.looking is None:
            raise IllegalMove(msg("No hand is on show."), "not_your_turn")
        return self.match.spec.queries[name](self.match.view(self.looking), arguments)

    def play(self, move: str) -> list[Step]:
        return self._make(self._seat_if_allowed(self._why_no_move()), move)

    def deal(self) -> list[Step]:
        """Anyone at the device may deal for the dealer."""
        if self.awaits != "deal":
            raise IllegalMove(_NOTHING_TO_DEAL[self.match.spec.round_word], "no_deal")
        return self._make(self.match.to_move[0], "deal")

    def think(self) -> str:
        """Has the bot whose turn it is choose its move, which can be done while the last one is shown."""
        if self.awaits != "bot":
            raise IllegalMove(msg("It is not a bot's turn."), "not_your_turn")
        if self._bots_move is None:
            seat = self.match.to_move[0]
            self._bots_move = self._bot(seat).choose(self.match.view(seat))
        return self._bots_move

    def play_bot(self) -> list[Step]:
        move = self.think()
        return self._make_for_bot(self.match.to_move[0], move)

    def play_out(self) -> None:
        """Plays a match that has a bot in every seat to its end."""
        while self.match.to_move:
            if self.awaits == "deal":
                self.deal()
            else:
                self.play_bot()

    def take_back(self) -> None:
        """Takes back the last move, where the rules allow it."""
        self._seat_if_allowed(self._why_no_take_back())
        self._rewind(len(self.match.history) - 1)

    def undo(self) -> None:
        """Goes back to the viewer's last decision. Having learnt anything since makes the game assisted."""
        seat = self._seat_if_allowed(self._why_no_undo())
        move_count = undo.last_decision(self.match, seat) or 0
        self.meta["assisted"] |= undo.has_learnt_since(self.match, seat, move_count)
        self._rewind(move_count)

    def hint(self) -> Advice:
        seat = self._seat_if_allowed(self._why_no_coach() or self._why_no_move())
        coach = self.match.spec.coach
        assert coach is not None
        self.meta["assisted"] = True
        return coach.hint(self.match.view(seat))

    def _why_no_move(self) -> IllegalMove | None:
        if self.match.winners:
            return IllegalMove(GAME_OVER, "game_over")
        if self.awaits != "move":
            return IllegalMove(NOT_YOUR_TURN, "not_your_turn")
        return None

    def _why_no_take_back(self) -> IllegalMove | None:
        if self.awaits != "move" or not undo.can_take_back(self.match, self.looking):
            return IllegalMove(msg("There is nothing that you can take back now."), "no_take_back")
        return None

    def _why_no_coach(self) -> IllegalMove | None:
        if not self.match.spec.has["coach"]:
            return IllegalMove(msg("{game} has no hints or undo.", game=self.match.spec.title), "no_coach")
        if len(self.people) != 1:
            return IllegalMove(msg("Hints and undo are only for one person against bots."), "no_coach")
        return None

    def _why_no_undo(self) -> IllegalMove | None:
        if refusal := self._why_no_coach():
            return refusal
        if self.match.winners:
            return self._why_no_move()
        if undo.last_decision(self.match, self.looking) is None:
            return IllegalMove(msg("You have not made a move yet."), "no_undo")
        return None

    def _seat_if_allowed(self, refusal: IllegalMove | None) -> int:
        if refusal:
            raise refusal
        assert self.looking is not None
        return self.looking

    def _bot(self, seat: int) -> Bot:
        if self._given_bots:
            return self._given_bots[seat]
        return self.match.spec.make_bot(self.level_of(seat), self.meta["seats"][seat]["bot"]["seed"])

    def _make_for_bot(self, seat: int, move: str) -> list[Step]:
        try:
            return self._make(seat, move)
        except IllegalMove as error:
            raise BotFailed(f"seat {seat} chose {quoted(move)}. {error}") from error

    def _make(self, seat: int, move: str) -> list[Step]:
        steps = self.match.play(seat, move)
        self._after_move()
        return steps

    def _after_move(self) -> None:
        self.changes += 1
        self._bots_move = None
        awaits_bots_answer = self.awaits == "bot" and self.match.history[-1].keeps_turn
        if self.awaits != "move" and not awaits_bots_answer:
            self.cover()

    def _rewind(self, move_count: int) -> None:
        self.match.rewind(move_count)
        self.changes += 1
        self._bots_move = None

    def _latest_person(self) -> int:
        """Whoever is to move, or else moved last. With bots in every seat, the first is watched."""
        seats = [*self.match.to_move, *(made.seat for made in reversed(self.match.history)), *self.people]
        return next((seat for seat in seats if seat in self.people), 0)
