"""Whether a dragged card keeps up with a finger, along the hand and out over the table."""

from collections.abc import Iterator
from itertools import pairwise

from playwright.sync_api import Page

import cardtable
from cardtable.core.english import english
from cardtable.games import GAMES
from tools.bench import games
from tools.bench.harness import Bench, Row, percentile

_DRAGS = 6
_MOVES_PER_LEG = 15
_FRAME_MS = 16
_SETTLE_MS = 500
_CARDS = '[data-turn="yours"] [data-drag]'

# A move is timed from the pointer event's own stamp to the end of the frame that shows it.
_WATCH = """() => {
  window.measured = { lags: [], longTasks: [] };
  addEventListener("pointermove", ({ timeStamp }) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => measured.lags.push(performance.now() - timeStamp);
    requestAnimationFrame(() => document.querySelector(".floating") && port2.postMessage(0));
  });
  new PerformanceObserver((tasks) => {
    measured.longTasks.push(...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
}"""

_SPOTS = """cards => cards.map((card) => {
  const { x, y, width, height } = card.getBoundingClientRect();
  return [x + width / 4, y + height / 2];
})"""


def measure(bench: Bench) -> Iterator[Row]:
    for spec in GAMES.values():
        if not spec.has["hands"]:
            continue
        with bench.lobby(motion=True) as page:
            page.goto(bench.site.url + _store_fullest_hand(page, spec.name, spec.default_players))
            held = page.locator(_CARDS)
            held.first.wait_for()
            page.wait_for_timeout(2 * _SETTLE_MS)
            page.evaluate(_WATCH)
            for _ in range(_DRAGS):
                spots = held.evaluate_all(_SPOTS)
                _drag(page, [spots[0], [180, 220], spots[-1]])
            lags, long_tasks = page.evaluate("[measured.lags, measured.longTasks]")
            longest = f", the longest {max(long_tasks):.0f} ms" if long_tasks else ""
            yield Row(
                f"{english(spec.title)}: tasks over 50 ms while a card is dragged ({_DRAGS} drags)",
                f"{len(long_tasks)}{longest}; 95% of moves shown in {percentile(lags, 95):.0f} ms",
                "none",
                not long_tasks,
            )


def _store_fullest_hand(page: Page, game: str, players: int) -> str:
    """Saves a game at the turn with the largest hand, the latest of equals, and gives its address."""
    record = games.played_out(game, players)
    match = cardtable.new_game(game, players, "bench")
    sizes: list[tuple[int, int, int]] = []
    for seat, move in record["moves"]:
        sizes.append((len(match.view(seat)["hand"]), len(sizes), seat))
        match.play(seat, move)
    _, made, seat = max(sizes)
    return games.store(page, game, {**record, "moves": record["moves"][:made]}, person=seat)


def _drag(page: Page, corners: list[list[float]]) -> None:
    session = page.context.new_cdp_session(page)

    def touch(kind: str, *points: tuple[float, float]) -> None:
        touches = [{"x": x, "y": y} for x, y in points]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        page.wait_for_timeout(_FRAME_MS)

    touch("touchStart", (corners[0][0], corners[0][1]))
    for (x, y), (to_x, to_y) in pairwise(corners):
        for step in range(1, _MOVES_PER_LEG + 1):
            share = step / _MOVES_PER_LEG
            touch("touchMove", (x + (to_x - x) * share, y + (to_y - y) * share))
    touch("touchEnd")
    page.wait_for_timeout(_SETTLE_MS)
