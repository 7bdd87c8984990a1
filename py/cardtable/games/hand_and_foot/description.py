"""A view of Hand and Foot in sentences, for the terminal and for screen readers."""

from collections.abc import Iterator, Sequence

from cardtable.core.round import View
from cardtable.core.words import Message, card, in_a_row, msg, player, plural, sense, side
from cardtable.games.hand_and_foot.facts import is_frozen, stock_warning
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.labels import so_many_books
from cardtable.games.hand_and_foot.melds import BOOK, Meld, books_missing, meld_rank
from cardtable.games.hand_and_foot.side_facts import RANK_ORDER, meld_in_words


def describe(view: View) -> list[Message]:
    rules = HouseRules.in_view(view)
    lines = [in_a_row(_stock(view, rules)), in_a_row(_discards(view, rules))]
    if rules.target:
        lines.append(plural("The game is to {count} point.", "The game is to {count} points.", rules.target))
    for number in range(len(view["sides"])):
        lines += _side(view, rules, number)
    lines += (_seat(view, seat) for seat in range(len(view["hand_sizes"])))
    if view["answer"]:
        lines.append(_asking(view))
    return lines


def _stock(view: View, rules: HouseRules) -> Iterator[Message]:
    yield plural("The stock has {count} card.", "The stock has {count} cards.", view["stock_size"])
    if warning := stock_warning(view, rules):
        yield sense("a label, said as a sentence", "{label}.", label=warning)


def _discards(view: View, rules: HouseRules) -> Iterator[Message]:
    if discards := view["discards"]:
        yield plural(
            "Discards: {card} on top of {count} card.",
            "Discards: {card} on top of {count} cards.",
            len(discards),
            card=card(discards[-1]),
        )
    else:
        yield msg("Discards: none.")
    if is_frozen(view, rules):
        yield msg("The pile is frozen: only a pair takes it.")


def _side(view: View, rules: HouseRules, number: int) -> Iterator[Message]:
    melds, who = view["melds"][number], side(number)
    if melds:
        said = msg("{side} melded: {melds}.", side=who, melds=_melds(melds))
        yield said.for_you(side=msg("You melded: {melds}."))
    else:
        opening = view["openings"][number]
        said = plural(
            "{side} must open with {count} point.", "{side} must open with {count} points.", opening, side=who
        )
        yield said.for_you(
            side=plural("You must open with {count} point.", "You must open with {count} points.", opening)
        )
    if threes := len(view["red_threes"][number]):
        said = plural(
            "{side} laid aside {count} red three.", "{side} laid aside {count} red threes.", threes, side=who
        )
        yield said.for_you(
            side=plural("You laid aside {count} red three.", "You laid aside {count} red threes.", threes)
        )
    if missing := books_missing(melds, rules):
        said = msg("To go out, {side} must make {books}.", side=who, books=so_many_books(missing))
        yield said.for_you(side=msg("To go out, you must make {books}."))
    else:
        said = msg("{side} made the books to go out.", side=who)
        yield said.for_you(side=msg("You made the books to go out."))


def _melds(melds: Sequence[Meld]) -> Message:
    """With semicolons between, since a meld's own words may have an "and"."""
    ordered = sorted(melds, key=lambda meld: (len(meld) >= BOOK, RANK_ORDER.index(meld_rank(meld))))
    *others, last = map(meld_in_words, ordered)
    return in_a_row([*(sense("in a list, before another", "{meld};", meld=meld) for meld in others), last])


def _seat(view: View, seat: int) -> Message:
    held, who = view["hand_sizes"][seat], player(seat)
    if not view["foot_sizes"][seat]:
        return plural(
            "{player}: {count} card, in the foot.", "{player}: {count} cards, in the foot.", held, player=who
        )
    if view["knee_sizes"][seat]:
        return plural(
            "{player}: {count} card, the knee and the foot still to come.",
            "{player}: {count} cards, the knee and the foot still to come.",
            held,
            player=who,
        )
    return plural(
        "{player}: {count} card, the foot still to come.",
        "{player}: {count} cards, the foot still to come.",
        held,
        player=who,
    )


def _asking(view: View) -> Message:
    asked = msg("{player} asked to go out.", player=player(view["turn"]))
    answer = msg("The answer was yes.") if view["answer"] == "yes" else msg("The answer was no.")
    return in_a_row([asked.for_you(player=msg("You asked to go out.")), answer])
