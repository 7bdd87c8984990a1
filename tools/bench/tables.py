"""Two people and two bots at a table, each person in a browser of their own, through a real relay."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from playwright.sync_api import Page

from tools.bench import families, games
from tools.bench.harness import Bench, Row, percentile
from tools.relay import Relay

_SHOW_TARGET_MS, _RETURN_TARGET_MS, _EVENTS_TARGET, _SIZE_TARGET = 150, 1000, 1.5, 16_000
_RETURNS = 3
_YOURS = '[data-turn="yours"]'

# Both browsers read one clock. A turn ends at the tap that plays its last move, and starts to show at the
# first frame after the other device has been given its first step. That frame has still to be laid out.
_WATCH = """
Object.assign(window, { tappedAt: 0, shownAt: 0, drawnAt: 0, readyAt: 0, turnAt: 0 });
addEventListener("click", () => (tappedAt = Date.now()), true);
new MutationObserver(() => {
  if (readyAt && document.querySelector('[data-turn="yours"]')) turnAt ||= Date.now();
}).observe(document, { subtree: true, attributeFilter: ["data-turn"] });
function noteFrame() {
  shownAt ||= Date.now();
  setTimeout(() => (drawnAt ||= Date.now()));
}
Object.defineProperty(window, "cardtableEngine", {
  set(engine) {
    engine.addEventListener("change", () => { if (engine.status.state === "ready") readyAt ||= Date.now(); });
    const call = engine.call.bind(engine);
    engine.call = async (op, args) => {
      const result = await call(op, args);
      if (op === "play_bot" && result.steps.length) requestAnimationFrame(noteFrame);
      return result;
    };
  },
});
"""


class _Delay(NamedTuple):
    frame_start: float
    frame_end: float


def measure(bench: Bench) -> Iterator[Row]:
    with _two_devices(bench) as (relay, host, guest):
        host.goto(bench.site.url + "#/zandari?players=4&invite=1&seed=bench")
        guest.goto(f"{host.locator('[data-invite]').get_attribute('data-invite')}?seat=1&name=Ana")
        delays = _play([host, guest], _zandari_turn)
        yield from _delay_rows(f"a whole game of Zandari ({len(delays)} turns)", delays)
        rate = len(relay.events) / len(delays)
        yield Row(
            "Events for each turn of a person in that game, seating and deals included",
            f"{rate:.2f}",
            f"at most {_EVENTS_TARGET}",
            rate <= _EVENTS_TARGET,
        )

    with _two_devices(bench) as (relay, *pages):
        tables, id = families.in_last_round()
        for page, table in zip(pages, tables, strict=True):
            families.store(page, bench.site, table)
            page.goto(f"{bench.site.url}#/game/{id}")
        slowest = max(_return_after_a_turn(pages) for _ in range(_RETURNS))
        delays = _play(pages, _hand_and_foot_turn)
        yield from _delay_rows(f"the last round of Hand and Foot ({len(delays)} turns)", delays)
        size = max(map(len, relay.events))
        yield Row("Its largest event", f"{size / 1000:.1f} KB", "at most 16 KB", size <= _SIZE_TARGET)
        yield Row(
            f"A device that was away for a turn is up to date, from Python being ready (worst of {_RETURNS})",
            f"{slowest:.0f} ms",
            f"under {_RETURN_TARGET_MS} ms",
            slowest < _RETURN_TARGET_MS,
        )


def _delay_rows(game: str, delays: list[_Delay]) -> Iterator[Row]:
    starts, ends = zip(*delays, strict=True)
    yield Row(
        f"Table: a finished turn starts to show on the other device, in {game}",
        _spread(starts),
        f"under {_SHOW_TARGET_MS} ms",
        percentile(starts, 95) < _SHOW_TARGET_MS,
    )
    yield Row("The same to the end of that frame", _spread(ends))


def _spread(times: Sequence[float]) -> str:
    return f"median {percentile(times, 50):.0f} ms, 95th percentile {percentile(times, 95):.0f} ms"


@contextmanager
def _two_devices(bench: Bench) -> Iterator[tuple[Relay, Page, Page]]:
    with Relay() as relay, bench.page() as one, bench.page() as other:
        bench.site.relays = [relay.url]
        for page in (one, other):
            games.set_pace(page, "fast")
            page.add_init_script(_WATCH)
        yield relay, one, other


def _next_to_play(pages: list[Page]) -> tuple[Page, Page] | None:
    """Presses on through score sheets, until one is to play and the other is waiting. None at the end."""
    while not all(page.locator("dialog.result").count() for page in pages):
        for page, other in (pages, pages[::-1]):
            if page.locator(_YOURS).count() and other.get_by_role("button", name="Nudge").count():
                return page, other
            if page.locator("dialog[open]:not(.result) .primary").count():
                page.locator("dialog[open] .primary").click()
            page.wait_for_timeout(50)
    return None


def _play(pages: list[Page], play_turn: Callable[[Page], None]) -> list[_Delay]:
    delays: list[_Delay] = []
    while pair := _next_to_play(pages):
        page, other = pair
        other.evaluate("shownAt = drawnAt = 0")
        play_turn(page)
        frame = other.wait_for_function("() => drawnAt && [shownAt, drawnAt]").json_value()
        tapped_at = page.evaluate("tappedAt")
        delays.append(_Delay(*(time - tapped_at for time in frame)))
    return delays


def _return_after_a_turn(pages: list[Page]) -> float:
    pair = _next_to_play(pages)
    assert pair
    page, away = pair
    address = away.url
    away.goto("about:blank")
    _hand_and_foot_turn(page)
    page.get_by_role("button", name="Nudge").wait_for()
    away.goto(address)
    return float(away.wait_for_function("() => turnAt && turnAt - readyAt").json_value())


def _zandari_turn(page: Page) -> None:
    """Taps a card, what it takes if it has a choice, and the card again if that did not make the move."""
    (game,) = families.stored(page).games.values()
    legal = game.head.legal_moves(game.head.to_move[0])
    played, *taken = max(legal, key=len).replace("takes", "").split()
    has_choice = sum(move.startswith(played) for move in legal) > 1
    hand_card = page.locator(f'[data-zone="hand"] [data-card="{played}"]')
    hand_card.click()
    for code in taken if has_choice else []:
        page.locator(f'[data-zone="table"] [data-card="{code}"]').click()
    if not has_choice:
        hand_card.click()


def _hand_and_foot_turn(page: Page) -> None:
    page.locator('[data-place="stock"]').click()
    page.locator(f'{_YOURS} [data-place="stock"]:not(.lit)').wait_for()
    natural = ":not([data-card^='2'], [data-card='JK'])"
    page.locator(f'{_YOURS} [data-zone="hand"] button[data-card]{natural}').last.click()
    page.locator('[data-place="discards"].lit').click()
