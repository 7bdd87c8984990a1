"""Memory after 5 and after 50 whole games in one tab, played on the real tables by bots in every seat."""

from collections.abc import Iterator

from playwright.sync_api import Page

import cardtable
from tools.bench import games
from tools.bench.harness import Bench, Row
from tools.probes import engine_worker, wait_for_engine

_FEW, _MANY = 5, 50
_GROWTH_ALLOWED = 0.1
# The shortest form of each game of turns. A race takes minutes however fast the machine is.
_ROTATION = [("zandari", {"target": 1})] * 4 + [("hand-and-foot", {"openings": [60]})]


def measure(bench: Bench) -> Iterator[Row]:
    readings = {}
    with bench.page() as page:
        games.set_pace(page, "instant")
        page.goto(bench.site.url)
        wait_for_engine(page)
        for number in range(1, _MANY + 1):
            _play(page, number)
            if number in (_FEW, _MANY):
                readings[number] = _read(page)
    for name, early in readings[_FEW].items():
        late = readings[_MANY][name]
        yield Row(
            f"{name} after {_FEW} and {_MANY} games",
            f"{early:,} and {late:,}",
            f"within {_GROWTH_ALLOWED:.0%}",
            late <= early * (1 + _GROWTH_ALLOWED),
        )


def _play(page: Page, number: int) -> None:
    game, rules = _ROTATION[number % len(_ROTATION)]
    record = cardtable.new_game(game, 2, f"bench {number}", dict(rules)).record()
    address = games.store(page, f"game{number}", record, person=None, level="easy")
    page.evaluate("address => { location.hash = address }", address)
    # Locators, unlike element handles, keep no part of the page alive.
    dialog = page.locator("dialog[open]")
    while "result" not in (dialog.get_attribute("class") or "").split():
        dialog.locator(".primary").click()
    dialog.get_by_role("link", name="Lobby").click()
    page.locator(".lobby").wait_for()


def _read(page: Page) -> dict[str, int]:
    devtools = page.context.new_cdp_session(page)
    for _ in range(2):
        devtools.send("HeapProfiler.collectGarbage")
    return {
        "Wasm heap in KB": engine_worker(page).evaluate("pyodide._module.HEAP8.length") // 1000,
        "DOM nodes, detached ones included,": devtools.send("Memory.getDOMCounters")["nodes"],
    }
