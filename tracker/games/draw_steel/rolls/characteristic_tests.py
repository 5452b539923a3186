"""Tests of a characteristic: rolling one, and the command for one that is on no sheet."""

from functools import partial
from typing import Any, NamedTuple

from click import argument, option

from tracker.engine.decision import Decision
from tracker.engine.dialog import Choice, Choose, Dialog, Rolling, WhoRolls
from tracker.engine.grammar import NUMBER, WHO, one_of
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.aiming import automatic_tier, heeded, tier_bounds, tilt_words, total_of
from tracker.engine.mechanics.health import present
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Happened, Testing
from tracker.games.draw_steel.rolls.tiers import TWO_D10, Helped, at_total, power_rolled
from tracker.model.base import Count, Number
from tracker.model.combatant import Combatant
from tracker.model.commands import Command, OwnRoll, Use
from tracker.model.dice import Purpose
from tracker.model.events import Aimed, PowerRolled
from tracker.model.offers import Moment
from tracker.model.terms import CHARACTERISTICS, Characteristic

IMPROVISED_TESTS = Mechanic("tests")


class Test(OwnRoll):
    characteristic: Characteristic
    roll: int | None = None
    edges: Count = 0
    banes: Count = 0
    bonus: Number = 0


class Tested(NamedTuple):
    """A creature has rolled a test."""

    who: int
    characteristic: Characteristic


def helped(decision: Decision, question: Testing, so_far: Helped) -> Helped:
    if bonuses := tuple(decision.ask(question)):
        decision.emit(Aimed(who=question.who.id, bonuses=bonuses))
    help_ = Helped(
        *heeded(bonuses, so_far.edges + total_of(bonuses, "edge"), so_far.banes + total_of(bonuses, "bane")),
        bonus=so_far.bonus + total_of(bonuses, "roll"),
        shift=so_far.shift + total_of(bonuses, "tier"),
        automatic=automatic_tier(bonuses) or so_far.automatic,
        bounds=tier_bounds(bonuses, so_far.bounds),
    )
    return at_total(help_, max((it.amount for it in bonuses if it.kind == "automatic total"), default=0))


def take_test(
    decision: Decision,
    who: int,
    characteristic: Characteristic,
    natural: int | None,
    help_: Helped,
    command: Use | None = None,
) -> PowerRolled:
    rolled = power_rolled(who, who, natural, decision[who].sheet.score(characteristic), help_, command)
    decision.emit(rolled)
    decision.tell(Tested(who, characteristic))
    figures = {"tier": rolled.tier, "natural": natural or 0}
    words = (characteristic, *tilt_words(help_.edges, help_.banes))
    decision.tell(Happened(Moment(kind="tests", subject=who, words=words, figures=figures)))
    return rolled


@IMPROVISED_TESTS.on(Test)
def _test(decision: Decision, command: Test) -> None:
    present(decision, command.who)
    given = Helped(command.edges, command.banes, command.bonus)
    decision.note(f"{decision[command.who].name} makes a test of {command.characteristic.title()}.")
    help_ = helped(decision, Testing(decision[command.who], command.characteristic), given)
    natural = decision.roll(TWO_D10, Purpose("power roll"), command.roll)
    take_test(decision, command.who, command.characteristic, natural, help_)


@IMPROVISED_TESTS.verb("test")
@argument("who", type=WHO)
@argument("characteristic", type=one_of("characteristic", CHARACTERISTICS))
@option("--roll", type=NUMBER)
@option("--edges", type=NUMBER, default=0)
@option("--banes", type=NUMBER, default=0)
@option("--bonus", type=NUMBER, default=0)
def _test_verb(**words: Any) -> Command:
    """Roll a test of a characteristic, with its edges and banes."""
    return Test(**words)


@IMPROVISED_TESTS.key("test", "B", "Roll a test of a characteristic")
def _test_key(now: Situation, cursor: Combatant) -> Dialog:
    def rolling(name: Characteristic) -> Dialog:
        def test(it: Rolling) -> Command:
            return Test(who=it.who, characteristic=name, roll=it.roll, edges=it.helped, banes=it.hindered)

        return WhoRolls(f"{name.title()} test", ("edge", "bane"), test, most=2)

    return Choose(
        "Characteristic", [Choice(it[0], it.title(), partial(rolling, it)) for it in CHARACTERISTICS], "Test:"
    )
