"""A match that is wound to whichever moves are asked for, playing as few as it can."""

from cardtable.core.match import Match
from cardtable.core.record import play_recorded
from cardtable.core.round import Step
from cardtable.tables.lines import common_length
from cardtable.tables.pages import damaged
from cardtable.tables.seating import Terms


class Cursor:
    def __init__(self, terms: Terms) -> None:
        self._match = Match(terms.spec, terms.config)
        self.played: list[tuple[int, str]] = []

    def at(self, moves: list[tuple[int, str]]) -> Match:
        """Raises BadRecord if they cannot be played, or are not as the engine spells them."""
        match, kept = self._match, common_length(self.played, moves)
        if kept < len(match.history):
            match.rewind(kept)
        del self.played[kept:]
        for seat, move in moves[kept:]:
            play_recorded(match, len(match.history) + 1, seat, move)
            if match.history[-1].move != move:
                raise damaged()
            self.played.append((seat, move))
        return match

    def play(self, seat: int, move: str) -> list[Step]:
        steps = self._match.play(seat, move)
        self.played.append((seat, self._match.history[-1].move))
        return steps
