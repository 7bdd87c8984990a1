"""Hand and Foot's score for a round, line by line as players write it, and who has won."""

from collections.abc import Sequence
from typing import NamedTuple

from cardtable.games.hand_and_foot.melds import (
    BOOK,
    RED_THREES,
    WILD,
    Meld,
    book_counts,
    find_meld,
    meld_kind,
    points,
)
from cardtable.options import Rules
from cardtable.prose import counted
from cardtable.round import MatchConfig, ScoreLine


class SideAtEnd(NamedTuple):
    melds: Sequence[Meld]
    red_threes: Sequence[str]
    #: Every card still in its players' hands and feet.
    left: Sequence[str]
    went_out: bool


def score_round(sides: Sequence[SideAtEnd], rules: Rules) -> list[ScoreLine]:
    """The lines that these rules can give points on."""

    def each(key: str, label: str, counts: list[int], value: int) -> ScoreLine:
        details = [f"{count} \N{MULTIPLICATION SIGN} {abs(value):,}" if count else "" for count in counts]
        return ScoreLine(key, label, [count * value for count in counts], details)

    def cards(key: str, label: str, piles: list[list[str]], sign: int) -> ScoreLine:
        details = [counted(len(pile), "card") if pile else "" for pile in piles]
        return ScoreLine(key, label, [sign * points(pile, rules) for pile in piles], details)

    def books(kind: str) -> ScoreLine:
        counts = [book_counts(side.melds)[kind] for side in sides]
        return each(f"{kind}_books", f"{kind.capitalize()} books", counts, rules[f"{kind}_bonus"])

    lines = [books("clean"), books("dirty")]
    if rules["wild_melds"]:
        lines.append(books("wild"))
    if rules["sevens_bonus"]:
        sevens = [sum(map(_is_clean_book_of_sevens, side.melds)) for side in sides]
        lines.append(each("sevens", "Books of sevens", sevens, rules["sevens_bonus"]))
    if rules["lay_red_threes"]:
        laid = [len(side.red_threes) for side in sides]
        lines.append(each("red_threes", "Red threes laid", laid, rules["red_three_bonus"]))
    lines += [
        ScoreLine("going_out", "Going out", [side.went_out * rules["going_out_bonus"] for side in sides]),
        cards(
            "melded", "Cards melded", [[card for meld in side.melds for card in meld] for side in sides], 1
        ),
        cards(
            "cards_left", "Cards left", [[card for card in side.left if card[0] != "3"] for side in sides], -1
        ),
    ]
    for colour, threes in (("red", RED_THREES), ("black", ("3C", "3S"))):
        left = [sum(card in threes for card in side.left) for side in sides]
        label = f"{colour.capitalize()} threes left"
        lines.append(each(f"{colour}_threes_left", label, left, -rules[f"{colour}_three_cost"]))
    if rules["wild_melds"] and rules["unfinished_wild_cost"]:
        costs = [-rules["unfinished_wild_cost"] * (find_meld(side.melds, WILD) is not None) for side in sides]
        lines.append(ScoreLine("unfinished_wild", "Unfinished wild meld", costs))
    return lines


def winners(config: MatchConfig, round_number: int, scores: list[int]) -> list[int]:
    if round_number < len(config.rules["openings"]):
        return []
    return [side for side, score in enumerate(scores) if score == max(scores)]


def _is_clean_book_of_sevens(meld: Meld) -> bool:
    return len(meld) >= BOOK and meld[0][0] == "7" and meld_kind(meld) == "clean"
