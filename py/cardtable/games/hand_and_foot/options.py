"""Hand and Foot's house rules and presets."""

from typing import Any

from cardtable.options import Choice, Flag, Number, Numbers, Preset, Refines, Rules

MOST_DECKS = 10

_GAME = "The game"
_DRAWING = "Drawing and taking discards"
_MELDS = "Melds"
_GOING_OUT = "Going out"
_THREES = "Threes"
_POINTS = "Points"

_TAKING = Refines("pickup", (*range(1, 10), "all"))
_IN_TEAMS = Refines("team_size", (None, 2, 3, 4))
_WILD_MELDS = Refines("wild_melds")
_LAYING_THREES = Refines("lay_red_threes")


def _books_needed(kind: str, default: int, help: str, **more: Any) -> Number:
    label = f"{kind.capitalize()} books to go out"
    return Number(
        name=f"need_{kind}",
        label=label,
        help=help,
        group=_GOING_OUT,
        default=default,
        lowest=0,
        highest=5,
        **more,
    )


def _special_book_needed(kind: str) -> Choice:
    return Choice(
        name=f"need_{kind}",
        label=f"A clean book of {kind} to go out",
        help="It does not count as one of the clean books above.",
        group=_GOING_OUT,
        default=0,
        choices=((0, "Not needed"), (1, "Needed")),
    )


def _cards_dealt(pile: str, help: str) -> Number:
    label = f"Cards in the {pile}"
    return Number(name=f"{pile}_size", label=label, help=help, group=_GAME, default=11, lowest=7, highest=15)


def _points(
    name: str, label: str, help: str, default: int, group: str = _POINTS, step: int = 50, **more: Any
) -> Number:
    return Number(
        name=name,
        label=label,
        help=help,
        group=group,
        default=default,
        lowest=0,
        highest=5000,
        step=step,
        **more,
    )


OPTIONS = (
    Numbers(
        name="openings",
        label="Rounds and points to open",
        help="A side's first melds of each round must be worth this much. Play one to twelve rounds.",
        group=_GAME,
        default=[60, 60, 60, 60],
        lowest=0,
        highest=400,
        step=10,
        most=12,
        item="Round",
        key_question=True,
    ),
    Number(
        name="target",
        label="Play to a total",
        help="Play on until a side leads with this many points. At 0, play just the rounds above.",
        group=_GAME,
        default=0,
        lowest=1000,
        highest=100_000,
        step=500,
        or_zero=True,
    ),
    Numbers(
        name="opening_scores",
        label="Totals that raise the opening",
        help="A side's opening then rises at each total, not each round. Give one fewer than the openings.",
        group=_GAME,
        default=[],
        lowest=0,
        highest=100_000,
        step=500,
        fewest=0,
        most=11,
        item="Total",
    ),
    Choice(
        name="team_size",
        label="Teams",
        help="Usually four, six or eight play in pairs, and any other number play alone.",
        group=_GAME,
        default=None,
        choices=((None, "As usual"), (1, "Everyone alone"), (2, "Pairs"), (3, "Threes"), (4, "Fours")),
    ),
    Choice(
        name="decks",
        label="Decks",
        help="Usually five, six for four to six players, and nine for seven or eight.",
        group=_GAME,
        default=None,
        choices=((None, "As usual"), *((count, f"{count} decks") for count in range(2, MOST_DECKS + 1))),
    ),
    Number(
        name="jokers",
        label="Jokers in each deck",
        help="They are wild, like the twos.",
        group=_GAME,
        default=2,
        lowest=0,
        highest=4,
    ),
    _cards_dealt("hand", "The cards that you play first."),
    Choice(
        name="knee_size",
        label="Cards in the knee",
        help="A third lot of cards, which joins your hand once your side has a book.",
        group=_GAME,
        default=0,
        choices=((0, "No knee"), *((count, f"{count} cards") for count in range(7, 16))),
    ),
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
        name="first_discard",
        label="The first discard",
        help="A buried card goes to the bottom of the stock, and another is turned up.",
        group=_DRAWING,
        default="any",
        choices=(
            ("any", "Turn up any card"),
            ("bury", "Bury a wild or red three"),
            ("none", "Turn up nothing"),
        ),
    ),
    Choice(
        name="pickup",
        label="Taking discards",
        help="Instead of drawing, meld the top discard with cards from your hand. Most families allow it.",
        group=_DRAWING,
        default=0,
        choices=(
            (0, "Not allowed"),
            (1, "Take the top card"),
            *((count, f"Take the top {count} cards") for count in range(2, 10)),
            ("all", "Take the whole pile"),
        ),
        key_question=True,
    ),
    Choice(
        name="take_with",
        label="What you need to take",
        help="The cards from your hand that the top discard must be melded with.",
        group=_DRAWING,
        default="pair",
        choices=(("pair", "A pair"), ("wild", "A pair, or one and a wild"), ("any", "Any meld that it fits")),
        refines=_TAKING,
    ),
    Flag(
        name="wild_freezes",
        label="A wild freezes the pile",
        help="Once a wild is discarded, only a pair takes the pile, until someone has taken it.",
        group=_DRAWING,
        default=False,
        refines=Refines("take_with", ("wild", "any")),
    ),
    Number(
        name="min_pile",
        label="Smallest pile to take",
        help="Fewer discards than this cannot be taken.",
        group=_DRAWING,
        default=1,
        lowest=1,
        highest=9,
        refines=_TAKING,
    ),
    Flag(
        name="open_before_pickup",
        label="Open before taking discards",
        help="Only a side that already has melds may take from the pile.",
        group=_DRAWING,
        default=False,
        refines=_TAKING,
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
        help="Wilds may never outnumber its natural cards, either.",
        group=_MELDS,
        default=3,
        lowest=1,
        highest=3,
    ),
    Flag(
        name="wilds_may_equal",
        label="Allow as many wilds as naturals",
        help="Two kings and two wilds make a meld. Otherwise it needs more natural cards than wilds.",
        group=_MELDS,
        default=False,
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
        help="Natural cards may go on a book of their rank.",
        group=_MELDS,
        default=False,
        key_question=True,
    ),
    Flag(
        name="wilds_on_books",
        label="Add wilds to dirty books",
        help="As many as the book's natural cards allow.",
        group=_MELDS,
        default=False,
        refines=Refines("add_to_books"),
    ),
    _books_needed("clean", 1, "Seven cards with no wilds. Some call these red books.", key_question=True),
    _books_needed("dirty", 1, "Seven cards with some wilds. Some call these black books.", key_question=True),
    _books_needed("wild", 0, "Seven twos and jokers.", refines=_WILD_MELDS),
    _special_book_needed("sevens"),
    _special_book_needed("fives"),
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
        players=(4, 6, 8),
        refines=_IN_TEAMS,
    ),
    Flag(
        name="ask_partner",
        label="Ask your partner first",
        help="You may go out only in a turn in which your partner has said yes.",
        group=_GOING_OUT,
        default=False,
        players=(4, 6, 8),
        refines=_IN_TEAMS,
    ),
    Flag(
        name="lay_red_threes",
        label="Lay red threes aside",
        help="They score a bonus and are replaced from the stock. Otherwise you have to discard them.",
        group=_THREES,
        default=False,
        key_question=True,
    ),
    _points(
        "red_three_bonus",
        "Bonus for a red three laid aside",
        "For each one.",
        100,
        _THREES,
        refines=_LAYING_THREES,
    ),
    _points(
        "red_three_set_bonus",
        "Extra for seven red threes",
        "For each seven that a side lays aside.",
        0,
        _THREES,
        refines=_LAYING_THREES,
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
    _points("wild_bonus", "Wild book", "On top of the points for its cards.", 1500, refines=_WILD_MELDS),
    _points("sevens_bonus", "Extra for a clean book of sevens", "On top of the clean book's bonus.", 0),
    _points("fives_bonus", "Extra for a clean book of fives", "On top of the clean book's bonus.", 0),
    _points(
        "unfinished_wild_cost",
        "Cost of an unfinished wild meld",
        "For a meld of wilds that is not a book when the round ends.",
        2500,
        refines=_WILD_MELDS,
    ),
    _points("going_out_bonus", "Going out", "For the side of the player who ends the round.", 100),
)


def _decks(counts: dict[int, int]) -> dict[int, Rules]:
    """For the tables at which a preset's own decks would often run out before anyone went out."""
    return {players: {"decks": decks} for players, decks in counts.items()}


_RISING_OPENINGS = {"openings": [50, 90, 120, 150], "ten_points_from": 8}
_RISING = {
    **_RISING_OPENINGS,
    "pickup": 7,
    "red_three_cost": 500,
    "black_three_cost": 5,
    "need_clean": 2,
    "need_dirty": 2,
    "wild_melds": False,
    "add_to_books": True,
    "final_discard": "required",
}
_RISING_DECKS = _decks({5: 7, 7: 10})

PRESETS = (
    Preset(
        "Classic",
        "Four rounds. One clean and one dirty book to go out. Discards cannot be taken.",
        label="Simple, with no picking up",
    ),
    Preset(
        "One round", "The classic rules, for a single round.", {"openings": [60]}, label="One quick round"
    ),
    Preset(
        "Rising",
        "Openings rise from 50 to 150. Take seven discards. Two clean and two dirty books to go out.",
        _RISING,
        label="Pick up the pile, 50-90-120-150",
        common=True,
        by_players=_RISING_DECKS,
    ),
    Preset(
        "Five books",
        "Two clean, two dirty and a wild book to go out. Take seven discards, lay red threes, ask first.",
        {
            **_RISING_OPENINGS,
            "decks": 7,
            "hand_size": 13,
            "foot_size": 13,
            "pickup": 7,
            "max_wilds": 2,
            "lay_red_threes": True,
            "red_three_cost": 100,
            "black_three_cost": 5,
            "need_clean": 2,
            "need_dirty": 2,
            "need_wild": 1,
            "unfinished_wild_cost": 0,
            "ask_partner": True,
        },
        label="Five books, one of them wild",
        by_players=_decks({3: 8, 5: 10, 6: 9, 7: 10, 8: 10}),
    ),
    Preset(
        "To 10,000",
        "As Rising, but the first side to 10,000 wins, and your opening rises with your total.",
        {**_RISING, "target": 10_000, "opening_scores": [2500, 5000, 7500]},
        label="First to 10,000",
        by_players=_RISING_DECKS,
    ),
    Preset(
        "Hand, Knee and Foot",
        "Three lots of cards. Take the whole pile. Books of sevens, fives and wilds, a clean and a dirty.",
        {
            **_RISING_OPENINGS,
            "hand_size": 15,
            "knee_size": 13,
            "pickup": "all",
            "first_discard": "bury",
            "add_to_books": True,
            "lay_red_threes": True,
            "red_three_cost": 500,
            "red_three_set_bonus": 300,
            "need_wild": 1,
            "need_sevens": 1,
            "need_fives": 1,
            "sevens_bonus": 4500,
            "fives_bonus": 2500,
            "wild_bonus": 2500,
            "going_out_bonus": 200,
            "unfinished_wild_cost": 0,
            "ask_partner": True,
        },
        label="Hand, Knee and Foot",
        by_players=_decks({3: 9, 5: 10, 6: 9, 7: 10, 8: 10}),
    ),
)
