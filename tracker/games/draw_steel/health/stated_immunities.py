"""A sheet whose text says "Cannot be dazed." is immune, as if a rule said so."""

import re
from collections.abc import Iterator

from tracker.engine.mechanic import Mechanic
from tracker.engine.rules.book import RuleSource
from tracker.model.rule import Rule
from tracker.model.sheet import Sheet
from tracker.model.terms import CONDITIONS

STATED_IMMUNITIES = Mechanic("immunities in a sheet's text")
_CONDITION = "|".join(CONDITIONS)


def _stated(sheet: Sheet) -> Iterator[Rule]:
    ruled = {it.on for rule in sheet.rules for it in rule.modifiers if it.kind == "immune"}
    if sentence := re.match(rf"Cannot be ((?:(?:{_CONDITION})(?:, )?)+)\.", sheet.text):
        for name in (it for it in re.findall(_CONDITION, sentence[1]) if it not in ruled):
            yield Rule(name=f"Cannot be {name}", do=f"immune {name}")


STATED_IMMUNITIES.declare(RuleSource(_stated))
