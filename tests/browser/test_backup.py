"""Games leave by file and come back, merged with what is there, whatever has been done to the file."""

import json

import pytest
from playwright.sync_api import expect

import cardtable
from tests.browser.driving import next_stop, preload, stored, visit
from tests.browser.storage_driving import FILL_STORAGE, downloaded, dump, go, import_file, put_texts, saves
from tests.engine.playing import zandari_save

RESULT = {
    "id": "done",
    "game": "zandari",
    "finished": "2026-01-02T03:04:05.000Z",
    "level": "normal",
    "outcome": "won",
    "score": 11,
    "against": 4,
    "seconds": 60,
    "assisted": False,
}


@pytest.fixture
def screen(page, site):
    visit(page, site, "#/backup")
    return page


def backup_of(*games, **parts):
    return {"format": 1, "saves": list(games), "settings": {}, "stats": [], **parts}


def record_of(save):
    return {key: value for key, value in save.items() if key != "meta"}


def forget_games(page):
    page.evaluate("Object.keys(localStorage).forEach((k) => k.includes('.save.') && delete localStorage[k])")


def test_everything_travels_to_an_empty_browser_and_importing_again_adds_nothing(new_page, site):
    rules = cardtable.new_game("zandari", rules={"target": 21}).record()["rules"]
    kept = {
        "save.test": zandari_save(2),
        "save.twin": zandari_save(2, "twin"),
        "save.done": zandari_save(None, "done", rules={"target": 1}),
        "save.newer": {**zandari_save(2, "newer"), "format": 2},
        "results": [{**RESULT, "id": "gone"}],
        "rules.zandari": [{"name": "Gran's", "rules": rules}],
        "setup.zandari": {"seats": [{"name": "Ann", "level": None}] * 2, "rules": rules},
        "bests.california-speed": {"lowest": {"time": 9000}, "highest": {"level": 7}},
    }
    old, new = new_page(), new_page()
    preload(old, **kept)
    visit(old, site, theme="dark", cards="large")
    old.get_by_role("link", name="Backup").click()
    backup = downloaded(old, "Export everything")
    expect(old.get_by_text("in your downloads")).to_contain_text("cardtable-backup-")
    assert {"format", "saves", "settings", "stats"} <= json.loads(backup).keys()
    one = json.loads(downloaded(old, "Export this game"))
    assert one == kept[f"save.{one['meta']['id']}"]
    old.close()

    visit(new, site, "#/backup", cards="largest")
    assert "3 games added" in import_file(new, backup.encode())
    assert {key: stored(new, key) for key in kept if key != "results"} == {
        k: v for k, v in kept.items() if k != "results"
    }
    assert sorted(result["id"] for result in stored(new, "results")) == ["done", "gone"]
    expect(new.locator("html")).to_have_attribute("data-theme", "dark")
    expect(new.locator("html")).to_have_attribute("data-cards", "largest")
    before = dump(new)
    assert import_file(new, backup.encode()).startswith("3 games already here")
    assert dump(new) == before

    import_file(
        new, backup_of(bests={"california-speed": {"lowest": {"time": 9500}, "highest": {"level": 8}}})
    )
    assert stored(new, "bests.california-speed") == {"lowest": {"time": 9000}, "highest": {"level": 8}}

    namesake = backup_of(house_rules={"zandari": [{"name": "Gran's", "rules": {"target": 5}}]})
    assert "1 house-rule set added" in import_file(new, namesake)
    assert "nothing new" in import_file(new, namesake)
    named = {kept["name"]: kept["rules"]["target"] for kept in stored(new, "rules.zandari")}
    assert named == {"Gran's": 21, "Gran's (2)": 5}

    go(new, "#/game/test")
    assert next_stop(new) == "turn"
    new.get_by_role("button", name="Menu").click()
    assert json.loads(downloaded(new, "Export this game"))["moves"] == kept["save.test"]["moves"]


def test_the_report_says_what_did_not_fit_and_the_lobby_warns_first(screen):
    games = [zandari_save(None, f"game{number}", rules={"target": 1}) for number in range(60)]
    screen.evaluate(FILL_STORAGE)
    screen.evaluate("localStorage['another-site'] = localStorage['another-site'].slice(25_000)")
    report = import_file(screen, backup_of(*games, zandari_save(2)))
    screen.reload()
    kept = saves(screen)
    assert "test" in kept
    assert 1 < len(kept) < 61
    assert f"{len(kept)} games added" in report
    assert f"{61 - len(kept)} games did not fit" in report
    assert len(stored(screen, "results")) == 60

    go(screen, "#/")
    expect(screen.get_by_text("Storage is nearly full.")).to_be_visible()
    screen.evaluate("localStorage.removeItem('another-site')")
    screen.get_by_role("button", name="Make room").click()
    screen.get_by_role("button", name="replays").click()
    expect(screen.get_by_text("Storage is nearly full.")).to_have_count(0)


def test_the_progress_bar_moves_while_games_are_checked(screen):
    screen.evaluate(
        """() => {
          window.marks = new Set();
          const note = () => marks.add(document.querySelector(".import-report progress")?.value);
          new MutationObserver(note).observe(document.body, { subtree: true, attributeFilter: ["value"] });
        }"""
    )
    import_file(screen, backup_of(*(zandari_save(2, f"game{number}") for number in range(5))))
    assert screen.evaluate("[...marks]")[-5:] == [1, 2, 3, 4, 5]


def test_settings_changed_in_two_tabs_are_both_kept(screen):
    older = screen.context.new_page()
    older.goto(screen.url.replace("backup", ""))
    # A tab that is asleep hears nothing of this.
    put_texts(older, {"cardtable.settings": '{"theme": "dark", "from_a_newer_version": 1}'})
    older.get_by_role("button", name="Settings").click()
    older.get_by_label("Play sounds").check()
    assert stored(older, "settings") == {"theme": "dark", "from_a_newer_version": 1, "sound": True}
    for tab in (older, screen):
        expect(tab.locator("html")).to_have_attribute("data-theme", "dark")


def test_files_are_read_as_editors_leave_them_and_names_stay_text(screen):
    save = zandari_save(2)
    save["meta"]["seats"][0]["name"] = 'Zo\u00eb\u00a0"[<b>x</b>'
    text = json.dumps(backup_of(save), indent=4, ensure_ascii=False).replace("\n", "\r\n")
    encodings = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
    files = [text.encode(encoding) for encoding in encodings]
    files += [f"\ufeff{text}".encode("utf-16-be")]
    for file in files:
        forget_games(screen)
        assert "1 game added" in import_file(screen, file)
        assert saves(screen) == {"test": save}
    expect(screen.locator(".exports")).to_contain_text("<b>x</b>")

    foreign = [
        None,
        {"id": "../x?y", "version": "3", "updated": 5, "seats": "us", "extra": [], "summary": 1, "queued": 0},
        {"id": "cli", "seats": [{"name": "<img src=x>"}, {"bot": {"level": "grandmaster"}}], "theirs": [1]},
    ]
    for meta in foreign:
        forget_games(screen)
        go(screen, "#/backup")
        assert "1 game added" in import_file(screen, {**record_of(zandari_save(3)), "meta": meta})
        screen.get_by_role("link", name="Open the game").click()
        assert next_stop(screen) == "turn"
    assert saves(screen)["cli"]["meta"]["theirs"] == [1]
    expect(screen.locator("img[src=x]")).to_have_count(0)


def test_a_refusal_names_its_cause_and_changes_nothing(screen, tmp_path):
    huge = tmp_path / "huge.json"
    huge.write_bytes(bytes(25_000_001))
    good = zandari_save(4)
    illegal = {**zandari_save(4, "illegal"), "moves": [*good["moves"][:2], [0, "JK"]]}
    refused = [
        (b"", "empty"),
        (json.dumps(good).encode()[:-30], "cut short"),
        (b"[" * 100_000, "nested too deeply"),
        (huge, "larger than 25 MB"),
        (backup_of(illegal), "move 3 breaks the rules"),
        ({**good, "rules": {"<b>odd</b>": 1}}, "'<b>odd</b>'"),
    ]
    before = dump(screen)
    for content, cause in refused:
        assert cause in import_file(screen, content)
    assert dump(screen) == before

    report = import_file(screen, backup_of(illegal, good))
    assert "1 game added" in report
    assert "Game 1 (Zandari) was not imported" in report
    assert saves(screen) == {"test": good}
