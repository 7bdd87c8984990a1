"""Which house rules can be played together, and what they come to for each number of players."""

import pytest

import cardtable
from cardtable.core.english import english
from cardtable.core.options import complete_rules, rules_as_text, rules_from_text
from cardtable.games.hand_and_foot import SPEC
from cardtable.games.hand_and_foot.house_rules import HouseRules
from tests.engine.hand_and_foot.card_positions import (
    DIRTY,
    GAME,
    dealt,
    laid_out,
    refused,
)


@pytest.mark.parametrize(
    ("players", "rules", "field"),
    [
        (2, {"target": 999}, "target"),
        (2, {"target": False}, "target"),
        (2, {"knee_size": 6}, "knee_size"),
        (2, {"opening_scores": [1000]}, "opening_scores"),
        (2, {"opening_scores": [1000, 1000, 2000]}, "opening_scores"),
        (2, {"openings": []}, "openings"),
        (2, {"wild_melds": False, "need_wild": 1}, "need_wild"),
        (4, {"decks": 2}, "decks"),
        (2, {"team_size": 2}, "team_size"),
        (5, {"team_size": 2}, "team_size"),
        (4, {"team_size": 4}, "team_size"),
        (7, {"team_size": 2}, "team_size"),
        (8, {"decks": 6, "knee_size": 15}, "decks"),
    ],
)
def test_rules_that_cannot_be_played_are_refused_by_name(players, rules, field):
    with pytest.raises(cardtable.BadRecord, match=f"rules.{field}") as refusal:
        cardtable.new_game(GAME, players, "s", rules)
    assert refusal.value.field == f"rules.{field}"


@pytest.mark.parametrize(("players", "rules", "sides"), [(7, {}, 7), (8, {}, 4), (8, {"team_size": 4}, 2)])
def test_seven_and_eight_play_with_nine_decks(players, rules, sides):
    view = dealt("s", rules, players).view(0)
    assert (len(view["sides"]), view["stock_size"]) == (sides, 9 * 54 - players * 22 - 1)


def test_every_preset_survives_a_link():
    for preset in SPEC.presets:
        rules = dealt("s", preset.rules_for(8), 8).config.rules
        linked = rules_from_text(SPEC.options, rules_as_text(SPEC.options, rules))
        assert dealt("s", linked, 8).config.rules == rules
    assert rules_from_text(SPEC.options, {"opening_scores": ""}) == {"opening_scores": []}


def test_presets_bring_enough_decks_for_every_table():
    warned = [
        (preset.name, players)
        for preset in SPEC.presets
        for players in SPEC.players
        if SPEC.warnings(players, complete_rules(SPEC.options, preset.rules_for(players)))
    ]
    assert warned == []


def test_books_that_the_decks_cannot_make_are_warned_of():
    rules = complete_rules(SPEC.options, {"decks": 2, "need_wild": 2})
    assert "too few wilds" in english(SPEC.warnings(2, rules)[0])


def test_an_option_does_nothing_while_the_one_that_it_refines_is_off():
    game = laid_out("2D 4D 5D", [DIRTY], foot="5S 6S", rules={"wilds_on_books": True, "wild_freezes": True})
    assert refused(game, "meld 9+: 2D").code == "book_closed"
    game.play(0, "discard 2D")
    assert not game.view(0)["frozen"]


def test_the_typed_rules_hold_every_option_and_cannot_change():
    given = complete_rules(SPEC.options, {"need_sevens": 1, "wild_bonus": 2000})
    rules = HouseRules.of(given)
    assert {name: getattr(rules, name) for name in given} == {
        **given,
        "openings": (60,) * 4,
        "opening_scores": (),
    }
    assert (rules.books_needed["sevens"], rules.book_bonus["wild"]) == (1, 2000)
    with pytest.raises(AttributeError):
        rules.draw = 3
