"""The arguments that set up a game, shared by `play` and `arena`."""

from argparse import ArgumentParser, Namespace

from cardtable.core.english import joined
from cardtable.core.errors import BadRecord, quoted
from cardtable.core.match import make_config
from cardtable.core.round import MatchConfig
from cardtable.core.shuffle import seed_from_typed
from cardtable.core.spec import GameSpec
from cardtable.games import GAMES
from cardtable.setup.links import spelled_rules


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=joined(list(GAMES), "or"))
    parser.add_argument("--players", type=int, metavar="N", help="how many play")
    parser.add_argument("--preset", metavar="NAME", help="a named set of rules, such as classic")
    parser.add_argument(
        "--rule", action="append", default=[], metavar="NAME=VALUE", help="a house rule; may be repeated"
    )
    parser.add_argument("--seed", help="any text; the same seed deals the same cards")


def read_config(spec: GameSpec, given: Namespace) -> MatchConfig:
    players = spec.default_players if given.players is None else given.players
    rules = spelled_rules(spec, players, given.preset, _pairs(given.rule))
    return make_config(spec, players, given.seed and seed_from_typed(given.seed), rules)


def _pairs(rules: list[str]) -> dict[str, str]:
    pairs = {}
    for rule in rules:
        name, equals, value = rule.partition("=")
        if not equals:
            raise BadRecord("rule", f"must be written NAME=VALUE, not {quoted(rule)}.")
        pairs[name.strip()] = value
    return pairs
