"""A test that is on no sheet."""

from functools import partial
from typing import Any

from click import argument, option

from tracker.engine.decision import Decision
from tracker.engine.dialog import Choice, Choose, Dialog, Rolling, WhoRolls
from tracker.engine.grammar import NUMBER, WHO, one_of
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.health import present
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Testing
from tracker.games.draw_steel.power_roll import TWO_D10, Helped, helped, take_test
from tracker.model.base import Count, Number
from tracker.model.combatant import Combatant
from tracker.model.commands import Command, OwnRoll
from tracker.model.dice import Purpose
from tracker.model.terms import CHARACTERISTICS, Characteristic

IMPROVISED_TESTS = Mechanic("tests")


class Test(OwnRoll):
    characteristic: Characteristic
    roll: int | None = None
    edges: Count = 0
    banes: Count = 0
    bonus: Number = 0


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
