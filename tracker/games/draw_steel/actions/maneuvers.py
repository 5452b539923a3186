"""What anyone can do on their turn beside striking: Grab, Knockback, Heal and the rest."""

from collections.abc import Iterator
from functools import cache

from tracker.engine.decision import Decision
from tracker.engine.dialog import Dialog, WhichAbility, WhichCreature
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.landing_parts import Withstanding
from tracker.engine.mechanics.repertoire import basics
from tracker.engine.rules.book import Held
from tracker.engine.rules.figures import size_of
from tracker.engine.rules.modifying import beyond_doubt
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Aiming, Attempt, Basics, Finishing, Obstacle, Obstacles
from tracker.engine.triggers.firing import Firing, carry_out
from tracker.engine.triggers.offering import stand
from tracker.games.draw_steel.movement.size import Size, effective_size, is_beyond
from tracker.model.ability import Ability
from tracker.model.combatant import Combatant
from tracker.model.errors import TrackerError
from tracker.model.events import Bonus, EffectApplied
from tracker.model.offers import Moment, Offer
from tracker.model.rule import Rule

MANEUVERS = Mechanic("maneuvers")


@cache
def _maneuvers() -> dict[str, Ability]:
    by_force = {"keywords": "melee, weapon", "roll": "might", "target": "One creature"}
    written: dict[str, dict[str, object]] = {
        "Grab": {**by_force, "tiers": ("No effect", "grabbed", "grabbed")},
        "Escape Grab": {
            "roll": "might or agility",
            "tiers": ("No effect", "end grabbed (self)", "end grabbed (self)"),
        },
        "Knockback": {**by_force, "tiers": ("push 1", "push 2", "push 3")},
        "Stand Up": {"effect": "end prone"},
        "Aid Attack": {"effect": "aid attack (user's start, once)"},
        "Hide": {"effect": "hiding (self)"},
        "Heal": {"action": "action", "rules": [{"do": "recovery"}]},
        "Heal (save)": {"action": "action", "rules": [{"do": "save"}]},
    }
    return {
        name: Ability.model_validate({"name": name, "action": "maneuver", **fields})
        for name, fields in written.items()
    }


def _is(ability: Ability, *names: str) -> bool:
    """A sheet's own ability of the same name goes by its own text, unless a printed feature gave it."""
    given = bool(ability.attached and ability.attached.part_of)
    return ability.name in names and (given or ability == _maneuvers().get(ability.name))


def _knocks_back(ability: Ability) -> bool:
    return _is(ability, "Knockback") or "knockback" in ability.keywords


def _grabber(now: Situation, one: Combatant) -> Combatant | None:
    return now.state.get(next((it.source for it in one.effects if it.name == "grabbed"), None))


@MANEUVERS.answers(Basics)
def _for_everyone(_: Situation, question: Basics) -> Iterator[Ability]:
    if not question.on_its_card and question.who.is_creature:
        yield from _maneuvers().values()


@MANEUVERS.answers(Obstacles)
def _held_or_not(_: Situation, question: Obstacles) -> Iterator[Obstacle]:
    one = question.who
    if _knocks_back(question.ability) and one.has("grabbed"):
        yield Obstacle("grabbed", f"{one.name} is grabbed, and cannot use Knockback.")
    if _is(question.ability, "Escape Grab") and not one.has("grabbed"):
        yield Obstacle("not grabbed", f"{one.name} is not grabbed.")


@MANEUVERS.on(Attempt)
def _on_whom(decision: Decision, attempt: Attempt) -> None:
    user, ability, targets, _ = attempt
    for one in (decision[target.who] for target in targets):
        if _is(ability, "Stand Up"):
            _may_stand(decision, one)
        elif _is(ability, "Aid Attack") and one.side == user.side:
            raise TrackerError("Aid Attack needs a target: the enemy that an ally will attack.")
        elif _is(ability, "Grab") or _knocks_back(ability):
            size = effective_size(decision, one) if _knocks_back(ability) else size_of(one)
            if (_too_big if _knocks_back(ability) else _too_big_to_grab)(decision, user, size):
                decision.refuse("too big", f"{one.name} is too big for {user.name}'s {ability.name}.")


def _may_stand(decision: Decision, one: Combatant) -> None:
    if not one.has("prone"):
        raise TrackerError(f"{one.name} is not prone.")
    for status in ("restrained", "can't stand"):
        if one.has(status):
            decision.refuse("cannot stand", f"{one.name} cannot stand up ({status}).")


def _too_big(now: Situation, user: Combatant, size: Size | None, by_maneuver: bool = True) -> bool:
    """By Might, or by what its own Grab rolls, as a null's Intuition."""
    own = (it.roll_characteristics for it in user.sheet.abilities if by_maneuver and _is(it, "Grab"))
    score = max(map(user.sheet.score, next(own, ()) or ("might",)))
    return is_beyond(effective_size(now, user), score, size)


def _too_big_to_grab(now: Situation, user: Combatant, size: Size | None, by_maneuver: bool = True) -> bool:
    allowed = any(size and size[0] <= it.amount for it, _ in beyond_doubt(now, user, "grabs size"))
    return not allowed and _too_big(now, user, size, by_maneuver)


@MANEUVERS.answers(Withstanding)
def _more_than_a_hero_can_hold(now: Situation, question: Withstanding) -> Iterator[str]:
    """The limit is the condition's own, but a monster's abilities are made to grab."""
    user, one = now.state.get(question.impact.source), question.who
    if question.status != "grabbed" or question.impact.origin in ("", "Grab"):
        return
    if (
        user
        and user.side == "heroes"
        and user.is_creature
        and _too_big_to_grab(now, user, size_of(one), by_maneuver=False)
    ):
        yield f"{one.name} is too big for {user.name} to grab."


@MANEUVERS.on(EffectApplied)
def _large_for_a_monster_to_hold(decision: Decision, event: EffectApplied) -> None:
    effect, one = event.effect, decision.state.get(event.who)
    if effect.name != "grabbed" or effect.origin in ("", "Grab") or not one:
        return
    user, size = decision.state.get(effect.source), size_of(one)
    if user and user.is_creature and size and size[0] > 1 and _too_big_to_grab(decision, user, size):
        decision.warn(f"{one.name} is too big for {user.name} to grab, unless its text allows it.")


@MANEUVERS.answers(Aiming)
def _smaller_than_its_grabber(now: Situation, question: Aiming) -> Iterator[Bonus]:
    user = question.attempt.user
    if _is(question.attempt.ability, "Escape Grab") and (grabber := _grabber(now, user)):
        own, its = size_of(user), size_of(grabber)
        if own and its and own < its:
            yield Bonus("bane", 1, "smaller")


@MANEUVERS.on(Finishing)
def _a_parting_blow(decision: Decision, finishing: Finishing) -> None:
    """At tier 2 a grab, or an escape, is bought with a free strike."""
    user, ability = finishing.attempt.user, finishing.attempt.ability
    if not _is(ability, "Grab", "Escape Grab"):
        return
    for impact in finishing.impacts:
        striker = decision[impact.target] if ability.name == "Grab" else _grabber(decision, user)
        if striker and striker.is_creature and impact.moment and impact.moment.figures.get("tier") == 2:
            made = Offer(
                id=decision.new_id(f"offer {striker.id} free strike"),
                name="Free Strike",
                who=striker.id,
                moment=Moment(kind="granted", subject=striker.id, other=user.id),
                rules=(Rule(to=("other",), do="free strike"),),
                recipients=(user.id,),
            )
            stand(decision, made, reacts=False)


@MANEUVERS.on(Finishing)
def _first_aid(decision: Decision, finishing: Finishing) -> None:
    """It is on no sheet, so nothing else fires its rule."""
    user, ability, _, _ = attempt = finishing.attempt
    if not _is(ability, "Heal", "Heal (save)"):
        return
    for rule in ability.rules:
        held = Held(rule, ability.name, ability, None, user.id)
        carry_out(decision, Firing(held, attempt.moment, attempt.moment.targets, "", False))


@MANEUVERS.key("maneuver", "*", "Grab, Knockback, Stand Up, Aid Attack, Hide or Heal")
def _maneuver_key(now: Situation, _: Combatant) -> Dialog:
    def of(one: Combatant) -> Dialog:
        theirs = [it for it in basics(now.rules, now.state, one) if it.name in _maneuvers()]
        return WhichAbility("Maneuver", one, theirs)

    actor = now.state.get(now.state.active)
    return of(actor) if actor else WhichCreature("Whose maneuver?", of)
