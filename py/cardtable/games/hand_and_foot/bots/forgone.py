"""What a move visibly passes up, and why, as the end of a hint's sentence."""

from cardtable.games.hand_and_foot.bots.decision import Decision
from cardtable.games.hand_and_foot.bots.waste import closable, fits
from cardtable.games.hand_and_foot.legality import KEPT_IN_FOOT, check
from cardtable.games.hand_and_foot.melds import (
    BOOK,
    NATURAL_RANKS,
    SMALLEST_MELD,
    meld_rank,
    rank_name,
    wilds_in,
)
from cardtable.games.hand_and_foot.search import by_rank
from cardtable.games.hand_and_foot.situation import Situation
from cardtable.games.hand_and_foot.taking import PAIR


def forgone(decision: Decision) -> str | None:
    """For a meld or a discard that does not go out."""
    after = decision.situation
    if decision.move.groups:
        outcome = check(after, decision.move)
        after = after._replace(hand=outcome.hand, melds=outcome.melds)
    if after.minimum:
        return _opening(decision)
    return _book(decision, after) or _foot(decision, after) or _naturals(decision, after)


def _opening(decision: Decision) -> str | None:
    if not any(move.startswith("meld") for move in decision.view["legal_moves"]):
        return None
    if wilds_in(decision.situation.hand):
        return "although you could open, it pays to save your wilds"
    return "although you could open, those cards are more use in your hand for now"


def _book(decision: Decision, after: Situation) -> str | None:
    meld = max(closable(after), key=len, default=None)
    if meld is None:
        return None
    rank = meld_rank(meld)
    could = f"{'a wild' if len(meld) == BOOK - 1 else 'wilds'} could close the {rank_name(rank)}"
    extra = decision.worth.clean_bonus(rank) - after.rules["dirty_bonus"]
    if not wilds_in(meld) and extra > 0:
        return f"{could}, but a clean book is worth {extra:,} more"
    if after.rules["wild_melds"] and wilds_in(after.hand) >= SMALLEST_MELD:
        return f"{could}, but yours may yet make a wild book"
    return f"{could}, but if you wait a natural may save you a wild"


def _foot(decision: Decision, after: Situation) -> str | None:
    if not decision.can_empty_hand or len(after.hand) <= 1 or not wilds_in(after.hand):
        return None
    return "you could empty your hand now, but only by spending wilds that will do more later"


def _naturals(decision: Decision, after: Situation) -> str | None:
    held = by_rank(after.hand)
    for rank in NATURAL_RANKS:
        cards = held.get(rank, [])
        spare = len(after.hand) - len(cards) >= KEPT_IN_FOOT * after.in_foot
        if cards and (fits(after, cards[0]) or (len(cards) >= SMALLEST_MELD and spare)):
            could = f"you could meld {'more ' * bool(decision.move.groups)}{rank_name(rank)}"
            if after.rules["pickup"] and len(cards) >= PAIR:
                return f"{could}, but a pair in your hand can take the pile"
            if after.in_foot and len(cards) + wilds_in(after.hand) == len(after.hand):
                return f"{could}, but would then have to discard a wild"
            return f"{could}, but would then have to discard something better"
    return None
