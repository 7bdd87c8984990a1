"""What Zandari's board is told beyond the view."""

from cardtable.core.english import english
from cardtable.games.zandari import SPEC
from tests.engine.zandari.positions import game_at


def last_plays(game):
    return [play and english(play) for play in SPEC.facts(game.view(1))["last_plays"]]


def test_a_play_stays_until_its_players_next_with_the_best_cards_first():
    game = game_at("JH 9S", "5H 4C TD 3S", holds="KH QH")
    assert last_plays(game) == [None, None]
    game.play(0, "JH takes 5H 4C TD 3S")
    game.play(1, "KH")
    assert last_plays(game) == ["J♥ took 10♦ 4♣ 5♥ 3♠", "laid K♥"]
    game.play(0, "9S")
    assert last_plays(game) == ["laid 9♠", "laid K♥"]


def test_a_long_take_is_counted():
    game = game_at("JH 9S", "5H 4C TD 3S 6S 7S", holds="KH QH")
    game.play(0, "JH takes 5H 4C TD 3S 6S 7S")
    assert last_plays(game)[0] == "J♥ took 10♦ 4♣ 5♥ 3♠ +2"
