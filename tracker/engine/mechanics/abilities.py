"""Using an ability: who may, whom it reaches, how it is rolled, and what it came to."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from tracker.engine.amounts import escalation
from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.damage import caught
from tracker.engine.mechanics.health import present
from tracker.engine.mechanics.impacts import land, land_aside
from tracker.engine.mechanics.landing_parts import is_aside
from tracker.engine.mechanics.options import options_of_text, warn_of_unused
from tracker.engine.rules.modifying import barred, on_aim
from tracker.engine.ruleset import Ruleset, Situation
from tracker.engine.signals import (
    Aiming,
    Attempt,
    Basics,
    Finishing,
    Obstacle,
    Obstacles,
    Resolved,
    RuleResult,
    TakingAim,
    TookEffect,
    UsedOptions,
)
from tracker.model.ability import Ability
from tracker.model.clauses import Harm, Instruction, Reminder
from tracker.model.combatant import Combatant
from tracker.model.commands import Target, Use
from tracker.model.effect_text import harms, has_potency, parts_of, throws, types_to_choose, with_type
from tracker.model.errors import TrackerError
from tracker.model.events import AbilityUsed, Aimed, Bonus, Noted
from tracker.model.owed import Impact
from tracker.model.rule import OF_AN_ABILITY
from tracker.model.state import State
from tracker.model.words import find, fold, listed

ABILITIES = Mechanic("abilities")


class Aim(NamedTuple):
    impact: Impact
    edges: int
    banes: int
    bonus: int
    shift: int = 0
    """Tiers up or down."""
    automatic: int = 0
    """The tier, whatever is rolled."""


class PowerRolling(NamedTuple):
    """The dice decide which aims become strikes: the mechanic that rolls them adds those to `landed`."""

    attempt: Attempt
    aims: list[Aim]
    landed: list[Impact]


class Contesting(PowerRolling):
    pass


def basics(rules: Ruleset, state: State, one: Combatant, on_its_card: bool = False) -> list[Ability]:
    """What the rules give a creature. A sheet's own ability of the same name stands in for one."""
    own = {fold(ability.name): ability for ability in one.sheet.abilities}
    return [own.get(fold(ability.name), ability) for ability in rules.ask(state, Basics(one, on_its_card))]


def ability_named(rules: Ruleset, state: State, one: Combatant, name: str) -> Ability:
    """The sheet's abilities are tried first, so that a basic one never makes a short name ambiguous."""
    own = one.sheet.abilities
    given = list(rules.ask(state, Basics(one)))
    whole = any(fold(ability.name) == fold(name) for ability in given)
    on_sheet = not whole and any(fold(ability.name).startswith(fold(name)) for ability in own)
    return find(
        name, own if on_sheet else (*own, *given), f"ability of {one.name} called", lambda it: it.name
    )


def as_triggered_again(ability: Ability) -> Ability:
    """What is left of a running ability when it is set off once more: its roll, and its `again` line."""
    if not (ability.again or (ability.persistent and ability.tiers)):
        raise TrackerError(f"{ability.name} does nothing when triggered again.")
    unpaid = {
        "action": "free",
        "cost": 0,
        "level": None,
        "spend": None,
        "text": "",
        "rules": (),
        "once": None,
    }
    return ability.but(effect=ability.again, focus=False, persistent=None, minutes=None, **unpaid)


def total_of(bonuses: Iterable[Bonus], kind: str) -> int:
    return sum(bonus.amount for bonus in bonuses if bonus.kind == kind)


def automatic_tier(bonuses: Iterable[Bonus]) -> int:
    """Two that differ cancel out."""
    tiers = {bonus.amount for bonus in bonuses if bonus.kind == "automatic tier"}
    return tiers.pop() if len(tiers) == 1 else 0


def refuse_if_barred(decision: Decision, one: Combatant, ability: Ability) -> None:
    for obstacle in list(decision.ask(Obstacles(one, ability))):
        decision.refuse(obstacle.rule, obstacle.reason)


def is_harmful(ability: Ability, spend: bool = False) -> bool:
    rider = ability.spend.effect if spend and ability.spend else ""
    on_use = (it for it in ability.rules if it.to in ((), ("targets",)) and {*it.when} <= {*OF_AN_ABILITY})
    rolled = [part for tier in ability.tiers for part in parts_of(tier)]
    for_itself = bool(rolled) and all(map(is_aside, rolled))
    return bool((ability.tiers and not for_itself) or ability.against) or any(
        map(harms, (ability.effect, rider, *(it.do for it in on_use)))
    )


def may_go_unaimed(state: State, ability: Ability, again: bool) -> bool:
    """A wall of fire may be raised with nobody in it yet, and outside a fight a power may be for a door."""
    return not again and (bool(ability.again) or (ability.is_power and not state.in_combat))


@ABILITIES.answers(Obstacles)
def _restrictions(now: Situation, question: Obstacles) -> Iterator[Obstacle]:
    one, ability = question.who, question.ability
    for cause in barred(now, one, "cannot act")[:1] if ability.action != "passive" else ():
        yield Obstacle("helpless", f"{one.name} is {cause}.")
    for cause in barred(now, one, "no reactions")[:1] if ability.is_reaction else ():
        why = f"is {cause}, and can" if one.has(cause) and " " not in cause else "can"
        yield Obstacle("no reactions", f"{one.name} {why} take no reactions.")


def _on_its_effects(now: Situation, attempt: Attempt, target: int, words: tuple[str, ...]) -> list[Bonus]:
    """More damage or potency may hang on an edge, so these come after all that bears on the roll."""
    hurts = any(isinstance(part, Harm) for text in attempt.lines for part in parts_of(text))
    kinds = [*(["damage"] if hurts else []), *(["potency"] if has_potency(attempt.lines) else [])]
    rolls = ("abilities", "power rolls") if attempt.ability.tiers else ("abilities",)
    return on_aim(now, attempt.moment.but(words=words), target, kinds, rolls) if kinds else []


@ABILITIES.answers(Aiming)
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


@ABILITIES.answers(UsedOptions)
def _what_its_text_heeds(_: Situation, question: UsedOptions) -> Iterator[str]:
    return options_of_text(question.attempt.lines)


class Answering(NamedTuple):
    """An ability is about to be used. A mechanic that takes it for the answer to an offer adds True."""

    command: Use
    ability: Ability
    taken: list[bool]


@ABILITIES.on(Use)
def _use(decision: Decision, command: Use) -> None:
    user = decision[command.who]
    answering = Answering(command, ability_named(decision.rules, decision.state, user, command.ability), [])
    decision.tell(answering)
    if not answering.taken:
        present(decision, user.id)
        refuse_if_barred(decision, user, _as_used(decision, user, answering.ability, command))
        use(decision, answering.ability, command)


def _as_used(decision: Decision, user: Combatant, ability: Ability, command: Use) -> Ability:
    if command.again and not user.running(ability.name):
        decision.refuse("not running", f"{user.name}'s {ability.name} is not running.")
    return as_triggered_again(ability) if command.again else ability


def use(decision: Decision, ability: Ability, command: Use, then: Callable[[], list[bool]] = list) -> None:
    """By one who may. `then` does what is left of it, and says whether each part came to anything."""
    attempt, declared = (
        _declare(decision, as_triggered_again(ability) if command.again else ability, command),
        decision.state,
    )
    user, ability = attempt.user, attempt.ability
    decision.emit(AbilityUsed(who=user.id, name=ability.name, targets=tuple(t.who for t in attempt.targets)))
    decision.tell(attempt)
    used = set(decision.ask(UsedOptions(attempt)))
    for_the_text = "roll" not in used and len(throws((ability.effect, attempt.rider))) == 1
    warn_of_unused(decision, command, used | {"roll"} if for_the_text else used, ability.name)
    held = decision[user.id].running(ability.name)
    impact = Impact(
        target=user.id,
        source=user.id,
        origin=ability.name,
        use=decision.new_id("use"),
        lines=(ability.effect,) if ability.effect else (),
        rider=attempt.rider,
        held_by=held.id if held else None,
        dice=next(iter(command.rolls), None) if for_the_text else None,
        escalation=escalation(decision),
        moment=attempt.moment,
    )
    if not (ability.difficulty and attempt.targets):
        land_aside(decision, impact)
    aims = [aim for target in attempt.targets for aim in _aim(decision, attempt, impact, target)]
    landed = [each.but(escalation=escalation(decision)) for each in _roll(decision, attempt, aims)]
    awaited = sum(bool(owed.strike and owed.strike.use == impact.use) for owed in decision.state.owed)
    own = land(decision, landed) if landed else TookEffect(ability=False, spend=False)
    finishing = Finishing(attempt, landed, declared, [])
    decision.tell(finishing)
    by_rules = [*finishing.rule_results, *(RuleResult(False, each) for each in then())]
    reminds = bool(ability.text) and not ability.text_runs
    if reminds:
        decision.emit(Noted(kind="reminder", text=ability.text, about=ability.name))
    # Only a resisted potency is refunded: a lost contest or a failed check is paid for.
    missed = len(landed) + awaited < max(len(attempt.targets), ability.attacks)
    rider_acts = any(not isinstance(part, Reminder) for part in parts_of(attempt.rider))
    took_effect = TookEffect(
        ability=missed
        or reminds
        or _any(
            own.ability, bool(ability.tiers or ability.effect), [it for spend, it in by_rules if not spend]
        ),
        spend=missed or _any(own.spend, rider_acts, [it for spend, it in by_rules if spend]),
    )
    decision.tell(Resolved(attempt, took_effect, impact.use, awaited))


def _any(own: bool, has_lines: bool, by_rules: list[bool]) -> bool:
    """With no lines of its own, it is judged by its rules."""
    return any(by_rules) or (own and (has_lines or not by_rules))


def _revives(ability: Ability) -> bool:
    parts = [*parts_of(ability.effect), *(part for rule in ability.rules for part in rule.parts)]
    return any(isinstance(part, Instruction) and part.kind == "revive" for part in parts)


def _with_its_type(decision: Decision, ability: Ability, command: Use) -> Ability:
    if not (kind := command.type):
        return ability
    if not (choices := types_to_choose(ability.lines)):
        decision.warn(f"{ability.name} has no use for --type here.")
    elif kind not in choices:
        raise TrackerError(f"{ability.name} deals {listed(choices, 'or')} damage, not {kind}.")
    return ability.but(
        tiers=tuple(with_type(tier, kind) for tier in ability.tiers),
        effect=with_type(ability.effect, kind),
        spend=ability.spend and ability.spend.but(effect=with_type(ability.spend.effect, kind)),
    )


def _declare(decision: Decision, ability: Ability, command: Use) -> Attempt:
    user, ability = decision[command.who], _with_its_type(decision, ability, command)
    if command.spend and not ability.spend:
        raise TrackerError(f"{ability.name} has no optional spend.")
    if not command.targets and is_harmful(ability, command.spend):
        if not may_go_unaimed(decision.state, ability, command.again):
            raise TrackerError(f"{ability.name} needs a target.")
        return Attempt(user, ability, (), command)
    targets = command.targets or (Target(user.id),)
    for who in command.each.keys() - {target.who for target in targets}:
        raise TrackerError(f"{decision[who].name} is adjusted, but is not a target.")
    for target in command.targets:
        if not (decision[target.who].dead and _revives(ability)):
            present(decision, target.who)
    return Attempt(user, ability, targets, command)


def _minions_reached(decision: Decision, attempt: Attempt, target: Target) -> int:
    """Help that names a squad is for all of it."""
    one = decision[target.who]
    helps = one.side == attempt.user.side and not is_harmful(attempt.ability, attempt.command.spend)
    if one.minions and target.minions is None and helps and attempt.ability.effect:
        return one.minions
    return 1 if attempt.user.minion_health else caught(decision, target)


def _aim(decision: Decision, attempt: Attempt, impact: Impact, target: Target) -> Iterator[Aim]:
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
        asked = decision.ask(Aiming(attempt, target._replace(who=aimed.target)))
        bonuses = tuple(bonus for bonus in (*asked, *taking_aim.bonuses) if bonus.amount)
        edges = total_of(bonuses, "edge") + total_of(bonuses, "advantage")
        banes = total_of(bonuses, "bane") + total_of(bonuses, "disadvantage")
        net = min(edges, 2) - min(banes, 2)
        words = (*aimed.moment.words, *(["edge"] if net > 0 else ["bane"] if net else []))
        if bonuses := (*_on_its_effects(decision, attempt, aimed.target, words), *bonuses):
            decision.emit(Aimed(who=aimed.target, bonuses=bonuses))
        changed = aimed.but(
            escalation=escalation(decision),
            potency=aimed.potency + total_of(bonuses, "potency"),
            extra=aimed.extra + total_of(bonuses, "damage"),
            moment=aimed.moment.but(words=words),
        )
        yield Aim(
            changed,
            edges,
            banes,
            total_of(bonuses, "roll"),
            total_of(bonuses, "tier"),
            automatic_tier(bonuses),
        )


def _roll(decision: Decision, attempt: Attempt, aims: list[Aim]) -> list[Impact]:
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
