"""How long a player of Hand and Foot waits for three bots that only draw and discard."""

from collections.abc import Iterator
from statistics import median

import cardtable
from tools.bench import games
from tools.bench.harness import Bench, Row
from tools.probes import wait_for_engine

_TURNS = 3
_TARGET_MS = 3500
_YOUR_TURN = '[data-turn="yours"]'

# Nobody holds a pair, and the stock has only threes, which cannot be melded.
_RULES = {"decks": 10}
_POSITION = {
    "hands": [[rank + suit for rank in "456789TJQKA"] for suit in "CDHS"],
    "feet": [[rank + suit for rank in "456789TJQKA"] for suit in "CDHS"],
    "stock": ["3C", "3S", "3D", "3H"] * 10,
}

_DISCARD_AND_WAIT = f"""async () => {{
  const until = (isYours) => new Promise(function look(resolve) {{
    if (Boolean(document.querySelector('{_YOUR_TURN}')) === isYours) resolve();
    else requestAnimationFrame(() => look(resolve));
  }});
  const began = performance.now();
  document.querySelector('[data-place="discards"]').click();
  await until(false);
  await until(true);
  return performance.now() - began;
}}"""


def measure(bench: Bench) -> Iterator[Row]:
    record = cardtable.new_game("hand-and-foot", 4, "bench", _RULES, _POSITION).record()
    with bench.page(motion=True) as page:
        page.goto(bench.site.url)
        wait_for_engine(page)
        page.goto(bench.site.url + games.store(page, "pace", record, person=0))
        waits = []
        for _ in range(_TURNS):
            page.locator(f'{_YOUR_TURN} [data-place="stock"]').click()
            page.locator(f'{_YOUR_TURN} [data-zone="hand"] button[data-card^="3"]').first.click()
            page.wait_for_selector('[data-place="discards"].lit')
            waits.append(page.evaluate(_DISCARD_AND_WAIT))
    yield Row(
        f"Hand and Foot: from your discard to your next turn, past three bots that only draw and discard "
        f"(median of {_TURNS})",
        f"{median(waits):.0f} ms",
        f"at most {_TARGET_MS} ms",
        median(waits) <= _TARGET_MS,
    )
