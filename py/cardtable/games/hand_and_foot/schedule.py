"""How long a game of Hand and Foot lasts, what each side needs to open, and who has won."""

from bisect import bisect_right

from cardtable.core.round import MatchConfig
from cardtable.games.hand_and_foot.house_rules import HouseRules

#: A game to a target stops here, since totals can fall as well as rise.
MOST_ROUNDS = 30


def last_round(rules: HouseRules) -> int:
    """The round after which the game is sure to be over."""
    return MOST_ROUNDS if rules.target else len(rules.openings)


def opening(rules: HouseRules, round_number: int, total: int) -> int:
    """The points to open with, for a side that began the round with this total."""
    openings = rules.openings
    if rules.opening_scores:
        return openings[bisect_right(rules.opening_scores, total)]
    return openings[min(round_number, len(openings)) - 1]


def winners(config: MatchConfig, round_number: int, scores: list[int]) -> list[int]:
    rules = HouseRules.of(config.rules)
    best, target = max(scores), rules.target
    leaders = [side for side, score in enumerate(scores) if score == best]
    reached = target and best >= target and len(leaders) == 1
    return leaders if reached or round_number >= last_round(rules) else []
