"""A table's code, and what a device needs to reach that table through relays."""

import hashlib
import os

from cardtable.core import words
from cardtable.core.errors import BadRecord
from cardtable.core.shuffle import CODE_BYTES, code_from_typed, code_letters
from cardtable.sessions.meta import Channel


def read_code(typed: str) -> str:
    """The code in its usual spelling, from a code as it was heard or from a whole link.

    >>> read_code(" K7M2 x9qp 4hfa O3cl."), read_code("https://a.example/#/join/k7m2-x9qp-4hfa-03c1?seat=1")
    ('k7m2-x9qp-4hfa-03c1', 'k7m2-x9qp-4hfa-03c1')
    """
    text = typed.rpartition("join/")[2].partition("?")[0]
    code, letters = code_from_typed(text), code_letters(text)
    if not code:
        plain = f"A table's code has {CODE_BYTES} letters and digits, in four groups of four."
        count = f" This one has {len(letters)}." if len(letters) != CODE_BYTES else ""
        raise BadRecord("code", "is not a table's code.", words.typed(plain + count))
    return code


def derived(purpose: str, source: str) -> bytes:
    return hashlib.sha256(f"cardtable/{purpose}/{source}".encode()).digest()


def open_channel(typed: str) -> Channel:
    """For a device that is new to the table."""
    code = read_code(typed)
    return {
        "code": code,
        "topic": derived("topic", code).hex(),
        "secret": derived("secret", code).hex(),
        "key": os.urandom(32).hex(),
        "device": os.urandom(5).hex(),
    }
