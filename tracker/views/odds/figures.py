"""What the odds are given for, read from the events of one run."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from tracker.engine.trials import Run
from tracker.model import events as e

Kind = Literal["tier", "hits", "check", "strain", "potency", "falls", "focus", "uncounted"]


class Figure(NamedTuple):
    kind: Kind
    name: str


Facts = dict[Figure, bool]
"""False for what was at stake and did not happen."""

TIERS = tuple(Figure("tier", f"T{tier}") for tier in (1, 2, 3))
WINS = Figure("check", "wins")
RESISTS = Figure("check", "resists")
STRAIN = Figure("strain", "strain")
LOSES_FOCUS = Figure("focus", "loses Focus")
KEEPS_FOCUS = Figure("focus", "keeps Focus")
UNCOUNTED = Figure("uncounted", "…")
"""Stands in for a kill or a Focus that was left out, so that silence can mean no chance."""
_FALLS = {"dead": "kill", "dying": "dying", "mortal_peril": "Mortal Peril"}
_CHECKS = {"check": "succeeds", "save": "saves"}


def hits(count: int) -> Figure:
    """At least this many contests won."""
    return Figure("hits", "hit" if count == 1 else f"{count} hits")


def with_run(facts: Facts, run: Run, who: int) -> Facts:
    """The facts so far about one creature, and what this run adds."""
    facts = dict(facts)
    for event in run.events:
        for figure, happened in _read(event, run, who, facts):
            facts[figure] = happened or facts.get(figure, False)
    return facts


def _read(event: e.Event, run: Run, who: int, facts: Facts) -> Iterator[tuple[Figure, bool]]:
    match event:
        case e.PowerRolled() if event.target == who:
            yield from ((figure, tier == event.tier) for tier, figure in enumerate(TIERS, 1))
        case e.CheckRolled(purpose="check" | "save"):
            yield Figure("check", _CHECKS[event.purpose]), bool(event.success)
        case _ if getattr(event, "who", None) != who:
            return
        case e.CheckRolled(purpose="resist"):
            so_far = sum(happened for figure, happened in facts.items() if figure.kind == "hits")
            yield hits(so_far + 1), not event.success
        case e.CheckRolled(purpose="strain"):
            yield STRAIN, not event.success
        case e.CheckRolled(purpose="endure"):
            yield LOSES_FOCUS, False
        case e.SustainEnded(lost=True) if event.sustained.kind == "focus":
            yield LOSES_FOCUS, True
        case e.PotencyJudged(landed=bool(landed)):
            yield from ((Figure("potency", name), landed) for name in _effects(event))
        case e.StandingChanged() if {event.standing, run.state.combatants[who].standing} <= _FALLS.keys():
            one = run.before.combatants[who]
            if event.standing == "dead" and one.side == "heroes" and one.standing != "dying":
                yield Figure("falls", _FALLS["dying"]), True  # it reads as "dying, or worse"
            yield Figure("falls", _FALLS[event.standing]), True
        case e.Damaged() if (alive := run.before.combatants[who].minions or 0) > 1:
            yield Figure("falls", "kill 1+"), (run.state.combatants[who].minions or 0) < alive


def _effects(verdict: e.PotencyJudged) -> list[str]:
    """Without durations, so that `prone` is one figure whichever tier brings it."""
    return re.sub(r" \(.*?\)", "", verdict.effect or f"{verdict.characteristic.title()} potency").split(", ")
