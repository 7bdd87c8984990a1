"""Who sits where at a shared table, which follows from its notes alone."""

import json
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from cardtable.core.english import YOU
from cardtable.core.errors import BadRecord
from cardtable.core.parsing import as_list, parse
from cardtable.core.spec import USUAL_LEVEL
from cardtable.sessions.seats import BOT_NAMES, LONGEST_NAME
from cardtable.sharing.state import Note, TableState


class Place(NamedTuple):
    """A seat. It has a person's name and device, or a bot's level, or is free."""

    name: str = ""
    device: str = ""
    level: str = ""
    #: Whether a bot is playing for the person.
    has_stand_in: bool = False

    @property
    def is_free(self) -> bool:
        return not (self.device or self.level)


class Seating(NamedTuple):
    places: Sequence[Place]
    has_started: bool

    def seats_of(self, device: str) -> list[int]:
        return [seat for seat, place in enumerate(self.places) if place.device == device]

    def name(self, seat: int) -> str:
        return BOT_NAMES[seat] if self.places[seat].level else self.places[seat].name

    @property
    def free_seats(self) -> list[int]:
        return [seat for seat, place in enumerate(self.places) if place.is_free]

    def start_text(self) -> str:
        """A start names every seat, so that no note which arrives late moves anyone after the deal."""
        return json.dumps([[p.name, p.device, USUAL_LEVEL if p.is_free else p.level] for p in self.places])


def seating_of(state: TableState) -> Seating:
    """Raises BadRecord for a start that cannot be read."""
    places, has_started = [Place()] * state.setup["players"], False
    for note in sorted(state.notes):
        if note.kind == "start":
            started = _started_with(note.text, len(places))
            places, has_started = places if has_started else started, True
        elif has_started:
            _change_hands(places, note)
        else:
            _arrange(places, note, is_organiser=note.device == state.setup["organiser"])
    return Seating(places, has_started)


def _arrange(places: list[Place], note: Note, *, is_organiser: bool) -> None:
    seat, place = note.seat, places[note.seat]
    if note.kind == "sit" and (free := Seating(places, False).free_seats):
        # Of two who pick one seat, the later gets the next that is free.
        seat = min(free, key=lambda other: (other - seat) % len(places))
        places[seat] = Place(_own_name(note.text, seat, places), note.device)
    elif note.kind == "rename" and place.device == note.device:
        places[seat] = place._replace(name=_own_name(note.text, seat, places))
    elif note.kind == "free" and (is_organiser or place.device == note.device):
        places[seat] = Place()
    elif note.kind == "bot" and is_organiser and place.is_free:
        places[seat] = Place(level=note.text or USUAL_LEVEL)
    elif note.kind == "swap" and is_organiser and note.text in map(str, range(len(places))):
        places[seat], places[int(note.text)] = places[int(note.text)], place


def _change_hands(places: list[Place], note: Note) -> None:
    place = places[note.seat]
    if place.device and note.kind == "stand_in":
        places[note.seat] = place._replace(has_stand_in=True)
    elif place.device and note.kind == "take":
        places[note.seat] = place._replace(device=note.device, has_stand_in=False)


def _own_name(given: str, seat: int, places: Sequence[Place]) -> str:
    """A name that means the same on every device, and that nobody else at the table has."""
    name = given.strip()[:LONGEST_NAME]
    if name.casefold() in ("", YOU.casefold()):
        name = f"Player {seat + 1}"
    taken = {place.name for other, place in enumerate(places) if other != seat}
    spellings = (f"{name[: LONGEST_NAME - 2]} {number}" if number > 1 else name for number in count(1))
    return next(spelling for spelling in spellings if spelling not in taken)


def _started_with(text: str, players: int) -> list[Place]:
    entries = [as_list(entry) for entry in as_list(parse(text))]
    if len(entries) != players or any([type(part) for part in entry] != [str] * 3 for entry in entries):
        raise BadRecord("notes", "has a start that does not name every seat.")
    return [
        Place(name[:LONGEST_NAME], device) if device else Place(level=level or USUAL_LEVEL)
        for name, device, level in entries
    ]
