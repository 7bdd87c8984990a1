"""What a side has on the table, as Hand and Foot's board shows it."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from cardtable.core.cards import JOKER
from cardtable.core.round import View
from cardtable.core.words import Message, in_a_row, listed, msg, plural, sense
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.labels import rank_name, so_many_books, so_many_cards
from cardtable.games.hand_and_foot.melds import (
    BOOK,
    BOOK_KINDS,
    NATURAL_RANKS,
    SPECIAL_BOOKS,
    WILD,
    WILDS,
    Meld,
    books_missing,
    meld_kind,
    meld_rank,
    wilds_in,
)
from cardtable.games.hand_and_foot.prompts import to_open
from cardtable.games.hand_and_foot.scoring import points_on_table
from cardtable.games.hand_and_foot.shapes import MeldFacts, ShelfFacts, SideFacts

#: The order in which a hand and a side's melds are laid out.
RANK_ORDER = ("3", *NATURAL_RANKS, WILD)

#: At a real table a red card lies on top of a clean book, a black one on a dirty book, and a joker on wilds.
_ON_TOP = {"clean": ("D", "H"), "dirty": ("C", "S"), "wild": (JOKER,)}

_CAPTIONS = {
    "clean": sense("a kind of book", "Clean"),
    "dirty": sense("a kind of book", "Dirty"),
    "wild": sense("a kind of book", "Wild"),
    "sevens": sense("a kind of book", "7s"),
    "fives": sense("a kind of book", "5s"),
}

_BRIEFLY: dict[str, Callable[[int], Message]] = {
    "clean": lambda count: plural("{count} clean", "{count} clean", count),
    "dirty": lambda count: plural("{count} dirty", "{count} dirty", count),
    "wild": lambda count: sense("so many wild books", "{count} wild", count=count),
    "sevens": lambda _: _CAPTIONS["sevens"],
    "fives": lambda _: _CAPTIONS["fives"],
}


def side_facts(view: View, rules: HouseRules, side: int) -> SideFacts:
    melds, threes, score = view["melds"][side], view["red_threes"][side], view["scores"][side]
    missing, opening = books_missing(melds, rules), to_open(view, side)
    is_scored = view["left_over"] is not None
    earned = 0 if is_scored else points_on_table(melds, threes, rules)
    in_full = _score(score, earned, rules.target)
    return {
        "melds": laid_out(melds),
        "shelves": _shelves(melds, rules),
        "to_open": opening,
        "points": _points(score, earned),
        "score": in_full,
        "standing": in_a_row([in_full, *_standing(len(threes), opening, missing)]),
        "needs": None if is_scored or not missing else _needs(missing),
    }


def laid_out(melds: Sequence[Meld]) -> list[MeldFacts]:
    """From the lowest rank to the wilds."""
    described = [_meld_facts(meld, place) for place, meld in enumerate(melds)]
    return sorted(described, key=lambda meld: RANK_ORDER.index(meld["rank"]))


def _meld_facts(meld: Meld, place: int) -> MeldFacts:
    kind = meld_kind(meld)
    faces = [card for card in meld if card not in WILDS] or meld
    return {
        "place": place,
        "rank": meld_rank(meld),
        "size": len(meld),
        "kind": kind,
        "book": len(meld) >= BOOK,
        "top": next((card for card in faces if card.endswith(_ON_TOP[kind])), faces[0]),
        "wilds": len(meld) - len(faces),
        "words": meld_in_words(meld),
    }


def meld_in_words(meld: Meld) -> Message:
    rank, wilds = meld_rank(meld), wilds_in(meld)
    if len(meld) < BOOK:
        return so_many_cards({rank: len(meld) - wilds, WILD: wilds})
    if rank == WILD:
        return msg("a wild book")
    if wilds:
        return msg("a dirty book of {rank}", rank=rank_name(rank))
    return msg("a clean book of {rank}", rank=rank_name(rank))


def _points(score: int, earned: int) -> Message:
    if not earned:
        return plural("{count} point", "{count} points", score)
    if score:
        return msg("{score} + {points} this round", score=score, points=earned)
    return plural("{count} point this round", "{count} points this round", earned)


def _score(score: int, more: int, target: int | None) -> Message:
    if target and more:
        return plural(
            "{count} point of {target}, and {more} on the table.",
            "{count} points of {target}, and {more} on the table.",
            score,
            target=target,
            more=more,
        )
    if more:
        return plural(
            "{count} point, and {more} on the table.",
            "{count} points, and {more} on the table.",
            score,
            more=more,
        )
    if target:
        return plural("{count} point of {target}.", "{count} points of {target}.", score, target=target)
    return plural("{count} point.", "{count} points.", score)


def _standing(threes: int, opening: int | None, missing: Mapping[str, int]) -> Iterator[Message]:
    if threes:
        yield plural("{count} red three laid aside.", "{count} red threes laid aside.", threes)
    if opening:
        yield msg("Needs {points} to open.", points=opening)
    if missing:
        yield msg("Still needed to go out: {books}.", books=so_many_books(missing))
    else:
        yield msg("All the books to go out are made.")


def _needs(missing: Mapping[str, int]) -> Message:
    """Short enough for one line of a phone."""
    if len(missing) <= 2 and not missing.keys() & SPECIAL_BOOKS.keys():
        return msg("Need {books}", books=so_many_books(missing))
    return msg("Need {books}", books=listed(_BRIEFLY[kind](count) for kind, count in missing.items()))


def _shelves(melds: Sequence[Meld], rules: HouseRules) -> list[ShelfFacts]:
    """Of each kind that the side has or needs."""
    places = {
        kind: [place for place, meld in enumerate(melds) if len(meld) >= BOOK and meld_kind(meld) == kind]
        for kind in BOOK_KINDS
        if kind != "wild" or rules.wild_melds
    }
    for kind, rank in SPECIAL_BOOKS.items():
        if needed := rules.books_needed[kind]:
            places[kind] = [place for place in places["clean"] if meld_rank(melds[place]) == rank][:needed]
            places["clean"] = [place for place in places["clean"] if place not in places[kind]]
    shelves = (_shelf(kind, held, rules.books_needed[kind]) for kind, held in places.items())
    return [shelf for shelf in shelves if shelf["places"] or shelf["needed"]]


def _shelf(kind: str, places: list[int], needed: int) -> ShelfFacts:
    if kind == "sevens":
        words = plural("{count} clean book of sevens", "{count} clean books of sevens", len(places))
    elif kind == "fives":
        words = plural("{count} clean book of fives", "{count} clean books of fives", len(places))
    else:
        words = so_many_books({kind: len(places)})
    if needed:
        words = plural(
            "{books}, {count} needed to go out", "{books}, {count} needed to go out", needed, books=words
        )
    return {"needed": needed, "places": places, "caption": _CAPTIONS[kind], "words": words}
