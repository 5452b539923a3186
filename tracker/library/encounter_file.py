"""The encounter file: a fight, typed by hand in YAML."""

import re
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any, Protocol

from tracker.library import yaml_text
from tracker.library.adjusting import Adjustments, adjusted
from tracker.library.files import BadInput, decode, read_bytes, reading
from tracker.library.lookup import Lookup
from tracker.library.powers.written import spelt_out
from tracker.library.rule_checks import refuse_unknown_words
from tracker.library.schema import HEALTH_WORDS, build, line_of, recruit_fields, refuse_unknown, stated
from tracker.model import limits
from tracker.model.ability import Ability
from tracker.model.encounter import Encounter, Recruit
from tracker.model.errors import TrackerError
from tracker.model.sheet import Sheet
from tracker.model.terms import SIDES, Side
from tracker.model.words import clean, matching, suggest, unpunctuated
from tracker.rulesets import RULESETS

PLACE_IN_THE_LIBRARY = {"hidden", "arrives", "waiting"}
"""What of a combatant's place holds beyond one fight."""

_MOST_LACKING = 12
_HEADING = ("name", "rules", "rulings", "objective", "notes", "hints", "conditions")
PLACE = ("count", "captain", "group", "hidden", "surprised", "arrives", "waiting", "min_heroes", "effects")


class Lacking(BadInput):
    """It names creatures that the library does not have."""


class Creatures(Protocol):
    """What `from:` draws on. The library is one, and reads its own files with this module."""

    def named(self, name: str, side: Side) -> Recruit: ...

    def power_named(self, name: str) -> Ability: ...


def read_encounter(path: Path, library: Creatures) -> Encounter:
    with reading(path):
        document = yaml_text.load(decode(read_bytes(path, limits.FILE_BYTES)))
        return to_encounter(document, lookup_in(library))


def lookup_in(library: Creatures) -> Lookup:
    return Lookup(cache(library.named), cache(library.power_named))


def write_encounter(path: Path, encounter: Encounter) -> None:
    fields = encounter.model_dump(exclude_defaults=True, exclude={"recruits"})
    fields["rules"] = encounter.rules
    fields = {key: fields[key] for key in _HEADING if key in fields}
    for side in SIDES:
        if entries := [recruit_fields(recruit) for recruit in encounter.recruits if recruit.side == side]:
            fields[side] = entries
    content = yaml_text.dump(fields).encode()
    with reading(path), path.open("xb") as file:
        file.write(content)


def to_encounter(document: Any, lookup: Lookup) -> Encounter:
    if not isinstance(document, dict):
        raise BadInput("an encounter file needs heroes: or foes:, each with a list of combatants.")
    refuse_unknown(document, [*_HEADING, *SIDES])
    heading = {key: value for key, value in stated(document, Encounter, SIDES).items() if key in _HEADING}
    if "rules" in heading:
        heading["rules"] = re.sub("[ _]", "-", str(heading["rules"]))
    encounter = build(Encounter, heading, document)
    entries = [(entry, side) for side in SIDES for entry in entries_of(document, side)]
    _refuse_lacking(entries, lookup)
    recruits = [to_recruit(entry, side, lookup) for entry, side in entries]
    _check_together(encounter, recruits, [entry for entry, _ in entries])
    sheets = [(recruit.sheet, entry) for recruit, (entry, _) in zip(recruits, entries, strict=True)]
    refuse_unknown_words([*sheets, *zip(encounter.conditions, document.get("conditions") or (), strict=True)])
    return encounter.but(recruits=tuple(recruits), hints=tuple(map(clean, encounter.hints)))


def _refuse_lacking(entries: list[tuple[Any, Side]], lookup: Lookup) -> None:
    """All at once, so that the GM need not find them one by one."""
    causes: dict[str, str] = {}
    lines = []
    for entry, side in entries:
        if (name := str(entry.get("from") or "")) and name not in causes and len(causes) < _MOST_LACKING:
            try:
                lookup.creature(name, side)
            except TrackerError as error:
                causes[name] = str(error)
                lines.append(line_of(entry, ["from"]))
    if causes:
        raise Lacking(" ".join(causes.values()), lines[0])


def entries_of(document: dict[str, Any], side: Side) -> list[Any]:
    entries = document.get(side) or []
    if not isinstance(entries, list):
        raise BadInput(f'{side} needs a list: start each with "- name:".', line_of(document, [side]))
    if len(entries) > limits.COMBATANTS:
        raise BadInput(f"a fight has at most {limits.COMBATANTS} combatants.", line_of(document, [side]))
    for number, entry in enumerate(entries):
        if not isinstance(entry, dict):
            advice = 'start a combatant with "name:" or "from:", and a space after the colon.'
            raise BadInput(advice, line_of(document, [side, number]))
    return entries


def to_recruit(entry: dict[str, Any], side: Side, lookup: Lookup) -> Recruit:
    fields = stated(entry, Sheet, also=(*HEALTH_WORDS, *PLACE, "from", "adjust"))
    healths = [word for word in fields if word in HEALTH_WORDS]
    if len(healths) > 1:
        raise BadInput(f"{healths[0]} and {healths[1]} mean the same. Give one.", line_of(entry, healths[1:]))
    place = {key: fields.pop(key) for key in PLACE if key in fields}
    adjustments = fields.pop("adjust", None)
    if isinstance(abilities := fields.get("abilities"), list):
        written = zip(abilities, entry["abilities"], strict=True)
        fields["abilities"] = [spelt_out(ability, source, lookup.power) for ability, source in written]
    if "from" in fields:
        try:
            base = lookup.creature(str(fields.pop("from")), side)
        except TrackerError as error:
            raise BadInput(str(error), line_of(entry, ["from"])) from error
        place = base.model_dump(include=PLACE_IN_THE_LIBRARY) | place
        fields = _laid_over(base.sheet.model_dump(exclude={"health"} if healths else None), fields)
    sheet = build(Sheet, fields, entry)
    if adjustments is not None:
        sheet = _adjusted(sheet, adjustments, entry)
    return build(Recruit, {"sheet": sheet, "side": side, **place}, entry)


def _adjusted(sheet: Sheet, written: Any, entry: dict[str, Any]) -> Sheet:
    if not isinstance(written, dict):
        raise BadInput("adjust needs fields, such as {level: +1}.", line_of(entry, ["adjust"]))
    by = build(Adjustments, stated(written, Adjustments, ["stamina"]), written)
    return build(Sheet, dict(adjusted(sheet, by)), entry)


def _laid_over(base: dict[str, Any], fields: dict[str, Any]) -> dict[str, Any]:
    """Changing one characteristic keeps the others."""
    return base | {
        key: base[key] | value if isinstance(value, dict) and isinstance(base.get(key), dict) else value
        for key, value in fields.items()
    }


def _check_together(encounter: Encounter, recruits: list[Recruit], entries: list[Any]) -> None:
    rows = 0
    for recruit, entry in zip(recruits, entries, strict=True):
        sheet = recruit.sheet
        rows += 1 if sheet.minion else recruit.count
        if rows > limits.COMBATANTS:
            raise BadInput(f"a fight has at most {limits.COMBATANTS} combatants.", line_of(entry, ["count"]))
        try:
            RULESETS[encounter.rules].vitality.health_of(sheet, recruit.side)
        except TrackerError as error:
            raise BadInput(str(error), line_of(entry, [])) from error
        if recruit.captain:
            _check_captain(recruit, recruit.captain, recruits, line_of(entry, ["captain"]))


def _check_captain(squad: Recruit, captain: str, recruits: list[Recruit], line: int | None) -> None:
    if not squad.sheet.minion:
        raise BadInput(f"only minions have a captain. Give {squad.sheet.name} minion: true.", line)
    copies: Counter[str] = Counter()
    for recruit in recruits:
        if recruit.side == squad.side and not recruit.sheet.minion:
            copies[recruit.sheet.name] += recruit.count
    names = [
        f"{name} {number}" if count > 1 else name
        for name, count in copies.items()
        for number in range(1, count + 1)
    ]
    found = matching(captain, names)
    if len(found) != 1 or unpunctuated(found[0]) != unpunctuated(captain):
        raise BadInput(f'there is no "{captain}" on this side to be captain.{suggest(captain, names)}', line)
