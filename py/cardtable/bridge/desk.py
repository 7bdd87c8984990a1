"""The games that the page has open, and the operations on them.

The page names a game by its save's `id` and says which `version` it last saw. `viewer` holds the
fields of `Viewer`. An operation that changes a game answers with an update: the new `version`,
the `record`, a `snapshot` and the `events` that led to it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from cardtable.bots import Coach
from cardtable.bridge import undo
from cardtable.bridge.links import read_link
from cardtable.bridge.snapshot import Viewer, events, snapshot
from cardtable.errors import BadRecord, IllegalMove, whole_number
from cardtable.games import find_game
from cardtable.lesson import Lesson, judge
from cardtable.match import MadeMove, Match, make_config
from cardtable.record import read_record, write_record
from cardtable.round import Step
from cardtable.spec import GameSpec

Json = dict[str, Any]

# A table and a replay, with one to spare. The page opens a forgotten game again from its record.
_MOST_OPEN = 3


class Stale(Exception):
    """The request was made from an older version of the game."""


class NotOpen(Exception):
    """The game was never opened here, or has been forgotten."""


@dataclass
class _OpenGame:
    match: Match
    version: int
    #: Every move of the record as opened, which a replay seeks through.
    script: list[MadeMove] = field(default_factory=list)

    def update(self, viewer: Json, steps: Sequence[Step] = ()) -> Json:
        looking = Viewer(**viewer)
        return {
            "version": self.version,
            "record": write_record(self.match),
            "snapshot": snapshot(self.match, looking),
            "events": events(steps, looking),
        }

    def seek(self, move_count: int) -> list[Step]:
        """Moves along the script. Returns the steps of the last move played, if it went forward."""
        whole_number("move_count", move_count, 0, len(self.script))
        if move_count < len(self.match.history):
            self.match.rewind(move_count)
        steps: list[Step] = []
        for turn in self.script[len(self.match.history) : move_count]:
            steps = self.match.play(turn.seat, turn.move)
        return steps


class Desk:
    def __init__(self) -> None:
        self._games: dict[str, _OpenGame] = {}

    def check_setup(self, game: str, players: int, rules: Json) -> Json:
        spec = find_game(game)
        config = make_config(spec, players, "", rules)
        return {"sides": config.sides, "warnings": spec.warnings(players, config.rules)}

    def read_link(self, game: str, query: dict[str, str]) -> Json:
        return read_link(find_game(game), query)

    def verify(self, record: object) -> Json:
        """Checks a record without opening it, and gives it back in canonical form."""
        match = read_record(record)
        return {"record": write_record(match), "snapshot": snapshot(match, Viewer())}

    def open(self, id: str, version: int, record: object, viewer: Json) -> Json:
        """Replays a record. If no move has been made, the events are those of the deal."""
        match = read_record(record)
        game = self._keep(id, _OpenGame(match, version, list(match.history)))
        return game.update(viewer, () if match.history else match.round.steps)

    def close_all(self) -> None:
        self._games.clear()

    def look(self, id: str, version: int, viewer: Json) -> Json:
        """The same game through other eyes."""
        return self._current(id, version).update(viewer)

    def play(self, id: str, version: int, seat: int, move: str, viewer: Json) -> Json:
        game = self._current(id, version)
        steps = game.match.play(seat, move)
        game.version += 1
        return game.update(viewer, steps)

    def choose(self, id: str, version: int, seat: int, level: str, seed: str) -> str:
        """A bot's move, not yet played, so that it can think while the last move is being shown."""
        match = self._current(id, version).match
        return match.spec.make_bot(level, seed).choose(match.view(seat))

    def query(self, id: str, version: int, seat: int, name: str, arguments: Json) -> Any:
        match = self._current(id, version).match
        return match.spec.queries[name](match.view(seat), arguments)

    def describe(self, id: str, version: int, seat: int | None) -> list[str]:
        match = self._current(id, version).match
        return match.spec.describe(match.view(seat))

    def take_back(self, id: str, version: int, seat: int, viewer: Json) -> Json:
        game = self._current(id, version)
        if not undo.can_take_back(game.match, seat):
            raise IllegalMove("There is nothing that you can take back now.", "no_take_back")
        game.match.rewind(len(game.match.history) - 1)
        game.version += 1
        return game.update(viewer)

    def undo(self, id: str, version: int, seat: int, viewer: Json) -> Json:
        """Goes back to the seat's last decision. `assisted` says whether it now knows too much."""
        game = self._current(id, version)
        move_count = undo.last_decision(game.match, seat)
        if move_count is None:
            raise IllegalMove("You have not made a move yet.", "no_undo")
        assisted = undo.has_learnt_since(game.match, seat, move_count)
        game.match.rewind(move_count)
        game.version += 1
        return {**game.update(viewer), "assisted": assisted}

    def hint(self, id: str, version: int, seat: int) -> Json:
        match = self._current(id, version).match
        if seat not in match.to_move or match.round.score is not None:
            raise IllegalMove("A hint has to wait for your turn.", "not_your_turn")
        return _coach(match).hint(match.view(seat))._asdict()

    def seek(self, id: str, version: int, move_count: int, viewer: Json) -> Json:
        """Shows an opened record as it stood after this many moves."""
        game = self._current(id, version)
        return game.update(viewer, game.seek(move_count))

    def review(self, id: str, version: int, move_count: int) -> Json | None:
        """The coach's verdict on the move that followed this many, from its player's own view."""
        game = self._current(id, version)
        game.seek(whole_number("move_count", move_count, 0, len(game.script) - 1))
        turn = game.script[move_count]
        if turn.move == "deal":
            return None
        verdict = _coach(game.match).review(game.match.view(turn.seat), turn.move)
        if verdict is None:
            return None
        return {**verdict._asdict(), "better": verdict.better._asdict(), "round": game.match.round.number}

    def lesson(self, game: str) -> Json:
        return _lesson(find_game(game)).outline()

    def judge(self, id: str, version: int, step: int) -> Json:
        """How a game that began at this step of its lesson stands."""
        match = self._current(id, version).match
        exercises = _lesson(match.spec).exercises
        return judge(exercises[whole_number("step", step, 0, len(exercises) - 1)], match)._asdict()

    def _keep(self, id: str, game: _OpenGame) -> _OpenGame:
        self._games.pop(id, None)
        self._games[id] = game
        while len(self._games) > _MOST_OPEN:
            del self._games[next(iter(self._games))]
        return game

    def _current(self, id: str, version: int) -> _OpenGame:
        game = self._games.get(id)
        if game is None:
            raise NotOpen
        if version < game.version and not game.match.spec.real_time:
            raise Stale
        # The page also raises the version by itself, when it changes only a save's meta.
        game.version = max(game.version, version)
        return game


def _lesson(spec: GameSpec) -> Lesson:
    if spec.lesson is None:
        raise BadRecord("game", f"{spec.title} has no lesson.")
    return spec.lesson


def _coach(match: Match) -> Coach:
    if match.spec.coach is None:
        raise BadRecord("game", f"{match.spec.title} has no coach.")
    return match.spec.coach
