"""Tunes the Hand and Foot expert against itself, and prints weights to copy into `bots/expert.py`.

PYTHONPATH=py python -m tools.tuning.hand_and_foot alone --steps 600 --weights taking gift
"""

import argparse
from functools import partial
from typing import Any

from cardtable.core.bots import Bot, StrategyBot
from cardtable.games.hand_and_foot.bots import expert, in_style
from cardtable.games.hand_and_foot.bots.style import Style
from cardtable.games.hand_and_foot.options import PRESETS
from tools.tuning.tuner import Weights, tune

#: Each set of weights, with the player count and the presets that it is tuned at.
STYLES = {
    "team": (expert.IN_A_TEAM, 4, ("rising",)),
    "without-the-pile": (expert.WITHOUT_THE_PILE, 4, ("classic",)),
    "alone": (expert.ALONE, 2, ("classic", "rising")),
    "rare-books": (expert.FOR_RARE_BOOKS, 4, ("hand-knee-and-foot", "five-books")),
    "alone-for-rare-books": (expert.ALONE_FOR_RARE_BOOKS, 2, ("hand-knee-and-foot", "five-books")),
}

NUDGES = {
    "least_turns": 0.7,
    "turns_per_card": 0.1,
    "turns_for_foot": 1.2,
    "turns_for_books": 0.2,
    "own_pace": 0.3,
    "last_card_threat": 0.1,
    "threat_decay": 0.1,
    "wild_price": 0.07,
    "early_wild_price": 0.1,
    "foot_wild_price": 0.07,
    "late_wild_price": 0.15,
    "wild_decay": 0.04,
    "closing": 0.12,
    "hoarding": 0.2,
    "early_hoarding": 0.15,
    "wild_hope": 0.12,
    "wild_meld_lead": 0.05,
    "caution": 0.2,
    "needed_clean": 70,
    "needed_wild": 400,
    "needed_special": 400,
    "keenness": 0.25,
    "open_meld": 12,
    "partner_outlet": 1.5,
    "partner_share": 0.2,
    "loose": 0.08,
    "pair": 12,
    "foot_pair": 15,
    "taking_pair": 15,
    "odd_card": 10,
    "dead_card": 15,
    "foot": 80,
    "running_foot": 60,
    "stuck": 160,
    "stuck_per_card": 0.1,
    "foot_card": 8,
    "closing_card": 14,
    "wild_burden": 0.2,
    "eagerness": 120,
    "rival_melds": 0.25,
    "rival_card": 15,
    "rival_foot": 120,
    "taking": 70,
    "taking_card": 15,
    "gift": 12,
    "pile_wild": 1,
    "pile_fit": 0.5,
    "pile_three": 0.6,
}


def make_bot(style: Style, weights: Weights, seed: str) -> Bot:
    changes: dict[str, Any] = dict(weights)
    return StrategyBot(in_style(style._replace(**changes)), seed)


def main() -> None:
    parser = argparse.ArgumentParser(description="Tunes the Hand and Foot expert by self-play.")
    parser.add_argument("style", choices=STYLES)
    parser.add_argument("--steps", type=int, default=1000, help="each is two games")
    parser.add_argument("--weights", nargs="+", choices=NUDGES, default=list(NUDGES), metavar="NAME")
    parser.add_argument("--seed", default="tuning")
    arguments = parser.parse_args()
    style, players, presets = STYLES[arguments.style]
    tune(
        "hand-and-foot",
        partial(make_bot, style),
        {name: getattr(style, name) for name in arguments.weights},
        {name: NUDGES[name] for name in arguments.weights},
        tables=[(players, preset.rules_for(players)) for preset in PRESETS if preset.name in presets],
        steps=arguments.steps,
        usual_lead=1500,
        seed=arguments.seed,
    )


if __name__ == "__main__":
    main()
