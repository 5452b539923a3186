"""Arguments that several subcommands take."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from tracker.model.terms import RULES_NAMES
from tracker.model.words import clean, fold
from tracker.session import folders

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

    from tracker.library.catalog import Library

Subcommand = TypeVar("Subcommand", bound=Callable[..., None])


def _save_names(_: click.Context, __: click.Parameter, begun: str) -> "list[str] | list[CompletionItem]":
    from click.shell_completion import CompletionItem

    if begun.startswith((".", "~")) or "/" in begun:
        return [CompletionItem(begun, type="file")]
    names = (path.stem for path in folders.saves())
    return [name for name in names if fold(name).startswith(fold(begun)) and name == clean(name)]


save_argument = click.argument("save", shell_complete=_save_names)
RULES = click.Choice(RULES_NAMES, case_sensitive=False)


def _files_named(typed: str) -> list[Path]:
    """Windows leaves ~ and patterns to the program. Names often hold brackets, so only * and ? are wild."""
    from glob import glob

    if not typed:  # as from an unset variable, which must not stand for this whole folder
        raise click.BadParameter("it is empty. Name a file.")
    path = Path(typed) if os.path.lexists(typed) else folders.expanded(typed)
    if os.path.lexists(path):
        return [path]
    matches = glob(str(path).replace("[", "[[]"), recursive=True)  # noqa: PTH207 (it may be absolute)
    return sorted(map(Path, matches)) or [path]


def files_argument(name: str, metavar: str, required: bool = True) -> Callable[[Subcommand], Subcommand]:
    return click.argument(
        name,
        nargs=-1,
        required=required,
        type=click.Path(readable=False),
        metavar=metavar,
        callback=lambda _, __, typed: tuple(path for each in typed for path in _files_named(each)),
    )


def output_options(subcommand: Subcommand) -> Subcommand:
    """For `output.deliver`."""
    click.option("--overwrite", is_flag=True, help="Let --output replace a file, though never a save.")(
        subcommand
    )
    return click.option(
        "--output", type=click.Path(readable=False), metavar="FILE", help="Write to this file, as UTF-8."
    )(subcommand)


def open_library() -> "Library":
    from tracker.library.catalog import Library

    return Library(folders.library_folder())
