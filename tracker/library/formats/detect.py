"""Telling formats apart by their content."""

import json
import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from tracker.library import yaml_text
from tracker.library.encounter_file import Lookup, to_encounter
from tracker.library.entries import to_entries
from tracker.library.files import BadInput, decode, located
from tracker.library.formats import compendium, forge_hero, forge_monster
from tracker.library.formats.finds import Creature, Find, Unusable
from tracker.model import limits
from tracker.model.terms import SIDES
from tracker.model.words import clean

OWN_FORMAT = "an encounter file"
UNKNOWN = Unusable("not a stat block, a hero or an encounter file")
BORROWED = Unusable("the combatants that it takes from the library")

_FENCE = r"(?m)^[ >]*+(?:`{3,}+|~{3,}+) *+(\S*+) *+$"
_TAGS = ("ds-sb", "ds-statblock", "ds-fb", "ds-featureblock", "ds-ft", "ds-feat", "ds-feature")


def read(name: str, content: bytes, lookup: Lookup) -> list[Find]:
    """All that a file holds. A fault is one more find, so that it stops nothing else."""
    if b"\0" in content[:1000] and not content.startswith((b"\xff\xfe", b"\xfe\xff")):
        return [UNKNOWN]  # A picture, say. UTF-16 goes on, to be told to save as UTF-8.
    try:
        documents = list(_documents(decode(content)))
    except BadInput as error:
        return [Unusable(located(name, error), broken=True)]
    finds: list[Find] = []
    for document in documents:
        finds += _attempt(name, partial(_finds, name, document, lookup))
    return finds or [UNKNOWN]


def _documents(text: str) -> Iterator[Any]:
    if re.match(r'\s*+(?:\[\s*+)?\{\s*+"', text):
        yield _json(text)
    elif fenced := list(_fenced(text)):
        yield from map(yaml_text.load, fenced)
    elif text.startswith("---\n") and re.search(r"(?m)^(?:#{2,6} |>)", text) and "\n---\n" in text:
        yield Unusable("Markdown without a fenced stat block; import the JSON or md-dse edition")
    elif re.search(r"""(?mi)^[ {-]*+["']?(?:heroes|foes|rules|name|type)["']? *+:""", text):
        yield yaml_text.load(text)


def _json(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_once_each)
    except json.JSONDecodeError as error:
        raise BadInput(f"this is not valid JSON ({error.msg}).", error.lineno) from error
    except (RecursionError, ValueError) as error:
        raise BadInput("this JSON is nested too deeply, or holds a number that is too long.") from error


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise BadInput(f'"{key}" is given twice.')
        fields[key] = value
    return fields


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
        yield "\n" * text.count("\n", 0, start) + re.sub(r"(?m)^> ?", "", text[start:end])


def _attempt(name: str, reader: Callable[[], list[Find]]) -> list[Find]:
    try:
        return reader()
    except BadInput as error:
        return [Unusable(located(name, error), broken=True)]
    except (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError) as error:
        # Forge Steel's exports have no schema or version to check, so a wrong shape shows only as it is read.
        cause = f"{error} is missing" if isinstance(error, KeyError) else "a value is of the wrong kind"
        return [Unusable(clean(f"{name}: {cause}. Export the file again."), broken=True)]


def _finds(name: str, document: Any, lookup: Lookup) -> list[Find]:
    if isinstance(document, Unusable):
        return [document]
    if isinstance(document, list):
        document = {"monsters": document}
    if not isinstance(document, dict):
        return []
    if forge_hero.recognizes(document):
        return [forge_hero.read(document)]
    if "monsters" in document or "monsterGroups" in document:
        return [
            find
            for group in document.get("monsterGroups", [document])
            for monster in group["monsters"]
            if isinstance(monster, dict)
            for find in _attempt(f"{name}, {monster.get('name')}", partial(_monster, monster, group))
        ]
    return _monster(document, {}) or _own(document, lookup)


def _monster(document: dict[str, Any], group: dict[str, Any]) -> list[Find]:
    if forge_monster.recognizes(document):
        return [forge_monster.read(document, group.get("malice", []))]
    lowered = {key.lower(): value for key, value in document.items()}
    if compendium.recognizes(lowered):
        return [compendium.read(document if lowered == document else lowered)]
    return [UNKNOWN] if group else []


def _own(document: dict[str, Any], lookup: Lookup) -> list[Find]:
    if document.keys() & {"rules", *SIDES}:
        recruits = to_encounter(document, lookup).recruits
        entries = [entry for side in SIDES for entry in document.get(side) or []]
        # One that is only `from:` the library, whatever it changes for this fight, is there already.
        return [
            Creature(recruit.sheet, recruit.side, OWN_FORMAT) if entry.get("name") else BORROWED
            for recruit, entry in zip(recruits, entries, strict=True)
        ]
    if document.keys() & {"side", "health", "stamina", "life", "capacities", "abilities"}:
        return [Creature(entry.sheet, entry.side, OWN_FORMAT) for entry in to_entries(document)]
    return []
