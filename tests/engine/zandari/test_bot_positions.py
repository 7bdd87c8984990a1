"""Named positions that the normal and expert bots must get right, however the other cards lie."""

import pytest

from tests.engine.zandari.positions import choice, view_at

MULTIPLE = {"multiple_captures": True}
SWEEPS = {"sweep_bonus": 1}

# The hand, the table, the right moves, and what else is known.
BOTH = {
    "take the ten of diamonds before more cards": ("TH 5S KD", "TD 3H 2S", ["TH takes TD"], {}),
    "take the two of clubs in a sum, not a match": ("7H KD", "7S 5D 2C", ["7H takes 5D 2C"], {}),
    "bring the ten of diamonds home while it can take": ("TD 5H KS", "6S 4H 5D", ["TD takes 6S 4H"], {}),
    "capture with the two of clubs, not its twin": ("2C 2H 9S", "2D KH", ["2C takes 2D"], {"ours": "JC JD"}),
    "do not lay the ten of diamonds when a safe card is held": ("TD KS 9H", "QH", ["KS", "9H"], {}),
    "do not lay the two of clubs when a safe card is held": ("2C QS KD", "7H", ["QS", "KD"], {}),
    "do not spend a jack on one worthless card": ("JD 9H 9S", "4S", ["9H", "9S"], {}),
    "do not lay a jack on an empty table": ("JD 8H QS", "", ["8H", "QS"], {}),
    "spend a jack on the ten of diamonds": ("JS 4H 7D", "TD KH", ["JS takes TD KH"], {}),
    "spend a jack on a rich table": ("JS 4H QD", "9C KC 8D 7C 6S TH", ["JS takes 9C KC 8D 7C 6S TH"], {}),
    "keep a jack to fetch one's own ten of diamonds": ("TD JH", "8H 9D", ["TD"], {"theirs": "TC TH TS"}),
    "take the club of two equal cards": ("8H KD", "8S 8C", ["8H takes 8C"], {}),
    "take three cards rather than one": ("9H KD", "9S 4D 3H 2S", ["9H takes 4D 3H 2S"], {}),
    "lay a plain card and keep the club": ("KC QH 9C", "", ["QH"], {"ours": "KD QD", "theirs": "KH QS"}),
    "lay the card whose fellows are all gone": ("KH QH", "", ["QH"], {"ours": "QC QD", "theirs": "QS"}),
    "lay the two of clubs while one can still take it back": ("2C 8C", "QC 6D", ["2C"], {}),
    "do not make a sum that takes the two of clubs": (
        "5H KS QD",
        "2C",
        ["KS", "QD"],
        {"ours": "2D 2H", "theirs": "2S"},
    ),
    "keep the jack for the last capture": (
        "JD QH",
        "5S AC",
        ["QH"],
        {"holds": "9H 8S", "ours": "2C", "theirs": "TD", "piles": (22, 24), "last_capture": 1},
    ),
    "use the jack before the opponent's last one": (
        "JD QH",
        "5S TD 9C",
        ["JD takes 5S TD 9C"],
        {"holds": "JH 8S", "ours": "2C", "piles": (23, 22)},
    ),
    "with most cards settled, play for clubs": (
        "9H KD",
        "9C 4D 3H 2S",
        ["9H takes 9C"],
        {"ours": "AC 2C 3C 4C 5C QC", "theirs": "6C 7C 8C TC JC KC", "piles": (28, 8)},
    ),
    "with partners, take the ten of diamonds at once": (
        "TH 5S KD",
        "TD 3H 2S",
        ["TH takes TD"],
        {"players": 4},
    ),
    "with partners, do not spend a jack on one worthless card": (
        "JD 9H 9S",
        "KS",
        ["9H", "9S"],
        {"players": 4},
    ),
    "take every set at once": ("8H KD", "8S 5D 3C QH", ["8H takes 8S 5D 3C"], {"rules": MULTIPLE}),
    "sweep when sweeps score": ("9H 4C KD", "5S 4D", ["9H takes 5S 4D"], {"rules": SWEEPS}),
    "do not leave a sweep": ("4H KD 9S", "4S 6D", ["KD", "9S"], {"rules": {"sweep_bonus": 3}}),
}


@pytest.mark.parametrize("level", ["normal", "expert"])
@pytest.mark.parametrize("name", BOTH)
def test_position(name, level):
    hand, table, right, known = BOTH[name]
    for seed in range(3):
        view = view_at(hand, table, seed=seed, **known)
        assert set(right) < set(view["legal_moves"])
        assert choice(level, view) in right, seed
