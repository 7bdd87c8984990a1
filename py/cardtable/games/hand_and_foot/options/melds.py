"""The options for what a meld may hold."""

from cardtable.core.options import Flag, Number, Refines, on_or_off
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
    Flag(
        name="wilds_may_equal",
        label=msg("Allow as many wilds as naturals"),
        help=msg("Two kings and two wilds make a meld. Otherwise it needs more natural cards than wilds."),
        phrase=on_or_off(msg("as many wilds as naturals allowed"), msg("more naturals than wilds in a meld")),
        group=_GROUP,
        default=False,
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
        name="wilds_on_books",
        label=msg("Add wilds to dirty books"),
        help=msg("As many as the book's natural cards allow."),
        phrase=on_or_off(msg("wilds added to dirty books"), msg("no wilds added to books")),
        group=_GROUP,
        default=False,
        refines=Refines("add_to_books"),
    ),
)
