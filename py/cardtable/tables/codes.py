"""All that is worked out from a table's code."""

import hashlib


def derived(purpose: str, source: str) -> bytes:
    """What tells nothing of its source, nor of what another purpose derives from it."""
    return hashlib.sha256(f"cardtable/{purpose}/{source}".encode(errors="replace")).digest()


def short_name(purpose: str, source: str, length: int = 8) -> str:
    return derived(purpose, source).hex()[:length]
