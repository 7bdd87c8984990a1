"""Turns a save of protocol 1, which held a table's whole state as one letter, into pages.

Every device works out the same ids, terms and moves from its own saves, so their pages merge.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from itertools import count
from typing import Any, NamedTuple

from cardtable.core.errors import BadRecord
from cardtable.core.match import make_config
from cardtable.core.packing import unpack
from cardtable.core.parsing import as_dict, as_list, parse
from cardtable.core.shuffle import spelled_code
from cardtable.core.spec import USUAL_LEVEL
from cardtable.games import find_game
from cardtable.sessions.seats import LONGEST_NAME, name_key
from cardtable.tables.codes import derived
from cardtable.tables.cursor import Cursor
from cardtable.tables.game import first_pages, outcome_of, seats_page
from cardtable.tables.hosting import game_id, seat_notes
from cardtable.tables.ledger import GAMES_A_PAGE, ledger_page
from cardtable.tables.lines import Entry, Line
from cardtable.tables.pages import PEOPLE, damaged
from cardtable.tables.people import first_id, tidy_name
from cardtable.tables.rows import Fact, Note
from cardtable.tables.seating import Place, Terms, bots_seats, start_note
from cardtable.tables.table import Table

_LONGEST_LETTER = 200_000


class _Seat(NamedTuple):
    name: str = ""
    device: str = ""
    level: str = ""


class _Letter(NamedTuple):
    setup: dict[str, Any]
    seats: list[_Seat]
    #: The clock of its start; 0 if the seats are still being filled.
    started: int
    #: Each seat's latest handing to a bot, or taking back.
    handed: dict[int, Note]
    games: dict[int, list[tuple[int, str]]]


def take_in(table: Table, save: Mapping[str, Any], *, is_own: bool) -> None:
    """Raises BadRecord if it is damaged. `is_own` is False for one from a file, which gives nobody's seat."""
    try:
        kept, moves = save["meta"]["table"], [(seat, move) for seat, move in save["moves"]]
        letter, number = _read_letter(kept["state"]), int(kept["number"])
        ended = int(datetime.fromisoformat(save["meta"]["updated"]).timestamp() * 1000)
        own_device, shown = kept["device"], int(kept["shown"])
        people = _people(letter.seats)
        # A letter held only the latest two games.
        games = {number: moves, **letter.games}
        pages = [
            _pages_of(table.member.code, letter, people, each, games[each], ended) for each in sorted(games)
        ]
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise damaged() from error
    facts = [Fact("ledgers", (max(games) - 1) // GAMES_A_PAGE + 1, "")]
    for id, seat in zip(people, letter.seats, strict=True):
        if id:
            facts += [Fact(f"name/{id}", 1, tidy_name(seat.name)), Fact(f"joined/{id}", 1, "yes")]
            facts += [Fact("founder", 1, id)] * (seat.device == letter.setup["organiser"])
    table.write(PEOPLE, facts)
    for name, rows in (page for each in pages for page in each.items()):
        table.write(name, rows)
    table.is_kept = True
    table.used = max(table.used, ended)
    table.follow()
    if is_own:
        # Another of this device's saves may have the later word on whose seats are here.
        if number == max(games) and _id(table.member.code, number + 1) not in table.ledger:
            table.member.people = [
                id for id, s in zip(people, letter.seats, strict=True) if s.device == own_device
            ]
        _return_to(table, _id(table.member.code, number), save["meta"], moves, shown)


def _id(code: str, number: int) -> str:
    return game_id(f"{code}/{number}")


def _return_to(
    table: Table, id: str, meta: Mapping[str, Any], moves: list[tuple[int, str]], shown: int
) -> None:
    game = table.games[id]
    table.member.former_ids[id] = str(meta["id"])
    if isinstance(meta.get("link"), str):
        table.member.links[meta["link"]] = id
    if moves[: len(game.moves)] == game.moves:
        with suppress(BadRecord):
            Cursor(game.terms).at(moves)
            people = [place.person for place in game.seating.places]
            game.keep_draft(_line(moves[len(game.moves) :], people))
            game.owes_bots = True
    game.shown = min(shown, len(game.moves))
    game.follow()


def _line(moves: Sequence[tuple[int, str]], people: Sequence[str]) -> Line:
    """Protocol 1 did not note who made a move, so each is its seat's."""
    makers = ["" if move == "deal" else people[seat] for seat, move in moves]
    return tuple(Entry(*made, who, who) for made, who in zip(moves, makers, strict=True))


def _people(seats: Sequence[_Seat]) -> list[str]:
    names = [name_key(seat.name) for seat in seats]
    return [seat.device and first_id(seat.name, names[:n].count(names[n])) for n, seat in enumerate(seats)]


def _pages_of(
    code: str, letter: _Letter, people: list[str], number: int, moves: list[tuple[int, str]], ended: int
) -> dict[str, Sequence[Any]]:
    setup, id = letter.setup, _id(code, number)
    spec = find_game(setup["game"])
    seed = setup["seed"] if number == 1 else spelled_code(derived(f"game {number}", setup["later_seeds"]))
    config = make_config(spec, setup["players"], seed, setup["rules"], setup["revision"])
    terms = Terms(spec, config, setup["rules_name"], setup["starts_itself"])
    places = [Place(person, seat.level) for person, seat in zip(people, letter.seats, strict=True)]
    line = _line(moves, people)
    outcome = outcome_of(Cursor(terms).at(moves), line)
    notes = [start_note(letter.started + 1, places)] if letter.started else seat_notes(places, waits=True)
    facts = [Fact(id, ended + number, spec.name)]
    if outcome:
        day = datetime.fromtimestamp(ended / 1000).date().isoformat()
        text = outcome.spelled(ended + number, day, bots_seats(places))
        facts.append(Fact(f"{id}/outcome", len(line), text))
    return {
        ledger_page((number - 1) // GAMES_A_PAGE): facts,
        seats_page(id): [terms.note(), *notes, *([] if outcome else letter.handed.values())],
        **first_pages(id, line),
    }


def _read_letter(text: str) -> _Letter:
    letter = as_dict(parse(unpack(text, _LONGEST_LETTER)))
    setup = letter["setup"]
    seats, started, handed = [_Seat()] * min(setup["players"], 10), 0, {}
    for clock, device, kind, seat, note in sorted(letter["notes"]):
        if kind == "start" and not started:
            started = clock
            named = as_list(parse(note))
            seats = [
                _Seat(name, at) if at else _Seat(level=level or USUAL_LEVEL) for name, at, level in named
            ]
        elif started and kind in ("stand_in", "take") and seats[seat].device:
            handed[seat] = Note(clock + 1, "back" if kind == "take" else kind, seat, "")
            seats[seat] = seats[seat]._replace(device=device) if kind == "take" else seats[seat]
        elif not started:
            _arrange(seats, device, kind, seat, note, is_organiser=device == setup["organiser"])
    games = {
        int(number): [(int(line[0]), line[2:]) for line in moves.splitlines()]
        for number, _, moves in letter["games"]
    }
    return _Letter(setup, seats, started, handed, games)


def _arrange(seats: list[_Seat], device: str, kind: str, seat: int, text: str, *, is_organiser: bool) -> None:
    """As protocol 1 did."""
    free = [number for number, each in enumerate(seats) if not (each.device or each.level)]
    if kind == "sit" and free:
        seat = min(free, key=lambda other: (other - seat) % len(seats))
    if (kind == "sit" and free) or (kind == "rename" and seats[seat].device == device):
        name = text.strip()[:LONGEST_NAME]
        name = f"Player {seat + 1}" if name.casefold() in ("", "you") else name
        taken = {each.name for other, each in enumerate(seats) if other != seat}
        spellings = (f"{name[: LONGEST_NAME - 2]} {n}" if n > 1 else name for n in count(1))
        seats[seat] = _Seat(next(spelling for spelling in spellings if spelling not in taken), device)
    elif kind == "free" and (is_organiser or seats[seat].device == device):
        seats[seat] = _Seat()
    elif kind == "bot" and is_organiser and seat in free:
        seats[seat] = _Seat(level=text or USUAL_LEVEL)
    elif kind == "swap" and is_organiser and text in map(str, range(len(seats))):
        seats[seat], seats[int(text)] = seats[int(text)], seats[seat]
