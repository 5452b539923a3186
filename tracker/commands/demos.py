"""Fresh copies of the ready fights."""

from pathlib import Path

from tracker.library.catalog import STARTER, Library
from tracker.library.encounter_file import read_encounter
from tracker.model.terms import RulesName
from tracker.session import folders
from tracker.session.open_save import new_save


def new_demo(rules: RulesName) -> Path:
    encounter = read_encounter(
        STARTER.with_name("demos") / f"{rules}.yaml", Library(folders.library_folder())
    )
    path = folders.unused_save(f"demo {rules}")
    new_save(path, encounter)
    return path
