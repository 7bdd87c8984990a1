"""How long an expert takes to decide, as the page sees it, over rounds played by experts in every seat."""

from collections.abc import Iterator
from itertools import product
from statistics import median

from cardtable.games import GAMES
from tools.bench.harness import Bench, Row, percentile

_DECISIONS = 400
_MEDIAN_TARGET_MS, _SLOWEST_TARGET_MS = 300, 1000

_TIME_DECISIONS = """async ([game, players, count]) => {
  const [id, viewer, times] = ["bench", { all: true }, []];
  const ask = (op, args) => cardtableEngine.call(op, { id, ...args });
  for (let number = 0; times.length < count; number++) {
    const record = { format: 1, game, players, seed: `bench ${number}`, moves: [] };
    let update = await ask("open", { version: 1, record, viewer });
    while (!update.snapshot.round_over) {
      const at = { version: update.version, seat: update.snapshot.view.to_move[0] };
      const began = performance.now();
      const move = await ask("choose", { ...at, level: "expert", seed: "bench" });
      times.push(performance.now() - began);
      update = await ask("play", { ...at, move, viewer });
    }
  }
  return times;
}"""


def measure(bench: Bench) -> Iterator[Row]:
    searching = [spec for spec in GAMES.values() if not spec.real_time]
    with bench.lobby() as page:
        for spec, players in product(searching, (2, 4)):
            times = page.evaluate(_TIME_DECISIONS, [spec.name, players, _DECISIONS])
            middle, slowest = median(times), percentile(times, 99)
            yield Row(
                f"{spec.title} expert, {players} players ({len(times)} decisions)",
                f"median {middle:.0f} ms, 99th percentile {slowest:.0f} ms",
                f"under {_MEDIAN_TARGET_MS} and {_SLOWEST_TARGET_MS} ms",
                middle < _MEDIAN_TARGET_MS and slowest < _SLOWEST_TARGET_MS,
            )
