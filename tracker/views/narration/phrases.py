"""What the sentences share: their register, and the phrases that other views use too."""

from collections.abc import Callable
from typing import Any, TypeVar

from tracker.engine.mechanics.owed import throw_of
from tracker.model.effects import Effect
from tracker.model.events import AbilityUsed
from tracker.model.evolve import Step
from tracker.model.lines import Line, Span, aside, line, named
from tracker.model.owed import Owed
from tracker.model.state import State
from tracker.model.terms import EarlyEnd, Standing, Until

E = TypeVar("E")
SENTENCES: dict[type, Callable[[Step, Any], Line | None]] = {}

STANDINGS: dict[Standing, Span] = {
    "ok": Span("steady again", "good"),
    "winded": Span("winded", "warn"),
    "dying": Span("dying", "bad"),
    "mortal_peril": Span("in Mortal Peril", "bad"),
    "dead": Span("dead", "bad"),
}
SPANS: dict[Until, str] = {
    "eot": "until end of turn",
    "next": "until the end of their next turn",
    "start": "until their turn starts",
    "source": "until its source's turn starts",
    "user-eot": "until its source's turn ends",
    "user-next": "until the end of its source's next turn",
    "this-turn": "until this turn ends",
    "round": "until end of round",
    "two-rounds": "until the end of the next round",
    "save": "save ends",
    "encounter": "for the encounter",
}
_EARLY_ENDS: dict[EarlyEnd, str] = {
    "user dies": "ends if its source dies",
    "user falls": "ends if its source falls to 0",
    "used again": "ends if used again",
}


def owed_roll(state: State, owed: Owed) -> Line:
    """Who rolls what against what."""
    die = f"{owed.capacity.title()} {throw_of(state, owed).in_full}" if owed.capacity else owed.dice
    wanted = {
        "endure": f"{die} against {owed.against} to keep {owed.about}",
        "strain": f"{die} for strain from {owed.about or 'the power'}: over {owed.against} is safe",
        "save": f"{die} to save against {owed.about}: {owed.against}+ ends it",
        "contest": f"{die} against {owed.against} to resist {owed.about}",
        "test": f"{die} for the {(owed.characteristic or '').title()} test against {owed.about}",
        "resource": f"{die} for {owed.about}",
        "bleeding": f"{die} for bleeding",
    }
    one = state.combatants[owed.who]
    advice = "type the dice alone" if "+" in owed.dice or owed.kind == "test" else ""
    if (
        owed.kind == "test"
        and one.max_health is None
        and owed.characteristic not in one.sheet.characteristics
    ):
        advice = "type the total, up to 20"
    return line(named(one), " rolls ", wanted[owed.kind], aside(advice))


def lasting(state: State, effect: Effect) -> list[str]:
    """What will end an effect."""
    source = state.get(effect.source)
    held = next((held for held in source.sustained if held.id == effect.held_by), None) if source else None
    span = (
        f"until the end of round {effect.last_round}"
        if effect.last_round
        else effect.until and SPANS[effect.until]
    )
    ends = [span, *(_EARLY_ENDS[end] for end in effect.early_ends), held and f"held by {held.name}"]
    return [end for end in ends if end]


def says(kind: type[E]) -> Callable[[Callable[[Step, E], Line | None]], None]:
    return lambda tell: SENTENCES.__setitem__(kind, tell)


def is_villain_action(step: Step) -> bool:
    event = step.event
    if not isinstance(event, AbilityUsed):
        return False
    abilities = step.after.combatants[event.who].sheet.abilities
    return any(it.action == "villain" and it.name == event.name for it in abilities)
