"""Firefox and WebKit, driven by Selenium: Playwright can drive only its own builds of them."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService


def program(*names, advice):
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        # .ci/run lists the browsers that it has installed, so that they cannot be skipped unnoticed.
        stop = pytest.fail if advice.split()[0] in os.environ.get("CARDTABLE_BROWSERS", "") else pytest.skip
        stop(f"{names[0]} was not found. {advice}")
    return found


@contextmanager
def firefox(optimises):
    advice = "Firefox tests need Firefox and geckodriver on PATH."
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox", advice=advice)
    options.add_argument("--headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    options.set_preference("javascript.options.wasm_optimizingjit", optimises)
    options.set_preference("dom.ipc.processPrelaunch.enabled", False)
    service = webdriver.FirefoxService(program("geckodriver", advice=advice))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(optimises):
    advice = "WebKit tests need Debian's packages webkit2gtk-driver and xvfb."
    options = webdriver.WebKitGTKOptions()
    driver_path = program("WebKitWebDriver", advice=advice)
    options.binary_location = program(
        "MiniBrowser", *map(str, Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")), advice=advice
    )
    options.add_argument("--automation")
    with virtual_screen(program("Xvfb", advice=advice)) as display:
        environment = {
            "DISPLAY": display,
            "JSC_useOMGJIT": str(optimises).lower(),
            # Painting directly costs less than imitating a graphics card.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        service = WebKitService(driver_path, env={**os.environ, **environment})
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


@contextmanager
def virtual_screen(xvfb):
    command = [xvfb, "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@pytest.fixture(params=[firefox, webkit], ids=lambda start: start.__name__)
def driver(request):
    """It does not optimise Pyodide's wasm, which at every start can double a test's processor time."""
    with request.param(optimises=False) as started:
        yield started


@pytest.fixture(params=[firefox, webkit], ids=lambda start: start.__name__)
def optimising_driver(request):
    """It compiles wasm as a player's browser does."""
    with request.param(optimises=True) as started:
        yield started
