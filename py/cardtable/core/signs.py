"""Text as the signs that a reader sees. A flag, a family or an accented letter may be many code points."""

import re
from unicodedata import category

_FLAG_HALF = re.compile("[\U0001f1e6-\U0001f1ff]")
# The joiner, skin tones, and the tags that spell flags such as Scotland's.
_ATTACHED = re.compile("[\u200d\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")


def signs(text: str) -> list[str]:
    """Python has no segmenter, so this covers what names hold: marks, flags and joined emoji."""
    found: list[str] = []
    for char in text:
        if found and _continues(found[-1], char):
            found[-1] += char
        else:
            found.append(char)
    return found


def cut_short(text: str, most: int) -> str:
    """As many whole signs as fit in so many code points."""
    kept = signs(text[: most + 1])
    return "".join(kept[:-1]) if len(text) > most else text


def _continues(sign: str, char: str) -> bool:
    if _FLAG_HALF.fullmatch(sign) and _FLAG_HALF.match(char):
        return True
    return sign.endswith("\u200d") or category(char).startswith("M") or bool(_ATTACHED.match(char))
