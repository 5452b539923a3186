"""Who is in the save: adding and removing combatants, and bringing in reinforcements."""

from collections import Counter
from typing import NamedTuple

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.conditions import impose
from tracker.engine.mechanics.labels import Register
from tracker.engine.ruleset import Question
from tracker.model import limits
from tracker.model.combatant import Combatant
from tracker.model.commands import Add, Remove
from tracker.model.encounter import Recruit
from tracker.model.errors import TrackerError
from tracker.model.events import FightEnded, Flagged, Joined, Left, RoundStarted
from tracker.model.words import fold

ROSTER = Mechanic("roster")


class Shape(NamedTuple):
    """How a recruit takes the field, where that is not as plain copies of its sheet."""

    health: int
    turns: int
    minion_health: int = 0


class Mustering(Question[Shape]):
    def __init__(self, recruit: Recruit, health: int) -> None:
        self.recruit = recruit
        self.health = health


class Mustered(NamedTuple):
    """All the recruits of one command have joined."""

    joined: list[tuple[Recruit, int]]


class Leaving(NamedTuple):
    who: int


@ROSTER.on(Add)
def _add(decision: Decision, command: Add) -> None:
    register = Register(decision.state.combatants.values())
    known = {fold(hero.name) for hero in decision.state.side("heroes")} if command.heroes_once else set()
    namesakes = Counter(fold(recruit.sheet.name) for recruit in command.recruits if recruit.side == "foes")
    joined = []
    for recruit in _in_joining_order(command.recruits):
        name = fold(recruit.sheet.name)
        if recruit.side == "heroes" and (name in known or (recruit.count > 1 and f"{name} 1" in known)):
            decision.note(f"{recruit.sheet.name} is already here.")
            continue
        if recruit.side == "heroes" and command.heroes_once:
            known.add(name)
        newcomers = _join(decision, recruit, register, copy=recruit.side == "foes" and namesakes[name] > 1)
        joined += [(recruit, who) for who in newcomers]
    decision.tell(Mustered(joined))


def _in_joining_order(recruits: tuple[Recruit, ...]) -> list[Recruit]:
    """Heroes choose labels first. Unseen copies follow those in view, so no gap in numbers betrays them."""
    last_seen = {fold(it.sheet.name): nth for nth, it in enumerate(recruits) if not (it.hidden or it.arrives)}

    def place(numbered: tuple[int, Recruit]) -> tuple[bool, float]:
        nth, recruit = numbered
        behind = last_seen.get(fold(recruit.sheet.name), -1) + 0.5 if recruit.hidden or recruit.arrives else 0
        return recruit.side != "heroes", max(nth, behind)

    return [recruit for _, recruit in sorted(enumerate(recruits), key=place)]


def _join(decision: Decision, recruit: Recruit, register: Register, copy: bool) -> list[int]:
    sheet = recruit.sheet
    health = decision.rules.vitality.max_health(sheet, recruit.side)
    shape = Shape(health or 0, sheet.turns)
    if health:
        shape = next(iter(decision.ask(Mustering(recruit, health))), shape)
    copies = 1 if shape.minion_health else recruit.count
    if len(decision.state.combatants) + copies > limits.COMBATANTS:
        raise TrackerError(f"A save holds at most {limits.COMBATANTS} combatants.")
    joined = []
    for _ in range(copies):
        name, label = register.enrol(sheet.name, copy or copies > 1)
        newcomer = Combatant(
            id=decision.new_id(f"creature {recruit.side} {fold(sheet.name)}"),
            label=label,
            side=recruit.side,
            sheet=sheet.but(name=name),
            max_health=shape.health or None,
            health=shape.health - sheet.wounds if health else 0,
            minion_health=shape.minion_health,
            turns=shape.turns,
            temp=sheet.temp,
            armor=sheet.armor,
            resource=sheet.resource.value if sheet.resource else 0,
            surges=sheet.surges,
            recoveries=max(0, (sheet.recoveries or 0) - sheet.recoveries_used),
            victories=sheet.victories,
            group=recruit.group,
            hidden=recruit.hidden,
            waiting=recruit.waiting or (recruit.arrives or 0) > max(1, decision.state.round),
            arrives=recruit.arrives,
        )
        if newcomer.health < 0 and decision.rules.vitality.stops_at_zero(newcomer):
            newcomer = newcomer.but(health=0)
        decision.emit(Joined(combatant=newcomer))
        if recruit.surprised:
            impose(decision, newcomer.id, "surprised", until="round")
        joined.append(newcomer.id)
    return joined


def _leave(decision: Decision, who: int) -> None:
    decision.tell(Leaving(who))
    decision.emit(Left(who=who))


@ROSTER.on(Remove)
def _remove(decision: Decision, command: Remove) -> None:
    _leave(decision, command.who)


@ROSTER.on(FightEnded)
def _foes_leave(decision: Decision, _: FightEnded) -> None:
    for foe in decision.state.side("foes"):
        _leave(decision, foe.id)


@ROSTER.on(RoundStarted)
def _reinforcements_arrive(decision: Decision, event: RoundStarted) -> None:
    for one in decision.state.combatants.values():
        if one.waiting and one.arrives == event.round:
            decision.emit(Flagged(who=one.id, flag="waiting", on=False))
