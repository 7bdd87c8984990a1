"""The lobby, the set-up form, house rules and settings."""

from playwright.sync_api import expect

from tests.browser.driving import YOUR_TURN, card, current_save, next_stop, open_position, visit
from tests.browser.zandari_driving import CROWDED

MARKUP = "<b>{p1}</b>&lt;"


def test_names_stay_text_and_seats_are_as_chosen(page, site):
    visit(page, site, "#/setup/zandari")
    page.get_by_label("Who plays seat 1").select_option(label="Easy bot")
    expect(page.get_by_text("At least one seat must be a person.")).to_be_visible()
    page.get_by_label("Who plays seat 2").select_option(label="Person")
    page.get_by_label("Name for seat 1").fill(MARKUP)
    page.get_by_role("radio", name="Cassino style").check()
    page.get_by_role("button", name="Start").click()
    next_stop(page)
    save = current_save(page)
    assert [(s["name"], s.get("bot", {}).get("level")) for s in save["meta"]["seats"]] == [
        (MARKUP, "easy"),
        ("You", None),
    ]
    assert (save["rules"]["multiple_captures"], save["rules"]["target"]) == (True, 21)
    expect(page.locator(".z-seat h3")).to_have_text(MARKUP)
    page.get_by_role("button", name="What happened").click()
    expect(page.get_by_role("dialog")).to_contain_text(f"{MARKUP} cut the deck.")


def test_a_family_names_its_rules_and_sends_them(new_page, site):
    sender = new_page()
    visit(sender, site, "#/setup/hand-and-foot?show=pickup")
    pickup = sender.locator("#option-pickup")
    expect(pickup).to_be_focused()
    expect(pickup).to_have_accessible_name(sender.locator('[for="option-pickup"]').inner_text())
    pickup.select_option(index=7)
    sender.get_by_role("button", name="Less: How many rounds").click()
    sender.get_by_role("spinbutton", name="Round 3").fill("9999")
    sender.get_by_role("button", name="Name and keep").click()
    sender.get_by_role("dialog").get_by_role("textbox").fill(MARKUP)
    sender.keyboard.press("Enter")
    expect(sender.get_by_role("radio", name=MARKUP)).to_be_checked()
    sender.get_by_role("button", name="Send as a link").click()
    link = sender.get_by_role("dialog").get_by_role("textbox").input_value()

    cousin = new_page()
    cousin.goto(link)
    expect(cousin.get_by_text(f"You were sent the rules “{MARKUP}”.")).to_be_visible()
    cousin.get_by_role("button", name="Keep them").click()
    cousin.get_by_role("button", name="Keep", exact=True).click()
    expect(cousin.get_by_role("radio", name=MARKUP)).to_be_checked()
    cousin.get_by_role("button", name="Start").click()
    cousin.wait_for_url("**/game/*")
    rules = current_save(cousin)["rules"]
    assert (rules["pickup"], rules["openings"]) == (7, [60, 60, 400])


def test_the_form_refuses_a_contradiction_and_warns_of_a_short_stock(page, site):
    visit(page, site, "#/setup/hand-and-foot")
    page.get_by_role("radio", name="Five books").check()
    page.get_by_role("radio", name="5", exact=True).check()
    page.locator("summary").click()
    expect(page.locator("#option-decks option:checked")).to_have_text("10 decks")
    expect(page.get_by_role("radio", name="Five books")).to_be_checked()
    page.locator("#option-decks").select_option(label="7 decks")
    expect(page.locator(".warning")).to_contain_text("stock")
    for button, total in (("More", "1000"), ("Less", "0")):
        page.get_by_role("button", name=f"{button}: Play to a total").click()
        expect(page.locator("#option-target")).to_have_value(total)
    page.locator("#option-wild_melds").uncheck()
    expect(page.locator(".problem")).to_contain_text("wild")
    expect(page.get_by_role("button", name="Start")).to_be_disabled()


def test_bad_addresses_say_what_is_wrong(page, site):
    visit(page, site, "#/zandari?players=7")
    expect(page.get_by_role("alert")).to_contain_text("Zandari is for 2, 3, 4 or 6 players, not 7.")
    for address, title in [
        ("#/game/none", "Game not found"),
        ("#/constructor", "Nothing here"),
        ("#/rules/x", "Nothing here"),
    ]:
        page.goto(site.url + address)
        expect(page.get_by_role("heading", level=1)).to_have_text(title)


def test_settings_change_the_table_and_last(new_page, site):
    page = new_page(viewport=(820, 1180))
    open_position(page, site, "zandari", CROWDED)
    next_stop(page)
    club = card(page, "hand", "TC")
    index_height = "card => parseFloat(getComputedStyle(card.querySelector('.index')).fontSize)"
    normal = club.evaluate(index_height)
    expect(page.locator("html")).to_have_attribute("data-motion", "off")

    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("radio", name="Largest").check()
    page.get_by_role("radio", name="High contrast").check()
    page.get_by_role("switch", name="Four-colour suits").check()
    page.get_by_role("button", name="Done").click()
    page.get_by_role("button", name="Turn sound on").click()
    expect(page.get_by_role("button", name="Mute")).to_be_visible()

    page.reload()
    expect(page.locator(YOUR_TURN)).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-theme", "contrast")
    expect(club).to_have_css("color", "rgb(10, 107, 45)")
    assert club.evaluate(index_height) > normal * 1.4


def test_back_and_forward_keep_the_game_and_deleting_asks_first(page, site):
    visit(page, site)
    page.get_by_role("link", name="Set up Zandari").click()
    page.get_by_role("button", name="Start").click()
    next_stop(page)
    save = current_save(page)
    page.get_by_role("button", name="Menu").click()
    # Not go_back, which waits for a change of address.
    page.evaluate("history.back()")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(YOUR_TURN)).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name="Carry on")).to_be_visible()
    page.go_forward()
    expect(page.locator(YOUR_TURN)).to_be_visible()
    assert current_save(page) == save

    page.go_back()
    for answer, left in [("Keep it", 1), ("Delete", 0)]:
        page.get_by_role("button", name="Delete this game of Zandari").click()
        page.get_by_role("button", name=answer, exact=True).click()
        expect(page.locator(".saves li")).to_have_count(left)
