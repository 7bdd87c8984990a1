"""What a returning player downloads when a release changes the Python, the script and the styles."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from tools.bench.harness import Bench, Row
from tools.probes import wait_for_engine, wait_until_offline_ready
from tools.site import Site
from tools.sizes import sent_size
from tools.variant import build_next_release


def measure(bench: Bench) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder, Site(bench.site.folder) as site, bench.page() as page:
        page.goto(site.url)
        wait_until_offline_ready(page)
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        site.folder = build_next_release(Path(folder))
        site.requests.clear()
        page.reload()
        with page.expect_navigation():
            page.get_by_role("button", name="Update").click()
        wait_for_engine(page)
        # The browser asks for sw.js at every visit, which a real host answers with "not modified".
        fetched = [site.folder / name for name in dict.fromkeys(site.requests)]
        total = sum(map(sent_size, fetched))
        runtime = sum(sent_size(file) for file in fetched if file.parent.name == "runtime")
    yield Row(
        "An update to our own code",
        f"{total / 1e3:.0f} KB, of which {runtime / 1e3:.0f} KB is runtime",
        "no runtime",
        runtime == 0,
    )
