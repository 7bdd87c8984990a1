"""The one way in from the page: a JSON string in, a JSON string out. It is not public API.

A request is `{"op": NAME, ...arguments}`; the operations are the public methods of `Desk`.
A reply is `{"ok": RESULT}` or `{"error": {"kind", "code", "message"}}`, where the kind is
`illegal` (a refused move), `bad` (a refused record or argument), `stale`, `closed` or `bug`.
"""

import json
import traceback
from typing import Any

from cardtable.bridge.desk import Desk, NotOpen, Stale
from cardtable.errors import BadRecord, IllegalMove

_desk = Desk()


def handle(request: str) -> str:
    try:
        arguments = json.loads(request)
        reply = {"ok": getattr(_desk, arguments.pop("op"))(**arguments)}
    except IllegalMove as error:
        reply = _error("illegal", str(error), error.code)
    except BadRecord as error:
        reply = _error("bad", str(error), error.field)
    except Stale:
        reply = _error("stale", "The game has moved on since this was asked.")
    except NotOpen:
        reply = _error("closed", "This game is not open in the engine.")
    except Exception:
        # A move may be half made, so every game must be opened again from its record.
        _desk.close_all()
        reply = _error("bug", traceback.format_exc())
    return json.dumps(reply, separators=(",", ":"))


def _error(kind: str, message: str, code: str = "") -> dict[str, Any]:
    return {"error": {"kind": kind, "code": code, "message": message}}
