"""The options for what it takes to go out."""

from functools import partial

from cardtable.core.options import Choice, Flag, Number, Refines, by_value, on_or_off, with_slashes
from cardtable.core.words import msg, plural

_GROUP = msg("Going out")

_books = partial(Number, group=_GROUP, lowest=0, highest=5)
_special_book = partial(
    Choice,
    help=msg("It does not count as one of the other clean books."),
    group=_GROUP,
    default=0,
    choices=((0, msg("Not needed")), (1, msg("Needed"))),
)
_for_teams = partial(
    Flag, group=_GROUP, default=False, players=(4, 6, 8), refines=Refines("team_size", (None, 2, 3, 4))
)

OPTIONS = (
    _books(
        name="need_clean",
        label=msg("Clean books to go out"),
        help=msg("Seven cards with no wilds. Some call these red books."),
        phrase=lambda count: plural("{count} clean book to go out", "{count} clean books to go out", count),
        by_round=lambda counts: msg("{counts} clean books to go out (by round)", counts=with_slashes(counts)),
        default=1,
        key_question=True,
    ),
    _books(
        name="need_dirty",
        label=msg("Dirty books to go out"),
        help=msg("Seven cards with some wilds. Some call these black books."),
        phrase=lambda count: plural("{count} dirty book to go out", "{count} dirty books to go out", count),
        by_round=lambda counts: msg("{counts} dirty books to go out (by round)", counts=with_slashes(counts)),
        default=1,
        key_question=True,
    ),
    _books(
        name="need_wild",
        label=msg("Wild books to go out"),
        help=msg("Seven twos and jokers."),
        phrase=lambda count: plural("{count} wild book to go out", "{count} wild books to go out", count),
        by_round=lambda counts: msg("{counts} wild books to go out (by round)", counts=with_slashes(counts)),
        default=0,
        refines=Refines("wild_melds"),
    ),
    _special_book(
        name="need_sevens",
        label=msg("A clean book of sevens to go out"),
        phrase=on_or_off(msg("a book of sevens to go out"), msg("no book of sevens needed")),
    ),
    _special_book(
        name="need_fives",
        label=msg("A clean book of fives to go out"),
        phrase=on_or_off(msg("a book of fives to go out"), msg("no book of fives needed")),
    ),
    Choice(
        name="final_discard",
        label=msg("Your very last card"),
        help=msg("How the last card of the foot must be played."),
        phrase=by_value(
            {
                "optional": msg("the last card melded or discarded"),
                "required": msg("the last card discarded"),
                "forbidden": msg("the last card melded"),
            }
        ),
        group=_GROUP,
        default="optional",
        choices=(
            ("optional", msg("Meld it or discard it")),
            ("required", msg("It must be discarded")),
            ("forbidden", msg("It must be melded")),
        ),
    ),
    _for_teams(
        name="partner_in_foot",
        label=msg("Partners must reach the foot"),
        help=msg("Nobody goes out until every partner has picked up their foot."),
        phrase=on_or_off(
            msg("partners in the foot before you go out"), msg("no wait for partners to reach the foot")
        ),
    ),
    _for_teams(
        name="ask_partner",
        label=msg("Ask your partner first"),
        help=msg("You may go out only in a turn in which your partner has said yes."),
        phrase=on_or_off(msg("a partner asked before you go out"), msg("no asking to go out")),
    ),
)
