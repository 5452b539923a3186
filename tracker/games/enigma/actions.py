"""Two actions a turn, and reactions that borrow from the next one."""

from collections.abc import Iterator

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.abilities import refuse_if_barred
from tracker.engine.mechanics.corrections import Fields, Setter, counter
from tracker.engine.mechanics.turns import in_combat
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Attempt, Obstacle, Obstacles
from tracker.model.ability import Ability
from tracker.model.commands import Act
from tracker.model.errors import TrackerError
from tracker.model.events import FightEnded, PowerRolled, TurnStarted

ACTIONS = Mechanic("counted actions")

ACTIONS_A_TURN = 2


def _spend(decision: Decision, who: int, actions: int, why: str = "") -> None:
    one = decision[who]
    if actions > one.actions:
        decision.warn(f"{one.name} is going past {ACTIONS_A_TURN} actions.")
    decision.count(who, "actions", max(0, one.actions - actions), why)


def _borrow(decision: Decision, who: int) -> None:
    decision.count(who, "borrowed", decision[who].borrowed + 1, "reaction")


@ACTIONS.on(TurnStarted)
def _fresh_actions(decision: Decision, event: TurnStarted) -> None:
    borrowed = decision[event.who].borrowed
    decision.count(event.who, "actions", max(0, ACTIONS_A_TURN - borrowed))
    decision.count(event.who, "borrowed", 0)


@ACTIONS.answers(Obstacles)
def _two_reactions_at_most(_: Situation, question: Obstacles) -> Iterator[Obstacle]:
    if question.ability.action == "reaction" and question.who.borrowed >= ACTIONS_A_TURN:
        yield Obstacle(
            "two reactions",
            f"{question.who.name} has already spent both actions of their next turn on reactions.",
        )


@ACTIONS.on(Attempt)
def _count(decision: Decision, attempt: Attempt) -> None:
    user, ability, _, command = attempt
    if not decision.state.in_combat:
        return
    if ability.action == "reaction":
        _borrow(decision, user.id)
    actions = int(ability.action in ("action", "maneuver"))
    actions += ability.spend.actions if command.spend and ability.spend else 0
    if actions and decision.state.active == user.id:
        _spend(decision, user.id, actions)


@ACTIONS.on(PowerRolled)
def _a_critical_grants_an_action(decision: Decision, event: PowerRolled) -> None:
    first = next(rolled for rolled in decision.events if isinstance(rolled, PowerRolled))
    if event.critical and event is first and decision.state.active == event.who:
        decision.count(event.who, "actions", decision[event.who].actions + 1)


@ACTIONS.on(Act)
def _something_that_is_not_on_the_sheet(decision: Decision, command: Act) -> None:
    in_combat(decision)
    one = decision[command.who]
    if command.reaction:
        refuse_if_barred(decision, one, Ability(name="Reaction", action="reaction"))
        _borrow(decision, one.id)
    elif decision.state.active == one.id:
        _spend(decision, one.id, 1, "acted")
    else:
        raise TrackerError(f"It is not {one.name}'s turn: out of turn, an action is a reaction.")


@ACTIONS.on(FightEnded)
def _debts_are_forgiven(decision: Decision, _: FightEnded) -> None:
    for hero in decision.state.side("heroes"):
        decision.count(hero.id, "borrowed", 0)


@ACTIONS.answers(Fields)
def _fields(_: Situation, question: Fields) -> Iterator[tuple[str, Setter]]:
    if not question.table:
        yield "actions", counter("actions", most=9)
        yield "borrowed", counter("borrowed", most=ACTIONS_A_TURN)
