"""The cards that a seat cannot see: which they are, and where they might be."""

from collections import Counter
from collections.abc import Mapping
from itertools import chain

from cardtable.core.round import View
from cardtable.core.shuffle import Chance
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.melds import (
    BOOK,
    DEAD,
    RED_THREES,
    WILD,
    card_cost,
    costs,
    meld_rank,
    use_of,
)
from cardtable.games.hand_and_foot.seating import all_cards

#: How far a hand's cards crowd into the ranks that it may still hold: 0 for not at all, 1 for wholly.
_CROWDING = 0.4


def unseen_cards(view: View, rules: HouseRules) -> list[str]:
    """Those in the stock, the knees, the feet and other hands, less any seen to go into a hand."""
    seen = Counter(
        chain(
            view["hand"],
            view["discards"],
            *view["red_threes"],
            *chain.from_iterable(view["melds"]),
            *(cards for seat, cards in enumerate(view["shown"]) if seat != view["seat"]),
        )
    )
    return list((Counter(all_cards(len(view["hand_sizes"]), rules)) - seen).elements())


def face_down(view: View, seat: int) -> int:
    """The cards of a player's knee and foot that are not yet picked up."""
    return int(view["knee_sizes"][seat] + view["foot_sizes"][seat])


def hidden_count(view: View, seat: int) -> int:
    return int(view["hand_sizes"][seat] - len(view["shown"][seat]))


def unlikely_ranks(view: View, rules: HouseRules, seat: int) -> set[str]:
    """Ranks that a player would have melded or thrown away last turn, had they held any."""
    discards = (move for mover, move in reversed(view["moves"]) if mover == seat and move[:2] == "di")
    discard = next(discards, "")[-2:]
    has_new_foot = not view["foot_sizes"][seat] and hidden_count(view, seat) >= rules.foot_size
    if not discard or has_new_foot:
        return set()
    melds = view["melds"][seat % len(view["sides"])]
    ranks = {meld_rank(meld) for meld in melds if len(meld) < BOOK or rules.add_to_books}
    ranks -= {WILD}
    # Dead threes go first, so any other discard says that there were none, and no pair of its rank.
    use = use_of(discard, rules)
    return ranks if use == DEAD else ranks | {DEAD, use}


def likely_hand(view: View, rules: HouseRules, seat: int, shares: Mapping[str, float]) -> dict[str, float]:
    """How many of each rank to expect among a player's hidden cards."""
    unlikely = unlikely_ranks(view, rules, seat)
    possible = {rank: 0 if rank in unlikely else share for rank, share in shares.items()}
    crowding = max(0.1, sum(possible.values())) ** -_CROWDING if unlikely else 1
    return {rank: hidden_count(view, seat) * share * crowding for rank, share in possible.items()}


def sample_costs(view: View, rules: HouseRules, seat: int, samples: int, chance: Chance) -> list[int]:
    """Guesses at what a seat's cards would cost if the round ended now, leaving out the viewer's hand."""
    unseen = unseen_cards(view, rules)
    unlikely = unlikely_ranks(view, rules, seat)
    laid_aside = RED_THREES if rules.lay_red_threes else ()
    anywhere = [card_cost(card, rules) for card in unseen] or [0]
    in_hand = [
        card_cost(c, rules) for c in unseen if use_of(c, rules) not in unlikely and c not in laid_aside
    ]
    known, pools = 0, [anywhere] * face_down(view, seat)
    if seat != view["seat"]:
        known = costs(view["shown"][seat], rules)
        pools += [in_hand or anywhere] * hidden_count(view, seat)
    return [known + sum(map(chance.pick, pools)) for _ in range(samples)]
