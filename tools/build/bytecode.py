"""Turns archives of Python source into archives of bytecode.

The build runs this inside Pyodide, because bytecode belongs to one version of Python.
"""

import ast
import base64
import hashlib
import io
import marshal
import zipfile
from collections.abc import Iterable
from importlib.util import MAGIC_NUMBER
from pathlib import Path

Archive = dict[str, bytes]

# The header of a .pyc that is never compared with a source file (PEP 552).
_UNCHECKED_PYC = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
_DROP_DOCSTRINGS = 2
# Python runs this one before Pyodide imports anything. Imports make many objects and almost no garbage, and
# js/engine/install.js turns collection back on.
_SITECUSTOMIZE = "import gc; gc.disable()"
# The package that it carries takes its place.
_CARDTABLE = "del sys.modules['cardtable']; import cardtable"


def library(sources: Iterable[bytes], names: Iterable[str], carrier: str) -> bytes:
    """Some modules of these archives, as a standard library. `sitecustomize` carries all that it can."""
    files = {name: data for source in sources for name, data in _unzip(source).items()}
    kept = {name: files[name] for name in names}
    # Some of micropip's packages are bare folders.
    packages = {f"{folder}/__init__.py": b"" for name in kept for folder in Path(name).parents[:-1]}
    code = {
        name: _compile(name, ast.parse(data), _DROP_DOCSTRINGS) for name, data in (packages | kept).items()
    }
    early = {f"{name}c": _UNCHECKED_PYC + code.pop(name) for name in [*code] if name.startswith("encodings/")}
    return _zip(early | {"sitecustomize.pyc": _carrying(code, carrier + _SITECUSTOMIZE)}, deflate=False)


def wheel(source: bytes, left_out: Iterable[str], carrier: str) -> bytes:
    """A wheel of one module, which carries all but the files whose names start in these ways."""
    contents = _unzip(source)
    kept = [name for name in contents if name.endswith(".py") and not name.startswith(tuple(left_out))]
    code = {name: _compile(name, _runnable_part(contents[name]), 0) for name in kept}
    files = {name: data for name, data in contents.items() if ".dist-info/" in name}
    files["cardtable.pyc"] = _carrying(code, carrier + _CARDTABLE)
    record = next(name for name in files if name.endswith("/RECORD"))
    lines = [f"{name},sha256={_digest(data)},{len(data)}" for name, data in files.items() if name != record]
    files[record] = "\n".join([*lines, f"{record},,", ""]).encode()
    return _zip(files, deflate=True)


def _compile(name: str, tree: ast.Module, optimize: int) -> bytes:
    return marshal.dumps(compile(tree, name, "exec", dont_inherit=True, optimize=optimize))


def _carrying(code: Archive, source: str) -> bytes:
    """A .pyc of a carrier's source, with this code in it."""
    modules = {}
    for file, data in code.items():
        name = file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        modules[name] = (file.endswith("__init__.py"), data)
    tree = ast.parse(source.replace(" = {}", f" = {modules!r}", 1))
    return _UNCHECKED_PYC + _compile("carrier.py", tree, _DROP_DOCSTRINGS)


def _runnable_part(source: bytes) -> ast.Module:
    """With its asserts, but no docstrings, nor annotations of functions, which compile to more functions."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return tree


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()


def _unzip(archive: bytes) -> Archive:
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def _zip(files: Archive, deflate: bool) -> bytes:
    """Undated, so that equal files give equal bytes. Pages does not gzip archives, so most are deflated."""
    method = zipfile.ZIP_DEFLATED if deflate else zipfile.ZIP_STORED
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as opened:
        for name, data in sorted(files.items()):
            opened.writestr(zipfile.ZipInfo(name), data, method, compresslevel=9)
    return archive.getvalue()
