"""How much of the published creatures runs: the figures of docs/library.md."""

import json
import tempfile
from collections import Counter
from pathlib import Path

from tracker.library.catalog import Library
from tracker.library.coverage import coverage, sheets_of
from tracker.library.imports.importing import finds_in
from tracker.session import folders

EXTENTS = ("whole", "note", "part", "text")
RUNNING = ("whole", "note")
KINDS = {"passive": "traits", "reaction": "triggered actions", "free reaction": "triggered actions"}
KINDS |= {"villain": "villain actions", "malice": "Malice features"}
EDITIONS = {
    "unified": "compendium-unified/monsters-json",
    "Forge Steel's books": "forge-steel-more/sourcebooks",
    "the Summoner book": "compendium-summoner",
}


def hero_exports(data):
    return sorted((*data.glob("forge-steel/*.ds-hero"), *data.glob("forge-steel-more/heroes/*")))


def with_every_choice(export, data, level=None):
    """A hero of each subclass, who has picked all that it offers."""

    def pick_all(node):
        for each in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
            pick_all(each)
        if isinstance(node, dict) and node.get("type") == "Choice":
            node["data"]["selected"] = [option["feature"] for option in node["data"]["options"]]
        elif isinstance(node, dict) and node.get("type") == "Class Ability":
            node["data"]["selectedIDs"] = affordable(node["data"]["cost"])
        elif isinstance(node, dict) and node.get("type") == "Domain" and export.stem == "conduit-01":
            core = data / "forge-steel-more/sourcebooks/core.ds-sourcebook"
            node["data"]["selected"] = json.loads(core.read_bytes())["domains"]

    def affordable(cost):
        return [it["id"] for it in hero["class"]["abilities"] if it["cost"] == cost]

    hero = json.loads(export.read_bytes())
    hero["class"]["level"] = level or hero["class"]["level"]
    pick_all(hero)
    for nth, chosen in enumerate(subclasses := hero["class"]["subclasses"] or [{}]):
        for subclass in subclasses:
            subclass["selected"] = subclass is chosen
        yield hero | {"name": f"{export.stem} {nth}", "id": f"{export.stem} {nth}"}


def write_choosy_heroes(folder, data, level=None):
    for export in hero_exports(data):
        for hero in with_every_choice(export, data, level):
            (folder / f"{hero['name']}.ds-hero").write_text(json.dumps(hero))


def _read(*paths):
    """The sheets, and each line of `tracker check --json` with its feature's kind."""
    sheets = list(sheets_of(finds_in(paths, Library(folders.library_folder()))))
    actions = {(one.name, one.level, it.name): it.action for one in sheets for it in one.abilities}
    return sheets, [(it, KINDS.get(actions.get(it[:3], "passive"), "abilities")) for it in coverage(sheets)]


def _share(title, lines):
    counts = Counter(it.runs for it, _ in lines)
    running, total = sum(counts[it] for it in RUNNING), counts.total()
    each = ", ".join(f"{counts[it]} {it}" for it in EXTENTS)
    return f"{title:<32}{running / total:6.1%}  {running} of {total} ({each})"


def _by_kind(lines):
    for kind in sorted({kind for _, kind in lines}):
        yield _share(f"  {kind}", [it for it in lines if it[1] == kind])


def _of_levels(lines, low, high):
    return [it for it in lines if low <= it[0].level <= high]


def _monsters(data):
    bestiary = data / "compendium-legacy/bestiary-json"
    sheets, lines = _read(bestiary / "Monsters")
    _, terrain = _read(bestiary / "Dynamic Terrain")
    yield _share("Monsters", lines)
    yield from _by_kind(lines)
    own = [it for it in lines if it[1] != KINDS["malice"]]  # most Malice features have no level
    for low, high in ((0, 3), (4, 6), (7, 11)):
        yield _share(f"  levels {low}-{high}, less Malice", _of_levels(own, low, high))
    yield _share("Terrain", terrain)
    yield _share("Monsters and terrain", lines + terrain)
    blocks = [one for one in sheets if one.health]
    flawed = {it[:2] for it, _ in own if it.runs not in RUNNING}
    whole = sum((one.name, one.level) not in flawed for one in blocks)
    yield f"Stat blocks whole throughout, Malice apart: {whole} of {len(blocks)}"
    for title, path in EDITIONS.items():
        yield _share(title, _read(data / path)[1])


def _heroes(data):
    exports = [_read(export) for export in hero_exports(data)]
    for low, high in ((1, 3), (4, 4), (7, 10)):
        lines = [it for sheets, lines in exports if low <= sheets[0].level <= high for it in lines]
        yield _share(f"Heroes, levels {low}-{high}", lines)
        yield from _by_kind(lines)
    with tempfile.TemporaryDirectory() as folder:
        write_choosy_heroes(Path(folder), data, level=3)
        sheets, lines = _read(Path(folder))
    heroes = {one.name for one in sheets if not one.follower}
    picks = {(it.feature, it.runs): (it, kind) for it, kind in lines if it.creature in heroes}
    yield _share("Each pick of levels 1-3, once", picks.values())


def shares(data):
    yield from _monsters(data)
    yield from _heroes(data)
