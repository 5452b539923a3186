"""Armor Points that a power grants. They are the first to be lost, and end with a power that lasts."""

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.conditions import impose
from tracker.engine.mechanics.landing_parts import Doing, Executor, comes_too_late
from tracker.model import limits
from tracker.model.events import EffectEnded

GRANTED_ARMOR = Mechanic("granted armor")


def _grant(decision: Decision, doing: Doing) -> None:
    one, impact = doing.bearer, doing.impact
    if comes_too_late(decision, impact, "the armor"):
        return
    decision.count(one.id, "armor", min(one.armor + doing.number, limits.NUMBER), impact.origin or "called")
    if impact.held_by is not None:
        same = (it for it in one.effects if it.armor and it.held_by == impact.held_by)
        under, earlier = next((it.armor for it in same if it.armor), (one.armor, 0))
        impose(
            decision,
            one.id,
            "armored",
            source=impact.source,
            origin=impact.origin,
            held_by=impact.held_by,
            armor=(under, earlier + doing.number),
        )


GRANTED_ARMOR.declare(Executor("armor", _grant, boon=True))


@GRANTED_ARMOR.on(EffectEnded)
def _what_is_left_of_it_goes(decision: Decision, event: EffectEnded) -> None:
    one, was = decision.state.get(event.who), decision.before.get(event.who)
    renewed = not event.why
    for effect in was.effects if was and not renewed else ():
        if one and effect.id == event.id and effect.armor:
            under, granted = effect.armor
            decision.count(one.id, "armor", max(one.armor - granted, min(one.armor, under)), event.why)
