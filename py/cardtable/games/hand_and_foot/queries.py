"""Answers the table's one question: with these cards chosen and these staged, what would each tap do?"""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from cardtable.core import words
from cardtable.core.errors import IllegalMove
from cardtable.core.round import View
from cardtable.core.words import Message, msg, plural, sense
from cardtable.games.hand_and_foot.cautions import caution
from cardtable.games.hand_and_foot.labels import rank_name
from cardtable.games.hand_and_foot.legality import KEPT_IN_FOOT, check, refusal
from cardtable.games.hand_and_foot.listing import find_take
from cardtable.games.hand_and_foot.melds import (
    BOOK,
    SMALLEST_MELD,
    WILD,
    WILDS,
    Meld,
    find_dirty_book,
    find_meld,
    meld_kind,
    meld_rank,
    meld_ranks,
    points,
    rank_of,
    use_of,
    wilds_in,
)
from cardtable.games.hand_and_foot.moves import Group, Move
from cardtable.games.hand_and_foot.prompts import next_step
from cardtable.games.hand_and_foot.search import find_melding
from cardtable.games.hand_and_foot.shapes import Answers, StagedMelds, Target
from cardtable.games.hand_and_foot.side_facts import laid_out
from cardtable.games.hand_and_foot.situation import Situation
from cardtable.games.hand_and_foot.staging import StagedMove, fitted, fitting_naturals, natural_groups
from cardtable.games.hand_and_foot.taking import claims, is_claim, pile_refusal

_Answer = Callable[[Situation, StagedMove, Sequence[str]], Target]


def targets(view: View, arguments: dict[str, Any]) -> Answers:
    """`selected` is a list of cards in the hand; `stage` is text from an earlier answer, or empty."""
    situation = Situation.from_view(view)
    stage = StagedMove.read(situation, arguments.get("stage"))
    selected = list((Counter(arguments.get("selected", ())) & Counter(stage.outcome.hand)).elements())
    playing = view["to_move"] == [view["seat"]] == [view["turn"]] and view["left_over"] is None

    def target(answer: _Answer) -> Target:
        try:
            if not playing:
                raise IllegalMove(msg("It is not your turn. Wait for the others to play."))
            found = answer(situation, stage, selected)
        except IllegalMove as error:
            return {"why": error.words, "code": error.code, "lit": False}
        found.setdefault("lit", "why" not in found)
        return found

    places: dict[str, _Answer] = {
        "stock": _on_stock,
        "discards": _discard if situation.drawn else _take,
        "new": _on_empty_place,
        "fitting": partial(_on_every_meld, bool(view["knee_sizes"][view["seat"]])),
        "finish": _finish,
        **{f"meld:{place}": partial(_on_meld, place) for place in range(len(stage.outcome.melds))},
    }
    found = {place: target(answer) for place, answer in places.items()}
    staged = _progress(situation, stage) if stage.text else None
    should_ask = "ask" in view["legal_moves"] and _lacks_only_a_yes(situation)
    prompt = next_step(view, len(selected), found, staged, should_ask)
    return {"targets": found, "stage": staged, "should_ask": should_ask, "prompt": prompt}


def _lacks_only_a_yes(situation: Situation) -> bool:
    return find_melding(situation._replace(answer="yes"), going_out=True) is not None


def _ready(situation: Situation, move: Move, label: Message) -> Target:
    check(situation, move)
    return {"label": label, "move": str(move), "caution": caution(situation, move)}


def _on_stock(situation: Situation, stage: StagedMove, selected: Sequence[str]) -> Target:
    if stage.text and not situation.drawn:
        raise IllegalMove(msg("You are taking the discards. To draw instead, put the cards back first."))
    return _ready(situation, Move("draw"), sense("take from the stock", "Draw"))


def _discard(situation: Situation, stage: StagedMove, selected: Sequence[str]) -> Target:
    if stage.text:
        raise IllegalMove(msg("First lay down your new melds, or put them back in your hand."))
    if len(selected) != 1:
        raise IllegalMove(msg("Choose one card to discard."))
    last = situation.in_foot and len(situation.hand) == 1
    label = msg("Go out") if last else msg("Discard {card}", card=words.card(selected[0]))
    return _ready(situation, Move("discard", card=selected[0]), label)


def _take(situation: Situation, stage: StagedMove, selected: Sequence[str]) -> Target:
    if stage.text:
        return {"label": msg("Put the cards back"), "stage": "", "lit": False}
    if blocked := pile_refusal(situation):
        raise blocked
    staged = _claim(situation, selected)
    claiming = [
        card for card in selected if use_of(card, situation.rules) in (staged.move.groups[0].rank, WILD)
    ]
    is_full = len(staged.outcome.melds[staged.outcome.places[0]]) == BOOK
    return {
        "label": msg("Take discards"),
        "stage": staged.text,
        "lit": find_take(situation) is not None,
        "note": _left_behind(claiming, staged.move.groups) if is_full else None,
    }


def _left_behind(chosen: Sequence[str], groups: Sequence[Group]) -> Message | None:
    left = len(chosen) - sum(len(group.cards) for group in groups)
    if left <= 0:
        return None
    return plural(
        "A meld stops at seven, so {count} card stayed in your hand.",
        "A meld stops at seven, so {count} cards stayed in your hand.",
        left,
    )


def _claim(situation: Situation, selected: Sequence[str]) -> StagedMove:
    """The start of a take: with the chosen cards if they are enough, or else with the cheapest that are."""
    refused = None
    for group in _offers(situation, selected):
        try:
            return StagedMove.of(situation, [group])
        except IllegalMove as error:
            refused = refused or error
            # Other cards are not spent in place of those that were chosen.
            if group.cards and selected and not situation.rules.books_take_top_card:
                break
    raise refused or IllegalMove(_no_room(situation, rank_name(rank_of(situation.discards[-1]))))


def _offers(situation: Situation, selected: Sequence[str]) -> list[Group]:
    """First groups for a take, with those that suit the chosen cards first."""
    top, melds, rules = situation.discards[-1], situation.melds, situation.rules
    offers = list(claims(situation))
    if top in WILDS:
        rank = next((rank_of(card) for card in selected if card not in WILDS), WILD if selected else None)
        offers.sort(key=lambda group: group.rank != rank)
    else:
        rank = top[0]
    chosen = tuple(card for card in selected if use_of(card, rules) in (rank, WILD))
    if rank and chosen:
        own = []
        if len(chosen) > 1 or find_meld(melds, rank) is not None:
            own.append(Group(rank, chosen))
        if rules.books_take_top_card and find_meld(melds, rank, book=True) is not None:
            own.append(Group(rank, chosen, on_book=True))
        # Twos or jokers that are chosen alone need not mean a wild meld, if there can be none.
        if rank != WILD or any(group.rank == WILD for group in offers):
            offers[:0] = own
    trimmed = (g if g.on_book else fitted(g.rank, g.cards, melds, reserved=1) for g in offers)
    return [group for group in trimmed if is_claim(situation, group)]


def _no_room(situation: Situation, rank: Message) -> Message:
    if situation.take_with == "pair":
        return msg(
            "A meld stops at seven cards, so your {rank} have no room for this one and a pair.", rank=rank
        )
    return msg(
        "A meld stops at seven cards, so your {rank} have no room for this one and two more.", rank=rank
    )


def _on_empty_place(situation: Situation, stage: StagedMove, selected: Sequence[str]) -> Target:
    _check_may_meld(situation, stage, selected)
    groups = natural_groups(selected, stage.outcome.melds, situation.rules)
    melds = stage.outcome.melds
    starts = any(not group.on_book and find_meld(melds, group.rank) is None for group in groups)
    if starts and melds and wilds_in(selected) == len(selected) < SMALLEST_MELD:
        raise IllegalMove(msg("Tap the meld that the wild should go on, or choose cards to go with it."))
    return {
        **_laying(situation, stage, groups),
        "label": sense("lay cards down", "Meld"),
        "starts": starts,
        "note": _left_behind(selected, groups),
    }


def _on_meld(place: int, situation: Situation, stage: StagedMove, selected: Sequence[str]) -> Target:
    melds = stage.outcome.melds
    if not selected and place in stage.outcome.places:
        return {"label": msg("Put back"), "stage": stage.without(situation, place).text, "lit": False}
    if taking := _take_for(place, situation, stage, selected):
        return taking
    _check_may_meld(situation, stage, selected)
    rank = meld_rank(melds[place])
    on_book = len(melds[place]) >= BOOK
    if on_book and wilds_in(selected) and meld_kind(melds[place]) == "clean":
        _check_may_spoil(melds, rank, situation)
    group = Group(rank, tuple(selected), on_book=True) if on_book else fitted(rank, selected, melds)
    return {**_laying(situation, stage, [group]), "note": _left_behind(selected, [group])}


def _check_may_spoil(melds: Sequence[Meld], rank: str, situation: Situation) -> None:
    """Or else the wilds could go on a dirty book of the same rank, which is not the one that was tapped."""
    if not situation.rules.books_can_spoil:
        raise IllegalMove(msg("Wilds cannot be added to a clean book."), "book_closed")
    if find_dirty_book(melds, rank) is not None:
        why = msg("Your side has a dirty book of {rank}, so wilds go on that one.", rank=rank_name(rank))
        raise IllegalMove(why, "book_closed")


def _take_for(place: int, situation: Situation, stage: StagedMove, selected: Sequence[str]) -> Target | None:
    """Where the top discard could go on more than one meld, a tap on one of them takes it for that one."""
    has_moved_on = len(stage.move.groups) > 1 or (stage.text and selected)
    if situation.drawn or has_moved_on or pile_refusal(situation):
        return None
    if situation.discards[-1] not in WILDS and not situation.rules.books_take_top_card:
        return None
    for claim in _offers(situation, selected):
        with suppress(IllegalMove):
            staged = StagedMove.of(situation, [claim])
            if staged.outcome.places[0] == place < len(situation.melds):
                return {
                    "label": msg("Take discards for {rank}", rank=rank_name(claim.rank)),
                    "stage": staged.text,
                }
    return None


def _on_every_meld(
    has_knee: bool, situation: Situation, stage: StagedMove, selected: Sequence[str]
) -> Target:
    """Lays the naturals that fit. What could not be taken back afterwards is only staged."""
    hand, melds = stage.outcome.hand, stage.outcome.melds
    _check_has_drawn(situation, stage)
    groups = fitting_naturals(hand, melds, situation.rules)
    if not groups:
        raise IllegalMove(msg("No natural card in your hand is waiting to go on your side's melds."))
    ranks = {group.rank for group in groups}
    note = _left_behind([card for card in hand if use_of(card, situation.rules) in ranks], groups)
    after = stage.adding(situation, groups)
    if situation.drawn and (error := refusal(situation, after.move)) and error.code != "below_opening":
        groups = _sparing(groups, KEPT_IN_FOOT - len(after.outcome.hand))
        if not groups:
            raise error
        after, note = (
            stage.adding(situation, groups),
            msg("Two cards stayed: one to discard and one to hold."),
        )
    earns_knee = has_knee and any(len(meld) >= BOOK for meld in after.outcome.melds)
    if stage.text or earns_knee or not after.outcome.hand:
        return {"label": msg("Add all that fit"), "stage": after.text, "note": note}
    return {**_ready(situation, after.move, msg("Add all that fit")), "note": note}


def _sparing(groups: Sequence[Group], count: int) -> list[Group]:
    """The groups without so many cards: those for books first, and then the lowest."""
    kept = []
    for group in sorted(groups, key=lambda group: not group.on_book):
        if cards := group.cards[count:]:
            kept.append(group._replace(cards=cards))
        count = max(0, count - len(group.cards))
    return sorted(kept, key=lambda group: group.on_book)


def _check_has_drawn(situation: Situation, stage: StagedMove) -> None:
    if not situation.drawn and not stage.text:
        raise IllegalMove(msg("Start your turn by drawing from the stock."))


def _check_may_meld(situation: Situation, stage: StagedMove, selected: Sequence[str]) -> None:
    _check_has_drawn(situation, stage)
    if not selected:
        raise IllegalMove(msg("First choose cards from your hand, then choose where they go."))


def _laying(situation: Situation, stage: StagedMove, groups: Sequence[Group]) -> Target:
    after = stage.adding(situation, groups)
    label = msg("Add to {rank}", rank=rank_name(groups[0].rank))
    if stage.text or situation.minimum or _needs_last_card_too(situation, after):
        return {"label": label, "stage": after.text}
    return _ready(situation, after.move, label)


def _needs_last_card_too(situation: Situation, stage: StagedMove) -> bool:
    """Whether these groups go out only as one move with the one card that they leave."""
    kept = tuple(stage.outcome.hand)
    if len(kept) != 1 or not refusal(situation, stage.move):
        return False
    endings = (
        Group(rank, kept, book) for rank in (*meld_ranks(situation.rules), WILD) for book in (False, True)
    )
    return any(not refusal(situation, Move("meld", (*stage.move.groups, last))) for last in endings)


def _finish(situation: Situation, stage: StagedMove, selected: Sequence[str]) -> Target:
    if not stage.text:
        raise IllegalMove(msg("First choose cards from your hand and meld them."))
    if not situation.drawn:
        label = plural("Take {count} card", "Take {count} cards", len(situation.buried) + 1)
    else:
        label = sense("lay the first melds", "Open") if situation.minimum else msg("Lay down")
    if error := refusal(situation, stage.move):
        return {"label": label, "why": error.words}
    return _ready(situation, stage.move, label)


def _progress(situation: Situation, stage: StagedMove) -> StagedMelds:
    groups = zip(stage.outcome.places, stage.move.groups, strict=True)
    return {
        "groups": [{"place": place, "cards": list(group.cards)} for place, group in groups],
        "taking": not situation.drawn,
        "melds": laid_out(stage.outcome.melds),
        "points": sum(points(meld, situation.rules) for meld in stage.outcome.melds),
        "minimum": situation.minimum,
    }
