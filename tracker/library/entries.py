"""A library file: one combatant as an encounter file writes it, or a whole encounter file."""

from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from tracker.library import yaml_text
from tracker.library.encounter_file import to_encounter, to_recruit
from tracker.library.files import BadInput, decode, read_bytes, reading
from tracker.library.lookup import Lookup
from tracker.library.powers.written import listed_powers
from tracker.library.rule_checks import Vocabulary, refuse_unknown_words, self_contained
from tracker.library.schema import line_of, recruit_fields
from tracker.model import limits
from tracker.model.ability import Ability
from tracker.model.encounter import Encounter, Recruit
from tracker.model.errors import TrackerError
from tracker.model.terms import SIDES
from tracker.model.words import suggest, typed


def read_entries(path: Path) -> tuple[Recruit, ...]:
    return read_library_file(path)[0].recruits


def read_library_file(path: Path) -> tuple[Encounter, list[Ability]]:
    """With the powers that it lists."""
    with reading(path):
        document = yaml_text.load(decode(read_bytes(path, limits.FILE_BYTES)), stored=True)
        if isinstance(document, dict) and _is_a_list_of_things(document):
            powers = listed_powers(document, _no_lookup)
            document.pop("powers", None)
            return to_encounter(document, _NO_LOOKUP), powers
        return Encounter(recruits=to_entries(document)), []


def holds_one_creature(path: Path) -> bool:
    """Whether writing an entry over this file would drop nothing but that creature."""
    held, powers = read_library_file(path)
    return len(held.recruits) == 1 and not (powers or held.conditions or held.objective or held.notes)


def _is_a_list_of_things(document: dict[str, object]) -> bool:
    return any(side in document for side in SIDES) or set() < document.keys() <= {"conditions", "powers"}


def to_entries(document: object, power_named: Callable[[str], Ability] | None = None) -> tuple[Recruit, ...]:
    if not isinstance(document, dict):
        raise BadInput('a library entry needs fields, starting with "name:".')
    if _is_a_list_of_things(document):
        return to_encounter(document, _NO_LOOKUP).recruits
    side = typed(str(document.pop("side", None) or "foes")).lower()
    for known in SIDES:
        if side == known:
            recruit = to_recruit(document, known, Lookup(_no_lookup, power_named or _no_lookup))
            refuse_unknown_words([(recruit.sheet, document)])
            return (recruit,)
    raise BadInput(f'side cannot be "{side}".{suggest(side, SIDES)}', line_of(document, []))


def entry_text(recruit: Recruit) -> str:
    recruit = recruit.but(sheet=self_contained(recruit.sheet, Vocabulary([recruit.sheet])))
    return yaml_text.dump({"name": recruit.sheet.name, "side": recruit.side, **recruit_fields(recruit)})


def _no_lookup(name: str, *_: object) -> NoReturn:
    raise TrackerError(f'a library entry cannot use from. Copy the file of "{name}" and edit that.')


_NO_LOOKUP = Lookup(_no_lookup, _no_lookup)
