"""The conversation at a terminal's table: it shows a seat's view, and reads moves and commands."""

import shlex
from pathlib import Path

from cardtable import prose
from cardtable.bridge import undo
from cardtable.cards import label, read_card
from cardtable.errors import BadRecord, IllegalMove
from cardtable.match import Match
from cardtable.terminal import saves
from cardtable.terminal.text import Narrator, printable, spelled

_MOVES_SHOWN_UNASKED = 12
_COMMANDS = "Other words: moves, hint, undo, look, save FILE, help, quit."


class _Quit(Exception):
    """The player has left the table."""


class Table:
    def __init__(self, match: Match, file: Path | None) -> None:
        self._match = match
        self._file = file
        self._bots = saves.bots(match)
        self._narrator = Narrator(match, saves.names(match))
        #: Where several people share the keyboard, the seat whose cards were shown last.
        self._looking: int | None = None

    def run(self) -> None:
        match = self._match
        if self._file:
            saves.write_file(self._file, match)
        self._narrator.introduce()
        self._help()
        self._narrator.open_round()
        self._narrator.tell(match.round.steps)
        if match.round.score is not None:
            self._narrator.show_sheet()
        try:
            while match.to_move:
                self._turn(match.to_move[0])
        except (_Quit, EOFError):
            self._leave()
        except KeyboardInterrupt:
            self._leave()
            raise
        else:
            self._narrator.show_result()

    def _turn(self, seat: int) -> None:
        match = self._match
        if match.round.score is not None:
            self._ask(f"\nPress Enter for the next {match.spec.round_word}. ")
            self._play(seat, "deal")
        elif bot := self._bots[seat]:
            self._play(seat, bot.choose(match.view(seat)))
        else:
            self._hand_over(seat)
            self._look(seat)
            moves_made = len(match.history)
            while len(match.history) == moves_made:
                try:
                    self._obey(seat, self._ask("> "))
                except (IllegalMove, BadRecord) as refusal:
                    print(printable(str(refusal)))

    def _ask(self, prompt: str) -> str:
        line = input(prompt).strip()
        if line.lower() in ("quit", "exit"):
            raise _Quit
        return line

    def _obey(self, seat: int, line: str) -> None:
        word, _, rest = line.partition(" ")
        match word.lower(), rest.strip():
            case "" | "help" | "?", "":
                self._help()
            case "moves", "":
                self._list_moves(seat)
            case "look", "":
                self._look(seat)
            case "hint", "":
                self._hint(seat)
            case "undo", "":
                self._undo(seat)
            case "save", name:
                self._save_as(name)
            case _:
                self._play(seat, self._meant(seat, line))

    def _meant(self, seat: int, line: str) -> str:
        """The move that a number from the list stands for, or a card that has only one use."""
        legal = self._match.legal_moves(seat)
        if line.isdecimal():
            numbered = {str(number): move for number, move in enumerate(legal, 1)}
            if line not in numbered:
                raise IllegalMove("No move has that number. Type moves to see them.")
            return numbered[line]
        uses = [move for move in legal if move.split()[0] == read_card(line)]
        return uses[0] if len(uses) == 1 else line

    def _play(self, seat: int, move: str) -> None:
        steps = self._match.play(seat, move)
        if self._match.history[-1].move == "deal":
            self._narrator.open_round()
        for step in steps:
            self._narrator.tell([step])
            if (
                step.say
                and step.seen_by == (seat,)
                and step.target == f"hand:{seat}"
                and not self._bots[seat]
            ):
                self._narrator.say(f"  New in your hand: {prose.cards(step.cards)}.")
        if self._match.round.score is not None:
            self._narrator.show_sheet()
        self._save()

    def _hand_over(self, seat: int) -> None:
        if self._bots.count(None) > 1 and self._looking != seat:
            self._ask(
                self._narrator.filled(f"\nIt is {prose.players(seat)} turn. Press Enter to see the cards. ")
            )
        self._looking = seat

    def _look(self, seat: int) -> None:
        view = self._match.view(seat)
        print()
        self._narrator.show_scores()
        for line in self._match.spec.describe(view):
            self._narrator.say(line)
        print(f"Your hand: {' '.join(map(label, view['hand']))}")
        if len(view["legal_moves"]) <= _MOVES_SHOWN_UNASKED:
            self._list_moves(seat)
        else:
            print("Type your move, or type moves for a list.")

    def _list_moves(self, seat: int) -> None:
        for number, move in enumerate(self._match.legal_moves(seat), 1):
            print(f"{number:>3}) {spelled(move)}")

    def _help(self) -> None:
        print(f"{self._match.spec.notation}\nOr type a move's number. {_COMMANDS}")

    def _hint(self, seat: int) -> None:
        coach = self._match.spec.coach
        if coach is None:
            raise IllegalMove("This game has no hints.")
        advice = coach.hint(self._match.view(seat))
        self._narrator.say(f"Hint: {spelled(advice.move)}. {advice.reason}")
        self._mark_assisted()

    def _undo(self, seat: int) -> None:
        match = self._match
        if undo.can_take_back(match, seat):
            match.rewind(len(match.history) - 1)
        elif self._bots.count(None) > 1:
            raise IllegalMove("Undo is only for games against bots.")
        elif (move_count := undo.last_decision(match, seat)) is None:
            raise IllegalMove("You have not made a move yet.")
        else:
            if undo.has_learnt_since(match, seat, move_count):
                self._mark_assisted()
            match.rewind(move_count)
        print("  Your last move was taken back.")
        self._save()

    def _mark_assisted(self) -> None:
        self._match.meta = {**(self._match.meta or {}), "assisted": True}
        self._save()

    def _save_as(self, name: str) -> None:
        file = Path(name) if name else self._file
        if file is None:
            raise IllegalMove("Name a file too, such as: save game.json")
        if file != self._file:
            saves.check_unused(file)
        saves.write_file(file, self._match)
        self._file = file
        print(f"Saved. {printable(str(file))} will be kept up to date.")

    def _save(self) -> None:
        """A failure does not end the game, which can still be saved somewhere else."""
        if self._file:
            try:
                saves.write_file(self._file, self._match)
            except BadRecord as error:
                self._file = None
                print(f"{printable(str(error))} To keep this game, type save and another file's name.")

    def _leave(self) -> None:
        if self._file:
            resume = f"cardtable play {self._match.spec.name} --resume {shlex.quote(str(self._file))}"
            print(f"\nThe game is saved. Play on with: {printable(resume)}")
        else:
            print("\nGoodbye. The game was not saved.")
