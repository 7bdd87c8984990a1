"""What scores, and who wins."""

from collections.abc import Iterator, Sequence

from cardtable.core.rulebook import Rule
from cardtable.core.words import in_a_row, msg, plural, sense
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.labels import rank_name
from cardtable.games.hand_and_foot.melds import BONUS_BOOKS, meld_ranks
from cardtable.games.hand_and_foot.rulebook.varying import by_round
from cardtable.games.hand_and_foot.schedule import MOST_ROUNDS

#: For each lowest rank worth ten, cards that are worth ten and cards that are worth five.
_TENS_AND_FIVES = {8: ("8D KS", "4C 7H"), 9: ("9D KS", "4C 8H"), 10: ("TD KS", "4C 9H")}


def card_scores(rules: HouseRules) -> Iterator[Rule]:
    lowest = rules.ten_points_from
    tens, fives = _TENS_AND_FIVES[lowest]
    yield Rule(
        msg(
            "Each card that your side melded scores its points. Each card left in a hand or foot costs them."
        ),
        example=(
            (in_a_row([50]), "JK"),
            (in_a_row([20]), "2C AH"),
            (sense("points, then ranks", "10: {lowest} to king", lowest=lowest), tens),
            (sense("points, then ranks", "5: 4 to {highest}", highest=lowest - 1), fives),
        ),
    )
    if rules.meld_threes != "none":
        yield Rule(msg("A melded three scores 5, and counts that much toward an opening."), on_paper=False)
        if rules.unfinished_threes_cost:
            yield Rule(
                msg(
                    "Beware: threes in a meld that is not a book when the round ends cost as if you held "
                    "them. Its wilds still count as melded."
                )
            )
    if rules.knee_size:
        yield Rule(msg("A knee that was never picked up costs just as a foot does."))
    yield Rule(
        msg(
            "A red three left in a hand or foot costs {red}, and a black three {black}.",
            red=rules.red_three_cost,
            black=rules.black_three_cost,
        ),
        on_paper=False,
    )
    if rules.lay_red_threes:
        yield Rule(
            msg("Each red three laid aside scores {bonus}.", bonus=rules.red_three_bonus), on_paper=False
        )
        if bonus := rules.red_three_set_bonus:
            yield Rule(
                msg("Every seven that your side lays aside score an extra {bonus}.", bonus=bonus),
                on_paper=False,
            )


def bonuses(rules: HouseRules) -> Iterator[Rule]:
    yield Rule(
        msg(
            "Each clean book scores {clean}, and each dirty book {dirty}.",
            clean=rules.clean_bonus,
            dirty=rules.dirty_bonus,
        ),
        ours=True,
    )
    if rules.wild_melds:
        yield Rule(msg("Each wild book scores {bonus}.", bonus=rules.wild_bonus), ours=True)
    for kind, rank in BONUS_BOOKS.items():
        if (bonus := rules.book_bonus[kind]) and rank in meld_ranks(rules):
            yield Rule(
                msg("A clean book of {rank} scores an extra {bonus}.", rank=rank_name(rank), bonus=bonus)
            )
    if rules.wild_melds and rules.unfinished_wild_cost:
        yield Rule(
            msg(
                "Beware: a wild meld that is not a book when the round ends costs {cost}. "
                "Its cards still count as melded.",
                cost=rules.unfinished_wild_cost,
            )
        )


def going_out_bonus(rounds: Sequence[HouseRules]) -> Iterator[Rule]:
    if any(rules.going_out_bonus for rules in rounds):
        said = by_round(rounds, lambda rules: msg("Going out scores {bonus}.", bonus=rules.going_out_bonus))
        yield from map(Rule, said)


def winning(rules: HouseRules) -> Iterator[Rule]:
    if not rules.target:
        yield Rule(
            msg(
                "The game has one round for each opening listed above. "
                "The highest total wins, and level leaders share the win."
            ),
            ours=True,
        )
        return
    yield Rule(
        msg(
            "The game ends after a round in which one side has {target} or more and leads alone.",
            target=rules.target,
        )
    )
    yield Rule(
        plural(
            "If that has not happened after {count} round, "
            "the highest total wins, and level leaders share the win.",
            "If that has not happened after {count} rounds, "
            "the highest total wins, and level leaders share the win.",
            MOST_ROUNDS,
        ),
        ours=True,
    )
