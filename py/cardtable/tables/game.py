"""One game at a table, as this device has it: the line that stands, and the moves made here since."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import count, takewhile

from cardtable.core.match import Match
from cardtable.core.spec import USUAL_LEVEL
from cardtable.core.words import Message
from cardtable.tables import lines
from cardtable.tables.cursor import Cursor
from cardtable.tables.ledger import Listing, Outcome
from cardtable.tables.lines import MOVES_A_PAGE, Branch, Entry, Line, common_length
from cardtable.tables.pages import Page, damaged
from cardtable.tables.people import Roster
from cardtable.tables.replica import Replica
from cardtable.tables.rows import Fact, Note, Stretch
from cardtable.tables.seating import Seating, bots_seats, read_terms, seating_of, start_note


def seats_page(id: str) -> str:
    return f"seats/{id}"


def moves_page(id: str, number: int) -> str:
    return f"moves/{id}/{number}"


def bare(line: Line) -> list[tuple[int, str]]:
    return [entry[:2] for entry in line]


def outcome_of(match: Match, line: Line) -> Outcome | None:
    if not match.winners:
        return None
    made = Counter((entry.seat, entry.person) for entry in line if entry.move != "deal")
    totals = Counter(entry.seat for entry in line if entry.move != "deal")
    makers = {seat: person for (seat, person), moves in made.items() if 2 * moves > totals[seat]}
    people = tuple(makers.get(seat, "") for seat in range(match.config.players))
    return Outcome(people, tuple(match.scores), tuple(match.winners))


@lru_cache(maxsize=64)
def _seating_on(page: Page, players: int, roster: Roster) -> Seating:
    return seating_of(page.rows, players, roster.real)


class Game:
    def __init__(self, replica: Replica, id: str) -> None:
        """Raises BadRecord if its page of seats is damaged, or is too new."""
        self.replica = replica
        self.id = id
        self.terms = read_terms(replica[seats_page(id)].rows)
        #: A turn that is not over, or the bots' moves that follow one. The others have not been sent them.
        self.draft: Line = ()
        #: How many moves have been shown at this device; None if the game has never been opened here.
        self.shown: int | None = None
        #: How many moves made here were undone, which the people here are still to be told; None if no news.
        self.lost: int | None = None
        #: What was played while the people here were away.
        self.missed: list[Message] = []
        #: Whether the bots that are to move follow something that was done here.
        self.owes_bots = False
        self.on_change: Callable[[], None] = lambda: None
        self._cursor: Cursor | None = None
        self._branch, self.known = lines.standing(lines.branches(self._stretches))
        self.moves = bare(self._branch.line)

    @property
    def listing(self) -> Listing:
        return self.replica.ledger[self.id]

    @property
    def seating(self) -> Seating:
        return _seating_on(self.replica[seats_page(self.id)], self.terms.config.players, self.replica.roster)

    @property
    def seat_names(self) -> list[str]:
        """A free seat has none."""
        roster, places = self.replica.roster, self.seating.places
        bots = roster.bot_names(bots_seats(places))
        return [roster.name(each.person) if each.person else bots.get(n, "") for n, each in enumerate(places)]

    @property
    def line(self) -> Line:
        return self._branch.line

    @property
    def head(self) -> Match:
        """The game as far as this device knows it."""
        return self._wound.at(self.moves)

    @property
    def is_on(self) -> bool:
        return self.listing.is_open and self.seating.has_started and not self.replica.roster["moved"]

    @property
    def started(self) -> int:
        """When. A game that never waited has no date on its start."""
        starts = (note.clock for note in self.replica[seats_page(self.id)].rows if note.kind == "start")
        return max(self.listing.begun, next(starts, 0))

    @property
    def own_seats(self) -> list[int]:
        own = self.replica.own_people
        return [seat for seat, place in enumerate(self.seating.places) if place.person in own]

    @property
    def played_here(self) -> list[int]:
        places = self.seating.places
        return [seat for seat in self.own_seats if not places[seat].has_stand_in]

    @property
    def seat_to_move(self) -> int | None:
        """None between rounds, when anyone may deal."""
        return self.head.to_move[0] if self.is_on and self.head.round.score is None else None

    @property
    def is_bot_to_move(self) -> bool:
        """A stand-in waits for a relay, or a device that is cut off would play on by itself."""
        if (seat := self.seat_to_move) is None:
            return False
        place = self.seating.places[seat]
        return bool(place.level) or (place.has_stand_in and self.replica.is_online)

    @property
    def has_chores(self) -> bool:
        return self.is_bot_to_move or self._is_due_to_start or self._is_misfiled

    @property
    def page_names(self) -> list[str]:
        """With the next page of moves, which another device may have begun."""
        return [seats_page(self.id), *(moves_page(self.id, n) for n in range(len(self._stretches) + 1))]

    def check(self, page: Page) -> bool:
        """Raises BadRecord unless its moves can be played. False if those before them are still to come."""
        number = int(page.name.rpartition("/")[2])
        earlier = self._stretches[:number]
        known = self.replica[page.name]
        new = set(known.merged(page.rows).rows) - set(known.rows)
        reached = {
            branch.stretches[-1]: branch.line
            for branch in lines.branches([*earlier, list(new)])
            if len(branch.stretches) > number
        }
        for stretch, line in reached.items():
            length = len(lines.entries_in(stretch.moves))
            if not 0 < length <= MOVES_A_PAGE or len(line) - length != number * MOVES_A_PAGE:
                raise damaged()
            self._wound.at(bare(line))
        return len(reached) == len(new) and self.seating.has_started

    def follow(self) -> None:
        """Takes up whatever the pages now say."""
        before, moves = self.line + self.draft, self.moves
        self._branch, self.known = lines.standing(lines.branches(self._stretches))
        standing = bare(self.line)
        kept = common_length(moves, standing)
        self.draft = before[kept:] if kept == len(standing) else ()
        self.moves = standing + bare(self.draft)
        if kept < min(len(moves), len(standing)):
            self._note_loss(before[kept:], was_shown=kept < (self.shown or 0))
            self.shown = self.shown and min(self.shown, kept)
        self._settle()
        self.on_change()

    def play(self, seat: int, move: str, person: str = "") -> None:
        """Raises IllegalMove and changes nothing."""
        self._wound.at(self.moves)
        self._wound.play(seat, move)
        entry = Entry(*self._wound.played[-1], person, self.replica.member.device if person else "")
        self.draft += (entry,)
        self.moves = [*self.moves, entry[:2]]
        self.owes_bots = True
        self._settle()

    def keep_draft(self, draft: Line) -> None:
        self.draft, self.moves = draft, bare(self.line + draft)

    def play_bot(self) -> None:
        """A stand-in, and a level that this version lacks, play at the usual level."""
        head, spec = self.head, self.terms.spec
        seat = head.to_move[0]
        level = self.seating.places[seat].level
        bot = spec.make_bot(level if level in spec.levels else USUAL_LEVEL, f"{self.id}-{seat}")
        self.play(seat, bot.choose(head.view(seat)))

    def note(self, kind: str, seat: int, text: str = "") -> None:
        name = seats_page(self.id)
        clock = self.replica.later_than(note.clock for note in self.replica[name].rows)
        note = start_note(clock, self.seating.places) if kind == "start" else Note(clock, kind, seat, text)
        self.replica.write_if_room(name, [note])
        self.owes_bots = True
        if self._is_due_to_start:
            self.note("start", 0)
        self.follow()

    def do_chores(self) -> None:
        """What falls to any device when the one that should have done it has not. Bots make one move."""
        if self._is_due_to_start:
            self.note("start", 0)
        elif self.is_bot_to_move:
            self.play_bot()
        self._file()

    def give_up_unsent(self) -> None:
        """For a game that was finished elsewhere, whose last pages have not come."""
        device = self.replica.member.device
        latest = takewhile(lambda entry: entry.device in (device, ""), reversed(self.line + self.draft))
        self._note_loss(list(latest), was_shown=False)
        self.keep_draft(())

    @property
    def _wound(self) -> Cursor:
        self._cursor = self._cursor or Cursor(self.terms)
        return self._cursor

    @property
    def _stretches(self) -> list[Sequence[Stretch]]:
        names = takewhile(self.replica.pages.__contains__, (moves_page(self.id, n) for n in count()))
        return [self.replica.pages[name].rows for name in names]

    @property
    def _is_due_to_start(self) -> bool:
        seating = self.seating
        return (
            self.terms.starts_itself
            and not (seating.has_started or seating.free_seats)
            and self.listing.is_open
        )

    @property
    def _is_misfiled(self) -> bool:
        """Only a device that knows more moves than the last to file may correct it, so corrections end."""
        listing = self.listing
        if self.known <= listing.known or self.draft:
            return False
        return outcome_of(self.head, self.line) != listing.outcome

    def _file(self) -> None:
        if self._is_misfiled:
            outcome, bots = outcome_of(self.head, self.line), bots_seats(self.seating.places)
            text = outcome.spelled(self.replica.now, self.replica.today, bots) if outcome else ""
            self.replica.write(self.listing.page, [Fact(f"{self.id}/outcome", self.known, text)])

    def _note_loss(self, undone: Sequence[Entry], *, was_shown: bool) -> None:
        own = sum(entry.device == self.replica.member.device for entry in undone)
        if own or was_shown:
            self.lost = (self.lost or 0) + own

    def _settle(self) -> None:
        """Sends the draft once the turn is over, with those of the bots that follow."""
        if not (self.draft or self.owes_bots):
            return
        self.owes_bots = self.is_bot_to_move
        if not self.draft or self.owes_bots:
            return
        last = self.draft[-1]
        if last.person and last.seat == self.seat_to_move and last.seat in self.played_here:
            return
        for number, stretch in self._branch.extended(self.draft):
            self.replica.write(moves_page(self.id, number), [stretch])
        self._branch, self.known = lines.standing(lines.branches(self._stretches))
        self.keep_draft(())
        self._file()


def first_pages(id: str, line: Line) -> dict[str, list[Stretch]]:
    return {moves_page(id, number): [stretch] for number, stretch in Branch().extended(line)}
