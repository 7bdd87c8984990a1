"""Tunes the Hand and Foot expert against itself, and prints weights to copy into `bots/style.py`.

PYTHONPATH=py python -m tools.tuning.hand_and_foot --steps 600 --presets Rising --weights taking gift
"""

import argparse
from functools import partial
from typing import Any

from cardtable.bots import Bot, StrategyBot
from cardtable.games.hand_and_foot.bots import choose
from cardtable.games.hand_and_foot.bots.style import EXPERT
from cardtable.games.hand_and_foot.options import PRESETS
from tools.tuning.tuner import Weights, tune

NUDGES = {
    "least_turns": 0.7,
    "turns_per_card": 0.1,
    "turns_for_foot": 1.5,
    "turns_for_books": 0.25,
    "last_card_threat": 0.1,
    "threat_decay": 0.1,
    "wild_price": 0.08,
    "early_wild_price": 0.1,
    "wild_decay": 0.04,
    "closing": 0.12,
    "extra_wild": 15,
    "hoarding": 0.2,
    "caution": 0.25,
    "needed_clean": 80,
    "needed_dirty": 40,
    "needed_wild": 400,
    "open_meld": 12,
    "pair": 15,
    "foot": 100,
    "running_foot": 60,
    "stuck": 200,
    "stuck_per_card": 0.15,
    "foot_card": 15,
    "eagerness": 120,
    "rival_melds": 0.2,
    "rival_card": 15,
    "rival_foot": 120,
    "taking": 80,
    "gift": 15,
}


def make_bot(weights: Weights, seed: str) -> Bot:
    changes: dict[str, Any] = dict(weights)
    return StrategyBot(partial(choose, EXPERT._replace(**changes)), seed)


def main() -> None:
    presets = {preset.name: preset.rules for preset in PRESETS}
    parser = argparse.ArgumentParser(description="Tunes the Hand and Foot expert by self-play.")
    parser.add_argument("--steps", type=int, default=1000, help="each is two games")
    parser.add_argument("--presets", nargs="+", choices=presets, default=["Classic", "Rising", "Five books"])
    parser.add_argument("--weights", nargs="+", choices=NUDGES, default=list(NUDGES), metavar="NAME")
    parser.add_argument("--seed", default="tuning")
    arguments = parser.parse_args()
    tune(
        "hand-and-foot",
        make_bot,
        {name: getattr(EXPERT, name) for name in arguments.weights},
        {name: NUDGES[name] for name in arguments.weights},
        tables=[(players, dict(presets[name])) for name in arguments.presets for players in (2, 4)],
        steps=arguments.steps,
        usual_lead=1500,
        seed=arguments.seed,
    )


if __name__ == "__main__":
    main()
