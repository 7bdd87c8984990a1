"""Checks that hold for any screen: axe finds nothing, and every control can be reached and hit."""

from tools.paths import ROOT

SIZES = [(360, 640), (740, 360), (820, 1180), (1440, 900)]
THEMES = ["light", "dark", "contrast"]
SMALLEST_TARGET = 24

_AXE = ROOT / "node_modules/axe-core/axe.min.js"

_RUN_AXE = """async () => {
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(node => `${id}: ${node.target}: ${node.failureSummary}`));
}"""

_FIND_LAYOUT_FAULTS = """smallest => {
  const faults = [];
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const boxes = ".dialog-body, .setup, .sheet-scroll, .sheet td";
  for (const box of [document.documentElement, ...document.querySelectorAll(boxes)]) {
    if (box.scrollWidth > box.clientWidth) faults.push(`${box.className || "the page"} overflows sideways`);
  }
  for (const control of (dialog ?? document).querySelectorAll("button, a[href], input, select, summary")) {
    if (!control.checkVisibility({ visibilityProperty: true })) continue;
    if (control.closest(".reading, .unseen, [inert]")) continue;
    control.scrollIntoView({ block: "center", inline: "nearest" });
    const { left, top, right, bottom } = control.getClientRects()[0];
    const hits = (x, y) => control.contains(document.elementFromPoint(x, y));
    // A card may lie under others, so look for a square of it that does not.
    const reach = control.matches(".card") ? smallest / 2 - 0.6 : 0;
    const around = [[0, 0], [-reach, 0], [reach, 0], [0, -reach], [0, reach]];
    const isFree = (x, y) => around.every(([a, b]) => hits(x + a, y + b));
    let found = isFree((left + right) / 2, (top + bottom) / 2);
    for (let y = top + smallest / 2; reach && !found && y < bottom; y += 4) {
      for (let x = left + smallest / 2; !found && x < right; x += 2) found = isFree(x, y);
    }
    const name = control.ariaLabel || control.textContent.trim().slice(0, 30) || control.id;
    if (!found) faults.push(`${name} is covered, too small or out of reach`);
  }
  scrollTo(0, 0);
  return faults;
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


def layout_faults(page, sizes=SIZES):
    """What overflows, or cannot be tapped, at each size. Leaves the page at the first."""
    faults = []
    for width, height in reversed(sizes):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        found = page.evaluate(_FIND_LAYOUT_FAULTS, SMALLEST_TARGET)
        faults += [f"{width}x{height}: {fault}" for fault in found]
    return faults
