"""The public API."""

from collections.abc import Mapping, Sequence
from typing import Any

from cardtable.core.bots import Bot
from cardtable.core.errors import BadRecord, quoted, whole_number
from cardtable.core.match import Match, checked_seed, make_config
from cardtable.core.options import complete_rules
from cardtable.core.record import write_record
from cardtable.core.round import View
from cardtable.core.tally import LARGEST_ENTRY, itemised
from cardtable.games import find_game
from cardtable.games.opening import read_record


class Game:
    """A game in progress or finished. `new_game` and `load` make one."""

    def __init__(self, match: Match) -> None:
        self._match = match

    @property
    def to_move(self) -> tuple[int, ...]:
        """The seats that may move now; empty when the game is over."""
        return self._match.to_move

    def legal_moves(self, seat: int) -> list[str]:
        """The seat's moves, each once, in canonical spelling; empty if it may not move."""
        return self._match.legal_moves(seat)

    def play(self, seat: int, move: str) -> None:
        """Makes a move, or raises IllegalMove and changes nothing."""
        self._match.play(seat, move)

    def view(self, seat: int) -> View:
        """What the seat has been able to see, as the caller's own JSON-ready copy."""
        return self._match.view(self._match.checked_seat(seat))

    def record(self) -> dict[str, Any]:
        """The whole game, for `load`. It holds the seed, so keep it from players and bots."""
        return write_record(self._match)


def new_game(
    game: str,
    players: int | None = None,
    seed: str | None = None,
    rules: Mapping[str, Any] | None = None,
    position: Mapping[str, Any] | None = None,
) -> Game:
    """Deals a game, or starts it from a position. Raises BadRecord for a bad argument."""
    spec = find_game(game)
    config = make_config(spec, spec.default_players if players is None else players, seed, rules)
    return Game(Match(spec, config, position))


def load(record: Mapping[str, Any] | str | bytes) -> Game:
    """Replays a record, given as a dict or as JSON text. Raises BadRecord if it cannot."""
    return Game(read_record(record))


def bot(game: str, level: str = "normal", seed: str | None = None) -> Bot:
    """A bot whose choice depends only on its level, its seed and the view it is given."""
    spec = find_game(game)
    if not isinstance(level, str):
        raise BadRecord("level", f'must be text, such as "normal", not {quoted(level)}.')
    return spec.make_bot(level, checked_seed(seed))


def score(
    game: str,
    tallies: Sequence[Mapping[str, int]],
    rules: Mapping[str, Any] | None = None,
    round: int = 1,
) -> list[dict[str, int]]:
    """Scores a round of real cards from a tally for each side, as a view's `sheet` would have it."""
    spec = find_game(game)
    if spec.scorer is None:
        raise BadRecord("game", f"{spec.name} has no score pad.")
    number = whole_number("round", round, 1, LARGEST_ENTRY)
    return itemised(spec.scorer.score(tallies, complete_rules(spec.options, rules), number))
