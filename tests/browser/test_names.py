"""A name, and its flags and families, stay whole."""

from playwright.sync_api import expect

import cardtable
from tests.browser.driving import make_save, open_save, visit
from tests.engine.test_signs import FAMILY, FLAG


def test_a_token_bears_the_whole_first_sign_and_the_sheet_the_whole_name(page, site):
    game = cardtable.new_game("zandari", 4, "test")
    while game.view(0)["round"] == 1:
        game.play(game.to_move[0], game.legal_moves(game.to_move[0])[0])
    save = make_save(game.record(), (0, 1), open_hands=True)
    for seat, sign in zip(save["meta"]["seats"][:2], (FLAG, FAMILY), strict=True):
        seat["name"] = f"{sign} Muhamedbeg"
    open_save(page, site, save)
    expect(page.locator(".avatar.side-0 b")).to_have_text(FLAG)
    expect(page.locator(".avatar.side-1 b")).to_have_text(FAMILY)
    expect(page.locator(".avatar.bot b")).to_have_count(0)
    page.set_viewport_size({"width": 320, "height": 568})
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Score sheet").click()
    name = page.get_by_role("columnheader", name=FLAG)
    assert name.evaluate("name => name.scrollWidth <= name.clientWidth")


def test_a_sign_that_does_not_fit_a_field_is_not_typed_in_part(page, site):
    visit(page, site, "#/setup/zandari")
    field = page.get_by_label("Name for seat 1")
    field.fill("Grandmothers")
    for sign in (FAMILY, FLAG):
        page.keyboard.insert_text(sign)
    expect(field).to_have_value(f"Grandmothers{FLAG}")
