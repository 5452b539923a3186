"""A captain's benefit in a file of the GM's own."""

import pytest

from tests.cli.running import refused, run
from tests.playing import Play

FIGHT = """
rules: draw-steel
heroes: [{name: Ada, health: 30}]
foes:
  - {name: Chief, health: 9}
  - name: Rat
    minion: true
    health: 3
    captain: Chief
    with_captain: %s
    abilities: [{name: Nip, roll: 0, keywords: [strike], tiers: [1 damage, 5 damage, 9 damage]}]
"""


@pytest.mark.parametrize(
    ("benefit", "rat", "ada"),
    [
        ("Stamina +2", 5, 29),
        ("+ 2 Stamina", 5, 29),
        ("Strike damage +2", 3, 27),
        ("Edge on attacks", 3, 25),
        ("2 temporary Stamina", 3, 29),
    ],
)
def test_it_acts_in_any_editions_words(benefit, rat, ada):
    play = Play(FIGHT % benefit, "start", "use Rat Nip Ada --roll 10")
    assert (play["Rat"]["health"], play["Ada"]["health"]) == (rat, ada)


def test_check_names_a_slip_in_it(tmp_path):
    file = tmp_path / "rats.yaml"
    file.write_text(FIGHT % "+2 bonus to Stamna", encoding="utf-8")
    assert 'line 10: Rat, with_captain: +2 bonus to Stamna: did you mean "stamina"?' in refused("check", file)
    file.write_text(FIGHT % "Can climb at full speed", encoding="utf-8")
    assert "ok" in run("check", file).stdout
