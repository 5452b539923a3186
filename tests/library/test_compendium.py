import json

import pytest
import yaml

from tests.library.samples import SCORES, TIERS, files, legacy, unified

AS_YAML = yaml.safe_dump(legacy(immunities=None))


@pytest.fixture
def imported(bring, sheet_of):
    def imported(block):
        assert bring(files({"block": block})).errors == []
        return sheet_of(block["name"])

    return imported


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + json.dumps(legacy(), indent=2).replace("\n", "\r\n"),
        json.dumps({"monsters": [legacy()]}),
        AS_YAML,
        f"---\nname: x\n---\n\n~~~ds-statblock\n{AS_YAML}~~~",
        f"# Notes\n```dice\n2d6\n```\n```ds-sb\n{AS_YAML}```\nMore notes.\n",
    ],
)
def test_every_container_gives_the_same_sheet(bring, sheet_of, text):
    bring({"no suffix": text})
    sheet = sheet_of("Newt Lancer")
    assert (sheet.health, sheet.ev, sheet.role, sheet.characteristics) == (15, 3, "Horde Harrier", SCORES)
    (lance,) = sheet.abilities
    assert (lance.signature, lance.roll, lance.tiers) == (True, "2", tuple(TIERS.values()))


def test_odd_numbers(imported):
    odd = {
        "ev": "3 for four minions",
        "weaknesses": ["Acid 5", "fire"],
        "immunities": ["Cold", "or fire", "Damage 3"],
    }
    sheet = imported(legacy(roles=["Minion Brute"], **odd))
    assert (sheet.minion, sheet.ev, sheet.weaknesses, sheet.immunities) == (
        True,
        3,
        {"acid": 5, "fire": 5},
        {"all": 3},
    )
    assert "Immunity: Cold, or fire" in sheet.text


def test_riders_tests_and_second_tables(imported):
    effects = [
        {"name": "Effect", "effect": "Each target makes a **Might test** or an **Agility test**.", **TIERS},
        {"name": "Effect", "effect": "The target is taunted (EoT)."},
        {"cost": "2 Malice", "effect": "It stinks."},
        {"cost": "5 Malice", "effect": "It reeks."},
        {"name": "Special", "effect": "A friend can make a **Reason test**.", **TIERS},
    ]
    lance, later = imported(legacy(effects=effects)).abilities
    assert (lance.test, *lance.test_or, lance.effect) == ("might", "agility", "The target is taunted (EoT).")
    assert (lance.spend.cost, lance.spend.effect, "5 Malice: It reeks." in lance.text) == (
        2,
        "It stinks.",
        True,
    )
    assert (later.name, later.test, later.cost) == ("Lance (test)", "reason", 0)


def test_a_solo_s_trait_sets_its_numbers_and_comes_last(imported):
    words = "It takes two turns each round, and may take 10 damage to end one woe."
    more = [
        {"name": "Alone", "effects": [{"effect": words}]},
        {"name": "Roar", "usage": "-", "ability_type": "Villain Action 1"},
        {"name": "Nip", "usage": "Free triggered action", "cost": "1 Malice per target"},
    ]
    sheet = imported(legacy(more=more))
    assert (sheet.turns, sheet.end_effect, sheet.end_effect_count) == (2, 10, 1)
    assert [each.action for each in sheet.abilities] == ["action", "villain", "free reaction", "passive"]
    assert (sheet.abilities[2].cost, sheet.abilities[2].text) == (1, "Cost: 1 Malice per target.")


def test_the_unified_generation(bring, sheet_of):
    words = "**Trigger:** It is [poked](scc.v1:a/b).\n**Effect:** It ducks.\n**2 Malice:** It bites."
    features = [
        {"name": "Duck", "usage": "Triggered action", "keywords": None, "effects": [{"effect": words}]},
        {"name": "Roar", "usage": "-", "cost": "Villain Action 2", "effects": [{"roll": "", **TIERS}]},
    ]
    tiers = dict(zip(("low", "mid", "high"), TIERS.values(), strict=True))
    hail = {
        "name": "Hail",
        "cost": "3 Malice",
        "intro": "All make a Might test.",
        "power_roll": {"tiers": tiers},
    }
    block = {"type": "featureblock", "name": "Newt Malice", "features": [hail]}
    bring(files({"newt/statblock/a.json": unified(features=features), "newt/b.json": block}))
    duck, roar, hail = sheet_of("Newt").abilities
    assert (duck.trigger, duck.text, duck.spend.effect) == ("It is poked.", "It ducks.", "It bites.")
    assert (roar.action, roar.cost, roar.roll_unknown) == ("villain", 0, True)
    assert (hail.action, hail.cost, hail.test) == ("malice", 3, "might")


def test_a_retainer_is_on_the_heroes_side(imported, library):
    assert imported(unified(organization="Retainer", ev="-")).recoveries == 6
    assert library.find("Newt").side == "heroes"


def test_a_misspelt_field_is_named(bring):
    (error,) = bring(files({"a": legacy(imunities=["Fire 2"])})).errors
    assert 'Did you mean "immunities"?' in error
