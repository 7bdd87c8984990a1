"""JSON from outside: a file, a link or another device."""

import json
import json.scanner
from typing import Any

from cardtable.core.errors import NOT_OURS, BadRecord
from cardtable.core.words import Message, msg

MAX_DEPTH = 32

_UNREADABLE = msg(
    "Its letters cannot be read. If it is from Card Table, it is cut short or was not saved as UTF-8."
)


class _Decoder(json.JSONDecoder):
    """In WebAssembly, deep nesting kills the C scanner outright. The Python one raises RecursionError."""

    def __init__(self) -> None:
        super().__init__()
        self.scan_once = vars(json.scanner)["py_make_scanner"](self)


def parse(text: str | bytes) -> object:
    try:
        return json.loads(text, cls=_Decoder)
    except RecursionError:
        raise _too_deep() from None
    except ValueError as error:
        raise BadRecord("record", f"is not valid JSON: {error}.", _cause(error)) from error


def check_depth(value: object) -> None:
    """Refuses what is too deep to copy and to write out again safely."""
    level: list[Any] = [value]
    for _ in range(MAX_DEPTH + 1):
        # Keyed by identity, so that a list which holds itself twice cannot double at each level.
        nested = {id(each): each for each in level if isinstance(each, dict | list | tuple)}
        if not nested:
            return
        level = [v for each in nested.values() for v in (each.values() if isinstance(each, dict) else each)]
    raise _too_deep()


def as_dict(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def is_amount(value: object) -> bool:
    """Whether it is a time or a count that a browser can hold exactly."""
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value < 2**53


def _too_deep() -> BadRecord:
    problem = f"is nested more than {MAX_DEPTH} levels deep."
    return BadRecord("record", problem, msg("What it holds is nested too deeply to be a game."))


def _cause(error: ValueError) -> Message:
    if isinstance(error, UnicodeError):
        return _UNREADABLE
    if isinstance(error, json.JSONDecodeError) and not error.doc[: error.pos].strip():
        return NOT_OURS if error.doc.strip() else msg("It is empty.")
    return msg("It is damaged or cut short.")
