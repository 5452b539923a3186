"""Makes the saves that hold a new format still: python -m tests.session.freezing FOLDER"""

import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import mkdtemp

from tests.playing import library
from tests.random_play import cast, random_command, random_correction
from tests.session.saving import do
from tracker.commands.language import parse
from tracker.commands.verbs import Scope
from tracker.model.commands import Redo, Undo
from tracker.model.errors import TrackerError
from tracker.model.terms import RULES_NAMES
from tracker.session.history import History
from tracker.session.open_save import OpenSave, new_save

_TRIES = 8000


def _kinds(table, text):
    """Of the command, and of the events that it would make."""
    command = parse(text, Scope(table.state, library, table.state_before))
    if isinstance(command, Undo | Redo):
        return {command.kind}
    outcome = table.decided(command, rolled=True)
    return {command.kind, *(event.type for event in outcome.events), *(["late"] if outcome.rewinds else [])}


def _play(path, rules):
    """Random play, of which little is kept that brings nothing new."""
    random, seen = Random(2), set()
    new_save(path, cast(rules, ruled=2), seed=2)
    with OpenSave(path) as table, table.batch():
        do(table, "condition veiled Aria --secret", "reveal Aria veiled", "set Aria label y")
        for text in ("condition veiled Rat*3", "damage 3 Rat") if rules != "enigma" else ():
            do(table, text)
        for nth in range(_TRIES):
            with suppress(TrackerError):
                text = random_command(random, table.state)
                if (kinds := _kinds(table, text)) - seen or nth % 150 == 0:
                    do(table, text)
                    seen |= kinds
                if nth % 1000 == 999:
                    do(table, random_correction(random, table))
        do(table, "dice d6", "dice d8", "amend 1 dice d10", "insert 1 dice d4", "erase 1", "dice d20", "undo")
    for beside in path.parent.glob(".*"):
        beside.unlink()


def _changes(before, after):
    return {name: value for name, value in after.items() if name not in before or before[name] != value}


def _opens_as(history):
    header = history.header.model_dump(mode="json")
    yield {"header": header, "position": history.position, "commands": len(history.trail)}
    table, present = {}, {}
    for position, steps in enumerate(history.story(0, len(history.trail))):
        after = steps[-1].after.model_dump(mode="json")
        combatants = after.pop("combatants")
        command = history.record(position).asked()
        yield {
            "command": command and command.model_dump(mode="json"),
            "events": [step.event.model_dump(mode="json") for step in steps],
            "table": _changes(table, after),
            "combatants": {who: _changes(present.get(who, {}), one) for who, one in combatants.items()},
        }
        table, present = after, combatants


if __name__ == "__main__":
    os.environ["TRACKER_HOME"] = mkdtemp()
    folder = Path(sys.argv[1])
    folder.mkdir()  # Never over a format that is frozen already.
    for rules in RULES_NAMES:
        _play(folder / f"{rules}.jsonl", rules)
        told = (
            json.dumps(it, separators=(",", ":")) for it in _opens_as(History.read(folder / f"{rules}.jsonl"))
        )
        (folder / f"{rules}.expected.jsonl").write_bytes("\n".join([*told, ""]).encode())
