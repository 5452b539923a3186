"""Counters end with the fight, but for those that a condition keeps on a hero."""

from tracker.engine.decision import Decision
from tracker.engine.display import Pool
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.conditions import impose
from tracker.engine.rules.book import condition_of, conditions_borne
from tracker.engine.ruleset import Situation
from tracker.model.combatant import Combatant
from tracker.model.effects import Effect
from tracker.model.events import EffectEnded, FightEnded
from tracker.model.words import listed

KEPT_COUNTERS = Mechanic("kept counters")


def outlasts_respite(now: Situation, hero: Combatant, effect: Effect) -> bool:
    """By its own word, or since it keeps a counter that such a condition declares."""
    condition = condition_of(now, effect)
    lasting = {name for it in conditions_borne(now, hero) if it.outlasts_respite for name in it.counters}
    return bool(condition and (condition.outlasts_respite or lasting & {*condition.keeps}))


def _keep(decision: Decision, was: Combatant) -> None:
    """Its keeper may be on the sheet of a foe who has just left."""
    before, borne = decision.before, conditions_borne(decision, decision[was.id])
    known = [it for one in before.combatants.values() for it in one.sheet.own_conditions]
    had = {*was.counters, *(name for it in borne for name in it.counters)}
    for keeper in (*borne, *known, *before.conditions.values()):
        if had & {*keeper.keeps} and not decision[was.id].has(keeper.name):
            impose(decision, was.id, keeper.name, condition=keeper)
        for name in keeper.keeps:
            decision.count(was.id, name, was.count(name), "kept from the fight")


@KEPT_COUNTERS.on(FightEnded)
def _keep_or_name_them(decision: Decision, _: FightEnded) -> None:
    pools = [pool.name for pool in decision.rules.declared(Pool)]
    for was in decision.before.living("heroes"):
        if not decision.state.get(was.id):
            continue
        _keep(decision, was)
        ended = (name for name in was.counters if name not in (*pools, *decision[was.id].counters))
        if counts := [f"{name} {was.count(name)}" for name in ended]:
            text = f"{was.name} had {listed(counts)}. Counters end with the fight: note any that should last."
            decision.remind(text, was.id)


@KEPT_COUNTERS.on(EffectEnded)
def _they_end_with_their_keeper(decision: Decision, event: EffectEnded) -> None:
    was, one = decision.before.get(event.who), decision.state.get(event.who)
    if not (was and one and one.counters and event.why):
        return
    ended = (name for it in conditions_borne(decision, was) if it.name == event.name for name in it.keeps)
    still = {name for it in conditions_borne(decision, one) for name in it.keeps}
    for name in ended:
        if name not in still:
            decision.count(one.id, name, 0, event.why)
