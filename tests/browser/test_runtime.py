"""The engine behaves on the trimmed, compiled Python in the browser exactly as it does in CPython."""

import base64
import json
import pkgutil
import re

import pytest

import cardtable
from cardtable import bridge
from cardtable.games import GAMES
from cardtable.tables import storage
from tests.browser.driving import make_save
from tests.engine.pad.scorekeeper import Scorekeeper
from tests.engine.tables.family import Device, Family
from tools.probes import call, run_python, wait_for_engine

NOTHING_STORED = {"texts": {}}
# Each engine draws its own ids, seeds and time, and two builds of zlib may pack a page differently.
FRESH = re.compile(r'(\w{4}-){3}\w{4}|\d{4}-\d\d-\d\dT[\d:.]+Z|(?<="text": ")[\w-]{24,}')


@pytest.fixture
def lobby(site, page):
    page.goto(site.url)
    wait_for_engine(page)
    return page


class BothEngines:
    """Sends each request to Pyodide and to CPython, and insists on the same reply."""

    def __init__(self, page):
        self.page = page
        self.ops = set()

    def __call__(self, op, **arguments):
        self.ops.add(op)
        request = json.dumps({"op": op, **arguments})
        there = self.page.evaluate(
            """(request) => {
                const { op, ...args } = JSON.parse(request);
                return cardtableEngine.call(op, args).then(
                    (ok) => ({ ok }),
                    ({ kind, code, words }) => ({ error: { kind, code, message: words } }),
                ).then(JSON.stringify);
            }""",
            request,
        )
        here = json.loads(bridge.handle(request))
        assert here.get("error", {}).get("kind") != "bug", here["error"]["message"]
        replies = [json.loads(FRESH.sub("", json.dumps(reply))) for reply in (json.loads(there), here)]
        for reply in replies if op in ("start", "start_as_last", "rematch") else []:
            del reply["ok"]["meta"]["summary"]["to_move"]
        assert replies[0] == replies[1]
        return here.get("ok", here)


def record_of_whole_game(name):
    game = cardtable.new_game(name, players=GAMES[name].default_players, seed="both ♥")
    bot = cardtable.bot(name, "normal", seed="b")
    while game.to_move:
        seat = game.to_move[0]
        game.play(seat, bot.choose(game.view(seat)))
    return game.record()


def opened(both, save):
    return both("open", id="g", sequence=0, save=save, uncovered=False)


def set_up(both, name):
    seats = [{"name": f"é{seat}", "level": None} for seat in range(GAMES[name].default_players)]
    remembered = {"setup": {"game": name, "rules": {}, "seats": seats}, "kept": None}
    both("change_setup", game=name, remembered=remembered, draft=None, change={"kind": "start"})
    both("read_deal_code", typed="É U0O")
    for op in ("sum_up_rules", "read_rules"):
        both(op, game=name, rules={}, players=len(seats), name="é")
    for op in ("sum_up_last_rules", "read_last_rules", "start_as_last"):
        both(op, game=name, remembered=remembered)


def play_turns(both, name):
    for level in ("easy", "normal", "expert"):
        update = opened(both, make_save(cardtable.new_game(name, seed="both").record(), level=level))
        for _ in range(8):
            at = {"id": "g", "sequence": update["sequence"]}
            if update["snapshot"]["awaits"] == "bot":
                both("think", **at)
                update = both("play_bot", **at)
            elif update["snapshot"]["awaits"] == "deal":
                update = both("deal", **at)
            elif update["snapshot"]["awaits"] == "move":
                hinted = both("hint", **at)
                legal = update["snapshot"]["view"]["legal_moves"]
                move = hinted["advice"]["move"] if GAMES[name].has["coach"] else legal[0]
                update = both("play", **at, move=move)
    both("describe", id="g")
    for op in ("deal", "take_back", "hand_over", "cover", "undo"):
        both(op, id="g", sequence=update["sequence"])
    both("query", id="g", sequence=update["sequence"] + 1, name="targets", arguments={})


def race(both, name):
    opened(both, make_save(cardtable.new_game(name, seed="both").record()))
    both("change_terms", id="g", changes={"aid": True})
    tops = both("turn_up", id="g", at=5)["snapshot"]["view"]["tops"]
    both("play_due_bot", id="g", at=both("bot_due", id="g", at=6), flight_ms=0)
    for pile, seen in enumerate(tops):
        both("tap", id="g", seat=0, pile=pile, seen=seen, at=10_000 + 1000 * pile, flight_ms=0)
    both("stop_clock", id="g", at=20_000)
    both("keep_progress", id="g", stored=NOTHING_STORED)
    both("personal_bests", id="g", stored=NOTHING_STORED)


def finish(both, name):
    save = make_save(record_of_whole_game(name))
    assert both("open_replay", id="r", save=save)["snapshot"]["view"]["winners"]
    both("seek", id="r", move_count=3, seat=1)
    both("review", id="r")
    both("rematch", save=save)
    both("same_cards", save=save, move_count=2, seats_moved=1, visitor=0)
    kept = {"texts": {"save.test": json.dumps(opened(both, save)["save"])}}
    (write,) = both("survey", stored=kept, deleted=[])["writes"]
    both("write_backup", stored=kept)
    both("write_spreadsheet", rows=[["=é", -1, None]], has_decimal_comma=True)
    both("statistics", stored={"texts": {"results": write["text"]}})
    both(
        "start_import",
        id="i",
        file=base64.b64encode(json.dumps(save).encode("utf-16")).decode(),
        stored=NOTHING_STORED,
    )
    both("check_import", id="i")
    both("merge_import", id="i", stored=NOTHING_STORED)
    both("end_import", id="i", unstored=[], is_blocked=False)
    # Two builds of zlib may deflate differently, so each reads what the other wrote.
    both("unpack_link", packed=call(both.page, "share", save=save)["packed"])
    both.ops.add("share")


def keep_score(both):
    """Gives the text of a finished pad."""
    game, remembered = "hand-and-foot", {"setup": None, "kept": None}
    change = {"kind": "players", "value": 2}
    both("change_pad_setup", game=game, remembered=remembered, last=None, draft=None, change=change)
    both("write_sheets", game=game, query={"players": "4", "meld_threes": "black"})
    pad = Scorekeeper(names=("Gran", "Éva"), openings=[50])
    both("check_opening", pad=pad.text, counts=[[20, 2], [5, 1]])
    text = pad.score({"clean": 1, "melded": "1.250+85"}, -40).text
    for op in ("view_pad", "list_pad"):
        both(op, id="p", pad=text)
    both("write_sheet", pad=text)
    both("write_spreadsheet", rows=[["=Éva", -1.5]], has_decimal_comma=True)
    # These are dated by each engine's own clock.
    setup = {"game": game, "rules": {}, "seats": [{"name": name, "level": None} for name in ("A", "É")]}
    assert call(both.page, "start_pad", setup=setup)["names"] == ["A", "É"]
    assert call(both.page, "next_pad", pad=text, rotates=False)["names"] == ["Gran", "Éva"]
    both.ops |= {"start_pad", "next_pad"}
    return text


def sit_at_a_table(both, pad):
    family = Family("Gran", "Éva")
    gran, eva = family.devices
    over = family.begin(["Gran", "Éva"])
    family.play(over)
    id = family.begin(["Gran", "Éva", "bot", "bot"])
    family.until_turn_of(gran, id)
    at = {"code": both("read_table_code", typed=family.code.upper())}
    # Each engine would date what is done by its own clock, and draw its own ids and keys.
    stop_clock = f"""
from cardtable.bridge import open_tables
opened = open_tables.tables["{family.code}"] = open_tables.OpenTable("{family.code}")
opened.table._clock = lambda: {family.clock()}"""
    run_python(both.page, stop_clock)
    exec(stop_clock, {})
    founded = call(both.page, "found_table", founder="é", name="", guests=["Bo"])
    texts = {write["key"]: write["text"] for write in founded["writes"]}
    assert len(Device(founded["code"], family.clock, texts).view["people"]) == 2
    both.ops.add("found_table")

    both("open_table", **at, texts=storage.texts_of(eva.table), is_afresh=True)
    both("arrive", **at, query={})
    both("note_connection", **at, is_online=True, clock_ahead_ms=0)
    gran.play_on(id)
    both("hear_pages", **at, texts=["rubbish", *(page.text for page in gran.table.pages.values())])
    opened = both("open_table_game", **at, id="g", sequence=0, game=id, uncovered=False)
    both("catch_up", id="g", sequence=opened["sequence"])
    both("change_seat", **at, game=id, change="stand_in", seat=1, text="")
    # How many bots move in one request depends on the engine's speed.
    both("change_game", **at, game=id, change="put_aside")
    both("do_chores", **at, are_overdue=True)
    both("change_game", **at, game=over, change="rematch")
    both("change_person", **at, change="add", person="", text="Žarko")
    both("find_person", **at, name="žarko")
    both("change_table", **at, change="call", text="call.example/é")
    said = both("say", **at, by="", kind="text", text="Ćao ♥")
    both("note_delivered", **at, digests={page["address"]: page["digest"] for page in said["pages"]})
    both("call_presence", **at, game=id, is_arriving=True)
    both("look_at_table", **at)
    matches = both("follow_pad", **at, pad=pad)["matches"]
    assert both("file_pad", **at, pad=pad, people=[match["chosen"] for match in matches])["is_filed"]
    both("table_history", texts=storage.texts_of(eva.table), game="", year=None, most=5, skip=0)
    both("export_history", texts=storage.texts_of(eva.table), game="", year=0)
    both("person_menu", **at, person=eva.id_of("Gran"))
    both("seat_menu", **at, game=id, seat=0)
    remembered, start = {"setup": None, "kept": None}, {"kind": "start"}
    both("change_table_setup", **at, game="zandari", remembered=remembered, draft=None, change=start)
    seats = [{"name": name, "level": None} for name in ("Gran", "Éva")]
    setup = {"game": "zandari", "rules": {}, "seats": seats, "extra": {}}
    assert call(both.page, "begin_table_game", **at, setup=setup)["made"].startswith("t-")
    both.ops.add("begin_table_game")


def test_every_bot_and_operation_gives_the_same_answers(lobby):
    both = BothEngines(lobby)
    for name, spec in GAMES.items():
        set_up(both, name)
        both("start", game=name, setup=None)
        both("start_link", game=name, query={"seed": "é"}, link="", stored=NOTHING_STORED, name="")
        both("start_daily", game=name, date="2026-03-05", stored=NOTHING_STORED)
        both("open_lesson", id="l", sequence=0, game=name, step=0, moves=[])
        (play_turns if spec.has["turns"] else race)(both, name)
        finish(both, name)
    sit_at_a_table(both, keep_score(both))
    assert both.ops == {op for ops in bridge.OPERATIONS.values() for op in ops}


def test_refusals_are_the_same(lobby):
    both = BothEngines(lobby)
    for name in GAMES:
        good = make_save(cardtable.new_game(name, seed="s").record(), people=range(6), open_hands=True)
        opened(both, good)
        for move in ("", "10♦ takes 東", "\ud83c", "9" * 5000):
            assert both("play", id="g", sequence=0, move=move)["error"]["kind"] == "illegal"
        for change in ({"format": 99}, {"rules": {"tarqet": 1}}, {"moves": [[0, "é"]]}, {"position": {}}):
            assert opened(both, good | change)["error"]["kind"] == "bad"
    for text in ("", "[" * 100 + "]" * 100, "[" * 100_000, '{"a":' * 100_000, "9" * 5000):
        assert opened(both, text)["error"]["kind"] == "bad"


def test_a_bug_comes_with_its_traceback_and_the_engine_carries_on(lobby):
    error = lobby.evaluate("cardtableEngine.call('play').catch(({kind, message}) => ({kind, message}))")
    assert error["kind"] == "bug"
    assert 'File "cardtable/bridge/__init__.py", line' in error["message"]
    assert "TypeError" in error["message"]
    assert call(lobby, "start", game="zandari", setup=None)["players"] == 2


def test_games_bots_coaches_lessons_and_rulebooks_wait_until_they_are_needed(lobby):
    call(lobby, "start", game="hand-and-foot", setup=None)
    loaded = run_python(
        lobby, "import sys; ' '.join(name for name in sys.modules if 'cardtable.games' in name)"
    )
    assert "hand_and_foot.round" in loaded
    assert not re.search(r"\.(zandari|bots|coach|lesson|rulebook)", loaded)


def test_micropip_installed_the_engine_as_bytecode_and_all_of_it_imports(lobby):
    modules = [module.name for module in pkgutil.walk_packages(cardtable.__path__, "cardtable.")]
    for_the_page = [name for name in modules if name.split(".")[1] not in ("__main__", "arena", "terminal")]
    found = run_python(
        lobby,
        f"""
import importlib, json, pathlib, site
for name in {for_the_page}:
    importlib.import_module(name)
folder = pathlib.Path(site.getsitepackages()[0])
installer = next(folder.glob("cardtable-*/INSTALLER")).read_text()
json.dumps([installer, [path.name for path in folder.rglob("*.py*")]])
""",
    )
    assert json.loads(found) == ["micropip", ["cardtable.pyc"]]
