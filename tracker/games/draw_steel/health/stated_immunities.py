"""A sheet whose text says "Cannot be dazed." is immune, as if a rule said so. So are objects."""

import re
from collections.abc import Iterator

from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.landing_parts import Withstanding
from tracker.engine.rules.book import RuleSource
from tracker.engine.ruleset import Situation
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


@STATED_IMMUNITIES.answers(Withstanding)
def _objects(_: Situation, question: Withstanding) -> Iterator[str]:
    """They can be held, and the GM may still put any condition on one."""
    one, status, impact = question.who, question.status, question.impact
    by_anothers_ability = impact.origin and impact.source != one.id
    if by_anothers_ability and not one.is_creature and status in CONDITIONS and status != "grabbed":
        yield f"{one.name} is an object, and is not {status} unless you say so."


STATED_IMMUNITIES.declare(RuleSource(_stated))
