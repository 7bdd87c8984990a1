"""What a move visibly passes up, and why, as the end of a hint's sentence."""

from itertools import zip_longest

from cardtable.games.hand_and_foot.bots.decision import Decision
from cardtable.games.hand_and_foot.bots.waste import closable, fits
from cardtable.games.hand_and_foot.bots.worth import unfinished
from cardtable.games.hand_and_foot.legality import KEPT_IN_FOOT, check
from cardtable.games.hand_and_foot.melds import (
    BOOK,
    NATURAL_RANKS,
    SMALLEST_MELD,
    books_missing,
    meld_rank,
    rank_name,
    wilds_in,
)
from cardtable.games.hand_and_foot.search import by_rank
from cardtable.games.hand_and_foot.situation import Situation
from cardtable.games.hand_and_foot.taking import PAIR

#: A meld of this many naturals looks like a clean book in the making.
_NEARLY_CLEAN = 5


def forgone(decision: Decision) -> str | None:
    """For a meld or a discard that does not go out."""
    after = decision.situation
    if decision.move.groups:
        outcome = check(after, decision.move)
        after = after._replace(hand=outcome.hand, melds=outcome.melds)
    if after.minimum:
        return _opening(decision)
    excuses = (excuse(decision, after) for excuse in (_clean_book, _book, _foot, _naturals))
    return next(filter(None, excuses), None)


def _opening(decision: Decision) -> str | None:
    if not any(move.startswith("meld") for move in decision.view["legal_moves"]):
        return None
    if wilds_in(decision.situation.hand):
        return "although you could open, it pays to save your wilds"
    return "although you could open, those cards are more use in your hand for now"


def _clean_book(decision: Decision, after: Situation) -> str | None:
    """For a move that puts the first wild on a meld that was nearly a clean book."""
    before = decision.situation
    spoiled = [
        meld
        for meld, was in zip_longest(after.melds, before.melds, fillvalue=())
        if wilds_in(meld) and not wilds_in(was) and len(meld) - wilds_in(meld) >= _NEARLY_CLEAN
    ]
    if not spoiled:
        return None
    meld = min(spoiled, key=wilds_in)
    gives_up = f"that gives up a clean book of {rank_name(meld_rank(meld))}"
    if len(meld) == BOOK and "dirty" in books_missing(before.melds, before.rules):
        return f"{gives_up}, but you cannot go out without a dirty one"
    if not before.in_foot and len(after.hand) <= 1:
        return f"{gives_up}, but picking up new cards is worth more"
    return f"{gives_up}, but the naturals for it may not come in time"


def _book(decision: Decision, after: Situation) -> str | None:
    meld = max(closable(after), key=len, default=None)
    if meld is None:
        return None
    rank = meld_rank(meld)
    could = f"{'a wild' if len(meld) == BOOK - 1 else 'wilds'} could close the {rank_name(rank)}"
    extra = decision.worth.clean_bonus(rank) - after.rules.dirty_bonus
    if not wilds_in(meld) and extra > 0:
        return f"{could}, but a clean book is worth {extra:,} more"
    if after.rules.wild_melds and wilds_in(after.hand) >= SMALLEST_MELD:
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
            bonus = decision.worth.clean_bonus(rank)
            if bonus > after.rules.clean_bonus and rank not in unfinished(after.melds):
                return f"{could}, but they may yet make a book of their own, worth {bonus:,}"
            if after.rules.pickup and len(cards) >= PAIR:
                return f"{could}, but a pair in your hand can take the pile"
            if after.in_foot and len(cards) + wilds_in(after.hand) == len(after.hand):
                return f"{could}, but would then have to discard a wild"
            return f"{could}, but would then have to discard something better"
    return None
