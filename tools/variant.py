"""A later release of the site, for testing and measuring updates."""

import os
import shutil
import subprocess
from pathlib import Path

from tools.paths import ROOT

_COPIED = ("assets", "js", "py", "requirements", "tools")
_LINKED = (".venv", "node_modules", "build/wheels", "LICENSE", "README.md", "index.html", "pyproject.toml")


def build_next_release(folder: Path) -> Path:
    """Changes a line each of the Python, script and styles in a copy of the checkout, and builds that.

    It starts with no cache, as a deployment does, so it also shows whether the runtime builds reproducibly.
    """
    (folder / "build").mkdir(parents=True)
    for name in _COPIED:
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in _LINKED:
        (folder / name).symlink_to(ROOT / name)
    for name, line in {
        "py/cardtable/__init__.py": "NEXT_RELEASE = True",
        "js/main.js": "globalThis.nextRelease = true;",
        "assets/styles/main.css": ":root { --next-release: 1; }",
    }.items():
        with (folder / name).open("a") as file:
            file.write(f"\n{line}\n")
    dist = folder / "dist"
    environment = {**os.environ, "CARDTABLE_DIST": str(dist)}
    subprocess.run(["node", "tools/build/main.js"], cwd=folder, env=environment, check=True, stdout=2)
    return dist
