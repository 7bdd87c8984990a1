"""What iPhones and iPads need: advice about storage, a way to export, and sound after a phone call."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.driving import next_stop, preload, tap, visit, wait_for_engine
from tests.engine.playing import zandari_save

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Safari/604.1"
)
FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0"
_INSTALLED = """Object.assign(navigator, {
  standalone: true,
  canShare: () => true,
  share: async ({ files: [file] }) => {
    if (window.isTapTooOld && window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
    window.shared = [file.name, await file.text()];
  },
});"""


@pytest.mark.parametrize(("agent", "is_told", "persists"), [(IPHONE, 1, 1), (FIREFOX, 0, 0), (None, 0, 1)])
def test_safari_is_told_once_to_install_and_firefox_is_not_prompted(new_page, site, agent, is_told, persists):
    page = new_page(user_agent=agent)
    page.add_init_script("window.asked = 0; navigator.storage.persist = async () => ++asked")
    preload(page, **{"save.test": zandari_save(2)})
    visit(page, site, "#/game/test")
    next_stop(page)
    page.get_by_role("link", name="Back to the lobby").click()
    expect(page.get_by_role("heading", name="Carry on")).to_be_visible()
    assert page.evaluate("asked") == persists
    assert page.get_by_text("Add to Home Screen").count() == is_told
    if is_told:
        page.get_by_role("button", name="Got it").click()
        page.reload()
        expect(page.get_by_role("heading", name="Carry on")).to_be_visible()
        assert page.get_by_text("Add to Home Screen").count() == 0


def test_an_installed_app_is_not_warned_and_exports_through_the_share_sheet(new_page, site):
    page = new_page(user_agent=IPHONE, touch=True)
    page.add_init_script(_INSTALLED)
    preload(page, **{"save.test": zandari_save(2)})
    visit(page, site)
    expect(page.get_by_role("heading", name="Carry on")).to_be_visible()
    assert page.get_by_text("seven days").count() == 0
    wait_for_engine(page)
    tap(page.get_by_role("link", name="Backup"))
    tap(page.get_by_role("button", name="Export everything"))
    name, text = page.wait_for_function("() => window.shared").json_value()
    assert json.loads(text)["saves"] == [zandari_save(2)]
    expect(page.get_by_text("Save to Files")).to_contain_text(name)
    assert page.get_by_text("seven days").count() == 0
    page.evaluate("window.isTapTooOld = true; window.shared = null")
    tap(page.get_by_role("button", name="Export everything"))
    tap(page.get_by_role("dialog", name="Your file is ready").get_by_role("button", name="Save"))
    assert page.wait_for_function("() => window.shared").json_value() == [name, text]


def test_sound_that_was_interrupted_starts_again_at_the_next_tap(new_page, site):
    page = new_page(touch=True)
    site.hold("runtime/*.wasm")
    page.add_init_script(
        "window.AudioContext = class { state = 'interrupted'; async resume() { window.resumed = true; } }"
    )
    visit(page, site, sound=True)
    tap(page.get_by_role("button", name="Settings"))
    assert page.wait_for_function("() => window.resumed").json_value()
