"""Finding a rule among many, and the rules that change by round."""

import pytest

from cardtable.core.english import english
from cardtable.games import GAMES
from cardtable.games.hand_and_foot.options import synonyms
from cardtable.setup.search import matching
from tests.engine.setup.forms import AtTheForm

GAME = "hand-and-foot"


def search(form, typed):
    wording = {
        name: [english(text) for text in (field["label"], field["help"], *field["also_called"])]
        for name, field in form.fields.items()
    }
    form.send("search", {"typed": typed, "wording": wording})
    return results(form)


def results(form):
    return {
        each["name"]: each["note"] and english(each["note"])
        for each in form.form["fields"]["results"]["options"]
    }


@pytest.mark.parametrize(
    ("typed", "wanted", "unwanted"),
    [
        ("red book", "need_clean clean_bonus", "need_dirty red_three_cost"),
        ("Black books", "need_dirty dirty_bonus", "need_clean meld_threes"),
        ("mixed", "need_dirty dirty_bonus", "need_clean"),
        ("canasta", "need_clean need_dirty wild_bonus add_to_books", "draw"),
        ("pile", "pickup min_pile need_clean", "decks"),
        ("black 3", "meld_threes black_three_cost", "red_three_cost"),
        ("black threes meld", "meld_threes", "black_three_cost"),
        ("how many decks?", "decks", ""),
        ("initial me", "openings", "draw"),
    ],
)
def test_a_clubs_words_find_the_rule(typed, wanted, unwanted):
    found = search(AtTheForm(GAME), typed)
    assert {*wanted.split()} <= {*found}
    assert not {*unwanted.split()} & {*found}


@pytest.mark.parametrize(
    "typed", ["đak", "DAK", "čišćenje", "ciscenje", "c\u030cis\u030cc\u0301enje", "žandara", "zan"]
)
def test_accents_capitals_and_endings_do_not_matter(typed):
    assert matching(typed, {"this": ["Đak", "Čišćenje: žandari"], "that": ["Špil"]}) == ["this"]


@pytest.mark.parametrize("typed", ["xyzzy", " ", "(*", "\u0301"])
def test_nothing_found_says_so(typed):
    form = AtTheForm(GAME)
    assert search(form, typed) == {}
    assert english(form.form["fields"]["results"]["summary"]).startswith("No rule has")


def test_a_result_follows_what_it_refines_and_says_why_it_is_idle():
    form = AtTheForm(GAME, players=3)
    assert list(search(form, "frozen")) == ["pickup", "take_with", "wild_freezes"]
    assert results(form)["take_with"] == "This has no effect until “Taking discards” allows it."
    form.set(pickup=7, take_with="any")
    assert not any(results(form).values())
    assert "4, 6 or 8" in search(form, "permission")["ask_partner"]


def test_changed_rules_are_counted_and_stay_listed_when_changed_back():
    form = AtTheForm(GAME)
    form.set(meld_threes="black", jokers=3)
    fields = form.form["fields"]
    assert (fields["changed"], [group["changed"] for group in fields["groups"]]) == (2, [1, 0, 0, 0, 1, 0])
    form.send("list_changes")
    form.set(jokers=2)
    assert (list(results(form)), form.form["fields"]["changed"]) == (["jokers", "meld_threes"], 1)


def test_every_synonym_is_for_an_option():
    named = {name for names in synonyms._SYNONYMS.values() for name in names.split()}
    assert named <= {option.name for option in GAMES[GAME].options}


def test_removing_a_round_takes_it_from_every_row():
    form = AtTheForm(GAME, need_clean="1,2,3,4", pickup="0,7")
    form.set(openings=[50, 90, 120])
    assert (form.rules["need_clean"], form.rules["pickup"]) == ([1, 2, 3], [0, 7])


def test_cells_say_what_they_are():
    fields = AtTheForm(GAME, preset="to-10000").fields
    assert [english(label) for label in fields["openings"]["entry_labels"][:2]] == ["At first", "From 2,500"]
    assert [english(label) for _, label in fields["pickup"]["cell_choices"]] == ["None", *"123456789", "All"]
    assert fields["going_out_bonus"]["cell_choices"] == []
