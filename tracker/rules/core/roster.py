"""Who is in the save: adding and removing combatants, and bringing in reinforcements."""

from collections import Counter
from typing import NamedTuple

from tracker.model import limits
from tracker.model.combatant import Combatant
from tracker.model.commands import Add, Remove
from tracker.model.encounter import Recruit
from tracker.model.errors import TrackerError
from tracker.model.events import FightEnded, Flagged, Joined, Left, RoundStarted
from tracker.model.words import fold
from tracker.rules.core.conditions import impose
from tracker.rules.core.labels import Register
from tracker.rules.engine import Fight, Mechanic, Question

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
def _add(fight: Fight, command: Add) -> None:
    register = Register(fight.state.combatants.values())
    known = {fold(hero.name) for hero in fight.state.side("heroes")} if command.heroes_once else set()
    namesakes = Counter(fold(recruit.sheet.name) for recruit in command.recruits if recruit.side == "foes")
    joined = []
    for recruit in _in_joining_order(command.recruits):
        name = fold(recruit.sheet.name)
        if recruit.side == "heroes" and (name in known or (recruit.count > 1 and f"{name} 1" in known)):
            fight.note(f"{recruit.sheet.name} is already here.")
            continue
        if recruit.side == "heroes" and command.heroes_once:
            known.add(name)
        newcomers = _join(fight, recruit, register, copy=recruit.side == "foes" and namesakes[name] > 1)
        joined += [(recruit, who) for who in newcomers]
    fight.tell(Mustered(joined))


def _in_joining_order(recruits: tuple[Recruit, ...]) -> list[Recruit]:
    """Heroes choose labels first. Unseen copies follow those in view, so no gap in numbers betrays them."""
    last_seen = {fold(it.sheet.name): nth for nth, it in enumerate(recruits) if not (it.hidden or it.arrives)}

    def place(numbered: tuple[int, Recruit]) -> tuple[bool, float]:
        nth, recruit = numbered
        behind = last_seen.get(fold(recruit.sheet.name), -1) + 0.5 if recruit.hidden or recruit.arrives else 0
        return recruit.side != "heroes", max(nth, behind)

    return [recruit for _, recruit in sorted(enumerate(recruits), key=place)]


def _join(fight: Fight, recruit: Recruit, register: Register, copy: bool) -> list[int]:
    sheet = recruit.sheet
    health = fight.rules.vitality.max_health(sheet, recruit.side)
    shape = Shape(health or 0, sheet.turns)
    if health:
        shape = next(iter(fight.ask(Mustering(recruit, health))), shape)
    copies = 1 if shape.minion_health else recruit.count
    if len(fight.state.combatants) + copies > limits.COMBATANTS:
        raise TrackerError(f"A save holds at most {limits.COMBATANTS} combatants.")
    joined = []
    for _ in range(copies):
        name, label = register.enrol(sheet.name, copy or copies > 1)
        newcomer = Combatant(
            id=fight.state.next_id,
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
            waiting=recruit.waiting or (recruit.arrives or 0) > max(1, fight.state.round),
            arrives=recruit.arrives,
        )
        if newcomer.health < 0 and fight.rules.vitality.stops_at_zero(newcomer):
            newcomer = newcomer.but(health=0)
        fight.emit(Joined(combatant=newcomer))
        if recruit.surprised:
            impose(fight, newcomer.id, "surprised", until="round")
        joined.append(newcomer.id)
    return joined


def _leave(fight: Fight, who: int) -> None:
    fight.tell(Leaving(who))
    fight.emit(Left(who=who))


@ROSTER.on(Remove)
def _remove(fight: Fight, command: Remove) -> None:
    _leave(fight, command.who)


@ROSTER.on(FightEnded)
def _foes_leave(fight: Fight, _: FightEnded) -> None:
    for foe in fight.state.side("foes"):
        _leave(fight, foe.id)


@ROSTER.on(RoundStarted)
def _reinforcements_arrive(fight: Fight, event: RoundStarted) -> None:
    for one in fight.state.combatants.values():
        if one.waiting and one.arrives == event.round:
            fight.emit(Flagged(who=one.id, flag="waiting", on=False))
