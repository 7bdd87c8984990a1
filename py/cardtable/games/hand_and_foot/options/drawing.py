"""The options for drawing and for taking discards."""

from cardtable.core.options import Choice, Flag, Number, Refines, by_value, on_or_off, with_slashes
from cardtable.core.words import msg, plural, sense

_GROUP = msg("Drawing and taking discards")
_TAKING = Refines("pickup", (*range(1, 10), "all"))
_WHOLE_PILE = sense("among numbers of discards", "all")

OPTIONS = (
    Number(
        name="draw",
        label=msg("Cards to draw"),
        help=msg("How many you draw from the stock to start a turn."),
        phrase=lambda count: plural("{count} card drawn each turn", "{count} cards drawn each turn", count),
        group=_GROUP,
        default=2,
        lowest=1,
        highest=5,
        by_round=lambda counts: msg("{counts} cards drawn each turn (by round)", counts=with_slashes(counts)),
    ),
    Choice(
        name="first_discard",
        label=msg("The first discard"),
        help=msg("A buried card goes to the bottom of the stock, and another is turned up."),
        phrase=by_value(
            {
                "any": msg("any card turned up first"),
                "bury": msg("a first wild or red three buried"),
                "ordinary": msg("a first wild, three, five or seven buried"),
                "none": msg("no card turned up first"),
            }
        ),
        group=_GROUP,
        default="any",
        choices=(
            ("any", msg("Turn up any card")),
            ("bury", msg("Bury a wild or red three")),
            ("ordinary", msg("Bury a wild, 3, 5 or 7")),
            ("none", msg("Turn up nothing")),
        ),
    ),
    Choice(
        name="pickup",
        label=msg("Taking discards"),
        help=msg(
            "Instead of drawing, meld the top discard with cards from your hand. Most families allow it."
        ),
        phrase=by_value(
            {0: msg("no taking of discards"), "all": msg("the whole pile taken")},
            lambda count: plural(
                "{count} discard taken at a time", "{count} discards taken at a time", count
            ),
        ),
        group=_GROUP,
        default=0,
        choices=(
            (0, msg("Not allowed")),
            (1, msg("Take the top card")),
            *(
                (count, plural("Take the top {count} card", "Take the top {count} cards", count))
                for count in range(2, 10)
            ),
            ("all", msg("Take the whole pile")),
        ),
        in_brief=((0, sense("how many discards", "None")), ("all", sense("how many discards", "All"))),
        key_question=True,
        by_round=lambda counts: msg(
            "{counts} discards taken at a time (by round)",
            counts=with_slashes([_WHOLE_PILE if count == "all" else count for count in counts]),
        ),
    ),
    Choice(
        name="take_with",
        label=msg("What you need to take"),
        help=msg("The cards from your hand that the top discard must be melded with."),
        phrase=by_value(
            {
                "pair": msg("a pair needed to take"),
                "wild": msg("a natural and a wild enough to take"),
                "any": msg("any meld enough to take"),
            }
        ),
        group=_GROUP,
        default="pair",
        choices=(
            ("pair", msg("A pair")),
            ("wild", msg("A pair, or one and a wild")),
            ("any", msg("Any meld that it fits")),
        ),
        refines=_TAKING,
    ),
    Flag(
        name="wild_freezes",
        label=msg("A wild freezes the pile"),
        help=msg("Once a wild is discarded, only a pair takes the pile, until someone has taken it."),
        phrase=on_or_off(msg("wilds freezing the pile"), msg("no freezing of the pile")),
        group=_GROUP,
        default=False,
        refines=Refines("take_with", ("wild", "any")),
    ),
    Number(
        name="min_pile",
        label=msg("Smallest pile to take"),
        help=msg("Fewer discards than this cannot be taken."),
        phrase=lambda count: plural(
            "at least {count} discard needed to take", "at least {count} discards needed to take", count
        ),
        group=_GROUP,
        default=1,
        lowest=1,
        highest=9,
        refines=_TAKING,
    ),
    Flag(
        name="open_before_pickup",
        label=msg("Open before taking discards"),
        help=msg("Only a side that already has melds may take from the pile."),
        phrase=on_or_off(msg("no taking before you open"), msg("taking allowed before you open")),
        group=_GROUP,
        default=False,
        refines=_TAKING,
    ),
    Flag(
        name="take_wilds",
        label=msg("Take a wild from the pile"),
        help=msg("Two twos take a two, and two jokers a joker. Otherwise a wild on top blocks the pile."),
        phrase=on_or_off(msg("a wild on top able to be taken"), msg("a wild on top blocking the pile")),
        group=_GROUP,
        default=False,
        refines=_TAKING,
    ),
    Flag(
        name="reshuffle",
        label=msg("Reshuffle when the stock runs out"),
        help=msg("Once a round, the discards become a new stock. Otherwise the round ends there."),
        phrase=on_or_off(msg("a reshuffle when the stock runs out"), msg("no reshuffle")),
        group=_GROUP,
        default=False,
    ),
)
