"""Zandari's board, played as people play it."""

import re

from playwright.sync_api import expect

import cardtable
from tests.browser.driving import (
    YOUR_TURN,
    card,
    codes,
    current_save,
    make_save,
    next_stop,
    open_position,
    open_save,
    own_moves,
    play_to_the_end,
    press_at_once,
    press_by_keyboard,
    status,
    uncover,
    visit,
    wait_for_engine,
    wait_for_moves,
)
from tests.browser.inspecting import layout_faults
from tests.browser.zandari_driving import CROWDED, play_move, play_turn
from tests.engine.playing import bot_game

CHOICES = {
    "hands": [["8H", "6H", "KH", "2D"], ["QD", "QH", "QS", "QC"]],
    "table": ["8C", "5D", "3S", "6C"],
    "stock": ["AC", "AD", "AH", "AS", "9C", "9D", "9H", "9S"],
}


def quick_turn(page):
    play_turn(page, press_at_once)


def test_a_new_visitor_finishes_a_four_player_game_by_clicking(page, site):
    visit(page, site)
    page.get_by_role("button", name="Play Zandari").click()
    expect(page.get_by_role("heading", name="How do you play it?")).to_be_visible()
    page.get_by_role("radio", name="4", exact=True).check()
    page.get_by_role("spinbutton", name="Points to win").fill("6")
    page.get_by_role("button", name="Start").click()
    play_to_the_end(page, quick_turn)

    finished = current_save(page)
    view = cardtable.load(finished).view(0)
    assert (finished["players"], view["rules"]["target"], len(view["winners"])) == (4, 6, 1)
    assert view["round"] > 1
    result = page.get_by_role("dialog")
    expect(result.get_by_role("heading", level=2)).to_have_text(
        ["You and Wren win!", "Robin and Finch win!"][view["winners"][0]]
    )
    expect(result.locator(".grand td")).to_have_text([str(score) for score in view["scores"]])
    expect(result.get_by_role("row", name="Most clubs")).to_contain_text("club")
    expect(result.locator('[data-line="ten_of_diamonds"] .card')).to_be_visible()

    result.get_by_role("button", name="Rematch").click()
    expect(page.locator(YOUR_TURN)).to_be_visible()
    rematch = current_save(page)
    assert (rematch["rules"], rematch["players"]) == (finished["rules"], 4)
    assert rematch["seed"] != finished["seed"]

    page.get_by_role("link", name="Back to the lobby").click()
    page.get_by_role("button", name="Play Zandari").click()
    expect(page.locator(YOUR_TURN)).to_be_visible()
    assert current_save(page)["rules"] == finished["rules"]
    page.go_back()
    expect(page.get_by_role("region", name="Carry on").get_by_role("link")).to_have_count(2)


def test_choosing_picking_and_refusals(page, site):
    open_position(page, site, "zandari", CHOICES)
    next_stop(page)
    card(page, "table", "8C").click()
    expect(status(page)).to_have_text("Choose a card from your hand first.")

    card(page, "hand", "8H").click()
    lit = page.locator('[data-zone="table"] .lit')
    assert lit.evaluate_all("cards => cards.map(c => c.dataset.card)") == ["8C", "5D", "3S"]
    card(page, "hand", "8H").click()
    expect(status(page)).to_contain_text("more than one way")
    card(page, "table", "5D").click()
    expect(lit).to_have_count(2)
    card(page, "table", "6C").click()
    expect(status(page)).to_contain_text("makes 8, not 11")
    assert own_moves(page) == []
    card(page, "table", "3S").click()
    wait_for_moves(page, 2)

    next_stop(page)
    card(page, "hand", "6H").click()
    card(page, "hand", "6H").click()
    wait_for_moves(page, 4)
    assert own_moves(page) == ["8H takes 5D 3S", "6H takes 6C"]
    expect(page.locator(".z-tally").first).to_contain_text("5 cards")
    page.get_by_role("button", name="What happened").click()
    expect(page.get_by_role("dialog")).to_contain_text("You took 5 and 3 with 8.")
    expect(page.locator("#announcements")).to_contain_text("You took six of clubs with six of hearts.")
    page.goto(site.url + "#/")
    expect(page.locator("#announcements")).to_be_empty()


def test_strict_capture_says_why_a_card_cannot_be_laid(page, site):
    open_position(page, site, "zandari", CHOICES, rules={"must_capture": "hand"})
    next_stop(page)
    card(page, "hand", "KH").click()
    card(page, "hand", "KH").click()
    expect(status(page)).to_contain_text("you must take when you can. Play the 6 or 8.")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Rules of this game").click()
    rules = page.get_by_role("dialog", name="How to play Zandari")
    expect(rules).to_contain_text("Take if you can, for 2 players")
    expect(rules).to_contain_text("you must play such a card")
    expect(rules).not_to_contain_text("You may play any card")


def test_dragging_with_motion_on(new_page, site):
    page = new_page(viewport=(1440, 900), motion=True)
    open_position(page, site, "zandari", CHOICES)
    next_stop(page)
    card(page, "hand", "KH").drag_to(page.locator(".z-tally").first)
    assert own_moves(page) == []
    card(page, "hand", "8H").drag_to(card(page, "table", "8C"))
    wait_for_moves(page, 2)
    next_stop(page)
    card(page, "hand", "KH").drag_to(page.locator(".z-deck"))
    wait_for_moves(page, 4)
    next_stop(page)
    assert own_moves(page) == ["8H takes 8C", "KH"]
    assert codes(page, '[data-zone="table"]') == cardtable.load(current_save(page)).view(0)["table"]
    expect(page.locator(".floating")).to_have_count(0)


def test_a_hand_by_keyboard_alone(page, site):
    visit(page, site, "#/zandari?players=4&seed=keys")
    next_stop(page)
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_contain_text("Move between cards")
    page.keyboard.press("Escape")
    for key, said in [("t", "On the table:"), ("h", "Your hand:"), ("s", "You and Wren: 0.")]:
        page.keyboard.press(key)
        expect(page.locator("#announcements")).to_contain_text(said)
    while next_stop(page) == "turn":
        play_turn(page, press_by_keyboard)
        if next_stop(page) == "turn":
            expect(page.locator("[data-roving] :focus-visible")).to_have_count(1)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Hand 2")


def test_a_card_chosen_while_others_play_stays_chosen_and_focused(page, site):
    open_position(page, site, "zandari", CHOICES, pace="slow")
    next_stop(page)
    play_move(page, "KH")
    press_by_keyboard(card(page, "hand", "6H"))
    wait_for_moves(page, 2)
    expect(status(page)).to_contain_text("again to take")
    expect(card(page, "hand", "6H")).to_be_focused()
    expect(card(page, "hand", "6H")).to_have_attribute("aria-pressed", "true")


def test_a_reload_in_mid_hand_resumes_exactly_and_so_does_the_deal_link(page, site):
    link = "#/zandari?players=3&seed=picnic&seat=1&target=21"
    visit(page, site, link)
    for _ in range(5):
        next_stop(page)
        play_turn(page)
    next_stop(page)
    address, save, shown = page.url, current_save(page), codes(page, ".felt")
    assert (save["seed"], save["rules"]["target"]) == ("picnic", 21)
    view = cardtable.load(save).view(1)
    assert sorted(codes(page, "body")) == sorted(
        view["hand"] + view["table"] + view["shown"][0] + view["shown"][2]
    )

    page.reload()
    wait_for_engine(page)
    assert (codes(page, ".felt"), current_save(page)) == (shown, save)
    page.goto(site.url + link)
    expect(page).to_have_url(address)
    next_stop(page)
    play_turn(page)


def test_a_shared_device_shows_each_hand_only_to_its_owner(page, site):
    record = bot_game("zandari", players=3, seed="family", rules={"target": 1}).record()
    # From the middle of the last deal but one.
    open_save(page, site, make_save({**record, "moves": record["moves"][:30]}, people=(0, 2)))
    covers = 0
    while (stop := next_stop(page)) in ("cover", "turn"):
        game = cardtable.load(current_save(page))
        seat = game.to_move[0]
        if stop == "cover":
            covers += 1
            if covers == 4:
                page.reload()
                next_stop(page)
            assert codes(page, "body") == []
            expect(page.get_by_role("heading", name=f"Pass to Player {seat + 1}")).to_be_visible()
            uncover(page)
            expect(page.locator(YOUR_TURN)).to_be_visible()
        view = game.view(seat)
        assert set(codes(page, "body")) == {*view["hand"], *view["table"], *sum(view["shown"], start=[])}  # noqa: RUF017
        play_turn(page)
    assert covers == 12


def test_open_hands_need_no_cover(page, site):
    record = cardtable.new_game("zandari", 2, "open", position=CHOICES).record()
    open_save(page, site, make_save(record, people=(0, 1), open_hands=True))
    next_stop(page)
    assert codes(page, ".z-seat") == ["QC", "QD", "QH", "QS"]
    play_move(page, "KH")
    assert next_stop(page) == "turn"
    assert codes(page, ".z-hand") == ["QC", "QD", "QH", "QS"]
    assert codes(page, ".z-seat") == ["2D", "6H", "8H"]


def test_the_only_move_can_play_itself(page, site):
    position = {"hands": [["5H", "KH"], ["QD", "9S"]], "table": ["5S"]}
    open_position(page, site, "zandari", position, auto_play=True)
    next_stop(page)
    play_move(page, "5H takes 5S")
    assert next_stop(page) == "scores"
    expect(page.get_by_role("dialog")).to_have_accessible_name(re.compile("Hand 1 is over"))
    assert own_moves(page) == ["5H takes 5S", "KH"]


def test_six_fit_every_screen_and_finish_a_hand(page, site):
    visit(page, site, "#/zandari?players=6&seed=picnic&target=1")
    next_stop(page)
    expect(page.locator(".z-seat", has_text="partner")).to_have_count(2)
    assert layout_faults(page) == []
    play_to_the_end(page, quick_turn)
    assert cardtable.load(current_save(page)).view(0)["winners"] in ([0], [1])


def test_the_running_counts_can_be_hidden(page, site):
    open_position(page, site, "zandari", CROWDED)
    next_stop(page)
    taken = page.locator(".z-taken").first
    expect(taken).to_contain_text("cards")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Settings").click()
    page.get_by_label("Zandari: count the cards taken").click()
    expect(taken).to_have_text("")
    expect(page.locator(".z-taken .card-label")).to_have_count(0)
