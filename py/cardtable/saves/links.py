"""What travels in a link: a deal with its rules, or a whole finished game."""

from collections.abc import Mapping
from typing import TypedDict

from cardtable.core.errors import BadRecord
from cardtable.core.match import checked_players, make_config
from cardtable.core.options import Rules, literal, number_from_text, rules_as_text, rules_from_text
from cardtable.core.packing import CUT_SHORT, pack, unpack
from cardtable.core.parsing import as_dict, parse
from cardtable.core.spec import USUAL_LEVEL, GameSpec
from cardtable.games import find_game
from cardtable.games.opening import read_record
from cardtable.sessions.meta import Save
from cardtable.sessions.replay import Replay
from cardtable.sessions.seats import YOU, as_chosen, checked_level, people

_MOST_CHARACTERS = 200_000
#: Whoever opens a replay link is not the "You" who played.
_SENDER = "Friend"


class LinkedDeal(TypedDict):
    players: int
    seat: int
    #: None if the link gives none.
    seed: str | None
    level: str
    rules: Rules
    #: The seats that other devices will take.
    invite: list[int]


def read_deal(spec: GameSpec, query: Mapping[str, str]) -> LinkedDeal:
    """What the query of a deal link or a house-rules link asks for, checked and complete."""
    rest = dict(query)
    players = checked_players(spec, literal(rest.pop("players", str(spec.default_players))))
    seat = number_from_text("seat", rest.pop("seat", "0"), 0, players - 1)
    seed, level = rest.pop("seed", None), checked_level(spec, rest.pop("level", USUAL_LEVEL))
    listed = [part for part in rest.pop("invite", "").split(",") if part.strip()]
    invite = sorted({number_from_text("invite", part, 0, players - 1) for part in listed})
    if seat in invite:
        raise BadRecord("invite", "has the visitor's seat.", f"It invites someone to your own seat, {seat}.")
    config = make_config(spec, players, seed, rules_from_text(spec.options, rest))
    return {
        "players": players,
        "seat": seat,
        "seed": seed,
        "level": level,
        "rules": config.rules,
        "invite": invite,
    }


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


def pack_game(save: Save) -> str:
    """The record, with the seats as its only `meta`."""
    seats = [
        {**s, "name": _SENDER if s["name"] == YOU else s["name"]} for s in as_chosen(save["meta"]["seats"])
    ]
    return pack({**save, "meta": {"seats": seats}})


def unpack_game(packed: str) -> Save:
    """The finished game in a link, as a save that is not stored."""
    record = parse(unpack(packed, _MOST_CHARACTERS))
    if not isinstance(record, dict):
        raise BadRecord("link", "holds no record.", CUT_SHORT)
    return Replay(read_record({**record, "meta": {"seats": as_dict(record.get("meta")).get("seats")}})).save()
