"""Finds a Chromium for the tests and benchmarks. Run as a program, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_ADVICE = """No Chromium was found. Do one of these, then try again:
  - install it with your package manager, such as: sudo apt install chromium
  - name a Chrome or Chromium that you have: export CHROMIUM=/path/to/chrome
  - let Playwright fetch one: .venv/bin/playwright install --with-deps chromium"""

_DISABLED_FEATURES = (
    # Each new window would spend a second of processor time preparing an address bar that is never shown.
    "WebUIOmniboxAimPopup,WebUIOmniboxPopup",
    # Playwright switches these off itself, but a second --disable-features replaces its list.
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter",
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch",
    "ThirdPartyStoragePartitioning",
)
ARGUMENTS = [f"--disable-features={','.join(_DISABLED_FEATURES)}"]


class NoChromium(Exception):
    """Its message says how to get one."""


def find(playwright: Playwright) -> str:
    if chosen := os.environ.get("CHROMIUM"):
        if found := shutil.which(chosen):
            return found
        raise NoChromium(f"$CHROMIUM is {chosen}, which is not a program.")
    if found := next(filter(None, map(shutil.which, _NAMES)), None):
        return found
    if Path(playwright.chromium.executable_path).exists():
        return playwright.chromium.executable_path
    raise NoChromium(_ADVICE)


def launch(playwright: Playwright, *more_arguments: str) -> Browser:
    return playwright.chromium.launch(executable_path=find(playwright), args=[*ARGUMENTS, *more_arguments])


def main() -> None:
    with sync_playwright() as playwright:
        try:
            find(playwright)
        except NoChromium as error:
            install = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
            if os.environ.get("CHROMIUM") or subprocess.run(install).returncode != 0:
                sys.exit(str(error))


if __name__ == "__main__":
    main()
