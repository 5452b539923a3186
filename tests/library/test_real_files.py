"""The published bestiary and real hero exports, which the project does not ship."""

import json
import re
from pathlib import Path

import pytest

from tests.library.fighting import outcomes_of_every_ability
from tests.library.samples import files, forge_hero
from tracker.library.catalog import Library
from tracker.library.imports.importing import import_paths
from tracker.model.clauses import Harm
from tracker.model.effect_text import parse, reminders
from tracker.model.terms import CHARACTERISTICS

DATA = Path(__file__).resolve().parents[3] / "shared" / "data"
LEGACY, UNIFIED, FORGE = "compendium-legacy/bestiary-json", "compendium-unified/monsters-json", "forge-steel"

pytestmark = pytest.mark.skipif(not DATA.is_dir(), reason="the real files are not here")


@pytest.fixture(scope="module")
def shelves(tmp_path_factory):
    """For each source, its sheets by name and level, as read back from the library's files."""
    shelves = {}
    for source in (LEGACY, UNIFIED, FORGE):
        library = Library(tmp_path_factory.mktemp("library"))
        assert import_paths([DATA / source], library, lambda done, total: None).errors == []
        listings = [listing for listing in library.search() if listing.origin == "imported"]
        shelves[source] = {(listing.name, listing.level): library.sheet(listing) for listing in listings}
    return shelves


def documents(source):
    return [json.loads(path.read_bytes()) for path in sorted((DATA / source).rglob("*.json"))]


def stat_blocks(source):
    return [document for document in documents(source) if document["type"] == "statblock"]


def words(text):
    return set(re.findall(r"\w+", re.sub(r"\]\([^)]*\)", "", text).lower()))


@pytest.mark.parametrize(("source", "count"), [(LEGACY, 416), (UNIFIED, 437)])
def test_every_stat_block_has_its_numbers_and_its_words(shelves, source, count):
    creatures = [sheet for sheet in shelves[source].values() if not sheet.object]
    assert (len(creatures), len(stat_blocks(source)), len(shelves[source])) == (count, count, count + 35)
    for block in stat_blocks(source):
        sheet = shelves[source][block["name"], block["level"]]
        assert (sheet.health, sheet.free_strike) == (int(block["stamina"]), block["free_strike"])
        assert (sheet.stability, sheet.size) == (block["stability"], block["size"])
        assert sheet.characteristics == {name: block[name] for name in CHARACTERISTICS}
        for feature in block.get("features") or []:
            if feature["feature_type"] == "trait" and "cost" in feature:
                continue  # A stray copy of a Malice feature.
            ours = [each for each in sheet.abilities if each.name.startswith(feature["name"])]
            kept = words(" ".join(each.model_dump_json() for each in ours)) | {
                "malice",
                "power",
                "highest",
                "characteristic",
            }
            said = [feature.get(key, "") for key in ("name", "trigger", "distance", "target")]
            said += [text for effect in feature["effects"] for text in effect.values()]
            assert words(" ".join(said)) <= kept, (block["name"], feature["name"])


def test_most_tier_lines_apply_whole_and_every_potency_is_judged():
    lines = [
        line
        for document in documents(f"{LEGACY}/Monsters")
        for feature in document["features"]
        for effect in feature["effects"]
        for key, line in effect.items()
        if key.startswith("tier")
    ]
    assert len(lines) == 2271
    assert sum(not reminders(line) for line in lines) / len(lines) >= 0.85
    assert sum(clause.potency is not None for line in lines for clause in parse(line)) == 974


def damage(line, sheet):
    amounts = [part.amount for clause in parse(line) for part in clause.parts if isinstance(part, Harm)]
    return [(each.throw, each.flat + max(map(sheet.score, each.best_of), default=0)) for each in amounts]


def test_heroes_match_what_forge_steel_computes(shelves):
    expected = json.loads((DATA / FORGE / "expected-stats.json").read_bytes())
    assert len(expected) == 10
    for hero in expected.values():
        sheet = shelves[FORGE][hero["name"], hero["level"]]
        ours = {
            "stamina": sheet.health,
            "recoveries": sheet.recoveries,
            "recovery_value": sheet.health // 3 + sheet.recovery_bonus,
            "speed": int(sheet.speed.split()[0]),
            "stability": sheet.stability,
            # Forge Steel keeps a bonus to saves apart from the threshold.
            "save_threshold": sheet.save_on + (1 if hero["name"] == "Khettovek" else 0),
            "characteristics": {name.title(): score for name, score in sheet.characteristics.items()},
            "resources": [sheet.resource.name.title()],
            "size": {"value": int(sheet.size[0]), "mod": sheet.size[1:]},
            "damage_modifiers": [
                {"damageType": kind.title(), "modifierType": "Immunity", "value": value}
                for kind, value in sheet.immunities.items()
            ],
        }
        assert ours == {key: hero[key] for key in ours}
        abilities = {ability.name: ability for ability in sheet.abilities}
        for ability in hero["abilities"]:
            tiers = abilities[ability["name"]].tiers
            for line, resolved in zip(tiers, ability.get("resolved", []), strict=True):
                resolved = re.sub(r"(\w+) damage equal to (\d+)", r"\2 \1 damage", resolved)
                # It is both melee and ranged, so Forge Steel leaves out the kit's bonus.
                kit = 2 if ability["name"] == "Concussive Strike" else 0
                assert damage(line, sheet) == [
                    (dice, flat + kit) for dice, flat in damage(resolved, sheet)
                ], ability


@pytest.mark.parametrize("source", [LEGACY, UNIFIED, FORGE])
def test_every_ability_can_be_used_in_a_fight(shelves, source):
    for sheet in shelves[source].values():
        side = "heroes" if sheet.recoveries else "foes"
        assert all(outcome.events for outcome in outcomes_of_every_ability(sheet, side)), sheet.name


@pytest.mark.parametrize(
    ("source", "count"),
    [("compendium-summoner", 75), ("forge-steel-more/heroes", 73), ("forge-steel-more/sourcebooks", 473)],
)
def test_the_other_books_import_with_no_feature_unread(library, source, count):
    report = import_paths([DATA / source], library, lambda done, total: None)
    assert (len(report.added), report.errors, report.remarks) == (count, [], [])


def test_a_hero_can_carry_every_treasure_and_title(bring, sheet_of):
    book = json.loads((DATA / "forge-steel-more/sourcebooks/core.ds-sourcebook").read_bytes())
    titles = [
        title | {"selectedFeatureID": feature["id"]}
        for title in book["titles"]
        for feature in title["features"]
    ]
    imbued = [{"name": it["name"], "type": it["type"], "imbuements": [it]} for it in book["imbuements"]]
    for state in ({"inventory": book["items"]}, {"inventory": imbued}, {"titles": titles}):
        report = bring(files({"a": forge_hero(10, **state)}))
        assert (report.errors, report.remarks) == ([], [])
        assert len(sheet_of("Wren").abilities) > 15


def test_the_all_in_one_file_after_the_folders_changes_nothing(library):
    for source in (LEGACY, "compendium-legacy/statblocks-all-in-one.json"):
        report = import_paths([DATA / source], library, lambda done, total: None)
    assert len(report.unchanged) == 416
