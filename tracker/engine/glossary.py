"""What the terms of the game in play mean."""

from functools import cache
from typing import NamedTuple

from tracker.engine.data_files import shipped
from tracker.engine.ruleset import Ruleset
from tracker.model.base import Frozen


class Glossary(NamedTuple):
    """A package's `glossary.yaml`."""

    package: str


class Term(Frozen):
    name: str
    text: str
    also: tuple[str, ...] = ()
    """Other names for it."""
    kind: str = "term"
    needs: str = ""
    """The name of a mechanic without which it means nothing."""


@cache
def terms(rules: Ruleset) -> list[Term]:
    files = (shipped(it.package, "glossary.yaml") for it in rules.declared(Glossary))
    written = (Term.model_validate(each) for file in files for each in file)
    in_play = {"", *(mechanic.name for mechanic in rules.mechanics)}
    return [term for term in written if term.needs in in_play]
