"""Measures the built site in Chromium and prints a Markdown table."""

import argparse
import importlib
import os
import platform
from collections.abc import Sequence

from playwright.sync_api import sync_playwright

from tools import chromium
from tools.bench.harness import Bench
from tools.paths import DIST
from tools.site import Site

MEASUREMENTS = [
    "startup",
    "language",
    "speed",
    "dragging",
    "paint",
    "pad",
    "pace",
    "size",
    "update",
    "memory",
    "bots",
    "long_game",
    "importing",
    "tables",
    "history",
]


def _print_row(cells: Sequence[str]) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="./build.sh bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(MEASUREMENTS)}")
    names = parser.parse_args().names or MEASUREMENTS
    if unknown := [name for name in names if name not in MEASUREMENTS]:
        parser.error(f"there is no {unknown[0]!r}; choose from {', '.join(MEASUREMENTS)}")

    with sync_playwright() as playwright, Site(DIST) as site:
        with chromium.launch(playwright) as browser:
            machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
            print(f"Chromium {browser.version} on {machine}, load {os.getloadavg()[0]:.1f} at the start.\n")
        _print_row(["Measure", "Result", "Target", "Met"])
        _print_row(["---"] * 4)
        for name in names:
            for row in importlib.import_module(f"tools.bench.{name}").measure(Bench(playwright, site)):
                _print_row([*row[:3], {True: "yes", False: "**no**", None: ""}[row.met]])


if __name__ == "__main__":
    main()
