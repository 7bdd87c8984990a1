"""A worker that dies or hangs is replaced, and one that keeps dying is not replaced for ever.

tests/view/engine.test.js has the timing.
"""

import pytest
from playwright.sync_api import expect

from tools.probes import call, run_python, wait_for_engine

NEW_GAME = {"game": "zandari", "setup": None}
SABOTAGE = {
    "hangs": "lambda: any(iter(int, 1))",
    "exits": "lambda: __import__('os')._exit(1)",
}


@pytest.fixture
def lobby(site, page):
    page.clock.install()
    page.goto(site.url)
    wait_for_engine(page)
    return page


def sabotage(page, how):
    """Makes a call that takes the worker down. `outcome` in the page is the kind of error that it gets."""
    run_python(page, f"import cardtable.bridge.playing as p; p.describe = {SABOTAGE[how]}")
    ask(page, "describe")


def ask(page, op):
    page.evaluate(
        """(op) => {
            window.outcome = "waiting";
            cardtableEngine.call(op).then(() => (outcome = "ok"), (error) => (outcome = error.kind));
        }""",
        op,
    )


def outcome(page):
    page.wait_for_function("() => outcome !== 'waiting'")
    return page.evaluate("outcome")


def test_a_worker_that_crashes_is_replaced_without_the_network(site, lobby):
    site.stop()
    sabotage(lobby, "exits")
    assert outcome(lobby) == "crashed"
    assert call(lobby, "start", **NEW_GAME)["players"] == 2


def test_a_worker_that_hangs_is_replaced(lobby):
    sabotage(lobby, "hangs")
    lobby.clock.run_for(31_000)
    assert outcome(lobby) == "crashed"
    assert call(lobby, "start", **NEW_GAME)["players"] == 2


def test_repeated_crashes_stop_with_a_message_until_retry(lobby):
    for _ in range(3):
        sabotage(lobby, "exits")
        assert outcome(lobby) == "crashed"
    expect(lobby.get_by_text("keeps stopping").first).to_be_visible()
    lobby.get_by_role("button", name="Retry").click()
    assert call(lobby, "start", **NEW_GAME)["players"] == 2
