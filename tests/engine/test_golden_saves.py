"""What released versions stored must open whole, with the same scores, in every later one."""

import json

import pytest

import cardtable
from tests.engine.saves.devices import Browser
from tests.saves.golden import RELEASES, SHARED_TABLES, dumped_saves, dumped_storage, expected_views, holds

every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def assert_replays(record, expected):
    game = cardtable.load(record)
    view = game.view(0)
    assert {key: view[key] for key in expected} == expected
    written = game.record()
    # A later version may know more rules, and must keep all the rest.
    assert written == {**record, "rules": {**written["rules"], **record["rules"]}}


@every_release
def test_records_replay_and_are_imported_with_their_scores(release):
    for path, expected in expected_views(release).items():
        assert_replays(json.loads(path.read_bytes()), expected)
        here = Browser()
        here.take_in(path.read_bytes())
        (save,) = here.saves.values()
        assert save["meta"]["summary"]["scores"] == expected["scores"]


@every_release
def test_saves_from_the_page_replay_to_their_summaries(release):
    saves = dumped_saves(release)
    assert saves
    for save in saves:
        assert_replays(save, save["meta"]["summary"])


@pytest.mark.parametrize("device", ["gran", "ana"])
@pytest.mark.parametrize("table", SHARED_TABLES, ids=lambda folder: folder.name)
def test_a_shared_tables_saves_replay_to_their_summaries(table, device):
    saves = dumped_saves(table, device)
    assert saves
    for save in saves:
        assert_replays(save, save["meta"]["summary"])


@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda folder: folder.name)
def test_a_backup_restores_all_that_the_browser_held(release):
    here = Browser()
    here.take_in((release / "backup.json").read_bytes())
    here["results"] = sorted(here["results"], key=lambda result: result["finished"])
    for key, text in dumped_storage(release).items():
        if ".view." not in key:
            assert holds(here[key.removeprefix("cardtable.")], json.loads(text)), key


def test_every_released_game_is_kept_in_mid_play_and_finished():
    kept = {
        (json.loads(path.read_bytes())["game"], bool(expected["winners"]))
        for release in RELEASES
        for path, expected in expected_views(release).items()
    }
    assert len(kept) >= 6
    assert kept == {(game, is_finished) for game, _ in kept for is_finished in (False, True)}
