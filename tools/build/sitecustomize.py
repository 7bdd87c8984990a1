"""Shipped in the page's standard library, where Python runs it before Pyodide imports anything."""

import gc
import zipimport

# Imports make many objects and almost no garbage. js/engine/install.js turns collection back on.
gc.disable()

_read_module = vars(zipimport)["_get_module_code"]
_just_read: dict[str, object] = {}


def _read_module_once(importer: zipimport.zipimporter, name: str) -> object:
    """zipimport reads and loads each module twice: to learn its file's name, and again to run it."""
    return _just_read.pop(name, None) or _just_read.setdefault(name, _read_module(importer, name))


vars(zipimport)["_get_module_code"] = _read_module_once
