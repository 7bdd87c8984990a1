"""What a hand could still lay, and the discards that no level makes because any beginner sees the waste."""

from collections.abc import Iterator

from cardtable.games.hand_and_foot.legality import KEPT_IN_FOOT, refusal
from cardtable.games.hand_and_foot.melds import (
    BOOK,
    SMALLEST_MELD,
    WILD,
    WILDS,
    Meld,
    by_use,
    find_dirty_book,
    find_meld,
    meld_rank,
    use_of,
    wilds_in,
)
from cardtable.games.hand_and_foot.moves import Group, Move
from cardtable.games.hand_and_foot.situation import Situation


def waste(situation: Situation, discard: str) -> int:
    """0 for a fair discard, 1 if the card had a use, and more if a natural in hand would make a book now."""
    unmade = any(
        _finishes_book(situation, card) and fits(situation, card) for card in one_of_each_rank(situation)
    )
    return 2 * unmade + _had_a_use(situation, discard)


def one_of_each_rank(situation: Situation) -> list[str]:
    """Wilds are left out."""
    return [cards[0] for rank, cards in by_use(situation.hand, situation.rules).items() if rank != WILD]


def _had_a_use(situation: Situation, discard: str) -> bool:
    """Whether the card had a use that costs the side nothing, or that finishes a book."""
    if discard in WILDS:
        spoiled = dict.fromkeys(meld_rank(meld) for meld in situation.melds if wilds_in(meld))
        clean = [meld_rank(meld) for meld in situation.melds if len(meld) < BOOK and not wilds_in(meld)]
        dirty_books = [rank for rank in spoiled if find_dirty_book(situation.melds, rank) is not None]
        harmless = [Group(rank, (discard,), on_book=True) for rank in dirty_books]
        harmless += [Group(rank, (discard,)) for rank in spoiled if rank not in clean]
        return any(closable(situation)) or any(_can_lay(situation, group) for group in harmless)
    if _finishes_book(situation, discard):
        return True
    if discard[0] == "3" and situation.rules.unfinished_threes_cost and not _has_open_book(situation, "3"):
        return False
    alike = tuple(card for card in situation.hand if use_of(card, situation.rules) == discard[0])
    if fits(situation, discard):
        laid = 1
    elif len(alike) >= SMALLEST_MELD and _can_lay(situation, Group(discard[0], alike[:SMALLEST_MELD])):
        laid = SMALLEST_MELD
    else:
        return False
    # Laying the last naturals in the foot would mean throwing a wild instead.
    return not (situation.in_foot and wilds_in(situation.hand) == len(situation.hand) - laid)


def _has_open_book(situation: Situation, rank: str) -> bool:
    return situation.rules.add_to_books and find_meld(situation.melds, rank, book=True) is not None


def fits(situation: Situation, card: str) -> bool:
    """Whether a natural can go on one of the side's melds or books now."""
    rank = use_of(card, situation.rules)
    return any(meld_rank(meld) == rank for meld in situation.melds) and any(
        _can_lay(situation, Group(rank, (card,), book)) for book in (False, True)
    )


def closable(situation: Situation) -> Iterator[Meld]:
    """The melds that the wilds in hand could make into books now."""
    wilds = tuple(card for card in situation.hand if card in WILDS)
    for meld in situation.melds:
        gap = BOOK - len(meld)
        if 0 < gap <= len(wilds) and _can_lay(situation, Group(meld_rank(meld), wilds[:gap])):
            yield meld


def _finishes_book(situation: Situation, card: str) -> bool:
    use = use_of(card, situation.rules)
    return any(len(meld) == BOOK - 1 and meld_rank(meld) == use for meld in situation.melds)


def _can_lay(situation: Situation, group: Group) -> bool:
    """A laying that would commit the player to going out does not count."""
    spare = len(situation.hand) - KEPT_IN_FOOT * situation.in_foot
    return len(group.cards) <= spare and not refusal(situation, Move("meld", (group,)))
