"""Files that released versions wrote must open, with the same scores, in every later one."""

import json

import pytest

import cardtable
from tests.saves.golden import RELEASES, dumped_saves, expected_views

every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def assert_replays(record, expected):
    game = cardtable.load(record)
    view = game.view(0)
    assert {key: view[key] for key in expected} == expected
    written = game.record()
    # A later version may know more rules, and must keep all the rest.
    assert written == {**record, "rules": {**written["rules"], **record["rules"]}}


@every_release
def test_records_replay_to_their_scores(release):
    for path, expected in expected_views(release).items():
        assert_replays(json.loads(path.read_bytes()), expected)


@every_release
def test_saves_from_the_page_replay_to_their_summaries(release):
    saves = dumped_saves(release)
    assert saves
    for save in saves:
        assert_replays(save, save["meta"]["summary"])


def test_every_released_game_is_kept_in_mid_play_and_finished():
    kept = {
        (json.loads(path.read_bytes())["game"], bool(expected["winners"]))
        for release in RELEASES
        for path, expected in expected_views(release).items()
    }
    assert len(kept) >= 6
    assert kept == {(game, is_finished) for game, _ in kept for is_finished in (False, True)}
