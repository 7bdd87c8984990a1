"""The usual ways to play Hand and Foot."""

from cardtable.core.options import Rules
from cardtable.core.presets import Preset
from cardtable.core.words import msg


def _decks(counts: dict[int, int]) -> dict[int, Rules]:
    """For the tables at which a preset's own decks would often run out before anyone went out."""
    return {players: {"decks": decks} for players, decks in counts.items()}


_SIMPLE_DECKS = _decks({5: 7, 7: 10})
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
        name="classic",
        label=msg("The simple game"),
        summary=msg("Four rounds. One clean and one dirty book to go out. Discards cannot be taken."),
        by_players=_SIMPLE_DECKS,
    ),
    Preset(
        name="one-round",
        label=msg("One quick round"),
        summary=msg("The simple game, for a single round."),
        rules={"openings": [60]},
        by_players=_SIMPLE_DECKS,
    ),
    Preset(
        name="rising",
        label=msg("Pick up the pile"),
        summary=msg(
            "Open with 50, 90, 120, then 150. Take seven discards. Two clean and two dirty books to go out."
        ),
        rules=_RISING,
        common=True,
        by_players=_RISING_DECKS,
    ),
    Preset(
        name="five-books",
        label=msg("Five books, one of them wild"),
        summary=msg(
            "Two clean, two dirty and a wild book to go out. Take seven discards, lay red threes, ask first."
        ),
        rules={
            **_RISING_OPENINGS,
            "decks": 7,
            "hand_size": 13,
            "foot_size": 13,
            "pickup": 7,
            "max_wilds": 2,
            "naturals_per_wild": 2,
            "lay_red_threes": True,
            "red_three_cost": 100,
            "black_three_cost": 5,
            "need_clean": 2,
            "need_dirty": 2,
            "need_wild": 1,
            "unfinished_wild_cost": 0,
            "ask_partner": True,
        },
        by_players=_decks({3: 9, 5: 12, 6: 9, 7: 16, 8: 12}),
    ),
    Preset(
        name="to-10000",
        label=msg("First to 10,000"),
        summary=msg(
            "Take seven discards. The first side to 10,000 wins, and your opening rises with your total."
        ),
        rules={**_RISING, "target": 10_000, "opening_scores": [2500, 5000, 7500]},
        by_players=_RISING_DECKS,
    ),
    Preset(
        name="hand-knee-and-foot",
        label=msg("Hand, Knee and Foot"),
        summary=msg(
            "Three lots of cards. Take the whole pile. Books of sevens, fives and wilds, a clean and a dirty."
        ),
        rules={
            **_RISING_OPENINGS,
            "hand_size": 15,
            "knee_size": 13,
            "pickup": "all",
            "first_discard": "ordinary",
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
        by_players=_decks({2: 6, 3: 11, 5: 12, 6: 9, 7: 16, 8: 10}),
    ),
)
