"""A table's code, as someone types or pastes it."""

import re
from urllib.parse import unquote

from cardtable.core.errors import BadRecord
from cardtable.core.shuffle import CODE_BYTES, code_from_typed, code_letters
from cardtable.core.words import in_a_row, msg, plural

_IN_A_LINK = re.compile(r"#/(?:join|table)/([^\s?/]+)", re.IGNORECASE)
_IN_A_MESSAGE = re.compile(r"(?<![\w-])\w{4}(?:[-\u2010-\u2014]\w{4}){3}(?![\w-])")
_A_GAME = re.compile(r"#/game/")


def read_code(typed: str) -> str:
    """The code in its usual spelling, from a code as it was heard, a link, or a whole message with either.

    >>> read_code(" K7M2 x9qp 4hfa O3cl."), read_code("Come! https://a.example/#/join/k7m2-x9qp-4hfa-03c1?as=Al")
    ('k7m2-x9qp-4hfa-03c1', 'k7m2-x9qp-4hfa-03c1')
    """
    text = unquote(typed)
    for candidate in [*_IN_A_LINK.findall(text), *_IN_A_MESSAGE.findall(text), text]:
        if code := code_from_typed(candidate):
            return code
    if _A_GAME.search(text):
        plain = msg("That is the address of one game. Ask for the table's link, which is under Invite.")
    else:
        count = len(code_letters(next(iter(_IN_A_LINK.findall(text)), text)))
        plain = msg("A table's code has 16 letters and digits, in four groups of four.")
        if 0 < count < 2 * CODE_BYTES and count != CODE_BYTES:
            plain = in_a_row([plain, plural("This one has {count}.", "This one has {count}.", count)])
    raise BadRecord("code", "is not a table's code.", plain)
