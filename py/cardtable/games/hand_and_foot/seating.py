"""What a player count and a set of rules come to: the sides, the cards, and any cause for warning."""

from cardtable.cards import DECK, JOKER
from cardtable.errors import BadRecord
from cardtable.games.hand_and_foot.melds import BOOK, BOOK_KINDS
from cardtable.options import Rules

SMALLEST_STOCK = 30

_PACK = (*DECK, JOKER, JOKER)
_WILDS_IN_PACK = 6


def deck_count(players: int, rules: Rules) -> int:
    return int(rules["decks"] or (5 if players < 4 else 6))


def all_cards(players: int, rules: Rules) -> list[str]:
    return list(_PACK) * deck_count(players, rules)


def stock_after_deal(players: int, rules: Rules) -> int:
    dealt: int = players * (rules["hand_size"] + rules["foot_size"])
    return deck_count(players, rules) * len(_PACK) - dealt - 1


def side_count(players: int, rules: Rules) -> int:
    """Also refuses rules that contradict each other or the number of players."""
    if rules["need_wild"] and not rules["wild_melds"]:
        problem = "a wild book cannot be needed when wild melds are not allowed. Allow them, or need none."
        raise BadRecord("rules.need_wild", problem)
    if stock_after_deal(players, rules) < SMALLEST_STOCK:
        problem = (
            f"{deck_count(players, rules)} decks are too few for {players} players: the deal must leave "
            f"{SMALLEST_STOCK} cards in the stock. Add decks or deal fewer cards."
        )
        raise BadRecord("rules.decks", problem)
    size: int = rules["team_size"] or (2 if players in (4, 6) else 1)
    if players % size or players == size:
        problem = f"{players} players cannot make two or more teams of {size}. Choose another team size."
        raise BadRecord("rules.team_size", problem)
    return players // size


def warnings(players: int, rules: Rules) -> list[str]:
    wilds_needed = rules["need_wild"] * BOOK + rules["need_dirty"]
    if wilds_needed > deck_count(players, rules) * _WILDS_IN_PACK:
        return ["These decks hold too few wilds for the books needed, so nobody will ever go out."]
    if _supply(players, rules) < _demand(rules):
        return [
            "The stock is likely to run out before anyone goes out. "
            "Add decks, need fewer books, or let the discards be shuffled into a new stock."
        ]
    return []


def _supply(players: int, rules: Rules) -> float:
    return (stock_after_deal(players, rules) + players * 22) / side_count(players, rules)


def _demand(rules: Rules) -> float:
    return float(30 + 12 * sum(rules[f"need_{kind}"] for kind in BOOK_KINDS))
