"""Tunes Zandari's weights by self-play and prints them, for `bots/weights.py`.

PYTHONPATH=py python -m tools.tuning.zandari [STEPS]
"""

from argparse import ArgumentParser
from collections.abc import Mapping
from functools import partial

from cardtable.core.bots import Bot, StrategyBot
from cardtable.games.zandari.bots import normal
from cardtable.games.zandari.bots.weights import TUNED, Weights
from tools.tuning.tuner import tune

_NUDGES = {
    "risk": 0.3,
    "follow_up": 0.15,
    "jack": 0.8,
    "last_jack": 1.5,
    "card_swing": 0.3,
    "club_swing": 0.2,
}


def _make_bot(weights: Mapping[str, float], seed: str) -> Bot:
    return StrategyBot(partial(normal.choose, weights=Weights(**weights)), seed)


def main() -> None:
    parser = ArgumentParser(description="Tune Zandari's weights by self-play.")
    parser.add_argument("steps", type=int, nargs="?", default=6000)
    # One-hand games: the normal bot ignores the match score, and short games give more steps.
    tables = [(players, {"target": 1}) for players in (2, 4, 2, 3)]
    steps = parser.parse_args().steps
    tune("zandari", _make_bot, TUNED._asdict(), _NUDGES, tables=tables, steps=steps, usual_lead=2, pace=0.06)


if __name__ == "__main__":
    main()
