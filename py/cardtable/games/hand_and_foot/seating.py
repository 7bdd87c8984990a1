"""What a player count and a set of rules come to: the sides, the cards, and any cause for warning."""

from itertools import pairwise

from cardtable.core.cards import DECK, JOKER
from cardtable.core.english import english
from cardtable.core.errors import BadRecord
from cardtable.core.options import Rules
from cardtable.core.words import Message, in_a_row, msg, plural
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.melds import BOOK

SMALLEST_STOCK = 30

_TWOS_IN_DECK = 4

# Fitted to rounds between normal bots, to tell the set-ups in which most rounds end with an empty stock.
# A reshuffle did not improve the fit: it brings back only the cards that nobody wanted.
_CARDS_TO_PLAY_OUT = 30
_CARDS_PER_BOOK = {"clean": 4, "dirty": 7, "wild": 25, "sevens": 6, "fives": 6}
_WORTH_OF_DEALT_CARDS = 0.5
_WORTH_OF_SINGLE_DRAWS = 0.6


def deck_count(players: int, rules: HouseRules) -> int:
    return rules.decks or (5 if players < 4 else 6 if players < 7 else 9)


def all_cards(players: int, rules: HouseRules) -> list[str]:
    return [*DECK, *[JOKER] * rules.jokers] * deck_count(players, rules)


def cards_dealt(players: int, rules: HouseRules) -> int:
    return players * (rules.hand_size + rules.knee_size + rules.foot_size)


def stock_after_deal(players: int, rules: HouseRules) -> int:
    turned_up = 0 if rules.first_discard == "none" else 1
    return len(all_cards(players, rules)) - cards_dealt(players, rules) - turned_up


def team_size(players: int, rules: HouseRules) -> int:
    return rules.team_size or (2 if players in (4, 6, 8) else 1)


def side_count(players: int, given: Rules) -> int:
    """Also refuses rules that contradict each other or the number of players."""
    rules = HouseRules.of(given)
    if any(each.need_wild for each in HouseRules.of_each_round(given)) and not rules.wild_melds:
        raise _refusal(
            "need_wild",
            msg("Wild melds are not allowed, so no wild book can be made. Allow them, or set this to 0."),
        )
    _check_opening_scores(rules)
    if stock_after_deal(players, rules) < SMALLEST_STOCK:
        too_few = plural(
            "{decks} are too few for {count} player: the deal must leave {cards} in the stock.",
            "{decks} are too few for {count} players: the deal must leave {cards} in the stock.",
            players,
            decks=plural("{count} deck", "{count} decks", deck_count(players, rules)),
            cards=plural("{count} card", "{count} cards", SMALLEST_STOCK),
        )
        raise _refusal("decks", in_a_row([too_few, msg("Add decks or deal fewer cards.")]))
    size = team_size(players, rules)
    if players % size or players == size:
        uneven = plural(
            "{count} player cannot make two or more teams of {size}. Choose another team size.",
            "{count} players cannot make two or more teams of {size}. Choose another team size.",
            players,
            size=size,
        )
        raise _refusal("team_size", uneven)
    return players // size


def _check_opening_scores(rules: HouseRules) -> None:
    totals, openings = rules.opening_scores, len(rules.openings)
    if totals and len(totals) != openings - 1:
        why = msg(
            "Give one total fewer than the openings, which makes {totals}, or give none.", totals=openings - 1
        )
        raise _refusal("opening_scores", why)
    if any(lower >= higher for lower, higher in pairwise(totals)):
        raise _refusal("opening_scores", msg("Each total must be higher than the one before."))


def _refusal(option: str, why: Message) -> BadRecord:
    problem = english(why)
    return BadRecord(f"rules.{option}", problem[0].lower() + problem[1:], why)


def warnings(players: int, given: Rules) -> list[Message]:
    """For a family's own rules. No preset gives cause for any."""
    rounds = HouseRules.of_each_round(given)
    if any(_lacks_wilds(players, rules) for rules in rounds):
        return [msg("These decks hold too few wilds for the books needed, so nobody will ever go out.")]
    if any(_lacks_cards(players, rules) for rules in rounds):
        return [
            msg("The stock is likely to run out before anyone goes out. Add decks or ask for fewer books.")
        ]
    return []


def _lacks_wilds(players: int, rules: HouseRules) -> bool:
    needed = rules.need_wild * BOOK + rules.need_dirty
    return needed > deck_count(players, rules) * (_TWOS_IN_DECK + rules.jokers)


def _lacks_cards(players: int, rules: HouseRules) -> bool:
    books = sum(rules.books_needed[kind] * cards for kind, cards in _CARDS_PER_BOOK.items())
    return _cards_per_side(players, rules) < _CARDS_TO_PLAY_OUT + books


def _cards_per_side(players: int, rules: HouseRules) -> float:
    stock = stock_after_deal(players, rules) * (_WORTH_OF_SINGLE_DRAWS if rules.draw == 1 else 1)
    sides = players // team_size(players, rules)
    return (stock + cards_dealt(players, rules) * _WORTH_OF_DEALT_CARDS) / sides
