"""JSON as it travels in a link or to another device: deflated, then in URL-safe Base64."""

import base64
import json
import zlib

from cardtable.core.errors import BadRecord
from cardtable.core.record import MAX_BYTES
from cardtable.core.words import msg, plural

CUT_SHORT = msg("It has been cut short or changed on its way here. Ask for it again, and copy all of it.")


def pack(value: object) -> str:
    deflated = zlib.compress(json.dumps(value, separators=(",", ":")).encode(), 9)
    # The spare byte ends a link in a letter: chat apps cut a last hyphen or underscore off.
    return base64.urlsafe_b64encode(deflated + b"\0").decode().rstrip("=")


def unpack(packed: str, most_characters: int) -> bytes:
    if len(packed) > most_characters:
        plain = plural(
            "It is too long. A game's link has at most {count} character.",
            "It is too long. A game's link has at most {count} characters.",
            most_characters,
        )
        raise BadRecord("link", "is too long.", plain)
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(base64.urlsafe_b64decode(packed + "=="), MAX_BYTES + 1)
    except (ValueError, zlib.error) as error:
        raise BadRecord("link", "is damaged.", CUT_SHORT) from error
    if len(text) > MAX_BYTES:
        raise BadRecord(
            "link", "is too large.", msg("It holds more than 10 MB, which is more than any game.")
        )
    if not inflater.eof:
        raise BadRecord("link", "is cut short.", CUT_SHORT)
    return text
