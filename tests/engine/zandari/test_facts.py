"""What Zandari's board is told beyond the view."""

from cardtable.games.zandari import SPEC
from tests.engine.zandari.positions import game_at


def last_plays(game):
    return SPEC.facts(game.view(1))["last_plays"]


def test_a_play_stays_until_its_players_next_with_the_best_cards_first():
    game = game_at("JH 9S", "5H 4C TD 3S", holds="KH QH")
    assert last_plays(game) == [None, None]
    game.play(0, "JH takes 5H 4C TD 3S")
    game.play(1, "KH")
    sweep, king = {"card": "JH", "takes": ["TD", "4C", "5H", "3S"]}, {"card": "KH", "takes": []}
    assert last_plays(game) == [sweep, king]
    game.play(0, "9S")
    assert last_plays(game) == [{"card": "9S", "takes": []}, king]
