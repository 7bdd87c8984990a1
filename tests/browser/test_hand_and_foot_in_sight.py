"""What must stay in sight, and in reach of a finger, on Hand and Foot's fullest tables."""

import json

from playwright.sync_api import expect

from cardtable.games import GAMES
from tests.browser.driving import (
    Fingers,
    current_save,
    make_save,
    middle,
    next_stop,
    open_each,
    open_save,
    status,
)
from tests.browser.hand_and_foot_driving import GAME, HAND, action, crowded_save, place
from tests.browser.inspecting import NARROWEST, Size, resize
from tests.browser.largest import not_larger_at_largest
from tests.engine.playing import bot_game

SMALL = Size(375, 553)

_HIDDEN = """all => all.filter(each => {
  const { left, right, top, bottom } = each.getBoundingClientRect();
  const isOnTop = (x, y) => each.closest("section").contains(document.elementFromPoint(x, y));
  return !isOnTop(left + 2, top + 2) || !isOnTop(right - 2, bottom - 2);
}).map(each => each.textContent)"""
_SIZES = """all => all.filter(each => each.checkVisibility()).map(each =>
  each.matches(".card, .hf-tile") ? each.offsetWidth : parseFloat(getComputedStyle(each).fontSize))"""
# What is clipped away cannot be hit.
_IS_CUED = """() => {
  const [cue, table] = [".hf-more", ".hf-table"].map(selector => document.querySelector(selector));
  const { x, y, width } = table.getBoundingClientRect();
  cue.style.pointerEvents = "auto";
  const isOnTop = document.elementFromPoint(x + width / 2, y + 8) === cue;
  cue.style.pointerEvents = "";
  return isOnTop;
}"""


def test_thirty_cards_and_every_meld_and_book_are_in_sight_and_largest_is_larger(page, site):
    open_save(page, site, crowded_save(held=30))
    next_stop(page)

    def sizes(selector):
        return page.locator(selector).evaluate_all(_SIZES)

    plates = [
        stack.strip("\N{MULTIPLICATION SIGN} \n") for stack in page.locator(".hf-stack").all_inner_texts()
    ]
    assert sum(int(plate or 1) for plate in plates) == 30
    expect(page.locator(".hf-own .hf-threes .card-label")).to_have_accessible_name("three of diamonds")
    for size in (SMALL, NARROWEST):
        resize(page, size)
        assert page.locator(".hf-stack, .hf-tile, .hf-seat, .hf-threes").evaluate_all(_HIDDEN) == [], size
        ranks = sizes(".hf-own .hf-book > b")
        assert len(ranks) == 14
        assert min(ranks) >= 14
        assert min(sizes(".hf-own .hf-meld .hf-tile")) >= max(sizes(".hf-rival .hf-meld .hf-tile"))

    resize(page, SMALL)
    expect(page.locator(".hf-kind > small:visible")).to_have_text(["Clean", "Dirty"])

    assert not page.evaluate(_IS_CUED)
    assert not_larger_at_largest(page) == []
    assert page.evaluate(_IS_CUED)
    for size in (NARROWEST, Size(390, 664), Size(1024, 700)):
        resize(page, size)
        assert not_larger_at_largest(page) == [], size

    page.evaluate("document.documentElement.dataset.cards = 'normal'")
    table = page.locator(".hf-table").bounding_box()
    assert table["width"] * table["height"] > 0.55 * 1024 * 700


def test_a_tablet_shows_all_of_hand_knee_and_foot_for_three_at_largest(new_page, site):
    page = new_page((1024, 700))
    preset = next(each for each in GAMES[GAME].presets if each.name == "hand-knee-and-foot")
    record = bot_game(
        GAME, players=3, seed="picnic", rules={**preset.rules_for(3), "openings": [50]}
    ).record()
    draws = [at for at, move in enumerate(record["moves"]) if move == [0, "draw"]]
    saves = [make_save({**record, "moves": record["moves"][:at]}) for at in (draws[1], draws[-1])]
    for save in open_each(page, site, saves, cards="largest"):
        next_stop(page)
        assert not page.evaluate(_IS_CUED), len(save["moves"])


def test_a_word_that_changes_restyles_no_cards(browser, page, site):
    open_save(page, site, crowded_save(held=30))
    next_stop(page)
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    status(page).evaluate("words => { words.append(document.createElement('b')); return words.offsetWidth }")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    assert (
        max(each["args"].get("elementCount", 0) for each in events if each["name"] == "UpdateLayoutTree") < 10
    )


def test_with_many_sides_the_next_players_melds_show_and_the_others_scores(page, site):
    open_save(page, site, crowded_save(players=7, held=9, team_size=1))
    next_stop(page)
    resize(page, SMALL)
    expect(page.locator(".hf-rival:visible h2")).to_contain_text(["Great Aunt Wilma 0"])
    assert page.locator(".hf-rival:visible .hf-tile").evaluate_all(_HIDDEN) == []
    resize(page, Size(390, 844))
    expect(page.locator(".hf-standing:visible", has_text="2 books")).to_have_count(6)


def test_a_stack_gives_a_card_a_tap_and_no_swipe_changes_the_choice(new_page, site):
    page = new_page(SMALL[:2], touch=True)
    open_save(page, site, crowded_save(held=30))
    next_stop(page)
    fingers, ranks = Fingers(page), page.locator(".hf-rank")

    def rank(name):
        return page.locator(f'[data-arrange="{name}"]')

    def order():
        return "".join(ranks.evaluate_all("all => all.map(each => each.dataset.arrange)"))

    page.clock.run_for(1000)
    for count in (1, 2):
        fingers.tap(middle(rank("8")))
        expect(rank("8")).to_contain_text(f"{count} of 4")

    x, y = middle(rank("K"))
    fingers.drag((x, y), (x, middle(status(page))[1] - 10), middle(place(page, "stock")))
    assert order() == "3456789TJQKW"
    fingers.drag((x, y), middle(rank("4")))
    assert order() == "3K456789TJQW"
    expect(page.locator(f"{HAND} .selected")).to_have_count(1)
    expect(status(page)).to_contain_text("2 cards chosen")
    assert current_save(page)["moves"] == []

    page.reload()
    next_stop(page)
    assert order() == "3K456789TJQW"
    page.clock.run_for(1000)
    page.get_by_role("button", name="Sort").tap()
    assert order() == "3456789TJQKW"
    fingers.drag(middle(rank("K")), middle(place(page, "meld:9")))
    expect(action(page, "Take back")).to_contain_class("plain")
    assert current_save(page)["moves"][0][1].startswith("meld K: K")
