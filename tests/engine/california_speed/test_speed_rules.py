"""California Speed's rules beyond the shared cases."""

import pytest

import cardtable
from cardtable.core.english import english
from cardtable.games.california_speed import SPEC
from cardtable.games.california_speed.tops import retrace
from tests.engine.california_speed.speed_positions import GAME, dealt, laid_out, position
from tests.engine.playing import random_match, random_moves

ONE_PAIR = "4C 5C 6C 7C 4D QH KH AH"
GOLDEN_DEALS = {
    ("picnic", 1): "9C 8S 4S 7S AC 2C QS 7H 5C KS 8D 4C",
    ("picnic", 2): "5C 9H 4D 8D 6C 4S QH AC 4H 2S JS 3D",
    ("Žandari ♠", 1): "8D AC TH 5D KS JC 6D 6S 7D 2C TS 7H",
}


@pytest.mark.parametrize(("seed", "number"), GOLDEN_DEALS)
def test_golden_deals(seed, number):
    game = SPEC.deal(dealt(seed).config, number, 0)
    cards = [*(pile[0] for pile in game.piles), *game.hands[0][:2], *game.hands[1][-2:]]
    assert " ".join(cards) == GOLDEN_DEALS[seed, number]


def test_a_new_game_shows_no_hand_and_lets_both_move():
    view = cardtable.new_game(GAME, seed="picnic").view(0)
    assert (view["hand_sizes"], view["pile_sizes"]) == ([22, 22], [1] * 8)
    assert (view["to_move"], view["dealer"]) == ([0, 1], 1)
    assert "hand" not in view


def test_a_move_is_recorded_in_its_canonical_spelling():
    game = laid_out("TC 5C 6C 7C TD QH KH AH")
    game.play(1, "  Cover 4  10♦ ")
    assert game.record()["moves"] == [[1, "cover 4 TD"]]


@pytest.mark.parametrize(
    ("move", "code"),
    [
        *((move, "bad_move") for move in ["cover", "cover 0", "cover 8 4C", "cover -1 AH", "cover ² 6C"]),
        *((move, "bad_move") for move in ["cover 0 4X", "cover 0 4C 4D", "take 0 4C", "redeal now"]),
        ("cover 0 4D", "too_late"),
        ("cover 1 4C", "too_late"),
        ("cover 1 5C", "no_match"),
        ("redeal", "pile_open"),
        ("deal", "no_deal"),
    ],
)
def test_refusals(move, code):
    with pytest.raises(cardtable.IllegalMove) as refusal:
        laid_out(ONE_PAIR).play(0, move)
    assert refusal.value.code == code


def test_without_doubles_a_card_on_its_own_rank_closes_the_pile():
    game = laid_out(ONE_PAIR, second="4H 9S")
    game.play(0, "cover 0 4C")
    game.play(1, "cover 4 4D")
    assert game.view(0)["open"] == []


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"hands": [["2C"], []]}, "position.hands"),
        ({"hands": None}, "position.hands"),
        ({"piles": [["3C"]] * 8}, "position"),
        ({"piles": [[]] * 8}, "position.piles"),
        ({"piles": [["3C"]]}, "position.piles"),
        ({"hands": [["JK"], ["2C"]]}, "position"),
    ],
)
def test_bad_positions(change, field):
    with pytest.raises(cardtable.BadRecord) as refusal:
        cardtable.new_game(GAME, position={**position(ONE_PAIR), **change})
    assert refusal.value.field == field


def test_only_every_twentieth_redeal_shuffles():
    # Thirteen different ranks never match, so the cards only go round.
    game = laid_out("AC 2C 3C 4C 5C 6C 7C 8C", first="9C TC JC", second="QC KC")
    order = "9C TC JC AC 2C 3C 4C".split()  # noqa: SIM905
    for _ in range(19):
        game.play(0, "redeal")
        assert game.view(0)["tops"][:4] == order[:4]
        order = order[4:] + order[:4]
    game.play(1, "redeal")
    assert game.view(0)["tops"][:4] != order[:4]
    assert cardtable.load(game.record()).view(0) == game.view(0)


def test_redeals_are_counted_afresh_in_each_game():
    match = dealt("long", wins=5)
    said = [step.say for seat, move in random_moves(match, 0) for step in match.play(seat, move)]
    assert [turn.move for turn in match.history].count("redeal") > 20
    assert "Both hands were shuffled." not in said


def test_a_match_goes_on_until_someone_has_enough_wins():
    game = laid_out(ONE_PAIR, rules={"wins": 2}, second="9S")
    game.play(1, "cover 0 4C")
    view = game.view(0)
    assert (view["scores"], view["winners"], view["legal_moves"]) == ([0, 1], [], ["deal"])
    game.play(0, "deal")
    view = game.view(0)
    assert (view["round"], view["dealer"], view["hand_sizes"], view["moves"]) == (2, 0, [22, 22], [])


def test_facts_tell_which_piles_have_lost_their_match():
    game = laid_out(ONE_PAIR, first="KC 3D")
    assert SPEC.facts(game.view(0))["lone"] == []
    game.play(0, "cover 0 4C")
    assert SPEC.facts(game.view(0))["lone"] == [4]
    assert "Still open: 4♦." in [english(line, ["You", "Ana"]) for line in SPEC.describe(game.view(0))]


@pytest.mark.parametrize("seed", range(6))
def test_a_view_is_enough_to_tell_when_each_pile_opened(seed):
    match = random_match(GAME, seed)
    opened = dict.fromkeys(match.view(0)["open"], -1)
    for seat, move in random_moves(match, seed):
        match.play(seat, move)
        view = match.view(None)
        kept = {p: at for p, at in opened.items() if move.startswith("cover") and p != int(move.split()[1])}
        opened = {pile: kept.get(pile, len(view["moves"]) - 1) for pile in view["open"]}
        assert retrace(view)[0].opened == opened
