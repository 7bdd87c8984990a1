"""Reads the golden files. Each folder here holds what one release wrote, and never changes."""

import json
from pathlib import Path

#: Oldest first.
RELEASES = [Path(__file__).with_name(commit) for commit in ("fb24929", "96a890f")]
#: Each has a dump of two devices, `gran.json` and `ana.json`, and in `relay.json` what their relay held.
SHARED_TABLES = [folder for release in RELEASES for folder in sorted(release.glob("tables/*"))]


def read(path):
    return json.loads(path.read_bytes())


def expected_views(release):
    """Each record's path, with what seat 0's view must hold once it has been replayed."""
    return {release / name: view for name, view in read(release / "expected.json").items()}


def dumped_storage(folder, device="local-storage"):
    return read(folder / f"{device}.json")


def dumped_saves(folder, device="local-storage"):
    dumped = dumped_storage(folder, device)
    return [json.loads(text) for key, text in dumped.items() if key.startswith("cardtable.save.")]


def holds(now, then):
    """Whether a value is what it was, but for keys that a later version has added."""
    if isinstance(then, dict):
        return isinstance(now, dict) and all(key in now and holds(now[key], then[key]) for key in then)
    if isinstance(then, list):
        return isinstance(now, list) and len(now) == len(then) and all(map(holds, now, then))
    return now == then
