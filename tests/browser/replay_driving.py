"""Makes finished games, and moves through their replays."""

from copy import deepcopy
from functools import cache

from playwright.sync_api import expect

import cardtable
from cardtable.games.opening import read_record
from tests.browser.driving import make_save, preload, visit
from tests.engine.playing import bot_game, fewest_players
from tests.engine.test_replay import SHORT


def finished_record(game, players=None, seed="replay"):
    return deepcopy(_played_out(game, players or fewest_players(game), seed))


@cache
def _played_out(game, players, seed):
    return bot_game(game, "easy", players=players, seed=seed, rules=SHORT.get(game)).record()


def finished_save(record, people=(0,), **meta):
    view = cardtable.load(record).view(0)
    summary = {key: view[key] for key in ("round", "sides", "scores", "winners", "to_move")}
    return make_save(record, people, summary=summary, **meta)


def open_replay(page, site, save, ending=""):
    preload(page, **{f"save.{save['meta']['id']}": save})
    visit(page, site, f"#/replay/{save['meta']['id']}{ending}")


def slider(page):
    return page.get_by_role("slider", name="Move")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def after(record, move_count):
    """The match as it stood after this many moves."""
    return read_record({**record, "moves": record["moves"][:move_count]})


def expect_cards(page, selector, cards):
    """Waits until exactly these cards are face up there."""
    page.wait_for_function(
        """([selector, cards]) => {
          const shown = [...document.querySelectorAll(`${selector} [data-card]`)];
          return String(shown.map(card => card.dataset.card).sort()) === String(cards);
        }""",
        arg=[selector, sorted(cards)],
    )


def expect_position(page, record, move_count):
    """Waits for the replay to show this place: every hand face up, or in Speed the top of every pile."""
    expect(slider(page)).to_have_value(str(move_count))
    match = after(record, move_count)
    if record["game"] == "california-speed":
        expect_cards(page, ".s-pile", match.view(0)["tops"])
        return
    zones = match.round.zones()
    for seat in range(record["players"]):
        # Another player's foot lies beside their hand.
        names = [f"hand:{seat}"] if seat == 0 else [f"hand:{seat}", f"foot:{seat}"]
        held = [card for name in names if name in zones for card in zones[name].cards]
        expect_cards(
            page, f':is([data-anchor="hand:{seat}"], .hf-seat:has([data-anchor="hand:{seat}"]))', held
        )
