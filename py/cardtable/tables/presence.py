"""Who is here now. It is told in passing, and never stored."""

from collections.abc import Sequence

from cardtable.tables.pages import PRESENCE, Page
from cardtable.tables.replica import Replica
from cardtable.tables.rows import Remark

#: A device that is in sight says so once a minute.
_LAPSES_MS = 80_000


class Presence:
    def __init__(self, replica: Replica) -> None:
        self._replica = replica
        #: By device, dated by this one's clock.
        self._heard: dict[str, list[Remark]] = {}
        #: How many devices have arrived and asked who is here.
        self.greetings = 0

    def call(self, game: str, *, is_arriving: bool) -> str:
        """What this device says, with the game that it has on show."""
        replica, kind = self._replica, "hello" if is_arriving else "here"
        people = replica.own_people or [""]
        return Page(
            PRESENCE, [Remark(replica.now, replica.member.device, id, kind, game) for id in people]
        ).text

    def hear(self, remarks: Sequence[Remark]) -> None:
        if remarks and remarks[0].device != self._replica.member.device:
            self._heard[remarks[0].device] = [remark._replace(at=self._replica.now) for remark in remarks]
            self.greetings += remarks[0].kind == "hello"

    @property
    def games_on_show(self) -> dict[str, set[str]]:
        """For each person who is here on another device."""
        here: dict[str, set[str]] = {}
        for remarks in self._heard.values():
            for remark in remarks:
                if self._replica.now - remark.at < _LAPSES_MS:
                    here.setdefault(self._replica.roster.real(remark.by), set()).add(remark.text)
        return here
