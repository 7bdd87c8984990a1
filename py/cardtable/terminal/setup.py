"""The arguments that set up a game, shared by `play` and `arena`."""

import re
from argparse import ArgumentParser, Namespace

from cardtable.core.errors import BadRecord, quoted
from cardtable.core.match import make_config
from cardtable.core.options import Rules, rules_from_text
from cardtable.core.prose import listed
from cardtable.core.round import MatchConfig
from cardtable.core.spec import GameSpec
from cardtable.games import GAMES


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=listed(list(GAMES), "or"))
    parser.add_argument("--players", type=int, metavar="N", help="how many play")
    parser.add_argument("--preset", metavar="NAME", help="a named set of rules, such as classic")
    parser.add_argument(
        "--rule", action="append", default=[], metavar="NAME=VALUE", help="a house rule; may be repeated"
    )
    parser.add_argument("--seed", help="any text; the same seed deals the same cards")


def read_config(spec: GameSpec, given: Namespace) -> MatchConfig:
    players = spec.default_players if given.players is None else given.players
    rules = _preset_rules(spec, given.preset, players) | rules_from_text(spec.options, _pairs(given.rule))
    return make_config(spec, players, given.seed, rules)


def _preset_rules(spec: GameSpec, name: str | None, players: int) -> Rules:
    if name is None:
        return {}
    for preset in spec.presets:
        if _slug(preset.name).replace("-", "") == _slug(name).replace("-", ""):
            return preset.rules_for(players)
    known = listed([_slug(preset.name) for preset in spec.presets], "or")
    raise BadRecord("preset", f"must be {known}, not {quoted(name)}.")


def _slug(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", name.lower().replace(",", "")))


def _pairs(rules: list[str]) -> dict[str, str]:
    pairs = {}
    for rule in rules:
        name, equals, value = rule.partition("=")
        if not equals:
            raise BadRecord("rule", f"must be written NAME=VALUE, not {quoted(rule)}.")
        pairs[name.strip()] = value
    return pairs
