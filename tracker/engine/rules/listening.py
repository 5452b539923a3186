"""Whose rules listen to a creature's moment."""

from collections.abc import Iterator

from tracker.engine.rules.book import Held, always_of, condition_of, indexed
from tracker.engine.rules.holdings import concerns, holdings_of, relation
from tracker.engine.rules.watchers import watchers_before, watching
from tracker.engine.ruleset import Situation
from tracker.model.combatant import Combatant
from tracker.model.effects import Effect
from tracker.model.rule import Condition
from tracker.model.sheet import Sheet


def moments_heard(now: Situation, subject: Combatant) -> set[str]:
    """At no other has the creature any listeners."""
    borne = (condition_of(now, effect) for effect in (*subject.effects, *now.state.scene))
    writings: list[Sheet | Condition] = [subject.sheet, *filter(None, borne)]
    watched = (moment for moment in watchers_before(now) if not moment.startswith(always_of("")))
    return {*watched, *(moment for it in writings for moment in indexed(now.rules, it).by_moment)}


def listeners(now: Situation, subject: Combatant, moment: str, modifier: str = "") -> list[Held]:
    """The rules that a creature's moment concerns: its own, then the roster's in order, then the scene's.

    With a kind of `modifier`, those that give none such may be left out.
    """
    state, watched = now.state, always_of(modifier) if modifier else moment
    found = list(holdings_of(now, subject).about("self", moment, modifier))
    if subject.is_creature and not subject.waiting:
        for who in watching(now, watched):
            if who != subject.id and (one := state.combatants.get(who)) and not (one.dead or one.waiting):
                found += holdings_of(now, one).about(relation(one, subject), moment, modifier)
        for effect in state.scene:
            found += _on_the_scene(now, effect, subject, moment)
    return [it for it in found if it.name not in state.muted] if state.muted else found


def _on_the_scene(now: Situation, effect: Effect, subject: Combatant, moment: str) -> Iterator[Held]:
    """A built-in condition needs a bearer."""
    if condition := effect.condition or now.state.conditions.get(effect.name):
        owner = now.state.get(effect.source) or subject
        for held in indexed(now.rules, condition).by_moment.get(moment, ()):
            if concerns(held, relation(owner, subject), moment):
                yield held._replace(effect=effect, owner=owner.id)
