"""What the cards are worth, and what makes a meld or a book."""

from collections.abc import Iterable, Sequence

from cardtable.core.cards import JOKER, in_order
from cardtable.core.errors import IllegalMove
from cardtable.core.words import Message, in_a_row, msg, plural
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.labels import rank_name, so_many_cards

Meld = Sequence[str]

SMALLEST_MELD = 3
BOOK = 7
#: The rank of twos, jokers and a meld made only of them.
WILD = "W"
#: In place of a rank, for threes that the rules do not let meld.
DEAD = "-"
#: Those that meld under any rules.
NATURAL_RANKS = "456789TJQKA"
WILDS = frozenset(("2C", "2D", "2H", "2S", JOKER))
RED_THREES = ("3D", "3H")
BLACK_THREES = ("3C", "3S")
BOOK_KINDS = ("clean", "dirty", "wild")
#: The clean books that going out may need, as by `need_sevens`, and their ranks.
SPECIAL_BOOKS = {"sevens": "7", "fives": "5"}
#: Those that may score extra, as by `sevens_bonus`.
BONUS_BOOKS = {**SPECIAL_BOOKS, "threes": "3"}

_NUMBERS = {rank: number for number, rank in enumerate("3" + NATURAL_RANKS, 3)}
_DEAD_CARDS = {"none": (*BLACK_THREES, *RED_THREES), "black": RED_THREES, "all": ()}


def rank_of(card: str) -> str:
    return WILD if card in WILDS else card[0]


def dead_cards(rules: HouseRules) -> Sequence[str]:
    """The threes that cannot be melded."""
    return _DEAD_CARDS[rules.meld_threes] or RED_THREES * rules.lay_red_threes


def meld_ranks(rules: HouseRules) -> str:
    return NATURAL_RANKS if rules.meld_threes == "none" else "3" + NATURAL_RANKS


def use_of(card: str, rules: HouseRules) -> str:
    """The rank that a card melds as, or DEAD."""
    return DEAD if card[0] == "3" and card in dead_cards(rules) else rank_of(card)


def by_use(cards: Iterable[str], rules: HouseRules) -> dict[str, list[str]]:
    """The cards of each rank held, of WILD and of DEAD. Threes come dearest first."""
    uses: dict[str, list[str]] = {}
    for card in in_order(cards):
        uses.setdefault(use_of(card, rules), []).append(card)
    for use in ("3", DEAD):
        uses.get(use, []).sort(key=lambda card: -card_cost(card, rules))
    return uses


def jokers_first(wilds: Iterable[str]) -> list[str]:
    """They count for more in an opening, and cost more in the hand."""
    return sorted(wilds, key=lambda card: card != JOKER)


def card_points(card: str, rules: HouseRules) -> int:
    """What a card scores when melded."""
    if card == JOKER:
        return 50
    if card[0] in "2A":
        return 20
    return 10 if _NUMBERS[card[0]] >= rules.ten_points_from else 5


def card_cost(card: str, rules: HouseRules) -> int:
    """What a card costs when left over."""
    if card[0] != "3":
        return card_points(card, rules)
    return rules.red_three_cost if card in RED_THREES else rules.black_three_cost


def points(cards: Iterable[str], rules: HouseRules) -> int:
    return sum(card_points(card, rules) for card in cards)


def costs(cards: Iterable[str], rules: HouseRules) -> int:
    return sum(card_cost(card, rules) for card in cards)


def threes_at_risk(melds: Sequence[Meld], rules: HouseRules) -> list[str]:
    """Melded threes that will cost as if held, unless they become a book."""
    place = find_meld(melds, "3") if rules.unfinished_threes_cost else None
    return [] if place is None else [card for card in melds[place] if card not in WILDS]


def wilds_in(cards: Iterable[str]) -> int:
    return sum(card in WILDS for card in cards)


def meld_rank(meld: Meld) -> str:
    for card in meld:
        if card not in WILDS:
            return card[0]
    return WILD


def meld_kind(meld: Meld) -> str:
    """One of BOOK_KINDS, whether or not the meld is a book yet."""
    wilds = wilds_in(meld)
    return "clean" if not wilds else "wild" if wilds == len(meld) else "dirty"


def book_counts(melds: Iterable[Meld]) -> dict[str, int]:
    kinds = [meld_kind(meld) for meld in melds if len(meld) >= BOOK]
    return {kind: kinds.count(kind) for kind in BOOK_KINDS}


def clean_books(melds: Iterable[Meld], rank: str) -> int:
    return sum(len(meld) >= BOOK and meld[0][0] == rank and not wilds_in(meld) for meld in melds)


def books_counted(melds: Sequence[Meld], rules: HouseRules) -> dict[str, int]:
    """A side's books as they count toward going out: a required special book is not also a clean one."""
    counts = book_counts(melds)
    for kind, rank in SPECIAL_BOOKS.items():
        if needed := rules.books_needed[kind]:
            counts[kind] = min(clean_books(melds, rank), needed)
            counts["clean"] -= counts[kind]
    return counts


def books_missing(melds: Sequence[Meld], rules: HouseRules) -> dict[str, int]:
    """How many more books of each kind, special ones too, a side needs to go out. No count is 0."""
    short = {kind: rules.books_needed[kind] - count for kind, count in books_counted(melds, rules).items()}
    return {kind: count for kind, count in short.items() if count > 0}


def find_meld(melds: Sequence[Meld], rank: str, *, book: bool = False) -> int | None:
    """The place of the unfinished meld of a rank, or of its first book."""
    for place, meld in enumerate(melds):
        if (len(meld) >= BOOK) == book and meld_rank(meld) == rank:
            return place
    return None


def find_dirty_book(melds: Sequence[Meld], rank: str) -> int | None:
    """The place of the first dirty book of a rank."""
    for place, meld in enumerate(melds):
        if len(meld) >= BOOK and meld_rank(meld) == rank and meld_kind(meld) == "dirty":
            return place
    return None


def find_book_for_wilds(melds: Sequence[Meld], rank: str, rules: HouseRules) -> int | None:
    """The place of the book that a `+` group with wilds goes on, whether or not it has room."""
    if rank == WILD or not rules.books_take_wilds:
        return None
    place = find_dirty_book(melds, rank)
    return find_meld(melds, rank, book=True) if place is None and rules.wilds_spoil_books else place


def wild_room(meld: Meld, rules: HouseRules, naturals: int = 0) -> int:
    """How many more wilds a meld or book may hold, with so many more naturals. Its size is not judged."""
    wilds, limits = wilds_in(meld), rules.wild_limits
    return (limits.in_book if len(meld) >= BOOK else limits.in_meld)(len(meld) - wilds + naturals) - wilds


def check_ranks(rank: str, cards: Iterable[str], rules: HouseRules) -> None:
    """Refuses cards that could never be part of a meld of this rank."""
    ranks = [use_of(card, rules) for card in cards]
    if rules.meld_threes == "none" and (rank == "3" or DEAD in ranks):
        raise IllegalMove(msg("Threes cannot be melded. Discard them when you can."), "threes")
    if DEAD in ranks:
        raise IllegalMove(msg("Red threes cannot be melded. Only black ones can."), "threes")
    if rank == WILD and not rules.wild_melds:
        message = msg("These rules have no wild melds. Put wilds with two or more cards of one rank.")
        raise IllegalMove(message, "no_wild_melds")
    for other in ranks:
        if other not in (rank, WILD):
            raise IllegalMove(_holds_only(rank, other), "mixed_ranks")


def _holds_only(rank: str, other: str) -> Message:
    if rank == WILD:
        return msg("A meld of wilds holds only twos and jokers, not {other}.", other=rank_name(other))
    return msg(
        "A meld of {rank} holds only {rank} and wilds, not {other}.",
        rank=rank_name(rank),
        other=rank_name(other),
    )


def check_wilds(rank: str, meld: Meld, rules: HouseRules) -> None:
    wilds = wilds_in(meld)
    if rank == WILD or not wilds:
        return
    added_to_book = max(len(meld) - BOOK, 0) * (rules.books_take_wilds and not rules.max_wilds_on_books)
    if wilds - added_to_book > rules.max_wilds:
        message = plural(
            "A meld of {rank} may hold only {count} wild.",
            "A meld of {rank} may hold only {count} wilds.",
            rules.max_wilds,
            rank=rank_name(rank),
        )
        raise IllegalMove(message, "too_many_wilds")
    naturals = len(meld) - wilds
    if wilds > rules.wild_limits.balanced_by(naturals):
        has = msg("This one would have {naturals} against {wilds}.", naturals=naturals, wilds=wilds)
        raise IllegalMove(in_a_row([_balance_needed(rank, naturals, rules), has]), "too_many_wilds")


def _balance_needed(rank: str, naturals: int, rules: HouseRules) -> Message:
    if naturals < rules.min_naturals and rules.min_naturals >= SMALLEST_MELD:
        needed = so_many_cards({rank: rules.min_naturals})
        return msg("A meld needs {naturals} before it may take a wild.", naturals=needed)
    if rules.naturals_per_wild > 1:
        needed = so_many_cards({rank: rules.naturals_per_wild})
        return msg("A meld needs {naturals} for each wild.", naturals=needed)
    if rules.wilds_may_equal:
        return msg("A meld needs at least as many {rank} as wilds.", rank=rank_name(rank))
    return msg("A meld needs more {rank} than wilds.", rank=rank_name(rank))


def check_meld(rank: str, meld: Meld, rules: HouseRules) -> None:
    """Refuses a meld that is too short or wrongly made. Whether it is too long depends on the move."""
    check_ranks(rank, meld, rules)
    if len(meld) < SMALLEST_MELD:
        message = msg(
            "A new meld needs at least three cards, of one rank or wild. This meld of {rank} has {size}.",
            rank=rank_name(rank),
            size=len(meld),
        )
        raise IllegalMove(message, "too_short")
    check_wilds(rank, meld, rules)
