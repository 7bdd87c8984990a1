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
NARROWEST = Size(320, 568)
# What a small phone's browser leaves between its bars.
SHORT = [Size(375, 553), Size(667, 331), NARROWEST]
LARGE_TEXT = [Size(360, 640, 200), Size(667, 331, 200), Size(375, 553, 150), Size(820, 1180, 200)]
SIZES = [UPRIGHT, Size(740, 360), Size(820, 1180), Size(1440, 900), *SHORT, *LARGE_TEXT]
CRAMPED = [UPRIGHT, *SHORT, *LARGE_TEXT]
TABLETS = [Size(1180, 820), Size(1024, 700)]
# A desktop window and a tablet at 200% zoom.
ZOOMED = [Size(720, 450), Size(410, 590)]
THEMES = ["light", "dark", "contrast"]

_AXE = ROOT / "node_modules/axe-core/axe.min.js"
_FIND_LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text()
# A font size lasts only as long as the session that set it.
_devtools = WeakKeyDictionary()

_EVERY_RULE = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
_COLOUR_RULES = ["color-contrast", "link-in-text-block"]
_RUN_AXE = """async (runOnly) => {
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(node => `${id}: ${node.target}: ${node.failureSummary}`));
}"""


def axe_faults(page):
    """What axe reports for the screen as it stands, in each theme. They differ only in colour."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text())
    faults = []
    for theme in reversed(THEMES):
        page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        rules = _EVERY_RULE if theme == THEMES[0] else _COLOUR_RULES
        faults += [f"{theme}: {fault}" for fault in page.evaluate(_RUN_AXE, rules)]
    return faults


def resize(page, size):
    if page not in _devtools:
        _devtools[page] = page.context.new_cdp_session(page)
    _devtools[page].send("Page.setFontSizes", {"fontSizes": {"standard": 16 * size.text // 100}})
    page.set_viewport_size({"width": size.width, "height": size.height})


def layout_faults(page, sizes=SIZES, whole_words=False):
    """What overflows, is out of sight or cannot be tapped, at each size. Leaves the page at the first.

    With `whole_words`, nothing but a name may be cut off or run into other words, at the usual text size.
    """
    faults = []
    for size in reversed(sizes):
        resize(page, size)
        found = page.evaluate(_FIND_LAYOUT_FAULTS, whole_words and size.text == 100)
        faults += [f"{size}: {fault}" for fault in found]
    return faults
