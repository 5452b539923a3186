"""Using an ability: who may, on whom, and what it came to."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from tracker.engine.amounts import escalation
from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.aiming import aims_at, roll_for
from tracker.engine.mechanics.health import present
from tracker.engine.mechanics.impacts import all_passed_by, land, land_aside
from tracker.engine.mechanics.options import options_of_text, warn_of_unused
from tracker.engine.mechanics.printed_targets import refuse_unfit_targets
from tracker.engine.mechanics.repertoire import (
    ability_named,
    as_triggered_again,
    is_for_each_ally,
    is_harmful,
    may_go_unaimed,
)
from tracker.engine.rules.modifying import barred, beyond_doubt
from tracker.engine.ruleset import Situation
from tracker.engine.signals import (
    Attempt,
    Finishing,
    Obstacle,
    Obstacles,
    Resolved,
    RuleResult,
    TookEffect,
    UsedOptions,
    is_heroic,
)
from tracker.model.ability import Ability
from tracker.model.clauses import Instruction
from tracker.model.combatant import Combatant
from tracker.model.commands import Target, Use
from tracker.model.effect_text import has_potency, parts_of, throws, types_to_choose, with_type
from tracker.model.errors import TrackerError
from tracker.model.events import AbilityUsed, Noted
from tracker.model.owed import Impact
from tracker.model.words import fold, listed

ABILITIES = Mechanic("abilities")


def refuse_if_barred(decision: Decision, one: Combatant, ability: Ability) -> None:
    for obstacle in list(decision.ask(Obstacles(one, ability))):
        decision.refuse(obstacle.rule, obstacle.reason)


@ABILITIES.answers(Obstacles)
def _restrictions(now: Situation, question: Obstacles) -> Iterator[Obstacle]:
    one, ability = question.who, question.ability
    if ability.action != "passive" and (causes := barred(now, one, "cannot act")):
        yield Obstacle("helpless", f"{one.name} is {causes[0]}.")
    if ability.is_reaction and (causes := barred(now, one, "no reactions")):
        cause = causes[0]
        why = f"is {cause}, and can" if one.has(cause) and " " not in cause else "can"
        yield Obstacle("no reactions", f"{one.name} {why} take no reactions.")
    for it, cause in beyond_doubt(now, one, "cannot use") if ability.action != "passive" else ():
        if fold(it.on) in _ways_to_name(ability):
            yield Obstacle("cannot use", f"{one.name} cannot use {ability.name} ({cause}).")


def _ways_to_name(ability: Ability) -> list[str]:
    kinds = [*ability.keywords, *(["heroic"] if is_heroic(ability) else [])]
    action = "main action" if ability.takes == "action" else ability.action
    strikes = ["strikes"] if "strike" in kinds else []
    return [fold(ability.name), f"{action}s", *strikes, *(f"{kind} abilities" for kind in kinds)]


@ABILITIES.answers(UsedOptions)
def _what_its_text_heeds(_: Situation, question: UsedOptions) -> Iterator[str]:
    yield from options_of_text(question.attempt.lines)
    if has_potency(rule.do for rule in question.attempt.ability.rules):
        yield "potency"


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
        refuse_unfit_targets(decision, user, answering.ability, command)
        use(decision, answering.ability, command)


def _as_used(decision: Decision, user: Combatant, ability: Ability, command: Use) -> Ability:
    if command.again and not user.running(ability.name):
        decision.refuse("not running", f"{user.name}'s {ability.name} is not running.")
    return as_triggered_again(ability) if command.again else ability


def use(
    decision: Decision,
    ability: Ability,
    command: Use,
    then: Callable[[], list[bool]] = list,
    held_by: int | None = None,
) -> None:
    """By one who may. `then` does what is left of it, and says whether each part came to anything.

    It is `held_by` a running ability if it stands in for a rule of that.
    """
    attempt = _declare(decision, as_triggered_again(ability) if command.again else ability, command)
    declared = decision.state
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
        held_by=held_by or (held.id if held else None),
        dice=next(iter(command.rolls), None) if for_the_text else None,
        escalation=escalation(decision),
        moment=attempt.moment,
    )
    impact = impact.knowing(**{"winded targets": sum(decision[it.who].winded for it in attempt.targets)})
    if not (ability.difficulty and attempt.targets):
        land_aside(decision, impact)
    aims = [aim for target in attempt.targets for aim in aims_at(decision, attempt, impact, target)]
    landed = [each.but(escalation=escalation(decision)) for each in roll_for(decision, attempt, aims)]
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
    rider_acts = bool(attempt.rider) and not ability.spend_runs_in_part
    has_lines = bool(ability.tiers or ability.effect)
    took_effect = TookEffect(
        ability=missed
        or (reminds and not all_passed_by(decision, landed))
        or _came_to_something(own.ability, has_lines, [it for it in by_rules if not it.of_the_spend]),
        spend=missed or _came_to_something(own.spend, rider_acts, [it for it in by_rules if it.of_the_spend]),
    )
    if ability.spend and ability.spend.targets:  # More targets are worth what the ability came to.
        took_effect = took_effect._replace(spend=took_effect.ability)
    decision.tell(Resolved(attempt, took_effect, impact.use, awaited))


def _came_to_something(own: bool, has_lines: bool, by_rules: list[RuleResult]) -> bool:
    """With no lines of its own, it is judged by its rules."""
    return any(it.took_effect for it in by_rules) or (own and (has_lines or not by_rules))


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


def _grants_a_spend(user: Combatant, ability: Ability) -> bool:
    """It uses another of its user's abilities at once, and that one has a spend."""
    parts = (part for rule in ability.rules if not rule.is_a_choice for part in rule.parts)
    used = {part.name for part in parts if isinstance(part, Instruction) and part.kind == "use"}
    return any(it.spend and fold(it.name) in used for it in user.sheet.abilities)


def _declare(decision: Decision, ability: Ability, command: Use) -> Attempt:
    user, ability = decision[command.who], _with_its_type(decision, ability, command)
    if command.spend and not ability.spend:
        if not _grants_a_spend(user, ability):
            raise TrackerError(f"{ability.name} has no optional spend.")
        command = command.but(spend=False)
    if command.spend and ability.spend and ability.spend.keywords:
        ability = ability.but(keywords=ability.spend.keywords)
    if not command.targets and is_harmful(ability, command.spend):
        if not may_go_unaimed(decision.state, ability, command.again):
            raise TrackerError(f"{ability.name} needs a target.")
        return Attempt(user, ability, (), command)
    if not command.targets and is_for_each_ally(ability):
        if not fold(ability.target).startswith("self"):
            raise TrackerError(f"{ability.name} needs targets: name each ally that it reaches.")
        decision.note(f"No ally is named, so {ability.name} reaches only {user.name}.")
    targets = command.targets or (Target(user.id),)
    for who in command.each.keys() - {target.who for target in targets}:
        raise TrackerError(f"{decision[who].name} is adjusted, but is not a target.")
    for target in command.targets:
        if not (decision[target.who].dead and _revives(ability)):
            present(decision, target.who)
    attempt = Attempt(user, ability, targets, command)
    if attempt.spends_needed and not command.spend:
        decision.note(f"{ability.name} buys its further targets with its spend. --cost sets another price.")
        return attempt._replace(command=command.but(spend=True))
    if attempt.spends_needed == 0 and command.spend:
        decision.warn(f"{ability.name}'s spend buys further targets, and none is named, so it is not paid.")
        return attempt._replace(command=command.but(spend=False))
    return attempt
