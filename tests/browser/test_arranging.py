"""A hand in its player's own order."""

import pytest
from playwright.sync_api import expect

from cardtable.tables import membership
from tests.browser.driving import (
    YOUR_TURN,
    Fingers,
    card,
    codes,
    current_save,
    middle,
    next_stop,
    open_position,
    reach_by_keyboard,
    uncover,
)
from tests.browser.table_driving import at_zandari, family_of, open_device

HAND = '[data-roving="hand"]'
POSITION = {"hands": [["2C", "5D", "9H", "KS"], ["3C", "4D", "6H", "QS"]], "table": ["7C", "8D"]}


@pytest.fixture
def page(new_page):
    return new_page((375, 553), touch=True)


def test_a_clumsy_drag_or_a_key_moves_a_card_and_chooses_nothing(page, site):
    open_position(page, site, "zandari", POSITION)
    assert next_stop(page) == "turn"
    first, second, third, last = codes(page, HAND)
    fingers, chosen = Fingers(page), page.locator(f"{HAND} .selected")
    (x, y), goal = middle(card(page, "hand", first)), middle(card(page, "hand", third))

    fingers.drag((x, y), (x + 60, y - 160), (x + 90, y + 20), goal, lift=False)
    expect(chosen).to_have_count(0)
    fingers.touch("Start", goal, (x, y))
    fingers.touch("End")
    assert codes(page, HAND) == [second, third, first, last]
    expect(chosen).to_have_count(0)

    reach_by_keyboard(card(page, "hand", last))
    page.keyboard.press("Shift+ArrowLeft")
    expect(card(page, "hand", last)).to_be_focused()
    expect(page.locator("#announcements")).to_contain_text("Moved to place 3 of 4.")
    assert current_save(page)["moves"] == []

    page.route("**/*.wasm", lambda _: None)
    page.reload()
    expect(page.get_by_role("button", name="Sort")).to_be_visible()
    assert codes(page, HAND) == [second, third, last, first]
    page.get_by_role("button", name="Sort").tap()
    assert codes(page, HAND) == [first, second, third, last]

    fingers.drag((x, y), (x + 19, y + 4))
    expect(card(page, "hand", first)).to_have_attribute("aria-pressed", "true")


def test_each_person_at_a_shared_device_has_an_order_of_their_own(page, site):
    position = {"hands": [["2C", "5D", "9H"], ["2D", "5H", "9S"]], "table": ["KC"]}
    open_position(page, site, "zandari", position, people=(0, 1))
    uncover(page)
    Fingers(page).drag(middle(card(page, "hand", "9H")), middle(card(page, "hand", "2C")))
    Fingers(page).drag(middle(card(page, "hand", "5D")), middle(card(page, "table", "KC")))
    expect(page.locator(".cover")).to_be_visible()
    assert "9H" not in page.locator("#app").inner_html()
    uncover(page)
    assert codes(page, HAND) == ["2D", "5H", "9S"]
    expect(page.get_by_role("button", name="Sort")).to_have_count(0)
    Fingers(page).drag(middle(card(page, "hand", "2D")), middle(card(page, "table", "KC")))
    uncover(page)
    assert codes(page, HAND) == ["9H", "2C"]


def test_at_a_familys_table_the_cover_and_the_order_hold_before_python_is_up(page, site, relay):
    family = family_of("Ana")
    membership.claim_name(family.devices[0].table, "Bo")
    id = family.begin(["Ana", "Bo"])
    open_device(page, site, family.devices[0], f"#/game/{id}")
    uncover(page)
    assert next_stop(page) == "turn"
    first, *others = codes(page, HAND)
    Fingers(page).drag(middle(card(page, "hand", first)), middle(card(page, "hand", others[-1])))

    site.hold("runtime/*.wasm")
    page.reload()
    page.locator(".cover button").first.click()
    assert codes(page, "body") == []
    site.restore()
    page.get_by_role("button", name="Show my cards").click()
    expect(page.locator(YOUR_TURN)).to_be_visible()
    assert codes(page, HAND) == [*others, first]


def test_alone_at_a_familys_table_the_order_is_painted_before_python_is_up(page, site, relay):
    family, id = at_zandari("Ana", "Bo")
    open_device(page, site, family.devices[0], f"#/game/{id}")
    assert next_stop(page) == "turn"
    first, *others = codes(page, HAND)
    Fingers(page).drag(middle(card(page, "hand", first)), middle(card(page, "hand", others[-1])))
    site.hold("runtime/*.wasm")
    page.reload()
    assert next_stop(page) == "turn"
    assert codes(page, HAND) == [*others, first]


def test_a_rank_of_hand_and_foot_moves_whole_and_keeps_its_place_through_a_draw(page, site):
    position = {"hands": [["4C", "4D", "7C", "9H"], ["3C"]], "stock": ["4H", "8S", "5C", "5D"]}
    open_position(page, site, "hand-and-foot", position)
    assert next_stop(page) == "turn"
    Fingers(page).drag(middle(card(page, "hand", "4D")), middle(card(page, "hand", "9H")))
    page.keyboard.press("d")
    expect(page.locator(f"{HAND} .fresh")).to_have_count(2)
    assert [code[0] for code in codes(page, HAND)] == list("789444")
    expect(page.locator(f"{HAND} .selected")).to_have_count(0)
