"""`cardtable replay`: a saved game, move by move."""

from argparse import ArgumentParser, Namespace

from cardtable.core.record import play_recorded
from cardtable.core.words import player
from cardtable.games.opening import open_record
from cardtable.sessions.meta import read_meta
from cardtable.terminal import files
from cardtable.terminal.text import Narrator, spelled


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=files.named, metavar="FILE", help="a saved game or a record")


def run(given: Namespace) -> None:
    match, moves = open_record(files.read(given.file))
    narrator = Narrator(match, read_meta(match)["seats"])
    width = len(str(len(moves)))
    margin = " " * (width + 2)
    narrator.introduce()
    narrator.open_round()
    narrator.tell(match.round.steps, margin)
    for number, (seat, move) in enumerate(moves, 1):
        before = match.round
        play_recorded(match, number, seat, move)
        if match.round is not before:
            narrator.open_round()
        made = match.history[-1]
        steps = match.round.steps[made.first_step :]
        numbered = f"{number:>{width}}. "
        if any(step.say for step in steps):
            narrator.tell(steps, numbered)
        else:
            print(f"{numbered}{narrator.worded(player(seat))}: {spelled(made.move)}")
        if match.round.score is not None:
            narrator.show_sheet()
    if match.winners:
        narrator.show_result()
    else:
        print("\nThe game is not finished.")
        narrator.show_scores()
