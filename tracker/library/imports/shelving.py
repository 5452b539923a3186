"""Putting imported encounters on the shelf. No file that is there is ever replaced."""

from contextlib import suppress
from itertools import count
from pathlib import PurePath
from typing import Any

from tracker.library.campaign.shelf import EXPORT, Shelf, Shelved, text_of
from tracker.library.catalog import Library
from tracker.library.encounter_file import Lacking, lookup_in, to_encounter
from tracker.library.files import BadInput, decode, located
from tracker.library.formats.finds import Fight, Plan
from tracker.library.formats.forge.encounter import settled
from tracker.library.formats.oddities import WRONG_SHAPE, cause_of
from tracker.library.imports.report import Report
from tracker.model import limits
from tracker.model.errors import TrackerError
from tracker.model.words import fold


def planned(fight: Fight, library: Library, notes: dict[str, str]) -> tuple[Plan, str]:
    """And what the library lacks for it, if anything. Any other fault is raised."""
    try:
        plan = fight.plan(library, notes)
    except WRONG_SHAPE as error:
        raise BadInput(f"{cause_of(error)}. Export the file again.") from error
    try:
        to_encounter(
            settled(plan.document, library) if plan.as_exported else plan.document, lookup_in(library)
        )
    except Lacking as error:
        return plan, str(error)
    return plan, ""


def shelve(
    fights: list[tuple[PurePath, Fight]], notes: dict[str, str], library: Library, report: Report
) -> None:
    shelf = Shelf(library)
    taken = {fold(item.name): item for item in shelf.listed()}
    for path, fight in fights:
        try:
            plan, lacking = planned(fight, library, notes)
            name = _put(shelf, taken, fight.name, plan, report)
        except BadInput as error:
            report.errors.append(located(path, error))
            continue
        except TrackerError as error:
            report.errors.append(f"{path}: {error}")
            continue
        if name != fight.name:
            report.remarks.append(f'The shelf has a different {fight.name}, so this one is "{name}".')
        report.remarks += [f"{name}: {remark}." for remark in plan.remarks]
        report.remarks += [f"{name} cannot be loaded yet. {lacking}"] if lacking else []


def _put(shelf: Shelf, taken: dict[str, Shelved], title: str, plan: Plan, report: Report) -> str:
    suffix = EXPORT if plan.as_exported else ".yaml"
    for nth in count(1):
        name = title if nth == 1 else f"{title[: limits.NAME_LENGTH - 5]} {nth}"
        document, holder = plan.document | {"name": name}, taken.get(fold(name))
        if not holder:
            taken[fold(name)] = Shelved(name, shelf.put(document, suffix=suffix))
            report.shelved.append(name)
            break
        if _holds(shelf, holder, document, suffix):
            report.on_the_shelf.append(name)
            break
    return name


def _holds(shelf: Shelf, item: Shelved, document: dict[str, Any], suffix: str) -> bool:
    """An export that was waiting for its monsters is the same encounter as it becomes with them."""
    text = text_of(document, suffix)
    with suppress(TrackerError, OSError):
        return decode(item.file.read_bytes()) == text or text_of(shelf.document(item), suffix) == text
    return False
