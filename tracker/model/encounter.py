"""A fight as prepared: its rules, and who is to take part."""

from typing import Annotated, Literal

from pydantic import Field

from tracker.model import limits
from tracker.model.base import AnyCase, Frozen, Name, Positive
from tracker.model.sheet import Sheet
from tracker.model.terms import RulesName, Side


class Rulings(Frozen):
    escalation_cap: Positive | None = None
    escalation_resets: Annotated[Literal["fight", "rest"], AnyCase] | None = None
    """Left out, the ruleset decides."""
    ties: Annotated[Literal["defender", "attacker"], AnyCase] = "defender"


class Recruit(Frozen):
    """A sheet and its place in one fight."""

    sheet: Sheet
    side: Side = "foes"
    count: Annotated[int, Field(ge=1, le=limits.COMBATANTS), AnyCase] = 1
    captain: Name | None = None
    group: Name | None = None
    hidden: bool = False
    surprised: bool = False
    arrives: Positive | None = None
    waiting: bool = False
    """Until the GM brings it in, or its round comes."""


class Encounter(Frozen):
    name: Name | None = None
    rules: Annotated[RulesName, AnyCase] = "hybrid"
    rulings: Rulings = Field(default_factory=Rulings)
    recruits: tuple[Recruit, ...] = ()
    hints: tuple[str, ...] = ()
    """A walk-through for a demo: `2 Aria: text` is shown on that turn of that round."""
