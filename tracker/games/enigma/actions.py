"""Two actions a turn, and reactions that borrow from the next one."""

from collections.abc import Iterator

from tracker.engine.decision import Decision
from tracker.engine.deeds import Deed, Deeds, plain_deed
from tracker.engine.dialog import Dialog
from tracker.engine.display import CardRow, CardRows, Pool, Prices
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.abilities import refuse_if_barred
from tracker.engine.mechanics.set_fields import counter
from tracker.engine.mechanics.turns import in_combat
from tracker.engine.phrases import named_in
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Attempt, ExtraAction, Obstacle, Obstacles
from tracker.model.ability import Ability
from tracker.model.combatant import Combatant
from tracker.model.commands import Act
from tracker.model.errors import TrackerError
from tracker.model.events import Counted, FightEnded, TurnStarted
from tracker.model.evolve import Step
from tracker.model.lines import Line, aside, line, pips
from tracker.model.words import counted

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


def _opens_its_own_turn(now: Situation, attempt: Attempt) -> bool:
    """The fight starts before its first turn, so to whoever is first, the next turn is this one."""
    at_the_start = any("fight start" in rule.when for rule in attempt.ability.rules)
    return at_the_start and now.state.round == 1 and now.state.active == attempt.user.id


@ACTIONS.on(Attempt)
def _count(decision: Decision, attempt: Attempt) -> None:
    user, ability, _, command = attempt
    if not decision.state.in_combat:
        return
    opens = ability.action == "reaction" and _opens_its_own_turn(decision, attempt)
    if ability.action == "reaction" and not opens:
        _borrow(decision, user.id)
    actions = int(opens or ability.action in ("action", "maneuver"))
    actions += ability.spend.actions if command.spend and ability.spend else 0
    if actions and decision.state.active == user.id:
        _spend(decision, user.id, actions)


@ACTIONS.on(ExtraAction)
def _one_more(decision: Decision, signal: ExtraAction) -> None:
    one = decision[signal.who]
    if decision.state.active == one.id:
        decision.count(one.id, "actions", one.actions + 1)
    elif decision.state.in_combat:
        decision.note(f"It is not {one.name}'s turn, so that action is taken now, and not counted.")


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


ACTIONS.declare(
    Pool("actions", "actions", lambda state, one: state.active == one.id, lambda _: False, most=9)
)
ACTIONS.declare(counter("borrowed", most=ACTIONS_A_TURN))


@ACTIONS.answers(CardRows)
def _card(now: Situation, question: CardRows) -> Iterator[CardRow]:
    one = question.who
    if now.state.in_combat and one.takes_turns:
        left = one.actions if now.state.active == one.id else max(0, ACTIONS_A_TURN - one.borrowed)
        yield CardRow("pools", pips("actions", left, ACTIONS_A_TURN))


@ACTIONS.answers(Prices)
def _spend_price(_: Situation, question: Prices) -> Iterator[str]:
    if question.ability.spend and question.ability.spend.actions:
        yield "a second action"


@ACTIONS.key("act", ".", "Count an action that is not on the sheet", "Turns")
def _act_key(now: Situation, cursor: Combatant) -> Dialog:
    return Act(who=now.state.active or cursor.id)


@ACTIONS.answers(Deeds)
def _players_action(now: Situation, question: Deeds) -> Iterator[Deed]:
    hero, off_the_sheet = question.who.id, "For what is not on your sheet"
    if now.state.active == hero:
        yield plain_deed("Count an action", Act(who=hero), off_the_sheet)
    elif now.state.in_combat:
        yield plain_deed("Count a reaction", Act(who=hero, reaction=True), off_the_sheet)


@ACTIONS.says(Counted)
def _borrowed(step: Step, event: Counted) -> Line | None:
    if event.counter != "borrowed" or not event.why:
        return None
    left = counted(max(0, ACTIONS_A_TURN - event.after), "action")
    return line(named_in(step, event.who), f" will have {left} next turn", aside(event.why))
