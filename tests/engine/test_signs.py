"""A name is cut and measured in whole signs."""

import pytest

from cardtable.core.signs import cut_short, signs
from cardtable.games import GAMES
from cardtable.sessions.seats import LONGEST_NAME, read_seats
from cardtable.terminal.text import columns, printable

FLAG = "\U0001f1e7\U0001f1e6"
FAMILY = "\U0001f468\u200d\U0001f469\u200d\U0001f467"
SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
EMOJI = [FLAG, FAMILY, SCOTLAND, "\U0001f44d\U0001f3fd", "\u2764\ufe0f"]


@pytest.mark.parametrize("sign", [*EMOJI, "c\u030c"])
def test_a_sign_is_kept_or_dropped_whole(sign):
    assert signs(f"a{sign}{sign}b") == ["a", sign, sign, "b"]
    assert {cut_short(sign * 3, most) for most in range(len(sign), 2 * len(sign))} == {sign}
    assert cut_short(sign, len(sign)) == sign


def test_a_long_name_does_not_end_in_half_a_flag():
    letters = "a" * (LONGEST_NAME - 1)
    assert read_seats([letters + FLAG, "Ana"], GAMES["zandari"], 2)[0]["name"] == letters


@pytest.mark.parametrize("sign", EMOJI)
def test_a_terminal_gets_an_emoji_whole_and_gives_it_two_columns(sign):
    assert printable(f"{sign}\x1b\u202e") == sign
    assert columns(f"{sign} c\u030c 10♦") == 8
