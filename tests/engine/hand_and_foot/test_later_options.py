"""The knee, the target, other ways to take and the rest, beyond what the rule cases cover."""

import pytest

import cardtable
from cardtable.core.match import Match, make_config
from cardtable.core.options import rules_as_text, rules_from_text
from cardtable.games.hand_and_foot import SPEC
from cardtable.games.hand_and_foot.melds import RED_THREES, WILDS
from tests.engine.hand_and_foot.card_positions import CLEAN, DIRTY, refused, table

GAME = "hand-and-foot"
SIX_KINGS = "KC KC KD KD KH KH"
KNEES = {"knee_size": 7}
WILDS_ON_BOOKS = {"add_to_books": True, "wilds_on_books": True}


def dealt(seed, rules, players=2):
    return Match(SPEC, make_config(SPEC, players, seed, rules))


def tap(game, place, selected="", stage=""):
    arguments = {"selected": selected.split(), "stage": stage}
    return SPEC.queries["targets"](game.view(0), arguments)["targets"][place]


@pytest.mark.parametrize(
    ("players", "rules", "field"),
    [
        (2, {"target": 999}, "target"),
        (2, {"target": False}, "target"),
        (2, {"knee_size": 6}, "knee_size"),
        (2, {"opening_scores": [1000]}, "opening_scores"),
        (2, {"opening_scores": [1000, 1000, 2000]}, "opening_scores"),
        (2, {"openings": []}, "openings"),
        (4, {"team_size": 4}, "team_size"),
        (7, {"team_size": 2}, "team_size"),
        (8, {"decks": 6, "knee_size": 15}, "decks"),
    ],
)
def test_rules_that_cannot_be_played_are_refused_by_name(players, rules, field):
    with pytest.raises(cardtable.BadRecord, match=f"rules.{field}"):
        cardtable.new_game(GAME, players, "s", rules)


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


@pytest.mark.parametrize("jokers", [0, 4])
def test_each_deck_has_so_many_jokers(jokers):
    zones = dealt("s", {"jokers": jokers}).round.zones().values()
    assert sum(zone.cards.count("JK") for zone in zones) == 5 * jokers


def test_a_first_discard_is_buried_or_never_turned():
    buried = 0
    for seed in map(str, range(40)):
        plain, burying = dealt(seed, {}).round, dealt(seed, {"first_discard": "bury"}).round
        undealt = plain.discards + plain.stock
        count = next(n for n, card in enumerate(undealt) if card not in {*WILDS, *RED_THREES})
        assert burying.discards + burying.stock == undealt[count:] + undealt[:count]
        assert dealt(seed, {"first_discard": "none"}).round.stock == undealt
        assert dealt(seed, {"pickup": 1, "wild_freezes": True}).round.frozen == (undealt[0] in WILDS)
        buried += count
    assert buried


def test_a_discarded_wild_freezes_the_pile_under_later_discards():
    rules = {"pickup": 1, "take_with": "any", "wild_freezes": True}
    game = table("2C 5D 6D", ["8C 8H 8S"], foot="5S 6S", rules=rules, stock="8D 7C 7C 7D 7D")
    for seat, move in [(0, "discard 2C"), (1, "draw"), (1, "discard 8D")]:
        game.play(seat, move)
    assert game.legal_moves(0) == ["draw"]
    assert "frozen" in str(refused(game, "take 8:"))
    assert SPEC.facts(game.view(0))["frozen"]
    assert any("frozen" in line for line in SPEC.describe(game.view(0)))


def test_only_a_take_may_have_an_empty_group_and_only_its_first():
    rules = {"pickup": 1, "take_with": "any"}
    game = table("5D 6D", [SIX_KINGS], foot="5S 6S", rules=rules, drawn=False, discards="KS")
    assert game.legal_moves(0) == ["draw", "take K:"]
    assert [refused(game, move).code for move in ("take K", "take K:, 5:", "meld K:")] == ["bad_move"] * 3
    game.play(0, "take k :")
    assert game.record()["moves"] == [[0, "take K:"]]
    assert len(game.view(0)["melds"][0][0]) == 7


@pytest.mark.parametrize(
    ("take_with", "hand", "selected", "stage"),
    [
        ("wild", "9H 9S 2C 4D", "", "take 9: 9H 9S"),
        ("wild", "9H 9S 2C 4D", "9H", "take 9: 9H 9S"),
        ("wild", "9H 9S 2C 4D", "9H 2C", "take 9: 9H 2C"),
        ("wild", "9H JK 2C 4D", "", "take 9: 9H 2C"),
        ("any", "9H 9S 2C 4D", "", "take 9:"),
        ("any", "9H 9S 2C 4D", "9S", "take 9: 9S"),
    ],
)
def test_a_tap_on_the_pile_takes_with_the_chosen_cards_or_the_cheapest(take_with, hand, selected, stage):
    rules = {"pickup": 3, "take_with": take_with}
    game = table(hand, ["9C 9C 9D"], foot="5S 6S", rules=rules, drawn=False, discards="9D")
    assert tap(game, "discards", selected)["stage"] == tap(game, "finish", stage=stage)["move"] == stage


def test_wilds_pass_a_clean_book_for_the_dirty_one_and_may_exceed_the_limit():
    rules = {**WILDS_ON_BOOKS, "max_wilds": 2}
    game = table("2D 2H 9D 9H 4D", ["9C 9C 9D 9D 9H 9H 9S", DIRTY], foot="5S 6S", rules=rules)
    assert tap(game, "meld:0", "2D")["code"] == "book_closed"
    assert tap(game, "meld:1", "2D")["move"] == "meld 9+: 2D"
    assert tap(game, "new", "9D 2D")["move"] == "meld 9+: 9D 2D"
    game.play(0, "meld 9+: 9D 2D 2H, 9+: 9H")
    assert [len(meld) for meld in game.view(0)["melds"][0]] == [8, 10]


def test_an_option_does_nothing_while_the_one_that_it_refines_is_off():
    game = table("2D 4D 5D", [DIRTY], foot="5S 6S", rules={"wilds_on_books": True, "wild_freezes": True})
    assert refused(game, "meld 9+: 2D").code == "book_closed"
    game.play(0, "discard 2D")
    assert not game.view(0)["frozen"]


def test_a_meld_that_shows_the_knee_cannot_be_taken_back():
    position = {"hands": [["KH", "KS", "4D"], ["4H"]], "feet": [["5S", "6S"], []], "drawn": True}
    position |= {"melds": [[SIX_KINGS.split()[:5]], []], "knees": [["TH", "TS"], []]}
    match = Match(SPEC, make_config(SPEC, 2, "s", KNEES), position)
    match.play(0, "meld K: KH")
    match.play(0, "meld K: KS")
    assert [made.can_take_back for made in match.history] == [True, False]
    assert match.view(0)["fresh"] == ["TH", "TS"]


def test_the_first_book_with_the_last_card_brings_only_the_knee():
    game = table("KS", [SIX_KINGS], foot="5S 6S", rules=KNEES, knees=[["TH", "TS"], []])
    game.play(0, "meld K: KS")
    assert (game.view(0)["hand"], game.view(0)["foot_sizes"]) == (["TH", "TS"], [2, 0])


def test_a_partners_knee_comes_before_the_stock_is_checked_and_an_unseen_one_costs():
    rules = {**KNEES, "lay_red_threes": True}
    packets = {"knees": [[], [], ["3H", "JK"], ["3D", "AS"]], "feet": [["5S", "6S"]] * 4}
    game = table("4D", [CLEAN], players=4, rules=rules, turn=1, stock="", **packets)
    game.play(1, "discard 4H")
    view = game.view(0)
    assert (view["knee_sizes"], view["red_threes"]) == ([0, 0, 0, 2], [["3H"], []])
    assert [side["red_threes_left"] for side in view["sheet"][0]] == [0, -300]


@pytest.mark.parametrize(
    ("rules", "melds", "foot"), [({}, [], "5S 6S"), (KNEES, [], ""), (KNEES, [CLEAN], "5S 6S")]
)
def test_a_position_cannot_have_a_knee_that_could_not_lie_there(rules, melds, foot):
    with pytest.raises(cardtable.BadRecord, match=r"position\.knees"):
        table("4D", melds, foot=foot, rules=rules, knees=[["TH"], []])


@pytest.mark.parametrize(
    ("number", "scores", "winners"),
    [(1, [5000, 5000], []), (29, [0, 10], []), (30, [0, 10], [1]), (30, [10, 10], [0, 1])],
)
def test_a_game_to_a_target_plays_on_from_a_tie_but_stops_at_round_thirty(number, scores, winners):
    game = table("4D 4S", rules={"target": 5000}, stock="", round=number, scores=scores)
    game.play(0, "discard 4D")
    assert game.view(0)["winners"] == winners


def test_each_sides_opening_follows_its_total_from_round_to_round_and_after_a_rewind():
    rules = {"openings": [50, 90], "opening_scores": [1000], "target": 5000}
    position = {"hands": [["4D"], ["4H"]], "melds": [[CLEAN.split(), DIRTY.split()], []], "drawn": True}
    match = Match(SPEC, make_config(SPEC, 2, "s", rules), position)
    match.play(0, "discard 4D")
    assert match.view(0)["openings"] == [50, 50]
    match.play(0, "deal")
    match.play(1, "draw")
    match.rewind(2)
    assert [side["opening"] for side in SPEC.facts(match.view(0))["sides"]] == [90, 50]


def test_a_second_book_of_sevens_is_the_clean_one():
    sevens = "7C 7C 7D 7D 7H 7H 7S"
    game = table("4D 5D", [sevens, DIRTY, sevens], rules={"need_sevens": 1, "need_fives": 1})
    side = SPEC.facts(game.view(0))["sides"][0]
    assert side["missing"] == "a clean book of fives"
    shelves = {shelf["kind"]: shelf["places"] for shelf in side["shelves"]}
    assert shelves == {"clean": [2], "dirty": [1], "wild": [], "sevens": [0], "fives": []}


@pytest.mark.parametrize("needed", [0, 1])
def test_a_wild_on_sevens_that_must_be_clean_is_questioned(needed):
    game = table("7D 7H 2C 4D", [CLEAN], foot="5S 6S", rules={"need_sevens": needed})
    assert bool(tap(game, "new", "7D 7H 2C")["caution"]) == bool(needed)
