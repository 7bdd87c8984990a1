"""What released versions left in a browser still opens whole in the page."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.driving import go, wait_for_engine
from tests.browser.storage_driving import downloaded, put_texts, saves
from tests.saves.golden import RELEASES, dumped_saves, dumped_storage, holds

#: The name of the rules on each game's Play button, and the level at which Speed's bot was left.
LEFT_WITH = {
    "fb24929": ({"Zandari": "Gran’s rules"}, None),
    "96a890f": ({"Zandari": "Gran’s rules", "Hand and Foot": "Sunday"}, 5),
}


def exported(backup, key):
    """Where a backup has what is stored under a key."""
    kind, _, name = key.partition(".")
    parts = {
        "save": {save["meta"]["id"]: save for save in backup["saves"]},
        "rules": backup["house_rules"],
        "bests": backup["bests"],
    }
    others = {"settings": backup["settings"], "results": backup["stats"], **backup["remembered"]}
    return parts[kind][name] if kind in parts else others[key]


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_a_whole_dump_opens(page, site, release):
    dumped, (rules_names, level) = dumped_storage(release), LEFT_WITH[release.name]
    page.goto(site.url + "notices.txt")
    put_texts(page, dumped)
    page.goto(site.url)
    unfinished = [save for save in dumped_saves(release) if not save["meta"]["summary"]["winners"]]
    expect(page.get_by_role("region", name="Carry on").get_by_role("listitem")).to_have_count(len(unfinished))
    wait_for_engine(page)
    for title, name in rules_names.items():
        expect(page.get_by_role("button", name=f"Play {title}")).to_contain_text(name)

    go(page, "#/backup")
    backup = json.loads(downloaded(page, "Export everything"))
    for key, text in dumped.items():
        if ".view." not in key:
            assert holds(exported(backup, key.removeprefix("cardtable.")), json.loads(text)), key
    if level:
        go(page, "#/setup/california-speed")
        expect(page.get_by_text(f"level {level} of 40")).to_be_visible()

    # The stored views are of another build, so each table is painted by replaying its record.
    for save in dumped_saves(release):
        go(page, "#/backup")
        expect(page.get_by_role("heading", name="Backup")).to_be_visible()
        go(page, f"#/game/{save['meta']['id']}")
        expect(page.locator(".board-screen h1 small")).to_contain_text(str(save["meta"]["summary"]["round"]))
        assert saves(page)[save["meta"]["id"]]["moves"][: len(save["moves"])] == save["moves"]

    go(page, "#/backup")
    assert holds(json.loads(downloaded(page, "Export everything"))["stats"], backup["stats"])
