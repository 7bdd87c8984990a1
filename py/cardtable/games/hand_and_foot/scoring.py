"""Hand and Foot's score for a round, line by line as players write it."""

from collections.abc import Sequence
from typing import NamedTuple

from cardtable.core.prose import counted
from cardtable.core.round import ScoreLine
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

    def each(key: str, label: str, counts: list[int], value: int) -> ScoreLine:
        details = [f"{count} \N{MULTIPLICATION SIGN} {abs(value):,}" if count else "" for count in counts]
        return ScoreLine(key, label, [count * value for count in counts], details)

    def cards(key: str, label: str, piles: list[list[str]], sign: int) -> ScoreLine:
        details = [counted(len(pile), "card") if pile else "" for pile in piles]
        return ScoreLine(key, label, [sign * points(pile, rules) for pile in piles], details)

    def books(kind: str) -> ScoreLine:
        counts = [book_counts(side.melds)[kind] for side in sides]
        return each(f"{kind}_books", f"{kind.capitalize()} books", counts, rules.book_bonus[kind])

    lines = [books("clean"), books("dirty")]
    if rules.wild_melds:
        lines.append(books("wild"))
    for kind, rank in SPECIAL_BOOKS.items():
        if bonus := rules.book_bonus[kind]:
            lines.append(each(kind, f"Books of {kind}", [clean_books(s.melds, rank) for s in sides], bonus))
    if rules.lay_red_threes:
        laid = [len(side.red_threes) for side in sides]
        lines.append(each("red_threes", "Red threes laid", laid, rules.red_three_bonus))
        if bonus := rules.red_three_set_bonus:
            sets = [count // RED_THREE_SET for count in laid]
            lines.append(each("red_three_sets", "Sets of seven red threes", sets, bonus))
    lines += [
        ScoreLine("going_out", "Going out", [side.went_out * rules.going_out_bonus for side in sides]),
        cards(
            "melded", "Cards melded", [[card for meld in side.melds for card in meld] for side in sides], 1
        ),
        cards(
            "cards_left", "Cards left", [[card for card in side.left if card[0] != "3"] for side in sides], -1
        ),
    ]
    for colour, threes, cost in (
        ("red", RED_THREES, rules.red_three_cost),
        ("black", ("3C", "3S"), rules.black_three_cost),
    ):
        left = [sum(card in threes for card in side.left) for side in sides]
        label = f"{colour.capitalize()} threes left"
        lines.append(each(f"{colour}_threes_left", label, left, -cost))
    if rules.wild_melds and rules.unfinished_wild_cost:
        costs = [-rules.unfinished_wild_cost * (find_meld(side.melds, WILD) is not None) for side in sides]
        lines.append(ScoreLine("unfinished_wild", "Unfinished wild meld", costs))
    return lines
