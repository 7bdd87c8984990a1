"""What two devices stored with protocol 1 becomes one table, whichever of them is updated first."""

import base64
import json
from pathlib import Path

import pytest

from cardtable.bridge import keeping, surveying
from cardtable.core.english import english
from cardtable.core.errors import BadRecord
from cardtable.saves.opening import open_save
from cardtable.tables import hosting, membership, storage
from tests.engine.tables.family import Device, Family

STORED = Path(__file__).parents[2] / "saves/96a890f/tables"
either_first = pytest.mark.parametrize("order", [("gran", "ana"), ("ana", "gran")])


def stored(table, who):
    texts = json.loads((STORED / table / f"{who}.json").read_text())
    return {key.removeprefix("cardtable."): text for key, text in texts.items()}


def saves_in(texts):
    return [json.loads(text) for key, text in texts.items() if key.startswith("save.")]


def written(texts, reply):
    return {k: text for k, text in (texts | {w["key"]: w["text"] for w in reply["writes"]}).items() if text}


def updated(texts):
    return written(texts, surveying.survey({"texts": texts}, []))


def imported(texts, file):
    progress = keeping.start_import(
        "i", base64.b64encode(json.dumps(file).encode()).decode(), {"texts": texts}
    )
    while progress["done"] < progress["total"]:
        progress = keeping.check_import("i")
    after = written(texts, keeping.merge_import("i", {"texts": texts}))
    report = keeping.end_import("i", [], False)
    return after, [english(words) for words in report["lines"]], report["refusals"]


def reunited(table, order):
    family = Family("Nobody")
    family.devices = []
    for who in order:
        texts = stored(table, who)
        family.code = saves_in(texts)[0]["meta"]["table"]["code"]
        family.devices.append(Device(family.code, family.clock, updated(texts)))
        family.settle()
        family.clock.seconds += 5 * 86_400
    return family


def own_names(device):
    return [person["name"] for person in device.view["people"] if person["is_ours"]]


@either_first
@pytest.mark.parametrize("table", ["zandari-rematch", "hand-and-foot-one-behind"])
def test_its_devices_find_each_other_and_play_on_with_every_move(table, order):
    family = reunited(table, order)
    (id,) = {device.view["our_game"] for device in family.devices}
    for who, device in zip(order, family.devices, strict=True):
        assert own_names(device) == [who.title()]
        old = max(saves_in(stored(table, who)), key=lambda save: save["meta"]["table"]["number"])
        game = device.table.games[id]
        assert [list(made) for made in game.moves[: len(old["moves"])]] == old["moves"]
        assert game.terms.config.seed == old["seed"]
        assert game.terms.config.rules.items() >= old["rules"].items()
        assert game.lost is None
        summary = json.loads(storage.texts_of(device.table)[f"table.{family.code}/summary"])
        assert summary["games"][old["meta"]["id"]] == id
    family.play(id, rounds=3)
    one, other = (device.table.games[id] for device in family.devices)
    assert one.moves == other.moves
    assert len(one.moves) > len(old["moves"])
    assert english(family.visitor().view["title"]) == "Gran's table"


@either_first
def test_a_finished_game_counts_once_and_stays_a_save_without_its_table(order):
    family = reunited("zandari-rematch", order)
    assert [row["games"] for row in family.visitor().standings()["people"]] == [1, 1]
    before = stored("zandari-rematch", order[0])
    after = updated(before)
    (save,) = saves_in(after)
    assert open_save(save).match.winners
    assert family.code not in json.dumps(save)
    assert after["results"] == before["results"]
    assert updated(after) == after


@either_first
def test_a_waiting_room_still_waits(order):
    family = reunited("waiting-room", order)
    id = family.devices[0].view["our_game"]
    assert [device.card(id)["phase"] for device in family.devices] == ["waiting"] * 2
    assert [seat["name"] for seat in family.visitor().card(id)["seats"]][:2] == ["Gran", "Ana"]
    hosting.change_seat(family.devices[1].table.games[id], "start", 0)
    family.play(id, rounds=2)
    assert family.devices[0].table.games[id].moves


def test_a_relatives_export_gives_nobodys_seat_until_everyone_is_told():
    (save,) = saves_in(stored("hand-and-foot-one-behind", "ana"))
    texts, lines, refusals = imported({}, save)
    assert (lines, refusals, saves_in(texts)) == (["1 table added or brought up to date."], [], [])
    device = Device(save["meta"]["table"]["code"], Family("Nobody").clock, texts)
    assert not own_names(device)
    membership.claim(device.table, device.id_of("Ana"))
    assert english(device.view["notices"][-1]["words"]) == "Ana is now playing on another device too."
    with pytest.raises(BadRecord, match="family's table"):
        open_save(save)


def test_a_relatives_backup_counts_no_result_twice_and_changes_nobodys_seat():
    texts, theirs = updated(stored("zandari-rematch", "gran")), stored("zandari-rematch", "ana")
    code = saves_in(theirs)[0]["meta"]["table"]["code"]
    old_backup = {"format": 1, "saves": saves_in(theirs), "stats": json.loads(theirs["results"])}
    for backup in (old_backup, json.loads(keeping.write_backup({"texts": updated(theirs)}))):
        after = updated(imported(texts, backup)[0])
        assert after["results"] == texts["results"]
        assert own_names(Device(code, Family("Nobody").clock, after)) == ["Gran"]


def test_a_backup_holds_a_whole_table_but_not_this_devices_key():
    family = Family("Gran", "Ana")
    gran = family.devices[0]
    family.play(family.begin(["Gran", "Ana"]))
    backup = keeping.write_backup({"texts": storage.texts_of(gran.table)})
    assert gran.table.member.key not in backup
    texts, _, _ = imported({}, json.loads(backup))
    assert Device(family.code, family.clock, texts).table.pages.keys() == gran.table.pages.keys()
    assert imported(texts, json.loads(backup))[1] == ["There is nothing new in this file."]


def test_an_import_says_which_tables_it_brought():
    family = Family("Gran")
    backup = keeping.write_backup({"texts": storage.texts_of(family.devices[0].table)})
    keeping.start_import("i", base64.b64encode(backup.encode()).decode(), {"texts": {}})
    keeping.merge_import("i", {"texts": {}})
    assert keeping.end_import("i", [], False)["tables"] == [family.code]


def test_a_damaged_table_is_left_as_it_is():
    texts = stored("waiting-room", "gran")
    (key,) = (key for key in texts if key.startswith("save."))
    texts[key] = texts[key].replace('"state":"', '"state":"x')
    assert updated(texts) == texts
