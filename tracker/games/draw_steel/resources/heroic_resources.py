"""Heroic Resources: who keeps the count, and the gains at the start of the fight and of each turn."""

from collections.abc import Iterator

from click import argument

from tracker.engine.decision import Decision
from tracker.engine.deeds import Deed, Deeds, plain_deed
from tracker.engine.dialog import Dialog, ForEach
from tracker.engine.display import CardRow, CardRows, Pool, Reads
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.damage import Blow, deal
from tracker.engine.mechanics.owed import owe
from tracker.engine.mechanics.set_fields import Setting
from tracker.engine.mechanics.sheets import CORRECTED, rewrite
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Answered, Happened
from tracker.engine.values import as_yes_or_no, number, yes_or_no
from tracker.games.draw_steel.resources.costs import currency
from tracker.model import limits
from tracker.model.combatant import Combatant
from tracker.model.commands import Command, Set
from tracker.model.dice import formula
from tracker.model.errors import TrackerError
from tracker.model.events import FightEnded, FightStarted, TurnEnded, TurnStarted
from tracker.model.lines import figure
from tracker.model.offers import Moment
from tracker.model.sheet import Resource
from tracker.model.state import State

RESOURCES = Mechanic("Heroic Resources")


class Track(Command):
    answer: str


def upkeep(one: Combatant) -> int:
    return sum(held.upkeep for held in one.sustained)


def gain(decision: Decision, who: int, amount: int, why: str) -> None:
    one = decision.state.keeper(decision[who])
    if one.counts_resource and amount:
        decision.count(one.id, "resource", one.resource + amount, why)
    else:
        decision.note(f"{one.name} gains {amount} {currency(one)} ({why}).")


def _turn_gain(decision: Decision, who: int, amount: int) -> None:
    cost = upkeep(decision[who])
    gain(
        decision,
        who,
        max(0, amount - cost),
        f"turn gain {amount}, less {cost} to persist" if cost else "turn gain",
    )


@RESOURCES.on(FightStarted)
def _victories_pay_out(decision: Decision, _: FightStarted) -> None:
    for hero in decision.state.living("heroes"):
        if hero.counts_resource and hero.victories:
            gain(decision, hero.id, hero.victories, "Victories")


@RESOURCES.on(TurnStarted)
def _each_turn(decision: Decision, event: TurnStarted) -> None:
    one = decision[event.who]
    if one.counts_resource and one.sheet.resource and (due := one.sheet.resource.per_turn) and not one.dead:
        if formula(due).throw:
            owe(decision, kind="resource", who=one.id, dice=due, about=currency(one))
        else:
            _turn_gain(decision, one.id, formula(due).flat)


@RESOURCES.on(Answered)
def _rolled_gain(decision: Decision, answer: Answered) -> None:
    owed, result = answer
    if owed.kind == "resource":
        _turn_gain(decision, owed.who, max(0, result + formula(owed.dice).flat))
        decision.tell(Happened(Moment(kind="turn gain", subject=owed.who, figures={"roll": result})))


@RESOURCES.on(TurnEnded)
def _debt_hurts(decision: Decision, event: TurnEnded) -> None:
    one = decision[event.who]
    overspends = one.counts_resource and one.sheet.resource and one.sheet.resource.negative
    if overspends and one.resource < 0 and not one.dead:
        deal(decision, one.id, Blow(-one.resource, why=f"{currency(one)} below zero", own_cost=True))


@RESOURCES.on(FightEnded)
def _all_is_lost(decision: Decision, _: FightEnded) -> None:
    for hero in decision.state.side("heroes"):
        decision.count(hero.id, "resource", 0, "the fight is over" if hero.counts_resource else "")


def _set_resource(decision: Decision, one: Combatant, text: str) -> None:
    """A GM who gives a hero a count means it to be kept."""
    if one.side == "heroes" and not one.sheet.resource:
        rewrite(decision, one, "the tracker counts their resource", resource=Resource())
    decision.count(one.id, "resource", number(text, one.resource, -limits.NUMBER), CORRECTED)


def _set_tracked(decision: Decision, one: Combatant, text: str) -> None:
    _set_keeper(decision, one, yes_or_no(text))


def _set_keeper(decision: Decision, one: Combatant, tracked: bool) -> None:
    resource = (one.sheet.resource or Resource()).but(tracked=tracked)
    keeper = "the tracker" if resource.tracked else "the player"
    rewrite(decision, one, f"{keeper} counts {resource.name}", resource=resource)


RESOURCES.declare(Reads(sheet="resource victories"))
RESOURCES.declare(Setting("resource", _set_resource))
RESOURCES.declare(Setting("tracked", _set_tracked))
RESOURCES.declare(
    Pool(
        "resource",
        currency,
        kept_by=lambda _, one: bool(one.sheet.resource or one.resource),
        shown=lambda one: one.counts_resource,
        public=True,
        player_keeps=lambda one: one.counts_resource,
    )
)
RESOURCES.declare(Pool("victories", "Victories", kept_by=lambda _, one: one.side == "heroes"))


@RESOURCES.answers(CardRows)
def _card(_: Situation, question: CardRows) -> Iterator[CardRow]:
    one = question.who
    if one.sheet.resource and not one.counts_resource:
        yield CardRow("pools", figure(currency(one), "with\xa0the\xa0player"))


@RESOURCES.key("tracked", "p", "Switch who counts a hero's resource: tracker or player")
def _tracked_key(now: Situation, cursor: Combatant) -> Dialog:
    return ForEach(
        "Who keeps the count",
        lambda who: Set(who=who, field="tracked", value=as_yes_or_no(not now[who].counts_resource)),
    )


@RESOURCES.on(Track)
def _track_all(decision: Decision, command: Track) -> None:
    tracked = yes_or_no(command.answer)
    changing = [hero for hero in _with_a_resource(decision.state) if hero.counts_resource != tracked]
    for hero in changing:
        _set_keeper(decision, hero, tracked)
    if not changing:
        decision.note("Nothing changes: every hero's count is kept there already.")


def _with_a_resource(state: State) -> list[Combatant]:
    if heroes := [hero for hero in state.side("heroes") if hero.sheet.resource]:
        return heroes
    raise TrackerError("No hero's sheet has a resource.")


@RESOURCES.verb("track")
@argument("answer", default="yes")
def _track_verb(answer: str) -> Command:
    """Have the tracker count every hero's resource and surges. With no, the players do."""
    return Track(answer=answer)


@RESOURCES.key("track_party", "%", "Switch who counts the whole party's resources")
def _track_key(now: Situation, _: Combatant) -> Dialog:
    return Track(answer=as_yes_or_no(not all(hero.counts_resource for hero in _with_a_resource(now.state))))


@RESOURCES.answers(Deeds)
def _players_count(_: Situation, question: Deeds) -> Iterator[Deed]:
    hero = question.who
    if hero.sheet.resource and not hero.counts_resource:
        yield plain_deed(f"Count {currency(hero)} here", Set(who=hero.id, field="tracked", value="yes"))
