"""Tunes a bot's weights by self-play, with simultaneous perturbation (SPSA).

Each step nudges every weight up or down at random, plays that bot against its mirror image on a
few paired deals, and moves towards whichever led. The cost of a step does not grow with the
number of weights.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from cardtable.arena.contest import Contest, outcomes
from cardtable.core.bots import Bot
from cardtable.core.options import Rules
from cardtable.core.shuffle import Chance

Weights = Mapping[str, float]


def tune(
    game: str,
    make_bot: Callable[[Weights, str], Bot],
    start: Weights,
    nudges: Weights,
    *,
    tables: Sequence[tuple[int, Rules]],
    steps: int,
    usual_lead: float,
    games: int = 2,
    pace: float = 0.1,
    seed: str = "tuning",
) -> dict[str, float]:
    """Better weights than `start`, printed as they improve.

    `nudges` names the weights to tune, each with a change big enough to alter some decisions.
    `tables` are player counts with rules, used in turn. `usual_lead` is a typical winning margin
    in points: a lead of that size moves each weight by `pace` nudges at first, and less later.
    """
    weights = dict(start)
    chance = Chance(seed)
    for step in range(steps):
        change = {name: size * chance.pick((-1, 1)) for name, size in nudges.items()}
        rivals = partial(make_bot, _moved(weights, change, 1)), partial(make_bot, _moved(weights, change, -1))
        players, rules = tables[step % len(tables)]
        played = outcomes(Contest(game, players, rules, rivals, f"{seed}-{step}"), games)
        lead = sum(outcome.lead for outcome in played) / games / usual_lead
        weights = _moved(weights, change, pace * (1 - step / steps) * max(-2, min(2, lead)))
        if (step + 1) % max(1, steps // 10) == 0:
            print(f"{step + 1}/{steps}", {name: round(weights[name], 3) for name in nudges}, flush=True)
    return weights


def _moved(weights: Weights, change: Weights, times: float) -> dict[str, float]:
    return {name: value + times * change.get(name, 0) for name, value in weights.items()}
