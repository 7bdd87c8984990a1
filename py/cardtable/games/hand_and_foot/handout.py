"""Hand and Foot on paper: the tables that stand for the rulebook's paragraphs of numbers."""

from collections.abc import Iterator

from cardtable.core.options import Rules, applying, in_round
from cardtable.core.rulebook import Handout, PrintedTable
from cardtable.core.words import Message, in_a_row, msg, sense
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.melds import BONUS_BOOKS, meld_ranks, points
from cardtable.games.hand_and_foot.options import OPTIONS
from cardtable.games.hand_and_foot.options.game import opening_label
from cardtable.games.hand_and_foot.schedule import opening

_BONUSES = (
    *("clean_bonus", "dirty_bonus", "wild_bonus", "sevens_bonus", "fives_bonus", "threes_bonus"),
    *("red_three_bonus", "red_three_set_bonus", "going_out_bonus"),
)
_COSTS = ("red_three_cost", "black_three_cost", "unfinished_wild_cost")
_BOOKS = ("need_clean", "need_dirty", "need_wild")
_TO_OPEN = msg("Points to open")
_POINTS = msg("Points")


def handout(given: Rules, players: int) -> Handout:
    rules = HouseRules.of(given)
    by_round = () if rules.opening_scores else rules.openings
    return Handout(
        rounds=[*_rounds(given, players)],
        points=[table for table in (_cards(rules), _bonuses(given, players)) if table["rows"]],
        round_count=None if rules.target else len(rules.openings),
        round_notes=[msg("{points} to open", points=points) for points in by_round],
        score_notes=[*_score_notes(rules)],
    )


def _row(label: Message, *numbers: int) -> list[Message | None]:
    return [label, *(in_a_row([number]) for number in numbers)]


def _rounds(given: Rules, players: int) -> Iterator[PrintedTable]:
    rules, played = HouseRules.of(given), len(HouseRules.of_each_round(given))
    rows, count = [], played
    if rules.opening_scores:
        steps = [opening_label(place + 1, given) for place in range(len(rules.openings))]
        yield PrintedTable(head=[msg("Your side's total"), *steps], rows=[_row(_TO_OPEN, *rules.openings)])
    else:
        count = max(played, len(rules.openings))
        rows.append(_row(_TO_OPEN, *(opening(rules, number + 1, 0) for number in range(count))))
    books_change = len({tuple(each.books_needed.values()) for each in HouseRules.of_each_round(given)}) > 1
    for option in (each for each in applying(OPTIONS, given, players) if each.by_round):
        values = [in_round(given[option.name], number + 1) for number in range(count)]
        # The books to go out are read together, so all are here if any of them changes.
        if len(set(values)) > 1 or (books_change and option.name in _BOOKS and values[0]):
            rows.append([option.label, *map(option.briefly, values)])
    if rows:
        numbers = [in_a_row([number + 1]) for number in range(count)]
        if rules.target:
            numbers[-1] = sense("of rounds", "{number} on", number=count)
        yield PrintedTable(head=[msg("Round"), *numbers], rows=rows)


def _cards(rules: HouseRules) -> PrintedTable:
    lowest = rules.ten_points_from
    kinds = [
        (msg("Jokers"), "JK"),
        (msg("Twos and aces"), "AS"),
        (sense("ranks", "{lowest} to king", lowest=lowest), "KS"),
        (sense("ranks", "4 to {highest}", highest=lowest - 1), "4S"),
        *([(msg("Threes in a meld"), "3S")] if "3" in meld_ranks(rules) else []),
    ]
    return PrintedTable(
        head=[msg("Cards"), _POINTS], rows=[_row(label, points([card], rules)) for label, card in kinds]
    )


def _bonuses(given: Rules, players: int) -> PrintedTable:
    """One that changes by round is in the table of rounds."""
    options = {option.name: option for option in applying(OPTIONS, given, players)}
    rounds = range(1, len(HouseRules.of_each_round(given)) + 1)
    rows = []
    for name in (*_BONUSES, *_COSTS):
        value, *others = {in_round(given[name], number) for number in rounds}
        if name in options and value and not others:
            rows.append(_row(options[name].label, -value if name in _COSTS else value))
    return PrintedTable(head=[msg("Bonuses and costs"), _POINTS], rows=rows)


def _score_notes(rules: HouseRules) -> Iterator[Message]:
    if any(rules.book_bonus[kind] and rank in meld_ranks(rules) for kind, rank in BONUS_BOOKS.items()):
        yield msg("Count a clean book that has a line of its own among the clean books too.")
    if rules.lay_red_threes and (bonus := rules.red_three_set_bonus):
        yield msg("Every seven red threes laid score an extra {bonus}.", bonus=bonus)
    if rules.target:
        yield msg("Play to {target}.", target=rules.target)
