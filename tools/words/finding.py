"""Babel's extraction methods for our sources.

Its own take the last string of an expression for the whole, and miss a JavaScript call inside a template or
inside another call. These find every call, and refuse words that are not literal.
"""

import ast
import json
import re
from collections.abc import Collection, Iterator
from html.parser import HTMLParser
from typing import IO, Any

from tools.words import WordsError

#: Which arguments hold words, in Babel's notation.
KEYWORDS: dict[str, tuple[Any, ...]] = {"msg": (1,), "plural": (1, 2), "sense": ((1, "c"), 2)}

Calls = Iterator[tuple[int, str, tuple[str, ...], list[str]]]

_STRING = r"""\s*("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')\s*[,)]"""


def in_python(file: IO[bytes], keywords: Collection[str], *_: object, **__: object) -> Calls:
    for call in ast.walk(ast.parse(file.read())):
        match call:
            case ast.Call(ast.Name(name) | ast.Attribute(ast.Name("words"), name)) if name in keywords:
                given = [getattr(argument, "value", None) for argument in call.args[: len(KEYWORDS[name])]]
                texts = tuple(text for text in given if text and isinstance(text, str))
                if len(texts) < len(KEYWORDS[name]):
                    raise WordsError(f"The words must be literal: {ast.unparse(call)[:80]}")
                yield call.lineno, name, texts, []


def in_javascript(file: IO[bytes], keywords: Collection[str], *_: object, **__: object) -> Calls:
    """Reads what esbuild has written: no comments or templates, and each literal in one piece."""
    source = file.read().decode()
    for call in re.finditer(rf"(?<![\w$])(?<![^.]\.)({'|'.join(keywords)})\(", source):
        found = re.compile(_STRING * len(KEYWORDS[call[1]])).match(source, call.end())
        texts = tuple(map(ast.literal_eval, found.groups())) if found else ("",)
        if not all(texts):
            raise WordsError(f"The words must be literal: {' '.join(source[call.start() :][:80].split())}")
        yield 0, call[1], texts, []


def in_page(file: IO[bytes], *_: object, **__: object) -> Calls:
    """The text, or else the `content`, of each element that has `data-words`."""
    texts: list[str] = []

    class Reader(HTMLParser):
        is_marked = False

        def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
            self.is_marked = "data-words" in dict(attrs)
            if content := dict(attrs).get("content"):
                self.handle_data(content)

        def handle_data(self, data: str) -> None:
            if self.is_marked:
                texts.append(data)
            self.is_marked = False

    Reader().feed(file.read().decode())
    return ((0, "msg", (text,), []) for text in texts)


def in_manifest(file: IO[bytes], *_: object, **__: object) -> Calls:
    yield 0, "msg", (json.load(file)["description"],), []
