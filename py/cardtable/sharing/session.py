"""A session at a shared table. What is on show trails the table, so that people take it in at their pace."""

from collections.abc import Sequence
from typing import Literal, TypedDict, cast

from cardtable.core.bots import Bot
from cardtable.core.errors import BadRecord, IllegalMove
from cardtable.core.match import MadeMove, Match
from cardtable.core.record import bare_record
from cardtable.core.round import Step
from cardtable.core.spec import USUAL_LEVEL
from cardtable.core.words import typed
from cardtable.sessions.meta import Save, TableMeta, TablePhase, summary
from cardtable.sessions.result import Result, result_of
from cardtable.sessions.seats import people
from cardtable.sessions.session import Awaits, Session, Snapshot
from cardtable.sharing import news
from cardtable.sharing.letters import NeedsUpdate, digest, read_letter
from cardtable.sharing.replica import Replica
from cardtable.sharing.saves import read_table, seats_for
from cardtable.sharing.state import NoteKind, moves_of, played

#: Someone who is further behind than this is brought up to date at once.
_MOST_SHOWN_IN_TURN = 40
_MOST_NEWS = 3

#: Whether this device should play a bot now, or only if nobody else has in a few seconds.
BotsDue = Literal["no", "now", "soon"]


class PlaceFacts(TypedDict):
    name: str
    kind: Literal["free", "bot", "person"]
    is_here: bool
    has_stand_in: bool
    #: When its device was last heard from, in milliseconds since 1970.
    heard_at: float | None
    #: The notes that this device may write about it.
    allows: list[NoteKind]


class SharedFacts(TypedDict):
    """A shared table's `extra` in a snapshot."""

    phase: TablePhase
    organiser: str
    places: list[PlaceFacts]
    #: Names the state that this device would send.
    digest: str
    bots_due: BotsDue
    news: list[str]
    needs_update: bool
    has_rematch: bool


class SharedSession(Session):
    def __init__(self, match: Match, bots: Sequence[Bot] | None = None) -> None:
        super().__init__(match)
        self._table = read_table(self.meta)
        state = read_letter(self._table["state"]).state
        self.replica = Replica(self._table["device"], state, self._table["number"], match)
        self.match = played(state.setup, self._table["number"], moves_of(match)[: self._table["shown"]])
        self._needs_update = False
        #: Whether the bots that are to move follow a change that was made here.
        self._owes_bots = not match.history or len(match.history) > self.replica.shared_length
        self.looking = None
        self._take_seats()

    @property
    def phase(self) -> TablePhase:
        if not self.replica.seating.has_started:
            return "waiting"
        return "playing" if self.replica.own_seats or self._was_ours_at_the_end else "unseated"

    @property
    def awaits(self) -> Awaits:
        """A move that was made elsewhere is awaited and played like a bot's."""
        if self.phase != "playing":
            return "elsewhere"
        if coming := self._coming:
            return "deal" if coming[0].move == "deal" else "bot"
        if coming is None or (self._owes_bots and self.replica.is_bot_to_move):
            return "bot"
        is_ours = self.match.round.score is not None or self.match.to_move[0] in self.people
        return super().awaits if is_ours else "elsewhere"

    @property
    def bots_due(self) -> BotsDue:
        return "no" if not self.replica.is_bot_to_move else "now" if self._owes_bots else "soon"

    @property
    def news(self) -> list[str]:
        return self._table["news"]

    def snapshot(self) -> Snapshot:
        replica, seating = self.replica, self.replica.seating
        organiser = next(iter(seating.seats_of(replica.state.setup["organiser"])), None)
        facts = SharedFacts(
            phase=self.phase,
            organiser="" if organiser is None else seating.name(organiser),
            places=[self._place_facts(seat) for seat in range(len(seating.places))],
            digest=replica.current.digest,
            bots_due=self.bots_due,
            news=self.news,
            needs_update=self._needs_update,
            has_rematch=max(replica.state.games) > replica.number,
        )
        return {**super().snapshot(), "extra": facts}

    def save(self) -> Save:
        head, coming = self.replica.head, self._coming
        is_our_turn = bool(self.people) if head.round.score is not None else head.to_move[0] in self.people
        table = cast(TableMeta, dict(self._table))
        table["state"] = self.replica.current.letter
        table["shown"] = len(head.history if coming is None else self.match.history)
        table["phase"] = self.phase
        table["waits_for_us"] = self.phase == "playing" and is_our_turn and not head.winners
        return {**bare_record(head), "meta": {**self.meta, "summary": summary(head), "table": table}}

    def result(self) -> Result | None:
        head = self.replica.head
        return result_of(head, self.meta) if head.winners and self.phase == "playing" else None

    def receive(self, letter: str, sent_at: float) -> str | None:
        """Merges in what another device sent, and gives its digest. What is unsound changes nothing."""
        replica, ours = self.replica, self.people
        before, moves = replica.current, moves_of(replica.head)
        try:
            sender, theirs = read_letter(letter)
            replica.merge_in(theirs)
        except BadRecord as refusal:
            self._needs_update |= isinstance(refusal, NeedsUpdate)
            return None
        if replica.seating.seats_of(sender):
            heard = self._table["heard"]
            self._table["heard"] = {**heard, sender: max(sent_at, heard.get(sender, 0))}
        told = news.of_seats(before.seating, replica.seating, replica.device, self.news)
        lost = news.of_lost_moves(moves, moves_of(replica.head), ours, len(self.match.history))
        self._table["news"] = [*told, *lost][-_MOST_NEWS:]
        self._take_seats()
        self._share()
        return digest(theirs)

    def write_note(self, kind: NoteKind, seat: int, text: str) -> None:
        self.replica.write_note(kind, seat, text)
        self._owes_bots = True
        self._take_seats()
        self._share()

    def play(self, move: str) -> list[Step]:
        """News that has been in sight for a whole turn gives its room back to the table."""
        seat, steps = self.looking, super().play(move)
        if seat not in self.match.to_move:
            self.dismiss_news()
        return steps

    def dismiss_news(self) -> None:
        self._table["news"] = []

    def advance(self) -> bool:
        """Plays one move for the bot that is to move at the table, or returns False. It is shown later."""
        if not self.replica.is_bot_to_move or self.phase != "playing":
            return False
        head = self.replica.head
        seat = head.to_move[0]
        head.play(seat, self._bot(seat).choose(head.view(seat)))
        self._owes_bots = True
        self._share()
        return True

    def catch_up(self) -> None:
        """Skips to the latest move, or to the end of the round, whose sheet is still to be read."""
        if self._coming is None:
            head = self.replica.head
            self._show(played(self.replica.state.setup, self.replica.number, moves_of(head)))
        for made in self._coming or []:
            if made.move == "deal":
                return
            super()._make(made.seat, made.move)

    def think(self) -> str:
        if self._coming == []:
            self.advance()
        return self._coming[0].move if self._coming else ""

    def play_bot(self) -> list[Step]:
        """Shows the next move, if there is still one: a person may have taken their seat back meanwhile."""
        if self.awaits != "bot":
            return []
        self.think()
        coming = self._coming
        if not coming or len(coming) > _MOST_SHOWN_IN_TURN:
            self.catch_up()
            return []
        return super()._make(coming[0].seat, coming[0].move)

    @property
    def _coming(self) -> list[MadeMove] | None:
        """The moves that are still to be shown; None if the table has gone another way than those shown."""
        shown, head = self.match.history, self.replica.head.history
        return head[len(shown) :] if head[: len(shown)] == shown else None

    @property
    def _was_ours_at_the_end(self) -> bool:
        return self._table["phase"] == "playing" and bool(self.meta["summary"]["winners"])

    def _make(self, seat: int, move: str) -> list[Step]:
        is_new = self._coming == []
        steps = self.match.play(seat, move)
        if is_new:
            self.replica.head.play(seat, move)
            self._owes_bots = True
            self._share()
        self._after_move()
        return steps

    def _rewind(self, move_count: int) -> None:
        super()._rewind(move_count)
        self.replica.head.rewind(move_count)

    def _show(self, match: Match) -> None:
        self.match = match
        self.changes += 1
        self.cover()

    def _share(self) -> None:
        if self._owes_bots:
            self.replica.share_if_settled()
        self._owes_bots &= self.replica.is_bot_to_move

    def _why_no_coach(self) -> IllegalMove:
        return IllegalMove(typed("A shared table has no hints or undo."), "no_coach")

    def _why_no_take_back(self) -> IllegalMove | None:
        if len(self.match.history) <= self.replica.shared_length:
            return IllegalMove(typed("There is nothing that you can take back now."), "no_take_back")
        return super()._why_no_take_back()

    def _bot(self, seat: int) -> Bot:
        """A stand-in, and a level that this version lacks, play at the usual level."""
        bot = self.meta["seats"][seat].get("bot", {"level": USUAL_LEVEL, "seed": "stand-in"})
        return self.match.spec.make_bot(bot["level"], bot["seed"])

    def _take_seats(self) -> None:
        """A finished game keeps the seats that it ended with."""
        if not self._was_ours_at_the_end:
            self.meta["seats"] = seats_for(self.replica.seating, self.replica.device, self.match.spec)
        seats = self.meta["seats"]
        own = people(seats) if self.phase == "playing" else []
        self.people = [seat for seat in own if not seats[seat].get("stand_in")]
        self.hides_hands = len(own) > 1
        if len(own) == 1:
            self.looking = own[0]
        elif self.looking not in self.people or self.awaits == "elsewhere":
            self.looking = None

    def _place_facts(self, seat: int) -> PlaceFacts:
        replica, place = self.replica, self.replica.seating.places[seat]
        kinds: list[NoteKind] = ["rename", "swap", "bot", "free", "start", "stand_in", "take"]
        return {
            "name": replica.seating.name(seat),
            "kind": "person" if place.device else "bot" if place.level else "free",
            "is_here": place.device == replica.device,
            "has_stand_in": place.has_stand_in,
            "heard_at": self._table["heard"].get(place.device),
            "allows": [kind for kind in kinds if not replica.why_not(kind, seat)],
        }
