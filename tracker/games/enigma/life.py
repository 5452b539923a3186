"""Life Points: at 0 a foe is dead, and a hero is in Mortal Peril, to make the sacrifice or survive."""

from collections.abc import Iterator

from click import argument

from tracker.engine.decision import Decision
from tracker.engine.deeds import Deed, Deeds, plain_deed
from tracker.engine.dialog import Dialog, ForEach
from tracker.engine.display import RowTags
from tracker.engine.grammar import WHO
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.turns import foes_remain
from tracker.engine.phrases import named_in
from tracker.engine.ruleset import Situation, Vitality
from tracker.engine.signals import Happened, Obstacle, Obstacles
from tracker.engine.triggers.offers import REACTION, Offering, OpenOffer, reminder
from tracker.model.combatant import Combatant
from tracker.model.commands import Command, End
from tracker.model.errors import TrackerError
from tracker.model.events import Flagged, Noted, StandingChanged
from tracker.model.evolve import Step
from tracker.model.lines import Line, Span, line
from tracker.model.offers import Moment
from tracker.model.terms import Standing

MORTAL_PERIL = Mechanic("Mortal Peril")


class Sacrifice(Command):
    grave = "Make the sacrifice?"

    who: int


class Survive(Command):
    who: int


def _must_choose(one: Combatant) -> bool:
    return one.standing == "mortal_peril" and not one.knocked_out


def _standing(one: Combatant) -> Standing:
    if one.health > 0:
        return "ok"
    is_hero = one.side == "heroes" and one.is_creature
    return "mortal_peril" if is_hero and not (one.dead or one.minion_health) else "dead"


LIFE = Vitality(
    max_health=lambda sheet, _: sheet.health or sheet.base_die("endure"),
    stops_at_zero=lambda _: True,
    standing=_standing,
)


@MORTAL_PERIL.on(Sacrifice)
def _sacrifice(decision: Decision, command: Sacrifice) -> None:
    one = decision[command.who]
    if one.dead:
        raise TrackerError(f"{one.name} is already dead.")
    if one.standing != "mortal_peril":
        decision.refuse("not in peril", f"{one.name} is not in Mortal Peril.")
    elif one.knocked_out:
        decision.refuse("survivor", f"{one.name} has already chosen to survive.")
    decision.note(f"{one.name} makes the sacrifice.")
    decision.count(one.id, "health", 0)
    if not decision[one.id].dead:
        decision.emit(StandingChanged(who=one.id, standing="dead"))
    decision.tell(Happened(Moment(kind="dies", subject=one.id)))


@MORTAL_PERIL.on(Survive)
def _survive(decision: Decision, command: Survive) -> None:
    one = decision[command.who]
    if one.standing != "mortal_peril":
        raise TrackerError(f"{one.name} is {'dead' if one.dead else 'not in Mortal Peril'}.")
    if one.knocked_out:
        raise TrackerError(f"{one.name} has already chosen to survive.")
    decision.emit(Flagged(who=one.id, flag="knocked_out", on=True))
    price = f"Apply the book's price for surviving Mortal Peril to {one.name}."
    decision.emit(Noted(kind="reminder", text=price, who=one.id))


@MORTAL_PERIL.on(StandingChanged)
def _no_longer_in_peril(decision: Decision, event: StandingChanged) -> None:
    if event.standing != "mortal_peril" and decision[event.who].knocked_out:
        decision.emit(Flagged(who=event.who, flag="knocked_out", on=False))


@MORTAL_PERIL.says(Flagged)
def _survives(step: Step, event: Flagged) -> Line | None:
    one = step.after.get(event.who)
    if event.flag == "knocked_out" and event.on and one and one.standing == "mortal_peril":
        return line(named_in(step, event.who), " survives, and is out of the fight until healed")
    return None


@MORTAL_PERIL.answers(Obstacles)
def _out_of_the_fight(_: Situation, question: Obstacles) -> Iterator[Obstacle]:
    if question.who.knocked_out and question.ability.action != "passive":
        yield Obstacle("survivor", f"{question.who.name} is out of the fight until healed.")


@MORTAL_PERIL.answers(RowTags)
def _row(_: Situation, question: RowTags) -> Iterator[Span]:
    if question.who.knocked_out:
        yield Span("survived", "warn")


def _offer(one: Combatant, name: str, command: Command, does: str) -> OpenOffer:
    return reminder(one, name, lambda decision, _: decision.tell(command), does=does, weight=REACTION)


@MORTAL_PERIL.answers(Offering)
def _the_choice_and_the_defeat(now: Situation, _: Offering) -> Iterator[OpenOffer]:
    """Surviving comes first, so that a bare `take` kills nobody."""
    heroes = [one for one in now.state.side("heroes") if not one.sheet.is_follower]
    for hero in filter(_must_choose, now.state.side("heroes")):
        yield _offer(hero, "Survive", Survive(who=hero.id), "out of the fight until healed")
        yield _offer(hero, "Sacrifice", Sacrifice(who=hero.id), "gives their life")
    if heroes and now.state.in_combat and all(one.health <= 0 for one in heroes) and foes_remain(now.state):
        yield _offer(heroes[0], "Lost fight", End(lost=True), "no hero stands: end it as lost")


@MORTAL_PERIL.verb("survive")
@argument("who", type=WHO)
def _survive_verb(who: int) -> Command:
    """A hero in Mortal Peril lives, and is out of the fight until healed."""
    return Survive(who=who)


@MORTAL_PERIL.key("survive", "", "A hero in Mortal Peril survives")
def _survive_key(now: Situation, cursor: Combatant) -> Dialog:
    return ForEach("Survive", lambda who: Survive(who=who), [*filter(_must_choose, now.state.side("heroes"))])


@MORTAL_PERIL.verb("sacrifice")
@argument("who", type=WHO)
def _sacrifice_verb(who: int) -> Command:
    """A hero in Mortal Peril gives their life."""
    return Sacrifice(who=who)


@MORTAL_PERIL.key("sacrifice", "D", "A hero in Mortal Peril makes the sacrifice")
def _sacrifice_key(now: Situation, cursor: Combatant) -> Dialog:
    imperilled = list(filter(_must_choose, now.state.side("heroes")))
    return ForEach("Sacrifice", lambda who: Sacrifice(who=who), imperilled)


@MORTAL_PERIL.answers(Deeds)
def _players_choice(_: Situation, question: Deeds) -> Iterator[Deed]:
    if _must_choose(question.who):
        yield plain_deed("Survive", Survive(who=question.who.id), alone=False)
        yield plain_deed("Make the sacrifice", Sacrifice(who=question.who.id), alone=False)
