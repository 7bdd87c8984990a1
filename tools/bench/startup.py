"""Time to a ready engine on a repeat visit, taking turns with stock Pyodide installing the same wheel."""

import json
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

from tools.bench.harness import Bench, Row
from tools.paths import ROOT
from tools.probes import wait_for_engine, wait_until_offline_ready
from tools.site import Site

_VISITS = 5
_TARGET = 0.25

NOTE_WHEN_READY = """
new MutationObserver(() => {
  if (document.documentElement.dataset.engine === "ready") window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-engine"] });
"""

_STORE_WASM_AFRESH = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  const request = (await cache.keys()).find(({ url }) => url.includes(".wasm"));
  const old = await cache.match(request);
  await cache.put(request, new Response(await old.arrayBuffer(), { headers: old.headers }));
}"""

_STOCK_PAGE = """<!doctype html><script>
new Worker("worker.js", { type: "module" }).onmessage = () => {
  document.documentElement.dataset.engine = "ready";
};
</script>"""

# The steps that Pyodide's own guide gives for installing a wheel.
_STOCK_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide();
await pyodide.loadPackage(new URL(MICROPIP, location).href);
await pyodide.pyimport("micropip").install.callKwargs(new URL(WHEEL, location).href, { deps: false });
pyodide.pyimport("cardtable.bridge");
postMessage("ready");
"""


def measure(bench: Bench) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as stock, bench.page() as page:
        _write_stock_site(stock.folder, bench.site.read("app/*.whl"))
        page.add_init_script(NOTE_WHEN_READY)
        first = visit(page, bench.site)
        wait_until_offline_ready(page)
        visit(page, stock)
        usual, from_disk, cold = (
            _medians([(ours(page, bench.site), visit(page, stock)) for _ in range(_VISITS)])
            for ours in (visit, _visit_with_code_on_disk, _visit_without_code)
        )
    yield Row("Engine ready, first visit from this machine", f"{first:.0f} ms")
    yield Row(
        f"Engine ready, repeat visit (median of {_VISITS})",
        _compared(*usual),
        f"at most {_TARGET:.2f}",
        usual[0] / usual[1] <= _TARGET,
    )
    yield Row("The same with the browser's machine code on disk only", _compared(*from_disk))
    yield Row("The same without the browser's cached machine code", _compared(*cold))


def _medians(visits: list[tuple[float, float]]) -> list[float]:
    return [median(times) for times in zip(*visits, strict=True)]


def _compared(ours: float, theirs: float) -> str:
    return f"{ours:.0f} ms, {ours / theirs:.2f} of stock Pyodide's {theirs:.0f} ms"


def _forget_last_visit(page: Page, site: Site) -> None:
    """Its machine code stays in memory until its page is collected."""
    page.goto(site.url + "notices.txt")
    page.request_gc()


def _visit_with_code_on_disk(page: Page, site: Site) -> float:
    _forget_last_visit(page, site)
    return visit(page, site)


def _visit_without_code(page: Page, site: Site) -> float:
    """The machine code is kept with the cached wasm, so storing that afresh drops it."""
    _forget_last_visit(page, site)
    page.evaluate(_STORE_WASM_AFRESH)
    return visit(page, site)


def visit(page: Page, site: Site) -> float:
    page.goto("about:blank")
    page.goto(site.url)
    wait_for_engine(page)
    return float(page.evaluate("readyAt"))


def _write_stock_site(folder: Path, wheel: bytes) -> None:
    shutil.copytree(ROOT / "node_modules/pyodide", folder, dirs_exist_ok=True)
    micropip = Path(shutil.copy(max((ROOT / "build/wheels").glob("micropip-*.whl")), folder))
    wheel_name = "cardtable-0-py3-none-any.whl"
    (folder / wheel_name).write_bytes(wheel)
    names = f"const MICROPIP = {json.dumps(micropip.name)}, WHEEL = {json.dumps(wheel_name)};"
    (folder / "worker.js").write_text(names + _STOCK_WORKER)
    (folder / "index.html").write_text(_STOCK_PAGE)
