"""What a move visibly passes up, and why, as a hint's second sentence."""

from itertools import zip_longest

from cardtable.core.words import Message, msg
from cardtable.games.hand_and_foot.bots.decision import Decision
from cardtable.games.hand_and_foot.bots.waste import closable, fits
from cardtable.games.hand_and_foot.bots.worth import unfinished
from cardtable.games.hand_and_foot.labels import rank_name
from cardtable.games.hand_and_foot.legality import KEPT_IN_FOOT, check
from cardtable.games.hand_and_foot.melds import (
    BOOK,
    SMALLEST_MELD,
    books_missing,
    by_use,
    meld_rank,
    meld_ranks,
    wilds_in,
)
from cardtable.games.hand_and_foot.situation import Situation
from cardtable.games.hand_and_foot.taking import PAIR

#: A meld of this many naturals looks like a clean book in the making.
_NEARLY_CLEAN = 5


def forgone(decision: Decision) -> Message | None:
    """For a meld or a discard that does not go out."""
    after = decision.situation
    if decision.move.groups:
        outcome = check(after, decision.move)
        after = after._replace(hand=outcome.hand, melds=outcome.melds)
    if after.minimum:
        return _opening(decision)
    excuses = (excuse(decision, after) for excuse in (_clean_book, _book, _foot, _naturals))
    return next(filter(None, excuses), None)


def _opening(decision: Decision) -> Message | None:
    if not any(move.startswith("meld") for move in decision.view["legal_moves"]):
        return None
    if wilds_in(decision.situation.hand):
        return msg("Although you could open, it pays to save your wilds.")
    return msg("Although you could open, those cards are more use in your hand for now.")


def _clean_book(decision: Decision, after: Situation) -> Message | None:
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
    rank = rank_name(meld_rank(meld))
    if len(meld) == BOOK and "dirty" in books_missing(before.melds, before.rules):
        return msg(
            "That gives up a clean book of {rank}, but you cannot go out without a dirty one.", rank=rank
        )
    if not before.in_foot and len(after.hand) <= 1:
        return msg("That gives up a clean book of {rank}, but picking up new cards is worth more.", rank=rank)
    return msg(
        "That gives up a clean book of {rank}, but the naturals for it may not come in time.", rank=rank
    )


def _book(decision: Decision, after: Situation) -> Message | None:
    meld = max(closable(after), key=len, default=None)
    if meld is None:
        return None
    rank, one_short = rank_name(meld_rank(meld)), len(meld) == BOOK - 1
    extra = decision.worth.clean_bonus(meld_rank(meld)) - after.rules.dirty_bonus
    if not wilds_in(meld) and extra > 0:
        if one_short:
            return msg(
                "A wild could close the {rank}, but a clean book is worth {extra} more.",
                rank=rank,
                extra=extra,
            )
        return msg(
            "Wilds could close the {rank}, but a clean book is worth {extra} more.", rank=rank, extra=extra
        )
    if after.rules.wild_melds and wilds_in(after.hand) >= SMALLEST_MELD:
        if one_short:
            return msg("A wild could close the {rank}, but yours may yet make a wild book.", rank=rank)
        return msg("Wilds could close the {rank}, but yours may yet make a wild book.", rank=rank)
    if one_short:
        return msg("A wild could close the {rank}, but if you wait a natural may save you a wild.", rank=rank)
    return msg("Wilds could close the {rank}, but if you wait a natural may save you a wild.", rank=rank)


def _foot(decision: Decision, after: Situation) -> Message | None:
    if not decision.can_empty_hand or len(after.hand) <= 1 or not wilds_in(after.hand):
        return None
    return msg("You could empty your hand now, but only by spending wilds that will do more later.")


def _naturals(decision: Decision, after: Situation) -> Message | None:
    held = by_use(after.hand, after.rules)
    for rank in meld_ranks(after.rules):
        cards = held.get(rank, [])
        spare = len(after.hand) - len(cards) >= KEPT_IN_FOOT * after.in_foot
        if cards and (fits(after, cards[0]) or (len(cards) >= SMALLEST_MELD and spare)):
            return _kept_back(decision, after, rank, len(cards))
    return None


def _kept_back(decision: Decision, after: Situation, rank: str, held: int) -> Message:
    name, more, bonus = rank_name(rank), bool(decision.move.groups), decision.worth.clean_bonus(rank)
    if rank == "3" and after.rules.unfinished_threes_cost:
        return msg("You could meld threes, but they would still cost you unless they became a book.")
    if bonus > after.rules.clean_bonus and rank not in unfinished(after.melds):
        if more:
            return msg(
                "You could meld more {rank}, but they may yet make a book of their own, worth {bonus}.",
                rank=name,
                bonus=bonus,
            )
        return msg(
            "You could meld {rank}, but they may yet make a book of their own, worth {bonus}.",
            rank=name,
            bonus=bonus,
        )
    if after.rules.pickup and held >= PAIR:
        if more:
            return msg("You could meld more {rank}, but a pair in your hand can take the pile.", rank=name)
        return msg("You could meld {rank}, but a pair in your hand can take the pile.", rank=name)
    if after.in_foot and held + wilds_in(after.hand) == len(after.hand):
        if more:
            return msg("You could meld more {rank}, but would then have to discard a wild.", rank=name)
        return msg("You could meld {rank}, but would then have to discard a wild.", rank=name)
    if more:
        return msg("You could meld more {rank}, but would then have to discard something better.", rank=name)
    return msg("You could meld {rank}, but would then have to discard something better.", rank=name)
