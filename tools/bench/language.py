"""What a language costs: its download, and its share of a repeat start."""

from collections.abc import Iterator
from statistics import median

from tools.bench.harness import Bench, Row
from tools.bench.startup import NOTE_WHEN_READY, visit
from tools.probes import wait_until_offline_ready
from tools.site import Site
from tools.sizes import sent_size

_VISITS = 25
_TARGET = 1.05
_MOST_KB = 80


def measure(bench: Bench) -> Iterator[Row]:
    extra_kb = sum(map(sent_size, (bench.site.folder / "words/bs").iterdir())) / 1000
    yield Row(
        "More to download in Bosnian", f"{extra_kb:.1f} KB", f"at most {_MOST_KB} KB", extra_kb <= _MOST_KB
    )

    # Each origin keeps a language of its own.
    with Site(bench.site.folder) as other, bench.page() as page:
        page.add_init_script(NOTE_WHEN_READY)
        for site, code in ((bench.site, "en"), (other, "bs")):
            page.goto(f"{site.url}?lang={code}")
            wait_until_offline_ready(page)
        turns = [(visit(page, bench.site), visit(page, other)) for _ in range(_VISITS)]
        assert page.get_attribute("html", "lang") == "bs"
    english, bosnian = (median(times) for times in zip(*turns, strict=True))
    yield Row(
        f"Engine ready, repeat visit in Bosnian (median of {_VISITS})",
        f"{bosnian:.0f} ms, {bosnian / english:.2f} of English's {english:.0f} ms",
        f"at most {_TARGET}",
        bosnian / english <= _TARGET,
    )
