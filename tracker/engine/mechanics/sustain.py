"""Abilities that keep running, and the effects they hold: a Focus, a persistent ability, a timed power."""

from collections.abc import Iterator
from typing import Literal

from tracker.engine.decision import Decision
from tracker.engine.deeds import Deed, Deeds, plain_deed
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.conditions import end_everywhere, retime
from tracker.engine.mechanics.owed import void
from tracker.engine.ruleset import Question, Situation
from tracker.engine.signals import Dropping, Leaving
from tracker.model.ability import Ability
from tracker.model.combatant import Combatant
from tracker.model.commands import Break, Drop
from tracker.model.effects import Sustained
from tracker.model.errors import TrackerError
from tracker.model.events import (
    StandingChanged,
    SustainEnded,
    SustainStarted,
)
from tracker.model.words import find

SUSTAIN = Mechanic("sustained abilities")


class Expiry(Question[int]):
    """In which round of the table's clock would an ability that starts now run out?"""

    def __init__(self, ability: Ability) -> None:
        self.ability = ability


def sustain(
    decision: Decision, who: int, ability: Ability, kind: Literal["focus", "persistent", "timed"]
) -> None:
    held = Sustained(
        id=decision.new_id(f"sustained {who} {ability.name}"),
        name=ability.name,
        kind=kind,
        turn=decision.state.turn,
        upkeep=ability.persistent or 0,
        expires=next(decision.ask(Expiry(ability)), None),
    )
    decision.emit(SustainStarted(who=who, sustained=held))


def release(decision: Decision, who: int, held: Sustained, why: str, lost: bool = False) -> None:
    if held in decision[who].sustained:
        decision.emit(SustainEnded(who=who, sustained=held, why=why, lost=lost))


def _chosen(decision: Decision, one: Combatant, name: str | None) -> Sustained:
    if not one.sustained:
        raise TrackerError(f"{one.name} has no Focus, and sustains nothing else.")
    if name:
        return find(name, one.sustained, "sustained ability", lambda held: held.name)
    meant = decision.means((one.focus or one.sustained[-1]).id)
    for held in one.sustained:
        if held.id == meant:
            return held
    raise TrackerError(f"{one.name} no longer sustains that.")


@SUSTAIN.on(Drop)
def _drop(decision: Decision, command: Drop) -> None:
    one = decision[command.who]
    held = _chosen(decision, one, command.name)
    decision.tell(Dropping(one.id, held))
    release(decision, one.id, held, "dropped")


@SUSTAIN.on(Break)
def _break(decision: Decision, command: Break) -> None:
    held = _chosen(decision, decision[command.who], None)
    release(decision, command.who, held, command.reason or "the GM's word", lost=True)


@SUSTAIN.on(SustainEnded)
def _what_it_held_ends(decision: Decision, event: SustainEnded) -> None:
    held = event.sustained
    for who, effect in list(decision.state.effects()):
        if held.kind == "persistent" and (effect.held_by, effect.until) == (held.id, "source"):
            retime(decision, who, effect.but(held_by=None))  # It runs on, to its user's next turn.
    end_everywhere(decision, lambda effect: effect.held_by == held.id, f"{held.name} ended")
    void(decision, lambda owed: owed.subject == held.id)


@SUSTAIN.on(Leaving, StandingChanged)
def _the_gone_sustain_nothing(decision: Decision, message: Leaving | StandingChanged) -> None:
    died = isinstance(message, StandingChanged) and message.standing == "dead"
    if died or isinstance(message, Leaving):
        for held in decision[message.who].sustained:
            release(decision, message.who, held, "dead" if died else "gone", lost=died)


@SUSTAIN.answers(Deeds)
def _players_drop(_: Situation, question: Deeds) -> Iterator[Deed]:
    for held in question.who.sustained:
        yield plain_deed(f"End {held.name}", Drop(who=question.who.id, name=held.name))
