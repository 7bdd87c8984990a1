"""What a table adds to the board: who is here, talk, nudges, alerts, stand-ins and the rematch."""

import json
import re

from playwright.sync_api import expect

from tests.browser.driving import YOUR_TURN, codes, next_stop, status
from tests.browser.storage_driving import downloaded
from tests.browser.table_driving import (
    at_zandari,
    button,
    family_of,
    open_device,
    play_card,
    set_hidden,
    strip,
)
from tools.probes import run_python

#: Stands in for what a headless browser lacks, and notes each use in `used`.
PHONE_PARTS = """
window.used = { tunes: 0, notes: [], badge: 0, locks: 0, sent: "" };
navigator.vibrate = () => used.tunes++;
navigator.share = async ({ text }) => void (used.sent = text);
navigator.setAppBadge = async (count) => void (used.badge = count);
navigator.wakeLock.request = async () => {
  if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
  used.locks++;
  return { release() {} };
};
window.Notification = { requestPermission: async () => (Notification.permission = "granted") };
const worker = { showNotification: async (_, note) => used.notes.push(note), getNotifications: () => [] };
Object.defineProperty(navigator.serviceWorker, "ready", { value: Promise.resolve(worker) });
"""


def used(page, part):
    return page.evaluate(f"used.{part}")


def test_two_people_talk_nudge_and_are_told_of_their_turns(site, relay, new_page):
    family, id = at_zandari("Gran", "Ana")
    gran, ana = new_page(), new_page()
    for page in (gran, ana):
        page.add_init_script(PHONE_PARTS)
    open_device(ana, site, family.devices[1], f"#/game/{id}")
    expect(status(ana)).to_have_text("Waiting for Gran, who is not here just now.")
    button(ana, "Notify me…").click()
    button(ana, "Notify me").click()
    assert used(ana, "locks") == 1
    button(ana, "Nudge Gran").click()
    assert f"Gran, it is your turn at Zandari.\n{site.url}#/join/{family.code}?as=Gran" in used(ana, "sent")

    open_device(gran, site, family.devices[0], "#/stats")
    expect(gran.get_by_role("alert")).to_contain_text("Ana says that it is your turn, Gran.")
    gran.get_by_role("link", name="Go to the game").click()
    expect(status(ana)).to_have_text("Gran is in the middle of a turn.")
    expect(ana.locator(".z-seat").get_by_role("img", name="Here now")).to_be_visible()
    expect(gran.locator(".our-turn")).to_be_visible()
    expect(gran.locator(".nudged")).to_have_count(0)

    felt = gran.locator(".felt").bounding_box()
    words = "<b>Hurry</b> " + "up " * 30
    button(ana, "Talk").click()
    for text in (words * 2, words):
        ana.get_by_label("Your message").fill(text)
        button(ana, "Send").click()
        expect(ana.get_by_role("alert")).to_have_count(int(text != words))
    expect(strip(gran)).to_contain_text(f"Ana: {words.strip()}")
    assert gran.locator(".felt").bounding_box() == felt
    gran.get_by_role("img", name="2 new messages").click()
    gran.get_by_label("Mute messages").check()
    button(gran, "Close").click()
    button(ana, "Well played!").click()
    expect(strip(ana)).to_contain_text("Ana: Well played!")
    button(ana, "Nudge Gran").click()
    expect(strip(gran)).to_contain_text("Ana says that it is your turn")
    expect(gran.get_by_role("img", name="1 new message")).to_be_visible()

    set_hidden(ana, True)
    set_hidden(gran, False)
    play_card(gran)
    expect(ana).to_have_title("Your turn · Zandari · Card Table")
    set_hidden(ana, False)
    expect(ana.get_by_role("region", name="While you were away")).to_contain_text("Gran")
    set_hidden(gran, True)
    (note,) = used(ana, "notes")
    assert (note["body"], note["data"], used(ana, "badge")) == (
        "Zandari: It is your turn.",
        f"#/game/{id}",
        1,
    )
    play_card(ana)
    expect(gran).to_have_title(re.compile("^Your turn"))
    expect(ana).to_have_title("Zandari · Card Table")
    assert (used(gran, "notes"), used(gran, "tunes"), used(ana, "badge")) == ([], 2, 0)


def test_a_watcher_takes_over_from_a_bot_and_a_stand_in_gives_way(site, relay, new_page):
    family = family_of("Gran", "Ana")
    id = family.begin(["Gran", "bot"])
    gran, ana = (open_device(new_page(), site, device, f"#/game/{id}") for device in family.devices)
    expect(strip(ana)).to_contain_text("You are watching.")
    expect(status(ana)).to_have_text("Gran is in the middle of a turn.")
    assert codes(ana, '[data-zone="hand"]') == []
    button(ana, "Take over from a bot").click()
    button(ana, "Take over").click()
    expect(ana.locator(".z-hand [data-card]")).to_have_count(4)
    expect(strip(gran)).to_contain_text("Ana has taken over from a bot.")

    button(ana, "Menu").click()
    expect(button(ana, "Export this game")).to_have_count(0)
    button(ana, "Players").click()
    ana.get_by_role("listitem").filter(has_text="Gran").get_by_role("button").click()
    ana.get_by_role("dialog", name="Let a bot play for Gran?").get_by_text(
        "Let a bot play", exact=True
    ).click()
    expect(ana.locator(YOUR_TURN)).to_be_visible()
    button(gran, "Take my seat back").click()
    expect(strip(ana)).to_contain_text("Gran is back.")
    play_card(ana)
    expect(gran.locator(YOUR_TURN)).to_be_visible()

    run_python(gran, "import cardtable.bridge.playing as playing; playing.play = None")
    play_card(gran)
    report = downloaded(gran, "Save a bug report")
    assert "picnic" not in report
    assert family.code not in report


def test_a_result_shows_the_standings_and_one_tap_begins_or_joins_the_rematch(site, relay, new_page):
    family = family_of("Gran", "Ana", "Bo")
    id = family.begin(["Gran", "Ana"])
    family.play(id, family.devices[:2])
    family.settle()
    gran, bo = (open_device(new_page(), site, family.devices[each], f"#/game/{id}") for each in (0, 2))
    for page, is_kept in ((gran, True), (bo, False)):
        assert next_stop(page) == "result"
        expect(page.get_by_role("dialog").get_by_role("heading", name="Standings")).to_be_visible()
        expect(page.get_by_role("link", name="Replay")).to_have_count(int(is_kept))
    button(gran, "Rematch").dblclick()
    button(bo, "Join the rematch").click()
    expect(strip(bo)).to_contain_text("You are watching.")
    assert id not in bo.url
    assert bo.url == gran.url


def test_a_watcher_of_hand_and_foot_is_offered_no_moves(site, page):
    family = family_of("Gran", "Ana")
    id = family.begin(["Gran", "bot"], "hand-and-foot")
    family.settle()
    open_device(page, site, family.devices[1], f"#/game/{id}")
    expect(page.locator(".hf-table")).to_be_visible()
    expect(page.locator(".hf-actions, .hf-new")).to_have_count(0)


def test_a_stored_picture_that_is_behind_its_game_gives_way(site, page):
    family, id = at_zandari("Gran", "Ana")
    open_device(page, site, family.devices[0], f"#/game/{id}")
    expect(page.locator(YOUR_TURN)).to_be_visible()
    key = f"cardtable.view.seat.{id}"
    before = page.evaluate("key => localStorage.getItem(key)", key)
    play_card(page)
    expect(page.locator(".z-hand [data-card]")).to_have_count(3)
    page.add_init_script(f"localStorage.setItem({json.dumps(key)}, {json.dumps(before)})")
    page.reload()
    expect(page.locator(".z-hand [data-card]")).to_have_count(3)
    expect(page.locator(YOUR_TURN)).to_have_count(0)


def test_whoever_is_looking_at_a_device_for_two_is_its_speaker(site, page):
    family = family_of("Gran")
    device = family.join("Ana", "Bo")
    id = family.begin(["Ana", "Bo"])
    open_device(page, site, device, f"#/game/{id}")
    for name in ("Ana", "Bo"):
        for label in (f"I am {name}", "Show my cards"):
            button(page, label).click()
        expect(page.locator(YOUR_TURN)).to_be_visible()
        page.get_by_role("button", name="Talk").click()
        button(page, "Oh no!").click()
        expect(page.get_by_role("dialog")).to_have_count(0)
        page.get_by_role("button", name="Talk").click()
        expect(page.locator(".remark").last).to_contain_text(f"{name}: Oh no!")
        button(page, "Close").click()
        play_card(page)


def test_a_tap_on_a_notification_opens_its_game(site, new_page):
    family, id = at_zandari("Gran", "Ana")
    page = open_device(new_page(service_workers=True), site, family.devices[0])
    expect(page.get_by_text("Ready to play offline")).to_be_visible()
    page.context.service_workers[0].evaluate(
        """data => dispatchEvent(Object.assign(new Event("notificationclick"), {
          notification: { data, close() {} },
          // Only a real tap may bring a window forward.
          waitUntil: (work) => work.catch(() => {}),
        }))""",
        f"#/game/{id}",
    )
    expect(page.locator(YOUR_TURN)).to_be_visible()
