"""The options for what a meld may hold."""

from cardtable.core.options import Flag, Number, Refines, by_value, on_or_off
from cardtable.core.words import msg, plural

_GROUP = msg("Melds")

OPTIONS = (
    Number(
        name="max_wilds",
        label=msg("Most wilds in a meld"),
        help=msg("Wilds may never outnumber its natural cards, either."),
        phrase=lambda count: plural(
            "at most {count} wild in a meld", "at most {count} wilds in a meld", count
        ),
        group=_GROUP,
        default=3,
        lowest=1,
        highest=3,
    ),
    Number(
        name="naturals_per_wild",
        label=msg("Naturals for each wild"),
        help=msg("At 2, a meld or book needs two natural cards for its first wild, and four for its second."),
        phrase=by_value(
            {1: msg("no extra naturals needed for each wild")},
            lambda count: plural("{count} natural for each wild", "{count} naturals for each wild", count),
        ),
        group=_GROUP,
        default=1,
        lowest=1,
        highest=3,
    ),
    Number(
        name="min_naturals",
        label=msg("Naturals before any wild"),
        help=msg("A meld needs this many natural cards before it may take a wild."),
        phrase=lambda count: plural(
            "{count} natural before any wild", "{count} naturals before any wild", count
        ),
        group=_GROUP,
        default=2,
        lowest=2,
        highest=6,
    ),
    Flag(
        name="wilds_may_equal",
        label=msg("Allow as many wilds as naturals"),
        help=msg("Two kings and two wilds make a meld. Otherwise it needs more natural cards than wilds."),
        phrase=on_or_off(msg("as many wilds as naturals allowed"), msg("more naturals than wilds in a meld")),
        group=_GROUP,
        default=False,
        refines=Refines("naturals_per_wild", (1,)),
    ),
    Flag(
        name="wild_melds",
        label=msg("Allow melds of wilds only"),
        help=msg("Twos and jokers may make a meld, and a book, of their own."),
        phrase=on_or_off(msg("wild melds allowed"), msg("no wild melds")),
        group=_GROUP,
        default=True,
    ),
    Flag(
        name="add_to_books",
        label=msg("Add cards to finished books"),
        help=msg("Natural cards may go on a book of their rank."),
        phrase=on_or_off(msg("cards added to finished books"), msg("nothing added to finished books")),
        group=_GROUP,
        default=False,
        key_question=True,
    ),
    Flag(
        name="take_onto_books",
        label=msg("Take the top discard for a book"),
        help=msg("Where discards can be taken, the top one may go on a finished book."),
        phrase=on_or_off(msg("the top discard allowed on a book"), msg("the top discard never on a book")),
        group=_GROUP,
        default=False,
        refines=Refines("add_to_books"),
    ),
    Flag(
        name="wilds_on_books",
        label=msg("Add wilds to dirty books"),
        help=msg("As many as the book's natural cards allow."),
        phrase=on_or_off(msg("wilds added to dirty books"), msg("no wilds added to books")),
        group=_GROUP,
        default=False,
        refines=Refines("add_to_books"),
    ),
    Flag(
        name="max_wilds_on_books",
        label=msg("Limit the wilds in a book too"),
        help=msg("A book may hold no more wilds than a meld may."),
        phrase=on_or_off(msg("the limit on wilds kept in books"), msg("no limit on wilds in books")),
        group=_GROUP,
        default=False,
        refines=Refines("wilds_on_books"),
    ),
    Flag(
        name="wilds_spoil_books",
        label=msg("Add wilds to clean books too"),
        help=msg("If your side has no dirty book of that rank. The book is dirty from then on."),
        phrase=on_or_off(msg("wilds able to make a clean book dirty"), msg("no wilds added to clean books")),
        group=_GROUP,
        default=False,
        refines=Refines("wilds_on_books"),
    ),
)
