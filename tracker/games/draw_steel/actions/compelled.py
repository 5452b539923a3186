"""A strike that a creature is made to take, on friend or foe. It is on offer until it has been made."""

from collections.abc import Iterator
from functools import partial

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.abilities import use
from tracker.engine.mechanics.conditions import end_effects
from tracker.engine.mechanics.repertoire import basics, is_harmful
from tracker.engine.ruleset import Situation
from tracker.engine.triggers.offers import Offering, OpenOffer, as_use, reminder
from tracker.model.ability import Ability
from tracker.model.combatant import Combatant
from tracker.model.commands import Take

COMPELLED = Mechanic("compelled strikes")
_FREE_STRIKE, _SIGNATURE = "owes free strike", "owes signature"


def _choices(now: Situation, one: Combatant, owed: str) -> list[Ability]:
    if owed == _SIGNATURE:
        return [it for it in one.sheet.abilities if it.signature]
    plain = [it for it in basics(now.rules, now.state, one) if it.name.endswith("Free Strike")]
    plain = plain or list(filter(is_harmful, basics(now.rules, now.state, one, on_its_card=True)))
    return [*plain, *(it for it in one.sheet.abilities if it.as_free_strike)]


def _strike(who: int, ability: Ability, owed: str, decision: Decision, take: Take) -> None:
    end_effects(decision, who, lambda effect: effect.name == owed, "made")
    use(decision, ability, as_use(take, who, ability.name))


@COMPELLED.answers(Offering)
def _on_offer(now: Situation, _: Offering) -> Iterator[OpenOffer]:
    for one in now.state.combatants.values():
        for effect in one.effects:
            if effect.name in (_FREE_STRIKE, _SIGNATURE):
                for ability in _choices(now, one, effect.name):
                    free = ability.but(action="free", cost=0)
                    take = partial(_strike, one.id, free, effect.name)
                    yield reminder(one, free.name, take, does=effect.origin, ability=free, picks=True)
