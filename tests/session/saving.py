"""Saves on disk, for tests."""

import json
import re
from contextlib import suppress
from random import Random

from tests.playing import encounter, library
from tests.random_play import cast, random_command
from tracker.commands.correcting import carry_out
from tracker.commands.language import parse
from tracker.commands.verbs import Scope
from tracker.model.errors import TrackerError
from tracker.model.lines import words
from tracker.session import checksum
from tracker.session.history import History
from tracker.session.open_save import OpenSave, new_save

FIGHT = """
name: Ford
heroes: [{name: Zoë, health: 24}, {name: 竜, health: 20}]
foes: [{name: Ogre, health: 40}, {name: Imp, health: 9}]
"""


def do(table, *texts):
    """Returns what `tracker do` would say."""
    told = []
    for text in texts:
        told += map(words, carry_out(table, parse(text, Scope(table.state, library, table.state_before))))
    return "\n".join(told)


def play(path, *texts):
    """Makes the save if need be. Returns the state that the commands leave."""
    if not path.exists():
        new_save(path, encounter(FIGHT), seed=1)
    with OpenSave(path) as table, table.batch():
        do(table, *texts)
        return table.state


def play_at_random(path, rules, seed, tries):
    if not path.exists():
        new_save(path, cast(rules), seed)
    random = Random(seed)
    with OpenSave(path) as table, table.batch():
        for _ in range(tries):
            with suppress(TrackerError):
                do(table, random_command(random, table.state))
        return table.state


def health(path, name):
    return History.read(path).state.find(name).health


def lines_of(path):
    return path.read_bytes().splitlines(keepends=True)


def rewrite(path, number, change):
    """Change a line, counted from 1."""
    lines = lines_of(path)
    lines[number - 1] = change(lines[number - 1])
    path.write_bytes(b"".join(lines))


def checkpoint_of(path):
    return path.with_name(f".{path.name}.checkpoint")


def encoded(fields):
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode()


def with_checksum(line, **changes):
    """A changed line, with the checksum that a release which wrote it would have given it."""
    fields = json.loads(line) | changes
    return checksum.added(encoded({name: value for name, value in fields.items() if name != "sum"}))


def as_format_1(path):
    """Rewrite a save with no correction in it as the first release would have stored it."""
    content = path.read_bytes()
    for nth, number in enumerate(dict.fromkeys(re.findall(rb'"id":(\d{7,})', content)), 1):
        content = re.sub(rb"\b%b\b" % number, b"%d" % nth, content)
    header, *lines = map(json.loads, content.splitlines())
    del header["sum"]
    kept = [{name: line[name] for name in ("n", "events", "undo", "redo") if name in line} for line in lines]
    path.write_bytes(b"".join(encoded(fields) + b"\n" for fields in (header | {"version": 1}, *kept)))
    checkpoint_of(path).unlink(missing_ok=True)
    return path


def names_nobody(line):
    return re.sub(rb'"who":\d+', b'"who":99', line)
