"""What must hold whatever the GM types."""

import ast
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

import tracker
from tests.playing import command
from tests.random_play import PLAYED, cast, opening, random_command, random_play
from tracker.model.commands import Redo, Undo
from tracker.model.errors import Refusal, TrackerError
from tracker.model.events import Noted
from tracker.model.evolve import steps
from tracker.model.state import State
from tracker.model.terms import RULES_NAMES
from tracker.rulesets import decide, rules_of
from tracker.session.history import History
from tracker.session.open_save import OpenSave, new_save
from tracker.views.narration import narrate, owed_roll
from tracker.views.snapshot import snapshot

every_ruleset = pytest.mark.parametrize("rules", RULES_NAMES)


def check_state(state):
    stored = state.model_dump_json()
    assert State.model_validate_json(stored) == state
    everyone, vitality = state.combatants, rules_of(state).vitality
    held = {each.id for one in everyone.values() for each in one.sustained}
    assert {*state.order, state.active, *(owed.who for owed in state.owed)} <= {*everyone, None}
    assert {effect.held_by for _, effect in state.effects()} <= {*held, None}
    assert state.in_combat or (state.order, state.active) == ((), None)
    assert state.malice >= 0
    labels = [one.label for one in everyone.values() if one.label]
    assert len(labels) == len(set(labels))
    for one in everyone.values():
        assert min(one.temp, one.armor, one.surges, one.recoveries, one.minions or 0) >= 0
        assert sum(each.kind == "focus" for each in one.sustained) <= 1
        assert one.captain in (*everyone, None)
        assert state.order.count(one.id) == (one.turns if state.in_combat and not one.waiting else 0)
        if one.max_health is not None:
            assert one.health <= one.max_health
            spared = vitality.standing(one) == "dead" and not one.dead and "cannot die" in stored
            assert one.standing == vitality.standing(
                one.but(health=vitality.dead_at(one) + 1) if spared else one
            )


def check_move(move):
    before, events, after = move.before, move.outcome.events, move.outcome.state
    told = list(steps(before, events))
    assert told[-1].after == after
    assert narrate(told), "the log says nothing"
    assert all(owed_roll(after, owed) for owed in after.owed)
    assert len(snapshot(after)["combatants"]) == len(after.combatants)
    preview = decide(before, move.command, None)
    assert preview.events == (events[: len(preview.events)] if preview.unrolled else events)
    if any(isinstance(event, Noted) and event.kind == "forced" for event in events):
        with pytest.raises(Refusal):
            decide(before, move.command.but(force=False), move.dice)
    else:
        assert decide(before, move.command.but(force=not move.command.force), move.dice).events == events


@every_ruleset
def test_every_move_is_sound(rules, seeds=range(3)):
    for seed in seeds:
        stored = opening(rules).model_dump_json()
        for move in random_play(rules, seed, 200):
            try:
                check_move(move)
                assert move.before.model_dump_json() == stored, "deciding changed the state before"
                check_state(move.outcome.state)
            except Exception as error:
                error.add_note(f"{rules}, {move.dice}: {move.text}")
                raise
            stored = move.outcome.state.model_dump_json()


@every_ruleset
def test_a_save_reloads_undoes_and_previews_truly(rules, tmp_path, seed=0):
    path, random = tmp_path / f"{rules} {seed}.jsonl", Random(seed)
    new_save(path, cast(rules), seed)
    with OpenSave(path) as table:
        for _ in range(6):
            with table.batch():
                for _ in range(40):
                    with suppress(TrackerError):
                        play_one(table, command(table.state, random_command(random, table.state)))
            assert History.read(path).state == table.state
        assert table.history.position > 50


def play_one(table, given):
    if isinstance(given, Undo | Redo):
        table.execute(given)
        return
    before, foreseen = table.state, table.decided(given, rolled=True)
    assert table.state == before
    assert tuple(step.event for step in table.execute(given)) == foreseen.events
    table.execute(Undo())
    assert table.state == before
    table.execute(Redo())
    assert table.state == foreseen.state


def test_random_play_types_every_verb(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("missing.yaml").write_text("foes: [{name: Wolf, health: 5}]", encoding="utf-8")  # what `load` names
    random, state, parsed = Random(0), opening("hybrid"), set()
    for text in (random_command(random, state) for _ in range(2000)):
        with suppress(TrackerError):
            command(state, text)
            parsed.add(text.split()[0])
    assert parsed == set(PLAYED)


def test_no_ruleset_is_singled_out_by_name():
    def names_one(node):
        return any(isinstance(each, ast.Constant) and each.value in RULES_NAMES for each in ast.walk(node))

    guilty = [
        f"{path.name}:{node.lineno}"
        for path in Path(tracker.__file__).parent.rglob("*.py")
        if path.name != "rulesets.py"
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Compare | ast.MatchValue) and names_one(node)
    ]
    assert guilty == []
