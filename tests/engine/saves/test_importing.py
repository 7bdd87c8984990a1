"""Files are merged with what a device has. No move is lost, and every ending has its result."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable import BadRecord
from cardtable.core.english import english
from cardtable.core.options import complete_rules
from cardtable.games import GAMES
from cardtable.saves import importing, merging
from cardtable.saves.results import read_results
from tests.engine.playing import zandari_save
from tests.engine.saves.devices import Browser, backup_of, record_of
from tests.engine.test_fuzz import damaged, seeded
from tests.saves.golden import RELEASES, dumped_saves, dumped_storage

SHORT = {"target": 1}


def finished(pick, day=1, **meta):
    return zandari_save(None, pick=pick, rules=SHORT, updated=f"2026-03-0{day}T12:00:00.000Z", **meta)


def lengths(browser):
    return sorted(len(save["moves"]) for save in browser.saves.values())


def test_copies_of_a_game_are_merged():
    here = Browser()
    assert here.take_in(zandari_save(4, version=30, assisted=True)) == "1 game added."
    assert "already here" in here.take_in(zandari_save(2, version=99))
    assert "up to date" in here.take_in(zandari_save(6))
    meta = here.saves["test"]["meta"]
    assert (lengths(here), meta["version"], meta["assisted"]) == ([6], 31, True)

    assert "both copies" in here.take_in(zandari_save(8, pick=-1))
    assert "already here" in here.take_in(zandari_save(8, pick=-1))
    assert "up to date" in here.take_in(zandari_save(10, pick=-1))
    assert lengths(here) == [6, 10]

    assert "already here" in here.take_in(record_of(zandari_save(6)))
    assert "up to date" in here.take_in(record_of(zandari_save(12)))
    assert here.saves["test"]["meta"]["seats"] == meta["seats"]
    assert lengths(here) == [10, 12]


def test_a_game_that_is_here_becomes_assisted_with_its_result():
    here = Browser(finished(0, version=5))
    report = here.take_in(finished(0, assisted=True))
    assert report == "1 game now counts as assisted. 1 result now counts as assisted."
    assert here["save.test"] == finished(0, version=6, assisted=True)
    assert [result["assisted"] for result in here["results"]] == [True]
    for again in (finished(0), finished(0, assisted=True)):
        assert here.take_in(again) == "1 game already here."
    assert here["save.test"]["meta"]["assisted"]


@pytest.mark.parametrize("meta", [{"id": "test", "assisted": True}, {"assisted": True}])
def test_help_with_a_games_first_moves_makes_it_assisted(meta):
    here = Browser(zandari_save(6))
    assert here.take_in({**zandari_save(2), "meta": meta}) == "1 game now counts as assisted."
    assert here["save.test"] == zandari_save(6, version=2, assisted=True)


def test_a_result_without_its_game_becomes_assisted():
    here, other = Browser(finished(0)), Browser(finished(0, assisted=True))
    del here.texts["save.test"], other.texts["save.test"]
    assert here.take_in(other.backup()) == "1 result now counts as assisted."
    assert here["results"] == other["results"]


@pytest.mark.parametrize("meta", [None, {"id": "waiting"}])
def test_a_game_that_was_never_dealt_is_added_once(meta):
    here, undealt = Browser(), {"format": 1, "game": "zandari", "players": 2, "moves": [], "meta": meta}
    assert [here.take_in(undealt) for _ in range(2)] == ["1 game added.", "1 game already here."]


def test_a_damaged_save_is_never_overwritten_and_travels_as_text():
    here = Browser()
    here.texts["save.test"] = "{damaged"
    assert here.take_in(zandari_save(2)) == "1 game added."
    theirs = backup_of(
        unreadable={"test": "[other", "same": "{damaged", "now": json.dumps(zandari_save(3, "now"))}
    )
    assert here.take_in(theirs) == "1 game added. 1 game kept that this version cannot open."
    assert here.texts["save.test"] == "{damaged"
    assert "[other" in here.texts.values()


@pytest.mark.parametrize("wrap", [backup_of, lambda save: save, record_of])
def test_a_finished_game_yields_its_result_however_it_arrives(wrap):
    here = Browser()
    assert "1 result added" in here.take_in(wrap(finished(0)))
    (result,), (save,) = here["results"], here.saves.values()
    assert (result["id"], result["finished"]) == (save["meta"]["id"], save["meta"]["updated"])
    assert [result["score"], result["against"]] == save["meta"]["summary"]["scores"]


@pytest.mark.parametrize("keeps_replays", [True, False])
def test_a_game_finished_differently_on_two_devices_has_two_results(keeps_replays):
    one, other = Browser(finished(0)), Browser(finished(-1))
    if not keeps_replays:
        del one.texts["save.test"], other.texts["save.test"]
    one.take_in(other.backup())
    other.take_in(one.backup())
    for browser in (one, other):
        assert len({result["ending"] for result in browser["results"]}) == len(browser["results"]) == 2
        assert {result["id"] for result in browser["results"]} >= browser.saves.keys()


def test_a_game_finished_alike_on_two_devices_has_one_result():
    here = Browser(finished(0, day=1))
    here.take_in(Browser(finished(0, day=2)).backup())
    assert len(here["results"]) == 1


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_a_released_backup_gains_no_second_results(release):
    results, here = json.loads(dumped_storage(release)["cardtable.results"]), Browser()
    here.take_in(backup_of(*dumped_saves(release), stats=results))
    assert sorted(here["results"], key=str) == sorted(results, key=str)
    # Options that came after the release are written out, with their defaults.
    assert here.saves == {
        save["meta"]["id"]: {**save, "rules": complete_rules(GAMES[save["game"]].options, save["rules"])}
        for save in dumped_saves(release)
    }


_COPIES = [
    zandari_save(moves, id, pick, SHORT) for id in "ab" for pick in (0, -1) for moves in (0, 1, 9, None)
]
_DEVICES = st.lists(st.sampled_from(_COPIES), max_size=2, unique_by=lambda save: save["meta"]["id"])


def contents(browser):
    games = sorted(
        (meta.get("copy_of", meta["id"]), s["moves"]) for s in browser.saves.values() for meta in [s["meta"]]
    )
    return games, sorted((r.get("copy_of", r["id"]), r["ending"]) for r in browser["results"] or [])


@seeded
@given(st.lists(_DEVICES, min_size=2, max_size=3), st.randoms())
def test_merging_loses_no_move_and_does_not_depend_on_order_or_repetition(devices, random):
    backups = [Browser(*saves).backup() for saves in devices]
    one, other = Browser(), Browser()
    for backup in backups:
        one.take_in(backup)
    for backup in random.sample(backups * 2, 2 * len(backups)):
        other.take_in(backup)
    other.take_in(one.backup())
    games, results = contents(one)
    assert contents(other) == (games, results)
    assert len(results) == sum(bool(save["meta"]["summary"]["winners"]) for save in one.saves.values())
    for save in (save for saves in devices for save in saves):
        assert (save["meta"]["id"], save["moves"]) in [
            (id, moves[: len(save["moves"])]) for id, moves in games
        ]


def test_games_that_are_here_are_neither_replayed_nor_compared_with_every_other(monkeypatch):
    save = zandari_save(2)
    games = [{**save, "meta": {**save["meta"], "id": f"g{number}"}} for number in range(400)]
    here, compared = Browser(), []
    here.take_in(backup_of(*games))
    continues = merging._continues
    monkeypatch.setattr(merging, "_continues", lambda *pair: compared.append(pair) or continues(*pair))
    monkeypatch.delattr(importing, "check_game")
    assert here.take_in(backup_of(*games)) == "400 games already here."
    assert len(compared) <= 2 * len(games)


def test_what_matters_most_is_written_first_and_the_rest_is_reported():
    here = Browser()
    backup = backup_of(finished(0, 1, id="old"), finished(0, 2, id="new"), zandari_save(2, "going"))
    report = here.take_in(backup, room=3)
    assert report.startswith("2 games added. 2 results added to your statistics. 1 game did not fit.")
    assert list(here.saves) == ["going", "new"]
    assert here.take_in(backup) == "1 game added. 2 games already here."


def test_nothing_is_said_to_be_added_if_storage_took_none_of_it():
    backup = backup_of(finished(0), zandari_save(2, "going"), settings={"theme": "dark"})
    full = Browser().take_in(backup, room=0)
    assert full.startswith("2 games did not fit. 1 result did not fit. 1 setting did not fit. This browser")
    assert Browser().take_in(backup_of(remembered={"a": 1}), room=0).startswith("Some of this file did not")
    here = Browser()
    for _ in range(2):
        assert here.take_in(backup, is_blocked=True).startswith("Nothing was kept. This browser does not let")


def whole_browser():
    rules = complete_rules(GAMES["zandari"].options, {"target": 21})
    old = Browser(zandari_save(2), zandari_save(2, "twin"), finished(0, id="done"), finished(-1, id="gone"))
    del old.texts["save.gone"]
    old["save.newer"] = {**zandari_save(2, "newer"), "format": 2}
    old["rules.zandari"] = [{"name": "Gran's", "rules": rules}]
    old["setup.zandari"] = {"seats": [{"name": "Ann", "level": None}] * 2, "rules": rules}
    old["bests.california-speed"] = {"lowest": {"time": 9000}, "highest": {"level": 7}}
    old["settings"] = {"theme": "dark"}
    old["device.name"] = "Ann"
    return old


@pytest.mark.parametrize("export", [Browser.backup, lambda old: {"format": 1, "storage": old.texts}])
def test_everything_travels_with_or_without_the_engine_and_importing_again_adds_nothing(export):
    old, new = whole_browser(), Browser()
    file = export(old)
    assert new.take_in(file).startswith("3 games added. 1 game kept that this version cannot open.")
    old.survey()
    assert {key: new[key] for key in new.texts} == {
        key: old[key] for key in old.texts if not key.startswith("device.")
    }
    before = dict(new.texts)
    assert (new.take_in(file), new.texts) == ("3 games already here.", before)


def test_the_better_of_each_personal_best_is_kept():
    here = whole_browser()
    here.take_in(backup_of(bests={"california-speed": {"lowest": {"time": 9500}, "highest": {"level": 8}}}))
    assert here["bests.california-speed"] == {"lowest": {"time": 9000}, "highest": {"level": 8}}


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8-sig"), ("", "utf-16"), ("", "utf-16-le"), ("", "utf-16-be"), ("\ufeff", "utf-16-be")],
)
def test_files_are_read_as_editors_leave_them(mark, encoding):
    here, save = Browser(), zandari_save(2)
    save["meta"]["seats"][0]["name"] = 'Zo\u00eb "[<b>x</b>'
    text = json.dumps(backup_of(save), indent=4, ensure_ascii=False).replace("\n", "\r\n")
    here.take_in((mark + text).encode(encoding))
    assert here.saves == {"test": save}


@pytest.mark.parametrize(
    "meta",
    [
        None,
        {"id": "../x?y", "version": "3", "updated": 5, "seats": "us", "extra": [], "summary": 1, "queued": 0},
        {"id": "cli", "seats": [{"name": "<img src=x>"}, {"bot": {"level": "grandmaster"}}], "theirs": [1]},
    ],
)
def test_another_programs_meta_is_made_fit_for_the_page(meta):
    here = Browser()
    assert here.take_in({**record_of(zandari_save(3)), "meta": meta}) == "1 game added."
    (save,) = here.saves.values()
    assert save["meta"].get("theirs") == (meta or {}).get("theirs")


def test_settings_are_counted_by_themselves_and_a_changed_one_stays():
    here = Browser()
    here["settings"] = {"pace": "fast"}
    settings = {"theme": "dark", "cards": "large", "sound": False, "four_colours": True, "pace": "slow"}
    remembered = {"setup.zandari": {}, "lesson-offered.zandari": True, "save.x": 1, "device.told": 1}
    bests = {"california-speed": {"lowest": {"time": 9000}, "highest": {"level": "x"}}}
    theirs = backup_of(
        settings={**settings, "motion": "auto", "confirm": 0}, remembered=remembered, bests=bests
    )
    assert here.take_in(theirs) == "1 personal best added. 1 last set-up restored. 4 settings restored."
    assert here["settings"] == {**settings, "pace": "fast"}
    assert not {"save.x", "device.told"} & here.texts.keys()
    assert here.take_in(theirs) == "There is nothing new in this file."


def test_deals_played_on_either_device_stay_played():
    here = Browser()
    here["played-deals"] = ["zandari/a"]
    here.take_in(backup_of(remembered={"played-deals": ["zandari/b", "zandari/a", 7]}))
    assert sorted(here["played-deals"]) == ["zandari/a", "zandari/b"]


def test_damaged_statistics_are_set_aside_before_new_ones_are_written():
    here = Browser()
    here.texts["results"] = '[{"id": "cut sh'
    here.take_in(finished(0))
    assert (len(here["results"]), here["damaged-results"]) == (1, ['[{"id": "cut sh'])


_GOOD = zandari_save(4)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" \r\n", "It is empty."),
        (b"Dear Gran,", "It is not a Card Table backup"),
        ([_GOOD], "It is not a Card Table backup"),
        ({"name": "other"}, "It is not a Card Table backup"),
        (json.dumps(_GOOD).encode()[:-30], "It is damaged or cut short."),
        ('{"saves": "Zoë"}'.encode("cp1252"), "not saved as UTF-8"),
        (b"[" * 100_000, "nested too deeply"),
        ({**_GOOD, "moves": [[0, "JK"]]}, "Its move 1 breaks the rules."),
        ({**_GOOD, "format": 2}, "It comes from a newer version"),
        ({**_GOOD, "rules": {"target": 0}}, "“Points to win” must be"),
        ({**_GOOD, "moves": [[0, "KS"]] * 350_001}, "more than 350,000 moves"),
        ({**_GOOD, "rules": {"<b>odd</b>": 1}}, "'<b>odd</b>'"),
        (backup_of(_GOOD, format=2), "It comes from a newer version"),
        (backup_of(saves={}), "Its list of games is damaged."),
        (backup_of(*[0] * 5001), "more than 5,000 games"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_is_refused_in_a_players_words(content, cause):
    with pytest.raises(BadRecord) as refusal:
        Browser().take_in(content)
    assert cause in english(refusal.value.for_players)


def test_named_rules_are_merged_by_name_and_not_by_their_values():
    here = Browser()
    here["rules.zandari"] = [{"name": "Ours", "rules": {"target": 5}}]
    theirs = [
        {"name": name, "rules": {"target": target}} for name, target in [("Twin", 5), ("Ours", 7), ("", 9)]
    ]
    for _ in range(2):
        here.take_in(backup_of(house_rules={"zandari": theirs}))
        kept = [(each["name"], each["rules"]["target"]) for each in here["rules.zandari"]]
        assert kept == [("Ours", 5), ("Twin", 5), ("Ours (2)", 7)]


def test_one_bad_game_does_not_keep_the_others_out():
    report = Browser().take_in(backup_of({**_GOOD, "seed": 5}, _GOOD, *[None] * 11))
    assert report.startswith("1 game added. Game 1 (Zandari) was not imported. Its deal code is missing")
    assert "2 more could not be imported." in report


_WHOLE = backup_of(
    *(save for save in dumped_saves(RELEASES[0]) if len(save["moves"]) < 30),
    stats=json.loads(dumped_storage(RELEASES[0])["cardtable.results"]),
    house_rules={"zandari": [{"name": "Ours", "rules": {"target": 5}}]},
    bests={"california-speed": {"lowest": {"time": 1}}},
    remembered={"played-deals": ["a"], "setup.zandari": {}},
    unreadable={"a": "{"},
)


@seeded
@given(st.data())
def test_a_damaged_backup_is_taken_in_or_refused_and_leaves_only_what_a_browser_can_read(data):
    here = Browser(*_WHOLE["saves"][:2])
    try:
        here.take_in(json.dumps(damaged(data, _WHOLE), default=str).encode())
    except BadRecord:
        return
    for key in here.texts.keys() - {"save.a"}:
        if not key.startswith("save.") or key[5:] in here.saves:
            json.dumps(here[key], allow_nan=False)
    assert read_results(here["results"]) == (here["results"] or [])
