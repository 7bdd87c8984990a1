"""Reads the golden files. Each folder here holds what one release wrote, and never changes."""

import json
from pathlib import Path

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/expected.json"))


def expected_views(release):
    """Each record's path, with what seat 0's view must hold once it has been replayed."""
    expected = json.loads((release / "expected.json").read_bytes())
    return {release / name: view for name, view in expected.items()}


def dumped_storage(release):
    return json.loads((release / "local-storage.json").read_bytes())


def dumped_saves(release):
    dumped = dumped_storage(release)
    return [json.loads(text) for key, text in dumped.items() if key.startswith("cardtable.save.")]
