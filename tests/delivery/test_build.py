"""What `./build.sh` writes, and how it behaves."""

import os
import re
import subprocess
import sys
import urllib.request

import pytest

from tools import sizes
from tools.paths import DIST, ROOT

# Work inside Pyodide and micropip, and a copyright holder that its licence names.
INCORPORATED = {
    "Emscripten": "Emscripten authors",
    "musl": "Rich Felker",
    "MiniLZ4": "Pierre Curto",
    "stackframe": "Eric Wendelin",
    "error-stack-parser": "Eric Wendelin",
    "bzip2": "Julian R Seward",
    "cfuhash": "Don Owens",
    "dtoa": "Lucent Technologies",
    "Expat": "Thai Open Source Software Center",
    "Global Unbounded Sequences": "Jeffrey Roberson",
    "HACL*": "INRIA",
    "libffi": "Anthony Green",
    "Mersenne Twister": "Makoto Matsumoto",
    "mimalloc": "Daan Leijen",
    "mpdecimal": "Stefan Krah",
    "pyzstd": "Ma Lin",
    "SipHash": "Marek Majkowski",
    "uvloop": "MagicStack",
    "Zstandard": "Meta Platforms",
    "mousebender": "Brett Cannon",
}


def test_the_site_keeps_within_its_budgets():
    assert sizes.lobby_size(DIST) < sizes.LOBBY_BUDGET
    assert sizes.site_size(DIST) < sizes.SITE_BUDGET


def test_the_lobbys_script_imports_no_file_that_its_size_leaves_out():
    (script,) = DIST.glob("app/main-*.js")
    assert f'src="app/{script.name}"' in (DIST / "index.html").read_text()
    assert not re.search(r'(import|from)"\./', script.read_text())


def test_every_lazy_import_is_written_out_in_a_call_that_checks_it():
    for file in (ROOT / "js").rglob("*.js"):
        code = re.sub(r"/\*.*?\*/", "", file.read_text(), flags=re.DOTALL)
        checked = re.findall(r'(?:lazily|lazyScreen)\(\s*\(\) =>\s+import\("\.', code)
        assert len(checked) == code.count('import(".'), file


def test_the_notices_cover_what_is_shipped():
    notices = (DIST / "notices.txt").read_text()
    for words in ("Adrian Kennard", "Apache License", "Mozilla Public License", "PYTHON SOFTWARE FOUNDATION"):
        assert words in notices
    for source in ("pyodide/pyodide", "hoodmane/hiwire", "pyodide/micropip"):
        assert f"https://github.com/{source}" in notices, "the Mozilla licence asks where the source is"


@pytest.mark.parametrize("file", ["notices.txt", "cardtable.html"])
def test_the_notices_give_the_licence_of_each_work_inside_the_runtime(file):
    _, *parts = re.split(r"^(.+) \(in \w+\)\n=+$", (DIST / file).read_text(), flags=re.MULTILINE)
    licences = dict(zip(parts[::2], parts[1::2], strict=True))
    for name, holder in INCORPORATED.items():
        assert holder in licences[name], name
        assert re.search("Permission (is hereby granted|to use)|Redistribution and use", licences[name]), name


def test_no_file_gives_away_where_it_was_built():
    for file in (DIST / "index.html", DIST / "sw.js", *DIST.rglob("*.js"), *DIST.rglob("*.css")):
        assert f"{ROOT}/" not in file.read_text(), file


def test_a_folder_that_holds_other_files_is_not_built_over(tmp_path):
    (tmp_path / "letter.txt").write_text("Dear Gran")
    environment = {**os.environ, "CARDTABLE_DIST": str(tmp_path)}
    done = subprocess.run([ROOT / "build.sh"], env=environment, capture_output=True, text=True)
    assert done.returncode == 1
    assert "left alone" in done.stderr
    assert [file.name for file in tmp_path.iterdir()] == ["letter.txt"]


def test_serve_prints_its_address_and_refuses_a_port_in_use():
    serve = [sys.executable, "-m", "tools.serve"]
    with subprocess.Popen([*serve, "0"], cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:(\d+)/", server.stdout.readline())
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert direct.open(address[0]).read() == (DIST / "index.html").read_bytes()
            second = subprocess.run([*serve, address[1]], cwd=ROOT, capture_output=True, text=True)
        finally:
            server.terminate()
    assert second.returncode == 1
    assert "Choose another" in second.stderr
