"""What Hand and Foot's board shows, worked out from a view."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from cardtable.core.cards import DECK, JOKER, in_order
from cardtable.core.round import View
from cardtable.core.words import Message, in_a_row, listed, msg, plural, sense
from cardtable.games.hand_and_foot import narration
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.labels import rank_name, so_many_books, so_many_cards
from cardtable.games.hand_and_foot.last_turn import last_turn_in_words
from cardtable.games.hand_and_foot.melds import (
    BOOK,
    BOOK_KINDS,
    NATURAL_RANKS,
    SPECIAL_BOOKS,
    WILD,
    Meld,
    books_missing,
    meld_kind,
    meld_rank,
    rank_of,
    wilds_in,
)
from cardtable.games.hand_and_foot.moves import read_move
from cardtable.games.hand_and_foot.round_end import RoundEnd
from cardtable.games.hand_and_foot.scoring import points_on_table

#: The order in which a hand and a side's melds are laid out.
RANK_ORDER = ("3", *NATURAL_RANKS, WILD)

#: Cards that count for something else than the rest of their rank, and so are never stacked with it.
_APART = {"3": ["3D", "3H"], WILD: [JOKER]}

#: For the table, which sorts a hand before Python is up.
RANKS = [
    {
        "rank": rank,
        "cards": [c for c in in_order((*DECK, JOKER)) if rank_of(c) == rank],
        **({"apart": _APART[rank]} if rank in _APART else {}),
    }
    for rank in RANK_ORDER
]

_LAST_TURNS_EACH = 2

_BRIEFLY: dict[str, Callable[[int], Message]] = {
    "clean": lambda count: plural("{count} clean", "{count} clean", count),
    "dirty": lambda count: plural("{count} dirty", "{count} dirty", count),
    "wild": lambda count: sense("so many wild books", "{count} wild", count=count),
    "sevens": lambda _: sense("a kind of book", "7s"),
    "fives": lambda _: sense("a kind of book", "5s"),
}


def facts(view: View) -> dict[str, Any]:
    rules = HouseRules.in_view(view)
    return {
        "sides": [_side(view, rules, side) for side in range(len(view["sides"]))],
        "frozen": is_frozen(view, rules),
        "last_turns": last_turns(view),
        "stock_warning": stock_warning(view, rules),
        "round_note": _round_note(view, rules),
        "rounds": None if rules.target else len(rules.openings),
        "answered_by": _answered_by(view),
        "next_taker": _next_taker(view, rules),
    }


def _answered_by(view: View) -> int | None:
    """The partner whose yes or no holds for this turn."""
    if not view["answer"] or view["left_over"] is not None:
        return None
    return int(view["turn"] + len(view["sides"])) % len(view["hand_sizes"])


def _next_taker(view: View, rules: HouseRules) -> int | None:
    """Who could take this turn's discard, where that is worth saying."""
    players = len(view["hand_sizes"])
    return (view["turn"] + 1) % players if rules.pickup and players > 2 else None


def _round_note(view: View, rules: HouseRules) -> Message | None:
    if not view["ended_by"]:
        return None
    ending = _how_it_ended(view)
    if not rules.target or view["winners"]:
        return ending
    if max(view["scores"]) >= rules.target:
        return in_a_row([ending, msg("The lead is tied, so another round is played.")])
    return in_a_row([ending, msg("Play goes on to {target}.", target=rules.target)])


def _how_it_ended(view: View) -> Message:
    match RoundEnd(view["ended_by"]):
        case RoundEnd.GOING_OUT:
            return narration.went_out(view["went_out"])
        case RoundEnd.EMPTY_STOCK:
            return msg("The stock ran out.")
        case RoundEnd.RED_THREES:
            return msg("The stock could not replace the red threes.")


def is_frozen(view: View, rules: HouseRules) -> bool:
    """Where it takes a pair anyway, a frozen pile is like any other."""
    return bool(view["frozen"]) and rules.take_with != "pair"


def laid_out(melds: Sequence[Meld]) -> list[dict[str, Any]]:
    """A side's melds from the lowest rank to the wilds. `place` is each one's index in the view."""
    described = [_meld_facts(meld, place) for place, meld in enumerate(melds)]
    return sorted(described, key=lambda meld: RANK_ORDER.index(meld["rank"]))


def _meld_facts(meld: Meld, place: int) -> dict[str, Any]:
    rank = meld_rank(meld)
    return {
        "place": place,
        "rank": rank,
        "size": len(meld),
        "kind": meld_kind(meld),
        "book": len(meld) >= BOOK,
        "words": meld_in_words(meld),
    }


def stock_warning(view: View, rules: HouseRules) -> Message | None:
    """A few words once the stock will last no more than two turns each."""
    turns = -(-view["stock_size"] // rules.draw)
    if view["left_over"] is not None or turns > _LAST_TURNS_EACH * len(view["hand_sizes"]):
        return None
    if rules.reshuffle and not view["reshuffled"]:
        return msg("Reshuffle soon")
    return plural("{count} draw left", "{count} draws left", turns) if turns else msg("Last turn")


def last_turns(view: View) -> list[dict[str, Any] | None]:
    """For each seat, its latest turn, which may still be going on."""
    turns: list[dict[str, Any] | None] = [None] * len(view["hand_sizes"])
    ended = [False] * len(turns)
    for seat, text in reversed(view["moves"]):
        if ended[seat] or text in ("ask", "yes", "no"):
            continue
        move = read_move(text)
        turn = turns[seat] = turns[seat] or {"took": None, "melded": [], "discarded": None}
        turn["melded"][:0] = [card for group in move.groups for card in group.cards]
        if move.verb == "discard":
            turn["discarded"] = move.card
        if move.verb == "take":
            turn["took"] = rank_name(move.groups[0].rank)
        ended[seat] = move.verb in ("draw", "take")
        if all(ended):
            break
    return [turn and {**turn, "words": last_turn_in_words(seat, **turn)} for seat, turn in enumerate(turns)]


def _side(view: View, rules: HouseRules, side: int) -> dict[str, Any]:
    melds = view["melds"][side]
    missing = books_missing(melds, rules)
    is_scored = view["left_over"] is not None
    return {
        "on_table": 0 if is_scored else points_on_table(melds, view["red_threes"][side], rules),
        "melds": laid_out(melds),
        "to_open": None if melds else view["openings"][side] or None,
        "shelves": _shelves(melds, rules),
        "missing": so_many_books(missing) if missing else None,
        "needs": None if is_scored or not missing else _needs(missing),
    }


def _needs(missing: Mapping[str, int]) -> Message:
    """Short enough for one line of a phone."""
    if len(missing) <= 2 and not missing.keys() & SPECIAL_BOOKS.keys():
        return msg("Need {books}", books=so_many_books(missing))
    return msg("Need {books}", books=listed(_BRIEFLY[kind](count) for kind, count in missing.items()))


def _shelves(melds: Sequence[Meld], rules: HouseRules) -> list[dict[str, Any]]:
    """A side's books as they count toward going out, each kind with the `places` of those it has."""
    places = {
        kind: [place for place, meld in enumerate(melds) if len(meld) >= BOOK and meld_kind(meld) == kind]
        for kind in BOOK_KINDS
        if kind != "wild" or rules.wild_melds
    }
    for kind, rank in SPECIAL_BOOKS.items():
        if needed := rules.books_needed[kind]:
            places[kind] = [place for place in places["clean"] if meld_rank(melds[place]) == rank][:needed]
            places["clean"] = [place for place in places["clean"] if place not in places[kind]]
    return [
        {"kind": kind, "needed": rules.books_needed[kind], "places": held} for kind, held in places.items()
    ]


def meld_in_words(meld: Meld) -> Message:
    rank, wilds = meld_rank(meld), wilds_in(meld)
    if len(meld) < BOOK:
        return so_many_cards({rank: len(meld) - wilds, WILD: wilds})
    if rank == WILD:
        return msg("a wild book")
    if wilds:
        return msg("a dirty book of {rank}", rank=rank_name(rank))
    return msg("a clean book of {rank}", rank=rank_name(rank))
