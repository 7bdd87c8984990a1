"""Counts the rounds of Hand and Foot that end for want of cards, to see whether presets have enough decks.

PYTHONPATH=py python -m tools.decks five-books --players 5 7 --rounds 36
"""

import argparse
from collections.abc import Iterator
from itertools import count, islice

from cardtable.core.match import Match, make_config
from cardtable.core.options import Rules, complete_rules
from cardtable.core.presets import find_preset
from cardtable.games.hand_and_foot import SPEC
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.seating import deck_count


def ran_out(players: int, rules: Rules, seed: str) -> Iterator[bool]:
    """For each round between normal bots, game after game, whether it ended with nobody out."""
    for number in count():
        match = Match(SPEC, make_config(SPEC, players, f"{seed}-{number}", rules))
        bot = SPEC.make_bot("normal", seed)
        while match.to_move:
            seat = match.to_move[0]
            match.play(seat, bot.choose(match.view(seat)))
            if match.round.score is not None:
                yield match.view(None)["went_out"] is None


def main() -> None:
    parser = argparse.ArgumentParser(description="Prints each preset's decks, and how often they ran out.")
    parser.add_argument("presets", nargs="*", default=[preset.name for preset in SPEC.presets])
    parser.add_argument("--players", type=int, nargs="+", choices=SPEC.players, default=list(SPEC.players))
    parser.add_argument("--decks", type=int, help="in place of the preset's")
    parser.add_argument("--rounds", type=int, default=36)
    parser.add_argument("--seed", default="decks")
    arguments = parser.parse_args()
    for name in arguments.presets:
        print(f"| `{name}` |", end="")
        for players in arguments.players:
            rules = complete_rules(SPEC.options, find_preset(SPEC.presets, name).rules_for(players))
            rules["decks"] = arguments.decks or rules["decks"]
            empty = sum(islice(ran_out(players, rules, arguments.seed), arguments.rounds))
            print(f" {deck_count(players, HouseRules.of(rules))} ({empty}) |", end="", flush=True)
        print()


if __name__ == "__main__":
    main()
