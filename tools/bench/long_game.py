"""The end of a four-round, six-player game of Hand and Foot, resumed and played out on the real table."""

from collections.abc import Iterator
from typing import Any

from tools.bench import games
from tools.bench.harness import Bench, Row, percentile
from tools.probes import wait_for_engine

_MOVES_LEFT = 100
_TRIP_TARGET_MS, _RESUME_TARGET_MS = 30, 1000

# A move's round trip runs from the page's request to its last write of the save and the stored view.
_WATCH_ENGINE = """
Object.assign(window, { trips: [], resume: null });
let asked, readyAt;
Object.defineProperty(window, "cardtableEngine", {
  set(engine) {
    engine.addEventListener("change", () => {
      if (engine.status.state === "ready") readyAt = performance.now();
    });
    const call = engine.call.bind(engine);
    engine.call = async (op, args) => {
      const began = performance.now();
      const result = await call(op, args);
      if (op === "open") resume = performance.now() - readyAt;
      if (op === "play_bot") [asked, trips.length] = [began, trips.length + 1];
      return result;
    };
  },
});
const setItem = Storage.prototype.setItem;
Storage.prototype.setItem = function (key, text) {
  setItem.call(this, key, text);
  if (asked && /^cardtable\\.(save|view)\\./.test(key)) trips[trips.length - 1] = performance.now() - asked;
};
"""


def measure(bench: Bench) -> Iterator[Row]:
    record = games.played_out("hand-and-foot", 6)
    del record["moves"][-_MOVES_LEFT:]
    trip, resume, resume_again = _play_out(bench, record, "fast")
    yield Row(
        f"Hand and Foot, six players: a move and its save (the last {_MOVES_LEFT}, fast pace)",
        f"95th percentile {trip:.0f} ms",
        f"under {_TRIP_TARGET_MS} ms",
        trip < _TRIP_TARGET_MS,
    )
    crowded_trip, *_ = _play_out(bench, record, "instant")
    yield Row(
        "The same at instant pace, where a reply also waits for the last move to be drawn",
        f"95th percentile {crowded_trip:.0f} ms",
    )
    yield Row(
        f"Resuming that game ({len(record['moves']):,} moves) once Python is up",
        f"{resume:.0f} ms",
        f"under {_RESUME_TARGET_MS} ms",
        resume < _RESUME_TARGET_MS,
    )
    yield Row("The same at the next visit, when this build has listed the save", f"{resume_again:.0f} ms")


def _play_out(bench: Bench, record: dict[str, Any], pace: str) -> tuple[float, float, float]:
    """The 95th percentile of the round trips, and the times to resume at the start and at the end."""
    with bench.page() as page:
        games.set_pace(page, pace)
        page.goto(bench.site.url)
        wait_for_engine(page)
        address = games.store(page, "long", record, person=None)
        page.add_init_script(_WATCH_ENGINE)
        page.goto("about:blank")
        page.goto(bench.site.url + address)
        page.locator("dialog[open]").wait_for()
        trips, resume = page.evaluate("[trips, resume]")
        page.reload()
        resume_again = page.wait_for_function("() => resume", polling=100).json_value()
    return percentile(trips, 95), resume, resume_again
