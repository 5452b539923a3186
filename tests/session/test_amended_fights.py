"""An amended fight equals one that was played that way from the start, with the same dice."""

import re
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from tests.in_memory import InMemory
from tests.playing import command
from tests.random_play import cast, random_command
from tracker.commands.correcting import consequences
from tracker.commands.writing import written
from tracker.model.commands import Redo, Roll, Skip, Undo
from tracker.model.dice import SeededDice
from tracker.model.errors import Refusal, StaleAnswer, TrackerError
from tracker.model.terms import RULES_NAMES
from tracker.rulesets import decide
from tracker.session.corrections import Amend, Erase, Insert, Rewind
from tracker.session.history import History
from tracker.session.open_save import OpenSave, new_save
from tracker.session.rescue import rescue

every_ruleset = pytest.mark.parametrize("rules", RULES_NAMES)


def any_command(random, state):
    while True:
        with suppress(TrackerError):
            given = command(state, random_command(random, state))
            if not isinstance(given, Undo | Redo):
                return given


def play_on(table, script, random, tries):
    """The script keeps each command as it was settled, with its serial, apart from the save."""
    for _ in range(tries):
        with suppress(TrackerError):
            given = any_command(random, table.state)
            settled = table.decided(given, rolled=True).command
            if settled.answers:  # it would change an earlier line of the script
                continue
            table.execute(given)
            script.append((settled, table.history.last_number))


def creatures_in(given):
    return re.findall(r"\d{7,}", given.model_dump_json(include={"who", "targets", "source"}))


def from_the_start(state, script, seed, tally):
    """Plays it with the rules alone. Returns the state, what went through, and the events of each."""
    stood, story = [], []
    for given, serial in script:
        if any(int(who) not in state.combatants for who in creatures_in(given)):
            tally["left out"] += 1
            continue
        try:
            try:
                outcome = decide(state, given, SeededDice(seed, serial), serial)
            except Refusal:
                outcome = decide(state, given, SeededDice(seed, serial), serial, replaying=True)
                assert state.owed
                tally["past an owed roll"] += 1
        except TrackerError as error:
            tally["dropped" if isinstance(error, StaleAnswer) else "left out"] += 1
            continue
        state = outcome.state
        stood.append((outcome.command if given.meant is None and given.overruled is None else given, serial))
        story.append(outcome.events)
    return state, stood, story


def any_correction(random, table, script):
    """With the script as it then reads."""
    back = random.randint(1, min(len(script), 25))
    at, kind = len(script) - back, random.choice([Amend, Amend, Insert, Erase])
    before, (old, serial), after = script[:at], script[at], script[at + 1 :]
    if kind is Erase:
        return Erase(back=back, drop=True), before + after
    new = any_command(random, table.state_before(back))
    correction = kind(back=back, command=new, drop=True)
    if kind is Insert:
        return correction, [*before, (new, table.history.last_number + 1), (old, serial), *after]
    if isinstance(old, Roll | Skip) and isinstance(new, Roll | Skip):
        new = new.but(meant=old.meant)
    return correction, [*before, (new, serial), *after]


@every_ruleset
def test_an_amended_fight_is_one_played_that_way(rules, least=5, corrections=20):
    """It plays on until every kind of correction, and of consequence, has come up enough."""
    tally = Counter()
    for seed in range(60):
        table, random, script = InMemory(cast(rules), seed), Random(seed), []
        history, opening = table.history, table.state
        play_on(table, script, random, 40)
        for _ in range(corrections):
            before = table.state
            correction, amended = any_correction(random, table, script)
            try:
                revision = table.plan(correction)
                assert not revision.drifts() and not revision.unreadable and consequences(history, revision)
                table.execute(correction)
            except TrackerError:
                assert table.state == before
                continue
            state, script, story = from_the_start(opening, amended, seed, tally)
            assert table.state == revision.state == state, (seed, correction)
            assert [history.record(at).events for at in range(1, history.position)] == story
            table.execute(Undo())
            assert table.state == before
            table.execute(Redo())
            tally[correction.kind] += 1
            play_on(table, script, random, 4)
        assert History(None, list(history.lines)).state == table.state
        if all(tally[kind] >= least for kind in ("amend", "insert", "erase", "left out", "dropped")):
            return
    pytest.fail(f"too few of some kind: {tally}")


@every_ruleset
def test_every_command_is_stored_and_written_back_as_it_was_given(rules, seeds=range(3)):
    kinds = set()
    for seed in seeds:
        table, script = InMemory(cast(rules), seed), []
        play_on(table, script, Random(seed), 300)
        for at, (given, _) in enumerate(script, 1):
            state = table.history.state_at(at)
            assert table.history.record(at).asked() == given
            if not (text := written(given, state)).startswith("add"):  # it may make a creature up
                assert command(state, text) == given.as_typed(), text
            kinds.add(given.kind)
    assert len(kinds) > 15


def any_step(random, table):
    back, steps = random.randint(1, 6), random.randint(1, 4)
    given = any_command(random, table.state)
    corrections = [
        Erase(back=back, drop=True),
        *(kind(back=back, command=given, drop=True) for kind in (Amend, Insert)),
    ]
    return random.choice(
        [given] * 8 + corrections + [kind(steps=steps) for kind in (Undo, Redo, Redo, Rewind)]
    )


@every_ruleset
def test_any_mix_of_moves_and_corrections_leaves_one_true_past(rules, tmp_path, seed=0):
    """What stands is always what its commands give, after a restart too, and a rescue of any of it opens."""
    path, random = tmp_path / "mixed.jsonl", Random(seed)
    new_save(path, cast(rules), seed)
    for _ in range(8):
        with OpenSave(path) as table, table.batch():
            for _ in range(40):
                with suppress(TrackerError):
                    table.execute(any_step(random, table))
            history = table.history
            standing = [*range(1, history.position)]
            assert not table.revising(1, standing).result().drifts()
        assert History.read(path).trail == History(None, history.lines).trail == history.trail
        assert History.read(path).state == table.state
    for lost in random.sample(range(2, len(history.lines)), 5):
        path.write_bytes(b"".join([*history.lines[:lost], b"?\n", *history.lines[lost + 1 :]]))
        assert rescue(path, copy := tmp_path / f"{lost}.jsonl").left_out
        assert History(None, copy.read_bytes().splitlines(keepends=True)).position
