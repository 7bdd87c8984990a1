"""Bytes sent, as GitHub Pages would send them."""

from collections.abc import Iterator

from tools import sizes
from tools.bench.harness import Bench, Row


def measure(bench: Bench) -> Iterator[Row]:
    lobby, site = sizes.lobby_size(bench.site.folder), sizes.site_size(bench.site.folder)
    yield Row(
        "Needed to draw the lobby (page, script and styles)",
        f"{lobby / 1e3:.1f} KB",
        f"under {sizes.LOBBY_BUDGET / 1e3:.0f} KB",
        lobby < sizes.LOBBY_BUDGET,
    )
    yield Row(
        "Whole site", f"{site / 1e6:.2f} MB", f"under {sizes.SITE_BUDGET / 1e6} MB", site < sizes.SITE_BUDGET
    )
    yield Row("One-file build", f"{len(bench.site.read('cardtable.html')) / 1e6:.1f} MB")
