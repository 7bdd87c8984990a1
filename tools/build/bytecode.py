"""Turns archives of Python source into archives of bytecode.

The build runs this inside Pyodide, because bytecode belongs to one version of Python.
"""

import ast
import base64
import hashlib
import io
import marshal
import zipfile
from collections.abc import Callable, Iterable
from importlib.util import MAGIC_NUMBER
from pathlib import Path

Archive = dict[str, bytes]

# The header of a .pyc that is never compared with a source file (PEP 552).
_UNCHECKED_PYC = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
_DROP_DOCSTRINGS = 2
_BEFORE_SITECUSTOMIZE = ("encodings/", "sitecustomize")


def library(sources: Iterable[bytes], names: Iterable[str], sitecustomize: bytes) -> bytes:
    """Some modules of these archives, as a standard library. Most go in one file that sitecustomize reads."""
    files = {name: data for source in sources for name, data in _unzip(source).items()}
    kept = {name: files[name] for name in names} | {"sitecustomize.py": sitecustomize}
    # Some of micropip's packages are bare folders.
    packages = {f"{folder}/__init__.py": b"" for name in kept for folder in Path(name).parents[:-1]}
    compiled = _compile(packages | kept, ast.parse, _DROP_DOCSTRINGS)
    modules = {}
    for name in [name for name in compiled if not name.startswith(_BEFORE_SITECUSTOMIZE)]:
        module = name.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
        modules[module] = (name.endswith("/__init__.pyc"), compiled.pop(name).removeprefix(_UNCHECKED_PYC))
    return _zip(compiled | {"modules": marshal.dumps(modules)}, deflate=False)


def wheel(source: bytes, left_out: Iterable[str]) -> bytes:
    """A wheel without the files whose names start in these ways."""
    prefixes = tuple(left_out)
    kept = {name: data for name, data in _unzip(source).items() if not name.startswith(prefixes)}
    files = _compile(kept, _runnable_part, 0)
    record = next(name for name in files if name.endswith(".dist-info/RECORD"))
    lines = [f"{name},sha256={_digest(data)},{len(data)}" for name, data in files.items() if name != record]
    files[record] = "\n".join([*lines, f"{record},,", ""]).encode()
    return _zip(files, deflate=True)


def _compile(files: Archive, parse: Callable[[bytes], ast.Module], optimize: int) -> Archive:
    compiled = {}
    for name, data in files.items():
        if name.endswith(".py"):
            code = compile(parse(bytes(data)), name, "exec", dont_inherit=True, optimize=optimize)
            compiled[name + "c"] = _UNCHECKED_PYC + marshal.dumps(code)
        else:
            compiled[name] = data
    return compiled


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
