"""Hand and Foot's score for a round, line by line as players write it."""

from collections.abc import Sequence
from typing import NamedTuple

from cardtable.core.round import ScoreLine
from cardtable.core.words import Message, msg, plural
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.melds import (
    RED_THREES,
    SPECIAL_BOOKS,
    WILD,
    Meld,
    book_counts,
    clean_books,
    find_meld,
    points,
)

RED_THREE_SET = 7

_LABELS = {
    "clean_books": msg("Clean books"),
    "dirty_books": msg("Dirty books"),
    "wild_books": msg("Wild books"),
    "sevens": msg("Books of sevens"),
    "fives": msg("Books of fives"),
    "red_threes": msg("Red threes laid"),
    "red_three_sets": msg("Sets of seven red threes"),
    "going_out": msg("Going out"),
    "melded": msg("Cards melded"),
    "cards_left": msg("Cards left"),
    "red_threes_left": msg("Red threes left"),
    "black_threes_left": msg("Black threes left"),
    "unfinished_wild": msg("Unfinished wild meld"),
}


class SideAtEnd(NamedTuple):
    melds: Sequence[Meld]
    red_threes: Sequence[str]
    #: Every card still in its players' hands and feet.
    left: Sequence[str]
    went_out: bool


def points_on_table(melds: Sequence[Meld], red_threes: Sequence[str], rules: HouseRules) -> int:
    """What a side has earned so far this round, before anything is taken off."""
    lines = score_round([SideAtEnd(melds, red_threes, (), False)], rules)
    return sum(max(0, line.points[0]) for line in lines)


def score_round(sides: Sequence[SideAtEnd], rules: HouseRules) -> list[ScoreLine]:
    """The lines that these rules can give points on."""

    def books(kind: str) -> ScoreLine:
        return _each(
            f"{kind}_books", [book_counts(side.melds)[kind] for side in sides], rules.book_bonus[kind]
        )

    def cards(key: str, piles: list[list[str]], sign: int) -> ScoreLine:
        details = [plural("{count} card", "{count} cards", len(pile)) if pile else None for pile in piles]
        return _line(key, [sign * points(pile, rules) for pile in piles], details)

    def threes_left(key: str, threes: Sequence[str], cost: int) -> ScoreLine:
        return _each(key, [sum(card in threes for card in side.left) for side in sides], -cost)

    lines = [books("clean"), books("dirty")]
    if rules.wild_melds:
        lines.append(books("wild"))
    for kind, rank in SPECIAL_BOOKS.items():
        if bonus := rules.book_bonus[kind]:
            lines.append(_each(kind, [clean_books(side.melds, rank) for side in sides], bonus))
    if rules.lay_red_threes:
        laid = [len(side.red_threes) for side in sides]
        lines.append(_each("red_threes", laid, rules.red_three_bonus))
        if bonus := rules.red_three_set_bonus:
            lines.append(_each("red_three_sets", [count // RED_THREE_SET for count in laid], bonus))
    lines += [
        _line("going_out", [side.went_out * rules.going_out_bonus for side in sides]),
        cards("melded", [[card for meld in side.melds for card in meld] for side in sides], 1),
        cards("cards_left", [[card for card in side.left if card[0] != "3"] for side in sides], -1),
        threes_left("red_threes_left", RED_THREES, rules.red_three_cost),
        threes_left("black_threes_left", ("3C", "3S"), rules.black_three_cost),
    ]
    if rules.wild_melds and rules.unfinished_wild_cost:
        costs = [-rules.unfinished_wild_cost * (find_meld(side.melds, WILD) is not None) for side in sides]
        lines.append(_line("unfinished_wild", costs))
    return lines


def _line(key: str, scored: list[int], details: Sequence[Message | None] = ()) -> ScoreLine:
    return ScoreLine(key, _LABELS[key], scored, details)


def _each(key: str, counts: list[int], value: int) -> ScoreLine:
    details = [msg("{times} \u00d7 {value}", times=n, value=abs(value)) if n else None for n in counts]
    return _line(key, [count * value for count in counts], details)
