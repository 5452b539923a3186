import pytest

from tests.library.samples import files, forge_group, forge_hero, forge_monster


def test_a_hero_s_numbers_come_from_what_was_chosen(bring, sheet_of):
    bring(files({"Wren.ds-hero": forge_hero(staminaDamage=5, staminaTemp=2, recoveriesUsed=1, victories=3)}))
    sheet = sheet_of("Wren")
    assert (sheet.health, sheet.speed, sheet.stability, sheet.recoveries) == (24, "6", 1, 8)
    assert (sheet.wounds, sheet.temp, sheet.recoveries_used, sheet.victories) == (5, 2, 1, 3)
    resource = sheet.resource
    assert (resource.name, resource.per_turn, resource.tracked) == ("spray", "1d3", False)
    assert [(each.when, each.gain, each.once) for each in resource.triggers] == [("Soaked", "2", "encounter")]


def test_levels_and_items_add_up(bring, sheet_of):
    armor = {
        "name": "Oilskin",
        "type": "Imbued Armor",
        "imbuements": [{"level": 1, "feature": {"type": "Skill"}}],
    }
    bring(files({"Wren.ds-hero": forge_hero(4, inventory=[armor])}))
    sheet = sheet_of("Wren")
    assert (sheet.health, sheet.score("might"), sheet.resource.per_turn) == (18 + 3 * 6 + 2 * 6 + 6, 3, "3")


def test_the_kit_adds_to_the_abilities_that_it_suits(bring, sheet_of):
    bring(files({"Wren.ds-hero": forge_hero()}))
    abilities = {ability.name: ability for ability in sheet_of("Wren").abilities}
    assert list(abilities) == ["Gaff", "Harpoon", "Harpoon (ranged)", "Melee Free Strike", "Sea Legs"]
    assert abilities["Gaff"].tiers == ("3 + M damage", "5 + M damage", "9 + M damage; A < WEAK, prone")
    assert abilities["Harpoon (ranged)"].tiers[0] == "2 + M damage"
    assert abilities["Melee Free Strike"].tiers[2] == "10 + M or A damage"
    harpoon = abilities["Harpoon"]
    assert (harpoon.cost, harpoon.spend.cost, harpoon.persistent) == (3, 1, 2)


@pytest.mark.parametrize(
    ("document", "tests"),
    [
        (forge_monster(), {"Sting": None}),
        (forge_group(), {"Sting": None, "Swarm": "might"}),
        ({"monsterGroups": [forge_group()]}, {"Sting": None, "Swarm": "might"}),
    ],
)
def test_monsters_alone_in_a_group_and_in_a_sourcebook(bring, sheet_of, document, tests):
    bring(files({"export": document}))
    sheet = sheet_of("Reed Wasp")
    assert (sheet.health, sheet.minion, sheet.size, sheet.weaknesses) == (4, True, "1T", {"fire": 2})
    assert {ability.name: ability.test for ability in sheet.abilities} == tests
    assert sheet.abilities[0].roll == "2"
