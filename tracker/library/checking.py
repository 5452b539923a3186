"""What `tracker check` reports: faults, near misses, and wording that is shown rather than applied."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from tracker.engine.amounts import PotencyValue
from tracker.engine.mechanics.sheets import idle_fields, no_use_for, unread_size
from tracker.engine.ruleset import Ruleset
from tracker.library import yaml_text
from tracker.library.catalog import Library
from tracker.library.encounter_file import lookup_in, read_encounter
from tracker.library.files import BadInput, decode, located, read_bytes, reading
from tracker.library.formats import detect
from tracker.library.formats.finds import Creature, FamilyFeatures, Fight, Find, Unusable
from tracker.library.imports.shelving import planned
from tracker.library.rule_checks import Owner, only_shown
from tracker.library.schema import line_of
from tracker.model import limits
from tracker.model.ability import Ability
from tracker.model.captains import benefit_meant
from tracker.model.clauses import Reminder
from tracker.model.effect_text import parse, parts_of, uses_characteristics
from tracker.model.encounter import Encounter
from tracker.model.errors import TrackerError
from tracker.model.pasted import tier_named
from tracker.model.sheet import Sheet
from tracker.model.spelling import asked, keywords_meant
from tracker.model.terms import SIDES
from tracker.model.words import clean, unpunctuated
from tracker.rulesets import RULESETS

_SUFFIXES = (".yaml", ".yml", ".json", ".md", ".ds-")


class Verdict(NamedTuple):
    file: Path
    faults: list[str]
    shown: list[str]


class _Remark(NamedTuple):
    place: str
    steps: tuple[str | int, ...]
    """From the ability to the field."""
    written: str
    words: str
    fault: bool


def check_path(path: Path, library: Library) -> list[Verdict]:
    """A file, or each file in a folder that is meant for the tracker."""
    if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        return [_verdict(path, library, named=True) or Verdict(path, [], [])]
    files = [
        file
        for file in sorted(path.rglob("*"))
        if file.suffix.lower().startswith(_SUFFIXES)
        and file.is_file()
        and not any(part.startswith(".") for part in file.relative_to(path).parts)
    ]
    verdicts = [verdict for file in files if (verdict := _verdict(file, library, named=False))]
    empty = clean(f"{path}: this folder holds no encounter file, hero or stat block.")
    return verdicts or [Verdict(path, [empty], [])]


def _verdict(path: Path, library: Library, named: bool) -> Verdict | None:
    """None for somebody else's file that only lies in the folder."""
    try:
        with reading(path):
            content = read_bytes(path, limits.IMPORT_BYTES)
        finds = detect.read(str(path), content, lookup_in(library))
        unusable = [find for find in finds if isinstance(find, Unusable)]
        if errors := [find.why for find in unusable if find.broken]:
            return Verdict(path, errors, [])
        owners = [(find.sheet.name, find.sheet.abilities) for find in finds if isinstance(find, Creature)]
        owners += [(find.name, find.abilities) for find in finds if isinstance(find, FamilyFeatures)]
        ruled: list[Owner] = [find.sheet for find in finds if isinstance(find, Creature)]
        fights = [find for find in finds if isinstance(find, Fight)]
        with reading(path):
            text = decode(content) if owners or fights or named or detect.BORROWED in finds else ""
        document, scores, idle = _document(text), True, []
        slips: list[BadInput] = []
        # A file of no known kind is most likely meant for an encounter, and reading it so says what is wrong.
        if (named and finds == [detect.UNKNOWN]) or (
            document.keys() & {*SIDES} and all(map(_is_ours, finds))
        ):
            encounter = read_encounter(path, library)
            owners = [(recruit.sheet.name, recruit.sheet.abilities) for recruit in encounter.recruits]
            ruled = [*(recruit.sheet for recruit in encounter.recruits), *encounter.conditions]
            scores = RULESETS[encounter.rules].handles(PotencyValue)
            idle = _idle(RULESETS[encounter.rules], encounter)
            slips += _slips_in_effects(encounter, text)
        elif fights:
            with reading(path):
                plans = [planned(fight, library, {}) for fight in fights]
            # Whatever the file itself defines is not in the library until it is imported.
            if not owners and (lacking := [clean(f"{path}: {words}") for _, words in plans if words]):
                return Verdict(path, lacking, [])
            idle = [remark for plan, _ in plans for remark in plan.remarks]
        elif unusable and not owners:
            return Verdict(path, [clean(f"{path}: this is {unusable[0].why}.")], []) if named else None
    except TrackerError as error:
        return Verdict(path, [str(error)], [])
    slips += (slip for owner in ruled for slip in _slip_in_benefit(owner, text))
    faults = [located(path, slip) for slip in slips]
    shown = idle + [
        remark for find in finds if isinstance(find, Creature | FamilyFeatures) for remark in find.remarks
    ]
    shown += filter(None, (unread_size(owner) for owner in ruled if isinstance(owner, Sheet)))
    shown += only_shown(ruled)
    for owner, ability in ((owner, ability) for owner, abilities in owners for ability in abilities):
        for remark in _remarks(ability, scores):
            words = f"{owner}, {ability.name}, {remark.place}: {remark.words}"
            if remark.fault:
                faults.append(located(path, BadInput(words, _line(document, text, owner, ability, remark))))
            else:
                shown.append(words)
    return Verdict(path, list(dict.fromkeys(faults)), list(dict.fromkeys(shown)))


def _slip_in_benefit(owner: Owner, text: str) -> Iterator[BadInput]:
    if isinstance(owner, Sheet) and (words := benefit_meant(owner.with_captain)):
        problem = f"{owner.name}, with_captain: {asked(owner.with_captain, words)}"
        yield BadInput(problem, _first_line(text, owner.with_captain))


def _slips_in_effects(encounter: Encounter, text: str) -> Iterator[BadInput]:
    for recruit in encounter.recruits:
        for part in parts_of(recruit.effects):
            if isinstance(part, Reminder) and part.meant:
                problem = f"{recruit.sheet.name}, effects: {part.text}"
                yield BadInput(problem, _first_line(text, recruit.effects))


def _idle(rules: Ruleset, encounter: Encounter) -> list[str]:
    sheets = (recruit.sheet for recruit in encounter.recruits)
    return [no_use_for(rules, sheet, idle) for sheet in sheets if (idle := idle_fields(rules, sheet))]


def _is_ours(find: Find) -> bool:
    """Other programs' fights have `heroes` too."""
    if isinstance(find, Creature | Fight):
        return find.format == detect.OWN_FORMAT
    return find in (detect.UNKNOWN, detect.BORROWED)


def _remarks(ability: Ability, scores: bool) -> Iterator[_Remark]:
    """`scores` says whether the rules have characteristics."""
    for nth, keyword in enumerate(ability.keywords):
        if words := keywords_meant(keyword):
            advice = " Put a comma between keywords." if len(words) > 1 else ""
            yield _Remark("keywords", ("keywords", nth), keyword, asked(keyword, words) + advice, True)
    lines: list[tuple[str, tuple[str | int, ...], str]] = [
        *((f"tier {nth + 1}", ("tiers", nth), line) for nth, line in enumerate(ability.tiers)),
        ("effect", ("effect",), ability.effect),
        ("again", ("again",), ability.again),
        ("spend", ("spend", "effect"), ability.rider),
    ]
    for nth, line in enumerate(ability.tiers):
        if (tier := tier_named(line)) not in (None, nth + 1):
            yield _Remark(f"tier {nth + 1}", ("tiers", nth), line, f"{line}: that is tier {tier}.", True)
    for place, steps, line in lines:
        if not scores and uses_characteristics(line):
            why = f"{line}: these rules have no characteristics, such as Might, and no potencies."
            yield _Remark(place, steps, line, why, True)
        for part in (part for clause in parse(line) for part in clause.parts):
            if isinstance(part, Reminder):
                yield _Remark(place, steps, line, part.text, bool(part.meant))


def _document(text: str) -> dict[str, Any]:
    """The file's fields with their lines, if it is one that we could have written."""
    with suppress(BadInput):
        if len(text) <= limits.FILE_BYTES and isinstance(document := yaml_text.load(text), dict):
            return document
    return {}


def _line(document: dict[str, Any], text: str, owner: str, ability: Ability, remark: _Remark) -> int | None:
    """Where the field is written or, in another program's format, where its words first stand."""
    entries = [entry for side in SIDES for entry in document.get(side) or []] or [document]
    for entry in entries:
        if clean(str(entry.get("name") or owner)) == owner:
            for fields in entry.get("abilities") or []:
                named = isinstance(fields, dict) and clean(str(fields.get("name"))) == ability.name
                if named and _holds(fields.get(str(remark.steps[0])), remark.written):
                    return line_of(fields, remark.steps)
    return _first_line(text, remark.written)


def _first_line(text: str, words: str) -> int | None:
    return next((nth for nth, line in enumerate(text.split("\n"), 1) if _holds(line, words)), None)


def _holds(value: Any, words: str) -> bool:
    if isinstance(value, dict | list):
        return any(_holds(each, words) for each in (value.values() if isinstance(value, dict) else value))
    return unpunctuated(words).replace(" ", "") in unpunctuated(str(value)).replace(" ", "")
