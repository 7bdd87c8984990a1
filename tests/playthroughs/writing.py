"""Writes down all that a player of one game would read or hear."""

import cardtable
from cardtable.core.english import english
from cardtable.core.match import Match, make_config
from cardtable.core.options import Choice, complete_rules
from cardtable.core.shuffle import Chance
from cardtable.games.opening import read_record
from cardtable.saves.opening import open_session
from cardtable.sessions.lesson import LessonSession
from cardtable.sessions.replay import Replay
from tests.engine.playing import make_save

#: The players, the preset and any changes to it.
TABLES = {
    "zandari": [
        (2, "classic", {"target": 6}),
        (4, "cassino-style", {"target": 6}),
        (3, "strict-capture", {"target": 1}),
    ],
    "hand-and-foot": [
        (2, "one-round", {}),
        (4, "rising", {"openings": [50], "ask_partner": True}),
        (3, "hand-knee-and-foot", {"openings": [50], "decks": 5}),
    ],
    "california-speed": [(2, None, {})],
}
MISTAKES = {
    "zandari": ["KS takes 2C", "2C takes KS KD", "XX", "deal", "7H grabs 7C"],
    "hand-and-foot": [
        "draw",
        "discard JK",
        "meld K: KS KD",
        "meld 3: 3C 3S 3C",
        "take 5: 5C 5D",
        "ask",
        "yes",
    ],
    "california-speed": [],
}


def playthrough(spec):
    lines = [*options(spec)]
    for preset in spec.presets:
        lines += rulebook(spec, preset, seen=lines)
    lines += lesson(spec)
    for players, preset, changes in TABLES[spec.name]:
        rules = next((p.rules_for(players) for p in spec.presets if p.name == preset), {}) | changes
        lines += [
            "",
            f"# {players} players, {heading(preset) if preset else 'the defaults'}",
            *game(spec, players, rules),
        ]
    return "\n".join(lines) + "\n"


def heading(preset):
    irregular = {"to-10000": "To 10,000", "hand-knee-and-foot": "Hand, Knee and Foot"}
    return irregular.get(preset, preset.replace("-", " ").capitalize())


def narrator(session):
    names, sides = [seat["name"] for seat in session.meta["seats"]], session.match.config.sides
    return lambda sentence: english(sentence, names, sides).replace("’s", "'s")


def options(spec):
    yield from [f"# {english(spec.title)}", english(spec.summary), ""]
    for option in spec.options:
        yield f"{option.name} ({english(option.group)}): {english(option.label)} | {english(option.help)}"
        if isinstance(option, Choice):
            yield "  " + " | ".join(english(words) for _, words in option.choices)


def rulebook(spec, preset, seen):
    """Only the paragraphs that no earlier preset had."""
    players = spec.default_players
    lines = ["", f"# {heading(preset.name)}: {english(preset.label)}", english(preset.summary)]
    for section in spec.rulebook(complete_rules(spec.options, preset.rules_for(players)), players):
        for rule in section.rules:
            example = "".join(f" [{english(caption)}: {cards}]" for caption, cards in rule.example)
            line = f"{english(section.title)}: {english(rule.text)}{'†' * rule.ours}{example}"
            lines += [line] * (line not in seen)
    return lines


def lesson(spec):
    for step, exercise in enumerate(spec.lesson.exercises):
        session = LessonSession(spec, step)
        said = narrator(session)
        if not step:
            yield from ["", "# The aim", said(spec.lesson.aim)]
        yield from ["", f"# Lesson {step + 1}: {said(exercise.title)}", said(exercise.rule)]
        for task in exercise.script:
            if not isinstance(task, str):
                yield f"task: {said(task.ask)}"
                yield from (f"cue: {said(cue['say'])}" for cue in task.cues)
                yield from (f"slip: {said(slip)}" for slip in [task.slip, *task.slips.values()] if slip)
        yield f"praise: {said(exercise.praise)}"
    yield from map(said, spec.lesson.farewell)


def game(spec, players, rules):
    record = cardtable.new_game(spec.name, players, "playthrough", rules).record()
    session = open_session(read_record(make_save(record)))
    said, match = narrator(session), session.match
    yield from (f"  {said(step.say)}" for step in match.round.steps if step.say)
    for heading, steps in turns(session) if spec.has["turns"] else race(session):
        yield from heading
        yield from (f"  {said(step.say)}" for step in steps if step.say)
        if match.round.score is not None:
            yield from sheet(session)
    if spec.has["coach"]:
        yield from review(session)


def turns(session):
    """The person takes most hints, and now and then plays at random, to give the review something to say."""
    match, said, chance = session.match, narrator(session), Chance("playthrough")
    while match.to_move:
        lines = []
        if session.awaits == "deal":
            steps = session.deal()
        elif session.awaits == "bot":
            steps = session.play_bot()
        else:
            if chance.fraction() < 0.1:
                lines += [*(f"spoken: {said(line)}" for line in session.describe()), *refusals(session)]
            advice = session.hint()
            lines.append(f"hint: {said(advice.action)} | {said(advice.reason)}")
            steps = session.play(
                chance.pick(match.legal_moves(0)) if chance.fraction() < 0.2 else advice.move
            )
        yield [*lines, f"{match.history[-1].seat}: {match.history[-1].move}"], steps


def race(session):
    match, said, chance = session.match, narrator(session), Chance("playthrough")
    while match.to_move:
        lines = [f"spoken: {said(line)}" for line in session.describe()] if chance.fraction() < 0.1 else []
        seat = chance.pick(match.to_move)
        move = chance.pick(match.legal_moves(seat))
        yield [*lines, f"{seat}: {move}"], match.play(seat, move)


def refusals(session):
    match = session.match
    for move in MISTAKES[match.spec.name]:
        trial = Match(
            match.spec, make_config(match.spec, match.config.players, "playthrough", match.config.rules)
        )
        for made in match.history:
            trial.play(made.seat, made.move)
        try:
            trial.play(0, move)
        except cardtable.IllegalMove as refusal:
            yield f"refused: {move} | {refusal.code} | {refusal}"


def sheet(session):
    said, snapshot = narrator(session), session.snapshot()
    if note := snapshot["facts"].get("round_note"):
        yield f"note: {said(note)}"
    for line in session.match.sheets[-1]:
        details = " | ".join(said(detail) if detail else "" for detail in line.details)
        yield f"sheet: {said(line.label)} {list(line.points)} {details}".rstrip()
    yield f"scores: {session.match.scores}, winners: {session.match.winners}"


def review(session):
    said, looking_back = narrator(session), Replay(read_record(session.save())).review
    while (progress := looking_back.advance())["done"] < progress["total"]:
        pass
    for moment in progress["moments"]:
        better = moment["better"]
        yield (
            f"review: move {moment['move_count']}, cost {moment['cost']:.1f}: {said(moment['played'])}"
            f" | {said(better['action'])} | {said(better['reason'])}"
        )
