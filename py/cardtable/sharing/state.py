"""The whole state of a shared table, and the merge that brings every device to the same one."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, TypedDict

from cardtable.core.match import Match, make_config
from cardtable.core.options import Rules
from cardtable.core.record import play_recorded
from cardtable.core.shuffle import spelled_code
from cardtable.games import find_game
from cardtable.sharing.channel import derived

Moves = tuple[tuple[int, str], ...]

#: Before the start: sit down, change one's name, swap two seats, give a seat to a bot, free one, and start.
#: After it: hand a person's seat to a bot, and take a seat to this device.
NoteKind = Literal["sit", "rename", "swap", "bot", "free", "start", "stand_in", "take"]

# The one before the latest is for a device that missed its end.
_GAMES_KEPT = 2


class TableSetup(TypedDict):
    """What never changes."""

    game: str
    revision: int
    players: int
    rules: Rules
    #: What the organiser calls them; empty if nothing.
    rules_name: str
    #: The first game's seed, and what the later ones follow from. So showing one gives no other away.
    seed: str
    later_seeds: str
    organiser: str
    #: Whether play starts as soon as every seat is filled.
    starts_itself: bool


class Note(NamedTuple):
    """Something done to the seats. Notes take effect in the order in which they sort."""

    #: Higher than that of every note that its device had heard of.
    clock: int
    device: str
    kind: NoteKind
    seat: int
    text: str


class Line(NamedTuple):
    """One way that a game has gone. Of two, the one that sorts higher stands, so a game only ever grows."""

    is_over: bool
    length: int
    moves: Moves

    @classmethod
    def of(cls, match: Match) -> "Line":
        return cls(bool(match.winners), len(match.history), moves_of(match))


UNPLAYED = Line(False, 0, ())


class TableState(NamedTuple):
    setup: TableSetup
    notes: frozenset[Note]
    #: By number, from 1. Each rematch has the next.
    games: Mapping[int, Line]


def merge(one: TableState, other: TableState) -> TableState:
    """For two states of one table. It is commutative, associative and idempotent."""
    numbers = sorted({*one.games, *other.games})[-_GAMES_KEPT:]
    games = {n: max(one.games.get(n, UNPLAYED), other.games.get(n, UNPLAYED)) for n in numbers}
    return TableState(one.setup, one.notes | other.notes, games)


def with_line(state: TableState, number: int, line: Line) -> TableState:
    return merge(state, state._replace(games={number: line}))


def with_note(state: TableState, device: str, kind: NoteKind, seat: int = 0, text: str = "") -> TableState:
    clock = max((note.clock for note in state.notes), default=0) + 1
    return state._replace(notes=state.notes | {Note(clock, device, kind, seat, text)})


def moves_of(match: Match) -> Moves:
    return tuple((made.seat, made.move) for made in match.history)


def starts_with(moves: Moves, start: Moves) -> bool:
    return moves[: len(start)] == start


def played(setup: TableSetup, number: int, moves: Iterable[tuple[int, str]]) -> Match:
    """That game of the table after these moves. Raises BadRecord if they cannot be played."""
    seed = setup["seed"] if number == 1 else spelled_code(derived(f"game {number}", setup["later_seeds"]))
    spec = find_game(setup["game"])
    match = Match(spec, make_config(spec, setup["players"], seed, setup["rules"], setup["revision"]))
    play_on(match, moves)
    return match


def play_on(match: Match, moves: Iterable[tuple[int, str]]) -> None:
    for seat, move in moves:
        play_recorded(match, len(match.history) + 1, seat, move)
