"""The set-up form: which options it shows, how it sums them up, and its seats."""

import json

import pytest

from cardtable.bridge.page_data import first_pages, page_data
from cardtable.core.english import english
from cardtable.games import GAMES
from cardtable.saves.listing import listing_of
from tests.engine.setup.forms import AtTheForm
from tests.engine.test_bridge import call


@pytest.mark.parametrize("game", GAMES)
def test_the_pages_made_at_build_time_are_those_of_the_engine(game):
    built, at = json.loads(json.dumps(first_pages()[game])), AtTheForm(game)
    assert built["form"] == at.form
    assert built["rules"] == call("read_last_rules", game=game, remembered=at.remembered)["ok"]
    assert "Points to win" not in json.dumps(page_data())


def test_the_simple_game_is_chosen_with_a_reason_above_the_common_one():
    form = AtTheForm("hand-and-foot").form
    first_two = [(each["preset"], english(each["note"])) for each in form["sets"][:2]]
    assert first_two == [("classic", "Best to start with"), ("rising", "Most common")]
    assert english(form["sets"][0]["summary"]).startswith("It has the fewest rules to learn. Four rounds.")
    assert form["current"] == "preset:classic"
    assert not any(each["note"] for each in AtTheForm("zandari").form["sets"])


def test_only_what_applies_is_shown_and_summed_up_and_a_look_at_a_preset_loses_nothing():
    at = AtTheForm("hand-and-foot")
    assert not {"take_with", "wild_freezes"} & at.shown
    at.send("choose", "preset:rising")
    assert {"take_with", "wild_freezes"} & at.shown == {"take_with"}
    at.set(take_with="any", wild_freezes=True, need_clean=1)
    changes = "any meld enough to take, wilds freezing the pile and 1 clean book to go out"
    assert at.summary == f"Like “Pick up the pile”, but with {changes}."

    at.set(pickup=0)
    assert "wild_freezes" not in at.shown
    assert at.summary.endswith("but with no taking of discards and 1 clean book to go out.")
    at.send("choose", "preset:five-books")
    at.send("choose", "custom:")
    at.set(pickup="all")
    assert at.summary.endswith(f"but with the whole pile taken, {changes}.")


def test_a_list_is_summed_up_with_its_length():
    at = AtTheForm("hand-and-foot")
    at.set(openings=[50, 90, 120], opening_scores=[2500, 5000])
    changes = "3 rounds opening at 50/90/120 and the opening rising at totals of 2,500/5,000"
    assert at.summary == f"Like “The simple game”, but with {changes}."


def test_a_number_that_may_be_zero_skips_the_gap_either_way():
    at = AtTheForm("hand-and-foot")
    for expected in (1000, 0):
        at.set(target=500)
        assert at.rules["target"] == expected


def test_eight_players_bring_decks_and_a_slip_loses_no_name():
    at = AtTheForm("hand-and-foot")
    at.send("choose", "preset:five-books")
    at.set(openings=[60, 90, 120, 150])
    at.send("players", 8)
    at.send("players", 2)
    at.send("name", "Gran", 7)
    at.send("players", 8)
    assert english(at.form["teams"]).endswith(" against Finch and Gran.")
    assert (at.rules["decks"], at.rules["openings"][0]) == (12, 60)
    at.set(decks=7)
    assert "stock" in english(at.form["warnings"][0])


def test_a_refused_option_stays_in_sight_though_it_does_not_apply():
    at = AtTheForm("hand-and-foot")
    at.set(team_size=2)
    at.send("players", 7)
    assert at.problem.startswith("Teams: 7 players cannot make two or more teams of 2.")
    assert at.send("start")["store"]["setup"] is None
    at.set(team_size=None)
    assert (at.problem, "team_size" in at.shown) == (None, True)
    at.send("choose", "preset:classic")
    assert "team_size" not in at.shown


def test_a_table_needs_a_person():
    at = AtTheForm("zandari")
    at.send("level", "easy", 0)
    assert at.problem == "At least one seat must be a person at this device."


def test_whoever_invites_is_asked_for_a_name_only_at_the_start_and_play_invites_nobody():
    at = AtTheForm("zandari", inviter="")
    at.send("players", 3)
    assert (at.names, at.problem) == (["", None, None], None)
    assert [seat["default_name"] for seat in at.form["seats"]] == [None, "Guest 2", "Guest 3"]
    at.send("start")
    assert at.form["problem"]["is_missing_name"]
    at.send("name", "Gran", 0)
    at.send("start")
    assert "table" not in at.play()["meta"]


def test_open_hands_are_offered_to_people_who_share_a_device():
    forms = [AtTheForm(game) for game in ("zandari", "zandari", "california-speed")]
    for at in forms[1:]:
        at.send("level", None, 1)
    assert [at.form["offers_open_hands"] for at in forms] == [False, True, False]


def test_a_start_is_remembered_whole_and_with_its_presets_code():
    at = AtTheForm("hand-and-foot")
    at.send("choose", "preset:rising")
    at.send("start")
    assert at.remembered["setup"]["preset"] == listing_of(at.play())["preset"] == "rising"
    at.set(target=0, opening_scores=[], draw=3)
    at.send("start")
    before = at.rules
    at.open()
    assert (at.rules, at.form["current"]) == (before, "custom:")
    assert at.remembered["setup"]["preset"] is listing_of(at.play())["preset"] is None


@pytest.mark.parametrize(
    "stored",
    [7, [], {"seats": "ab"}, {"seats": [1, {"level": "wizard"}], "rules": {"target": 0}, "extra": 1}],
)
def test_a_damaged_set_up_gives_way_to_the_defaults(stored):
    assert AtTheForm("zandari", stored, stored).form == AtTheForm("zandari").form


def test_a_race_offers_the_terms_that_suit_its_players():
    at = AtTheForm("california-speed")

    def controls():
        return {control["key"]: control["value"] for control in at.form["extra"]["controls"]}

    assert english(at.form["extra"]["note"]) == "At level 1 of 40, the bot spots a match in about 4.0 s."
    assert controls() == {"follow": True, "aid": False, "practice": False}
    at.send("level", None, 1)
    at.send("extra", True, "family")
    at.send("extra", 1, "parent")
    assert controls() == {"family": True, "parent": 1, "wait_ms": 1500, "aid": False}
