"""Arguments that several subcommands take."""

from typing import TYPE_CHECKING

import click

from tracker.model.terms import RULES_NAMES
from tracker.model.words import clean, fold
from tracker.session import folders

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

    from tracker.library.catalog import Library


def _save_names(_: click.Context, __: click.Parameter, begun: str) -> "list[str] | list[CompletionItem]":
    from click.shell_completion import CompletionItem

    if begun.startswith((".", "~")) or "/" in begun:
        return [CompletionItem(begun, type="file")]
    names = (path.stem for path in folders.saves())
    return [name for name in names if fold(name).startswith(fold(begun)) and name == clean(name)]


save_argument = click.argument("save", shell_complete=_save_names)
RULES = click.Choice(RULES_NAMES, case_sensitive=False)


def open_library() -> "Library":
    from tracker.library.catalog import Library

    return Library(folders.library_folder())
