"""Two actions a turn, and reactions that borrow from the next one."""

from collections.abc import Iterator

from tracker.model.ability import Ability
from tracker.model.commands import Act
from tracker.model.errors import TrackerError
from tracker.model.events import FightEnded, PowerRolled, TurnStarted
from tracker.model.state import State
from tracker.rules.core.abilities import refuse_if_barred
from tracker.rules.core.corrections import Fields, Setter, counter
from tracker.rules.core.turns import in_combat
from tracker.rules.engine import Fight, Mechanic
from tracker.rules.signals import Attempt, Obstacles

ACTIONS = Mechanic("counted actions")

ACTIONS_A_TURN = 2


def _spend(fight: Fight, who: int, actions: int, why: str = "") -> None:
    one = fight[who]
    if actions > one.actions:
        fight.warn(f"{one.name} is going past {ACTIONS_A_TURN} actions.")
    fight.count(who, "actions", max(0, one.actions - actions), why)


def _borrow(fight: Fight, who: int) -> None:
    fight.count(who, "borrowed", fight[who].borrowed + 1, "reaction")


@ACTIONS.on(TurnStarted)
def _fresh_actions(fight: Fight, event: TurnStarted) -> None:
    borrowed = fight[event.who].borrowed
    fight.count(event.who, "actions", max(0, ACTIONS_A_TURN - borrowed))
    fight.count(event.who, "borrowed", 0)


@ACTIONS.on(Obstacles)
def _two_reactions_at_most(_: State, question: Obstacles) -> Iterator[str]:
    if question.ability.action == "reaction" and question.who.borrowed >= ACTIONS_A_TURN:
        yield f"{question.who.name} has already spent both actions of their next turn on reactions."


@ACTIONS.on(Attempt)
def _count(fight: Fight, attempt: Attempt) -> None:
    user, ability, _, command = attempt
    if not fight.state.in_combat:
        return
    if ability.action == "reaction":
        _borrow(fight, user.id)
    actions = int(ability.action in ("action", "maneuver"))
    actions += ability.spend.actions if command.spend and ability.spend else 0
    if actions and fight.state.active == user.id:
        _spend(fight, user.id, actions)


@ACTIONS.on(PowerRolled)
def _a_critical_grants_an_action(fight: Fight, event: PowerRolled) -> None:
    first = next(rolled for rolled in fight.events if isinstance(rolled, PowerRolled))
    if event.critical and event is first and fight.state.active == event.who:
        fight.count(event.who, "actions", fight[event.who].actions + 1)


@ACTIONS.on(Act)
def _something_that_is_not_on_the_sheet(fight: Fight, command: Act) -> None:
    in_combat(fight)
    one = fight[command.who]
    if command.reaction:
        refuse_if_barred(fight, one, Ability(name="Reaction", action="reaction"))
        _borrow(fight, one.id)
    elif fight.state.active == one.id:
        _spend(fight, one.id, 1, "acted")
    else:
        raise TrackerError(f"It is not {one.name}'s turn: out of turn, an action is a reaction.")


@ACTIONS.on(FightEnded)
def _debts_are_forgiven(fight: Fight, _: FightEnded) -> None:
    for hero in fight.state.side("heroes"):
        fight.count(hero.id, "borrowed", 0)


@ACTIONS.on(Fields)
def _fields(_: State, question: Fields) -> Iterator[tuple[str, Setter]]:
    if not question.table:
        yield "actions", counter("actions", most=9)
        yield "borrowed", counter("borrowed", most=ACTIONS_A_TURN)
