"""Gathers every message of the source into the text of messages.pot."""

import io
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import write_po

from tools.paths import ROOT
from tools.words import WordsError, finding, places

#: What a language says of itself is translated like any message, so every gettext tool keeps it.
ABOUT = "about this language"
NAME, SERVES, FORMATS = "English", "en", "en-GB"
_NOTES = {
    NAME: "The name of your language, in your language.",
    SERVES: "The browser languages that should get this translation, with commas between.",
    FORMATS: "The locale that browsers should use for its dates, numbers, lists and plurals.",
}

_HEADER = r"""# Card Table's words, written by `./build.sh words`. See docs/languages.md.
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\n"

"""


def template(root: Path = ROOT) -> str:
    """It names folders, not files or lines, and has no date, so that only a change of words changes it."""
    catalogue = Catalog()
    for text, note in _NOTES.items():
        catalogue.add(text, context=ABOUT, auto_comments=[note])
    found, faults = [], []
    for name, method, source in _sources(root):
        try:
            for _, words, _, context in extract(method, io.BytesIO(source), finding.KEYWORDS):
                found.append((name.parent.as_posix() if name.parent.name else name.name, words, context))
        except WordsError as error:
            faults.append(f"{name}: {error}")
    for folder, words, context in sorted(found, key=lambda each: (each[0], _forms(each[1]), each[2] or "")):
        one, *many = _forms(words)
        if (known := catalogue.get(one, context)) and known.id != words:
            faults.append(f"{folder}: {words!r} is also {known.id!r}, and gettext cannot tell them apart.")
        if many and not places(one) <= places(many[0]):
            faults.append(f"{folder}: {one!r} has a place that its plural lacks. It may also stand for 21.")
        catalogue.add(words, context=context, locations=[(folder, 0)])
    if faults:
        raise WordsError("\n".join(faults))
    for message in catalogue:
        # Babel takes a percentage for one.
        message.flags.discard("python-format")
    written = io.BytesIO()
    write_po(written, catalogue, width=0, omit_header=True, include_lineno=False)
    return _HEADER + written.getvalue().decode().rstrip() + "\n"


def _forms(words: str | tuple[str, ...]) -> tuple[str, ...]:
    return (words,) if isinstance(words, str) else words


def _sources(root: Path) -> Iterator[tuple[Path, Any, bytes]]:
    yield Path("index.html"), finding.in_page, (root / "index.html").read_bytes()
    manifest = Path("assets/manifest.webmanifest")
    yield manifest, finding.in_manifest, (root / manifest).read_bytes()
    for file in root.glob("py/**/*.py"):
        # It defines the keywords by each other.
        if not file.match("core/words.py"):
            yield file.relative_to(root), finding.in_python, file.read_bytes()
    with tempfile.TemporaryDirectory() as lowered:
        options = ["--supported:template-literal=false", "--minify-whitespace", "--charset=utf8"]
        esbuild = [f"{ROOT}/node_modules/.bin/esbuild", "js/**/*.js", "--outbase=.", "--log-level=error"]
        if subprocess.run([*esbuild, *options, f"--outdir={lowered}"], cwd=root).returncode:
            raise WordsError("esbuild could not read the JavaScript.")
        for file in Path(lowered).rglob("*.js"):
            yield file.relative_to(lowered), finding.in_javascript, file.read_bytes()
