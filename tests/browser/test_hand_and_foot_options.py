"""How the knee, takes of each kind, threes and a table of eight look and answer to touch on a phone."""

from playwright.sync_api import expect

import cardtable
from tests.browser.driving import (
    codes,
    current_save,
    make_save,
    next_stop,
    open_each,
    open_position,
    status,
    tap,
    visit,
)
from tests.browser.hand_and_foot_driving import GAME, HAND, action, choose, place, play_move
from tests.browser.inspecting import axe_faults, layout_faults

RULES = {
    "target": 5000,
    "knee_size": 7,
    "pickup": 1,
    "take_with": "any",
    "wild_freezes": True,
    "add_to_books": True,
    "wilds_on_books": True,
    "need_sevens": 1,
    "need_fives": 1,
}
SIX_SEVENS = ["7C", "7D", "7H", "7S", "7C", "7D"]
POSITION = {
    "hands": [["4D", "6D", "2H"], ["4H", "6H"]],
    "feet": [["5S", "6S"], ["JD", "QD"]],
    "stock": ["4C", "5C", "6C", "8C", "8D", "9D"] * 3,
}


def test_the_top_card_alone_makes_the_sevens_and_brings_the_knee(new_page, site):
    page = new_page(touch=True)
    melds = [[["KC", "KD", "KH"], SIX_SEVENS], []]
    position = {**POSITION, "knees": [["TH", "TS"], ["TC", "TD"]], "melds": melds, "discards": ["8S", "7H"]}
    open_position(page, site, GAME, position, RULES)
    expect(page.locator(".hf-me .hf-packet b")).to_have_text(["Foot", "Knee"])
    expect(page.locator(".hf-piles")).to_contain_text("Game to 5,000")
    tap(action(page, "Take discards"))
    expect(place(page, "meld:1")).to_contain_text("7/7")
    tap(action(page, "Take 1 card"))
    expect(page.locator(".hf-me .hf-packet b")).to_have_text(["Foot"])
    assert current_save(page)["moves"] == [[0, "take 7:"]]
    assert {"TH", "TS"} <= set(codes(page, HAND))
    expect(page.get_by_role("button", name="1 clean book of sevens")).to_be_visible()
    expect(page.locator(".hf-needs")).to_have_text("Need 1 clean, 1 dirty and 5s")
    assert layout_faults(page) == []


def test_a_frozen_pile_says_so_and_a_wild_asks_which_book(new_page, site):
    page = new_page(touch=True)
    books = [[rank + suit for suit in "CDHSCD"] + ["JK"] for rank in "QK"]
    position = {**POSITION, "melds": [[*books, SIX_SEVENS], []], "discards": ["2S", "7H"]}
    open_position(page, site, GAME, position, RULES)
    expect(place(page, "discards")).to_contain_text("Frozen")
    assert axe_faults(page) == []
    tap(place(page, "discards"))
    expect(status(page)).to_contain_text("A wild has frozen the pile")
    play_move(page, "draw", tap)
    next_stop(page)
    choose(page, ["2H"], tap)
    tap(page.locator(".hf-shelf.lit"))
    tap(page.get_by_role("dialog").get_by_role("button", name="Add to kings"))
    expect(page.locator(f'{HAND} [data-card="2H"]')).to_have_count(0)
    assert current_save(page)["moves"][-1] == [0, "meld K+: 2H"]


def test_a_wild_is_taken_for_the_meld_that_is_tapped(new_page, site):
    page = new_page(touch=True)
    melds = [[["KC", "KD", "KH"], ["9C", "9D", "9H"]], []]
    position = {**POSITION, "melds": melds, "discards": ["8S", "JK"]}
    open_position(page, site, GAME, position, {"pickup": 2, "take_with": "any", "take_wilds": True})
    tap(action(page, "Take discards"))
    expect(place(page, "meld:1")).to_contain_text("4/7")
    tap(place(page, "meld:0"))
    expect(place(page, "meld:0")).to_contain_text("4/7")
    tap(action(page, "Take 2 cards"))
    expect(page.locator(f'{HAND} [data-card="8S"]')).to_have_count(1)
    assert current_save(page)["moves"] == [[0, "take K:"]]


def test_the_top_card_goes_on_a_book_and_threes_are_melded(new_page, site):
    page = new_page(touch=True)
    hands = [["7H", "7S", "3C", "3S", "4D"], ["4H", "6H"]]
    position = {**POSITION, "hands": hands, "melds": [[[*SIX_SEVENS, "7H"]], []], "discards": ["3C", "7S"]}
    rules = {"pickup": 2, "add_to_books": True, "take_onto_books": True, "meld_threes": "black"}
    open_position(page, site, GAME, position, rules)
    tap(page.locator(".hf-shelf.lit"))
    tap(action(page, "Take 2 cards"))
    expect(page.locator(f'{HAND} [data-card="3C"]')).to_have_count(2)
    next_stop(page)
    play_move(page, "meld 3: 3C 3C 3S", tap)
    assert [move for _, move in current_save(page)["moves"]] == ["take 7+: 7H 7S", "meld 3: 3C 3C 3S"]
    expect(place(page, "meld:1")).to_contain_text("3/7")
    assert layout_faults(page) == []


def test_eight_fit_every_screen_with_nothing_turned_up(page, site):
    def ours_to_begin(team_size):
        rules = {**RULES, "team_size": team_size, "first_discard": "none"}
        games = (cardtable.new_game(GAME, 8, str(seed), rules) for seed in range(99))
        return make_save(next(game for game in games if game.to_move == (0,)).record())

    for _ in open_each(page, site, [ours_to_begin(1), ours_to_begin(2)]):
        next_stop(page)
        expect(page.locator(".hf-seat")).to_have_count(7)
        expect(place(page, "discards")).to_have_accessible_name("Discards, 0 cards")
        assert layout_faults(page) == []


def test_rules_that_change_by_round_can_be_edited_and_played(page, site):
    visit(page, site, "#/setup/hand-and-foot?pickup=0,all&need_clean=1,2&meld_threes=black")
    page.get_by_role("combobox", name="Taking discards: Round 1").select_option(label="1")
    page.get_by_role("combobox", name="Clean books to go out: Round 2").select_option(label="3")
    page.get_by_role("button", name="Start").click()
    next_stop(page)
    rules = current_save(page)["rules"]
    assert (rules["pickup"], rules["need_clean"]) == ([1, "all", "all", "all"], [1, 3, 2, 2])
    assert rules["meld_threes"] == "black"
