"""How soon a tapped card moves in California Speed, played in real time against the normal bot."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page

from tools.bench.harness import Bench, Row, percentile

_COVERS = 120
_TARGET_MS = 50
_BETWEEN_TAPS_MS = 350

# A cover is timed from the pointer event's own stamp to the end of the first frame with its card in flight.
_WATCH = """() => {
  const phase = () => document.querySelector(".speed").dataset.phase;
  const cardsLeft = () => document.querySelector(".s-player.near .s-left b").textContent;
  window.measured = { latencies: [], longTasks: [] };
  let tap;
  addEventListener("pointerdown", ({ target, timeStamp }) => {
    tap = { pile: target.closest(".s-pile"), timeStamp, cardsLeft: cardsLeft() };
  }, true);
  new MutationObserver(() => {
    if (!tap?.pile?.querySelector("[data-flying]") || cardsLeft() !== String(tap.cardsLeft - 1)) return;
    const { timeStamp } = tap;
    tap = undefined;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => measured.latencies.push(performance.now() - timeStamp);
    requestAnimationFrame(() => port2.postMessage(0));
  }).observe(document.body, { subtree: true, attributeFilter: ["data-flying"] });
  new PerformanceObserver((tasks) => {
    if (!["racing", "stuck", "laying"].includes(phase())) return;
    measured.longTasks.push(...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
}"""

_NEXT_TARGET = """() => {
  const piles = [...document.querySelectorAll('[data-phase="racing"] .s-pile')];
  const ranks = piles.map((pile) => pile.querySelector("[data-card]").dataset.card[0]);
  const isOpen = (pile, at) =>
    pile.querySelector(".s-lone") || ranks.filter((rank) => rank === ranks[at]).length > 1;
  const target = piles.find(isOpen) ?? document.querySelector("dialog[open] .primary");
  const box = target?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""


def measure(bench: Bench) -> Iterator[Row]:
    with bench.page(motion=True) as page:
        page.goto(f"{bench.site.url}#/california-speed?seed=bench&wins=5")
        page.wait_for_selector('[data-phase="countdown"]')
        page.evaluate(_WATCH)
        latencies, long_tasks = _play(page)
    slow = percentile(latencies, 95)
    yield Row(
        f"Speed: pointer-down to the card's first frame ({len(latencies)} covers)",
        f"median {median(latencies):.0f} ms, 95th percentile {slow:.0f} ms",
        f"95th percentile under {_TARGET_MS} ms",
        slow < _TARGET_MS,
    )
    longest = f", the longest {max(long_tasks):.0f} ms" if long_tasks else ""
    yield Row("Speed: tasks over 50 ms during play", f"{len(long_tasks)}{longest}", "none", not long_tasks)


def _play(page: Page) -> tuple[list[float], list[float]]:
    while page.evaluate("measured.latencies.length") < _COVERS:
        page.mouse.click(*page.wait_for_function(_NEXT_TARGET, polling=100).json_value())
        page.wait_for_timeout(_BETWEEN_TAPS_MS)
    return page.evaluate("measured.latencies"), page.evaluate("measured.longTasks")
