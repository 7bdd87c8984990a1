"""A set-up: the first one, the one that a device remembers, and whether one can be played."""

from collections.abc import Mapping, Sequence
from typing import Any, NotRequired, TypedDict

from cardtable.core.errors import BadRecord
from cardtable.core.match import make_config
from cardtable.core.options import Rules, complete_rules, differences, sound_rules
from cardtable.core.parsing import as_dict, as_list
from cardtable.core.presets import nearest_preset
from cardtable.core.spec import USUAL_LEVEL, GameSpec
from cardtable.core.words import Message, msg, typed
from cardtable.sessions.seats import INVITED, ChosenSeat, alone_against, known_level, name_key, names_of
from cardtable.setup.kept import read_kept

#: For someone who comes straight from the lesson.
NEWCOMERS_LEVEL = "easy"


class Setup(TypedDict):
    """What the set-up form fills in."""

    game: str
    rules: Rules
    #: Empty unless the rules are a set that a family has named.
    rules_name: NotRequired[str]
    seats: list[ChosenSeat]
    open_hands: bool
    #: The game's own; copied to the save's meta.
    extra: dict[str, Any]


class StoredSetup(Setup):
    #: The preset that the rules are, if any, so that the lobby can name them before Python is up.
    preset: str | None


class Remembered(TypedDict):
    """What a device holds for one game, just as it is stored. None for what it lacks."""

    setup: Any
    kept: Any


class SetupCheck(TypedDict):
    sides: list[list[int]]
    #: What is allowed but may disappoint.
    warnings: list[Message]


def solo_setup(spec: GameSpec, level: str = USUAL_LEVEL) -> Setup:
    """One person against bots, under the defaults."""
    return {
        "game": spec.name,
        "rules": complete_rules(spec.options, None),
        "rules_name": "",
        "seats": alone_against(spec.first_level or level, spec.default_players),
        "open_hands": False,
        "extra": {},
    }


def last_setup(spec: GameSpec, remembered: Remembered) -> Setup | None:
    """Bots have any invited seats, so that Play never opens a shared table unasked."""
    stored = as_dict(remembered["setup"])
    seats = [_stored_seat(spec, as_dict(seat)) for seat in as_list(stored.get("seats"))]
    if len(seats) not in spec.players:
        return None
    rules, name = sound_rules(spec.options, stored.get("rules")), stored.get("rules_name")
    if not isinstance(name, str):
        rules, name = _recognised(spec, stored.get("rules"), len(seats), read_kept(spec, remembered["kept"]))
    return {
        "game": spec.name,
        "rules": rules,
        "rules_name": name,
        "seats": seats,
        "open_hands": stored.get("open_hands") is True,
        "extra": as_dict(stored.get("extra")),
    }


def _stored_seat(spec: GameSpec, stored: Mapping[str, Any]) -> ChosenSeat:
    name, level = stored.get("name"), stored.get("level")
    return {
        "name": name if isinstance(name, str) else "",
        "level": (known_level(spec, level) or USUAL_LEVEL) if isinstance(level, str) else None,
    }


def _recognised(spec: GameSpec, stored: object, players: int, kept: Mapping[str, Rules]) -> tuple[Rules, str]:
    """For a set-up without a `rules_name`, which knows its rules by value and has no decks for its table."""
    rules = sound_rules(spec.options, stored)
    for name, others in kept.items():
        if rules == others:
            return rules, name
    # A preset may since have gained a rule that the set-up never knew, and which it is still played without.
    known = [option for option in spec.options if option.name in as_dict(stored)]
    for preset in spec.presets:
        if not differences(known, rules, preset.rules):
            return {**rules, **preset.by_players.get(players, {})}, ""
    return rules, ""


def as_stored(spec: GameSpec, setup: Setup) -> StoredSetup:
    nearest = nearest_preset(spec.presets, spec.options, setup["rules"], len(setup["seats"]))
    return {**setup, "preset": nearest.exact_name}


def check_setup(spec: GameSpec, setup: Setup) -> SetupCheck:
    """Raises BadRecord if the set-up cannot be played."""
    seats = setup["seats"]
    config = make_config(spec, len(seats), "", setup["rules"])
    here = [seat for seat in seats if seat["level"] is None]
    if not here:
        raise BadRecord("seats", "has no person.", msg("At least one seat must be a person at this device."))
    if invites_anyone(seats):
        check_can_invite(spec)
        if not all(seat["name"].strip() for seat in here):
            raise BadRecord("name", "is missing.", msg("Type your name, so that the others know who is who."))
    warnings = [*_namesakes(seats), *spec.warnings(config.players, config.rules)]
    return {"sides": config.sides, "warnings": warnings}


def invites_anyone(seats: Sequence[ChosenSeat]) -> bool:
    return any(seat["level"] == INVITED for seat in seats)


def check_can_invite(spec: GameSpec) -> None:
    if not spec.has["turns"]:
        plain = msg(
            "{game} is a race, which cannot be fair over a network. Play it at one device.", game=spec.title
        )
        raise BadRecord("invite", "is only for games of turns.", plain)


def as_named_here(seats: Sequence[ChosenSeat]) -> list[ChosenSeat]:
    """At a shared table, guests give their own names and bots have the usual ones."""
    is_shared = invites_anyone(seats)
    return [{**seat, "name": ""} if is_shared and seat["level"] else seat for seat in seats]


def _namesakes(seats: Sequence[ChosenSeat]) -> list[Message]:
    names = names_of(as_named_here(seats))
    keys = [name_key(name) for name in names]
    twice = [name for name in names if keys.count(name_key(name)) > 1]
    return [
        msg("More than one player is called “{name}”. Change a name to tell them apart.", name=typed(name))
        for name in twice[:1]
    ]
