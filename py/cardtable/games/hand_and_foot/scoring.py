"""Hand and Foot's score for a round, line by line as players write it."""

from collections.abc import Sequence
from typing import NamedTuple

from cardtable.core.options import Rules
from cardtable.core.round import ScoreLine
from cardtable.core.tally import Scorer, Tally, TallyLine
from cardtable.core.words import Message, msg, plural
from cardtable.games.hand_and_foot import real_cards
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.melds import (
    BLACK_THREES,
    BONUS_BOOKS,
    NATURAL_RANKS,
    RED_THREES,
    WILD,
    Meld,
    book_counts,
    clean_books,
    find_meld,
    meld_ranks,
    points,
    threes_at_risk,
)

RED_THREE_SET = 7

_LABELS = {
    "clean_books": msg("Clean books"),
    "dirty_books": msg("Dirty books"),
    "wild_books": msg("Wild books"),
    "sevens": msg("Extra for sevens"),
    "fives": msg("Extra for fives"),
    "threes": msg("Extra for threes"),
    "red_threes": msg("Red threes laid"),
    "red_three_sets": msg("Sets of seven red threes"),
    "going_out": msg("Going out"),
    "melded": msg("Cards melded"),
    "cards_left": msg("Cards left"),
    "red_threes_left": msg("Red threes left"),
    "black_threes_left": msg("Black threes left"),
    "unfinished_wild": msg("Unfinished wild meld"),
}

_BONUS_BOOKS_COUNTED = {
    "sevens": msg("Books of sevens"),
    "fives": msg("Books of fives"),
    "threes": msg("Books of threes"),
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
    """The score of played cards, which can also say how many cards made up the points."""
    piles = [_Piles.of(side, rules) for side in sides]
    lines = _score([_tally(side, own, rules) for side, own in zip(sides, piles, strict=True)], rules)
    sizes = {
        "melded": [_size(own.melded) for own in piles],
        "cards_left": [_size(own.left) for own in piles],
    }
    return [line._replace(details=sizes[line.key]) if line.key in sizes else line for line in lines]


class _Piles(NamedTuple):
    """A side's cards, sorted for counting."""

    melded: list[str]
    left: list[str]
    threes_left: list[str]

    @classmethod
    def of(cls, side: SideAtEnd, rules: HouseRules) -> "_Piles":
        melded = [card for meld in side.melds for card in meld]
        threes = threes_at_risk(side.melds, rules)
        for card in threes:
            melded.remove(card)
        threes += [card for card in side.left if card[0] == "3"]
        return cls(melded, [card for card in side.left if card[0] != "3"], threes)


def _size(pile: Sequence[str]) -> Message | None:
    return plural("{count} card", "{count} cards", len(pile)) if pile else None


def _tally(side: SideAtEnd, piles: _Piles, rules: HouseRules) -> Tally:
    return {
        **book_counts(side.melds),
        **{kind: clean_books(side.melds, rank) for kind, rank in BONUS_BOOKS.items()},
        "red_threes": len(side.red_threes),
        "went_out": side.went_out,
        "melded": points(piles.melded, rules),
        "left": points(piles.left, rules),
        "red_threes_left": sum(card in RED_THREES for card in piles.threes_left),
        "black_threes_left": sum(card in BLACK_THREES for card in piles.threes_left),
        "unfinished_wild": find_meld(side.melds, WILD) is not None,
    }


def _tally_lines(given: Rules, round_number: int) -> list[TallyLine]:
    rules = HouseRules.of(given, round_number)

    def count(key: str, row: str, worth: int) -> TallyLine:
        return TallyLine(key, "count", _LABELS[row], worth, worth != 0)

    def bonus_books(kind: str, rank: str) -> TallyLine:
        worth = rules.book_bonus[kind] * (rank in meld_ranks(rules))
        return TallyLine(kind, "count", _BONUS_BOOKS_COUNTED[kind], worth, worth != 0, among="clean")

    def flag(key: str, row: str, worth: int) -> TallyLine:
        return TallyLine(key, "flag", _LABELS[row], worth, worth != 0)

    melded, left = (real_cards.worths(ranks, rules) for ranks in (meld_ranks(rules), NATURAL_RANKS))
    laid_three = rules.lay_red_threes * rules.red_three_bonus
    scores_laid_threes = rules.lay_red_threes and bool(laid_three or rules.red_three_set_bonus)
    return [
        count("clean", "clean_books", rules.clean_bonus),
        *(bonus_books(kind, rank) for kind, rank in BONUS_BOOKS.items()),
        count("dirty", "dirty_books", rules.dirty_bonus),
        count("wild", "wild_books", rules.wild_melds * rules.wild_bonus),
        TallyLine("red_threes", "count", _LABELS["red_threes"], laid_three, scores_laid_threes),
        flag("went_out", "going_out", rules.going_out_bonus),
        TallyLine("melded", "points", _LABELS["melded"], 1, may_be_negative=True, worths=melded),
        TallyLine("left", "points", _LABELS["cards_left"], -1, worths=left),
        count("red_threes_left", "red_threes_left", -rules.red_three_cost),
        count("black_threes_left", "black_threes_left", -rules.black_three_cost),
        flag("unfinished_wild", "unfinished_wild", -rules.wild_melds * rules.unfinished_wild_cost),
    ]


def _score(tallies: Sequence[Tally], rules: HouseRules) -> list[ScoreLine]:
    """The lines that these rules can give points on."""

    def counted(key: str) -> list[int]:
        return [tally[key] for tally in tallies]

    def books(kind: str) -> ScoreLine:
        return _each(f"{kind}_books", counted(kind), rules.book_bonus[kind])

    lines = [books("clean"), books("dirty")]
    if rules.wild_melds:
        lines.append(books("wild"))
    for kind, rank in BONUS_BOOKS.items():
        if (bonus := rules.book_bonus[kind]) and (rank in meld_ranks(rules) or any(counted(kind))):
            lines.append(_each(kind, counted(kind), bonus))
    if rules.lay_red_threes:
        laid = counted("red_threes")
        lines.append(_each("red_threes", laid, rules.red_three_bonus))
        if bonus := rules.red_three_set_bonus:
            lines.append(_each("red_three_sets", [count // RED_THREE_SET for count in laid], bonus))
    lines += [
        _line("going_out", counted("went_out"), rules.going_out_bonus),
        _line("melded", counted("melded"), 1),
        _line("cards_left", counted("left"), -1),
        _each("red_threes_left", counted("red_threes_left"), -rules.red_three_cost),
        _each("black_threes_left", counted("black_threes_left"), -rules.black_three_cost),
    ]
    if rules.wild_melds and rules.unfinished_wild_cost:
        lines.append(_line("unfinished_wild", counted("unfinished_wild"), -rules.unfinished_wild_cost))
    return lines


def _line(key: str, counts: list[int], value: int) -> ScoreLine:
    return ScoreLine(key, _LABELS[key], [count * value for count in counts])


def _each(key: str, counts: list[int], value: int) -> ScoreLine:
    details = [msg("{times} \u00d7 {value}", times=n, value=abs(value)) if n else None for n in counts]
    return ScoreLine(key, _LABELS[key], [count * value for count in counts], details)


SCORER = Scorer(
    own_lines=_tally_lines,
    own_score=lambda tallies, rules, round_number: _score(tallies, HouseRules.of(rules, round_number)),
    aims=real_cards.aims,
    doubts=real_cards.doubts,
    opening=real_cards.opening,
    rounds=real_cards.rounds,
)
