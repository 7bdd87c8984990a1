"""Compares a playthrough with its file, or with CARDTABLE_REWRITE=1 writes the file."""

import difflib
import os
from pathlib import Path


def assert_as_checked_in(name, lines):
    file = Path(__file__).with_name(f"{name}.txt")
    if os.environ.get("CARDTABLE_REWRITE"):
        file.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    kept = file.read_text(encoding="utf-8").splitlines()
    assert lines == kept, "\n".join(difflib.unified_diff(kept, lines, file.name, "now", n=1, lineterm=""))
