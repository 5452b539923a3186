"""What the terms of the game in play mean."""

from functools import cache
from pkgutil import get_data
from typing import NamedTuple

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
    import yaml

    files = (get_data(it.package, "glossary.yaml") or b"" for it in rules.declared(Glossary))
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    written = (Term.model_validate(each) for file in files for each in yaml.load(file, loader))
    in_play = {"", *(mechanic.name for mechanic in rules.mechanics)}
    return [term for term in written if term.needs in in_play]
