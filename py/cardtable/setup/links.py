"""A table and its rules, as a link or a command line spells them."""

from collections.abc import Mapping
from typing import TypedDict

from cardtable.core.errors import BadRecord
from cardtable.core.match import checked_players, make_config
from cardtable.core.options import Rules, literal, number_from_text, rules_as_text, rules_from_text
from cardtable.core.presets import find_preset
from cardtable.core.spec import USUAL_LEVEL, GameSpec
from cardtable.core.words import msg
from cardtable.games import find_game
from cardtable.sessions.meta import Save
from cardtable.sessions.seats import checked_level, people


class LinkedDeal(TypedDict):
    players: int
    seat: int
    #: None if the link gives none.
    seed: str | None
    level: str
    rules: Rules
    #: The seats that other devices will take.
    invite: list[int]


def spelled_rules(spec: GameSpec, players: int, preset: str | None, changes: Mapping[str, str]) -> Rules:
    """A preset's rules, if one is named, with any changes."""
    rules = {} if preset is None else find_preset(spec.presets, preset).rules_for(players)
    return rules | rules_from_text(spec.options, changes)


def read_deal(spec: GameSpec, query: Mapping[str, str]) -> LinkedDeal:
    """What the query of a deal link or a house-rules link asks for, checked and complete."""
    rest = dict(query)
    players = checked_players(spec, literal(rest.pop("players", str(spec.default_players))))
    seat = number_from_text("seat", rest.pop("seat", "0"), 0, players - 1)
    seed, level = rest.pop("seed", None), checked_level(spec, rest.pop("level", USUAL_LEVEL))
    listed = [part for part in rest.pop("invite", "").split(",") if part.strip()]
    invite = sorted({number_from_text("invite", part, 0, players - 1) for part in listed})
    if seat in invite:
        plain = msg("It invites someone to your own seat, {seat}.", seat=seat)
        raise BadRecord("invite", "has the visitor's seat.", plain)
    preset = rest.pop("preset", None)
    config = make_config(spec, players, seed, spelled_rules(spec, players, preset, rest))
    return {
        "players": players,
        "seat": seat,
        "seed": seed,
        "level": level,
        "rules": config.rules,
        "invite": invite,
    }


def rules_query(spec: GameSpec, rules: Rules, players: int, name: str) -> dict[str, str]:
    """The query of a house-rules link."""
    return {**({"name": name} if name else {}), "players": str(players), **rules_as_text(spec.options, rules)}


def deal_query(save: Save) -> dict[str, str] | None:
    """The query that gives a visitor this game's cards, seat, rules and opponent, if a code deals them."""
    if "position" in save:
        return None
    seats = save["meta"]["seats"]
    seat = next(iter(people(seats)), 0)
    level = next((each["bot"]["level"] for each in [*seats[seat:], *seats] if "bot" in each), USUAL_LEVEL)
    return {
        "players": str(save["players"]),
        "seed": str(save["seed"]),
        **({"seat": str(seat)} if seat else {}),
        **({"level": level} if level != USUAL_LEVEL else {}),
        **rules_as_text(find_game(save["game"]).options, save["rules"]),
    }
