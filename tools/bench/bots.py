"""How long an expert takes to decide, as the page sees it, over rounds played by experts in every seat."""

from collections.abc import Iterator
from itertools import product
from statistics import median

from cardtable.games import GAMES
from tools.bench.harness import Bench, Row, percentile

_DECISIONS = 400
_MEDIAN_TARGET_MS, _SLOWEST_TARGET_MS = 300, 1000

_TIME_DECISIONS = """async ([game, players, count]) => {
  const times = [];
  const ask = (op, args) => cardtableEngine.call(op, { id: "bench", ...args });
  const seats = Array(players).fill({ bot: { level: "expert", seed: "bench" } });
  for (let number = 0; times.length < count; number++) {
    const save = { format: 1, game, players, seed: `bench ${number}`, moves: [], meta: { seats } };
    let { sequence, snapshot } = await ask("open", { sequence: 0, save, uncovered: false });
    while (!snapshot.round_over) {
      const began = performance.now();
      await ask("think", { sequence });
      times.push(performance.now() - began);
      ({ sequence, snapshot } = await ask("play_bot", { sequence }));
    }
  }
  return times;
}"""


def measure(bench: Bench) -> Iterator[Row]:
    searching = [spec for spec in GAMES.values() if spec.has["turns"]]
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
