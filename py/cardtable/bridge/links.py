"""Reads the query of a deal link or a house-rules link."""

from collections.abc import Mapping
from typing import Any

from cardtable.match import make_config
from cardtable.options import number_from_text, rules_from_text
from cardtable.spec import GameSpec


def read_link(spec: GameSpec, query: Mapping[str, str]) -> dict[str, Any]:
    """The set-up that a link asks for, checked and complete. Its seed is None if it gives none."""
    rest = dict(query)
    players = number_from_text(
        "players", rest.pop("players", str(spec.default_players)), spec.players[0], spec.players[-1]
    )
    seat = number_from_text("seat", rest.pop("seat", "0"), 0, players - 1)
    seed = rest.pop("seed", None)
    level = rest.pop("level", "normal").strip().lower()
    spec.make_bot(level, "")
    config = make_config(spec, players, seed, rules_from_text(spec.options, rest))
    return {"players": players, "seat": seat, "seed": seed, "level": level, "rules": config.rules}
