"""What the score pad says of Hand and Foot, besides its score."""

from collections.abc import Iterator

from cardtable.core.cards import DECK, JOKER
from cardtable.core.options import Rules
from cardtable.core.tally import CardWorth, RoundSoFar, Tally
from cardtable.core.words import Message, msg, plural, side, typed
from cardtable.games.hand_and_foot import schedule
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.labels import so_many_books
from cardtable.games.hand_and_foot.melds import BOOK, BOOK_KINDS, SPECIAL_BOOKS, card_points, points
from cardtable.games.hand_and_foot.seating import deck_count

#: The cheapest card, of which every other is a multiple.
_LEAST = 5


def worths(ranks: str, rules: HouseRules) -> list[CardWorth]:
    """The dearest first. `ranks` are the natural ones that the line counts."""
    runs: dict[int, list[str]] = {}
    for rank in ranks.replace("A", ""):
        runs.setdefault(card_points(f"{rank}S", rules), []).append(rank.replace("T", "10"))
    return [
        CardWorth(card_points(JOKER, rules), msg("Jokers")),
        CardWorth(card_points("AS", rules), msg("Aces and twos")),
        *(
            CardWorth(worth, msg("{lowest} to {highest}", lowest=typed(run[0]), highest=typed(run[-1])))
            for worth, run in reversed(runs.items())
        ),
    ]


def rounds(rules: Rules) -> int | None:
    return None if rules["target"] else len(rules["openings"])


def opening(rules: Rules, round_number: int, total: int) -> int:
    return schedule.opening(HouseRules.of(rules, round_number), round_number, total)


def aims(given: Rules, round_number: int) -> Iterator[Message]:
    rules = HouseRules.of(given, round_number)
    needed = {kind: count for kind, count in rules.books_needed.items() if count}
    yield (
        msg("To go out: {books}", books=so_many_books(needed))
        if needed
        else msg("No books are needed to go out")
    )
    if rules.target:
        yield plural("Playing to {count} point", "Playing to {count} points", rules.target)


def doubts(so_far: RoundSoFar) -> Iterator[Message]:
    rules = HouseRules.of(so_far.config.rules, so_far.number)
    if sum(tally.get("went_out", 0) for tally in so_far.tallies.values()) > 1:
        yield msg("More than one side went out.")
    for number, tally in so_far.tallies.items():
        if tally.get("went_out") and _lacks_books(tally, rules):
            yield msg("{side} went out without the books that are needed.", side=side(number))
        least = _least_in_books(tally, rules)
        if least and tally.get("melded", 0) < least and ("melded" in tally or so_far.is_ended):
            yield plural(
                "{side}: the cards in those books come to at least {count} point.",
                "{side}: the cards in those books come to at least {count} points.",
                least,
                side=side(number),
            )
        if so_far.is_ended and any(tally.get(key, 0) % _LEAST for key in ("melded", "left")):
            yield msg("{side}: card points always end in 0 or 5.", side=side(number))
    counted = sum(tally.get(key, 0) for tally in so_far.tallies.values() for key in ("melded", "left"))
    deck = points([*DECK, *[JOKER] * rules.jokers], rules)
    if counted > deck * deck_count(so_far.config.players, rules):
        yield msg("That is more points than all the cards are worth.")


def _lacks_books(tally: Tally, rules: HouseRules) -> bool:
    """A kind that scores nothing has no line, so it cannot be missed. A special book is among the clean."""
    needed = dict(rules.books_needed)
    needed["clean"] += sum(needed[kind] for kind in SPECIAL_BOOKS)
    return any(tally.get(kind, 0) < count for kind, count in needed.items() if rules.book_bonus[kind])


def _least_in_books(tally: Tally, rules: HouseRules) -> int:
    wild = card_points("2S", rules)
    least = {"clean": BOOK * _LEAST, "dirty": (BOOK - 1) * _LEAST + wild, "wild": BOOK * wild}
    return sum(tally.get(kind, 0) * least[kind] for kind in BOOK_KINDS)
