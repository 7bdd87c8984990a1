"""Fixtures for tests that drive the built site, real engine and all, in Chromium."""

import fcntl
import os
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import made_up_language
from tests.browser.walking import Walk
from tools import chromium
from tools.paths import DIST
from tools.relay import Relay
from tools.site import Site

PHONE = (360, 640)
# Only a failing test waits this long, and a busy machine may take many seconds to start Python.
PATIENCE_MS = int(os.environ.get("CARDTABLE_PATIENCE_MS", 60_000))
THRIFT = (
    # Every test starts Pyodide in a new profile, so its wasm is compiled plainly and only as it is needed.
    "--js-flags=--liftoff-only --wasm-lazy-validation",
    # Painting directly costs less than imitating a graphics card.
    "--disable-gpu",
    "--disable-software-rasterizer",
)

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def dist():
    if not (DIST / "index.html").exists():
        pytest.fail(f"There is no site in {DIST}. Run ./build.sh first.", pytrace=False)
    return DIST


@pytest.fixture
def site(dist):
    with Site(dist) as served:
        yield served


@pytest.fixture(scope="session")
def built_once(tmp_path_factory, worker_id):
    """Has a site built into a folder by whichever worker needs it first."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent

    def once(build):
        folder = shared / build.__name__
        folder.mkdir(exist_ok=True)
        with (folder / "lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            return folder / "dist" if (folder / "dist").exists() else build(folder)

    return once


@pytest.fixture(scope="session")
def translated_dist(built_once):
    return built_once(made_up_language.build_site)


@pytest.fixture
def translated_site(translated_dist):
    """The site with a made-up language."""
    with Site(translated_dist) as served:
        yield served


@pytest.fixture
def relay(site):
    """The site's one relay."""
    with Relay() as started:
        site.relays = [started.url]
        yield started


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


def launch(playwright, *arguments):
    """Chromium's headless shell, if there is one: the same engine, with no window to build for each test."""
    shell = None if os.environ.get("CHROMIUM") else shutil.which("chromium-headless-shell")
    return playwright.chromium.launch(
        executable_path=shell or chromium.find(playwright), args=[*chromium.ARGUMENTS, *THRIFT, *arguments]
    )


@pytest.fixture(scope="session")
def browser(playwright):
    """It lays pages out, but has no memory for their pixels, which would cost a fifth of a test's time."""
    return launch(playwright, "--force-gpu-mem-available-mb=0")


@pytest.fixture(scope="session")
def painting_browser(playwright):
    """For tests that take screenshots."""
    return launch(playwright)


@pytest.fixture
def problems():
    """Uncaught errors and requests to other hosts. Any that are left at the end fail the test."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def new_page(browser, problems):
    """Makes a blank page in a profile of its own; `page.context.new_page()` is a second tab in that profile.

    Other keyword arguments go to Playwright's `new_context`.
    """
    contexts = []

    def note_other_host(request):
        address = urlsplit(request.url)
        if address.scheme not in ("blob", "data", "file") and address.hostname != "127.0.0.1":
            problems.append(f"Request to another host: {request.url}")

    def note_blocked(message):
        # What the page's policy blocks never becomes a request.
        if message.type == "error" and "Content Security Policy" in message.text:
            problems.append(message.text)

    def make(viewport=PHONE, touch=False, motion=False, service_workers=False, **options):
        context = browser.new_context(
            viewport={"width": viewport[0], "height": viewport[1]},
            has_touch=touch,
            reduced_motion="no-preference" if motion else "reduce",
            service_workers="allow" if service_workers else "block",
            **options,
        )
        contexts.append(context)
        if touch:
            context.clock.install()
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda event: problems.append(event.error.stack or event.error.message))
        context.on("request", note_other_host)
        context.on("console", note_blocked)
        context.on("page", lambda page: page.on("websocket", note_other_host))
        return context.new_page()

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def walk(new_page, translated_site):
    """Whatever faults it has found by the end fail the test."""
    walk = Walk(new_page(locale=made_up_language.CODE), translated_site)
    yield walk
    walk.read("the end")
    if walk.faults:
        pytest.fail("\n".join(f"{screen}: {fault}" for fault, screen in walk.faults.items()), pytrace=False)
