"""Rules at hand, by command and by key."""

from pkgutil import get_data

import pytest
import yaml
from click.testing import CliRunner

from tests.playing import encounter
from tests.rules.rule_table import every_ruleset
from tests.rules.test_rule_effects import keep
from tests.rules.with_rules import EXAMPLE
from tests.seat import Seat
from tracker.cli.root import tracker as cli
from tracker.engine.glossary import terms
from tracker.engine.rules.book import built_in
from tracker.rulesets import RULESETS
from tracker.session import folders
from tracker.session.open_save import new_save

CREATURES = """
foes:
  - {name: Gnat, health: 3, ev: 1, abilities: [{name: Zzap, roll: 2, tiers: [1 fire, 2 fire, 77 fire]}]}
  - {name: Wisp, capacities: {endure: d4}, abilities: [{name: Zzing, level: 1, effect: 66 cold}]}
conditions: [{name: singed, text: It smokes., rules: [{when: turn start, do: 2 fire}]}]
"""


def explain(*words):
    result = CliRunner().invoke(cli, ["explain", *words])
    return result.exit_code, result.output


@every_ruleset
def test_every_condition_and_term_is_explained(rules):
    for it in (*built_in(RULESETS[rules]).values(), *terms(RULESETS[rules])):
        status, told = explain(*it.name.split(), "--rules", rules)
        assert status == 0 and it.text and it.text in told, it.name


def test_a_term_needs_only_a_mechanic_that_there_is():
    for game, rules in (("draw_steel", "draw-steel"), ("enigma", "enigma")):
        written = yaml.safe_load(get_data(f"tracker.games.{game}", "glossary.yaml"))
        assert {it["name"] for it in written} <= {it.name for it in terms(RULESETS[rules])}


@pytest.mark.parametrize(
    ("word", "known"),
    [
        ("frightened", "hybrid draw-steel"),
        ("Knockback", "hybrid draw-steel"),
        ("zzap", "hybrid draw-steel"),
        ("hero tokens", "draw-steel"),
        ("escalation", "hybrid enigma"),
        ("ZZING", "hybrid enigma"),
        ("singed", "hybrid enigma draw-steel"),
    ],
)
def test_only_the_game_in_play_answers(word, known):
    keep(CREATURES)
    assert {rules for rules in RULESETS if explain(word, "--rules", rules)[0] == 0} == {*known.split()}


def test_the_library_has_abilities_and_conditions():
    keep(CREATURES)
    told = explain("zzap", "singed")[1]
    assert [words for words in ("Gnat", "77 fire", "It smokes.", "turn starts") if words not in told] == []


def test_the_save_played_last_is_the_game_in_play():
    new_save(folders.unused_save("a"), encounter(EXAMPLE.replace("hybrid", "enigma")))
    assert "3 fire" in explain("smouldering")[1]
    assert "enigma rules" in explain("malice")[1]


def test_what_is_not_known():
    assert 'Did you mean "frightened"' in explain("frightend")[1]
    assert "could be" in explain("s")[1]
    assert [explain(word)[0] for word in ("", "?", "x" * 5000)] == [1, 1, 1]


def test_by_key():
    keep(CREATURES)
    seat = Seat(EXAMPLE, "/f")
    assert "It will not move nearer" in seat.screen(80, 24)
    assert "Takes 3 fire" in seat.type("⌫smo")
    assert "77 fire" in seat.type("⎋/zza⏎")
