"""The engine tells the page which stored saves are sound, and what a list shows of each."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable.saves.deals import LISTING, played_deals
from tests.engine.playing import zandari_save
from tests.engine.saves.devices import Browser
from tests.engine.test_fuzz import damaged, seeded
from tests.saves.golden import RELEASES, dumped_saves, dumped_storage

SHORT = {"target": 1}


def holding(dump):
    here = Browser()
    here.texts = {key.removeprefix("cardtable."): text for key, text in dump.items()}
    return here


def test_a_listing_has_what_a_list_shows():
    save = zandari_save(None, rules=SHORT, people=(1,), daily="2026-01-02", rules_name="Gran's")
    listing, summary = Browser(save).survey()["test"], save["meta"]["summary"]
    assert (listing.pop("rules_name"), listing.pop("preset")) == ("Gran's", "one-hand")
    assert listing == {
        "id": "test",
        "game": "zandari",
        "updated": save["meta"]["updated"],
        "is_finished": True,
        "round": summary["round"],
        "sides": [
            {"names": [name], "score": summary["scores"][side], "has_won": side in summary["winners"]}
            for side, name in enumerate(["Bot 0", "You"])
        ],
        "daily": "2026-01-02",
        "link": None,
        "played_deal": "zandari/picnic",
        "result": ("test", save["meta"]["updated"]),
    }


def test_a_game_stored_before_its_deal_is_listed_by_its_players():
    save = {**zandari_save(0), "seed": None, "rules": {}}
    del save["meta"]["summary"]
    sides = Browser(save).survey()["test"]["sides"]
    assert [(side["names"], side["score"]) for side in sides] == [(["You"], None), (["Bot 1"], None)]


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_every_released_save_is_listed_and_stays_as_it_was(release):
    here = holding(dumped_storage(release))
    before, listings = dict(here.texts), here.survey()
    assert listings.keys() == here.saves.keys() != set()
    assert {key: here.texts[key] for key in before} == before
    for id, save in here.saves.items():
        assert [side["score"] for side in listings[id]["sides"]] == save["meta"]["summary"]["scores"]
        assert bool(listings[id]["result"]) == listings[id]["is_finished"]


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_a_released_storage_comes_out_whole_in_a_backup(release):
    here = holding(dumped_storage(release))
    backup = here.backup()
    assert sorted(backup["saves"], key=str) == sorted(dumped_saves(release), key=str)
    assert (backup["stats"], backup["unreadable"]) == (here["results"], {})


_GOOD = zandari_save(2)


@pytest.mark.parametrize(
    ("content", "game", "flaw"),
    [
        (json.dumps(_GOOD)[:150], None, "damaged"),
        ("null", None, "damaged"),
        ("[" * 100_000, None, "damaged"),
        ({**_GOOD, "format": 2}, "zandari", "newer"),
        ({**_GOOD, "game": "whist"}, None, "newer"),
        ({**_GOOD, "moves": [None]}, "zandari", "damaged"),
        ({**_GOOD, "meta": None}, "zandari", "damaged"),
        (zandari_save(2, seats=[None, None]), "zandari", "damaged"),
        (zandari_save(2, summary={"to_move": [7]}), "zandari", "damaged"),
        (zandari_save(2, staged=5), "zandari", "damaged"),
    ],
    ids=lambda value: "",
)
def test_an_unsound_save_is_named_and_travels_untouched(content, game, flaw):
    here = Browser()
    text = here.texts["save.test"] = content if isinstance(content, str) else json.dumps(content)
    assert here.survey() == {"test": {"id": "test", "game": game, "flaw": flaw}}
    assert (here.backup()["saves"], here.backup()["unreadable"]) == ([], {"test": text})


_FINISHED = zandari_save(None, rules=SHORT, rules_name="Ours", played_ms=5, daily="2026-01-02")


@seeded
@given(st.data())
def test_no_damage_to_one_save_keeps_the_others_from_being_listed(data):
    here = Browser(zandari_save(2, "other"))
    here.texts["save.test"] = json.dumps(damaged(data, _FINISHED), default=str)
    assert here.survey().keys() == {"other", "test"}


def test_a_finished_save_gets_its_result_once_and_each_ending_names_its_own():
    first = zandari_save(None, rules=SHORT)
    copy = zandari_save(None, "copy", -1, SHORT, copy_of="test", updated="2026-02-03T00:00:00.000Z")
    here = Browser(first, copy)
    named = [listing["result"] for listing in here.survey().values()]
    assert named == [(result["id"], result["finished"]) for result in here["results"]]
    assert len(set(named)) == 2


def test_a_save_that_was_set_aside_under_another_key_becomes_a_copy():
    here = Browser(zandari_save(4, pick=-1))
    here["save.aside"] = zandari_save(4)
    assert here.survey().keys() == {"test", "aside"}
    assert here["save.aside"] == zandari_save(4, "aside", copy_of="test")


def test_a_deal_stays_played_when_its_game_is_deleted():
    unseen, hinted = (
        {**zandari_save(0, id, assisted=id == "hinted"), "seed": id} for id in ("new", "hinted")
    )
    here, played = Browser(zandari_save(2), unseen, hinted), {"zandari/picnic", "zandari/hinted"}
    assert played_deals(here.device()) == played
    here.texts = {key: text for key, text in here.texts.items() if key.startswith(LISTING)}
    assert played_deals(here.device()) == set(here.backup()["remembered"]["played-deals"]) == played
    here.survey()
    assert here.texts.keys() == {"played-deals"}
    assert played_deals(here.device()) == played
