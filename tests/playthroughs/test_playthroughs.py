"""Whole games in words, checked in, so that any change of behaviour or wording is a diff to read.

After a change that is meant, run these with CARDTABLE_REWRITE=1 and review what git shows.
"""

import pytest

from cardtable.games import GAMES
from tests.playthroughs.checked_in import assert_as_checked_in
from tests.playthroughs.writing import playthrough


@pytest.mark.parametrize("game", GAMES)
def test_a_game_reads_as_it_is_checked_in(game):
    assert_as_checked_in(game, playthrough(GAMES[game]).splitlines())
