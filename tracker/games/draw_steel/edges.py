"""The edges and banes that conditions give, each with its cause."""

from collections.abc import Iterator

from tracker.engine.mechanic import Mechanic
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Aiming, Testing
from tracker.model.combatant import Combatant
from tracker.model.events import Bonus
from tracker.model.state import State

EDGES = Mechanic("edges and banes")


def _sources(state: State, one: Combatant, condition: str) -> set[int]:
    """Who imposed a condition, as far as they are known and still in the fight."""
    sources = (state.get(effect.source) for effect in one.effects_named(condition))
    return {source.id for source in sources if source and not source.dead and source.id != one.id}


@EDGES.answers(Aiming)
def _ability_roll(now: Situation, question: Aiming) -> Iterator[Bonus]:
    user, ability, targets, _ = question.attempt
    if not ability.tiers or ability.test:
        return
    target = now.state.combatants[question.target.who]
    aimed_at = {each.who for each in targets}
    grabbers, taunters = _sources(now.state, user, "grabbed"), _sources(now.state, user, "taunted")
    markers = {now.state.combatants[who].side for who in _sources(now.state, target, "marked")}
    causes = [
        (user.has("weakened"), Bonus("bane", 1, "weakened")),
        (user.has("restrained"), Bonus("bane", 1, "restrained")),
        (user.has("prone") and "strike" in ability.keywords, Bonus("bane", 1, "prone")),
        (target.id in _sources(now.state, user, "frightened"), Bonus("bane", 1, "frightened")),
        (grabbers and not grabbers & aimed_at, Bonus("bane", 1, "grabbed")),
        (taunters and not taunters & aimed_at, Bonus("bane", 2, "taunted")),
        (
            target.has("defending") and not _taunts_anyone(now.state, target),
            Bonus("bane", 2, "target defending"),
        ),
        (user.id in _sources(now.state, target, "frightened"), Bonus("edge", 1, "target frightened")),
        (target.has("prone") and "melee" in ability.keywords, Bonus("edge", 1, "target prone")),
        (target.has("restrained"), Bonus("edge", 1, "target restrained")),
        (target.has("surprised"), Bonus("edge", 1, "target surprised")),
        (target.has("unconscious"), Bonus("edge", 2, "target unconscious")),
        (user.side == "heroes" and "heroes" in markers, Bonus("edge", 1, "target marked")),
    ]
    yield from (bonus for holds, bonus in causes if holds)


def _taunts_anyone(state: State, one: Combatant) -> bool:
    return any(effect.name == "taunted" and effect.source == one.id for _, effect in state.effects())


@EDGES.answers(Testing)
def _test(_: Situation, question: Testing) -> Iterator[Bonus]:
    if question.who.has("weakened"):
        yield Bonus("bane", 1, "weakened")
    if question.who.has("restrained") and question.characteristic in ("might", "agility"):
        yield Bonus("bane", 1, "restrained")
