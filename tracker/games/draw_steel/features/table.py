"""The table of rules: for each feature's name, a row for each wording that it was checked against."""

import re
from collections import defaultdict
from functools import cache
from importlib.resources import files
from typing import Any

from tracker.engine.data_files import parsed
from tracker.games.draw_steel.features.wording import Wording
from tracker.model.words import fold

Row = dict[str, Any]
"""Fields of an ability, to lay over the printed ones. See `rows/README.md`."""


@cache
def _blocks() -> dict[str, list[str]]:
    """The YAML under each name. A creature needs a dozen of some thousand, so the rest are never parsed."""
    found = defaultdict(list)
    for file in files(__package__).joinpath("rows").iterdir():
        text = file.read_text(encoding="utf-8") if file.name.endswith(".yaml") else ""
        for name, block in re.findall(r"(?m)^([^\s#].*):\n((?:[ #].*\n|\n)*)", text):
            found[key_of(name)].append(block)
    return dict(found)


def key_of(name: str) -> str:
    """Editions differ in punctuation, and a hero's ability may come again as `Name (ranged)`."""
    return "".join(re.findall(r"[^\W_]", fold(name).removesuffix(" (ranged)")))


@cache
def rows_named(key: str) -> list[Row]:
    return [row for block in _blocks().get(key, ()) for row in parsed(block)]


def all_rows() -> dict[str, list[Row]]:
    return {key: rows_named(key) for key in _blocks()}


def row_for(name: str, wording: Wording) -> Row | None:
    return next(
        (row for row in rows_named(key_of(name)) if {wording.fingerprint, "any"} & {*row["prints"].split()}),
        None,
    )
