"""A fight as prepared: its rules, and who is to take part."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from tracker.model import limits
from tracker.model.base import AnyCase, Frozen, Name, Positive, Text
from tracker.model.rule import Condition
from tracker.model.sheet import Sheet
from tracker.model.terms import RulesName, Side


class Rulings(Frozen):
    escalation_cap: Positive | None = None
    escalation_resets: Annotated[Literal["fight", "rest"], AnyCase] | None = None
    """Left out, the ruleset decides."""
    ties: Annotated[Literal["defender", "attacker"], AnyCase] = "defender"


class Briefing(Frozen):
    """What the GM keeps in mind during one fight."""

    name: Name | None = None
    objective: Text = ""
    notes: tuple[Text, ...] = ()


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
    summoned: bool = False
    waiting: bool = False
    """Until the GM brings it in, or its round comes."""
    min_heroes: Positive | None = None
    """A smaller party does not meet it."""
    effects: Text = ""
    """Effect text: the statuses that it starts with."""


def _paragraphs(notes: object) -> object:
    return [line for line in notes.splitlines() if line.strip()] if isinstance(notes, str) else notes


class Encounter(Frozen):
    name: Name | None = None
    rules: Annotated[RulesName, AnyCase] = "hybrid"
    rulings: Rulings = Field(default_factory=Rulings)
    objective: Text = ""
    notes: Annotated[tuple[Text, ...], BeforeValidator(_paragraphs)] = ()
    recruits: tuple[Recruit, ...] = ()
    conditions: Annotated[tuple[Condition, ...], Field(max_length=limits.CONDITIONS)] = ()
    hints: tuple[str, ...] = ()
    """A walk-through for a demo: `2 Aria: text` is shown on that turn of that round."""

    @property
    def terms(self) -> dict[str, str | int | None]:
        """Its rules and rulings, as far as it states them."""
        stated = self.model_dump(include={"rules"}, exclude_unset=True)
        return stated | self.rulings.model_dump(exclude_unset=True)

    @property
    def briefing(self) -> Briefing | None:
        """A file of heroes alone is a party, and its name is no fight's."""
        name = self.name if any(recruit.side == "foes" for recruit in self.recruits) else None
        if not (name or self.objective or self.notes):
            return None
        return Briefing(name=name, objective=self.objective, notes=self.notes)
