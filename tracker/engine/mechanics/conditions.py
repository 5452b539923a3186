"""Conditions and statuses: imposing them, how they stack, and ending them."""

from collections.abc import Callable, Iterable
from typing import Any

from tracker.engine.decision import Decision
from tracker.engine.glossary import Glossary
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.damage import caught
from tracker.engine.mechanics.health import present
from tracker.engine.rules.book import ConditionFile, condition_of, conditions
from tracker.engine.rules.modifying import modifiers
from tracker.engine.rules.origins import effects_behind, origins_of
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Clearing
from tracker.model.clauses import Status
from tracker.model.combatant import Combatant
from tracker.model.commands import Add, Clear, Impose, Target
from tracker.model.effects import Effect
from tracker.model.errors import Remedy, TrackerError
from tracker.model.events import (
    ConditionDefined,
    EffectApplied,
    EffectEnded,
)
from tracker.model.offers import Moment
from tracker.model.rule import Condition
from tracker.model.status_names import slip_in, statuses_in
from tracker.model.words import find, fold

CONDITIONS = Mechanic("conditions")

CONDITIONS.declare(ConditionFile("tracker.engine"))
CONDITIONS.declare(Glossary("tracker.engine"))

_PRESUPPOSED = {"can't stand": "prone"}


def _condition_called(decision: Decision, name: str) -> Condition | None:
    """One from the library is stored in the save as it is first used."""
    if not (known := conditions(decision).get(name)) and (known := decision.library_condition(name)):
        decision.emit(ConditionDefined(condition=known))
    return known


def _own_condition(decision: Decision, author: Combatant, name: str, origin: str) -> Condition | None:
    """From the author's sheet or, where a condition leads to another, from that of the first one's source."""
    bearers = (author, decision.before.get(author.id) or author)  # The first may have just ended.
    behind = (it for one in bearers for it in effects_behind(decision, one, origin)) if origin else ()
    sheets = (one.sheet for one in (author, *(decision.state.get(it.source) for it in behind)) if one)
    return next((it for sheet in sheets for it in sheet.own_conditions if it.name == name), None)


def _passed_on(decision: Decision, name: str, origin: str) -> Condition | None:
    """One that spreads by a rule of its own may be several bearers away from the sheet that has it."""
    written = (it for one in decision.state.combatants.values() for it in one.sheet.own_conditions)
    found = [it for it in written if it.name == name and origin in origins_of(it)]
    if any(it != found[0] for it in found):
        decision.warn(f"Several sheets have their own {name}, so it is passed on without its rules.")
        return None
    return next(iter(found), None)


def impose(
    decision: Decision,
    who: int | None,
    name: str,
    owner: int | None = None,
    same_bearers: bool = False,
    bestowed: bool = False,
    **details: Any,
) -> None:
    """Put an effect on a creature or, with none named, on the scene.

    `owner` has the rule that imposes it, which may name another as its source.
    With `same_bearers`, its minions are those that have just been given it.
    It is `bestowed` if a condition's rule gives it to another.
    """
    number, source = decision.new_id(f"effect {who} {name}"), decision.state.get(details.get("source"))
    author = decision.state.get(owner) or source
    own = _own_condition(decision, author, name, details.get("origin", "")) if author else None
    if bestowed and not own and name not in conditions(decision):
        own = _passed_on(decision, name, details["origin"])
    new = Effect(
        **{
            "id": number,
            "link": number,
            "name": name,
            "turn": decision.state.turn,
            "condition": own,
            **details,
        }
    )
    condition = own or (None if new.modifier or new.damage else _condition_called(decision, name))
    if condition and who is not None and not _is_carried(decision[who], new, condition):
        decision.note(f"{decision[who].name} is not {condition.needs} this way, and so not {name}.")
        return
    if condition and condition.until and not new.until:
        new = new.but(until=condition.until)
    if new.until == "two-rounds":
        new = new.but(last_round=decision.state.round + 1)
    replaced = [old for old in decision.state.borne_by(who) if _replaces(new, old, condition)]
    if new.minions and who is not None and not new.damage:  # damage that is due keeps its count
        counts = [old.minions for old in replaced]
        bearers = sum(filter(None, counts)) + (0 if same_bearers and replaced else new.minions)
        new = new.but(minions=bearers if all(counts) and bearers < (decision[who].minions or 0) else None)
    end_each(decision, [(who, old) for old in replaced], "")
    if condition and condition.one_bearer and source and source.side == "heroes":
        earlier = {
            old.id for _, old in decision.before.effects() if (old.name, old.source) == (name, source.id)
        }
        end_everywhere(decision, lambda old: old.id in earlier, "moved to another")
    decision.emit(EffectApplied(who=who, effect=new))


def _is_carried(bearer: Combatant, effect: Effect, condition: Condition | None) -> bool:
    needed = condition and condition.needs
    return not needed or any((it.name, it.source) == (needed, effect.source) for it in bearer.effects)


@CONDITIONS.on(EffectApplied, EffectEnded)
def _riders_go_with_their_carrier(decision: Decision, event: EffectApplied | EffectEnded) -> None:
    """One that ends for no reason is being renewed or replaced, so what comes in its place decides."""
    if (one := decision.state.get(event.who)) and (isinstance(event, EffectApplied) or event.why):
        loose = (it for it in one.effects if not _is_carried(one, it, condition_of(decision, it)))
        end_each(decision, [(one.id, it) for it in loose], "with what it needs")


def immunity_to(
    now: Situation, who: int, name: str, moment: Moment | None = None, but_for: str = ""
) -> str | None:
    """What makes a creature immune to a status, or to forced movement."""
    needed = _PRESUPPOSED.get(name)
    names = (name, needed) if needed and not now[who].has(needed) else (name,)
    asked = (moment or Moment(kind="")).but(kind="immune", subject=who)
    found = modifiers(now, asked, lambda it: it.kind == "immune" and it.on in names)
    return next((it.cause for it in found if it.cause != but_for), None)


def _replaces(new: Effect, old: Effect, condition: Condition | None) -> bool:
    """Each source's duration is tracked, but a repeat of one ability only renews it."""
    if (old.name, old.secret) != (new.name, new.secret) or (new.damage and new.until):
        return False
    repeat = (old.source, old.origin) == (new.source, new.origin)
    same_span = (old.until, old.held_by) == (new.until, new.held_by)
    one_source = condition is not None and condition.one_source and not new.minions
    return one_source or (repeat and (bool(new.origin) or same_span))


def end_each(decision: Decision, effects: Iterable[tuple[int | None, Effect]], why: str) -> None:
    for who, effect in effects:
        if effect in decision.state.borne_by(who):  # an earlier one may have taken it along
            decision.emit(EffectEnded(who=who, id=effect.id, name=effect.name, why=why))


def end_effects(decision: Decision, who: int | None, ends: Callable[[Effect], bool], why: str) -> None:
    """With no reason given, the log passes over it."""
    end_each(decision, [(who, effect) for effect in decision.state.borne_by(who) if ends(effect)], why)


def end_everywhere(decision: Decision, ends: Callable[[Effect], bool], why: str) -> None:
    end_each(decision, [(who, effect) for who, effect in decision.state.effects() if ends(effect)], why)


def retime(decision: Decision, who: int | None, effect: Effect) -> None:
    """Put it in the place of the effect with its id."""
    end_effects(decision, who, lambda it: it.id == effect.id, "")
    decision.emit(EffectApplied(who=who, effect=effect))


def holder(decision: Decision, source: int | None) -> tuple[int, int]:
    """The creature whose Focus is to hold an effect, and that Focus."""
    state = decision.state
    candidates = [decision[source]] if source is not None else list(state.combatants.values())
    holders = [(one.id, one.focus.id) for one in candidates if one.focus]
    if len(holders) == 1:
        return holders[0]
    if source is not None:
        raise TrackerError(f"{decision[source].name} has no Focus to hold it.")
    if holders:
        raise TrackerError("Say whose Focus holds it.", Remedy("names them", "--source"))
    raise TrackerError("Nobody has a Focus to hold it.")


@CONDITIONS.on(Impose)
def _impose(decision: Decision, command: Impose) -> None:
    name = command.name.lower()
    if slip := slip_in(name):
        decision.refuse("near miss", slip)
    statuses = statuses_in(name)
    # One save ends all that were named together.
    links = {who: decision.new_id(f"link {who}") for who in command.targets if len(statuses) > 1}
    for status in statuses:
        _impose_one(decision, command, status, links)


def _impose_one(decision: Decision, command: Impose, status: Status, links: dict[int, int]) -> None:
    name, source = status.name, decision.state.active if command.source is None else command.source
    until, held_by = command.until or status.until, None
    if until == "focus":
        until = None
        source, held_by = holder(decision, source)
    source = source if source is None else decision[source].id
    if source is None and until in ("user-eot", "user-next"):
        raise TrackerError("Nobody is acting: say whose turn ends it.", Remedy("names them", "--source"))
    for who in command.targets or [None]:
        if who is not None and decision[who].dead:
            present(decision, who)
        if who is not None and (
            cause := immunity_to(decision, who, name, Moment(kind="", other=source, called=True))
        ):
            immune = f"{decision[who].name} is immune to {name} ({cause})."
            if command.answered_by and not command.force:  # The GM has only now said so, by taking an offer.
                decision.note(immune)
                continue
            decision.refuse(f"immune {who}", immune)
        if source is None or held_by is None or decision[source].focus:  # the first bearer may have ended it
            some = caught(decision, Target(who, command.minions[who])) if who in command.minions else None
            together: dict[str, Any] = {"link": links[who]} if who in links else {}
            impose(
                decision,
                who,
                name,
                source=source,
                until=until,
                held_by=held_by,
                secret=command.secret,
                minions=some,
                once=status.once,
                early_ends=status.early_ends,
                **together,
            )


@CONDITIONS.on(Clear)
def _clear(decision: Decision, command: Clear) -> None:
    bearers: tuple[int | None, ...] = command.targets or (None,)
    effects = [
        (who, it)
        for who in bearers
        for it in (decision.state.scene if who is None else decision[who].effects)
    ]
    place = "the scene" if bearers[0] is None else decision[bearers[0]].name if len(bearers) == 1 else "them"
    name = find(
        command.name, dict.fromkeys(effect.name for _, effect in effects), f"effect on {place} called"
    )
    named = [(who, effect) for who, effect in effects if fold(effect.name) == fold(name)]
    for who, effect in named:
        if who is not None:
            decision.tell(Clearing(who, effect))
    end_each(decision, named, "cleared")


@CONDITIONS.on(Add)
def _define(decision: Decision, command: Add) -> None:
    for condition in command.conditions:
        if decision.state.conditions.get(condition.name) != condition:
            decision.emit(ConditionDefined(condition=condition))
