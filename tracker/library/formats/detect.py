"""Telling formats apart by their content."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from tracker.library import yaml_text
from tracker.library.encounter_file import (
    PLACE_IN_THE_LIBRARY,
    Lacking,
    entries_of,
    to_encounter,
    to_recruit,
)
from tracker.library.entries import to_entries
from tracker.library.files import BadInput, decode, load_json, located
from tracker.library.formats import compendium, initiative, plain_markdown
from tracker.library.formats.finds import Creature, FamilyFeatures, Fight, Find, ForgeIds, Plan, Unusable
from tracker.library.formats.forge import encounter as forge_encounter
from tracker.library.formats.forge import hero as forge_hero
from tracker.library.formats.forge import ids as forge_ids
from tracker.library.formats.forge import monster as forge_monster
from tracker.library.formats.forge import terrain as forge_terrain
from tracker.library.formats.oddities import WRONG_SHAPE, cause_of
from tracker.library.lookup import Lookup
from tracker.model import limits
from tracker.model.encounter import Recruit
from tracker.model.terms import SIDES
from tracker.model.words import clean, fold

OWN_FORMAT = "an encounter file"
UNKNOWN = Unusable("not a stat block, a hero or an encounter file")
BORROWED = Unusable("the combatants that it takes from the library")

_FENCE = r"(?m)^[ >]*+(?:`{3,}+|~{3,}+) *+(\S*+) *+$"
_TAGS = (
    *("ds-sb", "ds-statblock", "ds-fb", "ds-featureblock", "ds-ft", "ds-feat", "ds-feature"),
    *("ds-initiative", "ds-initiative-tracker", "ds-init", "ds-it"),
)
_TAKEN = ("monsters", "monsterGroups", "malice", "terrain", "encounters")
_WIKI_LINK = r"\[\[(?:[^\[\]|\n]*+\|)?([^\[\]\n]*+)\]\]"


def read(name: str, content: bytes, lookup: Lookup) -> list[Find]:
    """All that a file holds. A fault is one more find, so that it stops nothing else."""
    if b"\0" in content[:1000] and not content.startswith((b"\xff\xfe", b"\xfe\xff")):
        return [UNKNOWN]  # A picture, say, and not UTF-16.

    def finds_in(load: Callable[[], Any]) -> list[Find]:
        return _attempt(name, lambda: _finds(name, load(), lookup))

    finds = _attempt(name, lambda: [find for load in _documents(decode(content)) for find in finds_in(load)])
    return finds or [UNKNOWN]


def _documents(text: str) -> Iterator[Callable[[], Any]]:
    """A way to load each, so that one bad block in a note costs no other."""
    if re.match(r'\s*+(?:```(?:json)?\s*+)?(?://.*+\s*+)*+(?:\[\s*+)?\{\s*+"', text):
        # Pasted from a chat, it has a fence.
        yield partial(load_json, re.sub(r"(?m)^```(?:json)?$", "", text) if "```" in text else text)
        return
    text = "\n".join(line.rstrip() for line in text.split("\n"))  # Editors leave spaces there, unseen.
    if fenced := list(_fenced(text)):
        yield from (partial(yaml_text.load, block) for block in fenced)
    elif plain_markdown.recognizes(text):
        yield from (partial(_plain, *section) for section in plain_markdown.sections(text))
    elif text.startswith("---\n") and re.search(r"(?m)^(?:#{2,6} |>)", text) and "\n---\n" in text:
        yield partial(Unusable, "Markdown without a stat block")
    elif re.search(r'(?m)^\{\s*+"id"', text):  # as Forge Steel's begin
        yield partial(Unusable, "JSON with other text above it. Take that text out")
    elif re.search(r"""(?mi)^[ {-]*+["']?(?:heroes|foes|rules|name|type)["']? *+:""", text):
        yield partial(yaml_text.load, text)


def _plain(title: str, lines: list[str], line: int) -> Find | None:
    block = plain_markdown.block(title, lines, line)
    if not isinstance(block, dict):
        return Unusable(block) if block else None
    doubts, find = block.pop("remarks"), compendium.read(block)
    if isinstance(find, Creature | FamilyFeatures):
        find = find._replace(remarks=(*doubts, *find.remarks))
    return find._replace(format=plain_markdown.FORMAT) if isinstance(find, Creature) else find


def _fenced(text: str) -> Iterator[str]:
    """The stat blocks in a Markdown file, each padded so that its lines keep their numbers."""
    fences = list(re.finditer(_FENCE, text))
    ends = [fence.start() for fence in fences[1:]] + [len(text)]
    blocks = [
        (fence.end(), end) for fence, end in zip(fences, ends, strict=False) if fence[1].lower() in _TAGS
    ]
    if blocks and (len(text) > limits.FILE_BYTES or len(blocks) > limits.COMBATANTS):
        raise BadInput(f"a Markdown file has at most {limits.COMBATANTS} stat blocks and 2 MB.")
    for start, end in blocks:
        block = re.sub(_WIKI_LINK, r"\1", re.sub(r"(?m)^> ?", "", text[start:end]))
        yield "\n" * text.count("\n", 0, start) + block


def _attempt(name: str, reader: Callable[[], list[Find]]) -> list[Find]:
    try:
        return reader()
    except BadInput as error:
        return [Unusable(located(name, error), broken=True)]
    except WRONG_SHAPE as error:
        return [Unusable(clean(f"{name}: {cause_of(error)}. Export the file again."), broken=True)]


def _finds(name: str, document: Any, lookup: Lookup) -> list[Find]:
    if isinstance(document, Find):
        return [document]
    if isinstance(document, list):
        document = {"monsters": document}
    if not isinstance(document, dict):
        return []
    if forge_hero.recognizes(document):
        return forge_hero.read(document)
    if forge_ids.is_list(document):
        return [forge_ids.read_list(document)]
    if "monsters" in document or "monsterGroups" in document:
        groups = document.get("monsterGroups", [document])
        finds = [find for group in groups for find in _monsters(name, group["monsters"], group)]
        finds += _monsters(name, document.get("terrain") or [], {})
        for encounter in document.get("encounters") or []:
            finds += _attempt(name, partial(_finds, name, encounter, lookup))
        return finds + _passed_over([document, *groups])
    if forge_encounter.recognizes(document):
        held = _monsters(name, forge_encounter.held_monsters(document), {})
        return [*held, forge_encounter.read(document, _title(name))]
    if initiative.recognizes(document):
        return list(initiative.read(document, _title(name), _owner(name, document), lookup))
    return _monster(document, {}) or _own(name, document, lookup)


def _monsters(name: str, monsters: list[Any], group: dict[str, Any]) -> list[Find]:
    return [
        find
        for monster in monsters
        if isinstance(monster, dict)
        for find in _attempt(f"{name}, {monster.get('name')}", partial(_monster, monster, group))
    ]


def _passed_over(holders: list[dict[str, Any]]) -> list[Find]:
    """What a sourcebook or a group holds beside its monsters."""
    kinds = dict.fromkeys(
        re.sub("(?=[A-Z])", " ", key).lower()
        for holder in holders
        for key, value in holder.items()
        if value and isinstance(value, list) and key not in _TAKEN
    )
    return [Unusable(clean(f"what is not a monster ({', '.join(kinds)})"))] if kinds else []


def _monster(document: dict[str, Any], group: dict[str, Any]) -> list[Find]:
    if forge_monster.recognizes(document):
        is_terrain = forge_terrain.recognizes(document)
        found = forge_terrain.read(document) if is_terrain else forge_monster.read(document, group)
        named = {str(document["id"]): (found.sheet.name, found.sheet.level)} if document.get("id") else {}
        return [found, ForgeIds(named)]
    lowered = {key.lower(): value for key, value in document.items()}
    if compendium.recognizes(lowered):
        return [compendium.read(document if lowered == document else lowered)]
    return [UNKNOWN] if group else []


def _own(name: str, document: dict[str, Any], lookup: Lookup) -> list[Find]:
    # An encounter's `rules` name a ruleset; a creature's are a list.
    if document.keys() & {*SIDES} or not isinstance(document.get("rules", []), list):
        return _encounter_file(name, document, lookup)
    if document.keys() & {
        "side",
        "health",
        "stamina",
        "life",
        "capacities",
        "abilities",
        "rules",
        *PLACE_IN_THE_LIBRARY,
    }:
        kept = Recruit.model_fields.keys() - {"sheet", "side"}
        return [
            _creature(entry, _owner(name, document), kept) for entry in to_entries(document, lookup.power)
        ]
    return []


def _encounter_file(name: str, document: dict[str, Any], lookup: Lookup) -> list[Find]:
    """One that is only `from:` the library, whatever it changes for this fight, is there already."""
    owner = _owner(name, document)
    entries = [(entry, side) for side in SIDES for entry in entries_of(document, side)]
    finds: list[Find] = []
    try:
        to_encounter(document, lookup)
    except Lacking as error:  # its foes may yet come, in this import or a later one
        if not document.get("foes"):
            raise
        borrowers = [side for entry, side in entries if "from" in entry and entry.get("name")]
        finds += [Unusable(located(name, error), broken=True)] if borrowers else []
        entries = [(entry, side) for entry, side in entries if "from" not in entry]
    times = Counter((fold(str(entry.get("name"))), side) for entry, side in entries)
    for entry, side in entries:
        if entry.get("name"):
            one_of_several = times[fold(str(entry["name"])), side] > 1
            finds.append(
                _creature(to_recruit(entry, side, lookup), owner, PLACE_IN_THE_LIBRARY, one_of_several)
            )
        elif side == "heroes":
            finds.append(BORROWED)
    if document.get("foes"):
        title = clean(str(document.get("name") or _title(name)))
        allies = [it for it in document.get("heroes") or [] if _says(it, "follower") or _says(it, "object")]
        plan = Plan({"name": title} | document | {"name": title, "heroes": allies, "hints": None})
        finds.append(Fight(title, lambda *_: plan, OWN_FORMAT))
    return finds


def _says(entry: dict[str, Any], field: str) -> bool:
    return str(entry.get(field)).lower() in ("true", "yes")


def _title(name: str) -> str:
    return clean(Path(name).stem)[: limits.NAME_LENGTH] or "Encounter"


def _creature(recruit: Recruit, owner: str, kept: set[str], one_of_several: bool = False) -> Creature:
    """A hero is the same hero in every file. A foe, a follower or an object is its file's own."""
    place = tuple(recruit.model_dump(include=kept, exclude_defaults=True).items())
    is_hero = recruit.side == "heroes" and not (
        recruit.sheet.follower or recruit.sheet.object or one_of_several
    )
    owner = "" if is_hero else owner
    return Creature(recruit.sheet, recruit.side, OWN_FORMAT, owner=owner, place=place)


def _owner(name: str, document: dict[str, Any]) -> str:
    return f"{Path(name).resolve()} {document.get('name')}"
