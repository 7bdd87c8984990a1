"""Whatever goes wrong with the page, the worker or storage, no move is lost and the player is told."""

import json

from playwright.sync_api import expect

import cardtable
from cardtable.games.zandari.moves import legal_moves
from tests.browser.driving import (
    YOUR_TURN,
    card,
    codes,
    current_save,
    go,
    next_stop,
    open_save,
    preload,
    status,
    stored,
    visit,
    wait_for_engine,
    wait_for_moves,
)
from tests.browser.storage_driving import (
    BLOCK_STORAGE,
    FILL_STORAGE,
    downloaded,
    dump,
    put_texts,
    save_texts,
    saves,
    take_turn,
)
from tests.browser.zandari_driving import play_turn
from tests.engine.playing import zandari_save
from tools.probes import run_python

# With this seed, the person in seat 0 is to move after an even number of moves.
START = 2


def assert_shows(page, save):
    view = cardtable.load(save).view(0)
    assert sorted(codes(page, '[data-zone="hand"]')) == sorted(view["hand"])
    assert sorted(codes(page, '[data-zone="table"]')) == sorted(view["table"])


def press_plain_card(page):
    """Plays a card that leaves no choice, going by the screen: the save may not be in storage."""
    assert next_stop(page) == "turn"
    hand, table = codes(page, '[data-zone="hand"]'), codes(page, '[data-zone="table"]')
    playable = [move.card for move in legal_moves(hand, table, zandari_save(0)["rules"])]
    code = next(code for code in hand if playable.count(code) == 1)
    card(page, "hand", code).press("Enter")
    expect(card(page, "hand", code)).to_have_attribute("aria-pressed", "true")
    card(page, "hand", code).press("Enter")
    return code


def play_plain_card(page):
    expect(card(page, "hand", press_plain_card(page))).to_have_count(0)


def sit_with_storage_full(page, site):
    visit(page, site)
    # As tightly written as the page's own, or the next move would fit in the spaces.
    put_texts(page, {"cardtable.save.test": json.dumps(zandari_save(START), separators=(",", ":"))})
    go(page, "#/game/test")
    assert next_stop(page) == "turn"
    page.evaluate("localStorage.removeItem('cardtable.view.test')")
    page.evaluate(FILL_STORAGE)


def reopen(page):
    """Closes the tab with no chance to tidy up, and opens its address in a new one."""
    address, again = page.url, page.context.new_page()
    page.close()
    again.goto(address)
    return again


def test_a_page_killed_in_an_animation_or_a_bots_turn_resumes_at_the_last_move(new_page, site):
    page = new_page(motion=True)
    open_save(page, site, zandari_save(START), pace="slow", motion="slow")
    assert next_stop(page) == "turn"
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    press_plain_card(page)
    wait_for_moves(page, START + 1)
    page.wait_for_function("() => document.getAnimations().length > 0")
    made = current_save(page)
    assert len(made["moves"]) == START + 1

    # With the clock stopped, the bot thinks for ever.
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    page = reopen(page)
    wait_for_engine(page)
    expect(status(page)).to_contain_text("Waiting for Bot 1")
    assert_shows(page, made)
    assert current_save(page)["moves"] == made["moves"]

    page.clock.resume()
    page = reopen(page)
    assert next_stop(page) == "turn"
    assert current_save(page)["moves"][:-1] == made["moves"]
    assert_shows(page, current_save(page))


def test_before_python_the_table_is_painted_and_a_move_waits_through_a_reload_and_an_update(page, site):
    open_save(page, site, zandari_save(START, played_ms=0))
    take_turn(page)
    before = current_save(page)
    assert before["meta"]["played_ms"] > 0
    page.route("**/*.wasm", lambda route: None)
    page.reload()
    expect(page.locator(YOUR_TURN)).to_be_visible()
    assert_shows(page, before)
    code = press_plain_card(page)
    expect(status(page)).to_contain_text("as soon as the game has loaded")
    page.reload()
    expect(status(page)).to_contain_text("as soon as the game has loaded")
    expect(page.locator("html")).to_have_attribute("data-engine", "loading")
    assert current_save(page)["moves"] == before["moves"]

    put_texts(page, {"cardtable.view.test": json.dumps({**stored(page, "view.test"), "check": "older"})})
    page.goto("about:blank")
    page.unroute_all(behavior="ignoreErrors")
    page.goto(site.url + "#/game/test")
    assert next_stop(page) == "turn"
    after = current_save(page)
    assert after["moves"][:-2] == before["moves"]
    assert after["moves"][-2][1].startswith(code)
    assert "queued" not in after["meta"]


def test_before_python_the_lobby_lists_a_released_save_and_then_its_scores_too(page, site):
    page.route("**/*.wasm", lambda route: None)
    preload(page, **{"save.test": zandari_save(START)})
    visit(page, site)
    row = page.get_by_role("region", name="Carry on").get_by_role("link")
    expect(row).to_contain_text("Zandari")
    expect(row).not_to_contain_text("You: 0")
    page.unroute_all(behavior="ignoreErrors")
    page.reload()
    expect(row).to_contain_text("You: 0")
    page.route("**/*.wasm", lambda route: None)
    page.reload()
    expect(row).to_contain_text("Hand 1")
    expect(page.locator("html")).to_have_attribute("data-engine", "loading")


def test_only_one_tab_writes_and_the_other_can_take_over(page, site):
    open_save(page, site, zandari_save(START))
    take_turn(page)
    second = page.context.new_page()
    second.goto(page.url)
    expect(page.get_by_role("heading", name="Open in another tab")).to_be_visible()
    assert not codes(page, "body")
    wait_for_engine(second)
    take_turn(second)

    page.get_by_role("button", name="Play here instead").click()
    expect(second.get_by_role("heading", name="Open in another tab")).to_be_visible()
    assert next_stop(page) == "turn"
    assert len(current_save(page)["moves"]) == START + 4
    assert_shows(page, current_save(page))

    # A tab that was asleep has heard nothing, and must still not write.
    taken = save_texts(page)
    put_texts(page, {"cardtable.claim.test": '"another tab"'})
    press_plain_card(page)
    expect(page.get_by_role("heading", name="Open in another tab")).to_be_visible()
    assert save_texts(page) == taken

    page.get_by_role("button", name="Play here instead").click()
    assert next_stop(page) == "turn"
    go(second, "#/")
    second.get_by_role("button", name="Delete this game").click()
    second.get_by_role("button", name="Delete", exact=True).click()
    expect(page.get_by_role("heading", name="Game not found")).to_be_visible()
    assert not saves(page)


def test_when_storage_is_full_play_goes_on_and_old_replays_make_room_if_asked(page, site):
    replays = {
        f"save.{id}": zandari_save(None, id, rules={"target": 1}, updated=f"{year}-01-01T00:00:00.000Z")
        for id, year in [("old", 2020), ("new", 2025)]
    }
    waiting = zandari_save(4, "waiting", updated="2019-01-01T00:00:00.000Z")
    preload(page, **replays, **{"save.waiting": waiting})
    sit_with_storage_full(page, site)
    before, others = save_texts(page), page.evaluate("localStorage['another-site'].length")
    play_plain_card(page)
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    play_plain_card(page)
    assert next_stop(page) == "turn"
    assert save_texts(page) == before
    assert page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [360, 640]
    exported = {save["meta"]["id"]: save for save in json.loads(downloaded(page, "Export"))["saves"]}
    assert len(exported["test"]["moves"]) == START + 4
    assert_shows(page, exported["test"])

    page.get_by_role("button", name="Make room").click()
    page.keyboard.press("Escape")
    assert save_texts(page) == before
    page.get_by_role("button", name="Make room").click()
    page.get_by_role("button", name="Delete 1 replay").click()
    expect(page.get_by_role("alert")).to_have_count(0)
    assert saves(page) == {id: exported[id] for id in ("test", "waiting", "new")}
    assert page.evaluate("localStorage['another-site'].length") == others


def test_moves_that_did_not_fit_survive_another_tab_playing_on(page, site):
    sit_with_storage_full(page, site)
    play_plain_card(page)
    assert next_stop(page) == "turn"
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    theirs = zandari_save(START + 2, pick=-1, version=9)
    second = page.context.new_page()
    second.goto(site.url + "notices.txt")
    second.evaluate("localStorage.removeItem('another-site')")
    put_texts(second, {"cardtable.save.test": json.dumps(theirs)})
    expect(page.get_by_role("alert")).to_have_count(0)
    page.wait_for_function("() => Object.values(localStorage).some((text) => text.includes('copy_of'))")
    kept = saves(page)
    assert kept.pop("test") == theirs
    (copy,) = kept.values()
    assert (copy["meta"]["copy_of"], len(copy["moves"])) == ("test", START + 2)


def test_when_storage_is_blocked_play_goes_on_and_leaving_asks_first(page, site):
    page.add_init_script(BLOCK_STORAGE)
    page.goto(site.url + "#/zandari?seed=picnic&players=2")
    expect(page.get_by_role("alert")).to_contain_text("storage is blocked")
    play_plain_card(page)
    assert next_stop(page) == "turn"
    (save,) = json.loads(downloaded(page, "Export"))["saves"]
    assert len(save["moves"]) >= 2
    assert_shows(page, save)
    with page.expect_event("dialog") as asked:
        page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"


def test_damaged_and_newer_saves_are_kept_untouched_and_the_rest_still_open(page, site):
    def spoilt(id, **changes):
        return json.dumps({**zandari_save(START, id), **changes})

    unlisted = {
        "cut": spoilt("cut")[:150],
        "newer": spoilt("newer", format=2),
        "seats": json.dumps(zandari_save(START, "seats", seats=[None])),
    }
    illegal = spoilt("illegal", moves=[*zandari_save(START)["moves"], [0, "JK"]])
    texts = {**unlisted, "illegal": illegal, "revised": spoilt("revised", revision=99)}
    preload(page, **{"save.test": zandari_save(START)})
    visit(page, site)
    put_texts(page, {f"cardtable.save.{id}": text for id, text in texts.items()})
    page.reload()
    expect(page.get_by_role("region", name="Cannot be opened").get_by_role("link")).to_have_count(3)

    causes = {"illegal": "move 3", **dict.fromkeys(["newer", "revised"], "newer version")}
    for id, text in texts.items():
        go(page, "#/backup")
        expect(page.get_by_role("heading", name="Backup")).to_be_visible()
        go(page, f"#/game/{id}")
        expect(page.get_by_role("alert")).to_contain_text(causes.get(id, "damaged"))
        assert downloaded(page, "Export this game") == text
    go(page, "#/game/cut")
    page.get_by_role("button", name="Try to repair").click()
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    go(page, "#/game/seats")
    page.get_by_role("button", name="Try to repair").click()
    take_turn(page)
    assert current_save(page)["meta"]["copy_of"] == "seats"
    go(page, "#/game/test")
    assert {id: save_texts(page)[id] for id in texts} == texts
    take_turn(page)


def test_a_damaged_view_settings_or_set_up_does_no_harm(page, site):
    open_save(page, site, zandari_save(START))
    take_turn(page)
    cached = stored(page, "view.test")
    cached["value"]["zones"] = None
    seats = [{"name": 5}, {"level": "grandmaster"}]
    damage = {"view.test": json.dumps(cached), "settings": '{"theme": [', "results": "7", "claim.test": "{"}
    for game, rules in [("zandari", {"target": "lots"}), ("hand-and-foot", {"openings": 5, "decks": -1})]:
        damage[f"setup.{game}"] = json.dumps({"seats": seats, "rules": rules, "extra": 3})
        damage[f"rules.{game}"] = json.dumps([None, {"name": "Ours", "rules": rules}])
    put_texts(page, {f"cardtable.{key}": text for key, text in damage.items()})
    page.reload()
    assert next_stop(page) == "turn"
    assert_shows(page, current_save(page))
    go(page, "#/setup/hand-and-foot")
    expect(page.get_by_role("radio", name="Ours")).to_be_visible()
    go(page, "#/")
    page.get_by_role("button", name="Play Zandari").click()
    take_turn(page)


def test_a_dead_worker_restarts_from_the_record_and_a_bug_spares_the_save(page, site):
    open_save(page, site, zandari_save(START))
    take_turn(page)
    run_python(page, "import os, cardtable.core.match as m; m.Match.play = lambda *_: os._exit(1)")
    press_plain_card(page)
    expect(page.get_by_text("is starting again")).to_be_visible()
    wait_for_moves(page, START + 4)
    assert next_stop(page) == "turn"
    assert_shows(page, current_save(page))

    good = dump(page)["cardtable.save.test"]
    run_python(
        page, "import cardtable.core.match as m; settle, m.Match._settle = m.Match._settle, lambda _: 1 / 0"
    )
    press_plain_card(page)
    expect(page.get_by_role("alert")).to_contain_text("saved as it was")
    assert dump(page)["cardtable.save.test"] == good
    report = json.loads(downloaded(page, "Save a bug report"))
    assert "ZeroDivisionError" in report["meta"]["error"]
    assert cardtable.load(report).record()["moves"] == json.loads(good)["moves"]
    run_python(page, "m.Match._settle = settle")
    page.get_by_role("button", name="Try again").click()
    assert next_stop(page) == "turn"
    play_turn(page)
