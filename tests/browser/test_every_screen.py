"""Every screen in a made-up language: from the catalogue, accessible in each theme, fitting at each size."""

import json

import pytest
from playwright.sync_api import expect

import cardtable
from cardtable.games import GAMES
from cardtable.tables.storage import texts_of
from tests.browser import california_speed_driving as speed
from tests.browser import hand_and_foot_driving as hand_and_foot
from tests.browser import zandari_driving as zandari
from tests.browser.driving import YOUR_TURN, card, make_save, next_stop, open_save, uncover, wait_for_engine
from tests.browser.inspecting import CRAMPED, NARROWEST, SIZES, resize
from tests.browser.made_up_language import made_up
from tests.browser.replay_driving import finished_record, finished_save
from tests.browser.storage_driving import FILL_STORAGE
from tests.browser.table_driving import family_of, preload_texts
from tests.browser.walking import NAME
from tests.engine.pad.scorekeeper import Scorekeeper
from tests.engine.playing import bot_game, zandari_save
from tools.site import Reply


def test_the_walk_notices_english_and_words_that_do_not_fit(walk):
    walk.go("#/")
    walk.control("Settings").evaluate(
        """button => {
          button.title = "A title";
          button.style.cssText = "width: 3em; overflow: hidden; white-space: nowrap";
          document.querySelector("#announcements").innerHTML = "<p>Said once</p>";
          document.querySelector("#announcements").innerHTML = "";
        }"""
    )
    walk.inspect("lobby", SIZES[:1])
    for expected in ["'A title'", "'Said once'", f"{made_up('Settings')} is cut off"]:
        assert expected in "\n".join(walk.faults)
    walk.faults.clear()


def test_the_lobby_backup_and_statistics(walk):
    def result(day, outcome, level="normal", **more):
        game = {"id": f"day{day}", "game": "zandari", "finished": f"2026-03-0{day}T12:00:00Z", "level": level}
        return {
            **game,
            "outcome": outcome,
            "score": 11,
            "against": 4,
            "seconds": 95,
            "assisted": False,
            **more,
        }

    results = [
        result(1, "won"),
        result(2, "lost", "expert"),
        result(3, "shared"),
        result(4, "played", "people"),
    ]
    walk.store("results", [*results, result(5, "won", daily="2026-03-05")])
    walk.store("save.begun", zandari_save(3, "begun"))
    walk.store("save.over", zandari_save(None, "over", rules={"target": 1}))
    walk.store("save.damaged", {"game": "zandari"})
    walk.store("save.newer", {"game": "zandari", "format": 99})
    walk.go("#/")
    wait_for_engine(walk.page)
    walk.inspect("lobby")
    walk.inspect_dialog("Settings")
    walk.inspect_dialog("Delete this game")

    walk.press("Backup", "Export everything")
    for content in [[], {"format": 1, "saves": [zandari_save(5, "sent"), zandari_save(3, "begun"), {}]}]:
        file = {"name": "games.json", "mimeType": "text/plain", "buffer": json.dumps(content).encode()}
        walk.page.locator("input[type=file]").set_input_files(file)
        expect(walk.page.locator("input[type=file]")).to_have_value("")
    walk.inspect("backup")

    walk.go("#/stats/zandari")
    walk.page.wait_for_selector(".headlines")
    walk.inspect("statistics")
    walk.go("#/daily/zandari/2026-03-05")
    walk.inspect("daily result", CRAMPED)
    walk.press("Share your result")
    walk.go("#/fair")
    walk.inspect("fair deals", CRAMPED)


def test_what_goes_wrong(walk):
    walk.site.replace("app/*.whl", Reply(status=503))
    walk.go("#/nowhere")
    walk.see("Retry")
    walk.inspect("no engine, and no such page", CRAMPED)
    walk.site.restore()
    walk.press("Retry")
    wait_for_engine(walk.page)

    walk.store("save.damaged", {"game": "zandari"})
    walk.go("#/game/damaged")
    walk.press("Try to repair a copy")
    walk.see("It could not be repaired")
    walk.inspect("damaged game", CRAMPED)
    walk.store("save.newer", {"game": "zandari", "format": 99})
    walk.store("save.illegal", {**zandari_save(1, "illegal"), "moves": [[0, "AS takes 2S"]]})
    for address in [
        *(
            "game/missing",
            "game/newer",
            "game/illegal",
            "replay/missing",
            "watch/0",
            "daily/zandari/2999-01-01",
        ),
        *("zandari?players=9", "zandari?target=0", "zandari?seat=7", "hand-and-foot?players=8&decks=2"),
    ]:
        walk.go(f"#/{address}")
        walk.page.wait_for_selector(".page [role=alert]")
        walk.read(address)

    walk.open(zandari_save(0))
    next_stop(walk.page)
    walk.page.evaluate("localStorage.removeItem('cardtable.view.test')")
    walk.page.evaluate(FILL_STORAGE)
    walk.press("Hint", "Play it")
    walk.see("Make room")
    walk.inspect("storage is full", CRAMPED)
    walk.inspect_dialog("Make room")


def test_set_up_and_rules(walk):
    page = walk.page
    for game in GAMES:
        walk.go(f"#/setup/{game}")
        wait_for_engine(page)
        page.locator("details").evaluate_all("groups => groups.forEach(group => group.open = true)")
        walk.inspect(f"{game} set-up")
        for preset in page.locator("[name=preset]").all():
            preset.click()
            walk.press("Read the rules")
            page.wait_for_selector("dialog .rulebook h2")
            walk.close()
        page.locator("#seat-1").select_option(index=0)
        walk.go(f"#/rules/{game}")
        page.wait_for_selector(".rulebook h2")
        walk.inspect("rules", CRAMPED, game)

    walk.go("#/setup/hand-and-foot?name=Ŵîļɱá&players=6&decks=6&target=9000")
    walk.inspect_dialog("Keep them")
    walk.press("Name and keep", "Keep")
    walk.inspect_dialog("Send as a link")
    walk.inspect("kept rules", CRAMPED)
    walk.glance_at_dialog("Rename")
    walk.glance_at_dialog("Forget")


def test_the_grid_the_search_and_the_printed_sheets(walk):
    page = walk.page
    walk.go("#/setup/hand-and-foot?openings=50,90,120,150,180&pickup=0,7,all&going_out_bonus=100,2000")
    page.locator(".rounds summary").click()
    page.locator("#rule-search").fill(made_up("Wild books to go out"))
    page.wait_for_selector("#found-need_wild")
    walk.inspect("grid and search", CRAMPED)
    walk.press("Print")
    page.wait_for_selector(".handout .qr")
    walk.inspect("rules to print", CRAMPED)
    page.get_by_role("radio", name=made_up("Score sheet")).check()
    walk.inspect("score sheet to print", CRAMPED)


def test_the_score_pad(walk):
    page, names = walk.page, [NAME, "Đîñá", "Ŵîļļ", "Áñá"]
    going = Scorekeeper(names=names).score({"went_out": True, "clean": 30}, -12_000).enter(2, {"left": "5+"})
    walk.store("pad.going", going.record)
    walk.store("pad.over", Scorekeeper("zandari", names).score(11, 4).record)
    walk.store("pad.many", Scorekeeper(names=[f"Ŵîļɱá {n}" for n in range(7)]).score(*range(7)).record)
    walk.store("pad.newer", {"format": 99})
    preload_texts(page, texts_of(family_of(*names[:2]).devices[0].table))
    walk.go("#/pad")
    walk.see("A pad that cannot be opened")
    walk.inspect("pads", CRAMPED)
    walk.press("A pad that cannot be opened")
    walk.see("Delete")
    walk.go("#/pad/zandari")
    walk.see("Who is playing?")
    walk.glance("a pad's set-up")
    for id in ("many", "going"):
        walk.go(f"#/score/{id}")
        walk.see("Score this round")
        walk.inspect("scoreboard", CRAMPED, id)
        walk.glance_at_dialog("Change the dealer")
        if id == "going":
            walk.inspect_dialog("Share, save or print")
            walk.glance_at_dialog("Stop the game here")
            walk.glance_at_dialog("Have I enough to open?")
        walk.press("Score this round")
        walk.inspect(f"a pad's round, {id}", CRAMPED)
    page.locator("[data-line=left] button").first.click()
    walk.inspect("keypad", CRAMPED)
    walk.inspect_dialog("Count cards")
    walk.press("Undo")
    walk.go("#/score/over")
    page.locator(".pad-board .menu button:nth-of-type(3)").wait_for()
    walk.glance("a finished pad")
    page.locator(".pad-board .menu button").first.click()
    walk.inspect_dialog()


def test_zandari(walk):
    page = walk.page
    walk.open(make_save(cardtable.new_game("zandari", 4, "test", None, zandari.CROWDED).record()))
    next_stop(page)
    card(page, "hand", "TC").click()
    card(page, "table", "4C").click()
    walk.inspect("table")
    walk.listen()
    card(page, "table", "KD").click()
    walk.inspect_dialog("Menu")
    walk.inspect_dialog("Menu", "Keys")
    walk.press("Hint")
    walk.see("Play it")
    walk.inspect("hint", CRAMPED)
    walk.press("Play it")
    next_stop(page)
    walk.inspect_dialog("What happened")
    walk.press("Undo")

    last_cards = {"hands": [["JC"], ["QD"]], "table": ["2C", "TD"]}
    walk.open(
        make_save(cardtable.new_game("zandari", 2, "test", None, last_cards).record(), (0, 1), id="two")
    )
    next_stop(page)
    walk.inspect("cover")
    while next_stop(page) != "scores":
        uncover(page)
        page.wait_for_selector(YOUR_TURN)
        zandari.play_turn(page)
    walk.inspect("end of a hand")


def test_hand_and_foot(walk):
    page = walk.page
    walk.open(hand_and_foot.crowded_save(name=NAME[:-2]))
    next_stop(page)
    hand_and_foot.choose(page, ["JK"])
    expect(page.locator(".hf-meld.lit").first).to_be_visible()
    walk.inspect("table")
    for size in reversed(SIZES):
        resize(page, size)
        expect(page.locator(".hf-rival .hf-meld small:visible")).to_have_count(11)
    walk.listen()
    walk.press("Hint")
    walk.see("Play it")
    walk.inspect("hint", CRAMPED)
    walk.press("Hide the hint")
    for opener in (".hf-rival button", "button.hf-shelf"):
        page.locator(opener).locator("visible=true").first.click()
        walk.inspect(opener, CRAMPED)
        walk.close()
    walk.glance_at_dialog("Menu", "Keys")

    walk.open(make_save(cardtable.new_game("hand-and-foot", 2, "test").record(), id="new"))
    next_stop(page)
    hand_and_foot.place(page, "discards").click()
    walk.glance_at_dialog()
    for _ in range(6):
        next_stop(page)
        walk.press("Hint", "Play it")
    next_stop(page)
    walk.glance_at_dialog("What happened")
    walk.inspect_dialog("Menu", "Score sheet")


@pytest.mark.parametrize(
    ("people", "terms"), [((0,), {"practice": True, "aid": True}), ((0, 1), {"family": True, "parent": 1})]
)
def test_california_speed(walk, people, terms):
    page = walk.page
    position = speed.position(speed.TWO_PAIRS, ["2C 3D", "9S"])
    save = make_save(
        cardtable.new_game(speed.GAME, 2, "looks", {"wins": 5}, position).record(), people, extra=terms
    )
    save["meta"]["seats"][0]["name"] = "Ŵ" * 16
    walk.open(save)
    page.wait_for_selector('[data-phase="racing"]')
    speed.tap(page, 0)
    walk.see("Still open")
    walk.inspect("racing")
    walk.listen()
    walk.press("Pause")
    walk.inspect("paused")
    walk.glance_at_dialog("Menu", "Keys")
    walk.press("Resume")
    page.wait_for_selector('[data-phase="racing"]')
    speed.tap(page, 4)
    page.wait_for_selector("dialog .s-result")
    walk.inspect("end of a game")
    walk.press("See the table")
    walk.glance("table at the end", CRAMPED)


def test_lessons(walk):
    page = walk.page
    for game, spec in GAMES.items():
        walk.go(f"#/learn/{game}")
        walk.see("The aim of the game")
        walk.glance(f"{game} aim")
        walk.press("Start the lesson")
        page.wait_for_selector(YOUR_TURN)
        walk.inspect("lesson", CRAMPED, game)
        for step in range(len(spec.lesson.exercises)):
            page.wait_for_selector(f'{YOUR_TURN} .lesson[data-state="task"]')
            walk.glance(f"{game} step {step + 1}", [NARROWEST])
            while not page.locator(".lesson-next").count():
                before = page.locator(".board-main").text_content()
                walk.press("Show me")
                expect(page.locator(".board-main")).not_to_have_text(before)
                page.wait_for_selector(f"{YOUR_TURN}, .lesson-next")
            walk.glance(f"{game} step {step + 1}, passed", [NARROWEST])
            page.locator(".lesson-next").click()
            if page.locator("dialog .pointed-out").count():
                walk.glance(f"{game} step {step + 1}, score")
                walk.press("Next")
        walk.see("You are ready to play")
        walk.glance(f"{game} farewell")


def test_results_replays_and_reviews(walk):
    page = walk.page
    for players in (3, 5):
        record = bot_game("hand-and-foot", players=players, seed="1234", rules={"openings": [60]}).record()
        save = make_save(record, id=f"finished{players}")
        save["meta"]["seats"][1]["name"] = NAME
        walk.open(save)
        assert next_stop(page) == "result"
        walk.inspect(f"result for {players}")
    walk.inspect_dialog("Share")

    for game, players in [("zandari", 4), ("hand-and-foot", 4), ("california-speed", 2)]:
        record = finished_record(game, players, seed="1234")
        walk.open(finished_save(record, id=game))
        page.wait_for_selector("dialog[open]")
        walk.glance(f"{game} result", CRAMPED)
        walk.go(f"#/replay/{game}")
        page.get_by_role("slider").fill(str(len(record["moves"]) // 3))
        walk.press("Next move")
        walk.inspect("replay", case=game)
        if GAMES[game].has["coach"]:
            walk.press("Review")
            page.wait_for_selector(".moments button")
            walk.inspect("review", CRAMPED, game)
            page.locator(".moments button").first.click()
            expect(page.locator(".moment-words")).to_be_focused()
            walk.inspect("moment", CRAMPED, game)


def test_a_result_names_you_before_your_partner(page, site):
    game = bot_game("zandari", players=4, seed="result", rules={"target": 6})
    partner, you = game.view(0)["sides"][game.view(0)["winners"][0]]
    open_save(page, site, make_save(game.record(), people=(you,)))
    expect(page.get_by_role("dialog", name=f"You and Bot {partner} win!")).to_be_visible()
