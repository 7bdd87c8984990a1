"""How many bytes the site takes to send, and how many it may."""

import gzip
import re
from pathlib import Path

LOBBY_BUDGET = 100_000
SITE_BUDGET = 6_300_000


def sent_size(file: Path) -> int:
    """As GitHub Pages sends it: gzipped, except for archives."""
    content = file.read_bytes()
    return len(content if file.suffix in (".zip", ".whl") else gzip.compress(content, compresslevel=6))


def site_size(dist: Path) -> int:
    """Every file but the one-file build, which is a separate download."""
    return sum(sent_size(f) for f in dist.rglob("*") if f.is_file() and f.name != "cardtable.html")


def lobby_size(dist: Path) -> int:
    """The page, its script and its styles. The lobby does not wait for its pictures or its font."""
    page = dist / "index.html"
    linked = re.findall(r'(?:src|href)="([^"]+\.(?:js|css))"', page.read_text())
    return sum(map(sent_size, [page, *(dist / name for name in linked)]))
