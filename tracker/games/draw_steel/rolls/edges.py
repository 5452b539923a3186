"""Edges, banes and bonuses on power rolls, from conditions and any other rule."""

from collections.abc import Iterator

from tracker.engine.glossary import Glossary
from tracker.engine.mechanic import Mechanic
from tracker.engine.rules.book import ConditionFile
from tracker.engine.rules.modifying import UsedUp, bonus, fits_roll, modifiers, on_aim
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Aiming, Testing
from tracker.model.clauses import Shove
from tracker.model.effect_text import harms, parts_of
from tracker.model.events import Bonus
from tracker.model.modifiers import Modifier
from tracker.model.offers import Moment

EDGES = Mechanic("edges and banes")
_IGNORING = ("no edges", "no banes", "one bane fewer", "one bane lifted")
_FIXING = ("automatic tier", "automatic total", "at least tier", "at most tier")
_KINDS = ("edge", "bane", "roll", "tier", *_FIXING, *_IGNORING)

EDGES.declare(ConditionFile("tracker.games.draw_steel"))
EDGES.declare(Glossary("tracker.games.draw_steel"))


@EDGES.answers(Aiming)
def _ability_roll(now: Situation, question: Aiming) -> Iterator[Bonus]:
    ability = question.attempt.ability
    if ability.tiers and not ability.test:
        attempt, one = question.attempt, now[question.target.who]
        helps = one.side == attempt.user.side and not any(map(_is_unwelcome, attempt.lines))
        yield from on_aim(now, attempt.moment, one.id, _KINDS, ("abilities", "power rolls"), helps)
    elif "strike" in question.attempt.moment.words:
        _use_up_what_was_for_the_next_strike(now, question)


def _is_unwelcome(line: str) -> bool:
    return harms(line) or any(isinstance(part, Shove) for part in parts_of(line))


def _use_up_what_was_for_the_next_strike(now: Situation, question: Aiming) -> None:
    """A monster's free strike has no roll to change, but it is a strike."""
    attempt = question.attempt
    for one, against in ((attempt.user, False), (now[question.target.who], True)):
        for effect in one.effects:
            it = effect.modifier
            tilts = it and it.kind in ("edge", "bane") and (it.on, it.against) == ("strikes", against)
            whole = not one.bearers(effect.name)  # Of a squad, it may be another minion's.
            if it and tilts and whole and effect.once and fits_roll(it, (), attempt.moment.words):
                now.notes(UsedUp).append((one.id, effect))


@EDGES.answers(Testing)
def _test(now: Situation, question: Testing) -> Iterator[Bonus]:
    def fits(it: Modifier) -> bool:
        own = it.kind in _KINDS and bool(it.on or it.kind in _IGNORING) and not it.against
        return own and fits_roll(it, ("tests", "power rolls"), [question.characteristic])

    moment = (question.against or Moment(kind="")).but(kind="testing", subject=question.who.id)
    if question.against:
        moment = moment.but(other=question.against.subject)
    return (bonus(*applied) for applied in modifiers(now, moment, fits))
