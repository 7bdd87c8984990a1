"""Importing a large backup, and importing it again when every game is here already."""

import json
import time
from collections.abc import Iterator

from tools.bench import games
from tools.bench.harness import Bench, Row

_GAMES = 400


def measure(bench: Bench) -> Iterator[Row]:
    record = games.played_out("zandari", 2)
    saves = [games.as_save(f"game{number}", record, person=0) for number in range(_GAMES)]
    backup = json.dumps({"format": 1, "saves": saves, "settings": {}, "stats": []}).encode()
    seconds = []
    with bench.lobby() as page:
        page.goto(bench.site.url + "#/backup")
        for report in (f"{_GAMES} games added", f"{_GAMES} games already here"):
            began = time.perf_counter()
            page.set_input_files(
                'input[type="file"]', {"name": "games.json", "mimeType": "application/json", "buffer": backup}
            )
            page.locator(".import-report", has_text=report).wait_for()
            seconds.append(time.perf_counter() - began)
    first, again = seconds
    yield Row(
        f"Importing {_GAMES} games of Zandari, and importing them again",
        f"{first:.1f} s and {again:.1f} s",
        "no slower again",
        again <= first,
    )
