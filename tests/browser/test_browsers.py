"""Apple's browsers are kept from wasm GC, and a browser that is too old is told so."""

import pytest
from playwright.sync_api import expect

import cardtable
from tests import wasm_gc
from tests.browser.driving import current_save, make_save, open_save, play_to_the_end, preload
from tests.browser.zandari_driving import play_turn
from tools.probes import engine_worker

MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/{} (KHTML, like Gecko)"
IPAD_OR_MAC_SAFARI = MAC.format("605.1.15") + " Version/18.5 Safari/605.1.15"
MAC_CHROME = MAC.format("537.36") + " Chrome/137.0.0.0 Safari/537.36"

# Each takes away what the last version before the oldest that we support did not have.
TOO_OLD = {
    "Safari 16.3 or Firefox 127": "delete CSS.registerProperty",
    "Chrome 111": """{
        const { supports } = CSS;
        CSS.supports = (...test) => !test[0].includes("animation-composition") && supports(...test);
    }""",
    "ancient": "for (const name of ['CSS', 'fetch', 'WebAssembly']) delete window[name]",
}


def test_chrome_on_a_mac_uses_wasm_gc(site, new_page):
    page = new_page(user_agent=MAC_CHROME)
    page.goto(site.url)
    assert engine_worker(page).evaluate(wasm_gc.PROBE) == wasm_gc.USED


def test_an_ipad_plays_a_whole_game_against_an_expert_without_wasm_gc(site, new_page):
    page = new_page(user_agent=IPAD_OR_MAC_SAFARI)
    record = cardtable.new_game("zandari", 2, "picnic", {"target": 1}).record()
    open_save(page, site, make_save(record, level="expert"))
    worker = engine_worker(page)
    play_to_the_end(page, play_turn)
    assert not cardtable.load(current_save(page)).to_move
    # The same worker: one that had crashed would have been replaced unseen.
    assert worker.evaluate(wasm_gc.PROBE) == wasm_gc.AVOIDED


@pytest.mark.parametrize("file", ["index.html", "cardtable.html"])
@pytest.mark.parametrize("name", TOO_OLD)
def test_an_old_browser_is_told_so_and_nothing_else_happens(site, page, name, file):
    preload(page, **{"save.test": make_save(cardtable.new_game("zandari", 2, "picnic").record())})
    page.add_init_script(TOO_OLD[name])
    page.goto(site.url + "notices.txt")
    before = page.evaluate("({ ...localStorage })")

    page.goto(f"{site.url}{file}#/game/test", wait_until="networkidle")
    expect(page.get_by_role("alert")).to_contain_text("Safari 16.4, Chrome 112 or Firefox 128")
    expect(page.get_by_role("button")).to_have_count(0)
    expect(page.locator("#app")).to_be_empty()
    assert page.workers == []
    assert site.requests.count(file) == 1
    assert [path for path in site.requests if path.startswith("runtime/") or path.endswith(".whl")] == []
    assert page.evaluate("({ ...localStorage })") == before
