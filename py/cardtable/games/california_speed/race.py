"""A race as its save has it, with no clock running: the terms, the tally and the bot's level."""

from collections.abc import Sequence
from typing import Any

from cardtable.core.bots import Bot
from cardtable.core.match import Match
from cardtable.games.california_speed import pacing
from cardtable.games.california_speed.round import SEATS
from cardtable.games.california_speed.terms import Tally, Terms, read_tally, read_terms
from cardtable.sessions.session import Session


class Race(Session):
    def __init__(self, match: Match, bots: Sequence[Bot] | None = None) -> None:
        super().__init__(match, bots)
        self.bot_seat = next((seat for seat in SEATS if seat not in self.people), None)

    @property
    def extra(self) -> dict[str, Any]:
        return self.meta.get("extra", {})

    @property
    def terms(self) -> Terms:
        return read_terms(self.extra, self.bot_seat is not None)

    @property
    def tally(self) -> Tally:
        return read_tally(self.extra.get("tally"), self.match.round.number)

    def level_of(self, seat: int) -> str:
        reached = self.extra.get("level")
        has_moved = type(reached) is int and reached in pacing.LEVELS
        return pacing.level_name(self.extra["level"]) if has_moved else super().level_of(seat)

    @property
    def level(self) -> int | None:
        if self.bot_seat is None or self._given_bots:
            return None
        return pacing.level_number(self.level_of(self.bot_seat))

    @property
    def played_level(self) -> int | None:
        """The level of the game that has just ended, before it followed the result."""
        tally = self.tally
        return tally["outcome"].get("level") if "outcome" in tally else None

    def extra_for_next_game(self, seats_moved: int) -> dict[str, Any]:
        kept = {key: value for key, value in self.extra.items() if key not in ("level", "tally", "games")}
        return {**kept, "parent": (self.terms["parent"] + seats_moved) % len(SEATS)}

    def keep(self, **changes: object) -> None:
        self.meta["extra"] = {**self.extra, **changes}
