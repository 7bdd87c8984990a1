"""The `cardtable` command. It exits with 1 if it cannot print, 2 for bad input and 130 on Ctrl-C."""

import codecs
import errno
import io
import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence

from cardtable.core.bots import BotFailed
from cardtable.core.cards import SUIT_SYMBOLS
from cardtable.core.errors import BadRecord
from cardtable.terminal import arena, play, replay
from cardtable.terminal.text import printable

_COMMANDS = (
    ("play", play, "Play a turn-based game against bots."),
    ("replay", replay, "Print a saved game move by move, with its scores."),
    ("arena", arena, "Play paired matches between two bots."),
)


def main(arguments: Sequence[str] | None = None) -> int:
    # Python leaves a stream that the shell has closed as None. Closed input is input that has ended.
    sys.stdin = sys.stdin or io.StringIO()
    sys.stderr = sys.stderr or io.StringIO()
    _allow_any_encoding()
    given = _parser().parse_args(arguments)
    try:
        if sys.stdout is None:
            raise OSError(errno.EBADF, os.strerror(errno.EBADF))
        given.run(given)
        sys.stdout.flush()
    except (BadRecord, BotFailed) as error:
        print(printable(f"cardtable: {error}"), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("\nStopped.", file=sys.stderr)
        return 130
    except OSError as error:
        # Python flushes once more on exit, and would complain.
        sys.stdout = io.StringIO()
        # A reader may leave early, as `head` does.
        if not isinstance(error, BrokenPipeError):
            print(f"cardtable: the terminal cannot be read or written. {error.strerror}.", file=sys.stderr)
            return 1
    return 0


def _allow_any_encoding() -> None:
    """Where the terminal has no suit symbols, their letters are shown instead."""
    letters = {symbol: suit for suit, symbol in SUIT_SYMBOLS.items()}

    def respell(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeEncodeError)
        return "".join(letters.get(char, "?") for char in error.object[error.start : error.end]), error.end

    codecs.register_error("suit-letters", respell)
    for stream, errors in (
        (sys.stdin, "replace"),
        (sys.stdout, "suit-letters"),
        (sys.stderr, "suit-letters"),
    ):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="cardtable", description="Card Table in the terminal.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, module, summary in _COMMANDS:
        command = commands.add_parser(name, help=summary, description=summary)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser
