"""Conditions and statuses: imposing them, how they stack, and when they run out."""

from collections.abc import Callable, Iterable
from typing import Any

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.health import present
from tracker.engine.signals import Clearing, Lingering
from tracker.model.clauses import Reminder, Status
from tracker.model.commands import Clear, Impose
from tracker.model.effect_parts import acts
from tracker.model.effect_text import parse
from tracker.model.effects import Effect
from tracker.model.errors import TrackerError
from tracker.model.events import (
    EffectApplied,
    EffectEnded,
    FightEnded,
    Left,
    RoundStarted,
    StandingChanged,
    TurnEnded,
    TurnStarted,
)
from tracker.model.words import find, fold

CONDITIONS = Mechanic("conditions")

_ONE_SOURCE_AT_A_TIME = ("frightened", "taunted", "grabbed")
_ONE_TARGET_AT_A_TIME = ("judged", "marked")


def impose(decision: Decision, who: int | None, name: str, **details: Any) -> None:
    """Put an effect on a creature or, with none named, on the scene."""
    state = decision.state
    number = decision.new_id(f"effect {who} {name}")
    new = Effect(**{"id": number, "link": number, "name": name, "turn": state.turn, **details})
    end_effects(decision, who, lambda old: _replaces(new, old), "")
    if name in _ONE_TARGET_AT_A_TIME and (source := state.get(new.source)) and source.side == "heroes":
        earlier = {
            old.id for _, old in decision.before.effects() if (old.name, old.source) == (name, source.id)
        }
        end_everywhere(decision, lambda old: old.id in earlier, "moved to another")
    decision.emit(EffectApplied(who=who, effect=new))


def _replaces(new: Effect, old: Effect) -> bool:
    """Each source's duration is tracked, but a repeat of one ability only renews it."""
    if old.name != new.name or (new.damage and new.until):
        return False
    repeat = (old.source, old.origin) == (new.source, new.origin)
    same_span = (old.until, old.held_by) == (new.until, new.held_by)
    return new.name in _ONE_SOURCE_AT_A_TIME or (repeat and (bool(new.origin) or same_span))


def _end(decision: Decision, effects: Iterable[tuple[int | None, Effect]], why: str) -> None:
    for who, effect in effects:
        if effect in decision.state.borne_by(who):  # an earlier one may have taken it along
            decision.emit(EffectEnded(who=who, id=effect.id, name=effect.name, why=why))


def end_effects(decision: Decision, who: int | None, ends: Callable[[Effect], bool], why: str) -> None:
    """With no reason given, the log passes over it."""
    _end(decision, [(who, effect) for effect in decision.state.borne_by(who) if ends(effect)], why)


def end_everywhere(decision: Decision, ends: Callable[[Effect], bool], why: str) -> None:
    _end(decision, [(who, effect) for who, effect in decision.state.effects() if ends(effect)], why)


def holder(decision: Decision, source: int | None) -> tuple[int, int]:
    """The creature whose Focus is to hold an effect, and that Focus."""
    state = decision.state
    candidates = [decision[source]] if source is not None else list(state.combatants.values())
    holders = [(one.id, one.focus.id) for one in candidates if one.focus]
    if len(holders) == 1:
        return holders[0]
    if source is not None:
        raise TrackerError(f"{decision[source].name} has no Focus to hold it.")
    raise TrackerError(
        "Say whose Focus holds it, with --source." if holders else "Nobody has a Focus to hold it."
    )


@CONDITIONS.on(Impose)
def _impose(decision: Decision, command: Impose) -> None:
    name = command.name.lower()
    match [part for clause in parse(name) if not clause.potency for part in clause.parts]:
        case [Reminder(text, meant)] if meant:
            decision.refuse("near miss", text)
        case [Status() as status] if acts(status) and status == Status(status.name):
            name = status.name
    source = decision.state.active if command.source is None else command.source
    until, held_by = command.until, None
    if until == "focus":
        until = None
        source, held_by = holder(decision, source)
    if name == "surprised":
        until = until or "round"
    for who in command.targets or [None]:
        if who is not None and decision[who].dead:
            present(decision, who)
        impose(decision, who, name, source=source, until=until, held_by=held_by, secret=command.secret)


@CONDITIONS.on(Clear)
def _clear(decision: Decision, command: Clear) -> None:
    bearers: tuple[int | None, ...] = command.targets or (None,)
    effects = [(who, effect) for who in bearers for effect in decision.state.borne_by(who)]
    place = "the scene" if bearers[0] is None else decision[bearers[0]].name if len(bearers) == 1 else "them"
    name = find(
        command.name, dict.fromkeys(effect.name for _, effect in effects), f"effect on {place} called"
    )
    named = [(who, effect) for who, effect in effects if fold(effect.name) == fold(name)]
    for who, effect in named:
        if who is not None:
            decision.tell(Clearing(who, effect))
    _end(decision, named, "cleared")


@CONDITIONS.on(TurnEnded)
def _turn_ends(decision: Decision, event: TurnEnded) -> None:
    turn = decision.state.turn
    end_effects(
        decision,
        event.who,
        lambda effect: effect.until == "eot" or (effect.until == "next" and effect.turn != turn),
        "end of turn",
    )


@CONDITIONS.on(TurnStarted)
def _turn_starts(decision: Decision, event: TurnStarted) -> None:
    end_effects(decision, event.who, lambda effect: effect.until == "start", "start of turn")
    end_everywhere(
        decision, lambda effect: effect.until == "source" and effect.source == event.who, "its source's turn"
    )


@CONDITIONS.on(TurnStarted, TurnEnded)
def _the_scene_follows_its_source(decision: Decision, event: TurnStarted | TurnEnded) -> None:
    state = decision.state
    for effect in state.scene:
        ended = effect.until == "eot" or (effect.until == "next" and effect.turn != state.turn)
        due = effect.until == "start" if isinstance(event, TurnStarted) else ended
        if due and effect.source in (event.who, None):
            _end(decision, [(None, effect)], "its time is up")


@CONDITIONS.on(RoundStarted)
def _round_ends(decision: Decision, event: RoundStarted) -> None:
    if event.round > 1:
        end_everywhere(decision, lambda effect: effect.until == "round", "end of round")


@CONDITIONS.on(StandingChanged, Left)
def _the_gone_let_go(decision: Decision, event: StandingChanged | Left) -> None:
    if isinstance(event, StandingChanged):
        if event.standing != "dead":
            return
        end_effects(decision, event.who, lambda _: True, "")
    end_everywhere(
        decision,
        lambda effect: effect.source == event.who and (effect.name == "grabbed" or effect.until == "source"),
        "its source is gone",
    )


@CONDITIONS.on(FightEnded)
def _fight_ends(decision: Decision, _: FightEnded) -> None:
    state = decision.state
    focuses = {hero.focus.id for hero in state.side("heroes") if hero.focus}

    def lingers(who: int | None, effect: Effect) -> bool:
        if effect.held_by in focuses:
            return effect.until != "encounter"
        return who is not None and (
            effect.name == "unconscious" or any(decision.ask(Lingering(decision[who], effect)))
        )

    _end(
        decision,
        [(who, effect) for who, effect in state.effects() if not lingers(who, effect)],
        "the fight is over",
    )
