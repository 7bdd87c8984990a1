"""When the discards may be taken, and with which cards from the hand."""

from collections.abc import Iterable, Iterator

from cardtable.core.cards import JOKER
from cardtable.core.errors import IllegalMove
from cardtable.core.words import Message, card, in_a_row, msg, plural
from cardtable.games.hand_and_foot.labels import natural_name, rank_name
from cardtable.games.hand_and_foot.melds import (
    BOOK,
    DEAD,
    SMALLEST_MELD,
    WILD,
    WILDS,
    Meld,
    by_use,
    find_book_for_wilds,
    find_meld,
    jokers_first,
    meld_kind,
    meld_ranks,
    rank_of,
    use_of,
    wild_room,
    wilds_in,
)
from cardtable.games.hand_and_foot.moves import Group
from cardtable.games.hand_and_foot.situation import Situation

#: The naturals that are always enough to take the top discard.
PAIR = 2


def enough_to_take(take_with: str, naturals: int, wilds: int) -> bool:
    """Whether so many cards from the hand may claim the top discard, if the meld is legal too."""
    return take_with == "any" or naturals >= PAIR or (take_with == "wild" and naturals > 0 and wilds > 0)


def is_claim(situation: Situation, first: Group) -> bool:
    """Whether a take's first group has the cards that the top discard calls for."""
    top = situation.discards[-1]
    if top in WILDS:
        return situation.take_with == "any" or len(_of_its_kind(top, first.cards)) >= PAIR
    naturals = sum(rank_of(card) == top[0] for card in first.cards)
    return first.rank == top[0] and enough_to_take(situation.take_with, naturals, wilds_in(first.cards))


def claims(situation: Situation) -> Iterator[Group]:
    """The small groups that the hand could claim the top discard with, the cheapest first.

    Any legal take can begin with one of them, a joker for a two apart. Not each of them can be laid.
    """
    held = by_use(situation.hand, situation.rules)
    top = situation.discards[-1]
    return (
        _claims_of_wild(situation, top, held) if top in WILDS else _claims_of_natural(situation, top[0], held)
    )


def _claims_of_natural(situation: Situation, rank: str, held: dict[str, list[str]]) -> Iterator[Group]:
    melds, rules, take_with = situation.melds, situation.rules, situation.take_with
    naturals, wilds = held.get(rank, []), held.get(WILD, [])
    joining = find_meld(melds, rank) is not None
    has_book = rules.books_take_top_card and find_meld(melds, rank, book=True) is not None
    for laid, spent in ((0, 0), (PAIR, 0), (1, 1)):
        if laid <= len(naturals) and spent <= len(wilds) and enough_to_take(take_with, laid, spent):
            if joining or laid + spent == PAIR:
                yield Group(rank, (*naturals[:laid], *wilds[:spent]))
            if has_book and not spent:
                yield Group(rank, tuple(naturals[:laid]), on_book=True)
    if has_book and wilds and (place := find_book_for_wilds(melds, rank, rules)) is not None:
        for laid in range(len(naturals) + 1):
            if enough_to_take(take_with, laid, 1) and wild_room(melds[place], rules, laid + 1) > 0:
                yield Group(rank, (*naturals[:laid], wilds[0]), on_book=True)
                break


def _claims_of_wild(situation: Situation, top: str, held: dict[str, list[str]]) -> Iterator[Group]:
    melds, rules = situation.melds, situation.rules
    wilds = jokers_first(held.get(WILD, ()))
    pair = [] if situation.take_with == "any" else _of_its_kind(top, wilds)[:PAIR]
    if len(pair) < PAIR and situation.take_with != "any":
        return iter(())
    found: list[tuple[Meld, Group]] = []
    for rank in meld_ranks(rules):
        place, naturals = find_meld(melds, rank), held.get(rank, [])
        homes = [() if place is None else melds[place]]
        if rules.books_take_top_card and (book := find_book_for_wilds(melds, rank, rules)) is not None:
            homes.append(melds[book])
        for meld in homes:
            laid = next((n for n in range(len(naturals) + 1) if wild_room(meld, rules, n) > len(pair)), None)
            if laid is not None and (len(meld) >= BOOK or len(meld) + laid + len(pair) < BOOK):
                found.append((meld, Group(rank, (*naturals[:laid], *pair), len(meld) >= BOOK)))
    if rules.wild_melds:
        place = find_meld(melds, WILD)
        meld, cards = ((), pair or wilds[:PAIR]) if place is None else (melds[place], pair)
        if SMALLEST_MELD <= len(meld) + len(cards) + 1 <= BOOK:
            found.append((meld, Group(WILD, tuple(cards))))
    return (group for _, group in sorted(found, key=lambda each: _harm_of_wild(*each)))


def _harm_of_wild(meld: Meld, group: Group) -> tuple[bool, int]:
    """Least where wilds lie already, and most on a long clean meld or in a wild meld that it starts."""
    if meld and meld_kind(meld) != "clean":
        return False, -len(meld) * (len(meld) < BOOK)
    return True, BOOK - 1 if group.rank == WILD else len(meld) + len(group.cards) - wilds_in(group.cards)


def _of_its_kind(wild: str, cards: Iterable[str]) -> list[str]:
    return [card for card in cards if card in WILDS and (card == JOKER) == (wild == JOKER)]


def pile_refusal(situation: Situation) -> IllegalMove | None:
    """Why no take can begin with this pile and hand, or None if one can."""
    rules = situation.rules
    if rules.ever_takes and not rules.pickup:
        return IllegalMove(
            msg("Discards cannot be taken in this round. Draw from the stock."), "pile_blocked"
        )
    if not rules.pickup:
        return IllegalMove(
            msg("Under these rules discards cannot be taken. Draw from the stock."), "no_pickup"
        )
    if not situation.discards:
        return IllegalMove(msg("There are no discards to take. Draw from the stock."), "pile_blocked")
    use = use_of(situation.discards[-1], rules)
    if use == WILD and not rules.take_wilds:
        return IllegalMove(msg("A wild on top blocks the pile. Draw from the stock."), "pile_blocked")
    if use == DEAD and rules.meld_threes != "none":
        return IllegalMove(msg("A red three on top blocks the pile. Draw from the stock."), "pile_blocked")
    if use == DEAD:
        return IllegalMove(msg("A three on top blocks the pile. Draw from the stock."), "pile_blocked")
    if len(situation.discards) < rules.min_pile:
        message = plural(
            "The pile has {count} card, and cannot be taken until it has {least}. Draw from the stock.",
            "The pile has {count} cards, and cannot be taken until it has {least}. Draw from the stock.",
            len(situation.discards),
            least=rules.min_pile,
        )
        return IllegalMove(message, "pile_too_short")
    if rules.open_before_pickup and not situation.melds:
        return IllegalMove(msg("Your side must open before it may take discards."), "not_opened")
    return None if any(claims(situation)) else _too_few_cards(situation)


def with_top_card(situation: Situation, first: Group) -> Group:
    """A take's first group once the top discard has joined it, or IllegalMove."""
    if blocked := pile_refusal(situation):
        raise blocked
    if first.on_book and not situation.rules.books_take_top_card:
        raise IllegalMove(
            msg("The top discard never goes on a book. It needs an unfinished meld."), "bad_take"
        )
    if not is_claim(situation, first):
        raise _too_few_cards(situation)
    return first._replace(cards=(situation.discards[-1], *first.cards))


def _too_few_cards(situation: Situation) -> IllegalMove:
    top = situation.discards[-1]
    way = way_to_take_wild(situation) if top in WILDS else _way_to_take_natural(situation)
    if situation.take_with != situation.rules.take_with:
        way = in_a_row([msg("A wild has frozen the pile."), way])
    return IllegalMove(way, "bad_take")


def way_to_take_wild(situation: Situation) -> Message:
    top = situation.discards[-1]
    if situation.take_with == "any":
        return msg("To take the {card} you need a meld that has room for a wild.", card=card(top))
    if top == JOKER:
        return msg(
            "To take the joker you need two jokers from your hand, and a meld with room for all three."
        )
    return msg(
        "To take the {card} you need two twos from your hand, and a meld with room for all three.",
        card=card(top),
    )


def _way_to_take_natural(situation: Situation) -> Message:
    top = situation.discards[-1]
    places = {"card": card(top), "rank": rank_name(top[0])}
    match situation.take_with:
        case "pair":
            return msg("To take the {card} you must meld it with two {rank} from your hand.", **places)
        case "wild":
            return msg(
                "To take the {card} you must meld it with two {rank} from your hand, "
                "or with one {natural} and a wild.",
                natural=natural_name(top[0]),
                **places,
            )
        case "any":
            return msg(
                "To take the {card} you must add it to an unfinished meld of {rank}, "
                "or meld it with two {rank} from your hand, or with one {natural} and a wild.",
                natural=natural_name(top[0]),
                **places,
            )
