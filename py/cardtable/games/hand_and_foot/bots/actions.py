"""A move in words, as the coach proposes it."""

from collections.abc import Iterable, Iterator, Sequence

from cardtable.core.words import Message, capitalised, card, in_a_row, listed, msg
from cardtable.games.hand_and_foot.labels import rank_name
from cardtable.games.hand_and_foot.legality import check
from cardtable.games.hand_and_foot.melds import WILDS, wilds_in
from cardtable.games.hand_and_foot.moves import Group, Move
from cardtable.games.hand_and_foot.situation import Situation

_WITHOUT_CARDS = {
    "draw": msg("Draw from the stock"),
    "ask": msg("Ask to go out"),
    "yes": msg("Say yes"),
    "no": msg("Say no"),
}


def action(situation: Situation, move: Move, unsaid: Sequence[Group] = ()) -> Message:
    if move.card:
        return msg("Discard {card}", card=card(move.card))
    if not move.groups:
        return _WITHOUT_CARDS[move.verb]
    return capitalised(listed(_instructions(situation, move, unsaid)))


def _instructions(situation: Situation, move: Move, unsaid: Sequence[Group]) -> Iterator[Message]:
    """Each is whole, and may stand anywhere in a list."""
    places = check(situation, move).places
    said = [(group, place) for group, place in zip(move.groups, places, strict=True) if group not in unsaid]
    if move.verb == "take":
        yield _take(situation.discards[-1], said.pop(0)[0])
    # Natural cards can only go on their own meld, so several such additions are said as one.
    plain = [
        group
        for group, place in said
        if place < len(situation.melds) and not group.on_book and not wilds_in(group.cards)
    ]
    for group, place in said:
        cards, rank = _row(group.cards), rank_name(group.rank)
        if len(plain) > 1 and group in plain:
            if group == plain[0]:
                yield msg("add {cards} to your melds", cards=_row(c for each in plain for c in each.cards))
        elif group.on_book:
            yield msg("add {cards} to the book of {rank}", cards=cards, rank=rank)
        elif place < len(situation.melds):
            yield msg("add {cards} to the {rank}", cards=cards, rank=rank)
        else:
            yield msg("meld {cards}", cards=cards)


def _take(top: str, first: Group) -> Message:
    rank = rank_name(first.rank)
    if first.on_book and first.cards:
        return msg(
            "take {card} with {cards} for the book of {rank}",
            card=card(top),
            cards=_row(first.cards),
            rank=rank,
        )
    if first.on_book:
        return msg("take {card} for the book of {rank}", card=card(top), rank=rank)
    if first.cards and top in WILDS:
        return msg(
            "take {card} with {cards} for your {rank}", card=card(top), cards=_row(first.cards), rank=rank
        )
    if first.cards:
        return msg("take {card} with {cards}", card=card(top), cards=_row(first.cards))
    return msg("take {card} for your {rank}", card=card(top), rank=rank)


def _row(cards: Iterable[str]) -> Message:
    return in_a_row(map(card, cards))
