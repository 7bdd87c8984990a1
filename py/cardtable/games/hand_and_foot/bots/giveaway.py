"""What a discard is likely to hand the next player, who may take the pile with it."""

from collections import Counter
from math import exp

from cardtable.core.round import View
from cardtable.games.hand_and_foot.bots.hidden import likely_hand
from cardtable.games.hand_and_foot.bots.style import Style
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.melds import BOOK, DEAD, WILD, Meld, meld_rank, meld_ranks, use_of
from cardtable.games.hand_and_foot.taking import PAIR


def giveaways(view: View, rules: HouseRules, shares: dict[str, float], style: Style) -> dict[str, float]:
    """For each rank, the pile's worth in plain cards times the chance that it can be taken."""
    taker = (view["seat"] + 1) % len(view["hand_sizes"])
    melds = view["melds"][taker % len(view["sides"])]
    if (rules.open_before_pickup and not melds) or len(view["discards"]) + 1 < rules.min_pile:
        return {}
    pile = _pile_worth(view, rules, melds, style)
    take_with = "pair" if view["frozen"] else rules.take_with
    sizes = {meld_rank(meld): len(meld) for meld in melds if len(meld) < BOOK}
    books = {meld_rank(meld) for meld in melds if len(meld) >= BOOK and rules.books_take_top_card}
    shown = Counter(use_of(card, rules) for card in view["shown"][taker])
    likely = likely_hand(view, rules, taker, shares)

    def holds(rank: str, count: int) -> float:
        mean, wanted = likely[rank], count - shown[rank]
        return 1 if wanted <= 0 else 1 - exp(-mean) * (1 + mean * (wanted == PAIR))

    def takes(rank: str) -> float:
        if take_with == "any" and (rank in sizes or rank in books):
            return 1
        if sizes.get(rank, 0) + PAIR >= BOOK and rank not in books:
            return 0
        pair = holds(rank, PAIR)
        return pair if take_with == "pair" else pair + (holds(rank, 1) - pair) * holds(WILD, 1)

    return {rank: pile * takes(rank) for rank in meld_ranks(rules)}


def _pile_worth(view: View, rules: HouseRules, melds: list[Meld], style: Style) -> float:
    discards = view["discards"]
    buried = discards if rules.pickup == "all" else discards[::-1][: rules.pickup - 1]
    extra = {meld_rank(m): style.pile_fit for m in melds if len(m) < BOOK or rules.add_to_books}
    extra |= {WILD: style.pile_wild, DEAD: -style.pile_three}
    return max(0, 1 + sum(1 + extra.get(use_of(card, rules), 0) for card in buried))
