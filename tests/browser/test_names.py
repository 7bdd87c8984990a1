"""A name's flags and families stay whole."""

from playwright.sync_api import expect

import cardtable
from tests.browser.driving import make_save, open_save, visit
from tests.engine.test_signs import FAMILY, FLAG


def test_a_token_bears_the_whole_first_sign(page, site):
    save = make_save(cardtable.new_game("hand-and-foot", 3, "test").record(), (0, 1), open_hands=True)
    for seat, sign in zip(save["meta"]["seats"][:2], (FLAG, FAMILY), strict=True):
        seat["name"] = f"{sign} Ana"
    open_save(page, site, save)
    expect(page.locator(".avatar.side-0 b")).to_have_text(FLAG)
    expect(page.locator(".avatar.side-1 b")).to_have_text(FAMILY)
    expect(page.locator(".avatar.bot b")).to_have_count(0)


def test_a_sign_that_does_not_fit_a_field_is_not_typed_in_part(page, site):
    visit(page, site, "#/setup/zandari")
    field = page.get_by_label("Name for seat 1")
    field.fill("Grandmothers")
    for sign in (FAMILY, FLAG):
        page.keyboard.insert_text(sign)
    expect(field).to_have_value(f"Grandmothers{FLAG}")
