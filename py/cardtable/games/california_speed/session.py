"""A race between people and bots, under its referee. The caller owns the clock, and says what time it is."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypedDict, cast

from cardtable.core.bots import Bot
from cardtable.core.controls import Control
from cardtable.core.errors import IllegalMove, whole_number
from cardtable.core.match import Match
from cardtable.core.round import Step
from cardtable.core.words import Message, msg
from cardtable.games.california_speed import controls, outcome, pacing, report
from cardtable.games.california_speed.bots import Racer
from cardtable.games.california_speed.moves import PILES, REDEAL, Cover, read_move
from cardtable.games.california_speed.race import Race
from cardtable.games.california_speed.referee import Hold, Referee, Ruling, Tap, wait_ms
from cardtable.games.california_speed.round import SEATS, SpeedRound
from cardtable.games.california_speed.terms import Tally, Terms
from cardtable.sessions.result import Result
from cardtable.sessions.session import Snapshot

#: A browser's timer may fire this much before its time.
_TIMER_SLACK_MS = 1
#: Someone who has let a bot make this many covers, and has made none, may not know how.
_COVERS_WATCHED = 3


class RaceFacts(TypedDict):
    """A race's `extra` in a snapshot."""

    terms: Terms
    bot_seat: int | None
    #: What to say beside each seat's name.
    notes: list[Message | None]
    #: What may be switched while the game is paused.
    aids: list[Control]
    #: Whether the match has yet to see its first countdown.
    is_new: bool
    #: Whether the person has only watched the bot play this game.
    is_watching: bool
    #: Whether taps count now.
    is_face_up: bool
    #: For each seat, how long a new match takes to count for it, and any hold on it.
    waits: list[int]
    holds: list[Hold | None]
    tally: Tally
    #: Once the game is over.
    report: report.Report | None


class BotMove(NamedTuple):
    due: float
    seat: int
    move: str


class SpeedSession(Race):
    def __init__(self, match: Match, bots: Sequence[Bot] | None = None) -> None:
        super().__init__(match, bots)
        self._referee: Referee | None = None
        #: How far the game's time has been counted; None while the clock is stopped.
        self._counted_to: float | None = None

    def snapshot(self) -> Snapshot:
        terms = self.terms
        facts = RaceFacts(
            terms=terms,
            bot_seat=self.bot_seat,
            notes=[self._note(seat) for seat in SEATS],
            aids=controls.aids(terms, self.bot_seat is not None),
            is_new=not self.match.history and "tally" not in self.extra,
            is_watching=self._is_watching(),
            is_face_up=self._referee is not None,
            waits=[wait_ms(terms, seat) for seat in SEATS],
            holds=self._referee.holds if self._referee else [None, None],
            tally=self.tally,
            report=None if self.match.round.score is None else report.report_of(self),
        )
        return {**super().snapshot(), "extra": facts}

    def result(self) -> Result | None:
        result = super().result()
        return result and outcome.timed_result(result, self)

    def change_terms(self, changes: dict[str, Any]) -> None:
        if self._counted_to is not None:
            raise IllegalMove(msg("Pause the game to change how it is played."), "racing")
        self.keep(**{name: value for name, value in changes.items() if name in self.terms})

    def turn_up(self, at: float) -> None:
        """All eight cards have just come into view, so every delay runs from now."""
        if self.match.round.score is not None:
            raise IllegalMove(msg("This game is over."), "must_deal")
        terms = self.terms
        tally = self._counted(at)
        if terms["practice"]:
            tally["practised"] = True
        self.meta["assisted"] |= terms["aid"] or terms["practice"]
        self._counted_to = at
        self._referee = Referee(terms, self.match.config.rules["lockout_ms"], at)

    def stop_clock(self, at: float) -> None:
        self._counted(at)
        self._counted_to = self._referee = None

    def play(self, move: str) -> list[Step]:
        """Only the redeal: a cover is a `tap`. The new cards lie face down until `turn_up`."""
        if move != REDEAL:
            raise IllegalMove(msg("In a race, tap the pile that you want to cover."), "bad_move")
        steps = self._make(self.looking or 0, move)
        self._referee = None
        return steps

    def tap(self, tap: Tap, seen: str, flight_ms: float) -> Ruling:
        """A person goes for a pile on which they saw this card. Their own takes `flight_ms` to land."""
        if tap.seat not in self.people:
            raise IllegalMove(msg("That seat is not yours to play."), "not_your_turn")
        pile = whole_number("pile", tap.pile, PILES[0], PILES[-1])
        top_cards = cast(SpeedRound, self.match.round).top_cards
        # Being beaten to a pile costs nothing, and nor does a tap that was on its way as play stopped.
        if self._referee is None or not top_cards.opened or top_cards.tops[pile] != seen:
            return "ignored"
        ruling = self._referee.rule_on(tap, top_cards.opened.get(pile))
        if ruling == "wrong":
            self._counted(tap.at)["wrong"][tap.seat] += 1
        elif ruling == "covered":
            self._cover(tap, str(Cover(pile, seen)), flight_ms)
        return ruling

    def next_bot_move(self, now: float) -> BotMove | None:
        """What a bot will do first, and when, if nothing else happens before."""
        referee = self._referee
        if referee is None or self.terms["practice"]:
            return None
        bots = [seat for seat in SEATS if seat not in self.people]
        plans = [(seat, cast(Racer, self._bot(seat)).plan(self.match.view(seat))) for seat in bots]
        moves = [
            BotMove(max(now, referee.seen_at(p["after"]) + p["delay_ms"]), s, p["move"]) for s, p in plans
        ]
        if len(moves) < len(SEATS) or moves[0].due != moves[1].due:
            return min(moves, default=None)
        # A dead heat is settled by lot, so that no seat has an edge.
        index = len(self.match.round_history)
        return self.match.config.chance(self.match.round.number, f"dead heat {index}").pick(moves)

    def play_due_bot(self, at: float, flight_ms: float) -> Tap | None:
        """Makes a bot's cover, unless a person's has changed its plan since it was due."""
        planned = self.next_bot_move(at)
        if planned is None or planned.due > at + _TIMER_SLACK_MS or planned.move == REDEAL:
            return None
        return self._cover_for_bot(planned._replace(due=at), flight_ms)

    def play_out(self) -> None:
        """On a simulated clock."""
        now = 0.0
        while self.match.to_move:
            if self.awaits == "deal":
                self.deal()
            if self._referee is None:
                self.turn_up(now)
            planned = self.next_bot_move(now)
            assert planned is not None
            now = planned.due
            if read_move(planned.move):
                self._cover_for_bot(planned, 0)
            else:
                self._make_for_bot(planned.seat, planned.move)
                self._referee = None

    def _is_watching(self) -> bool:
        covered_by = [made.seat for made in self.match.round_history if made.move != REDEAL]
        return len(covered_by) >= _COVERS_WATCHED and set(covered_by) == {self.bot_seat}

    def _note(self, seat: int) -> Message | None:
        if seat != self.bot_seat:
            wait = wait_ms(self.terms, seat)
            return msg("Waits {time}", time=controls.seconds(wait)) if wait else None
        if self.terms["practice"]:
            return msg("Sitting out")
        level = self.played_level or self.level
        return pacing.level_label(level) if level else None

    def _cover_for_bot(self, planned: BotMove, flight_ms: float) -> Tap:
        cover = read_move(planned.move)
        assert cover is not None
        tap = Tap(planned.seat, cover.pile, planned.due)
        self._cover(tap, planned.move, flight_ms)
        return tap

    def _cover(self, tap: Tap, move: str, flight_ms: float) -> None:
        assert self._referee is not None
        opened_by = cast(SpeedRound, self.match.round).top_cards.opened.get(tap.pile)
        open_for = max(0, round(tap.at - self._referee.seen_at(opened_by)))
        self._make_for_bot(tap.seat, move)
        self._counted(tap.at)["reactions"][tap.seat].append(open_for)
        self._referee.note_cover(len(self.match.round_history) - 1, tap.pile, tap.at + flight_ms)
        if self.match.round.score is not None:
            self.stop_clock(tap.at)
            outcome.follow_result(self)

    def _counted(self, at: float) -> Tally:
        """The tally that is kept in the save, with the time up to now in it."""
        tally = self.tally
        if self._counted_to is not None and at > self._counted_to:
            tally["elapsed_ms"] += round(at) - round(self._counted_to)
            self._counted_to = at
        self.keep(tally=tally)
        return tally


SESSION = SpeedSession
