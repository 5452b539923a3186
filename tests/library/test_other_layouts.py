"""Older and odder stat blocks, and other programs' fights."""

import json

import pytest
import yaml

from tests.library.samples import TIERS, files, forge_monster, legacy, malice, unified
from tracker.library.checking import check_path
from tracker.model.effect_text import reminders

OLDER = """~~~ds-statblock
name: Peat Hulk
level: 1
stamina: 40
might: 3
agility: 0
reason: 0
intuition: 0
presence: 0
traits:
  - name: Soggy
    effect: [[Bog Rules|Bogs]] do not slow it.
abilities:
  - name: Thump
    type: Maneuver
    cost: Signature
    keywords: Attack, Melee
%s
~~~"""


@pytest.mark.parametrize(
    "effects",
    [
        "    effects:\n      - {roll: 2d10 + 2, t1: 5, t2: 8, t3: 10, crit: Splat}\n"
        "      - {cost: 2 VP, effect: Ow}",
        "    roll: Power Roll + 2\n    11 or lower: 5\n    12-16: 8\n    17+: 10\n    nat 19-20: Splat\n"
        "    additional_effects: [{cost: 2 VP, effect: Ow}]",
        "    effects:\n      - {roll: 2d10 + 2, ≤11: 5, tier 2: 8, tier3: 10}\n      - Noise: Splat\n"
        "      - {cost: 2 VP, effect: Ow}",
    ],
)
def test_the_older_layout_imports_whole(bring, sheet_of, effects):
    assert bring({"note.md": OLDER % effects}).lines() == ["Imported 1 creature: Peat Hulk."]
    thump, soggy = sheet_of("Peat Hulk").abilities
    assert (thump.action, thump.signature, thump.keywords) == ("maneuver", True, ("strike", "melee"))
    assert (thump.roll, thump.tiers, thump.spend.cost, thump.text[-5:]) == ("2", ("5", "8", "10"), 2, "Splat")
    assert (soggy.action, soggy.text) == ("passive", "Bogs do not slow it.")


def test_a_bad_block_costs_no_other_in_its_note(bring):
    report = bring({"note.md": "```ds-sb\nname: [\n```\n" + OLDER % ""})
    assert (report.added, len(report.errors)) == (["Peat Hulk"], 1)


@pytest.mark.parametrize(
    "odd",
    [
        {"name": "", "effects": [{"effect": "Odd words."}]},
        {"name": "N" * 90, "effects": [{"effect": "Odd words."}]},
        {"name": "Odd", "usage": "Action", "effects": [{"roll": "Power Roll + Luck", **TIERS}, "Odd words."]},
        {"name": "Odd", "keywords": 7, "effects": [{"effect": "Odd words."}]},
        {"name": "Odd", "effects": [{"effect": "Odd words. " * 2000}]},
        {"name": "Odd", "moonphase": "Odd words."},
        "Odd words.",
    ],
)
def test_an_odd_feature_keeps_its_words_and_costs_nothing_else(bring, sheet_of, odd):
    assert bring(files({"a": legacy(more=[odd])})).errors == []
    lance, kept, *_ = sheet_of("Newt").abilities
    assert (lance.tiers, "Odd words." in kept.text) == (tuple(TIERS.values()), True)


def test_traits_past_a_sheet_s_limit_are_gathered(bring, sheet_of):
    bring(files({"a": legacy(more=[{"name": f"T{n}", "effect": f"Says {n}."} for n in range(150)])}))
    assert sheet_of("Newt").abilities[-1].text.endswith("T149: Says 149.")


@pytest.mark.parametrize(
    ("written", "ours"),
    [
        ("Strike damage +2", "+2 damage bonus to strikes"),
        ("+1 damage on attacks", "+1 damage bonus to strikes"),
        ("Stamina +3", "+3 bonus to Stamina"),
        ("+3 bonus to Stamina", "+3 bonus to Stamina"),
        ("Edge on attacks", "Edge on strikes"),
        ("Speed +2", "Speed +2"),
    ],
)
def test_a_captain_s_benefit_in_any_edition_s_words(bring, sheet_of, written, ours):
    bring(files({"a": legacy(with_captain=written), "b": forge_monster() | {"withCaptain": written}}))
    assert sheet_of("Newt").with_captain == sheet_of("Reed Wasp").with_captain == ours


def test_a_solo_action_at_another_price_is_kept(bring, sheet_of):
    block = malice()
    block["features"][1]["cost"] = "4 Malice"
    bring(files({"a": legacy(), "b": block}))
    solo = sheet_of("Newt").abilities[-1]
    assert (solo.name, solo.action, solo.cost) == ("Solo Action", "malice", 4)


def test_a_summoned_minion_leaves_its_summoner_s_numbers_to_the_gm(bring, library):
    tiers = dict.fromkeys(TIERS, "3 damage; pull R + 1; M < WEAK prone")
    grab = {"name": "Grab", "usage": "Main action", "effects": [{"roll": "2d10 + R", **tiers}]}
    imp = unified(name="Fen Imp", level=0, organization="Minion", stamina="4 | 4 | 4", features=[grab])
    rivals = imp | {"stamina": "6", "cost": "1 Malice per minion summoned", "metadata": {"scc": "rival"}}
    champion = imp | {
        "name": "Fen King",
        "stamina": "SPECIAL",
        "cost": "9 essence",
        "organization": "Champion",
    }
    bring(files({"a": imp, "b": rivals, "c": champion}))
    found = {(listing.health, listing.side, listing.minion) for listing in library.search("Fen summoner")}
    assert found == {(4, "heroes", True), (6, "foes", True), (None, "heroes", False)}
    king = library.named("Fen King").sheet
    assert (king.is_follower, king.abilities[0].roll_unknown) == (True, True)
    assert reminders(king.abilities[0].tiers[0]) == [
        "pull the summoner's Reason + 1",
        "M < the summoner's WEAK prone",
    ]


def test_an_initiative_block_gives_its_creatures_and_says_what_it_is(bring, library):
    bring(files({"a": legacy()}))
    note = """```ds-initiative
heroes: [{name: Pip, max_stamina: 21}]
enemy_groups:
  - creatures:
      - {name: Elver, max_stamina: 5, amount: 8, squad_role: minion}
      - {name: Newt Lancer, max_stamina: 15}
      - {statblock: "[[Old Pike]]"}
```"""
    report = bring({"note.md": note})
    assert (report.added, library.find("Pip").side, library.find("Elver").minion) == (
        ["Pip", "Elver"],
        "heroes",
        True,
    )
    assert report.lines()[-1] == 'note cannot be loaded yet. The library has no "Old Pike".'


def test_a_forge_steel_encounter_gives_the_monsters_that_it_holds(bring):
    slots = [{"monsterID": "a", "monsters": []}, {"monsterID": "b", "monsters": [forge_monster()]}]
    report = bring(files({"a": {"id": "x", "name": "Ford", "groups": [{"slots": slots}], "heroes": []}}))
    assert (report.added, 'Forge Steel id "a".' in report.lines()[-1]) == (["Reed Wasp"], True)


def test_check_says_what_a_forge_steel_encounter_lacks(library, tmp_path):
    path = tmp_path / "Ford.ds-encounter"
    path.write_text(json.dumps({"id": "x", "groups": [{"slots": [{"monsterID": "newt-1"}]}], "heroes": []}))
    assert 'Forge Steel id "newt-1"' in check_path(path, library)[0].faults[0]


def test_json_saved_as_utf_16(bring):
    assert bring({"a": json.dumps(legacy("Zoë"), ensure_ascii=False).encode("utf-16")}).added == ["Zoë"]


def test_malice_features_in_plain_yaml_are_not_taken_for_markdown(bring, sheet_of):
    block = yaml.safe_dump(malice(kind="malice"))
    assert not bring(files({"newt.json": legacy()}) | {"newt-malice.yaml": block}).skipped
    assert "Downpour" in [it.name for it in sheet_of(legacy()["name"]).abilities]


@pytest.mark.parametrize("odd", [{"name": None}, {"description": 7}, {"type": "Ability", "data": {}}])
def test_one_odd_feature_does_not_cost_a_piece_of_terrain(bring, sheet_of, odd):
    sound = {"id": "a", "name": "Sticky", "description": "It clings.", "type": "Text", "data": None}
    tar = {
        "name": "Tar",
        "level": 1,
        "role": {"terrainType": "Hazard", "type": "Hexer"},
        "encounterValue": 2,
        "stamina": {"base": 6, "perSquare": 0},
        "size": "2",
        "sections": [{"content": [sound | {"name": "Reeking"} | odd, sound]}],
        "upgrades": [{"label": "Hot", "text": "It steams."}],
    }
    assert not bring(files({"tar.ds-terrain": tar})).errors
    *_, sticky, upgrades = abilities = sheet_of("Tar").abilities
    assert (len(abilities), sticky.name) == (3, "Sticky") and "It steams" in upgrades.text


def test_an_import_that_fails_past_its_creatures_says_that_they_are_in(bring, library):
    (library.folder / "forge-steel-ids.json").mkdir(parents=True)
    told = " ".join(bring(files({"a.ds-monster": forge_monster() | {"id": "a"}})).lines())
    assert "Imported 1 creature" in told and "Skipped Forge Steel's ids" in told and "as it was" not in told


def test_a_whole_number_may_have_a_point(bring, sheet_of):
    monster = forge_monster() | {"speed": {"value": 6.0, "modes": ["fly"]}}
    bring({"wasp.json": json.dumps(monster)})
    assert sheet_of("Reed Wasp").speed == "6 (fly)"


def test_a_comment_above_json_is_not_taken_for_yaml(bring):
    report = bring({"newt.json": "// mine\n" + json.dumps(unified(), indent=2)})
    assert "not valid JSON" in " ".join(report.lines())
