"""The real WebKit is kept from wasm GC whatever it calls itself, and Firefox is not."""

import json
import shutil

from selenium.webdriver.support.wait import WebDriverWait

from tests import wasm_gc
from tools.paths import DIST
from tools.site import Site

DESKTOP_FIREFOX = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10.15; rv:128.0) Gecko/20100101 Firefox/128.0"

# Selenium cannot reach into a worker, so this runs a module there before the engine's own.
SPY = """{
    const [probe, disguise] = %s;
    const inWorker = `
        if (${location.search === "?disguised"}) {
            Object.defineProperty(navigator, "userAgent", { value: "${disguise}" });
        }
        const channel = new BroadcastChannel("spy");
        channel.onmessage = () => channel.postMessage((${probe})());`;
    const address = (source) => URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    window.Worker = class extends Worker {
        constructor(url, options) {
            super(address(`import "${address(inWorker)}"; import "${url}";`), options);
        }
    };
}"""
ASK = """const done = arguments[0];
window.channel = new BroadcastChannel("spy");
channel.onmessage = ({ data }) => done(data);
channel.postMessage("");"""


def test_only_webkit_avoids_wasm_gc(driver, tmp_path):
    folder = shutil.copytree(
        DIST, tmp_path / "site", ignore=shutil.ignore_patterns("sw.js", "cardtable.html")
    )
    (folder / "spy.js").write_text(SPY % json.dumps([wasm_gc.PROBE, DESKTOP_FIREFOX]))
    page = folder / "index.html"
    page.write_text(page.read_text().replace("</head>", '<script src="spy.js"></script></head>'))

    is_ready = "return document.documentElement.dataset.engine === 'ready'"
    cases = {"": wasm_gc.AVOIDED, "?disguised": wasm_gc.AVOIDED}
    with Site(folder) as site:
        for query, expected in ({"": wasm_gc.USED} if driver.name == "firefox" else cases).items():
            driver.get(site.url + query)
            WebDriverWait(driver, 90, 0.1).until(lambda _: driver.execute_script(is_ready))
            assert driver.execute_async_script(ASK) == expected, query
