"""Aiming an ability at each target: what helps or hinders it, and handing it to the dice."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from tracker.engine.amounts import escalation
from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.damage import caught
from tracker.engine.mechanics.repertoire import is_harmful
from tracker.engine.rules.modifying import drop_doubts, on_aim
from tracker.engine.ruleset import Situation
from tracker.engine.signals import (
    Aiming,
    Attempt,
    TakingAim,
    gangs_up,
)
from tracker.model.clauses import Harm
from tracker.model.commands import Target
from tracker.model.effect_text import parts_of, types_to_choose
from tracker.model.errors import TrackerError
from tracker.model.events import Aimed, Bonus
from tracker.model.owed import Impact

AIMING = Mechanic("aiming")


class Aim(NamedTuple):
    impact: Impact
    edges: int
    banes: int
    bonus: int
    shift: int = 0
    """Tiers up or down."""
    automatic: int = 0
    """The tier, whatever is rolled."""
    bounds: tuple[int, int] = (1, 3)
    """The lowest tier and the highest."""
    total: int = 0
    """What the roll counts as, before edges and banes."""


class PowerRolling(NamedTuple):
    """The dice decide which aims become strikes: the mechanic that rolls them adds those to `landed`."""

    attempt: Attempt
    aims: list[Aim]
    landed: list[Impact]


class Contesting(PowerRolling):
    pass


def total_of(bonuses: Iterable[Bonus], kind: str) -> int:
    return sum(bonus.amount for bonus in bonuses if bonus.kind == kind)


def heeded(bonuses: Iterable[Bonus], edges: int, banes: int) -> tuple[int, int]:
    """The edges and banes that count."""
    kinds = [bonus.kind for bonus in bonuses]
    banes = max(0, banes - kinds.count("one bane fewer"))
    if lifted := kinds.count("one bane lifted"):
        banes = max(0, min(banes, 2) - lifted)
    return 0 if "no edges" in kinds else edges, 0 if "no banes" in kinds else banes


def tilt_words(edges: int, banes: int) -> list[str]:
    """What rules may ask of a roll that has these."""
    net = min(edges, 2) - min(banes, 2)
    holds = {"edge": net > 0, "bane": net < 0, "edge and bane": edges and banes}
    return [word for word, true in holds.items() if true]


def automatic_tier(bonuses: Iterable[Bonus]) -> int:
    """Two that differ cancel out."""
    tiers = {bonus.amount for bonus in bonuses if bonus.kind == "automatic tier"}
    return tiers.pop() if len(tiers) == 1 else 0


def tier_bounds(bonuses: Collection[Bonus], so_far: tuple[int, int] = (1, 3)) -> tuple[int, int]:
    lowest = max([so_far[0], *(it.amount for it in bonuses if it.kind == "at least tier")])
    return lowest, min([so_far[1], *(it.amount for it in bonuses if it.kind == "at most tier")])


def _on_its_effects(now: Situation, attempt: Attempt, target: int, words: tuple[str, ...]) -> list[Bonus]:
    """More damage or potency may hang on an edge, so these come after all that bears on the roll."""
    hurts = any(isinstance(part, Harm) for text in attempt.lines for part in parts_of(text))
    hurts = hurts or bool(types_to_choose(attempt.lines))
    kinds = [*(["damage"] if hurts else []), *(["potency"] if attempt.has_potency else [])]
    rolls = ("abilities", "power rolls") if attempt.ability.tiers else ("abilities",)
    return on_aim(now, attempt.moment.but(words=words), target, kinds, rolls) if kinds else []


@AIMING.answers(Aiming)
def _the_gms_adjustments(_: Situation, question: Aiming) -> Iterator[Bonus]:
    adjustment = question.attempt.command.adjustment(question.target.who)
    if question.attempt.ability.tiers:
        yield Bonus("edge", adjustment.edges)
        yield Bonus("bane", adjustment.banes)
    elif question.attempt.ability.rolls_capacity:
        yield Bonus("advantage", min(adjustment.edges, 1))
        yield Bonus("disadvantage", min(adjustment.banes, 1))
    yield Bonus("damage", adjustment.extra)
    yield Bonus("potency", adjustment.potency)


def _minions_reached(decision: Decision, attempt: Attempt, target: Target) -> int:
    """Help that names a squad is for all of it, unless it has one target."""
    one = decision[target.who]
    helps = one.side == attempt.user.side and not is_harmful(attempt.ability, attempt.command.spend)
    if (
        one.minions
        and target.minions is None
        and helps
        and attempt.ability.effect
        and not attempt.ability.has_one_target
    ):
        return one.minions
    return 1 if gangs_up(attempt.user, attempt.ability) else caught(decision, target)


def aims_at(decision: Decision, attempt: Attempt, impact: Impact, target: Target) -> Iterator[Aim]:
    """One, unless a reaction negates it. A reaction may also turn it on another."""
    assert impact.moment
    number = decision.new_id(f"hit {target.who}")
    aimed = impact.but(
        id=number,
        target=target.who,
        half=attempt.command.adjustment(target.who).half,
        area="area" in attempt.ability.keywords,
        minions=_minions_reached(decision, attempt, target),
        moment=impact.moment.but(other=target.who, hit=number),
    )
    taking_aim = TakingAim([aimed], [])
    decision.tell(taking_aim)
    for aimed in taking_aim.impacts:
        assert aimed.moment
        struck = target._replace(who=aimed.target)
        attempt = attempt._replace(targets=tuple(struck if it == target else it for it in attempt.targets))
        asked = decision.ask(Aiming(attempt, struck))
        bonuses = tuple(bonus for bonus in (*asked, *taking_aim.bonuses) if bonus.amount)
        edges = total_of(bonuses, "edge") + total_of(bonuses, "advantage")
        banes = total_of(bonuses, "bane") + total_of(bonuses, "disadvantage")
        if not banes:
            drop_doubts(decision, aimed.moment, ("one bane fewer", "one bane lifted", "no banes"))
        edges, banes = heeded(bonuses, edges, banes)
        words = (*aimed.moment.words, *tilt_words(edges, banes))
        if bonuses := (*_on_its_effects(decision, attempt, aimed.target, words), *bonuses):
            decision.emit(Aimed(who=aimed.target, bonuses=bonuses))
        to_one = [it for it in bonuses if it.to_one]
        changed = aimed.but(
            escalation=escalation(decision),
            potency=aimed.potency + total_of(bonuses, "potency"),
            potency_to_one=aimed.potency_to_one + total_of(to_one, "potency"),
            extra=aimed.extra + total_of(bonuses, "damage"),
            to_one=aimed.to_one + total_of(to_one, "damage"),
            moment=aimed.moment.but(words=words),
        )
        yield Aim(
            changed,
            edges,
            banes,
            total_of(bonuses, "roll"),
            total_of(bonuses, "tier"),
            automatic_tier(bonuses),
            tier_bounds(bonuses),
            max((it.amount for it in bonuses if it.kind == "automatic total"), default=0),
        )


def roll_for(decision: Decision, attempt: Attempt, aims: list[Aim]) -> list[Impact]:
    """Returns the aims that land at once."""
    ability = attempt.ability
    if not (ability.tiers or ability.rolls_capacity):
        return [aim.impact for aim in aims]
    rolling = (PowerRolling if ability.tiers else Contesting)(attempt, aims, [])
    if not decision.rules.handles(type(rolling)):
        needs = "power rolls" if ability.tiers else "capacity dice"
        raise TrackerError(
            f"{ability.name} needs {needs}, which the {decision.rules.name} rules do not have."
        )
    if aims:
        decision.tell(rolling)
    return rolling.landed
