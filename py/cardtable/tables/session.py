"""A session in a table's game. What is on show trails the game, so that people take it in at their pace."""

from datetime import UTC, datetime
from typing import Any

from cardtable.core.errors import IllegalMove
from cardtable.core.record import bare_record
from cardtable.core.round import Step
from cardtable.core.words import msg
from cardtable.sessions.meta import Save, summary
from cardtable.sessions.seats import Seat, read_seats
from cardtable.sessions.session import Awaits, Session
from cardtable.tables.cursor import Cursor
from cardtable.tables.game import Game, outcome_of
from cardtable.tables.lines import common_length

#: Someone who is further behind than this is brought up to date at once.
_MOST_SHOWN_IN_TURN = 40
_MOST_MISSED = 200


class TableSession(Session):
    def __init__(self, game: Game) -> None:
        self.game = game
        self._shown = Cursor(game.terms)
        # To someone who has changed phones, a deal would look as if the game had begun again.
        is_well_on = len(game.moves) > _MOST_SHOWN_IN_TURN or any(
            seat in game.own_seats for seat, _ in game.moves
        )
        skips_ahead = game.shown is None and is_well_on
        match = self._shown.at(game.moves if skips_ahead else game.moves[: game.shown or 0])
        game.shown = len(match.history)
        match.meta = {
            "id": game.replica.member.former_ids.get(game.id, game.id),
            "created": _timestamp(game.listing.begun),
            "rules_name": game.terms.rules_name,
        }
        super().__init__(match)
        self.looking = None
        self._take_seats()
        game.on_change = self._take_seats

    @property
    def awaits(self) -> Awaits:
        """A move that was made elsewhere is awaited and played like a bot's."""
        if coming := self._coming:
            return "deal" if coming[0][1] == "deal" else "bot"
        if coming is None or (self.game.owes_bots and self.game.is_bot_to_move):
            return "bot"
        if self.match.winners:
            return "nothing"
        is_ours = self.match.round.score is not None or self.match.to_move[0] in self.people
        return super().awaits if is_ours and self.game.is_on else "elsewhere"

    @property
    def is_worth_keeping(self) -> bool:
        """Whether it is over, and someone here made most of a seat's moves."""
        game = self.game
        outcome = None if game.draft else outcome_of(game.head, game.line)
        return outcome is not None and any(outcome.people[seat] for seat in game.own_seats)

    def save(self) -> Save:
        """The game alone, with nothing of its table. Until it is over, that is without its cards."""
        head, listing = self.game.head, self.game.listing
        updated = _timestamp(listing.ended or listing.begun)
        save: Save = {
            **bare_record(head),
            "meta": {**self.meta, "updated": updated, "summary": summary(head)},
        }
        return save if head.winners else {**save, "seed": None, "moves": []}

    def play(self, move: str) -> list[Step]:
        """News that has been in sight for a whole turn gives its room back to the cards."""
        seat, steps = self.looking, super().play(move)
        self.game.missed = []
        self.game.replica.see_passing_news()
        if seat not in self.match.to_move:
            self.game.lost = None
        return steps

    def catch_up(self) -> None:
        """Skips to the latest move, or to the end of the last round, whose sheet is still to be read."""
        game = self.game
        if self._coming == []:
            return
        self.match = self._shown.at(game.moves[: common_length(self._shown.played, game.moves)])
        coming = self._coming or []
        deals = [index for index, (_, move) in enumerate(coming) if move == "deal"]
        said = [
            step.say for made in coming[: deals[-1] if deals else None] for step in self._shown.play(*made)
        ]
        game.missed = [*game.missed, *filter(None, said)][-_MOST_MISSED:]
        game.shown = len(self.match.history)
        self.changes += 1
        self.cover()

    def think(self) -> str:
        """While a person here thinks, the bots are imported, or the others would wait for that."""
        if self.awaits == "move" and any(place.is_played_by_bot for place in self.game.seating.places):
            self.match.spec.part("bots", "make_bot")
        if self._coming == [] and self.game.owes_bots and self.game.is_bot_to_move:
            self.game.play_bot()
        return self._coming[0][1] if self._coming else ""

    def play_bot(self) -> list[Step]:
        """Shows the next move, if there is still one: a person may have taken their seat back meanwhile."""
        if self.awaits != "bot":
            return []
        self.think()
        coming = self._coming
        if not coming or len(coming) > _MOST_SHOWN_IN_TURN:
            self.catch_up()
            return []
        return self._make(*coming[0])

    @property
    def _coming(self) -> list[tuple[int, str]] | None:
        """The moves that are still to be shown; None if the game has gone another way than those shown."""
        shown, moves = self._shown.played, self.game.moves
        return moves[len(shown) :] if moves[: len(shown)] == shown else None

    def _make(self, seat: int, move: str) -> list[Step]:
        is_new = self._coming == []
        steps = self._shown.play(seat, move)
        if is_new:
            is_deal = self._shown.played[-1][1] == "deal"
            self.game.play(seat, move, "" if is_deal else self.game.seating.places[seat].person)
        self.game.shown = len(self.match.history)
        self._after_move()
        return steps

    def _rewind(self, move_count: int) -> None:
        game = self.game
        game.keep_draft(game.draft[: move_count - len(game.line)])
        game.shown = len(self._shown.at(game.moves).history)
        self.changes += 1

    def _why_no_coach(self) -> IllegalMove:
        return IllegalMove(msg("A game at a family's table has no hints or undo."), "no_coach")

    def _why_no_take_back(self) -> IllegalMove | None:
        if not self.game.draft:
            return IllegalMove(msg("There is nothing that you can take back now."), "no_take_back")
        return super()._why_no_take_back()

    def _take_seats(self) -> None:
        game, own = self.game, self.game.own_seats
        self.meta["seats"] = self._seats(own)
        self.people = game.played_here
        self.hides_hands = len(own) > 1
        if len(own) == 1:
            self.looking = own[0]
        elif self.looking not in self.people or self.awaits == "elsewhere":
            self.looking = None

    def _seats(self, own: list[int]) -> list[Seat]:
        game = self.game
        described: list[dict[str, Any]] = [
            {"name": name, "bot": {"level": place.level, "seed": f"{game.id}-{seat}"}}
            if place.level
            else {"name": name, "elsewhere": seat not in own, "stand_in": place.has_stand_in}
            for seat, (place, name) in enumerate(zip(game.seating.places, game.seat_names, strict=True))
        ]
        return read_seats(described, game.terms.spec, len(described))


def _timestamp(milliseconds: int) -> str:
    moment = datetime.fromtimestamp(min(milliseconds / 1000, 2**35), UTC)
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")
