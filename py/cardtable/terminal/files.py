"""Saved games as files."""

import json
import os
import shlex
from pathlib import Path

from cardtable.core.errors import BadRecord
from cardtable.core.record import MAX_BYTES
from cardtable.sessions.session import Session
from cardtable.sessions.stamping import stamp


def named(name: str) -> Path:
    """A shell leaves the tilde in `--save=~/game.json`."""
    return Path(os.path.expanduser(name))


def typed(text: str) -> Path:
    """A name typed at our own prompt, where quotes and a tilde work as in a shell and spaces need neither.

    >>> [str(typed(text)) for text in ('"my game.json"', "my game.json", "gran's.json")]
    ['my game.json', 'my game.json', "gran's.json"]
    """
    try:
        return named(" ".join(shlex.split(text.replace(os.sep, "/"))))
    except ValueError:
        return named(text)


def read(path: Path) -> bytes:
    """Reads only as much as shows that a file is too large to be a record."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadRecord(str(path), f"cannot be read. {error.strerror}.") from error


def check_unused(path: Path) -> None:
    if os.path.lexists(path):
        raise BadRecord(str(path), "already exists. Choose another name, or play on from it with --resume.")


def write(path: Path, session: Session) -> None:
    """Replaces the file in one step, so that an interruption cannot spoil it."""
    stamp(session.meta, has_moved=session.changes > 0)
    if os.path.exists(path) and not os.path.isfile(path):
        raise BadRecord(str(path), "is not an ordinary file, so the game cannot be saved there.")
    try:
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".{target.name}.{os.getpid()}")
        try:
            draft.write_text(json.dumps(session.save()) + "\n", encoding="utf-8")
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, ValueError) as error:
        problem = error.strerror if isinstance(error, OSError) else "That is not a file's name"
        raise BadRecord(str(path), f"cannot be written. {problem}.") from error
