"""Life Points: at 0 a foe is dead, and a hero is in Mortal Peril."""

from collections.abc import Iterator

from click import argument

from tracker.engine.decision import Decision
from tracker.engine.deeds import Deed, Deeds, plain_deed
from tracker.engine.dialog import Dialog, ForEach
from tracker.engine.grammar import WHO
from tracker.engine.mechanic import Mechanic
from tracker.engine.ruleset import Situation, Vitality
from tracker.engine.signals import Happened
from tracker.model.combatant import Combatant
from tracker.model.commands import Command
from tracker.model.errors import TrackerError
from tracker.model.events import StandingChanged
from tracker.model.offers import Moment
from tracker.model.terms import Standing

MORTAL_PERIL = Mechanic("Mortal Peril")


class Sacrifice(Command):
    grave = "Make the sacrifice?"

    who: int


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
    decision.note(f"{one.name} makes the sacrifice.")
    decision.count(one.id, "health", 0)
    if not decision[one.id].dead:
        decision.emit(StandingChanged(who=one.id, standing="dead"))
    decision.tell(Happened(Moment(kind="dies", subject=one.id)))


@MORTAL_PERIL.verb("sacrifice")
@argument("who", type=WHO)
def _sacrifice_verb(who: int) -> Command:
    """A hero in Mortal Peril gives their life."""
    return Sacrifice(who=who)


@MORTAL_PERIL.key("sacrifice", "D", "A hero in Mortal Peril makes the sacrifice")
def _sacrifice_key(now: Situation, cursor: Combatant) -> Dialog:
    imperilled = [hero for hero in now.state.side("heroes") if hero.standing == "mortal_peril"]
    return ForEach("Sacrifice", lambda who: Sacrifice(who=who), imperilled)


@MORTAL_PERIL.answers(Deeds)
def _players_sacrifice(_: Situation, question: Deeds) -> Iterator[Deed]:
    if question.who.standing == "mortal_peril":
        yield plain_deed("Make the sacrifice", Sacrifice(who=question.who.id), alone=False)
