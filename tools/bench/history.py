"""A table with years of games behind it, and the size of the events that games send."""

import base64
from collections.abc import Iterator
from itertools import islice
from statistics import median
from typing import Any

from playwright.sync_api import Page

from cardtable.games import GAMES
from tools.bench import families
from tools.bench.harness import Bench, Row, percentile
from tools.relay import Relay

_GAMES, _VISITS = 520, 3
_OPEN_MS, _FETCH_MS, _LARGEST_EVENT, _USUAL_CONTENT = 300, 5000, 16_000, 4000
#: A page holds 120 moves, so a longer game only has more of them.
_MOST_MOVES = 3000
#: An event's id, key, signature, date and tags.
_ENVELOPE = 520

# Notes when Python is ready, and the end of the first frame after the standings have come.
_WATCH = """Object.defineProperty(window, "cardtableEngine", {
  set(engine) {
    engine.addEventListener("change", () => {
      if (engine.status.state === "ready") window.readyAt ??= performance.now();
    });
    const call = engine.call.bind(engine);
    engine.call = async (op, args) => {
      const reply = await call(op, args);
      if (op === "table_history" && reply.past.length)
        requestAnimationFrame(() => setTimeout(() => (window.shownAt ??= performance.now())));
      return reply;
    };
  },
})"""


def measure(bench: Bench) -> Iterator[Row]:
    opens, fetches = _times(bench, _GAMES)
    yield Row(
        f"A table of {_GAMES} games: its page with standings, from Python being ready (median of {_VISITS})",
        f"{opens:.0f} ms",
        f"within {_OPEN_MS} ms",
        opens <= _OPEN_MS,
    )
    yield Row(
        "A new device has all of it, from Python being ready",
        f"{fetches:.0f} ms",
        f"within {_FETCH_MS} ms",
        fetches <= _FETCH_MS,
    )
    more = _times(bench, 10 * _GAMES)
    yield Row(
        f"The same two with {10 * _GAMES:,} games",
        f"{more[0]:.0f} ms and {more[1]:.0f} ms",
        "at most ten times",
        more[0] <= 10 * opens and more[1] <= 10 * fetches,
    )
    yield from _sizes()


def _times(bench: Bench, games: int) -> tuple[float, float]:
    table = families.after_years(games)
    address = f"{bench.site.url}#/table/{table.member.code}"
    with Relay() as relay, bench.page() as member, bench.page() as newcomer:
        bench.site.relays = [relay.url]
        for page in (member, newcomer):
            page.add_init_script(_WATCH)
        table.unsent = set(table.pages)
        families.store(member, bench.site, table)
        member.goto(address)
        marks = f"localStorage['cardtable.table.{table.member.code}/marks']"
        member.wait_for_function(f"() => !JSON.parse({marks}).unsent.length")
        opens = median(_visit(member, address) for _ in range(_VISITS))
        member.goto("about:blank")
        fetches = _visit(newcomer, f"{bench.site.url}#/join/{table.member.code}?as=Ana", until_game=True)
        assert families.stored(newcomer).ledger == table.ledger
    return opens, fetches


def _visit(page: Page, address: str, *, until_game: bool = False) -> float:
    page.goto("about:blank")
    page.goto(address)
    if until_game:
        # Its link goes on to the game only once the relay has given everything.
        ended = "location.hash.startsWith('#/game/') && performance.now() - readyAt"
        return float(page.wait_for_function(f"() => {ended}").json_value())
    return float(page.wait_for_function("() => window.shownAt && shownAt - readyAt").json_value())


def _sizes() -> Iterator[Row]:
    presets = [
        (name, preset.rules_for(4)) for name in ("zandari", "hand-and-foot") for preset in GAMES[name].presets
    ]
    usual = max(percentile(_contents(name, 4, rules), 95) for name, rules in presets)
    yield Row(
        "An event's content with four people, 95th percentile under the worst preset",
        f"{usual / 1000:.1f} KB",
        "under 4 KB",
        usual < _USUAL_CONTENT,
    )
    longest = _contents("hand-and-foot", 7, {"target": 100_000, "draw": 1})
    largest = max(longest) + _ENVELOPE
    yield Row(
        f"The largest event in the first {_MOST_MOVES:,} moves of seven people's game to 100,000",
        f"{largest / 1000:.1f} KB",
        "at most 16 KB",
        largest <= _LARGEST_EVENT,
    )


def _contents(name: str, players: int, rules: dict[str, Any]) -> list[int]:
    game = families.begun(name, players, players, rules)
    table, sizes = game.replica, []
    for _ in islice(families.moves_of(game), _MOST_MOVES):
        sizes += [_encrypted(len(table[page].text)) for page in table.unsent]
        table.unsent.clear()
    return sizes


def _encrypted(length: int) -> int:
    """NIP-44 pads a text to an eighth of the next power of two, and adds 67 bytes."""
    step = max(32, (1 << (length - 1).bit_length()) // 8)
    return len(base64.b64encode(bytes(-(-length // step) * step + 67)))
