"""Plays Hand and Foot's expert against normal under each of the rules that clubs add to the usual ones.

PYTHONPATH=py python -m tools.club_rules --games 100
"""

import argparse

from cardtable.arena.contest import Contest, Named, Tally, outcomes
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
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", default="clubs")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    if unknown := set(arguments.cases) - set(cases):
        parser.error(f"there is no case {min(unknown)}")
    entrants = Named(GAME, "expert"), Named(GAME, "normal")
    for name in arguments.cases:
        tally, contest = Tally(), Contest(GAME, arguments.players, cases[name], entrants, arguments.seed)
        for outcome in outcomes(contest, arguments.games, arguments.jobs):
            tally.add(outcome)
        low, high = (100 * end for end in tally.interval)
        times = sorted(tally.seconds[0])
        print(
            f"| `{name}` | {tally.games} | {tally.rate:.0%} ({low:.0f}\u2013{high:.0f}) "
            f"| {tally.lead / tally.games:+,.0f} | {1000 * times[len(times) * 99 // 100]:.0f} ms |",
            flush=True,
        )


if __name__ == "__main__":
    main()
