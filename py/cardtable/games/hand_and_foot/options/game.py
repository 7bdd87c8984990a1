"""The options for a game's length, its sides and its cards."""

from functools import partial

from cardtable.core.options import Choice, Number, Numbers, Rules, by_value, with_slashes
from cardtable.core.words import Message, msg, plural, sense

_MOST_DECKS = 16

_GROUP = msg("The game")
_AS_USUAL = msg("As usual")

_cards_dealt = partial(Number, group=_GROUP, default=11, lowest=7, highest=15)


def _decks(count: int) -> Message:
    return plural("{count} deck", "{count} decks", count)


def opening_label(number: int, rules: Rules) -> Message:
    """When the opening at this place in the list is the one needed."""
    totals = rules["opening_scores"]
    if not totals or number > len(totals) + 1:
        return msg("Round {number}", number=number)
    return (
        sense("a side's total", "From {total}", total=totals[number - 2]) if number > 1 else msg("At first")
    )


OPTIONS = (
    Numbers(
        name="openings",
        label=msg("Rounds and points to open"),
        help=msg("A side's first melds of each round must be worth this much. Play one to twelve rounds."),
        phrase=lambda openings: plural(
            "{count} round opening at {points}",
            "{count} rounds opening at {points}",
            len(openings),
            points=with_slashes(openings),
        ),
        group=_GROUP,
        default=[60, 60, 60, 60],
        lowest=0,
        highest=400,
        step=10,
        most=12,
        length_label=msg("How many rounds"),
        entry_label=opening_label,
        sets_rounds=True,
        key_question=True,
    ),
    Number(
        name="target",
        label=msg("Play to a total"),
        help=msg("Play on until a side leads with this many points. At 0, play one round for each opening."),
        phrase=by_value(
            {0: msg("no total to reach")},
            lambda count: plural("{count} point to win", "{count} points to win", count),
        ),
        group=_GROUP,
        default=0,
        lowest=1000,
        highest=100_000,
        step=500,
        or_zero=True,
    ),
    Numbers(
        name="opening_scores",
        label=msg("Totals that raise the opening"),
        help=msg(
            "A side's opening then rises at each total, not each round. Give one fewer than the rounds."
        ),
        phrase=lambda totals: (
            msg("the opening rising at totals of {totals}", totals=with_slashes(totals))
            if totals
            else msg("the opening set by the round")
        ),
        group=_GROUP,
        default=[],
        lowest=0,
        highest=100_000,
        step=500,
        fewest=0,
        most=11,
        length_label=msg("How many totals"),
        entry_label=lambda number, rules: msg("Total {number}", number=number),
    ),
    Choice(
        name="team_size",
        label=msg("Teams"),
        help=msg("Usually four, six or eight play in pairs, and any other number play alone."),
        phrase=by_value(
            {None: msg("the usual teams"), 1: msg("everyone playing alone")},
            lambda size: msg("teams of {size}", size=size),
        ),
        group=_GROUP,
        default=None,
        choices=(
            (None, _AS_USUAL),
            (1, msg("Everyone alone")),
            (2, sense("size of a team", "Pairs")),
            (3, sense("size of a team", "Threes")),
            (4, sense("size of a team", "Fours")),
        ),
        players=(4, 6, 8),
    ),
    Choice(
        name="decks",
        label=msg("Decks"),
        help=msg("Usually five, six for four to six players, and nine for seven or eight."),
        phrase=by_value({None: msg("the usual number of decks")}, _decks),
        group=_GROUP,
        default=None,
        choices=((None, _AS_USUAL), *((count, _decks(count)) for count in range(2, _MOST_DECKS + 1))),
    ),
    Number(
        name="jokers",
        label=msg("Jokers in each deck"),
        help=msg("They are wild, like the twos."),
        phrase=by_value(
            {0: msg("no jokers")},
            lambda count: plural("{count} joker in each deck", "{count} jokers in each deck", count),
        ),
        group=_GROUP,
        default=2,
        lowest=0,
        highest=4,
    ),
    _cards_dealt(
        name="hand_size",
        label=msg("Cards in the hand"),
        help=msg("The cards that you play first."),
        phrase=lambda count: plural("{count} card in the hand", "{count} cards in the hand", count),
    ),
    Choice(
        name="knee_size",
        label=msg("Cards in the knee"),
        help=msg("A third lot of cards, which joins your hand once your side has a book."),
        phrase=by_value(
            {0: msg("no knee")},
            lambda count: plural("{count} card in the knee", "{count} cards in the knee", count),
        ),
        group=_GROUP,
        default=0,
        choices=(
            (0, msg("No knee")),
            *((count, plural("{count} card", "{count} cards", count)) for count in range(7, 16)),
        ),
    ),
    _cards_dealt(
        name="foot_size",
        label=msg("Cards in the foot"),
        help=msg("The cards that wait face down until your hand is gone."),
        phrase=lambda count: plural("{count} card in the foot", "{count} cards in the foot", count),
    ),
)
