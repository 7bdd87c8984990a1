"""What Hand and Foot's table shows and says, worked out from a view."""

from collections.abc import Sequence
from typing import Any

from cardtable.core import prose
from cardtable.core.cards import DECK, JOKER, in_order
from cardtable.core.round import View
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.legality import books_in_words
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
    rank_name,
    rank_of,
    wilds_in,
)
from cardtable.games.hand_and_foot.moves import read_move
from cardtable.games.hand_and_foot.scoring import points_on_table

#: The order in which a hand and a side's melds are laid out.
RANK_ORDER = ("3", *NATURAL_RANKS, WILD)

#: For the table, which sorts a hand before Python is up.
RANKS = [
    {
        "rank": rank,
        "name": rank_name(rank),
        "cards": [c for c in in_order((*DECK, JOKER)) if rank_of(c) == rank],
    }
    for rank in RANK_ORDER
]

_LAST_TURNS_EACH = 2


def facts(view: View) -> dict[str, Any]:
    rules = HouseRules.of(view["rules"])
    return {
        "sides": [_side(view, rules, side) for side in range(len(view["sides"]))],
        "frozen": _is_frozen(view, rules),
        "last_turns": last_turns(view),
        "stock_warning": stock_warning(view, rules),
        "round_note": _how_it_ended(view, rules),
        "rounds": None if rules.target else len(rules.openings),
        "answered_by": _answered_by(view),
    }


def _answered_by(view: View) -> int | None:
    """The partner whose yes or no holds for this turn."""
    if not view["answer"] or view["left_over"] is not None:
        return None
    return int(view["turn"] + len(view["sides"])) % len(view["hand_sizes"])


def _how_it_ended(view: View, rules: HouseRules) -> str:
    if view["left_over"] is None:
        return ""
    ending = (
        "The stock ran out." if view["went_out"] is None else f"{prose.player(view['went_out'])} went out."
    )
    target = rules.target
    if not target or view["winners"]:
        return ending
    if max(view["scores"]) >= target:
        return f"{ending} The lead is tied, so another round is played."
    return f"{ending} Play goes on to {target:,}."


def _is_frozen(view: View, rules: HouseRules) -> bool:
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
        "words": _meld_in_words(meld),
    }


def stock_warning(view: View, rules: HouseRules) -> str:
    """A few words once the stock will last no more than two turns each."""
    turns = -(-view["stock_size"] // rules.draw)
    if view["left_over"] is not None or turns > _LAST_TURNS_EACH * len(view["hand_sizes"]):
        return ""
    if rules.reshuffle and not view["reshuffled"]:
        return "Reshuffle soon"
    return f"{prose.counted(turns, 'draw')} left" if turns else "Last turn"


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
    return turns


def describe(view: View) -> list[str]:
    rules, discards = HouseRules.of(view["rules"]), view["discards"]
    top = (
        f"{prose.card(discards[-1])} on top of {prose.counted(len(discards), 'card')}" if discards else "none"
    )
    warning = stock_warning(view, rules)
    lines = [
        f"The stock has {prose.counted(view['stock_size'], 'card')}." + f" {warning}." * bool(warning),
        f"Discards: {top}." + " The pile is frozen: only a pair takes it." * _is_frozen(view, rules),
    ]
    if target := rules.target:
        lines.append(f"The game is to {target:,} points.")
    for side in range(len(view["sides"])):
        lines += _describe_side(view, rules, side)
    for seat, (held, foot) in enumerate(zip(view["hand_sizes"], view["foot_sizes"], strict=True)):
        waiting = "the knee and the foot" if view["knee_sizes"][seat] else "the foot"
        where = f"{waiting} still to come" if foot else "in the foot"
        lines.append(f"{prose.player(seat)}: {prose.counted(held, 'card')}, {where}.")
    if view["answer"]:
        lines.append(f"{prose.player(view['turn'])} asked to go out. The answer was {view['answer']}.")
    return lines


def _side(view: View, rules: HouseRules, side: int) -> dict[str, Any]:
    melds = view["melds"][side]
    is_scored = view["left_over"] is not None
    return {
        "on_table": 0 if is_scored else points_on_table(melds, view["red_threes"][side], rules),
        "melds": laid_out(melds),
        "opening": view["openings"][side],
        "shelves": _shelves(melds, rules),
        "missing": books_in_words(books_missing(melds, rules)),
    }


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
        {"kind": kind, "rank": SPECIAL_BOOKS.get(kind), "needed": rules.books_needed[kind], "places": held}
        for kind, held in places.items()
    ]


def _describe_side(view: View, rules: HouseRules, side: int) -> list[str]:
    melds, who = view["melds"][side], prose.side(side)
    if melds:
        ordered = sorted(melds, key=lambda meld: (len(meld) >= BOOK, RANK_ORDER.index(meld_rank(meld))))
        lines = [f"{who} melded: {'; '.join(map(_meld_in_words, ordered))}."]
    else:
        lines = [f"{who} must open with {view['openings'][side]} points."]
    if threes := view["red_threes"][side]:
        lines.append(f"{who} laid aside {prose.counted(len(threes), 'red three')}.")
    missing = books_in_words(books_missing(melds, rules))
    lines.append(f"To go out, {who} must make {missing}." if missing else f"{who} made the books to go out.")
    return lines


def _meld_in_words(meld: Meld) -> str:
    rank, wilds = meld_rank(meld), wilds_in(meld)
    if len(meld) >= BOOK:
        return "a wild book" if rank == WILD else f"a {meld_kind(meld)} book of {rank_name(rank)}"
    if rank == WILD or not wilds:
        return f"{len(meld)} {rank_name(rank)}"
    return f"{len(meld) - wilds} {rank_name(rank)} and {prose.counted(wilds, 'wild')}"
