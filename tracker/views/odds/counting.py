"""Counting over the dice: the chance of each figure for one creature, through the rolls that it will owe."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from itertools import pairwise, starmap
from typing import NamedTuple

from tracker.engine.trials import AlikeResults, Run, Runs, Script
from tracker.model.commands import Command, Roll
from tracker.model.dice import Purpose, ways
from tracker.model.events import PowerRolled
from tracker.model.state import State
from tracker.model.stepwise import Stepwise
from tracker.views.odds.figures import Facts, Figure, with_run

Chances = dict[Figure, Fraction]

_NEVER, _ALWAYS = Fraction(0), Fraction(1)
_SUMS_AN_EVENT = 40
_TIERED = ("power roll", "test", "owed")


class Inquiry(NamedTuple):
    runs: Runs
    who: int
    rolls: Callable[[Purpose], bool]
    """By purpose, the dice that bear on the answer. The rest show their lowest."""
    owed: tuple[str, ...]
    """The kinds of owed roll to follow."""
    thorough: bool = False
    """Try every result, and follow the others' owed rolls too."""
    turning_points: set[int] | None = None
    """If known, a thorough count tries a power roll or a test only at these, and where a tier begins."""


def mixed(cases: Iterable[tuple[Fraction, Stepwise[Chances]]]) -> Stepwise[Chances]:
    total: Chances = {}
    for share, counting in cases:
        for figure, chance in (yield from counting).items():
            total[figure] = total.get(figure, _NEVER) + (share if chance == 1 else chance and share * chance)
    return total


def count(
    inquiry: Inquiry,
    state: State,
    command: Command,
    script: Script,
    facts: Facts,
    answers: tuple[int, ...] = (),
) -> Stepwise[Chances]:
    """`answers` are the results, already chosen, of the contests that a hero will owe."""
    yield
    run = inquiry.runs.run(state, command, script)
    purpose = next((each for each in run.asked if each not in script and inquiry.rolls(each)), None)
    if purpose is None:
        return (yield from _follow(inquiry, run, with_run(facts, run, inquiry.who), answers))
    throw = run.asked[purpose]
    known: dict[int, Chances] = {}

    def given(result: int) -> Stepwise[Chances]:
        if result not in known:
            dice = {**script, purpose: result - throw.results[0]}
            known[result] = yield from count(inquiry, state, command, dice, facts, answers)
        return known[result]

    tiered = [each for each in run.events if isinstance(each, PowerRolled) and purpose.kind in _TIERED]
    if tiered and inquiry.turning_points is not None:
        rolls = (AlikeResults(run, each, thorough=True) for each in tiered)
        tiers = {alike.start for rolled in rolls for alike in inquiry.runs.rules.ask(state, rolled)}
        classes = _cut(throw.results, tiers | inquiry.turning_points)
    elif inquiry.thorough:
        inquiry.runs.spend(len(throw.results) // _SUMS_AN_EVENT)
        classes = [range(result, result + 1) for result in throw.results]
    elif rolled := next((each for each in tiered if each.target == inquiry.who), None):
        classes = list(inquiry.runs.rules.ask(state, AlikeResults(run, rolled)))
    else:
        classes = _cut(throw.results, (yield from _changes(throw.results[0], throw.results[-1], given)))
    if len(classes) == 1:
        return (yield from given(classes[0][0]))
    if throw.number > 2 or throw.faces > 20:
        inquiry.runs.spend(throw.number * (throw.number - 1) * throw.faces**2 // (2 * _SUMS_AN_EVENT))
    counts = ways(throw)
    shares = (Fraction(sum(counts[result] for result in alike), counts.total()) for alike in classes)
    return (yield from mixed(zip(shares, (given(alike[0]) for alike in classes), strict=True)))


def _changes(low: int, high: int, given: Callable[[int], Stepwise[Chances]]) -> Stepwise[list[int]]:
    """Every figure only rises or only falls with a die, so results between two that agree agree too."""
    if (yield from given(low)) == (yield from given(high)):
        return []
    if (middle := (low + high) // 2) == low:
        return [high]
    return (yield from _changes(low, middle, given)) + (yield from _changes(middle, high, given))


def _cut(results: range, starts: Iterable[int]) -> list[range]:
    bounds = {results.start, *(start for start in starts if start in results), results.stop}
    return list(starmap(range, pairwise(sorted(bounds))))


def _follow(inquiry: Inquiry, run: Run, facts: Facts, answers: tuple[int, ...]) -> Stepwise[Chances]:
    owed = tuple(
        each
        for each in run.state.owed
        if (inquiry.thorough or each.who == inquiry.who) and each.kind in inquiry.owed
    )
    if not owed:
        return {figure: _ALWAYS if happened else _NEVER for figure, happened in facts.items()}
    state = run.state if owed == run.state.owed else run.state.but(owed=owed)
    if owed[0].kind == "contest" and answers:
        return (yield from count(inquiry, state, Roll(result=answers[0]), {}, facts, answers[1:]))
    return (yield from count(inquiry, state, Roll(), {}, facts, answers))
