"""A rule with `against` is a contest, so taking its offer uses an ability that stands in for it."""

from tracker.engine.rules.book import Held
from tracker.model.ability import Ability
from tracker.model.offers import Moment
from tracker.model.rule import OF_AN_ABILITY


class SecondContest(Ability):
    """It is against a die that its user has rolled already."""

    rolled: int


def contest_of(held: Held, moment: Moment) -> Ability:
    """After an ability's own roll it has another name, so that the ability's rules do not fire again."""
    capacity = held.ability.capacity if held.ability else "manifest"
    fields = Ability(name="?", action="free", capacity=capacity).but(
        name=held.name, cost=held.cost, against=held.rule.against, effect=held.rule.do
    )
    if moment.kind not in OF_AN_ABILITY:
        return fields
    if held.name == moment.ability:
        fields = fields.but(name=f"{held.name[:60]}, second contest")
    if "roll" not in moment.figures:
        return fields
    return SecondContest.model_construct(**dict(fields), rolled=moment.figures["roll"])
