"""Whole games in words, checked in, so that any change of behaviour or wording is a diff to read.

After a change that is meant, run these with CARDTABLE_REWRITE=1 and review what git shows.
"""

import os
from pathlib import Path

import pytest

from cardtable.games import GAMES
from tests.playthroughs.writing import playthrough


@pytest.mark.parametrize("game", GAMES)
def test_a_game_reads_as_it_is_checked_in(game):
    file, written = Path(__file__).with_name(f"{game}.txt"), playthrough(GAMES[game])
    if os.environ.get("CARDTABLE_REWRITE"):
        file.write_text(written, encoding="utf-8")
    assert written.splitlines() == file.read_text(encoding="utf-8").splitlines()
