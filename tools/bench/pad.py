"""Time from a tap on a score pad to its total, and from a reload to a saved pad that is painted."""

import json
from collections.abc import Iterator
from statistics import median

from cardtable.games import GAMES
from cardtable.pad.record import PadRecord, new_pad
from tools.bench.harness import Bench, Row, percentile
from tools.probes import wait_for_engine, wait_until_offline_ready

_TAPS = 100
_TARGET_MS = 50
_RELOADS = 5
_SETTLE_MS = 1000
_ROUNDS = 4

# A task queued from an animation frame runs once that frame has been painted.
_NOTE_TIMES = """
const whenPainted = (isShown) => new Promise((resolve) => {
  const note = () => resolve([performance.now(), document.documentElement.dataset.engine]);
  const look = () => isShown() ? setTimeout(note) : requestAnimationFrame(look);
  requestAnimationFrame(look);
});
const total = () => document.querySelector(".pad-total")?.textContent;
window.painted = whenPainted(total);
addEventListener("click", ({ timeStamp }) => {
  const before = total();
  window.followed = whenPainted(() => total() !== before).then(([when]) => when - timeStamp);
}, { capture: true });
"""


def _in_its_last_round() -> PadRecord:
    pad = new_pad(GAMES["hand-and-foot"], ["Ana", "Bo", "Cy", "Di"], {})
    for number in range(1, _ROUNDS + 1):
        for side in range(2):
            pad["taps"] += (["set", number, side, key, n] for key in ("clean", "dirty") for n in (1, 2, 3))
            pad["taps"] += (
                ["set", number, side, key, text[: end + 1]]
                for key, text in (("melded", "420+185"), ("left", "45+30"))
                for end in range(len(text))
            )
        pad["taps"] += [["end", number]] * (number < _ROUNDS)
    return pad


def measure(bench: Bench) -> Iterator[Row]:
    with bench.lobby() as page:
        wait_until_offline_ready(page)
        page.add_init_script(_NOTE_TIMES)
        page.evaluate(
            "text => localStorage.setItem('cardtable.pad.one', text)", json.dumps(_in_its_last_round())
        )
        page.goto(f"{bench.site.url}#/score/one/{_ROUNDS}")
        page.wait_for_selector(".pad-total")
        reloads = []
        for _ in range(_RELOADS):
            # Or the old page would still be busy with Python's start.
            page.wait_for_timeout(_SETTLE_MS)
            page.reload(wait_until="commit")
            reloads.append(page.evaluate("painted"))
            wait_for_engine(page)
        page.wait_for_timeout(_SETTLE_MS)
        steps, times = page.locator("[data-line=clean] button"), []
        for number in range(_TAPS):
            steps.nth(number % 2).click()
            times.append(page.evaluate("followed"))
    slow, is_early = percentile(times, 95), all(state == "loading" for _, state in reloads)
    yield Row(
        f"Score pad: a tap to its total painted (95th percentile of {_TAPS})",
        f"{slow:.0f} ms",
        f"under {_TARGET_MS} ms",
        slow < _TARGET_MS,
    )
    yield Row(
        f"Saved score pad painted (median of {_RELOADS})",
        f"{median(when for when, _ in reloads):.0f} ms, {'before' if is_early else 'after'} Python",
        "before Python",
        is_early,
    )
