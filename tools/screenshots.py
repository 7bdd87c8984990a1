"""Takes the README's pictures from the built site: `PYTHONPATH=py .venv/bin/python -m tools.screenshots`."""

import base64
import json
from collections.abc import Callable
from typing import Any

from playwright.sync_api import Browser, sync_playwright

import cardtable
from tools import chromium
from tools.paths import DIST, ROOT
from tools.site import Site

_FOLDER = ROOT / "docs/pictures"
_NAMES = ["You", "Robin", "Wren", "Finch"]


def _save(name: str, players: int, is_far_enough: Callable[[cardtable.Game], bool]) -> dict[str, Any]:
    """A game that bots have played until then, and on until seat 0 has a choice."""
    game = cardtable.new_game(name, players, "picture")
    bot = cardtable.bot(name, "normal", "picture")
    while not is_far_enough(game) or game.legal_moves(0) in ([], ["draw"], ["deal"]):
        seat = game.to_move[0]
        game.play(seat, bot.choose(game.view(seat)))
    seats = [
        {"name": who, "bot": {"level": "1" if players == 2 else "normal", "seed": "x"}}
        if seat
        else {"name": who}
        for seat, who in enumerate(_NAMES[:players])
    ]
    when = "2026-01-01T00:00:00.000Z"
    meta = {"id": "picture", "version": 1, "seats": seats, "created": when, "updated": when}
    return {**game.record(), "meta": meta}


def _has_books_and_a_full_hand(game: cardtable.Game) -> bool:
    view = game.view(0)
    books = [sum(len(meld) >= 7 for meld in melds) for melds in view["melds"]]
    return view["round"] > 1 and min(books) >= 2 and len(view["hand"]) >= 10


def _picture(browser: Browser, url: str, save: dict[str, Any], width: int, height: int) -> bytes:
    with browser.new_context(viewport={"width": width, "height": height}, service_workers="block") as context:
        context.add_init_script(f"localStorage['cardtable.save.picture'] = {json.dumps(json.dumps(save))}")
        page = context.new_page()
        page.goto(url + "#/game/picture")
        page.wait_for_selector('[data-turn="yours"], [data-phase="racing"]', timeout=120_000)
        page.wait_for_timeout(800)
        return page.screenshot(type="jpeg", quality=88)


def main() -> None:
    _FOLDER.mkdir(exist_ok=True)
    saves = [
        _save("hand-and-foot", 4, _has_books_and_a_full_hand),
        _save("zandari", 4, lambda game: len(game.record()["moves"]) >= 70),
        _save("california-speed", 2, lambda _: True),
    ]
    with sync_playwright() as playwright, Site(DIST) as site, chromium.launch(playwright) as browser:
        (_FOLDER / "tablet.jpg").write_bytes(_picture(browser, site.url, saves[0], 1180, 820))
        phones = [base64.b64encode(_picture(browser, site.url, save, 390, 760)).decode() for save in saves]
        page = browser.new_page(viewport={"width": 1234, "height": 792})
        row = "".join(f'<img src="data:image/jpeg;base64,{phone}">' for phone in phones)
        page.set_content(f'<body style="display: flex; gap: 16px; margin: 16px; background: #111">{row}')
        page.screenshot(path=_FOLDER / "phones.jpg", quality=88)


if __name__ == "__main__":
    main()
