"""Checks that hold for any screen: axe finds nothing, and everything can be seen, reached and hit."""

from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

from tools.paths import ROOT


class Size(NamedTuple):
    """A window, and the browser's default font as a percentage of the usual 16 px."""

    width: int
    height: int
    text: int = 100

    def __str__(self):
        return f"{self.width}x{self.height} at {self.text}%"


UPRIGHT = Size(360, 640)
# What a small phone's browser leaves between its bars.
SHORT = [Size(375, 553), Size(667, 331), Size(320, 568)]
LARGE_TEXT = [Size(360, 640, 200), Size(667, 331, 200), Size(375, 553, 150), Size(820, 1180, 200)]
SIZES = [UPRIGHT, Size(740, 360), Size(820, 1180), Size(1440, 900), *SHORT, *LARGE_TEXT]
TABLETS = [Size(1180, 820), Size(1024, 700)]
# A desktop window and a tablet at 200% zoom.
ZOOMED = [Size(720, 450), Size(410, 590)]
THEMES = ["light", "dark", "contrast"]

_AXE = ROOT / "node_modules/axe-core/axe.min.js"
_FIND_LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text()
# A font size lasts only as long as the session that set it.
_devtools = WeakKeyDictionary()

_RUN_AXE = """async () => {
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(node => `${id}: ${node.target}: ${node.failureSummary}`));
}"""


def axe_faults(page):
    """What axe reports for the screen as it stands, in each theme."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text())
    faults = []
    for theme in reversed(THEMES):
        page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        faults += [f"{theme}: {fault}" for fault in page.evaluate(_RUN_AXE)]
    return faults


def resize(page, size):
    if page not in _devtools:
        _devtools[page] = page.context.new_cdp_session(page)
    _devtools[page].send("Page.setFontSizes", {"fontSizes": {"standard": 16 * size.text // 100}})
    page.set_viewport_size({"width": size.width, "height": size.height})


def layout_faults(page, sizes=SIZES):
    """What overflows, is out of sight or cannot be tapped, at each size. Leaves the page at the first."""
    faults = []
    for size in reversed(sizes):
        resize(page, size)
        faults += [f"{size}: {fault}" for fault in page.evaluate(_FIND_LAYOUT_FAULTS)]
    return faults
