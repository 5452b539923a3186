"""A contest that is on no sheet: each of two creatures rolls a capacity, and nothing lands."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import Any, Self

from click import argument, option

from tracker.engine.decision import Decision
from tracker.engine.dialog import Dialog, Rolling, WhichCreature, WhoRolls
from tracker.engine.grammar import CAPACITY, NUMBER, WHO
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.health import present
from tracker.engine.ruleset import Situation
from tracker.engine.trials import WinningChance
from tracker.games.enigma.advantage import keeping
from tracker.games.enigma.capacities import throw_for, which_capacity
from tracker.games.enigma.contests import resist_or_owe, resists
from tracker.model.combatant import Combatant
from tracker.model.commands import Command, OwnRoll
from tracker.model.dice import KEPT, Purpose, Throw, ways
from tracker.model.errors import TrackerError
from tracker.model.events import CheckRolled
from tracker.model.offers import Moment
from tracker.model.owed import Impact
from tracker.model.terms import Capacity

OPPOSED_CHECKS = Mechanic("opposed checks")


class Contest(OwnRoll):
    capacity: Capacity
    other: int
    against: Capacity
    roll: int | None = None
    resist: int | None = None
    advantage: bool = False
    disadvantage: bool = False
    resist_advantage: bool = False
    resist_disadvantage: bool = False

    def with_kept_die(self, moment: Moment, result: int) -> Self:
        return self.but(roll=result) if moment.subject == self.who else self.but(resist=result)


def _throws(now: Situation, command: Contest) -> tuple[Throw, Throw]:
    def throw(who: int, capacity: Capacity, other: int, helped: bool, hindered: bool) -> Throw:
        keep = keeping(now, who, capacity, helped, hindered, Moment(kind="use", subject=other))
        return throw_for(now[who], capacity, keep)

    it = command
    return (
        throw(it.who, it.capacity, it.other, it.advantage, it.disadvantage),
        throw(it.other, it.against, it.who, it.resist_advantage, it.resist_disadvantage),
    )


@OPPOSED_CHECKS.on(Contest)
def _contest(decision: Decision, command: Contest) -> None:
    if command.who == command.other:
        raise TrackerError("A contest takes two creatures.")
    present(decision, command.who)
    present(decision, command.other)
    own, theirs = _throws(decision, command)
    result = decision.roll(own, Purpose("attack", nth=0), command.roll)
    decision.emit(
        CheckRolled(
            who=command.who,
            purpose="attack",
            capacity=command.capacity,
            faces=own.faces,
            result=result,
            about=KEPT[own.keep],
        )
    )
    nothing = Impact(target=command.other, source=command.who, origin="the contest")
    resist_or_owe(decision, nothing, command.against, theirs.keep, result, command.resist)


@OPPOSED_CHECKS.answers(WinningChance)
def _chance(now: Situation, question: WinningChance) -> Iterator[Fraction]:
    if isinstance(command := question.command, Contest):
        own, theirs = (
            Counter([given]) if given else ways(throw)
            for throw, given in zip(_throws(now, command), (command.roll, command.resist), strict=True)
        )
        wins = sum(own[a] * theirs[b] for a in own for b in theirs if not resists(now.state, b, a))
        yield Fraction(wins, own.total() * theirs.total())


@OPPOSED_CHECKS.verb("contest")
@argument("who", type=WHO)
@argument("capacity", type=CAPACITY)
@argument("other", type=WHO)
@argument("against", type=CAPACITY, metavar="CAPACITY")
@option("--roll", type=NUMBER)
@option("--resist", type=NUMBER)
@option("--advantage", is_flag=True)
@option("--disadvantage", is_flag=True)
@option("--resist-advantage", is_flag=True)
@option("--resist-disadvantage", is_flag=True)
def _contest_verb(**words: Any) -> Command:
    """Roll one creature's capacity against another's. OTHER resists."""
    return Contest(**words)


@OPPOSED_CHECKS.key("contest", "~", "Roll one creature's capacity against another's")
def _contest_key(now: Situation, cursor: Combatant) -> Dialog:
    def dice(one: Combatant, capacity: Capacity, other: Combatant, against: Capacity) -> Dialog:
        def build(it: Rolling) -> Command:
            return Contest(
                who=it.who,
                capacity=capacity,
                other=other.id,
                against=against,
                roll=it.roll,
                resist=it.resisted.resist,
                advantage=bool(it.helped),
                disadvantage=bool(it.hindered),
                resist_advantage=it.resisted.resist_advantage,
                resist_disadvantage=it.resisted.resist_disadvantage,
            )

        title = f"{capacity.title()} against {other.name}'s {against.title()}"
        return WhoRolls(title, ("advantage", "disadvantage"), build, roller=one.id, opposed=True)

    def resister(one: Combatant, capacity: Capacity) -> Dialog:
        return WhichCreature(
            f"{one.name}'s {capacity.title()} against whom?",
            lambda other: which_capacity(
                f"{other.name} resists with:", lambda it: dice(one, capacity, other, it)
            ),
        )

    return WhichCreature(
        "Contest: who tries?", lambda one: which_capacity(f"{one.name} rolls:", lambda it: resister(one, it))
    )
