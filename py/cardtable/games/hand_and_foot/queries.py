"""Answers the table's one question: with these cards chosen and these staged, what would each tap do?

Each target's answer has a `label`, and then a `move` to play (with any `caution`), a new `stage`
to hold, or `why` it would be refused.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from cardtable.cards import label
from cardtable.errors import IllegalMove
from cardtable.games.hand_and_foot.cautions import caution
from cardtable.games.hand_and_foot.facts import laid_out
from cardtable.games.hand_and_foot.legality import check, refusal
from cardtable.games.hand_and_foot.listing import find_take
from cardtable.games.hand_and_foot.melds import (
    BOOK,
    NATURAL_RANKS,
    WILD,
    find_meld,
    meld_kind,
    meld_rank,
    points,
    rank_name,
    rank_of,
    wilds_in,
)
from cardtable.games.hand_and_foot.moves import Group, Move
from cardtable.games.hand_and_foot.situation import Situation
from cardtable.games.hand_and_foot.staging import StagedMove, fitted, natural_groups
from cardtable.games.hand_and_foot.taking import claims, enough_to_take, pile_refusal
from cardtable.prose import counted
from cardtable.round import View

Target = dict[str, Any]
_Answer = Callable[[Situation, StagedMove, Sequence[str]], Target]


def targets(view: View, arguments: dict[str, Any]) -> dict[str, Any]:
    """`selected` is a list of cards in the hand; `stage` is text from an earlier answer, or empty."""
    situation = Situation.from_view(view)
    stage = StagedMove.read(situation, arguments.get("stage"))
    selected = list((Counter(arguments.get("selected", ())) & Counter(stage.outcome.hand)).elements())
    playing = view["to_move"] == [view["seat"]] == [view["turn"]] and view["left_over"] is None

    def target(answer: _Answer) -> Target:
        try:
            if not playing:
                raise IllegalMove("It is not your turn. Wait for the others to play.")
            return answer(situation, stage, selected)
        except IllegalMove as error:
            return {"why": str(error), "code": error.code}

    places: dict[str, _Answer] = {
        "stock": _on_stock,
        "discards": _discard if situation.drawn else _take,
        "new": _on_empty_place,
        "finish": _finish,
        **{f"meld:{place}": partial(_on_meld, place) for place in range(len(stage.outcome.melds))},
    }
    return {
        "targets": {place: target(answer) for place, answer in places.items()},
        "stage": _progress(situation, stage) if stage.text else None,
    }


def _ready(situation: Situation, move: Move, words: str) -> Target:
    check(situation, move)
    return {"label": words, "move": str(move), "caution": caution(situation, move)}


def _on_stock(situation: Situation, stage: StagedMove, selected: Sequence[str]) -> Target:
    if stage.text and not situation.drawn:
        raise IllegalMove("You are taking the discards. To draw instead, put the cards back first.")
    return _ready(situation, Move("draw"), "Draw")


def _discard(situation: Situation, stage: StagedMove, selected: Sequence[str]) -> Target:
    if stage.text:
        raise IllegalMove("First lay down your new melds, or put them back in your hand.")
    if len(selected) != 1:
        raise IllegalMove("Choose one card to discard.")
    last = situation.in_foot and len(situation.hand) == 1
    words = "Go out" if last else f"Discard {label(selected[0])}"
    return _ready(situation, Move("discard", card=selected[0]), words)


def _take(situation: Situation, stage: StagedMove, selected: Sequence[str]) -> Target:
    if stage.text:
        return {"label": "Put the cards back", "stage": "", "quiet": True}
    if blocked := pile_refusal(situation):
        raise blocked
    staged = _claim(situation, selected)
    return {"label": "Take discards", "stage": staged.text, "quiet": find_take(situation) is None}


def _claim(situation: Situation, selected: Sequence[str]) -> StagedMove:
    """The start of a take: with the chosen cards if they are enough, or else with the cheapest that are."""
    rank = rank_of(situation.discards[-1])
    chosen = [card for card in selected if rank_of(card) in (rank, WILD)]
    offers = [group.cards for group in claims(situation)]
    if chosen and (len(chosen) > 1 or find_meld(situation.melds, rank) is not None):
        offers.insert(0, tuple(chosen))
    groups = [fitted(rank, cards, situation.melds, reserved=1) for cards in offers]
    for group in groups:
        wilds = wilds_in(group.cards)
        if enough_to_take(situation.take_with, len(group.cards) - wilds, wilds):
            return StagedMove.of(situation, [group])
    others = "a pair" if situation.take_with == "pair" else "two more"
    name = rank_name(rank)
    raise IllegalMove(f"A meld stops at seven cards, so your {name} have no room for this one and {others}.")


def _on_empty_place(situation: Situation, stage: StagedMove, selected: Sequence[str]) -> Target:
    _check_may_meld(situation, stage, selected)
    groups = natural_groups(selected, stage.outcome.melds, situation.rules)
    melds = stage.outcome.melds
    starts = any(not group.on_book and find_meld(melds, group.rank) is None for group in groups)
    return {**_laying(situation, stage, groups), "label": "Meld", "starts": starts}


def _on_meld(place: int, situation: Situation, stage: StagedMove, selected: Sequence[str]) -> Target:
    melds = stage.outcome.melds
    if not selected and place in stage.outcome.places:
        return {"label": "Put back", "stage": stage.without(situation, place).text, "quiet": True}
    _check_may_meld(situation, stage, selected)
    rank = meld_rank(melds[place])
    on_book = len(melds[place]) >= BOOK
    if on_book and wilds_in(selected) and meld_kind(melds[place]) == "clean":
        # Or else they could go on a dirty book of the same rank, which is not the one that was tapped.
        raise IllegalMove("Wilds cannot be added to a clean book.", "book_closed")
    group = Group(rank, tuple(selected), on_book=True) if on_book else fitted(rank, selected, melds)
    return _laying(situation, stage, [group])


def _check_may_meld(situation: Situation, stage: StagedMove, selected: Sequence[str]) -> None:
    if not situation.drawn and not stage.text:
        raise IllegalMove("Start your turn by drawing from the stock.")
    if not selected:
        raise IllegalMove("First choose cards from your hand, then choose where they go.")


def _laying(situation: Situation, stage: StagedMove, groups: Sequence[Group]) -> Target:
    after = stage.adding(situation, groups)
    words = f"Add to {rank_name(groups[0].rank)}"
    if stage.text or situation.minimum or _needs_last_card_too(situation, after):
        return {"label": words, "stage": after.text}
    return _ready(situation, after.move, words)


def _needs_last_card_too(situation: Situation, stage: StagedMove) -> bool:
    """Whether these groups go out only as one move with the one card that they leave."""
    kept = tuple(stage.outcome.hand)
    if len(kept) != 1 or not refusal(situation, stage.move):
        return False
    endings = (Group(rank, kept, book) for rank in (*NATURAL_RANKS, WILD) for book in (False, True))
    return any(not refusal(situation, Move("meld", (*stage.move.groups, last))) for last in endings)


def _finish(situation: Situation, stage: StagedMove, selected: Sequence[str]) -> Target:
    if not stage.text:
        raise IllegalMove("First choose cards from your hand and meld them.")
    if not situation.drawn:
        words = f"Take {counted(len(situation.buried) + 1, 'card')}"
    else:
        words = "Open" if situation.minimum else "Lay down"
    if error := refusal(situation, stage.move):
        return {"label": words, "why": str(error)}
    return _ready(situation, stage.move, words)


def _progress(situation: Situation, stage: StagedMove) -> dict[str, Any]:
    groups = zip(stage.outcome.places, stage.move.groups, strict=True)
    return {
        "groups": [{"place": place, "cards": list(group.cards)} for place, group in groups],
        "taking": not situation.drawn,
        "melds": laid_out(stage.outcome.melds),
        "points": sum(points(meld, situation.rules) for meld in stage.outcome.melds),
        "minimum": situation.minimum,
    }
