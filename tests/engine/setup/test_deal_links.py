"""What the query of a deal link or a house-rules link asks for."""

import re

import pytest

from cardtable.games import GAMES
from cardtable.setup.links import read_deal
from tests.engine.setup.forms import AtTheForm, RefusedError


def test_a_link_is_read_into_a_complete_set_up():
    query = {"players": "4", "seat": "2", "level": "Expert", "seed": "picnic", "partners": "false"}
    linked = read_deal(GAMES["zandari"], query)
    assert [linked[key] for key in ("players", "seat", "level", "seed")] == [4, 2, "expert", "picnic"]
    assert (linked["rules"]["partners"], linked["rules"]["target"]) == (False, 11)


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ({"players": "9"}, "Zandari is for 2, 3, 4 or 6 players, not 9."),
        ({"players": "5"}, "Zandari is for 2, 3, 4 or 6 players, not 5."),
        ({"seat": "2"}, "The seat must be a whole number from 0 to 1, not 2."),
        ({"level": "wizard"}, "There is no bot level called 'wizard'."),
        ({"target": "abc"}, "“Points to win” must be a whole number from 1 to 101, not 'abc'."),
        ({"tagret": "21"}, "It has a house rule, 'tagret', that this version"),
    ],
)
def test_a_bad_link_is_refused_in_a_players_words(query, words):
    with pytest.raises(RefusedError, match=re.escape(words)):
        AtTheForm("zandari", **query)
