"""The Python package works when installed, away from the checkout."""

import os
import shutil
import subprocess
import sys

import pytest

from tools.paths import ROOT


def run(*command, cwd, typed=""):
    environment = {
        name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "GIT_"))
    }
    done = subprocess.run(command, cwd=cwd, env=environment, input=typed, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def built_wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def git_repository(folder):
    """The files as they are now, committed afresh, so that this works with no history too."""
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    shutil.copytree(ROOT / "py", folder / "py")
    for name in (".gitignore", "LICENSE", "README.md", "pyproject.toml"):
        shutil.copy(ROOT / name, folder)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=no"]
    for step in (["init"], ["add", "."], ["commit", "--no-verify", "-m", "Test"]):
        run(*git, *step, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [built_wheel, git_repository])
def test_cardtable_play_finishes_a_game(tmp_path, source):
    target = tmp_path / "installed"
    # With this environment's own hatchling, pip needs no network.
    pip = [sys.executable, "-m", "pip", "install", "--no-index", "--no-build-isolation"]
    run(*pip, "--target", target, source(tmp_path / "source"), cwd=tmp_path)

    # -S keeps the development tools out of reach, so the package must stand alone.
    command = [
        "env",
        f"PYTHONPATH={target}",
        sys.executable,
        "-S",
        target / "bin/cardtable",
        "play",
        "zandari",
    ]
    said = run(*command, "--seed", "picnic", "--preset", "one-hand", cwd=tmp_path, typed="1\n" * 99)
    assert " won." in said
