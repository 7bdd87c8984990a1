"""The conversation at a terminal's table: it shows a seat's view, and reads moves and commands."""

import shlex
from pathlib import Path

from cardtable.core.cards import label, read_card
from cardtable.core.english import YOU, english
from cardtable.core.errors import BadRecord, IllegalMove
from cardtable.core.round import Step, View
from cardtable.core.words import cards, player
from cardtable.sessions.session import Session
from cardtable.terminal import files
from cardtable.terminal.text import Narrator, printable, spelled

_MOVES_SHOWN_UNASKED = 12


class _Quit(Exception):
    """The player has left the table."""


class _Misunderstood(Exception):
    """A line that is neither a move nor a whole command. The message says what to type."""


class Conversation:
    def __init__(self, session: Session, file: Path | None) -> None:
        self._session = session
        self._match = session.match
        self._file = file
        self._narrator = Narrator(session.match, session.meta["seats"])

    def run(self) -> None:
        match = self._match
        if self._file:
            files.write(self._file, self._session)
        self._narrator.introduce()
        self._help()
        self._narrator.open_round()
        self._narrator.tell(match.round.steps)
        if match.round.score is not None:
            self._narrator.show_sheet()
        try:
            while match.to_move:
                self._go_on()
        except (_Quit, EOFError):
            self._leave()
        except KeyboardInterrupt:
            self._leave()
            raise
        else:
            self._narrator.show_result()

    def _go_on(self) -> None:
        session, match = self._session, self._match
        if session.awaits == "deal":
            self._ask(f"\nPress Enter for the next {match.spec.round_word}. ")
            steps = session.deal()
            self._narrator.open_round()
            self._tell(steps)
        elif session.awaits == "bot":
            self._tell(session.play_bot())
        elif session.awaits == "handover":
            name = self._narrator.worded(player(match.to_move[0]))
            whose = "your" if name == YOU else f"{name}'s"
            self._ask(f"\nIt is {whose} turn. Press Enter to see the cards. ")
            session.hand_over()
        else:
            self._look()
            moves_made = len(match.history)
            while len(match.history) == moves_made:
                try:
                    self._obey(self._ask("> "))
                except (IllegalMove, BadRecord, _Misunderstood) as refusal:
                    print(printable(str(refusal)))

    @property
    def _view(self) -> View:
        return self._match.view(self._session.looking)

    def _ask(self, prompt: str) -> str:
        line = input(prompt).strip()
        if line.lower() in ("quit", "exit"):
            raise _Quit
        return line

    def _obey(self, line: str) -> None:
        word, _, rest = line.partition(" ")
        match word.lower(), rest.strip():
            case "" | "help" | "?", "":
                self._help()
            case "moves", "":
                self._list_moves()
            case "look", "":
                self._look()
            case "hint", "":
                self._hint()
            case "undo", "":
                self._undo()
            case "save", name:
                self._save_as(name)
            case _:
                mover = self._session.looking
                self._tell(self._session.play(self._meant(line)), mover)

    def _meant(self, line: str) -> str:
        """The move that a number from the list stands for, or a card that has only one use."""
        legal: list[str] = self._view["legal_moves"]
        if line.isdecimal():
            numbered = {str(number): move for number, move in enumerate(legal, 1)}
            if line not in numbered:
                raise _Misunderstood("No move has that number. Type moves to see them.")
            return numbered[line]
        uses = [move for move in legal if move.split()[0] == read_card(line)]
        return uses[0] if len(uses) == 1 else line

    def _tell(self, steps: list[Step], mover: int | None = None) -> None:
        """A person's own move also shows them the cards that it brought."""
        self._save()
        for step in steps:
            self._narrator.tell([step])
            if step.say and step.seen_by == (mover,) and step.target == f"hand:{mover}":
                print(f"  New in your hand: {english(cards(step.cards))}.")
        if self._match.round.score is not None:
            self._narrator.show_sheet()

    def _look(self) -> None:
        view = self._view
        print()
        self._narrator.show_scores()
        for line in self._session.describe():
            print(self._narrator.worded(line))
        if self._match.spec.has["hands"]:
            print(f"Your hand: {' '.join(map(label, view['hand']))}")
        if len(view["legal_moves"]) <= _MOVES_SHOWN_UNASKED:
            self._list_moves()
        else:
            print("Type your move, or type moves for a list.")

    def _list_moves(self) -> None:
        for number, move in enumerate(self._view["legal_moves"], 1):
            print(f"{number:>3}) {spelled(move)}")

    def _help(self) -> None:
        coaching = "hint, undo, " if self._session.snapshot()["coached"] else ""
        words = f"moves, {coaching}look, save FILE, help, quit"
        print(f"{self._match.spec.notation}\nOr type a move's number. Other words: {words}.")

    def _hint(self) -> None:
        advice = self._session.hint()
        self._save()
        print(f"Hint: {spelled(advice.move)}. {self._narrator.worded(advice.reason)}")

    def _undo(self) -> None:
        if self._session.snapshot()["can_take_back"]:
            self._session.take_back()
        else:
            self._session.undo()
        self._save()
        print("  Your last move was taken back.")

    def _save_as(self, name: str) -> None:
        file = files.typed(name) if name else self._file
        if file is None:
            raise _Misunderstood("Name a file too, such as: save game.json")
        if file != self._file:
            files.check_unused(file)
        files.write(file, self._session)
        self._file = file
        print(f"Saved. {printable(str(file))} will be kept up to date.")

    def _save(self) -> None:
        """A failure does not end the game, which can still be saved somewhere else."""
        if self._file:
            try:
                files.write(self._file, self._session)
            except BadRecord as error:
                self._file = None
                print(f"{printable(str(error))} To keep this game, type save and another file's name.")

    def _leave(self) -> None:
        if self._file:
            resume = f"cardtable play {self._match.spec.name} --resume {shlex.quote(str(self._file))}"
            print(f"\nThe game is saved. Play on with: {printable(resume)}")
        else:
            print("\nGoodbye. The game was not saved.")
