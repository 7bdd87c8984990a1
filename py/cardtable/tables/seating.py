"""A game's terms, and who sits where, which follow from the notes on its page of seats alone."""

import json
from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardtable.core.match import make_config
from cardtable.core.parsing import as_dict, parse
from cardtable.core.round import MatchConfig
from cardtable.core.spec import USUAL_LEVEL, GameSpec
from cardtable.games import GAMES
from cardtable.tables.pages import NeedsUpdate, damaged
from cardtable.tables.rows import Note

_TERMS = {"game": str, "revision": int, "players": int, "rules": dict, "seed": str}
_BOT = "bot:"


class Terms(NamedTuple):
    """What never changes in a game."""

    spec: GameSpec
    config: MatchConfig
    rules_name: str = ""
    #: Whether play starts as soon as every seat is filled.
    starts_itself: bool = False

    def note(self) -> Note:
        """It names only the rules that differ, so that an older build can play it if it has those."""
        usual = make_config(self.spec, self.config.players, "", None).rules
        terms = {key: getattr(self.config, key) for key in _TERMS}
        terms["rules"] = {name: value for name, value in self.config.rules.items() if value != usual[name]}
        terms |= {"rules_name": self.rules_name, "starts_itself": self.starts_itself}
        return Note(0, "terms", 0, json.dumps(terms, sort_keys=True, separators=(",", ":")))


def read_terms(notes: Sequence[Note]) -> Terms:
    """Raises BadRecord unless the notes hold one game that this version can play."""
    texts = [note.text for note in notes if note.kind == "terms"]
    terms = as_dict(parse(texts[0])) if len(texts) == 1 else {}
    if any(type(terms.get(key)) is not kind for key, kind in _TERMS.items()):
        raise damaged()
    spec = GAMES.get(terms["game"])
    if spec is None or terms["revision"] > spec.revision or terms["players"] > spec.players[-1]:
        raise NeedsUpdate
    if terms["rules"].keys() - {option.name for option in spec.options}:
        raise NeedsUpdate
    if not spec.has["turns"] or terms["revision"] < 1 or any(note.seat >= terms["players"] for note in notes):
        raise damaged()
    config = make_config(spec, terms["players"], terms["seed"], terms["rules"], terms["revision"])
    return Terms(spec, config, str(terms.get("rules_name", "")), terms.get("starts_itself") is True)


class Place(NamedTuple):
    """A seat. It has a person or a bot's level, or is free."""

    person: str = ""
    level: str = ""
    #: Whether a bot is playing for the person.
    has_stand_in: bool = False

    @property
    def is_free(self) -> bool:
        return not (self.person or self.level)

    @property
    def is_played_by_bot(self) -> bool:
        return bool(self.level) or self.has_stand_in


class Seating(NamedTuple):
    places: list[Place]
    has_started: bool
    #: Those who sat down, and have no seat now through no wish of their own.
    unseated: set[str]

    @property
    def free_seats(self) -> list[int]:
        return [seat for seat, place in enumerate(self.places) if place.is_free]

    def seat_of(self, person: str) -> int | None:
        return next((seat for seat, place in enumerate(self.places) if place.person == person), None)


def bots_seats(places: Sequence[Place]) -> list[int]:
    return [seat for seat, place in enumerate(places) if place.level]


def start_note(clock: int, places: Sequence[Place]) -> Note:
    """It names every seat, so that no note which arrives late moves anyone after the deal."""
    return Note(clock, "start", 0, ",".join(p.person or _BOT + (p.level or USUAL_LEVEL) for p in places))


def seating_of(notes: Sequence[Note], players: int, real: Callable[[str], str] = str) -> Seating:
    """`real` gives the person whom an id stands for. Raises BadRecord for a start that cannot be read."""
    seating = Seating([Place()] * players, False, set())
    for note in notes:
        if note.kind == "start":
            seating = _started(seating, note, real)
        elif note.kind == "sit":
            _sit(seating, real(note.text), note.seat)
        elif seating.has_started:
            place = seating.places[note.seat]
            if place.person and note.kind in ("stand_in", "back"):
                seating.places[note.seat] = place._replace(has_stand_in=note.kind == "stand_in")
        else:
            _arrange(seating, note)
    return seating


def _sit(seating: Seating, person: str, wanted: int) -> None:
    """Of two who pick one seat, the later gets the next free one, or a bot's after the start."""
    places = seating.places
    if seating.seat_of(person) is not None:
        return
    vacant = [
        seat for seat, place in enumerate(places) if place.is_free or (place.level and seating.has_started)
    ]
    if vacant:
        places[min(vacant, key=lambda seat: (seat - wanted) % len(places))] = Place(person)
        seating.unseated.discard(person)
    else:
        seating.unseated.add(person)


def _arrange(seating: Seating, note: Note) -> None:
    places, place = seating.places, seating.places[note.seat]
    if note.kind in ("free", "leave"):
        places[note.seat] = Place()
        if place.person and note.kind == "free":
            seating.unseated.add(place.person)
    elif note.kind == "bot" and place.is_free:
        places[note.seat] = Place(level=note.text or USUAL_LEVEL)
    elif note.kind == "swap" and note.text in map(str, range(len(places))):
        places[note.seat], places[int(note.text)] = places[int(note.text)], place


def _started(before: Seating, note: Note, real: Callable[[str], str]) -> Seating:
    parts = note.text.split(",")
    if len(parts) != len(before.places) or not all(part.removeprefix(_BOT) for part in parts):
        raise damaged()
    named = [
        Place(level=part.removeprefix(_BOT)) if part.startswith(_BOT) else Place(real(part)) for part in parts
    ]
    # The first start stands. Whoever it left out, having sat down at that very moment, takes over from a bot.
    seating, others = (
        (before, named) if before.has_started else (Seating(named, True, before.unseated), before.places)
    )
    seating.unseated.difference_update(place.person for place in seating.places)
    for seat, place in enumerate(others):
        if place.person:
            _sit(seating, place.person, seat)
    return seating
