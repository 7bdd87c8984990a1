"""What ranks, melds and books are called. Like a card's name, each may fill a place in a sentence."""

from collections.abc import Callable, Mapping

from cardtable.core.words import Message, listed, msg, plural, sense

_ONE_CARD = {
    "3": sense("rank", "three"),
    "4": sense("rank", "four"),
    "5": sense("rank", "five"),
    "6": sense("rank", "six"),
    "7": sense("rank", "seven"),
    "8": sense("rank", "eight"),
    "9": sense("rank", "nine"),
    "T": sense("rank", "ten"),
    "J": sense("rank", "jack"),
    "Q": sense("rank", "queen"),
    "K": sense("rank", "king"),
    "A": sense("rank", "ace"),
}

_SEVERAL_CARDS = {
    "3": sense("cards of a rank", "threes"),
    "4": sense("cards of a rank", "fours"),
    "5": sense("cards of a rank", "fives"),
    "6": sense("cards of a rank", "sixes"),
    "7": sense("cards of a rank", "sevens"),
    "8": sense("cards of a rank", "eights"),
    "9": sense("cards of a rank", "nines"),
    "T": sense("cards of a rank", "tens"),
    "J": sense("cards of a rank", "jacks"),
    "Q": sense("cards of a rank", "queens"),
    "K": sense("cards of a rank", "kings"),
    "A": sense("cards of a rank", "aces"),
    "W": sense("cards of a rank", "wilds"),
}

_SO_MANY_CARDS: dict[str, Callable[[int], Message]] = {
    "3": lambda count: plural("{count} three", "{count} threes", count),
    "4": lambda count: plural("{count} four", "{count} fours", count),
    "5": lambda count: plural("{count} five", "{count} fives", count),
    "6": lambda count: plural("{count} six", "{count} sixes", count),
    "7": lambda count: plural("{count} seven", "{count} sevens", count),
    "8": lambda count: plural("{count} eight", "{count} eights", count),
    "9": lambda count: plural("{count} nine", "{count} nines", count),
    "T": lambda count: plural("{count} ten", "{count} tens", count),
    "J": lambda count: plural("{count} jack", "{count} jacks", count),
    "Q": lambda count: plural("{count} queen", "{count} queens", count),
    "K": lambda count: plural("{count} king", "{count} kings", count),
    "A": lambda count: plural("{count} ace", "{count} aces", count),
    "W": lambda count: plural("{count} wild", "{count} wilds", count),
}

_SO_MANY_BOOKS: dict[str, Callable[[int], Message]] = {
    "clean": lambda count: plural("{count} clean book", "{count} clean books", count),
    "dirty": lambda count: plural("{count} dirty book", "{count} dirty books", count),
    "wild": lambda count: plural("{count} wild book", "{count} wild books", count),
    "sevens": lambda _: msg("a clean book of sevens"),
    "fives": lambda _: msg("a clean book of fives"),
}


def natural_name(rank: str) -> Message:
    """For one card: "king"."""
    return _ONE_CARD[rank]


def rank_name(rank: str) -> Message:
    """For several cards: "kings" or "wilds"."""
    return _SEVERAL_CARDS[rank]


def so_many_cards(counts: Mapping[str, int]) -> Message:
    """From a count for each rank: "4 kings and 1 wild"."""
    return listed(_SO_MANY_CARDS[rank](count) for rank, count in counts.items() if count)


def so_many_books(counts: Mapping[str, int]) -> Message:
    """From a count for each kind: "2 clean books and 1 dirty book"."""
    return listed(_SO_MANY_BOOKS[kind](count) for kind, count in counts.items())
