"""Statistics, the time played and the daily deal."""

from datetime import UTC, datetime

from playwright.sync_api import expect

import cardtable
from cardtable.core.english import english
from cardtable.games import GAMES
from tests.browser import california_speed_driving as speed
from tests.browser import zandari_driving
from tests.browser.driving import (
    current_save,
    make_save,
    next_stop,
    open_position,
    open_save,
    play_to_the_end,
    preload,
    stored,
    visit,
    wait_for_engine,
)
from tests.browser.inspecting import layout_faults
from tests.browser.replay_driving import button, finished_record, slider
from tests.engine.saves.test_figures import NEARLY_WON, result

NONE = "\N{EN DASH}"


def rows(page):
    return page.locator("tbody tr").evaluate_all(
        "rows => rows.map(r => [...r.cells].map(c => c.textContent))"
    )


def set_hidden(page, hidden):
    page.evaluate(
        """value => {
          Object.defineProperty(document, "hidden", { value, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def test_results_are_counted_by_game_and_level_with_assisted_games_apart(page, site):
    results = [
        result(7, "won", "expert", seconds=None),
        result(1, "won", seconds=95),
        result(2, "won", score=14),
        result(3, "shared"),
        result(4, "lost", seconds=5),
        result(5, "played", "people"),
        result(6, "won", "easy", assisted=True, seconds=3725),
        result(8, "won", "12", game="california-speed", seconds=48.2, score=1, against=0),
        result(9, "won", score="<b>"),
        None,
    ]
    preload(page, results=results)
    visit(page, site, "#/stats/zandari")
    expect(page.locator(".headlines dd")).to_have_text(["6", "80%", "1", "3"])
    assert rows(page) == [
        ["Normal bot", "4", "3", "3", "14", "1:35"],
        ["Expert bot", "1", "1", "1", "11", NONE],
        ["People", "1", NONE, NONE, "11", NONE],
    ]
    bars = page.get_by_role("list", name="Recent results").get_by_role("listitem")
    expect(bars).to_contain_text(["Won 11 to 4", "Won 14 to 4", "Tied", "Lost 6 to 12", "Won 11 to 4"])
    assert layout_faults(page) == []

    page.get_by_role("radio", name="California Speed").check()
    assert rows(page) == [["Bot, level 12", "1", "1", "1", "0:48"]]
    page.get_by_role("radio", name="Assisted").check()
    expect(page.get_by_text("Nothing to count yet")).to_be_visible()
    page.get_by_role("radio", name="Zandari").check()
    assert rows(page) == [["Easy bot", "1", "1", "1", "11", "1:02:05"]]


def test_a_game_is_counted_once_without_time_away_and_outlives_its_replay(page, site):
    speed.stop_clock(page)
    open_position(page, site, "zandari", NEARLY_WON)
    assert next_stop(page) == "turn"
    page.clock.fast_forward(10_000)
    set_hidden(page, True)
    page.clock.fast_forward(60_000)
    set_hidden(page, False)
    zandari_driving.play_move(page, "TC takes TD")
    assert next_stop(page) == "turn"

    game_url = page.url
    page.get_by_role("link", name="Back to the lobby").click()
    expect(page.locator(".lobby")).to_be_visible()
    page.clock.fast_forward(60_000)
    page.goto(game_url)
    zandari_driving.play_move(page, "5H takes 5S")
    assert next_stop(page) == "turn"
    page.clock.fast_forward(3_600_000)
    play_to_the_end(page, zandari_driving.play_turn)
    (counted,) = stored(page, "results")
    # Of the stopped clock's hour and more: the first ten seconds, and two minutes of the long wait.
    assert (counted["outcome"], counted["level"], counted["seconds"]) == ("won", "normal", 130)

    page.goto(site.url + "#/stats")
    page.locator(".saves a").click()
    expect(slider(page)).to_be_visible()
    page.go_back()
    page.get_by_role("button", name="Delete this game").click()
    button(page, "Delete").click()
    expect(page.locator(".saves")).to_have_count(0)
    expect(page.locator(".headlines dd")).to_have_text(["1", "100%", "1", "1"])
    assert stored(page, "results") == [counted]


def test_the_daily_deal_is_the_same_for_everyone_on_that_date(new_page, site):
    def daily_saves(zone, moment, specs):
        page = new_page(timezone_id=zone)
        page.clock.set_fixed_time(moment)
        visit(page, site)
        saves = []
        for spec in specs:
            for state in ("New", "Carry on"):
                page.get_by_role("link", name=f"Daily deal of {english(spec.title)} {state}").click()
                page.wait_for_url("**/#/game/*")
                saves.append(current_save(page))
                page.go_back()
            assert saves[-1]["meta"]["id"] == saves[-2]["meta"]["id"]
        page.goto(site.url + "#/daily/zandari/2026-03-07")
        expect(page.get_by_role("heading", name="Not dealt yet")).to_be_visible()
        page.goto(site.url + "#/daily/zandari/2026-02-30")
        expect(page.get_by_role("heading", name="Nothing here")).to_be_visible()
        page.close()
        return [(save["seed"], save["rules"], save["meta"]["seats"]) for save in saves]

    # The fifth of March in both places, and in neither by UTC.
    auckland = daily_saves("Pacific/Auckland", datetime(2026, 3, 4, 12, tzinfo=UTC), GAMES.values())
    honolulu = daily_saves("Pacific/Honolulu", datetime(2026, 3, 6, 5, tzinfo=UTC), [GAMES["zandari"]])
    assert honolulu[0] in auckland
    assert {seed for seed, _, _ in auckland} == {"daily-2026-03-05"}


def test_a_finished_daily_deal_gives_a_result_to_copy(new_page, site):
    page = new_page(timezone_id="UTC", permissions=["clipboard-read", "clipboard-write"])
    page.clock.set_fixed_time(datetime(2026, 3, 5, 12, tzinfo=UTC))
    record = finished_record("zandari")
    end = cardtable.load(record).view(0)
    words = f"{'Won' if end['winners'] == [0] else 'Lost'} {end['scores'][0]} to {end['scores'][1]}"
    open_save(page, site, make_save({**record, "moves": record["moves"][:-1]}, daily="2026-03-05"))
    wait_for_engine(page)
    play_to_the_end(page, zandari_driving.play_turn)
    button(page, "Share").click()
    page.get_by_role("button", name="Your daily result").click()
    button(page, "Copy").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == [
        "Zandari daily deal, 5 March 2026",
        words,
        site.url + "#/daily/zandari/2026-03-05",
    ]

    page.goto(site.url + "#/")
    page.get_by_role("link", name=f"Daily deal of Zandari {words}").click()
    expect(button(page, "Share your result")).to_be_visible()


def test_a_deleted_daily_is_assisted_when_dealt_again_and_tomorrows_is_new(new_page, site):
    page = new_page(timezone_id="UTC")
    page.clock.install(time=datetime(2026, 3, 5, 22, tzinfo=UTC))
    visit(page, site, "#/daily/zandari")
    assert next_stop(page) == "turn"
    zandari_driving.play_turn(page)
    assert not current_save(page)["meta"]["assisted"]
    page.get_by_role("link", name="Back to the lobby").click()
    page.get_by_role("button", name="Delete this game").click()
    button(page, "Delete").click()
    page.get_by_role("link", name="Daily deal of Zandari New").click()
    assert next_stop(page) == "turn"
    assert current_save(page)["meta"]["assisted"]

    page.get_by_role("link", name="Back to the lobby").click()
    expect(page.get_by_role("link", name="Daily deal of Zandari Carry on")).to_be_visible()
    page.clock.fast_forward("08:00:00")
    expect(page.get_by_role("link", name="Daily deal of Zandari New")).to_be_visible()
