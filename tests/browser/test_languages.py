"""Which language the page is in, and how that language's file reaches it."""

import json

import pytest
from playwright.sync_api import expect

from cardtable.tables import membership
from tests.browser import made_up_language
from tests.browser.driving import current_save, next_stop, preload, stored, visit
from tests.browser.made_up_language import ALSO_SERVES, CODE, made_up
from tests.browser.table_driving import family_of, open_device
from tools.probes import wait_until_offline_ready
from tools.site import Reply, Site

CATALOGUE = "words/*/catalogue-*.json"


@pytest.fixture
def site(translated_site):
    return translated_site


def expect_language(page, code):
    settings = made_up("Settings") if code == CODE else "Settings"
    expect(page.get_by_role("button", name=settings)).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", code)


@pytest.mark.parametrize(
    ("languages", "address", "kept", "shown"),
    [
        (["fr", f"{CODE}-UA", "en"], "", None, CODE),
        ([ALSO_SERVES], "", None, CODE),
        (["en-US", CODE], "", None, "en-GB"),
        (["fr"], "#/?lang=fr", ["damaged"], "en-GB"),
        (["en"], f"?lang={CODE}", None, CODE),
        ([CODE], "#/?lang=en", {"code": CODE, "chosen": False}, "en-GB"),
        (["en"], "#/?lang=en", {"code": CODE, "chosen": True}, CODE),
    ],
)
def test_a_choice_comes_first_then_a_link_then_the_browser(page, site, languages, address, kept, shown):
    site.hold("runtime/*.wasm")
    page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{ value: {languages} }})")
    preload(page, language=kept)
    visit(page, site, address)
    expect_language(page, shown)
    page.goto(site.url + "index.html")
    expect_language(page, shown)


def test_a_deal_link_sets_the_language_of_a_page_that_is_open(page, site):
    visit(page, site)
    page.goto(f"{site.url}#/zandari?players=2&lang={CODE}&seed=picnic")
    expect(page.get_by_role("button", name=made_up("Menu"))).to_be_visible()
    next_stop(page)
    assert current_save(page)["seed"] == "picnic"
    assert len([key for key in page.evaluate("Object.keys(localStorage)") if ".save." in key]) == 1
    page.goto(f"{site.url}#/?lang=en")
    expect_language(page, "en-GB")


def test_the_globe_changes_the_language_in_the_middle_of_a_game(page, site):
    visit(page, site, "#/zandari?players=2&seed=picnic")
    next_stop(page)
    before = current_save(page)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Language").click()
    page.locator(f'dialog [lang="{CODE}"]').click()
    expect(page.get_by_role("button", name=made_up("Menu"))).to_be_visible()
    next_stop(page)
    assert current_save(page)["moves"] == before["moves"]
    assert stored(page, "language") == {"code": CODE, "chosen": True}


def test_a_persons_own_link_and_its_message_can_be_in_their_language(page, site):
    family = family_of("Gran")
    membership.add(family.devices[0].table, "Dedo", is_own=False)
    page.add_init_script("navigator.share = async ({ text }) => { window.sent = text; }")
    open_device(page, site, family.devices[0], f"#/table/{family.code}")
    page.get_by_role("button", name="Invite Dedo").first.click()
    page.get_by_label("Their language").select_option(CODE)
    expect(page.locator("dialog .invitation-link")).to_contain_text(f"lang={CODE}")
    page.locator("dialog").get_by_role("button", name="Send the invitation").click()
    sent = page.wait_for_function("window.sent").json_value()
    assert "as=Dedo" in sent
    assert "come and play" not in sent
    expect(page.locator("html")).to_have_attribute("lang", "en-GB")


def test_nothing_shows_until_the_words_have_come(new_page, site):
    page = new_page(locale=CODE)
    site.hold(CATALOGUE)
    visit(page, site)
    expect(page.locator("html")).to_have_attribute("data-started", "")
    assert page.locator("body").inner_text().strip() == ""
    site.restore()
    expect_language(page, CODE)
    assert stored(page, "language") is None


def test_a_damaged_catalogue_leaves_the_page_in_english(new_page, site):
    page = new_page(locale=CODE)
    site.replace(CATALOGUE, Reply(b"{}"))
    visit(page, site)
    expect_language(page, "en-GB")


def test_an_english_visitor_downloads_no_language(new_page, site):
    page = new_page(service_workers=True)
    visit(page, site)
    expect(page.get_by_text("Ready to play offline")).to_be_visible()
    assert [name for name in site.requests if name.startswith("words/")] == []


def test_a_language_installs_works_offline_and_comes_with_an_update(new_page, translated_dist, tmp_path):
    def reword(catalogue):
        catalogue["Settings"].string = "Reworded"

    page = new_page(service_workers=True, locale=CODE)
    with Site(translated_dist, cache_control="no-store") as site:
        visit(page, site)
        wait_until_offline_ready(page)
        expect(page.get_by_text(made_up("Ready to play offline"))).to_be_visible()
        installed = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert installed["errors"] == []
        assert installed["manifest"]["id"] == installed["manifest"]["scope"] == site.url
        assert made_up("works offline") in json.loads(installed["data"])["description"]
        site.replace(CATALOGUE, Reply(status=503))
        page.reload()
        expect_language(page, CODE)

        site.folder = made_up_language.build_site(tmp_path, reword)
        page.reload()
        page.get_by_role("button", name=made_up("Update")).wait_for()
    page.get_by_role("button", name=made_up("Update")).click()
    expect(page.get_by_role("button", name="Reworded")).to_be_visible()


def test_the_one_file_build_has_the_language_and_its_letters(new_page, translated_dist):
    page = new_page(locale=CODE)
    page.goto((translated_dist / "cardtable.html").as_uri())
    expect_language(page, CODE)
    assert (
        page.evaluate("""async () => (await document.fonts.load('700 1em "Roboto Slab"', "ž")).length""") == 2
    )


def test_a_browser_that_is_too_old_is_told_so_in_its_language(new_page, site):
    page = new_page(locale=CODE)
    page.add_init_script("delete CSS.registerProperty")
    page.goto(site.url)
    expect(page.get_by_role("alert")).to_contain_text(made_up("This browser is too old"))
    assert not set(page.get_by_role("alert").inner_text()) & set("aeiou")
