"""Features of our own invention, which the table has no row for."""

import json
from collections import defaultdict
from importlib.resources import files

import pytest

from tests.rules.with_rules import Fight
from tracker.engine.data_files import parsed
from tracker.games.draw_steel.features import attaching, table
from tracker.games.draw_steel.features.cues import duration_in, moment_in, moments_in
from tracker.games.draw_steel.features.wording import wording_of
from tracker.model.ability import Ability
from tracker.model.effect_text import parse, reminders
from tracker.model.errors import TrackerError

TABLE = """
rules: draw-steel
heroes:
  - name: Ada
    health: 40
    abilities: [{name: Sling, roll: 0, keywords: [ranged, strike], tiers: [1 damage, 5 damage, 9 damage]}]
foes:
  - name: Bog Imp
    health: 30
    abilities:
      - {name: Slick, action: passive, text: The imp can't be grabbed.}
      - {name: Marsh Gas, action: passive, text: "Whenever the imp takes damage, the reeds nearby wilt."}
      - name: Nip
        effect: 2 damage
        text: If the target is prone, they take an extra 3 damage. The imp regains one Stamina.
      - {name: Nibble, effect: 2 damage, text: The imp regains 9 Stamina. This fails by daylight.}
      - name: Wisp Lights
        action: maneuver
        text: Lights hang until the end of the round. Any enemy who starts their turn there is lost.
      - {name: Reed Screen, action: passive, text: Ranged strikes against the imp take a bane.}
      - {name: Belch, action: free, text: "The frogs applaud. Use: Encounter."}
      - name: Dive
        target: One enemy
        roll: 1
        tiers: [2 damage, 3 damage, 4 damage; prone]
        text: It sinks. Make a power roll upon its return.
      - name: Avenge
        target: One ally
        roll: 1
        tiers: [dazed, dazed, dazed]
        text: Roll against whoever hurt them.
      - {name: Squeal, action: reaction, trigger: An enemy deals damage to the imp., text: Frogs flee.}
"""


@pytest.fixture
def fight():
    return Fight(TABLE, "start foes", "next Bog")


def test_regular_sentences_run(fight):
    fight.do("damage 10 Bog", "hit grabbed Bog", "condition prone Ada", "use Bog Nip Ada")
    assert (fight.health("Ada", "Bog Imp"), fight.effects("Bog Imp")) == ([35, 21], [])


def test_one_unknown_sentence_leaves_all_as_text(fight):
    told = fight.do("damage 10 Bog", "use Bog Nibble Ada")
    assert (fight.health("Bog Imp"), "by daylight" in told) == ([20], True)


def test_other_wording_comes_up_at_its_moment(fight):
    assert "Marsh Gas" in fight.do("damage 1 Bog")
    assert fight.offers == ["Squeal"]


def test_what_lasts_leaves_a_trace(fight):
    fight.do("use Bog Wisp", "next Ada")
    assert (fight.effects("Bog Imp"), fight.offers) == (["wisp lights"], ["wisp lights"])
    fight.do("next Bog")
    assert fight.effects("Bog Imp") == []


@pytest.mark.parametrize(
    ("trigger", "when", "of"),
    [
        ("an ally within 5 squares of self is targeted", "targeted", ["ally"]),
        ("a creature targets self with a strike", "targeted", ["self"]),
        ("self or an ally takes damage", "damaged", ["self", "ally"]),
        ("an enemy beside self starts their turn", "turn start", ["enemy"]),
        ("self or another hero ends their turn", "turn end", ["self", "ally"]),
        ("another creature in the bog ends their turn", "turn end", ["ally", "enemy"]),
        ("1 of self's bog minions would die", "dies", ["ally"]),
        ("self or any ally makes a strike against a creature", "uses", ["self", "ally"]),
        ("self deal rolled damage to a creature", "deals damage", ["self"]),
        ("self reduce an enemy to 0 stamina", "zero", ["enemy"]),
        ("at the start of each of their turns", "turn start", ["ally"]),
        ("the target is reduced to 0 stamina", "zero", ["ally"]),
    ],
)
def test_a_trigger_gives_its_moment(trigger, when, of):
    assert moment_in(trigger, "1 ally") == {"when": when, "of": of}


def test_a_trigger_keeps_its_damage_type():
    assert moment_in("self takes fire damage") == {"when": "damaged", "of": ["self"], "if": "fire"}


@pytest.mark.parametrize(
    ("text", "moments"),
    [
        ("an enemy takes fire damage as the reeds burn", []),
        ("make a power roll that targets the target", []),
        ("self can shed an effect that ends at the end of self's turn", []),
        ("if self use a bog ability, it costs more", []),
        (
            "if self can deal damage to a creature and don't, self wilt at the end of self's turn",
            ["turn end"],
        ),
        ("whenever self take damage, lose an effect that ends at the end of self's turn", ["damaged"]),
    ],
)
def test_an_effect_or_a_condition_is_not_taken_for_a_moment(text, moments):
    assert [it["when"] for it in moments_in(text)] == moments


def test_a_trace_ends_when_its_text_says():
    assert duration_in("until the end of the encounter or until self are dying") == "encounter, user falls"


def test_a_plain_limit_and_a_plain_bane_hold(fight):
    fight.do("use Ada Sling Bog --roll 12", "use Bog Belch")
    assert fight.health("Bog Imp") == [29]
    with pytest.raises(TrackerError, match="already used"):
        fight.do("use Bog Belch")


def test_a_row_holds_for_its_wording_with_a_titled_paragraph_added(monkeypatch):
    plain = Ability(name="Puddle Hop", text="Splash for 2.", spend={"cost": 1, "effect": "Soak for 4."})
    row = {
        "prints": wording_of(plain, "Imp").fingerprint,
        "effect": "$1 cold",
        "spend": {"effect": "$2 acid"},
    }
    monkeypatch.setattr(table, "_blocks", lambda: {"puddlehop": [json.dumps([row])]})
    longer = plain.but(text="Splash for 2. Way of the Frog: Croak 9 times.")
    [read] = attaching._read(longer, "Imp", (0,) * 5)
    assert (read.effect, read.spend.effect, read.attached.runs) == ("2 cold", "4 acid", "part")
    [other] = attaching._read(plain.but(text="Splash for 2. Not on land."), "Imp", (0,) * 5)
    assert not other.effect


@pytest.mark.parametrize(
    ("line", "same"),
    [
        (
            "R < 1, the target has a double bane on power rolls (save ends)",
            "R < 1 double bane on power rolls (save ends)",
        ),
        ("Each target gains 3 surges.", "3 surges"),
    ],
)
def test_a_tier_in_the_books_words(line, same):
    assert (parse(line), reminders(line)) == (parse(same), [])


def test_a_swap_for_a_free_strike_does_not_take_back_the_damage():
    assert reminders("4 damage; a frog may croak instead of a free strike") == [
        "a frog may croak instead of a free strike"
    ]


def test_a_roll_that_comes_later_or_is_for_others_is_made_apart(fight):
    fight.do("use Bog Dive Ada", "use Bog Avenge Bog --force")
    assert (fight.health("Ada"), fight.effects("Bog Imp")) == ([40], [])
    fight.do('use Bog "Dive (roll)" Ada --roll 16')
    assert (fight.health("Ada"), fight.effects("Ada")) == ([36], ["prone"])


def test_a_row_may_use_its_owners_level_highest_score_and_a_sum():
    ability = Ability(name="Simmer", text="Warm for 5.")
    wording = wording_of(ability, "Imp")._replace(scores=(0, 3, 2, 0, 0), level=4)
    [read] = attaching.with_row(ability, {"effect": "fire weakness $($1+$R); +$H speed; +$2L rot"}, wording)
    assert read.effect == "fire weakness 7; +3 speed; +8 rot"


def test_the_table_reads_as_a_yaml_parser_reads_its_files():
    whole = defaultdict(list)
    for file in files("tracker.games.draw_steel.features").joinpath("rows").iterdir():
        for name, rows in parsed(file.read_bytes()).items() if file.name.endswith(".yaml") else ():
            whole[table.key_of(name)] += rows
    assert whole == table.all_rows()
