"""The service worker: offline play, updates, and sharing an origin with other sites."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import current_save, go, next_stop, visit
from tests.browser.table_driving import at_zandari, open_device
from tests.browser.zandari_driving import play_turn
from tools import chromium
from tools.probes import run_python, wait_for_engine
from tools.site import Reply
from tools.variant import build_next_release

DEAL = "#/zandari?players=2&seed=picnic"
ERROR_PAGE = Reply(b"<!doctype html><h1>Oops</h1>", 200, "text/html")

CACHED = """async () => {
  const found = {};
  for (const name of await caches.keys()) {
    found[name] = (await (await caches.open(name)).keys()).map((request) => request.url);
  }
  return found;
}"""
DELETE_CACHES = "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"


@pytest.fixture(scope="session")
def next_release(built_once):
    return built_once(build_next_release)


@pytest.fixture
def page(new_page):
    return new_page(service_workers=True)


@pytest.fixture
def installed(site, page):
    visit(page, site)
    expect(ready_note(page)).to_be_visible()
    return page


def ready_note(page):
    return page.get_by_text("Ready to play offline")


def update_button(page):
    return page.get_by_role("button", name="Update")


def forget_http_cache(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def go_offline(site, page):
    site.stop()
    forget_http_cache(page)


def cached_files(page, site):
    (urls,) = (urls for name, urls in page.evaluate(CACHED).items() if name.startswith("cardtable"))
    return {url.removeprefix(site.url).split("?")[0] for url in urls}


def files_to_keep(folder):
    names = {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
    # A language is kept only by those who use it.
    return {name for name in names if not name.startswith("words/")} - {
        "sw.js",
        "cardtable.html",
        "relays.json",
    }


def releases(page):
    """Whether the script, the styles and the engine are each from the next release."""
    return {
        page.evaluate("'nextRelease' in globalThis"),
        page.evaluate("getComputedStyle(document.body).getPropertyValue('--next-release') !== ''"),
        run_python(page, "import cardtable; hasattr(cardtable, 'NEXT_RELEASE')"),
    }


def install_outcome(page):
    """Tries to install the site's service worker, and gives the state in which it ends."""
    return page.evaluate(
        """async () => {
          const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
          await registration.update().catch(() => {});
          const worker = registration.installing;
          while (worker?.state === "installing") {
            await new Promise((resolve) => worker.addEventListener("statechange", resolve));
          }
          return worker?.state ?? (registration.waiting ? "installed" : "redundant");
        }"""
    )


def play_a_turn(page):
    assert next_stop(page) == "turn"
    play_turn(page)
    next_stop(page)
    return current_save(page)["moves"]


def test_after_one_visit_a_game_is_played_and_resumed_and_a_pad_kept_with_the_server_stopped(site, installed):
    assert cached_files(installed, site) == files_to_keep(site.folder)
    # Fetched once. A private window's cache is too small for the wasm, so this file stands for the runtime.
    assert site.requests.count(site.find("runtime/stdlib-*")) == 1
    go_offline(site, installed)
    installed.goto(f"{site.url}index.html?from=mail{DEAL}")
    moves = play_a_turn(installed)
    installed.reload()
    assert play_a_turn(installed)[: len(moves)] == moves

    go(installed, "#/pad/hand-and-foot?players=2")
    for name in ("Start", "Score this round", "More: Player 1, Clean books"):
        installed.get_by_role("button", name=name).click()
    expect(installed.locator(".pad-total")).to_have_text(["500", "0"])


def test_only_a_kept_wasm_is_compiled_from_its_address(installed):
    installed.add_init_script(
        """const compile = WebAssembly.compileStreaming;
        WebAssembly.compileStreaming = async (source) => (window.streamed = await compile(source));"""
    )
    for is_kept in (True, False):
        installed.reload()
        wait_for_engine(installed)
        assert installed.evaluate("'streamed' in window") == is_kept
        expect(ready_note(installed)).to_be_visible()
        installed.evaluate(DELETE_CACHES)


def test_the_app_can_be_installed(site, playwright):
    # The headless shell installs nothing, and so finds fault with nothing.
    with chromium.launch(playwright, "--js-flags=--liftoff-only") as whole_browser:
        page = whole_browser.new_page()
        visit(page, site)
        expect(ready_note(page)).to_be_visible()
        devtools = page.context.new_cdp_session(page)
        reasons = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {reason["errorId"] for reason in reasons} <= {"in-incognito"}
        manifest = json.loads(devtools.send("Page.getAppManifest")["data"])
        assert {icon["src"] for icon in manifest["icons"]} <= cached_files(page, site)


@pytest.mark.parametrize("file", ["runtime/*.wasm", "app/KH-*.svg"])
def test_an_error_page_is_never_kept_and_is_recovered_from(site, page, file):
    site.replace(file, ERROR_PAGE)
    visit(page, site)
    page.wait_for_selector("html:not([data-engine=loading])")
    assert install_outcome(page) == "redundant"
    assert site.find(file) not in cached_files(page, site)
    expect(ready_note(page)).to_be_hidden()

    site.restore()
    page.reload()
    if "wasm" in file:
        page.wait_for_selector("html:not([data-engine=loading])")
        page.evaluate("cardtableEngine.start()")
    expect(ready_note(page)).to_be_visible()
    assert cached_files(page, site) == files_to_keep(site.folder)


def test_a_deleted_cache_is_repaired_or_the_page_stops_claiming_to_work_offline(site, installed):
    installed.evaluate(DELETE_CACHES)
    installed.reload()
    expect(ready_note(installed)).to_be_visible()
    assert cached_files(installed, site) == files_to_keep(site.folder)
    go_offline(site, installed)
    installed.reload()
    wait_for_engine(installed)

    expect(ready_note(installed)).to_be_visible()
    installed.evaluate(DELETE_CACHES)
    installed.evaluate(COME_BACK)
    expect(ready_note(installed)).to_be_hidden()


def test_an_update_waits_for_the_lobby_keeps_the_game_and_fetches_no_runtime(site, installed, next_release):
    page = installed
    page.evaluate(
        """async () => {
          localStorage.setItem("neighbour", "mine");
          await (await caches.open("workbox-precache-v2-neighbour")).put("/next-door", new Response("mine"));
        }"""
    )
    page.goto(site.url + DEAL)
    play_a_turn(page)
    game = page.url

    site.folder = next_release
    forget_http_cache(page)
    site.requests.clear()
    assert install_outcome(page) == "installed"
    play_a_turn(page)
    expect(update_button(page)).to_be_hidden()
    page.reload()
    moves = play_a_turn(page)
    assert releases(page) == {False}

    page.goto(site.url + "#/")
    with page.expect_navigation():
        update_button(page).click()
    assert releases(page) == {True}
    expect(ready_note(page)).to_be_visible()
    expect(update_button(page)).to_be_hidden()
    assert cached_files(page, site) == files_to_keep(next_release)
    assert [name for name in site.requests if name.startswith("runtime/")] == []

    go_offline(site, page)
    page.goto(game)
    assert play_a_turn(page)[: len(moves)] == moves
    assert page.evaluate("caches.match('/next-door').then((found) => found.text())") == "mine"
    assert page.evaluate("localStorage.getItem('neighbour')") == "mine"


def test_a_tab_left_on_the_old_build_plays_on_and_is_offered_the_update(site, installed, next_release):
    other = installed.context.new_page()
    other.goto(site.url + DEAL)
    play_a_turn(other)
    site.folder = next_release
    installed.evaluate(COME_BACK)
    with installed.expect_navigation():
        update_button(installed).click()

    play_a_turn(other)
    assert releases(other) == {False}
    other.goto(site.url + "#/")
    with other.expect_navigation():
        update_button(other).click()
    assert releases(other) == {True}


def test_a_half_published_update_is_not_taken(site, installed, next_release):
    old_page = site.read("index.html")
    site.folder = next_release
    site.replace("index.html", Reply(old_page))
    assert install_outcome(installed) == "redundant"
    go_offline(site, installed)
    installed.reload()
    assert releases(installed) == {False}


def test_a_cache_deleted_after_a_deployment_leads_to_the_new_build(site, installed, next_release):
    installed.evaluate(DELETE_CACHES)
    forget_http_cache(installed)
    site.folder = next_release
    installed.reload()
    assert releases(installed) == {True}
    expect(ready_note(installed)).to_be_visible()
    expect(update_button(installed)).to_be_hidden()
    go_offline(site, installed)
    installed.reload()
    assert releases(installed) == {True}


def test_a_stale_page_whose_files_were_deleted_moves_on_by_itself(site, new_page, next_release):
    page = new_page()
    page.goto(site.url + "notices.txt")
    stale = page.evaluate("fetch('./').then((response) => response.text())")
    site.folder = next_release
    assert not (next_release / re.search(r'src="(app/main[^"]+)', stale)[1]).exists()
    page.goto(site.url, wait_until="commit")
    wait_for_engine(page)
    assert releases(page) == {True}


def test_a_lazy_screen_that_the_site_no_longer_has_offers_the_update(site, new_page, next_release):
    page = new_page()
    site.replace("app/lazy-*.js", ERROR_PAGE)
    visit(page, site)
    site.folder = next_release
    page.get_by_role("link", name="Statistics and past games").click()
    expect(page.get_by_role("alert")).to_contain_text("A new version of Card Table is needed")
    with page.expect_navigation():
        update_button(page).click()
    expect(page.get_by_role("heading", level=1, name="Statistics")).to_be_visible()
    assert releases(page) == {True}


def test_a_tab_on_an_older_build_is_told_to_update_for_a_table(site, new_page, next_release):
    family, id = at_zandari("Gran", "Ana")
    site.replace("app/lazy-*.js", ERROR_PAGE)
    page = open_device(new_page(), site, family.devices[0])
    wait_for_engine(page)
    site.folder = next_release
    # Each new save makes the page look for tables to follow, which is no screen's import.
    page.goto(site.url + DEAL)
    expect(page.get_by_role("region", name="Notices")).to_contain_text("A new version is needed")
    page.goto(f"{site.url}#/game/{id}")
    expect(page.get_by_role("heading", name="Time to update")).to_be_visible()
    expect(page.get_by_text("connection")).to_have_count(0)
    site.restore()
    with page.expect_navigation():
        update_button(page).first.click()
    assert next_stop(page) == "turn"
    assert releases(page) == {True}


def test_a_kept_wasm_of_the_wrong_type_still_starts_offline(site, page):
    site.replace("runtime/*.wasm", Reply(site.read("runtime/*.wasm"), content_type="text/plain"))
    visit(page, site)
    expect(ready_note(page)).to_be_visible()
    go_offline(site, page)
    page.reload()
    wait_for_engine(page)
    assert run_python(page, "6 * 7") == 42
