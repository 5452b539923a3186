"""Two tables that differ only in their secrets send their phones the same bytes."""

import json
import re
from contextlib import ExitStack
from random import Random
from select import select

import pytest

from tests.playing import command
from tests.random_play import cast, random_command
from tests.views.test_secrets import behind_the_screen
from tests.web.hosting import PARTY, text
from tracker.model import commands as c
from tracker.model.dice import SeededDice
from tracker.model.errors import TrackerError
from tracker.model.terms import RULES_NAMES
from tracker.session import folders
from tracker.session.open_save import OpenSave, new_save
from tracker.web import routes


@pytest.fixture(autouse=True)
def same_run(monkeypatch):
    """The two things that are sent by chance or by the clock."""
    monkeypatch.setattr(routes, "token_hex", lambda _: "run")
    monkeypatch.setattr(routes, "_HEARTBEAT_SECONDS", 10**9)


class Table:
    """A host, a seated phone, and the raw bytes of a stream that stays open throughout."""

    def __init__(self, gm, held):
        self.gm, self.phone = gm, gm.phone("Aria")
        self._stream, self._streamed = held.enter_context(self.phone.open_stream()), b""
        while not self._streamed.endswith(b"}\n\n\r\n"):
            self._streamed += self._stream.recv(1 << 16)

    def give(self, order):
        self.gm.between_keys(lambda: self.gm.desk.save.execute(order))
        self._keep_up()

    def allow(self):
        self.gm.type("F" if self.gm.desk.phones.waiting else "")
        self._keep_up()

    def _keep_up(self):
        """A stream that falls behind skips to the newest, so timing would decide its bytes."""
        self.phone.call("icon.svg")  # By its answer, the stream has had its turn.
        self.phone.heard.pop()
        while select([self._stream], [], [], 0)[0] and (more := self._stream.recv(1 << 16)):
            self._streamed += more

    def every_byte(self):
        self.gm.between_keys(self.gm.share.change_link)
        while not self._streamed.endswith(b"\r\n0\r\n\r\n"):
            self._streamed += self._stream.recv(1 << 16)
        return self._streamed.split(b"\r\n"), self.phone.heard


def random_wish(random, table):
    """Any move, sensibly filled in or not, with now and then a handle that names nothing."""
    move = random.choice(table["me"].get("moves") or [{"id": 1, "aims": True, "dials": [], "blanks": []}])
    handles = [one["id"] for one in table["party"] + table["foes"]] + [random.randint(1, 60)]
    aimed = random.sample(handles, random.randint(0, 2) if move["aims"] and len(handles) > 1 else 0)
    return {
        "run": table["run"],
        "moment": table["head"]["moment"],
        "number": table["tray"]["sent"] + 1,
        "move": move["id"],
        "targets": [(who, {"minions": 2} if random.random() < 0.1 else {}) for who in aimed],
        "numbers": [random.randint(1, 12) for _ in move["blanks"] if random.random() < 0.5],
        "dials": {it["name"]: random.randint(0, min(it["most"], 3)) for it in move["dials"]},
    }


@pytest.mark.parametrize("rules", RULES_NAMES)
def test_no_secret_changes_a_byte_in_random_play(hosting, monkeypatch, rules):
    """The twin's extra commands shift its dice and ids, so the dice are those of the step."""
    step = [0]
    monkeypatch.setattr(OpenSave, "dice", lambda *_: SeededDice(0, step[0]))
    random, answers = Random(rules), set()
    with ExitStack() as held:
        tables = []
        for name in ("A walk", "Werewolves"):
            new_save(path := folders.unused_save(name), cast(rules).but(name=name), seed=1)
            tables.append(Table(hosting(path=path), held))
        plain, twin = tables
        for step[0] in range(110):
            typed = random_command(random, plain.gm.desk.state)
            # Creatures that are added later have other ids in the twin, and Aria must keep her seat.
            if re.match(r'undo|redo|move|add|remove "Aria"|set .* (name|group|hidden|waiting)', typed):
                continue
            try:
                plain.give(order := command(plain.gm.desk.state, typed))
            except TrackerError:
                continue
            for secret in behind_the_screen(random, twin.gm.desk.state) if step[0] % 3 == 0 else ():
                twin.give(secret)
            twin.give(order)
            seen = plain.phone.look()
            assert twin.phone.look() == seen, typed
            for path in ("preview", "preview", "ask"):
                wish = random_wish(random, seen)
                answers |= plain.phone.post(path, wish).keys()
                twin.phone.post(path, wish)
            for table in tables:
                table.allow()
        assert twin.every_byte() == plain.every_byte()
    assert {"lines", "problem"} <= answers and "player:Aria" in plain.gm.givers


OTHER_FOES = """
  - name: Ogre
    health: 93
    stability: 3
    characteristics: {agility: 4, might: -1}
    capacities: {endure: d12}
    immunities: {holy: 1}
    weaknesses: {fire: 2}
    text: A werewolf by night.
    counters: [rot]
    rules: [{name: Reek, when: turn start, of: enemy, may: true, to: subject, do: 2 poison}]
    abilities: [{name: Howl, effect: 3 damage}]
  - {name: Rat, minion: true, count: 4, health: 7, group: cultists}
  - {name: Dragon, health: 99, hidden: true}
  - {name: Trapdoor, object: true, hidden: true}
objective: Save the miller.
notes: The miller did it.
conditions: [{name: cursed, text: Turns at the full moon., rules: [{do: bane on strikes}]}]
"""


@pytest.mark.parametrize("rules", RULES_NAMES)
def test_no_preview_or_error_depends_on_a_foes_sheet(hosting, rules):
    with ExitStack() as held:
        plain, twin = (
            Table(hosting(it.replace("Mill", name), "start"), held)
            for name, it in {
                "Mill": PARTY % rules,
                "Weir": (PARTY % rules).split("foes:")[0] + "foes:" + OTHER_FOES,
            }.items()
        )
        twin.gm.do(
            "condition cursed Aria --secret",
            'condition "fire weakness 5" Ogre',
            "condition prone Ogre --secret",
        )
        twin.gm.do("note Aria is next.", "set Ogre rot 3")
        random = Random(1)
        for _ in range(120):
            wish = random_wish(random, plain.phone.look())
            twin.phone.look()
            assert twin.phone.post("preview", wish) == plain.phone.post("preview", wish)
        assert twin.every_byte() == plain.every_byte()


def test_the_comparison_can_fail(hosting):
    with ExitStack() as held:
        plain, twin = (Table(hosting(PARTY % "hybrid", "start", seed=seed), held) for seed in (1, 2))
        for table, how in ((plain, True), (twin, False)):
            table.give(c.Impose(name="cursed", targets=(), secret=how))
        assert twin.every_byte()[0] != plain.every_byte()[0]


def test_what_the_real_table_refuses_only_waits(gm, aria):
    gm.do("condition unconscious Aria --secret")
    assert aria.ask("Brace") is None and aria.waiting == ["Brace"]
    assert "unconscious" in gm.screen(200) and "unconscious" not in json.dumps(aria.look() | {"glossary": []})


def test_a_hidden_turn_after_a_players_own_looks_like_a_pause(hosting):
    gm = hosting(
        "heroes: [{name: Aria}, {name: Bo}]\nfoes: [{name: Lurker, health: 5, hidden: true}]", "start"
    )
    aria = gm.phone("Aria")
    aria.ask("End my turn")
    paused = aria.look()
    gm.type(" ")
    assert gm.desk.state.active == gm.desk.state.find("Lurker").id
    assert aria.look() == paused and text(paused["head"]["next"]) == "Next: Bo"


def test_a_player_cannot_end_a_hidden_turn_that_looks_like_theirs(hosting):
    gm = hosting("heroes: [{name: Aria}]\nfoes: [{name: Lurker, health: 5, hidden: true}]", "start", "next")
    aria = gm.phone("Aria")
    assert aria.ask("End my turn") is None and aria.waiting == ["End my turn"]
    assert gm.desk.state.active == gm.desk.state.find("Lurker").id
