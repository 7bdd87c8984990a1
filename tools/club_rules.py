"""Plays Hand and Foot's expert against normal under each of the rules that clubs add to the usual ones.

PYTHONPATH=py python -m tools.club_rules --games 40
"""

import argparse
from collections.abc import Sequence
from math import sqrt
from statistics import mean, stdev

from cardtable.arena.contest import Contest, GameOutcome, Named, outcomes
from cardtable.core.options import Rules

GAME = "hand-and-foot"

_ON_BOOKS = {"add_to_books": True, "wilds_on_books": True}

#: Each rule with whatever it needs to have an effect, and otherwise the defaults.
CLUB_RULES: dict[str, Rules] = {
    "defaults": {},
    "draw": {"draw": 5, "decks": 10},
    "first_discard": {"first_discard": "ordinary", "pickup": 7},
    "take_wilds": {"take_wilds": True, "pickup": 7, "take_with": "any"},
    "take_onto_books": {"take_onto_books": True, "pickup": 7, "add_to_books": True},
    "naturals_per_wild": {"naturals_per_wild": 2},
    "min_naturals": {"min_naturals": 4},
    "max_wilds_on_books": {"max_wilds_on_books": True, **_ON_BOOKS},
    "wilds_spoil_books": {"wilds_spoil_books": True, **_ON_BOOKS},
    "meld_threes": {"meld_threes": "black"},
    "unfinished_threes_cost": {"unfinished_threes_cost": True, "meld_threes": "all"},
    "threes_bonus": {"threes_bonus": 1500, "meld_threes": "all"},
    "by_round": {
        "draw": [2, 2, 3],
        "pickup": [0, 3, 7],
        "need_clean": [1, 1, 2],
        "going_out_bonus": [100, 300],
    },
}

#: All that can hold at once, for the slowest decisions.
TOGETHER: Rules = {name: value for rules in CLUB_RULES.values() for name, value in rules.items()}
TOGETHER |= {"decks": 16, "draw": 5, "pickup": "all", "min_naturals": 2}


def main() -> None:
    cases = {**CLUB_RULES, "together": TOGETHER}
    parser = argparse.ArgumentParser(description="Prints how often expert beats normal under each club rule.")
    parser.add_argument("cases", nargs="*", default=list(cases), help=f"any of {', '.join(cases)}")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", default="clubs")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    if unknown := set(arguments.cases) - set(cases):
        parser.error(f"there is no case {min(unknown)}")
    if arguments.games < 4 or arguments.games % 2:
        parser.error("--games must be even and at least 4")
    entrants = Named(GAME, "expert"), Named(GAME, "normal")
    for name in arguments.cases:
        contest = Contest(GAME, arguments.players, cases[name], entrants, arguments.seed)
        print(_row(name, list(outcomes(contest, arguments.games, arguments.jobs))), flush=True)


def _row(name: str, games: Sequence[GameOutcome]) -> str:
    """The lead needs far fewer games than the win rate does. A deal's two games count as one sample of it."""
    leads = [(one.lead + other.lead) / 2 for one, other in zip(games[::2], games[1::2], strict=True)]
    error = 2 * stdev(leads) / sqrt(len(leads))
    times = sorted(seconds for game in games for seconds in game.seconds[0])
    return (
        f"| `{name}` | {mean(game.win for game in games):.0%} | {mean(leads):+,.0f} \u00b1 {error:,.0f} "
        f"| {1000 * times[len(times) * 99 // 100]:.0f} ms |"
    )


if __name__ == "__main__":
    main()
