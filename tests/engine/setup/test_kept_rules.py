"""A family's named rules: sent, kept, chosen, renamed and played."""

import json

import pytest

from cardtable.core.english import english
from cardtable.core.options import rules_as_text
from cardtable.core.presets import find_preset
from cardtable.games import GAMES
from tests.engine.setup.forms import AtTheForm, RefusedError
from tests.engine.test_bridge import call
from tests.saves.golden import RELEASES, dumped_storage


def targets(at):
    return {kept["name"]: kept["rules"]["target"] for kept in at.remembered["kept"]}


def test_what_was_sent_is_listed_first_and_replaces_nothing_unasked():
    at = AtTheForm("zandari", kept=[{"name": "Ours", "rules": {"target": 31}}], name="Ours", target=15)
    assert (at.sets[:2], at.form["current"]) == (["sent:Ours", "kept:Ours"], "sent:Ours")
    assert english(at.form["news"]) == "You were sent the rules “Ours”."
    assert at.keep("Ours")["clash"] == {"name": "Ours", "free_name": "Ours (2)"}
    assert targets(at) == {"Ours": 31}
    assert english(at.keep("Ours", "both")["confirmation"]).startswith("Kept as “Ours (2)”")
    assert (targets(at), at.form["news"]) == ({"Ours": 31, "Ours (2)": 15}, None)

    at.open(name="Ours", target=16)
    at.keep("Ours", "replace")
    assert targets(at) == {"Ours": 16, "Ours (2)": 15}
    at.open(name="Ours", target=16)
    assert (at.form["current"], at.form["news"]) == ("kept:Ours", None)


def test_the_rules_just_kept_are_those_of_play_and_the_rules_page():
    at = AtTheForm("zandari", name=" Our\n rules", target=15)
    at.send("level", "easy", 0)
    at.keep(at.form["suggested_name"])
    save = at.play()
    assert (save["rules"]["target"], save["meta"]["rules_name"]) == (15, "Our rules")
    shown = call("read_last_rules", game="zandari", remembered=at.remembered)["ok"]["in_force"]
    assert (shown["rules_name"], "15 points" in english(shown["summary"])) == ("Our rules", True)


@pytest.mark.parametrize("link", [{"name": "Ours", "target": 15}, {"target": 15}, {"target": 21}])
def test_rules_from_a_link_outlast_the_lesson_and_its_bot_is_still_easy(link):
    at = AtTheForm("zandari", **link)
    at.send("learn")
    save = at.play()
    assert (save["rules"]["target"], save["meta"].get("rules_name")) == (link["target"], link.get("name"))
    assert save["meta"]["seats"][1]["bot"]["level"] == "easy"


def test_a_lesson_from_an_untouched_form_stores_nothing():
    assert AtTheForm("zandari").send("learn")["store"] == {"setup": None, "kept": None}


def test_sets_with_the_same_rules_can_each_be_chosen_renamed_and_forgotten():
    newer = {"name": "Newer", "rules": {"target": 5, "unknown": 1}, "more": 1}
    at = AtTheForm("zandari", kept=[newer])
    for name in ("classic", "Twin"):
        at.keep(name)
    for id in ("preset:classic", "kept:Twin", "kept:classic"):
        at.send("choose", id)
        assert at.form["current"] == id

    for name, reason in [
        ("classic", "in the list"),
        (" ", "Type a name"),
        ("the usual  game", "in the list"),
    ]:
        with pytest.raises(RefusedError, match=reason):
            at.send("rename", at.named(name), "Twin")
    at.send("rename", at.named("Sunday"), "Twin")
    assert (at.form["current"], at.remembered["setup"]["rules_name"]) == ("kept:classic", "Sunday")

    at.open()
    assert at.form["current"] == "kept:Sunday"
    at.send("forget", key="Sunday")
    assert (targets(at), at.remembered["setup"]["rules_name"]) == ({"Newer": 5, "classic": 11}, "")
    assert at.remembered["kept"][0] == newer


def test_rules_that_were_sent_and_played_keep_their_name_when_a_namesake_is_renamed():
    at = AtTheForm("zandari", kept=[{"name": "Ours", "rules": {"target": 31}}], name="Ours", target=15)
    at.send("start")
    at.send("rename", at.named("Old"), "Ours")
    assert at.remembered["setup"]["rules_name"] == "Ours"


def test_rules_that_cannot_be_played_are_not_kept_and_sound_ones_survive_their_link():
    at = AtTheForm("hand-and-foot")
    at.send("choose", "preset:five-books")
    at.set(wild_melds=False)
    assert at.form["problem"]["option"] == "need_wild"
    with pytest.raises(RefusedError, match="no wild book can be made"):
        at.keep("Ours")
    at.set(need_wild=0)
    cousin = AtTheForm("hand-and-foot", **at.form["link"])
    assert (cousin.rules, cousin.form["current"]) == (at.rules, "sent:")
    assert "no wild melds" in cousin.summary


def test_a_link_keeps_a_table_of_named_players_if_its_rules_can_be_played_there():
    names = ["Ann", "Bo", "Cy"]
    setup = {"seats": [{"name": name, "level": None} for name in names], "rules": {}}
    assert AtTheForm("hand-and-foot", setup, name="Ours", players=2, pickup=7).names == names
    assert AtTheForm("hand-and-foot", setup, players=4, team_size=2).names == [*names, ""]
    assert len(AtTheForm("hand-and-foot", players=2).names) == 2


def test_a_link_may_name_a_preset_as_the_command_line_does():
    at = AtTheForm("hand-and-foot", preset="To 10,000", players=7)
    assert (at.form["current"], at.rules["decks"]) == ("preset:to-10000", 10)
    assert AtTheForm("zandari", preset="long", sweep_bonus=1).rules["target"] == 21
    with pytest.raises(RefusedError, match="no preset called 'short'"):
        AtTheForm("zandari", preset="short")


def test_set_ups_and_links_without_a_rules_name_are_known_by_their_values():
    stored = dumped_storage(RELEASES[0])
    held = [json.loads(stored[f"cardtable.{key}.zandari"]) for key in ("setup", "rules")]
    assert AtTheForm("zandari", *held).form["current"] == "kept:Gran’s rules"
    five_books = find_preset(GAMES["hand-and-foot"].presets, "five-books")
    at = AtTheForm("hand-and-foot", {"seats": [{"name": "", "level": None}] * 5, "rules": five_books.rules})
    assert (at.form["current"], at.rules["decks"]) == ("preset:five-books", 12)
    assert AtTheForm("zandari", name="House rules", players=2, target=21).form["current"] == "preset:long"


def test_a_set_up_or_link_with_a_presets_earlier_values_does_not_gain_its_new_rule():
    earlier = dict(find_preset(GAMES["hand-and-foot"].presets, "five-books").rules)
    del earlier["naturals_per_wild"]
    stored = {"seats": [{"name": "", "level": None}] * 5, "rules": earlier}
    assert AtTheForm("hand-and-foot", stored).rules["decks"] == 12
    link = rules_as_text([o for o in GAMES["hand-and-foot"].options if o.name in earlier], earlier)
    for at in (
        AtTheForm("hand-and-foot", stored),
        AtTheForm("hand-and-foot", {**stored, "rules_name": "", "preset": "five-books"}),
        AtTheForm("hand-and-foot", players=4, **link),
    ):
        assert (at.rules["naturals_per_wild"], at.rules["need_wild"]) == (1, 1)
