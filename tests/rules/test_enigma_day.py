"""Between fights: Breathers, Rests, and a whole day that is reloaded at each step."""

import pytest

from tests.playing import Play, command, encounter
from tracker.model.errors import Refusal
from tracker.session.history import History
from tracker.session.open_save import OpenSave, new_save
from tracker.views.snapshot import snapshot

DAY = """
rules: enigma
heroes:
  - name: Ada
    armor: 2
    capacities: {endure: d10, manifest: d12}
    abilities: [{name: Blink, level: 2}]
foes:
  - name: Tough
"""


def test_a_day(tmp_path):
    path, fight = tmp_path / "day.jsonl", tmp_path / "next fight.yaml"
    fight.write_text(DAY, encoding="utf-8")
    new_save(path, encounter(DAY), seed=1)
    next_fight = (f'load "{fight}"', "start")

    def after(*commands):
        for text in commands:
            with OpenSave(path) as table:
                table.execute(command(table.state, text))
            assert History.read(path).state == table.state
        shown = snapshot(History.read(path).state)
        ada = shown["combatants"][0]
        return shown["escalation"], ada["health"], ada["armor"], ada["capacities"]["manifest"]

    with pytest.raises(Refusal, match="needs Escalation 2"):
        after("start", "use Ada Blink")
    assert after("next", "next", "attack Tough Ada --roll 8", "roll 2") == (2, 10, 0, "d12")
    assert after("damage 8 Ada Tough", "end") == (2, 2, 0, "d12")
    assert after("use Ada Blink", "roll 2", "use Ada Blink", "roll 1") == (2, 2, 0, "d8")
    assert after(*next_fight, "use Ada Blink") == (2, 2, 0, "d8")
    assert after("next", "next", "end") == (3, 2, 0, "d8")
    assert after("breather Ada=manifest") == (1, 4, 0, "d10")
    assert after(*next_fight, "next", "next", "check Ada endure 3 --roll 1", "end") == (2, 4, 0, "d10")
    assert after("rest") == (1, 9, 2, "d12")
    assert [(one.name, one.shrunken) for one in History.read(path).state.combatants.values()] == [("Ada", [])]


def test_two_breathers_a_day_and_a_rest_starts_a_new_one():
    play = Play(DAY, "damage 3 Ada", "breather", "breather")
    assert play["Ada"]["health"] == 10
    play.refuses("breather", "2 Breathers")
    play.do("rest", "breather", "breather", "start")
    play.refuses("rest", "between fights")


def test_the_player_picks_the_die_or_else_the_smallest_grows():
    play = Play(DAY, "set Ada manifest d6", "set Ada glean d4")
    play.rejects("breather Ada=endure", "not shrunken")
    play.do("breather Ada=manifest")
    assert "To pick" in play.do("breather")
    assert [play["Ada"]["capacities"][name] for name in ("manifest", "glean")] == ["d8", "d6"]
