"""Legal moves that players often regret, and the question to ask before each."""

from collections.abc import Sequence

from cardtable.core import words
from cardtable.core.words import Message, msg, plural
from cardtable.games.hand_and_foot.labels import rank_name, so_many_cards
from cardtable.games.hand_and_foot.legality import check, refusal
from cardtable.games.hand_and_foot.melds import (
    BOOK,
    SPECIAL_BOOKS,
    WILD,
    Meld,
    books_missing,
    costs,
    find_meld,
    meld_kind,
    meld_rank,
    rank_of,
    threes_at_risk,
)
from cardtable.games.hand_and_foot.moves import Group, Move
from cardtable.games.hand_and_foot.shapes import Caution
from cardtable.games.hand_and_foot.situation import Situation

_LONG_MELD = 5


def caution(situation: Situation, move: Move) -> Caution | None:
    """For a legal move."""
    return _about_discard(situation, move.card) if move.card else _about_melding(situation, move)


def _about_discard(situation: Situation, card: str) -> Caution | None:
    rank = rank_of(card)
    going_out = situation.in_foot and len(situation.hand) == 1
    fits = any(not refusal(situation, Move("meld", (Group(rank, (card,), book),))) for book in (False, True))
    if rank == WILD and not going_out:
        text = msg("It is wild: it can stand in for any card of a meld.")
    elif fits and not (rank == "3" and situation.rules.unfinished_threes_cost):
        text = msg("It fits your side's {rank}, so you could meld it instead.", rank=rank_name(rank))
    else:
        return None
    return {
        "title": msg("Discard the {card}?", card=words.card(card)),
        "text": text,
        "yes": msg("Discard it"),
    }


def _about_melding(situation: Situation, move: Move) -> Caution | None:
    before, after = situation.melds, check(situation, move).melds
    cost, wild_meld = situation.rules.unfinished_wild_cost, find_meld(after, WILD)
    if cost and wild_meld is not None and wild_meld >= len(before):
        return _about_unfinished(msg("Start a wild meld?"), cost)
    if (threes := threes_at_risk(after, situation.rules)) and not threes_at_risk(before, situation.rules):
        return _about_unfinished(msg("Start a meld of threes?"), costs(threes, situation.rules))
    for old, new in zip(before, after, strict=False):
        if len(old) >= BOOK and meld_kind(old) != meld_kind(new):
            return _about_wild(meld_rank(old), msg("Your clean book will be a dirty one from then on."))
    missing = books_missing(after, situation.rules)
    for kind, rank in SPECIAL_BOOKS.items():
        if kind in missing and _dirty_melds(after, rank) > _dirty_melds(before, rank):
            text = msg(
                "Your side needs a clean book of {rank} to go out. With a wild, these cannot be that book.",
                rank=rank_name(rank),
            )
            return _about_wild(rank, text)
    for old, new in zip(before, after, strict=False):
        if _LONG_MELD <= len(old) < BOOK and (meld_kind(old), meld_kind(new)) == ("clean", "dirty"):
            naturals = so_many_cards({meld_rank(old): len(old)})
            text = msg(
                "Your {naturals} could soon be a clean book. A wild makes it a dirty one.", naturals=naturals
            )
            return _about_wild(meld_rank(old), text)
    return None


def _about_unfinished(title: Message, cost: int) -> Caution:
    text = plural(
        "Unless it reaches seven cards before the round ends, it costs your side {count} point.",
        "Unless it reaches seven cards before the round ends, it costs your side {count} points.",
        cost,
    )
    return {"title": title, "text": text, "yes": msg("Start it")}


def _about_wild(rank: str, text: Message) -> Caution:
    return {
        "title": msg("Put a wild on the {rank}?", rank=rank_name(rank)),
        "text": text,
        "yes": msg("Add the wild"),
    }


def _dirty_melds(melds: Sequence[Meld], rank: str) -> int:
    return sum(meld_rank(meld) == rank and meld_kind(meld) == "dirty" for meld in melds)
