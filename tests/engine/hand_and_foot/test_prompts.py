"""The words that lead a player through a turn, and the places that light up."""

import pytest

from cardtable.core.english import english
from cardtable.games.hand_and_foot.facts import facts
from cardtable.games.hand_and_foot.queries import targets
from tests.engine.hand_and_foot.card_positions import CLEAN, DIRTY, laid_out, tap

NAMES = ["You", "Ana", "Bo", "Cy"]
KINGS = "KC KC KD"


def prompt(game, selected="", stage="", names=NAMES):
    view = game.view(game.to_move[0])
    return english(targets(view, {"selected": selected.split(), "stage": stage})["prompt"], names)


def test_with_nothing_chosen_it_gives_the_next_step():
    assert prompt(laid_out("7D 8D", drawn=False)) == "Your turn. Draw from the stock."
    may_take = laid_out("KH KS 7D 8D", [DIRTY], drawn=False, discards="KD", rules={"pickup": 1})
    assert prompt(may_take, names=NAMES[1:]) == "Ana\u2019s turn. Draw, or take the discards."
    assert prompt(laid_out("7D 8D", [KINGS])) == "Choose cards to meld, or one to discard."
    assert prompt(laid_out("7D 8D")) == "Choose cards to open with 60, or one to discard."


def test_a_player_who_lacks_only_a_yes_is_told_to_ask():
    game = laid_out("JC JD JH 4D", [CLEAN, DIRTY], players=4, rules={"ask_partner": True})
    assert prompt(game) == "You could go out. Ask your partner first."
    game.play(0, "ask")
    assert prompt(game, "4H", names=NAMES[::-1]) == "Cy asked: “May I go out?”"
    game.play(2, "no")
    assert english(facts(game.view(0))["answer"], NAMES) == "Bo said no."


@pytest.mark.parametrize(
    ("selected", "players", "pickup", "words"),
    [
        ("KH", 2, 0, "1 card chosen. Tap a lit place."),
        ("7D", 2, 7, "Discard it, or choose more to meld."),
        ("7D", 4, 0, "Discard it, or choose more to meld."),
        ("7D", 4, 7, "Discard it (Ana is next), or choose more to meld."),
    ],
)
def test_with_cards_chosen_it_says_where_they_can_go(selected, players, pickup, words):
    assert prompt(laid_out("KH 7D 8D", [KINGS], players=players, rules={"pickup": pickup}), selected) == words


def test_with_cards_that_can_go_nowhere_it_says_why():
    game = laid_out("KH 7D 8D", [KINGS], foot="4S 4S")
    assert prompt(game, "7D 8D") == english(tap(game, "new", "7D 8D")["why"])


def test_with_cards_staged_it_keeps_the_count():
    game = laid_out("KH KS KD QH QS QD 7D", foot="4S 4S")
    kings = tap(game, "new", "KH KS KD")["stage"]
    assert prompt(game, stage=kings) == "30 of 60. Meld more, or tap a meld to put it back."
    assert prompt(game, "QH QS QD", kings) == "30 of 60. 3 cards chosen. Tap a lit place."
    both = tap(game, "new", "QH QS QD", kings)["stage"]
    assert prompt(game, stage=both) == "60 of 60. Press “Open”, or meld more first."


def test_putting_back_is_allowed_but_not_lit():
    game = laid_out("KH KS KD 7D", foot="4S 4S")
    meld = tap(game, "new", "KH KS KD")
    back = tap(game, "meld:0", stage=meld["stage"])
    assert (meld["lit"], back["lit"], back["stage"], tap(game, "stock")["lit"]) == (True, False, "", False)
