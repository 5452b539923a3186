"""Table commands that correct the past. `parse` reads their COMMAND, as its names stood then."""

import re
from typing import Any

from click import argument, option

from tracker.commands.verbs import verb
from tracker.engine.grammar import NUMBER
from tracker.model.commands import Command
from tracker.session.corrections import Amend, Erase, Insert, Untake

_WITH_COMMAND = re.compile(r"(?i)(\s*(?:amend|insert)(?:\s+--\S+)*\s+(?!--)\S+\s+)(.*)")


def parted(text: str) -> tuple[str, str]:
    """`amend N` or `insert N`, if the line begins so, and the command that is the rest of it."""
    match = _WITH_COMMAND.fullmatch(text)
    return (match[1], match[2]) if match else ("", text)


def how_far_back(text: str) -> int:
    """The N of a line that begins `amend N` or `insert N`, or else 0."""
    number = re.search(r"\s(\d{1,9})\s+$", parted(text)[0])
    return int(number[1]) if number else 0


@verb("amend")
@option("--drop", is_flag=True)
@option("--accept", is_flag=True)
@argument("back", type=NUMBER, metavar="N")
@argument("command")
def _amend(command: str, **words: Any) -> Command:
    """Replace the command N back, and replay those after it."""
    return Amend.model_construct(**words)


@verb("insert")
@option("--drop", is_flag=True)
@option("--accept", is_flag=True)
@argument("back", type=NUMBER, metavar="N")
@argument("command")
def _insert(command: str, **words: Any) -> Command:
    """Put a forgotten command before the one N back."""
    return Insert.model_construct(**words)


@verb("erase")
@option("--drop", is_flag=True)
@option("--accept", is_flag=True)
@argument("back", type=NUMBER, metavar="N")
def _erase(**words: Any) -> Command:
    """Take out the command N back, and replay those after it."""
    return Erase(**words)


@verb("untake")
@option("--drop", is_flag=True)
@option("--accept", is_flag=True)
def _untake(**words: Any) -> Command:
    """After going back to before a late reaction, take it out of its hit too."""
    return Untake(**words)
