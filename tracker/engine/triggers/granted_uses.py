"""Instructions that have a creature use an ability at once: `free strike`, and `use NAME`."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.abilities import refuse_if_barred, use
from tracker.engine.mechanics.conditions import spend_modifiers
from tracker.engine.mechanics.landing_parts import Doing, Executor
from tracker.engine.mechanics.repertoire import ability_named, basics, is_harmful
from tracker.engine.rules.modifying import UsedUp
from tracker.engine.triggers.firing import stand
from tracker.engine.triggers.offers import as_use
from tracker.model.ability import Ability
from tracker.model.combatant import Combatant
from tracker.model.commands import Take, Target
from tracker.model.dice import OtherDice
from tracker.model.effect_text import has_potency, types_to_choose
from tracker.model.errors import TrackerError
from tracker.model.offers import Moment, Offer
from tracker.model.rule import Rule
from tracker.model.words import fold

GRANTED_USES = Mechanic("granted uses")


class _Granted(list[str]):
    """The abilities that rules have used so far in this command."""


class _Covered(Counter[tuple[int, str, int]]):
    """Uses that have reached a rule's recipient before the rule did."""


def _free_strike(decision: Decision, doing: Doing) -> None:
    striker = _agent(decision, doing)
    strike = next(
        (it for it in basics(decision.rules, decision.state, striker, True) if is_harmful(it)), None
    )
    if not strike:
        raise TrackerError(f"{striker.name} has no free strike.")
    _use_now(decision, doing, strike)


def _use(decision: Decision, doing: Doing) -> None:
    name, owner = doing.instruction.name, decision.state.get(doing.impact.source)
    split_off = (it for it in owner.sheet.abilities if it.attached and it.attached.part_of) if owner else ()
    # A burst or a snare is its owner's, whichever side the creature that it catches is on.
    if (
        owner
        and owner.id != doing.bearer.id
        and (own := next((it for it in split_off if fold(it.name) == name), None))
    ):
        _use_on_all(decision, doing, owner, own, lambda one: one.id != owner.id)
        return
    user = _agent(decision, doing)
    signature = next((it for it in user.sheet.abilities if it.signature), None)
    named = signature if name == "signature" else None
    ability = named or ability_named(decision.rules, decision.state, user, name)
    if user.side != doing.bearer.side and is_harmful(ability):
        _use_on_all(decision, doing, user, ability, lambda one: one.side != user.side)
    else:
        _use_now(decision, doing, ability)


def _use_on_all(
    decision: Decision, doing: Doing, user: Combatant, ability: Ability, fits: Callable[[Combatant], bool]
) -> None:
    """A rule reaches its recipients one by one, but this is one use on all, unless a potency gates it."""
    impact, covered = doing.impact, decision.notes(_Covered)
    if covered[key := (impact.use, ability.name, doing.bearer.id)]:
        covered[key] -= 1
        return
    together = (
        impact.moment.targets if impact.moment and impact.in_rule and not has_potency(impact.lines) else ()
    )
    others = [it.id for it in map(decision.state.get, together) if it and fits(it) and not it.dead]
    others = [who for who in others if who != doing.bearer.id]
    covered.update((impact.use, ability.name, who) for who in others)
    _use_on(decision, user, ability, (doing.bearer.id, *others))


def _agent(decision: Decision, doing: Doing) -> Combatant:
    """Given to an enemy, it is the owner's against them. Given to anyone else, it is theirs to make."""
    owner = decision.state.get(doing.impact.source)
    return owner if owner and owner.side != doing.bearer.side else doing.bearer


def _use_now(decision: Decision, doing: Doing, ability: Ability) -> None:
    """It takes no action. Where nothing says on whom, it is offered."""
    user, moment = _agent(decision, doing), doing.impact.moment or Moment(kind="")
    ends = [doing.bearer.id, *([moment.other, moment.subject] if user.id == doing.impact.source else [])]
    enemies = [
        one.id for one in map(decision.state.get, ends) if one and one.side != user.side and not one.dead
    ]
    if is_harmful(ability) and not enemies:
        rule = Rule.model_construct(to=("pick",), do=doing.instruction.text)
        made = Offer(
            id=decision.new_id(f"offer {user.id} {ability.name}"),
            name=ability.name,
            who=user.id,
            moment=Moment(kind="granted", subject=user.id),
            rules=(rule,),
        )
        stand(decision, made, reacts=False)
    else:
        _use_on(decision, user, ability, enemies[:1] if is_harmful(ability) else ())


def _use_on(decision: Decision, user: Combatant, ability: Ability, aimed_at: Iterable[int]) -> None:
    free = ability.but(action="free", cost=0)
    refuse_if_barred(decision, user, free)
    asked = (
        decision.command
        if isinstance(decision.command, Take) and not isinstance(decision.dice, OtherDice)
        else Take()
    )
    targets = tuple(map(Target, aimed_at))
    command = as_use(
        asked,
        user.id,
        ability.name,
        targets=targets,
        cost=None,
        spend=asked.spend and ability.spend is not None,
        type=asked.type if asked.type in types_to_choose(ability.lines) else None,
    )
    earlier = len(decision.notes(UsedUp))
    with _dice_of_its_own(decision, ability):
        use(decision, free, command)
    spend_modifiers(decision, earlier)


@contextmanager
def _dice_of_its_own(decision: Decision, ability: Ability) -> Iterator[None]:
    """Two uses that one rule grants are two rolls, and a reaction may have either rolled again."""
    granted, dice = decision.notes(_Granted), decision.dice
    apart = [f"use {len(granted)}"] if granted else []
    granted.append(ability.name)
    for offer in (reaction.offer for reaction in decision.command.answered_by):
        if offer.moment.ability == ability.name and any(it.kind == "reroll" for it in offer.changes):
            apart.append("again")
    if apart:
        decision.dice = OtherDice(dice, lambda purpose: purpose.told_apart(" ".join(apart)))
    try:
        yield
    finally:
        decision.dice = dice


GRANTED_USES.declare(Executor("free strike", _free_strike))
GRANTED_USES.declare(Executor("use", _use))
