"""The one way in from the page: a JSON string in, a JSON string out. It is not public API.

A request is `{"op": NAME, ...arguments}`, and a reply is `{"ok": RESULT}` or `{"error": Failure}`. Each
operation is a function in one of this package's modules. The page's types are made from their signatures.
A request about a kept game may add `at_table_ms`, the time that its player has spent since the last one.
"""

import json
import traceback
from collections.abc import Callable
from importlib import import_module
from typing import Any, Literal, TypedDict

from cardtable.bridge import open_games
from cardtable.core.errors import BadRecord, IllegalMove, quoted
from cardtable.core.words import Message, typed

#: Each module, which is imported when it is first needed, with its operations.
OPERATIONS = {
    "playing": (
        *("open", "play", "deal", "think", "play_bot", "take_back", "undo", "hint"),
        *("hand_over", "cover", "describe", "query"),
    ),
    "racing": (
        *("turn_up", "stop_clock", "tap", "bot_due", "play_due_bot"),
        *("change_terms", "keep_progress", "personal_bests"),
    ),
    "tables": (
        *("read_table_code", "found_table", "open_table", "arrive", "look_at_table", "hear_pages"),
        *("note_delivered", "note_connection", "do_chores", "call_presence", "find_person"),
    ),
    "table_history": ("table_history", "export_history"),
    "table_changes": (
        *("change_person", "change_table", "say", "change_seat", "change_game"),
        *("person_menu", "seat_menu"),
    ),
    "table_setup": ("change_table_setup", "begin_table_game"),
    "table_games": ("open_table_game", "catch_up"),
    "table_pads": ("follow_pad", "file_pad"),
    "scoring": (
        *("change_pad_setup", "start_pad", "next_pad", "view_pad", "list_pad"),
        *("check_opening", "write_sheet"),
    ),
    "exporting": ("write_spreadsheet",),
    "learning": ("open_lesson",),
    "watching": ("open_replay", "seek", "review", "unpack_link", "share"),
    "setting_up": (
        *("change_setup", "read_deal_code"),
        *("sum_up_rules", "sum_up_last_rules", "read_rules", "read_last_rules", "write_sheets"),
    ),
    "starting": ("start", "start_as_last", "start_link", "start_daily", "rematch", "same_cards"),
    "surveying": ("survey",),
    "keeping": (
        *("statistics", "write_backup"),
        *("start_import", "check_import", "merge_import", "end_import"),
    ),
}
_MODULES = {name: module for module, names in OPERATIONS.items() for name in names}

#: A refused move; a refused record or argument; a request that play has overtaken; a game that must be
#: opened again; an operation that is not listed; or a fault of ours.
_Kind = Literal["illegal", "bad", "stale", "closed", "unknown", "bug"]


class Failure(TypedDict):
    kind: _Kind
    code: str
    #: A refusal's is for the player. The others' are for a programmer, and a bug's is its traceback.
    message: Message


def operation(name: str) -> Callable[..., Any]:
    function: Callable[..., Any] = getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
    return function


def handle(request: str) -> str:
    arguments = json.loads(request)
    name = str(arguments.pop("op", None))
    if name not in _MODULES:
        return _failed("unknown", typed(f"There is no operation {quoted(name)}."))
    if "at_table_ms" in arguments:
        open_games.add_time(arguments["id"], arguments.pop("at_table_ms"))
    try:
        return json.dumps({"ok": operation(name)(**arguments)}, separators=(",", ":"), check_circular=False)
    except IllegalMove as error:
        return _failed("illegal", error.words, error.code)
    except BadRecord as error:
        return _failed("bad", error.for_players, error.field)
    except open_games.Stale:
        return _failed("stale", typed("The game has moved on since this was asked."))
    except open_games.NotOpen:
        return _failed("closed", typed("This is not open in the engine."))
    except Exception:
        # A move may be half made, so its game must be opened again from its record.
        open_games.close(str(arguments.get("id")))
        return _failed("bug", typed(traceback.format_exc()))


def _failed(kind: _Kind, message: Message, code: str = "") -> str:
    return json.dumps({"error": Failure(kind=kind, code=code, message=message)})
