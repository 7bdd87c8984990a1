"""Whatever goes wrong with the engine's files, the player is told, and Retry works."""

import pytest
from playwright.sync_api import expect

from tools.paths import ROOT
from tools.probes import call, wait_for_engine
from tools.site import Reply

WASM, SCRIPT, STDLIB, WHEEL = "runtime/*.wasm", "runtime/*.js", "runtime/stdlib-*", "app/*.whl"
ERROR_PAGE = b"<!doctype html><h1>Please sign in to the hotel's wi-fi</h1>"

FAULTS = {
    "missing": (lambda real: Reply(ERROR_PAGE, 404, "text/html"), "is missing"),
    "server error": (lambda real: Reply(ERROR_PAGE, 503, "text/html"), "error 503"),
    "error page": (lambda real: Reply(ERROR_PAGE, 200, "text/html"), "arrived damaged"),
    "cut short": (lambda real: Reply(real[:-1000]), "arrived damaged"),
    "too long": (lambda real: Reply(real + b"more"), "arrived damaged"),
    "one wrong byte": (lambda real: Reply(real[:-1] + bytes([real[-1] ^ 1])), "arrived damaged"),
    "connection lost": (lambda real: Reply(real, cut_after=1000), "Check your connection"),
}


def engine_answers(page):
    return call(page, "start", game="hand-and-foot", setup=None)["players"] == 4


def retry(page):
    page.get_by_role("button", name="Retry").click()


@pytest.mark.parametrize(
    ("file", "faults"),
    # One function downloads them all.
    [(WASM, FAULTS), *((file, ["missing", "one wrong byte"]) for file in (SCRIPT, STDLIB, WHEEL))],
)
def test_each_fault_in_a_file_is_named_and_retry_recovers(site, page, file, faults):
    for number, (fault, cause) in enumerate(map(FAULTS.get, faults)):
        site.replace(file, fault(site.read(file)))
        if number == 0:
            page.goto(site.url)
        else:
            retry(page)
        expect(page.get_by_text(cause).first).to_be_visible()
        wait_for_engine(page, "failed")

    site.restore()
    retry(page)
    wait_for_engine(page)
    assert engine_answers(page)


def test_retry_gets_past_a_bad_copy_in_the_browsers_cache_and_fetches_nothing_else(site, page):
    site.replace(WHEEL, Reply(ERROR_PAGE))
    page.goto(site.url)
    wait_for_engine(page, "failed")
    site.restore()
    retry(page)
    wait_for_engine(page)
    assert site.requests.count(site.find(WHEEL)) == 2
    assert site.requests.count(site.find(WASM)) == 1


def test_wrong_mime_types_do_not_stop_the_game(site, page):
    for file in (WASM, SCRIPT, STDLIB, WHEEL):
        site.replace(file, Reply(site.read(file), content_type="text/plain"))
    page.goto(site.url)
    assert engine_answers(page)


def test_a_download_that_stalls_shows_its_progress_and_then_gives_up(site, page):
    site.hold(WASM)
    page.clock.install()
    page.goto(site.url)
    page.wait_for_function("() => cardtableEngine.status.progress > 0.15")
    assert page.evaluate("cardtableEngine.status.progress") < 0.5
    page.clock.run_for(31_000)
    expect(page.get_by_text("Check your connection").first).to_be_visible()
    site.restore()
    retry(page)
    wait_for_engine(page)


def test_a_call_made_while_the_engine_has_failed_is_answered_after_retry(site, page):
    site.replace(WHEEL, Reply(status=404))
    page.goto(site.url)
    wait_for_engine(page, "failed")
    page.evaluate("() => { window.early = cardtableEngine.call('start', {game: 'snap', setup: null}) }")
    page.evaluate("() => { early = early.catch(({kind, code}) => ({kind, code})) }")
    site.restore()
    retry(page)
    assert page.evaluate("early") == {"kind": "bad", "code": "game"}


def test_a_browser_without_webassembly_is_told_so(site, page):
    page.add_init_script("delete globalThis.WebAssembly")
    page.goto(site.url)
    expect(page.get_by_text("WebAssembly switched off").first).to_be_visible()


def test_wasm_that_this_browser_cannot_run_is_a_failure_and_not_an_endless_wait(site, page):
    # With no hashing, as over plain http, bytes of the right length reach the browser's compiler.
    page.add_init_script("delete Crypto.prototype.subtle")
    site.replace(WASM, Reply(bytes(len(site.read(WASM)))))
    page.goto(site.url)
    expect(page.get_by_text("could not start in this browser").first).to_be_visible()


@pytest.mark.parametrize("file", ["app/main-*.js", "app/main-*.css"])
def test_a_page_whose_own_files_are_bad_says_so_and_retry_recovers(site, page, file):
    site.replace(file, Reply(ERROR_PAGE, 200, "text/html"))
    page.goto(site.url, wait_until="commit")
    notice = page.locator("#not-started")
    expect(notice).to_contain_text("could not start", use_inner_text=True)
    expect(notice).to_be_visible()
    site.restore()
    notice.get_by_role("button", name="Retry").click()
    expect(notice).to_be_hidden()
    wait_for_engine(page)


def test_the_unbuilt_page_says_what_to_run(page):
    page.goto((ROOT / "index.html").as_uri())
    expect(page.get_by_text("./build.sh serve")).to_be_visible()
    expect(page.locator("#not-started")).to_be_hidden()


def test_the_policy_keeps_the_page_from_other_origins(site, page, problems):
    page.goto(site.url)
    with type(site)(site.folder) as other:
        outcome = page.evaluate(
            "(url) => fetch(url, {mode: 'no-cors'}).then(() => 'sent', () => 'blocked')", other.url
        )
        assert (outcome, other.requests) == ("blocked", [])
    assert all("Content Security Policy" in problem for problem in problems)
    problems.clear()
