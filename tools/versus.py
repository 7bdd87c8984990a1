"""Plays a bot against the same level at another commit, under the checkout's rules engine.

PYTHONPATH=py python -m tools.versus fb24929 hand-and-foot --players 4 --preset rising --games 600
"""

import argparse
import importlib
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType

from cardtable.arena.contest import Contest, Named, Tally, outcomes
from cardtable.core.bots import Bot
from cardtable.core.round import View
from cardtable.games import GAMES
from tools.paths import ROOT

_PACKAGE = "cardtable"


class OtherVersion:
    """A second copy of the package, whose modules are kept apart from the checkout's."""

    def __init__(self, folder: Path) -> None:
        self._folder = str(folder)
        self._modules: dict[str, ModuleType] = {}

    def bot(self, game: str, level: str, seed: str) -> Bot:
        with self.in_place():
            return _OtherBot(self, importlib.import_module(_PACKAGE).bot(game, level, seed))

    @contextmanager
    def in_place(self) -> Iterator[None]:
        """Any call may import something, which must come from this copy too."""
        own = _unload()
        sys.modules.update(self._modules)
        sys.path.insert(0, self._folder)
        try:
            yield
        finally:
            sys.path.remove(self._folder)
            self._modules = _unload()
            sys.modules.update(own)


@dataclass
class _OtherBot:
    version: OtherVersion
    bot: Bot

    def choose(self, view: View) -> str:
        with self.version.in_place():
            return self.bot.choose(view)


def _unload() -> dict[str, ModuleType]:
    return {name: sys.modules.pop(name) for name in list(sys.modules) if name.startswith(_PACKAGE)}


@contextmanager
def version_at(commit: str) -> Iterator[OtherVersion]:
    with TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", f"{commit}:py"], cwd=ROOT, stdout=subprocess.PIPE)
        if archive.returncode:
            sys.exit(f"Git could not read {commit}. A shallow clone needs `git fetch --unshallow`.")
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
        yield OtherVersion(Path(folder))


def main() -> None:
    parser = argparse.ArgumentParser(description="Plays a bot against itself at an earlier commit.")
    parser.add_argument("commit")
    parser.add_argument("game", choices=[name for name, spec in GAMES.items() if spec.has["turns"]])
    parser.add_argument("--level", choices=("easy", "normal", "expert"), default="expert")
    parser.add_argument("--preset", default="classic", help="one whose rules the earlier bot knows")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--seed", default="versus")
    arguments = parser.parse_args()
    game, level, players = arguments.game, arguments.level, arguments.players
    presets = {preset.name: preset for preset in GAMES[game].presets}
    if arguments.preset not in presets:
        parser.error(f"--preset must be one of {list(presets)}")
    if arguments.games < 2 or arguments.games % 2:
        parser.error("--games must be even and at least 2")

    tally = Tally()
    with version_at(arguments.commit) as earlier:
        entrants = Named(game, level), lambda seed: earlier.bot(game, level, seed)
        rules = presets[arguments.preset].rules_for(players)
        for outcome in outcomes(Contest(game, players, rules, entrants, arguments.seed), arguments.games):
            tally.add(outcome)
    low, high = tally.interval
    print(f"This {level} won {tally.rate:.1%} of {tally.games} (95% interval {low:.1%} to {high:.1%})")
    print(f"Mean lead in points: {tally.lead / tally.games:+,.0f}")


if __name__ == "__main__":
    main()
