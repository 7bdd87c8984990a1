"""Time from a reload to a saved table that is painted, with its cards ready to be chosen."""

from collections.abc import Iterator
from statistics import median

from cardtable.core.english import english
from cardtable.games import GAMES
from tools.bench import games
from tools.bench.harness import Bench, Row
from tools.probes import wait_for_engine, wait_until_offline_ready

_RELOADS = 5
_MOVES_LEFT = 12
_TARGET_MS = 300
_SETTLE_MS = 1000
_SELECTABLE = '[data-turn="yours"] [data-zone="hand"] button[data-card]'

# A task queued from an animation frame runs once that frame has been painted.
_NOTE_WHEN_PAINTED = f"""
window.painted = new Promise((resolve) => {{
  const note = () => resolve([performance.now(), document.documentElement.dataset.engine]);
  const look = () => document.querySelector('{_SELECTABLE}') ? setTimeout(note) : requestAnimationFrame(look);
  requestAnimationFrame(look);
}});
"""


def measure(bench: Bench) -> Iterator[Row]:
    with bench.lobby() as page:
        wait_until_offline_ready(page)
        page.add_init_script(_NOTE_WHEN_PAINTED)
        for spec in GAMES.values():
            if not spec.has["turns"]:
                continue
            record = games.played_out(spec.name, spec.default_players)
            next_seat, _ = record["moves"][-_MOVES_LEFT]
            del record["moves"][-_MOVES_LEFT:]
            page.goto(bench.site.url + games.store(page, spec.name, record, person=next_seat))
            page.wait_for_selector(_SELECTABLE)
            reloads = []
            for _ in range(_RELOADS):
                # Or the old page would still be busy with Python's start.
                page.wait_for_timeout(_SETTLE_MS)
                page.reload(wait_until="commit")
                reloads.append(page.evaluate("painted"))
                wait_for_engine(page)
            time = median(when for when, _ in reloads)
            before_python = all(state == "loading" for _, state in reloads)
            yield Row(
                f"Saved {english(spec.title)} table painted (median of {_RELOADS})",
                f"{time:.0f} ms, {'before' if before_python else 'after'} Python",
                f"under {_TARGET_MS} ms, before Python",
                time < _TARGET_MS and before_python,
            )
