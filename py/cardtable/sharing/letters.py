"""A table's state as the text that devices send and keep. Nothing that is read here is trusted."""

import hashlib
import json
from typing import Any, NamedTuple, cast, get_args

from cardtable.core.errors import BadRecord
from cardtable.core.match import MAX_MOVES
from cardtable.core.packing import pack, unpack
from cardtable.core.parsing import as_dict, as_list, parse
from cardtable.core.record import as_json
from cardtable.core.words import typed
from cardtable.games import GAMES
from cardtable.sharing.seating import seating_of
from cardtable.sharing.state import Line, Note, NoteKind, TableSetup, TableState, merge

PROTOCOL = 1
MOST_NOTES = 1000
_LONGEST_LETTER = 65_535
_LONGEST_NOTE = 1000
_HIGHEST_COUNT = 10**6
_SETUP_TYPES = {
    "game": str,
    "revision": int,
    "players": int,
    "rules": dict,
    "rules_name": str,
    "seed": str,
    "later_seeds": str,
    "organiser": str,
    "starts_itself": bool,
}


class Letter(NamedTuple):
    sender: str
    state: TableState


class NeedsUpdate(BadRecord):
    """Someone at the table has a newer version, whose protocol or rules this one lacks."""

    def __init__(self) -> None:
        plain = "Someone at this table has a newer version of Card Table. Update yours to play."
        super().__init__("protocol", "is newer.", typed(plain))


def digest(state: TableState) -> str:
    """The same for equal states, and for no others."""
    return hashlib.sha256(json.dumps(_as_json(state), sort_keys=True).encode()).hexdigest()[:16]


def write_letter(sender: str, state: TableState) -> str:
    return pack({"protocol": PROTOCOL, "sender": sender, **_as_json(state)})


def read_letter(text: str) -> Letter:
    """Raises BadRecord if it has the wrong shape. Its moves are still to be played through."""
    letter = as_dict(parse(unpack(text, _LONGEST_LETTER)))
    protocol, sender = letter.get("protocol"), letter.get("sender")
    if type(protocol) is int and protocol > PROTOCOL:
        raise NeedsUpdate
    _expect(protocol == PROTOCOL and isinstance(sender, str), "protocol")
    setup = _read_setup(letter.get("setup"))
    notes, games = as_list(letter.get("notes")), as_list(letter.get("games"))
    _expect(len(notes) <= MOST_NOTES and len(games) > 0, "letter")
    state = TableState(
        setup, frozenset(_read_note(note, setup["players"]) for note in notes), dict(map(_read_game, games))
    )
    _expect(seating_of(state).has_started or state.games == {1: (False, 0, ())}, "games")
    return Letter(str(sender), merge(state, state))


def _as_json(state: TableState) -> dict[str, Any]:
    # A game's moves are one text, which is much quicker to parse than a list of pairs.
    games = [
        [number, line.is_over, "".join(f"{seat} {move}\n" for seat, move in line.moves)]
        for number, line in sorted(state.games.items())
    ]
    return {"setup": state.setup, "notes": sorted(state.notes), "games": games}


def _expect(is_sound: bool, field: str) -> None:
    if not is_sound:
        raise BadRecord(field, "is damaged.", typed("The table's state is damaged."))


def _read_setup(given: object) -> TableSetup:
    setup = as_dict(given)
    _expect({key: type(value) for key, value in setup.items()} == _SETUP_TYPES, "setup")
    as_json(setup)
    spec = GAMES.get(setup["game"])
    if spec is None or setup["revision"] > spec.revision or setup["players"] > spec.players[-1]:
        raise NeedsUpdate
    _expect(spec.has["turns"] and setup["players"] in spec.players and setup["revision"] > 0, "setup")
    if setup["rules"].keys() - {option.name for option in spec.options}:
        raise NeedsUpdate
    return cast(TableSetup, setup)


def _read_note(given: object, players: int) -> Note:
    _expect([type(part) for part in as_list(given)] == [int, str, str, int, str], "notes")
    note = Note(*as_list(given))
    _expect(0 < note.clock < _HIGHEST_COUNT and 0 <= note.seat < players, "notes")
    _expect(note.kind in get_args(NoteKind) and 0 < len(note.device + note.text) <= _LONGEST_NOTE, "notes")
    return note


def _read_game(given: object) -> tuple[int, Line]:
    _expect([type(part) for part in as_list(given)] == [int, bool, str], "games")
    number, is_over, text = as_list(given)
    pairs = [line.partition(" ") for line in text.splitlines()]
    _expect(0 < number < _HIGHEST_COUNT and len(pairs) <= MAX_MOVES, "games")
    _expect(all(len(seat) == 1 and seat in "0123456789" for seat, _, _ in pairs), "games")
    return number, Line(is_over, len(pairs), tuple((int(seat), move) for seat, _, move in pairs))
