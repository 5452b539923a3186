"""What a Forge Steel hero's treasures and features come to. The plain Gaff deals 5 + M at tier 2."""

import json

import pytest

from tests.library.samples import bonus, feature, files, forge_ability, forge_hero, forge_monster
from tests.rules.with_rules import Fight
from tracker.model.ability import Ability
from tracker.model.commands import Add
from tracker.model.encounter import Recruit

RETAINER = {"organization": "Retainer", "type": "Harrier"}


@pytest.fixture
def wren(bring, sheet_of):
    def wren(*features, level=1, items=()):
        hero = forge_hero(level, inventory=list(items)) | {"features": list(features)}
        assert bring(files({"a": hero})).errors == []
        return sheet_of("Wren")

    return wren


def item(name, kind, *features, **more):
    return {"name": name, "type": kind, "featuresByLevel": [{"level": 1, "features": features}], **more}


def damage(value, *keywords, **more):
    return feature("Ability Damage", keywords=keywords, value=value, **more)


def ability(name, *keywords, **roll):
    return feature("Ability", ability=forge_ability(name, keywords, **roll))


def named(sheet, name):
    return next(each for each in sheet.abilities if each.name == name)


def test_the_best_treasure_counts_and_those_that_say_so_add(wren):
    items = [
        item("Knife", "Leveled Weapon", damage(1, "Weapon")),
        item("Sword", "Leveled Weapon", damage(1, "Weapon"), damage(1, "Weapon")),
        item("Bracers of Strife", "Trinket", damage(2, "Weapon")),
        item("Coat", "Leveled Armor", bonus("Stamina", 6)),
        item("Ring", "Leveled Item", bonus("Stamina", 4)),
        item("Buckler", "Leveled Armor", bonus("Stamina", 3), keywords=["Shield"]),
    ]
    sheet = wren(damage(10, "Weapon"), feature("Proficiency", armor=["Shield"]), items=items)
    assert (named(sheet, "Gaff").tiers[1], sheet.health) == ("19 + M damage", 24 + 6 + 3)


def test_a_weapon_needs_the_kit_s_reach_and_equipment(wren):
    sheet = wren(
        items=[
            item("Sword", "Leveled Weapon", damage(1, "Weapon")),
            item("Bow", "Leveled Weapon", damage(3, "Weapon"), keywords=["Bow"]),
        ]
    )
    assert [named(sheet, name).tiers[1][0] for name in ("Harpoon", "Harpoon (ranged)")] == ["6", "4"]
    assert "Gives nothing" in named(sheet, "Bow").text


def test_a_melee_bonus_does_not_go_with_a_throw(wren):
    sheet = wren(damage(2, "Melee"))
    assert [named(sheet, name).tiers[1][0] for name in ("Harpoon", "Harpoon (ranged)")] == ["7", "4"]


def test_imbuements_give_their_unstored_damage_once(wren):
    def imbued(kind, *levels):
        return item(kind, kind, imbuements=[{"level": level, "feature": None} for level in levels])

    items = [imbued("Imbued Weapon", 1, 5), imbued("Imbued Implement", 1, 5, 9)]
    sheet = wren(ability("Hex", "Magic", "Psionic"), items=items)
    assert [named(sheet, name).tiers[1] for name in ("Gaff", "Hex")] == ["7 + M damage", "7 + M damage"]


def test_extra_damage_keeps_its_type(wren):
    maul = item("Maul", "Leveled Weapon", damage(1, "Weapon", damageType="Cold"))
    sheet = wren(ability("Chill", "Melee", "Weapon", tier2="2d6 + M cold damage"), items=[maul])
    assert named(sheet, "Gaff").tiers[2] == "9 + M damage and 1 cold damage; A < WEAK, prone"
    assert named(sheet, "Chill").tiers[1] == "2 + 2d6 + M cold damage"


def test_forced_movement_goes_farther(wren):
    wand = item("Wand", "Imbued Implement", bonus("Forced Movement: Push", 2))
    tiers = {"tier1": "Push 1", "tier2": "vertical push M", "tier3": "pull 1"}
    both = ability("Shove", **tiers), ability("Gust", "Magic", **tiers)
    sheet = wren(bonus("Forced Movement: Push", 1), *both, items=[wand])
    assert named(sheet, "Shove").tiers == ("Push 2", "vertical push 1 + M", "pull 1")
    assert named(sheet, "Gust").tiers[0] == "Push 4"


@pytest.mark.parametrize("keyword", ["Ranged", "RANGED", " ranged "])
def test_distances_costs_and_keywords(wren, keyword):
    cloud = forge_ability("Cloud", [keyword], 5)
    cloud["distance"] = [{"type": "Cube", "value": 3, "within": 10}, {"type": "Summoner Range", "value": 0}]
    sheet = wren(
        feature("Ability", ability=cloud),
        feature("Ability Keyword", keywords=["Ranged"], toAdd=["Magic"], toRemove=[]),
        feature("Ability Distance", keywords=["Magic"], value=2),
        feature("Ability Cost", keywords=["Magic"], modifier=-1),
        feature("Characteristic Bonus", characteristic="Reason", value=2),
    )
    assert (named(sheet, "Cloud").distance, named(sheet, "Cloud").cost) == (
        "3 cube within 12 or Summoner Range 7",
        4,
    )


def test_saves_movement_size_and_switches(wren):
    small = {"name": "Sprat", "features": [feature("Size", size={"value": 1, "mod": "S"})]}
    options = [{"value": way, "feature": feature("Movement Mode", mode=way)} for way in ("Fly", "Swim")]
    sheet = wren(
        bonus("Save", 1),
        feature("Ancestry Choice", selected=small),
        feature("Switch Options", switch="way", options=options),
        feature("Switch Value", switch="way", value="Swim"),
    )
    assert (sheet.save_on, sheet.size, sheet.speed) == (5, "1S", "6 (swim)")


def test_what_is_not_applied_is_on_the_card(wren):
    edge = feature("Roll Modifier", modifier="Edge", rollType="Test", skills=["Swim"], condition="At sea")
    sheet = wren(
        feature("Heroic Resource Threshold", "Tide", resource="Spray", value=4, level=1, feature=edge),
        feature("Toggle", "Eel Form", condition="As an eel", featureChecked=bonus("Speed", 2)),
        feature("Moon Pact", "Pact", phase="Full"),
        feature("Class Ability", "Borrowed", selectedIDs=["elsewhere-1"]),
        items=[item("Whistle", "Trinket", effect="It calls gulls.", count=2)],
    )
    assert {name: named(sheet, name).text for name in ("Tide", "Eel Form", "Pact", "Whistle")} == {
        "Tide": "With 4 or more Spray: Edge on Test (Swim): At sea.",
        "Eel Form": "As an eel (off when exported). Once that changes: Speed +2.",
        "Pact": "Moon Pact (phase: Full).",
        "Whistle": "Carries 2. It calls gulls.",
    }
    assert "elsewhere-1" in named(sheet, "Borrowed").text


def test_a_file_mended_by_hand_and_pasted_in_a_fence(bring, sheet_of):
    hero = forge_hero() | {"features": [feature(" BONUS", field="stamina", value="2")]}
    bring({"a": f"```json\n{json.dumps(hero)}\n```\n"})
    assert sheet_of("Wren").health == 26


def test_a_bonus_that_fails_only_on_an_ability_takes_the_blame(wren):
    sheet = wren(damage("lots", "Magic") | {"name": "Odd"}, ability("Hex", "Magic"))
    assert (named(sheet, "Hex").tiers[1], named(sheet, "Odd").action) == ("4 + M damage", "passive")


def test_a_nameless_ability_goes_by_its_treasure(wren):
    assert named(wren(items=[item("Targe", "Trinket", ability(""))]), "Targe").tiers[0] == "2 + M damage"


@pytest.mark.parametrize(
    "odd",
    [
        feature("Bonus", "Odd", field="Stamina", value="lots"),
        feature("Choice", "Odd", selected=7),
        feature("Ability", "Odd", ability={"name": "Odd"}),
        feature("Damage Modifier", "Odd", modifiers=[{"damageType": "Void", "type": "Immunity", "value": 2}]),
        ability("Odd", characteristic=["Luck"]),
        feature("Moon Pact", "Odd"),
    ],
)
def test_an_odd_feature_is_named_and_costs_no_creature(bring, sheet_of, odd):
    wasp = forge_monster()
    wasp["features"].append(odd)
    report = bring(files({"a": forge_hero() | {"features": [odd]}, "b": wasp | {"role": RETAINER}}))
    assert [remark.partition(" is on the card")[0] for remark in report.remarks] == [
        'Wren: "Odd"',
        'Reed Wasp: "Odd"',
    ]
    assert (sheet_of("Wren").health, sheet_of("Reed Wasp").weaknesses) == (24, {"fire": 2})
    assert named(sheet_of("Wren"), "Odd").action == "passive"


def test_summons_join_the_heroes_with_their_summoner_s_numbers(wren, library):
    nip = ability("Nip", tier1="2 damage; pull M; A < [weak] prone")
    gift = feature("For Controller", feature=bonus("Stability", 2))
    imp = {"monster": forge_monster() | {"features": [nip]}, "info": {"cost": 3, "level3": [gift]}}
    hound = forge_monster() | {
        "name": "Hound",
        "stamina": 0,
        "role": {"organization": "Companion", "type": "No Role"},
    }
    hound["features"] = [bonus("Stamina", 0, valueFromController="Stamina")]
    table = feature("Package Content", "Growth", tag="x") | {
        "description": "| 3-Essence Minion | Stamina +2 |"
    }
    sheet = wren(
        feature("Summon", summons=[imp]),
        feature("Summon Choice", selected=[{"monster": hound, "info": {}}]),
        feature("Summon Formation", minionFeatures=[bonus("Stamina", 3)]),
        table,
        level=4,
    )
    wasp, hound = library.named("Reed Wasp"), library.named("Hound").sheet
    assert (wasp.side, wasp.sheet.health, sheet.stability) == ("heroes", 4 + 3 + 2, 3)
    assert (wasp.sheet.abilities[0].roll, wasp.sheet.abilities[0].tiers[0]) == (
        "3",
        "2 damage; pull 3; A < 1 prone",
    )
    assert (hound.health, hound.score("might"), hound.is_follower) == (sheet.health, 1, True)


def test_a_retainer_has_the_levels_that_it_gained(wren, sheet_of):
    gained = {"level": 3, "featuresByLevel": [{"level": 2, "feature": feature("Text", "Wiser")}]}
    wren(feature("Retainer", selected=forge_monster() | {"role": RETAINER, "retainer": gained}))
    sheet = sheet_of("Reed Wasp")
    assert (sheet.level, sheet.health, sheet.free_strike, sheet.abilities[-1].name) == (3, 22, 3, "Wiser")
    assert [tier[0] for tier in sheet.abilities[0].tiers] == ["3", "6", "8"]


def test_immunities_and_roll_modifiers_become_rules(wren):
    def named_feature(name, kind, **data):
        return feature(kind, **data) | {"name": name, "description": ""}

    brawn = named_feature(
        "Brawn", "Roll Modifier", modifier="Edge", rollType="Test", characteristics=["Might"]
    )
    sheet = wren(
        named_feature("Steady", "Condition Immunity", conditions=["Dazed", "Slowed"]),
        named_feature("Keen", "Roll Modifier", modifier="Double Edge", rollType="Test", skills=["Track"]),
        named_feature("Fervour", "Heroic Resource Threshold", resource="", value=6, level=1, feature=brawn),
        named_feature("Zeal", "Heroic Resource Threshold", resource="", value=8, level=4, feature=brawn),
    )
    assert [(it.name, it.tests, it.ask, it.do) for it in sheet.rules] == [
        ("Steady", (), "", "immune dazed; immune slowed"),
        ("Keen", ("not other enemy",), "With Track?", "double edge on tests"),
        ("Fervour", ("peak resource >= 6",), "", "edge on might tests"),
    ]


def test_a_summoner_calls_their_own_minion_and_not_a_foe_of_that_name(wren, library):
    wasp = {"monster": forge_monster(), "info": {"isSignature": True, "cost": 1, "count": 2}}
    wren(feature("Summon", summons=[wasp]))
    fight = Fight("rules: draw-steel\nfoes: [{name: Reed Wasp, health: 50}]")
    fight.save.draw_on(lambda: library)
    fight.save.execute(Add(recruits=(Recruit(sheet=library.named("Wren").sheet, side="heroes"),)))
    fight.do("start", "take Free", 'use Wren "Call Reed"')
    _, squad = fight.state.side("heroes")
    assert (squad.minions, squad.minion_health, len(fight.state.party())) == (4, 4, 1)


def test_knockback_and_unrolled_pushes_go_farther_too_but_none_twice(wren):
    farther = [bonus(f"Forced Movement: {move}", 1) for move in ("Push", "Pull", "Slide")]
    maul = item("Maul", "Leveled Weapon", bonus("Forced Movement: Push", 2))
    wand = item("Wand", "Imbued Implement", bonus("Forced Movement: Push", 5))
    sheet = wren(*farther, ability("Shove", tier1="push 1"), items=[maul, wand])
    gust = Ability(name="Gust", effect="slide 2", target="One creature")
    fight = Fight("rules: draw-steel\nfoes: [{name: Post, health: 50}]")
    sheet = sheet.but(abilities=(*sheet.abilities, gust))
    fight.save.execute(Add(recruits=(Recruit(sheet=sheet, side="heroes"),)))
    fight.do("start", "next Wren")
    assert "Post: push 5" in fight.do("use Wren Knockback Post --tier 2")
    assert "Post: push 2" in fight.do("use Wren Shove Post --tier 1")
    assert "Post: slide 3" in fight.do("use Wren Gust Post")
