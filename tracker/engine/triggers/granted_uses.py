"""Instructions that have a creature use an ability at once: `free strike`, and `use NAME`."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.abilities import refuse_if_barred, use
from tracker.engine.mechanics.landing_parts import Doing, Executor
from tracker.engine.mechanics.one_use import spend_modifiers
from tracker.engine.mechanics.repertoire import ability_named, basics, is_harmful
from tracker.engine.rules.modifying import UsedUp
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Attempt, Obstacles, TakenOffers, UsedOptions, gangs_up
from tracker.engine.triggers.offering import stand
from tracker.engine.triggers.offers import as_use
from tracker.model.ability import Ability
from tracker.model.combatant import Combatant
from tracker.model.commands import Adjustment, Rollable, Take, Target
from tracker.model.dice import OtherDice
from tracker.model.effect_text import has_potency, types_to_choose
from tracker.model.errors import TrackerError
from tracker.model.offers import SINGLY, Moment, Offer
from tracker.model.rule import OF_AN_ABILITY, Rule
from tracker.model.words import fold

GRANTED_USES = Mechanic("granted uses")


class _Granted(list[str]):
    """The abilities that rules have used so far in this command."""


class _HandedOn(dict[str, Ability]):
    """The rules whose uses get the dice that the GM typed for their ability, each with that ability."""


class _Covered(Counter[tuple[int, str, int]]):
    """Uses that have reached a rule's recipient before the rule did."""


def _free_strike(decision: Decision, doing: Doing) -> None:
    striker = _agent(decision, doing)
    attacks = [it for it in basics(decision.rules, decision.state, striker, True) if is_harmful(it)]
    attacks += [it for it in striker.sheet.abilities if it.as_free_strike]
    if not attacks:
        raise TrackerError(f"{striker.name} has no free strike.")
    chosen = [it for it in attacks if it.name == doing.impact.origin]  # An offer of one bears its name.
    strikes = chosen or [it for it in attacks if "strike" in it.keywords] or attacks[:1]
    if _enemy_meant(decision, doing):
        _use_now(decision, doing, strikes[0])
    else:
        allowed = [it for it in strikes if not any(decision.ask(Obstacles(striker, it.but(action="free"))))]
        _offer(decision, doing, allowed or strikes[:1])


def _use(decision: Decision, doing: Doing) -> None:
    name, owner = doing.instruction.name, decision.state.get(doing.impact.source)
    split_off = (it for it in owner.sheet.abilities if it.attached and it.attached.part_of) if owner else ()
    among_others = doing.impact.in_rule and doing.impact.moment and len(doing.impact.moment.targets) > 1
    # A burst or a snare is its owner's, whichever side the creature that it catches is on.
    if (
        owner
        and (owner.id != doing.bearer.id or among_others)
        and (own := next((it for it in split_off if fold(it.name) == name), None))
    ):
        _use_on_all(decision, doing, owner, own, lambda _: True)
        return
    user = _agent(decision, doing)
    if owner and _is_a_mere_object(doing.bearer, name) and owner is not doing.bearer:
        user = owner
    signatures = [it for it in user.sheet.abilities if it.signature and name == "signature"]
    if user is owner:  # An offer to choose one bears its name.
        signatures = [it for it in signatures if it.name == doing.impact.origin] or signatures
    if len(signatures) > 1:
        _offer(decision, doing, signatures)
        return
    try:
        ability = signatures[0] if signatures else _ability_meant(decision, user, name)
    except TrackerError as lacking:
        # The ruleset may have no such maneuver, and the rest of the command must still go through.
        if not owner:
            raise
        decision.warn(f"{doing.impact.origin} passes {user.name} by. {lacking}")
        return

    def is_quarry(one: Combatant) -> bool:
        return one.side != user.side or _is_a_mere_object(one, name)

    if is_quarry(doing.bearer) and is_harmful(ability):
        _use_on_all(decision, doing, user, ability, is_quarry)
    else:
        _use_now(decision, doing, ability)


def _ability_meant(decision: Decision, user: Combatant, name: str) -> Ability:
    """For one who has no free strike by that name, it is the basic attack with the same reach."""
    reach, _, rest = name.partition(" ")
    if rest == "free strike" and not any(fold(it.name) == name for it in user.sheet.abilities):
        attacks = filter(is_harmful, basics(decision.rules, decision.state, user, True))
        if attack := next((it for it in attacks if reach in it.keywords), None):
            return attack
    return ability_named(decision.rules, decision.state, user, name)


def _is_a_mere_object(one: Combatant, name: str) -> bool:
    """It has no such ability to use, so whichever side it is listed on, it can only be a target."""
    usable = (it for it in one.sheet.abilities if it.action != "passive")
    return not one.is_creature and not any(name == "signature" or name in fold(it.name) for it in usable)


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
    _use_on(decision, doing, user, ability, (doing.bearer.id, *others))


def _agent(decision: Decision, doing: Doing) -> Combatant:
    """Given to an enemy, it is the owner's against them. Given to anyone else, it is theirs to make."""
    owner = decision.state.get(doing.impact.source)
    if owner and (owner.side != doing.bearer.side or _was_offered(decision, doing)):
        return owner
    return doing.bearer


def _was_offered(decision: Decision, doing: Doing) -> bool:
    """Then its user is settled, and whoever is named is its target, friend or foe."""
    return any(
        it.moment.kind == "granted" and it.who == doing.impact.source for it in _taken(decision, doing)
    )


def _enemy_meant(decision: Decision, doing: Doing) -> tuple[int, ...]:
    user, moment = _agent(decision, doing), doing.impact.moment or Moment(kind="")
    if _was_offered(decision, doing) and doing.bearer.id != user.id:
        return (doing.bearer.id,)
    ends = [doing.bearer.id, *([moment.other, moment.subject] if user.id == doing.impact.source else [])]
    there = (one for one in map(decision.state.get, ends) if one and not one.dead)
    return tuple(one.id for one in there if one.side != user.side)[:1]


def _use_now(decision: Decision, doing: Doing, ability: Ability) -> None:
    """It takes no action. Where nothing says on whom, it is offered."""
    user = _agent(decision, doing)
    if not is_harmful(ability):
        _use_on(decision, doing, user, ability, () if user.id == doing.bearer.id else (doing.bearer.id,))
    elif enemy := _enemy_meant(decision, doing):
        _use_on(decision, doing, user, ability, enemy)
    else:
        _offer(decision, doing, [ability])


def _offer(decision: Decision, doing: Doing, abilities: list[Ability]) -> None:
    """Of several, taking one drops the others."""
    user, enemy = _agent(decision, doing), _enemy_meant(decision, doing)
    rule = Rule.model_construct(to=("pick",), do=doing.instruction.text, either=len(abilities) > 1)
    moment = Moment(kind="granted", subject=user.id, nth=decision.new_id(f"grant {user.id}"))
    moment = moment.but(words=("area",) if _sweeps(decision, doing, user) else ())
    for ability in abilities:
        made = Offer(
            id=decision.new_id(f"offer {user.id} {ability.name}"),
            name=ability.name,
            who=user.id,
            moment=moment,
            rules=(rule,),
            recipients=enemy if is_harmful(ability) else (user.id,),
        )
        stand(decision, made, reacts=False)
    asked = _asked(decision, doing)
    if asked.rolls or asked.tier or asked.total is not None:
        decision.warn(f"{user.name}'s strike is on offer: give its dice as you take it.")


def hands_on_its_dice(ability: Ability) -> bool:
    """It has no roll of its own, and uses an ability without more ado."""
    if ability.tiers or ability.rolls_capacity:
        return False
    return any(it.grants_a_use and not _is_offered_after(ability, it) for it in ability.rules)


def _is_offered_after(ability: Ability, rule: Rule) -> bool:
    """A reaction's question about its own moment is answered by using it."""
    answered = ability.is_reaction and not {*rule.when} <= {*OF_AN_ABILITY}
    return bool(rule.is_a_choice or rule.ask or "pick" in rule.to) and not answered


@GRANTED_USES.answers(UsedOptions)
def _options_handed_on(_: Situation, question: UsedOptions) -> tuple[str, ...]:
    return (
        ("roll", "total", "tier", "bonus", "edges", "banes", "potency")
        if hands_on_its_dice(question.attempt.ability)
        else ()
    )


@GRANTED_USES.on(Attempt)
def _hand_on(decision: Decision, attempt: Attempt) -> None:
    ability = attempt.ability
    if not decision.notes(_Granted) and hands_on_its_dice(ability):
        names = (it.name or ability.name for it in ability.rules if it.grants_a_use)
        decision.notes(_HandedOn).update(dict.fromkeys(names, ability))


def _asked(decision: Decision, doing: Doing) -> Rollable:
    """What the GM has said of it: all the options of a `take`, or the dice of the use that grants it."""
    command = decision.command
    if isinstance(command, Take) and not isinstance(decision.dice, OtherDice):
        return command
    if not (isinstance(command, Rollable) and doing.impact.origin in decision.notes(_HandedOn)):
        return Take()

    def luck(it: Adjustment) -> Adjustment:
        return Adjustment(edges=it.edges, banes=it.banes, potency=it.potency)

    given = {name: getattr(command, name) for name in ("rolls", "total", "tier", "bonus", "targets")}
    given["spend"] = command.spend and not decision.notes(_HandedOn)[doing.impact.origin].spend
    return Take(**given, every=luck(command.every), each={who: luck(it) for who, it in command.each.items()})


def _taken(decision: Decision, doing: Doing) -> list[Offer]:
    return [it for it in decision.notes(TakenOffers) if it.name == doing.impact.origin]


def _sweeps(decision: Decision, doing: Doing, user: Combatant) -> bool:
    """Its user's own area grants it, so only the minions in that can die."""
    granting = decision.notes(_HandedOn).get(doing.impact.origin)
    words = [word for it in _taken(decision, doing) if it.continues_a_use for word in it.moment.words]
    return user.id == doing.impact.source and "area" in (*words, *(granting.keywords if granting else ()))


def _use_on(
    decision: Decision, doing: Doing, user: Combatant, ability: Ability, aimed_at: tuple[int, ...]
) -> None:
    free = ability.but(action="free", cost=0)
    granting = decision.notes(_HandedOn).get(doing.impact.origin)
    within = granting and len(aimed_at) <= (granting.most_targets or len(aimed_at))
    if len(aimed_at) > 1 and (within or any(it.lead.pick for it in _taken(decision, doing))):
        free = free.but(target="")  # How many it may have is for what grants it to say.
    refuse_if_barred(decision, user, free)
    asked, moment = _asked(decision, doing), doing.impact.moment or Moment(kind="rule")
    counts = dict(asked.targets)  # A squad's are its attackers, which only the GM can say.
    together = gangs_up(user, ability)
    targets = tuple(
        Target(who, counts.get(who) if together else moment.reach(who).minions) for who in aimed_at
    )
    if _sweeps(decision, doing, user) and any(decision[who].minions for who in aimed_at):
        free = free.but(keywords=(*free.keywords, "area"))
    command = as_use(
        asked,
        user.id,
        ability.name,
        targets=targets,
        each={who: it for who, it in asked.each.items() if who in dict(targets)},
        cost=None,
        spend=asked.spend and ability.spend is not None,
        type=asked.type if asked.type in types_to_choose(ability.lines) else None,
    )
    commands = [command]
    if SINGLY in moment.words and not together:
        commands = [command.but(targets=(Target(who),)) for who, count in targets for _ in range(count or 1)]
    for each in commands:
        if each is command or not decision[each.targets[0].who].dead:
            earlier = len(decision.notes(UsedUp))
            with _dice_of_its_own(decision, ability):
                use(decision, free, each)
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
