"""Arguments that several subcommands take."""

from typing import TYPE_CHECKING

import click

from tracker.model.terms import RULES_NAMES
from tracker.storage import folders

if TYPE_CHECKING:
    from tracker.library.catalog import Library


def _save_names(_: click.Context, __: click.Parameter, begun: str) -> list[str]:
    return [path.stem for path in folders.saves() if path.stem.startswith(begun)]


save_argument = click.argument("save", shell_complete=_save_names)
RULES = click.Choice(RULES_NAMES, case_sensitive=False)


def open_library() -> "Library":
    from tracker.library.catalog import Library

    return Library(folders.library_folder())
