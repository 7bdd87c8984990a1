"""Pads from the set-up form, in backups and in a table's standings."""

import base64
import json

import pytest

from cardtable.bridge import keeping, scoring
from cardtable.core.english import english
from cardtable.core.errors import BadRecord, IllegalMove
from cardtable.tables import hosting, pads
from cardtable.tables.standings import past_games
from cardtable.tables.talk import notices
from tests.engine.pad.scorekeeper import Scorekeeper
from tests.engine.saves.devices import Browser, backup_of
from tests.engine.tables.family import Family

NOTHING = {"setup": None, "kept": None}


def opened(query, game="hand-and-foot", device=NOTHING, last=None):
    change = {"kind": "open", "value": {"query": query, "inviter": None}}
    return scoring.change_pad_setup(game, device, last, None, change)["form"]


def test_a_link_gives_the_rules_and_every_seat_is_a_persons():
    form = opened({"players": "6", "team_size": "3", "clean_bonus": "700", "name": "Tuesdays"})
    record = scoring.start_pad(form["draft"]["setup"])
    assert (record["rules"]["clean_bonus"], record["rules_name"]) == (700, "Tuesdays")
    assert record["names"][5] == "Player 6"
    assert english(form["teams"]).endswith(", Player 4 and Player 6.")
    for game, query in [("california-speed", {}), ("zandari", {"target": "0"})]:
        with pytest.raises(BadRecord):
            opened(query, game)


def test_the_form_remembers_its_own_players_and_leaves_play_as_it_was():
    draft = opened({}, "zandari")["draft"]
    for change in [{"kind": "name", "key": 1, "value": "Bo"}, {"kind": "start"}]:
        answer = scoring.change_pad_setup("zandari", NOTHING, None, draft, change)
        draft = answer["form"]["draft"]
    assert answer["store"] == NOTHING
    seats = opened({"players": "3"}, "zandari", last=answer["last"])["seats"]
    assert [seat["called"] for seat in seats] == ["Player 1", "Bo", "Player 3"]


def holding(pad):
    here = Browser()
    here.texts["pad.one"] = pad.text
    return here


def take_in(device, backup):
    keeping.start_import(
        "test", base64.b64encode(json.dumps(backup).encode()).decode(), {"texts": device.texts}
    )
    device.write(keeping.merge_import("test", {"texts": device.texts})["writes"])
    return " ".join(map(english, keeping.end_import("test", [], False)["lines"]))


def pads_on(device):
    return sorted(text for key, text in device.texts.items() if key.startswith("pad."))


def test_a_backup_brings_the_longer_copy_and_both_if_they_went_different_ways():
    early = Scorekeeper().score(5, 0)
    later, other = early.copy().score(10, 0), early.copy().score(0, 10)
    here = Browser()
    for pad, expected, report in [
        (early, [early], "1 score pad added"),
        (later, [later], "brought up to date"),
        (early, [later], "nothing new"),
        (other, [later, other], "both copies are kept"),
        (other, [later, other], "nothing new"),
    ]:
        assert report in take_in(here, holding(pad).backup())
        assert pads_on(here) == sorted(each.text for each in expected)
    assert not any(key.startswith("pad.") for key in here.backup()["remembered"])


@pytest.mark.parametrize(
    ("damage", "why"),
    [
        ({"format": 2}, "newer version"),
        ({"game": "whist"}, "does not have"),
        ({"rules": {"wild": 1}}, "rule"),
        *(({key: None}, "damaged") for key in ("format", "id", "names", "rules_name", "taps")),
        *(({"taps": [tap]}, "damaged") for tap in ([], [[]], ["end", "1"], ["set", 1, 0, "clean", 1.5])),
        ({"updated": 1e99}, "damaged"),
    ],
)
def test_one_that_cannot_be_read_says_why_and_is_never_written_over(damage, why):
    sound = Scorekeeper()
    spoiled = sound.copy()
    spoiled.record |= damage
    assert why in english(scoring.list_pad("one", spoiled.text)["why"])
    for ours, theirs in [(sound, spoiled), (spoiled, sound)]:
        here = holding(ours)
        for _ in range(2):
            take_in(here, backup_of(pads={"one": theirs.text, "../odd": 7}))
        assert (here.texts["pad.one"], pads_on(here)) == (ours.text, sorted([ours.text, theirs.text]))


def finished(family, names=("ana", "Bo", "Cy", "")):
    pad = Scorekeeper(names=names, openings=[50]).score(900, 400)
    pad.record["updated"] = family.devices[0].table.now
    return pad


def file(device, pad, people=None):
    chosen = [match["chosen"] for match in pads.match_names(device.table, pad.sheet)]
    pads.file_pad(device.table, pad.sheet, people or chosen)


def records(device):
    return {row["names"][0]: (row["games"], row["wins"]) for row in device.standings()["people"]}


def test_a_pad_counts_once_however_many_devices_add_it():
    family = Family("Ana", "Bo")
    pad = finished(family)
    for device in [*family.devices, *family.devices]:
        file(device, pad.copy())
    family.settle()
    for device in family.devices:
        assert records(device) == {"Ana": (1, 1), "Cy": (1, 1), "Bo": (1, 0)}
        told = [english(each["words"]) for each in notices(device.table)]
        assert told.count("Ana added a game of Hand and Foot from a score pad.") == 1
        assert json.dumps(device.reloaded().view["games"]) == "[]"


def test_the_latest_correction_follows_from_any_copy_and_an_older_copy_changes_nothing():
    family = Family("Ana", "Bo")
    ana, bo = family.devices
    pad = finished(family)
    assert not pads.follow_pad(ana.table, pad.sheet)
    file(ana, pad)
    family.settle()
    assert pads.follow_pad(bo.table, pad.copy().enter(1, {"whole": "90"}).sheet)
    family.settle()
    file(ana, pad)
    family.settle()
    assert records(ana) == records(bo) == {"Bo": (1, 1), "Ana": (1, 0), "Cy": (1, 0)}
    assert (
        english(notices(ana.table)[-1]["words"]) == "Bo corrected a game of Hand and Foot from a score pad."
    )
    file(ana, pad, [ana.id_of("Bo"), ana.id_of("Ana"), pads.GUEST, pads.GUEST])
    assert records(ana) == {"Ana": (1, 1), "Bo": (1, 0)}
    assert english(past_games(ana.table, 1)[0]["sides"][0]["names"]) == "Bo & Guest"


def test_a_result_that_was_struck_out_stays_so():
    family = Family("Ana")
    pad, (ana,) = finished(family), family.devices
    file(ana, pad)
    hosting.mark(ana.table, next(iter(ana.table.ledger)), "struck")
    assert not pads.follow_pad(ana.table, pad.enter(1, {"whole": "5"}).sheet)
    assert records(ana) == {}


def test_what_cannot_be_added_leaves_the_table_as_it_was():
    family = Family("Ana")
    ana = family.devices[0]
    own, pages = ana.id_of("Ana"), dict(ana.table.pages)
    for pad, people in [
        (Scorekeeper(), None),
        (finished(family), [own, own, pads.NEW, pads.GUEST]),
        (finished(family), [pads.GUEST] * 4),
        (finished(family), ["nobody", pads.NEW, pads.NEW, pads.GUEST]),
    ]:
        with pytest.raises(IllegalMove):
            file(ana, pad, people)
    assert ana.table.pages == pages
