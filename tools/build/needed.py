"""Finds the files of the standard library and of micropip that the page needs.

The build runs this inside stock Pyodide, straight after installing the engine as the page does.
"""

import importlib
import sys
from collections.abc import Iterable

# The standard library imports these inside functions that the engine may reach, above all while
# formatting a traceback, so installing the engine does not reveal them.
_IMPORTED_LATE = (
    "_pylong",
    "ast",
    "copy",
    "difflib",
    "encodings.ascii",
    "encodings.cp437",
    "encodings.latin_1",
    "encodings.raw_unicode_escape",
    "encodings.unicode_escape",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.utf_32",
    "encodings.utf_32_be",
    "encodings.utf_32_le",
    "encodings.utf_8_sig",
    "heapq",
    "linecache",
    "tokenize",
    "warnings",
)
# Imported at start-up if they are there, but never used.
_OPTIONAL = ("_ssl.py", "bz2.py", "compression/", "lzma.py", "ssl.py")


def needed(engine_imports: Iterable[str]) -> list[str]:
    for name in (*engine_imports, *_IMPORTED_LATE):
        importlib.import_module(name)
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    names = {spec.origin.partition(".zip/")[2] for spec in specs if spec and spec.origin}
    return sorted(name for name in names if name and not name.startswith(_OPTIONAL))
