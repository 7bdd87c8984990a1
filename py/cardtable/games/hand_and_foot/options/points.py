"""The options for threes, and for what cards and books are worth."""

from functools import partial

from cardtable.core.options import Choice, Flag, Number, Refines, by_value, on_or_off, with_slashes
from cardtable.core.words import msg, sense

_THREES = sense("cards of that rank", "Threes")
_POINTS = msg("Points")
_LAYING_THREES = Refines("lay_red_threes")
_MELDING_THREES = Refines("meld_threes", ("black", "all"))
_WILD_MELDS = Refines("wild_melds")
_IF_LEFT = msg("For each one left in a hand or foot.")
_ON_TOP_OF_CARDS = msg("On top of the points for its cards.")
_ON_TOP_OF_BONUS = msg("On top of the clean book's bonus.")

_points = partial(Number, group=_POINTS, lowest=0, highest=5000, step=50)

OPTIONS = (
    Flag(
        name="lay_red_threes",
        label=msg("Lay red threes aside"),
        help=msg("They score a bonus and are replaced from the stock. Otherwise you have to discard them."),
        phrase=on_or_off(msg("red threes laid aside"), msg("red threes not laid aside")),
        group=_THREES,
        default=False,
        key_question=True,
    ),
    _points(
        name="red_three_bonus",
        label=msg("Bonus for a red three laid aside"),
        help=msg("For each one."),
        phrase=lambda points: msg("{points} for a red three laid aside", points=points),
        group=_THREES,
        default=100,
        refines=_LAYING_THREES,
    ),
    _points(
        name="red_three_set_bonus",
        label=msg("Extra for seven red threes"),
        help=msg("For each seven that a side lays aside."),
        phrase=lambda points: msg("{points} extra for seven red threes", points=points),
        group=_THREES,
        default=0,
        refines=_LAYING_THREES,
    ),
    Choice(
        name="meld_threes",
        label=msg("Melds of threes"),
        help=msg("Threes that meld are like any natural card, and are worth five each in a meld."),
        phrase=by_value(
            {
                "none": msg("no melds of threes"),
                "black": msg("melds of black threes"),
                "all": msg("melds of threes"),
            }
        ),
        group=_THREES,
        default="none",
        choices=(
            ("none", msg("Threes never meld")),
            ("black", msg("Black threes meld")),
            ("all", msg("All threes meld")),
        ),
    ),
    Flag(
        name="unfinished_threes_cost",
        label=msg("Threes cost until they are a book"),
        help=msg("In a meld that is not a book when the round ends, they cost as if you held them."),
        phrase=on_or_off(msg("threes costing until they are a book"), msg("no cost for melded threes")),
        group=_THREES,
        default=False,
        refines=_MELDING_THREES,
    ),
    _points(
        name="threes_bonus",
        label=msg("Extra for a clean book of threes"),
        help=_ON_TOP_OF_BONUS,
        phrase=lambda points: msg("{points} extra for threes", points=points),
        group=_THREES,
        default=0,
        refines=_MELDING_THREES,
    ),
    _points(
        name="red_three_cost",
        label=msg("Cost of a red three"),
        help=_IF_LEFT,
        phrase=lambda points: msg("a red three costing {points}", points=points),
        group=_THREES,
        default=300,
    ),
    _points(
        name="black_three_cost",
        label=msg("Cost of a black three"),
        help=_IF_LEFT,
        phrase=lambda points: msg("a black three costing {points}", points=points),
        group=_THREES,
        default=100,
        step=5,
    ),
    Choice(
        name="ten_points_from",
        label=msg("Cards worth ten points"),
        help=msg("Lower cards are worth five. Aces and twos are worth 20, and jokers 50."),
        phrase=lambda rank: msg("{rank} to king worth ten points", rank=rank),
        group=_POINTS,
        default=10,
        choices=((8, msg("Eight to king")), (9, msg("Nine to king")), (10, msg("Ten to king"))),
    ),
    _points(
        name="clean_bonus",
        label=msg("Clean book"),
        help=_ON_TOP_OF_CARDS,
        phrase=lambda points: msg("{points} for a clean book", points=points),
        default=500,
    ),
    _points(
        name="dirty_bonus",
        label=msg("Dirty book"),
        help=_ON_TOP_OF_CARDS,
        phrase=lambda points: msg("{points} for a dirty book", points=points),
        default=300,
    ),
    _points(
        name="wild_bonus",
        label=msg("Wild book"),
        help=_ON_TOP_OF_CARDS,
        phrase=lambda points: msg("{points} for a wild book", points=points),
        default=1500,
        refines=_WILD_MELDS,
    ),
    _points(
        name="sevens_bonus",
        label=msg("Extra for a clean book of sevens"),
        help=_ON_TOP_OF_BONUS,
        phrase=lambda points: msg("{points} extra for sevens", points=points),
        default=0,
    ),
    _points(
        name="fives_bonus",
        label=msg("Extra for a clean book of fives"),
        help=_ON_TOP_OF_BONUS,
        phrase=lambda points: msg("{points} extra for fives", points=points),
        default=0,
    ),
    _points(
        name="unfinished_wild_cost",
        label=msg("Cost of an unfinished wild meld"),
        help=msg("For a meld of wilds that is not a book when the round ends."),
        phrase=lambda points: msg("an unfinished wild meld costing {points}", points=points),
        default=2500,
        refines=_WILD_MELDS,
    ),
    _points(
        name="going_out_bonus",
        label=msg("Bonus for going out"),
        help=msg("For the side of the player who ends the round."),
        phrase=lambda points: msg("{points} for going out", points=points),
        by_round=lambda points: msg("{points} for going out (by round)", points=with_slashes(points)),
        default=100,
    ),
)
