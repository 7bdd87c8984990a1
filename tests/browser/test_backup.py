"""The backup screen carries files to the engine, and its writes to storage."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.driving import go, next_stop, preload, stored, visit, wait_for_engine
from tests.browser.storage_driving import BLOCK_STORAGE, FILL_STORAGE, downloaded, dump, import_file, saves
from tests.engine.playing import zandari_save
from tests.engine.saves.devices import backup_of


@pytest.fixture
def screen(page, site):
    visit(page, site, "#/backup")
    return page


def test_everything_travels_to_an_empty_browser_even_from_one_whose_engine_is_down(new_page, site):
    kept = {"test": zandari_save(2), "done": zandari_save(None, "done", rules={"target": 1})}
    old, new = new_page(), new_page()
    preload(old, **{f"save.{id}": save for id, save in kept.items()})
    old.route("**/*.wasm", lambda route: route.abort())
    visit(old, site, "#/backup", theme="dark")
    expect(old.locator("html")).to_have_attribute("data-engine", "failed")
    rescued = downloaded(old, "Export everything")
    expect(old.get_by_text("in your downloads")).to_contain_text("cardtable-backup-")
    assert json.loads(downloaded(old, "Export this game")) in kept.values()
    old.close()

    visit(new, site, "#/backup")
    assert "2 games added" in import_file(new, rescued.encode())
    assert saves(new) == kept
    expect(new.locator("html")).to_have_attribute("data-theme", "dark")
    backup = json.loads(downloaded(new, "Export everything"))
    assert {save["meta"]["id"]: save for save in backup["saves"]} == kept
    assert [result["id"] for result in backup["stats"]] == ["done"]

    go(new, "#/game/test")
    assert next_stop(new) == "turn"
    new.get_by_role("button", name="Menu").click()
    assert json.loads(downloaded(new, "Export this game")) == kept["test"]


def test_the_report_says_what_did_not_fit_and_the_lobby_warns_first(screen):
    save = zandari_save(None, rules={"target": 1})
    games = [{**save, "meta": {**save["meta"], "id": f"game{number}"}} for number in range(20)]
    screen.evaluate(FILL_STORAGE)
    screen.evaluate("localStorage['another-site'] = localStorage['another-site'].slice(12_000)")
    report = import_file(screen, backup_of(*games, zandari_save(2)))
    screen.reload()
    kept = saves(screen)
    assert "test" in kept
    assert 1 < len(kept) < 20
    assert f"{len(kept)} games added" in report
    assert f"{21 - len(kept)} games did not fit" in report
    assert len(stored(screen, "results")) == 20

    go(screen, "#/")
    expect(screen.get_by_text("Storage is nearly full.")).to_be_visible()
    expect(screen.get_by_role("region", name="Carry on")).to_contain_text("You: 0")
    screen.evaluate("localStorage.removeItem('another-site')")
    screen.get_by_role("button", name="Make room").click()
    screen.get_by_role("button", name="replays").click()
    expect(screen.get_by_text("Storage is nearly full.")).to_have_count(0)


def test_with_storage_blocked_the_report_says_that_nothing_was_kept(page, site):
    page.add_init_script(BLOCK_STORAGE)
    page.goto(site.url + "#/backup")
    report = import_file(page, zandari_save(2))
    assert report.startswith("Nothing was kept.")
    assert "added" not in report
    page.get_by_role("link", name="Open the game").click()
    assert next_stop(page) == "turn"


def test_a_file_is_checked_game_by_game_and_what_it_holds_stays_text(screen, tmp_path):
    wait_for_engine(screen)
    huge = tmp_path / "huge.json"
    huge.write_bytes(bytes(25_000_001))
    good = zandari_save(2, seats=[{"name": "Zoë<img src=x>"}, {"bot": {"level": "grandmaster"}}])
    odd = {**zandari_save(2, "odd"), "rules": {"<b>odd</b>": 1}}
    before = dump(screen)
    for content, cause in [(b"", "empty"), (b"[" * 100_000, "too deeply"), (huge, "25 MB"), (odd, "<b>odd")]:
        assert cause in import_file(screen, content)
    assert dump(screen) == before

    screen.evaluate(
        """() => {
          window.marks = new Set();
          const note = () => marks.add(document.querySelector(".import-report progress")?.value);
          new MutationObserver(note).observe(document.body, { subtree: true, attributeFilter: ["value"] });
        }"""
    )
    backup = backup_of(odd, good, unreadable={"deep": "[" * 100_000})
    report = import_file(screen, json.dumps(backup, ensure_ascii=False).encode("utf-16"))
    assert screen.evaluate("[...marks]")[-3:] == [1, 2, 3]
    assert "1 game added" in report
    assert "Game 1 (Zandari) was not imported" in report
    expect(screen.locator(".exports")).to_contain_text("Zoë<img src=x>")
    screen.get_by_role("link", name="Open the game").click()
    assert next_stop(screen) == "turn"
    expect(screen.locator("img[src=x]")).to_have_count(0)
