"""How long an expert takes to decide and the coach to hint, as the page sees it."""

from collections.abc import Iterator, Sequence
from itertools import count, islice, product
from statistics import median

from playwright.sync_api import Page

from cardtable.core.english import english
from cardtable.core.options import Rules, complete_rules
from cardtable.core.shuffle import Chance
from cardtable.games import GAMES
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.seating import all_cards
from tools.bench.games import Record
from tools.bench.harness import Bench, Row, percentile
from tools.club_rules import TOGETHER

_DECISIONS = 400
_MEDIAN_TARGET_MS, _SLOWEST_TARGET_MS = 300, 1000
_HAND_AND_FOOT = GAMES["hand-and-foot"]
_HUGE_HAND, _HUGE_DEALS = 80, 10

_EXPERT = {"bot": {"level": "expert", "seed": "bench"}}
_PERSON = {"name": "You"}

# A person plays whatever the hint says.
_TIME_ROUND = """async ([save, most]) => {
  const times = [];
  const ask = (op, args) => cardtableEngine.call(op, { id: "bench", ...args });
  let { sequence, snapshot } = await ask("open", { sequence: 0, save, uncovered: false });
  while (!snapshot.round_over && times.length < most) {
    const began = performance.now();
    const hinted = await ask(snapshot.awaits === "move" ? "hint" : "think", { sequence });
    times.push(performance.now() - began);
    const move = hinted?.advice.move;
    ({ sequence, snapshot } = await (move ? ask("play", { sequence, move }) : ask("play_bot", { sequence })));
  }
  return times;
}"""


def measure(bench: Bench) -> Iterator[Row]:
    searching = [spec for spec in GAMES.values() if spec.has["turns"]]
    with bench.lobby() as page:
        for spec, players in product(searching, (2, 4)):
            times = _time_rounds(page, spec.name, {}, [_EXPERT] * players)
            yield _row(f"{english(spec.title)} expert, {players} players ({len(times)} decisions)", times)
        for preset in _HAND_AND_FOOT.presets:
            if preset.name in ("rising", "hand-knee-and-foot"):
                times = _time_rounds(
                    page, _HAND_AND_FOOT.name, preset.rules_for(4), [_PERSON, *[_EXPERT] * 3]
                )
                yield _row(f"{preset.name}, 4 players ({len(times)} decisions and hints)", times)
        times = _time_rounds(page, _HAND_AND_FOOT.name, TOGETHER, [_PERSON, *[_EXPERT] * 3])
        yield _row(f"Every club rule at once, 4 players ({len(times)} decisions and hints)", times)
        yield _huge_hands(page, "Hand and Foot", {"decks": 8})
        yield _huge_hands(page, "Every club rule at once", TOGETHER)


def _time_rounds(page: Page, game: str, rules: Rules, seats: Sequence[object]) -> list[float]:
    times: list[float] = []
    seeds = (f"bench {number}" for number in count())
    while len(times) < _DECISIONS:
        times += page.evaluate(_TIME_ROUND, [_save(game, next(seeds), rules, seats), _DECISIONS])
    return times


def _row(measure: str, times: list[float]) -> Row:
    middle, slowest = median(times), percentile(times, 99)
    return Row(
        measure,
        f"median {middle:.0f} ms, 99th percentile {slowest:.0f} ms",
        f"under {_MEDIAN_TARGET_MS} and {_SLOWEST_TARGET_MS} ms",
        middle < _MEDIAN_TARGET_MS and slowest < _SLOWEST_TARGET_MS,
    )


def _huge_hands(page: Page, title: str, others: Rules) -> Row:
    """The hardest turn to plan: the highest opening, many books to make, and a pile that can be taken."""
    rules = {**others, "openings": [400], "pickup": "all", "add_to_books": True}
    rules |= {"need_clean": 5, "need_dirty": 5}
    pack = all_cards(2, HouseRules.of(complete_rules(_HAND_AND_FOOT.options, rules)))
    times = []
    for number, seat in product(range(_HUGE_DEALS), (_PERSON, _EXPERT)):
        cards = iter(Chance("bench", number).shuffled(pack))
        hand, other, foot, other_foot, pile = (list(islice(cards, n)) for n in (_HUGE_HAND, 11, 11, 11, 7))
        pile.append(next(card for card in cards if card[0] == "9"))
        position = {
            "hands": [hand, other],
            "feet": [foot, other_foot],
            "discards": pile,
            "stock": list(cards),
        }
        save = _save(_HAND_AND_FOOT.name, "bench", rules, [seat, _EXPERT])
        # The choice of the pile, and the melds after a draw.
        for drawn in (False, True):
            times += page.evaluate(_TIME_ROUND, [{**save, "position": {**position, "drawn": drawn}}, 1])
    return Row(
        f"{title}, {_HUGE_HAND} cards in hand ({len(times)} decisions and hints)",
        f"median {median(times):.0f} ms, slowest {max(times):.0f} ms",
        f"under {_SLOWEST_TARGET_MS} ms",
        max(times) < _SLOWEST_TARGET_MS,
    )


def _save(game: str, seed: str, rules: Rules, seats: Sequence[object]) -> Record:
    record = {"format": 1, "game": game, "players": len(seats), "seed": seed, "rules": rules, "moves": []}
    return {**record, "meta": {"seats": seats}}
