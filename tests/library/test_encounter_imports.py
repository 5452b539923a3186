"""Other programs' encounters, plain Markdown and terrain."""

import io
import json
import zipfile

import pytest

from tests.library.samples import files, forge_monster, legacy
from tracker.library.campaign.shelf import Shelf
from tracker.library.draft import Draft, Slot
from tracker.library.encounter_file import lookup_in

HERON = """
###### Marsh Heron

| Bird, Fey | - | Level 2 | Platoon Harrier | EV 8 |
|:-:|:-:|:-:|:-:|:-:|
| **1L**<br/> Size | **7**<br/> Speed | **40**<br/> Stamina | **0**<br/> Stability | **3**<br/> Free Strike |
| **Cold 2**<br/> Immunity | **Fly**<br/> Movement | - | **-**<br/> With Captain | **-**<br/> Weakness |
| **0**<br/> Might | **+2**<br/> Agility | **-1**<br/> Reason | **0**<br/> Intuition | **0**<br/> Presence |

> 🗡 **Stab (Signature Ability)**
>
> | **Melee, Strike** | **Main action** |
> | --- | ---: |
> | **📏 Melee 2** | **🎯 One creature** |
>
> **Power Roll + 2:**
>
> - **≤11:** 4 damage
> - **12-16:** 7 damage
> - **17+:** 9 damage; A < 2 [prone](link)
>
> **2 Malice:** It wades
> away.

> ⭐️ **Stilts**
>
> Water does not slow it.
"""


def shelved(library, name):
    shelf = Shelf(library)
    return shelf.encounter(shelf.find(name))


@pytest.mark.parametrize(
    "saved",
    [str, lambda text: "\ufeff" + text.replace("\n", "\r\n"), lambda text: text.replace("\n\n", "\n")],
)
def test_a_plain_markdown_stat_block(bring, sheet_of, saved):
    bring({"a.md": saved(HERON)})
    heron = sheet_of("Marsh Heron")
    assert (heron.level, heron.health, heron.ev, heron.score("reason")) == (2, 40, 8, -1)
    assert (heron.keywords, heron.immunities, heron.speed) == (("Bird", "Fey"), {"cold": 2}, "7 (fly)")
    stab, stilts = heron.abilities
    assert (stab.signature, stab.roll, stab.tiers[2]) == (True, "2", "9 damage; A < 2 prone")
    assert (stab.spend.cost, stab.spend.effect, stilts.text) == (
        2,
        "It wades away.",
        "Water does not slow it.",
    )


def test_a_table_that_lacks_a_figure_says_which(bring):
    assert "has no Agility" in bring({"a.md": HERON.replace("**+2**<br/> Agility", "-")}).errors[0]


def slot(monster, count, **customization):
    return {"monsterID": monster, "count": count, "customization": customization}


PIKE = forge_monster() | {"id": "pike", "name": "Old Pike", "level": 3, "stamina": 120, "freeStrikeDamage": 5}
PIKE |= {"role": {"organization": "Leader", "type": "No Role"}, "encounterValue": 20}
MONSTERS = {"monsters": [forge_monster() | {"id": "wasp"}, PIKE]}
SLOWED = [{"type": "Slowed", "ends": "Save ends"}]
WEIR = {
    "name": "The Weir",
    "notes": [
        {"name": "Escort", "description": "Get the *eel* home."},
        {"name": "Tactics", "description": ""},
    ],
    "groups": [
        {
            "slots": [
                slot("wasp", 2, minionCountAdjustment=-2),
                slot("pike", 1, levelAdjustment=1, itemIDs=["net"]),
            ]
        },
        {"minHeroCount": 5, "slots": [slot("pike", 1, convertToSolo=True, staminaAdjustment=10)]},
        {"faction": "Ally", "slots": [slot("pike", 1, staminaDamage=12, conditions=SLOWED)]},
    ],
}


@pytest.mark.parametrize("monsters_first", [True, False])
def test_a_forge_steel_encounter_whichever_comes_first(bring, library, monsters_first):
    for document in [MONSTERS, WEIR] if monsters_first else [WEIR, MONSTERS]:
        bring(files({"a": document}))
    weir = shelved(library, "The Weir")
    ally, wasps, pike, solo = weir.recruits
    assert (wasps.count, wasps.captain, wasps.group) == (6, "Old Pike 1", pike.group)
    assert (pike.sheet.level, pike.sheet.health, pike.sheet.free_strike, pike.sheet.ev) == (4, 140, 6, 24)
    assert (solo.sheet.health, solo.sheet.ev, solo.sheet.turns, solo.min_heroes) == (310, 60, 2, 5)
    assert (ally.side, ally.sheet.is_follower, ally.sheet.wounds, ally.effects) == (
        "heroes",
        True,
        12,
        "slowed (save ends)",
    )
    assert weir.objective == "Escort" and "treasures of Old Pike (net)" in weir.notes[-1]


def test_an_initiative_block_in_an_archive(bring, library):
    note = """```ds-initiative
enemy_groups:
  - name: Reeds
    creatures:
      - {name: Elver, max_stamina: 5, amount: 8, squad_role: minion}
      - {statblock: "[[Foes/big bird]]", amount: 1, squad_role: captain}
  - creatures: [{name: Newt Lancer, max_stamina: 20, amount: 2, instances: [{current_stamina: 3}]}]
malice: {value: 5}
```"""
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as vault:
        for name, text in {
            "Ford.md": note,
            "Foes/big bird.md": HERON,
            "n.json": json.dumps(legacy()),
        }.items():
            vault.writestr(name, text)
    assert "Stamina lost and Malice" in bring({"vault.zip": archive.getvalue()}).lines()[-1]
    elvers, heron, newts = shelved(library, "Ford").recruits
    assert (elvers.count, elvers.captain, heron.group, heron.sheet.health) == (8, "Marsh Heron", "Reeds", 40)
    assert (newts.count, newts.sheet.health, newts.sheet.abilities[0].name) == (2, 20, "Lance")


def test_terrain_is_an_object_and_a_trap_is_hidden(bring, library):
    tar = {
        "type": "featureblock",
        "featureblock_type": "Trap Hexer",
        "name": "Tar",
        "level": 2,
        "ev": "3 per pit",
    }
    tar |= {
        "stamina": "4 per square",
        "stats": [{"name": "Immunity", "value": "5 to all damage except fire damage"}],
    }
    bring(files({"a": tar | {"features": [{"name": "Hidden", "effects": [{"effect": "Leaves cover it."}]}]}}))
    recruit = library.named("Tar")
    sheet = recruit.sheet
    assert (sheet.object, recruit.hidden, sheet.health, sheet.ev) == (True, True, 4, 3)
    assert (sheet.immunities, sheet.weaknesses) == ({"all": 5}, {"fire": 5}) and "4 per square" in sheet.text


def test_an_entry_of_the_first_release_is_found_by_its_keywords(library):
    library.folder.mkdir()
    (library.folder / "a.yaml").write_text("name: Shade\ntext: Undead, Soulless. It hums.", encoding="utf-8")
    assert [it.name for it in library.search("soulless")] == ["Shade"]


def test_a_trait_stays_one_however_its_type_is_typed(bring, sheet_of):
    bring(files({"a": legacy(more=[{"type": " Feature. ", "name": "Slick", "effects": ["It slips."]}])}))
    assert sheet_of("Newt Lancer").abilities[-1].action == "passive"


@pytest.mark.parametrize("has_own", [False, True])
def test_a_prepared_fight_keeps_its_creature_when_a_namesake_comes_at_another_level(bring, library, has_own):
    bring({"a.md": HERON})
    heron = library.named("Marsh Heron").sheet
    if has_own:
        library.keep(heron.but(health=55), "foes")
    imported = library.called("Marsh Heron")[-1]
    Shelf(library).put(Draft({"name": "Weir"}).plus(Slot.of(imported, library)).document())
    library.keep(heron.but(level=4), "foes")
    assert [it.sheet for it in shelved(library, "Weir").recruits] == [heron]


def test_more_of_a_creature_join_an_entry_that_names_it_without_its_level(library):
    draft = Draft.read({"foes": [{"from": "Chalk Hound"}]}, lookup_in(library))
    more = draft.joined_by(Slot.of(library.find("Chalk Hound"), library), 2)
    assert more.document()["foes"] == [{"from": "Chalk Hound", "count": 3}]


def test_a_prepared_fight_keeps_a_starter_that_was_outranked(library):
    hound = library.named("Chalk Hound").sheet
    library.keep(hound.but(level=3), "foes")
    slot = Slot.of(library.find("Chalk Hound (starter)"), library)
    Shelf(library).put(Draft({"name": "Kennel"}).plus(slot).document())
    library.keep(hound.but(level=4), "foes")
    assert [it.sheet for it in shelved(library, "Kennel").recruits] == [hound]
