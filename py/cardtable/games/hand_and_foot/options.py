"""Hand and Foot's house rules and presets."""

from cardtable.options import Choice, Flag, Number, Numbers, Preset

MOST_DECKS = 8

_GAME = "The game"
_DRAWING = "Drawing and taking discards"
_MELDS = "Melds"
_GOING_OUT = "Going out"
_THREES = "Threes"
_POINTS = "Points"


def _books_needed(kind: str, default: int, help: str) -> Number:
    label = f"{kind.capitalize()} books to go out"
    return Number(
        name=f"need_{kind}", label=label, help=help, group=_GOING_OUT, default=default, lowest=0, highest=5
    )


def _cards_dealt(pile: str, help: str) -> Number:
    label = f"Cards in the {pile}"
    return Number(name=f"{pile}_size", label=label, help=help, group=_GAME, default=11, lowest=7, highest=15)


def _points(name: str, label: str, help: str, default: int, group: str = _POINTS, step: int = 50) -> Number:
    return Number(
        name=name, label=label, help=help, group=group, default=default, lowest=0, highest=5000, step=step
    )


OPTIONS = (
    Numbers(
        name="openings",
        label="Rounds and points to open",
        help="A side's first melds of each round must be worth this much. Play one to six rounds.",
        group=_GAME,
        default=[60, 60, 60, 60],
        lowest=0,
        highest=300,
        step=10,
        most=6,
        item="Round",
    ),
    Choice(
        name="team_size",
        label="Teams",
        help="Usually four or six play in pairs, and two, three or five play alone.",
        group=_GAME,
        default=None,
        choices=((None, "As usual"), (1, "Everyone alone"), (2, "Pairs"), (3, "Threes")),
    ),
    Choice(
        name="decks",
        label="Decks",
        help="Each has two jokers. Usually five, or six for four or more players.",
        group=_GAME,
        default=None,
        choices=((None, "As usual"), *((count, f"{count} decks") for count in range(2, MOST_DECKS + 1))),
    ),
    _cards_dealt("hand", "The cards that you play first."),
    _cards_dealt("foot", "The cards that wait face down until your hand is gone."),
    Number(
        name="draw",
        label="Cards to draw",
        help="How many you draw from the stock to start a turn.",
        group=_DRAWING,
        default=2,
        lowest=1,
        highest=3,
    ),
    Choice(
        name="pickup",
        label="Taking discards",
        help="Instead of drawing, meld the top discard with a pair from your hand. Most families allow it.",
        group=_DRAWING,
        default=0,
        choices=(
            (0, "Not allowed"),
            (1, "Take the top card"),
            *((count, f"Take the top {count} cards") for count in range(2, 10)),
            ("all", "Take the whole pile"),
        ),
    ),
    Flag(
        name="open_before_pickup",
        label="Open before taking discards",
        help="Only a side that already has melds may take from the pile.",
        group=_DRAWING,
        default=False,
    ),
    Flag(
        name="reshuffle",
        label="Reshuffle when the stock runs out",
        help="Once a round, the discards become a new stock. Otherwise the round ends there.",
        group=_DRAWING,
        default=False,
    ),
    Number(
        name="max_wilds",
        label="Most wilds in a meld",
        help="A meld always needs more natural cards than wilds, too.",
        group=_MELDS,
        default=3,
        lowest=1,
        highest=3,
    ),
    Flag(
        name="wild_melds",
        label="Allow melds of wilds only",
        help="Twos and jokers may make a meld, and a book, of their own.",
        group=_MELDS,
        default=True,
    ),
    Flag(
        name="add_to_books",
        label="Add cards to finished books",
        help="Natural cards may go on a book of their rank. Wilds may not.",
        group=_MELDS,
        default=False,
    ),
    _books_needed("clean", 1, "Seven cards with no wilds. Some call these red books."),
    _books_needed("dirty", 1, "Seven cards with some wilds. Some call these black books."),
    _books_needed("wild", 0, "Seven twos and jokers."),
    Choice(
        name="final_discard",
        label="Your very last card",
        help="How the last card of the foot must be played.",
        group=_GOING_OUT,
        default="optional",
        choices=(
            ("optional", "Meld it or discard it"),
            ("required", "It must be discarded"),
            ("forbidden", "It must be melded"),
        ),
    ),
    Flag(
        name="partner_in_foot",
        label="Partners must reach the foot",
        help="Nobody goes out until every partner has picked up their foot.",
        group=_GOING_OUT,
        default=False,
        players=(4, 6),
    ),
    Flag(
        name="ask_partner",
        label="Ask your partner first",
        help="You may go out only in a turn in which your partner has said yes.",
        group=_GOING_OUT,
        default=False,
        players=(4, 6),
    ),
    Flag(
        name="lay_red_threes",
        label="Lay red threes aside",
        help="They score a bonus and are replaced from the stock. Otherwise you have to discard them.",
        group=_THREES,
        default=False,
    ),
    _points(
        "red_three_bonus", "Bonus for a red three laid aside", "Only if they are laid aside.", 100, _THREES
    ),
    _points("red_three_cost", "Cost of a red three", "For each one left in a hand or foot.", 300, _THREES),
    _points(
        "black_three_cost", "Cost of a black three", "For each one left in a hand or foot.", 100, _THREES, 5
    ),
    Choice(
        name="ten_points_from",
        label="Cards worth ten points",
        help="Lower cards are worth five. Aces and twos are worth 20, and jokers 50.",
        group=_POINTS,
        default=10,
        choices=((8, "Eight to king"), (9, "Nine to king"), (10, "Ten to king")),
    ),
    _points("clean_bonus", "Clean book", "On top of the points for its cards.", 500),
    _points("dirty_bonus", "Dirty book", "On top of the points for its cards.", 300),
    _points("wild_bonus", "Wild book", "On top of the points for its cards.", 1500),
    _points("sevens_bonus", "Extra for a clean book of sevens", "On top of the clean book's bonus.", 0),
    _points(
        "unfinished_wild_cost",
        "Cost of an unfinished wild meld",
        "For a meld of wilds that is not a book when the round ends.",
        2500,
    ),
    _points("going_out_bonus", "Going out", "For the side of the player who ends the round.", 100),
)

_RISING = {"openings": [50, 90, 120, 150], "pickup": 7, "ten_points_from": 8, "black_three_cost": 5}

PRESETS = (
    Preset("Classic", "Four rounds. One clean and one dirty book to go out. Discards cannot be taken."),
    Preset("One round", "The classic rules, for a single round.", {"openings": [60]}),
    Preset(
        "Rising",
        "Openings rise from 50 to 150. Take seven discards. Two clean and two dirty books to go out.",
        {
            **_RISING,
            "red_three_cost": 500,
            "need_clean": 2,
            "need_dirty": 2,
            "wild_melds": False,
            "add_to_books": True,
            "final_discard": "required",
        },
    ),
    Preset(
        "Five books",
        "Two clean, two dirty and a wild book to go out. Take seven discards, lay red threes, ask first.",
        {
            **_RISING,
            "decks": 7,
            "hand_size": 13,
            "foot_size": 13,
            "max_wilds": 2,
            "lay_red_threes": True,
            "red_three_cost": 100,
            "need_clean": 2,
            "need_dirty": 2,
            "need_wild": 1,
            "unfinished_wild_cost": 0,
            "ask_partner": True,
        },
    ),
)
