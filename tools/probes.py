"""Ways for the tests and benchmarks to reach the engine inside an open page."""

from typing import Any

from playwright.sync_api import Page, Worker


def wait_for_engine(page: Page, state: str = "ready") -> None:
    page.wait_for_selector(f"html[data-engine={state}]", state="attached")


def wait_until_offline_ready(page: Page) -> None:
    """Waits until the service worker holds the whole build and serves this page."""
    page.evaluate(
        """() => navigator.serviceWorker.controller ?? new Promise((resolve) => {
            navigator.serviceWorker.addEventListener("controllerchange", () => resolve());
        })"""
    )


def call(page: Page, op: str, **arguments: Any) -> Any:
    """An operation of `cardtable.bridge`, by the route that the page itself uses."""
    return page.evaluate("([op, args]) => cardtableEngine.call(op, args)", [op, arguments])


def engine_worker(page: Page) -> Worker:
    wait_for_engine(page)
    return page.workers[-1]


def run_python(page: Page, code: str) -> Any:
    """The value of the code's last expression, which must be a string, number, boolean or None."""
    return engine_worker(page).evaluate("(code) => pyodide.runPython(code)", code)
