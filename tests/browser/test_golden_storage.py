"""What released versions left in a browser, or in a file, still opens in the page."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.driving import wait_for_engine
from tests.browser.storage_driving import downloaded, go, import_file, put_texts, saves
from tests.saves.golden import RELEASES, dumped_saves, dumped_storage, expected_views

every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


@every_release
def test_a_whole_dump_and_every_record_open(page, site, release):
    dumped = dumped_storage(release)
    page.goto(site.url + "notices.txt")
    put_texts(page, dumped)
    page.goto(site.url + "#/backup")
    wait_for_engine(page)
    backup = json.loads(downloaded(page, "Export everything"))
    assert backup["stats"] == json.loads(dumped["cardtable.results"])
    assert json.loads(dumped["cardtable.settings"]).items() <= backup["settings"].items()
    (kept,) = json.loads(dumped["cardtable.rules.zandari"])
    assert [rules["name"] for rules in backup["house_rules"]["zandari"]] == [kept["name"]]

    # Without its stored view, a table can be painted only by replaying the record.
    put_texts(page, {key: "null" for key in dumped if key.startswith("cardtable.view.")})
    for save in dumped_saves(release):
        go(page, f"#/game/{save['meta']['id']}")
        expect(page.locator(".board-screen h1 small")).to_contain_text(str(save["meta"]["summary"]["round"]))
        go(page, "#/backup")
        expect(page.get_by_role("heading", name="Backup")).to_be_visible()
        assert saves(page)[save["meta"]["id"]]["moves"][: len(save["moves"])] == save["moves"]

    for path, expected in expected_views(release).items():
        page.evaluate("localStorage.clear()")
        assert "1 game added" in import_file(page, path)
        (save,) = saves(page).values()
        assert save["meta"]["summary"]["scores"] == expected["scores"]
