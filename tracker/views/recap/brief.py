"""Each fight in ten lines: how it came out, who fell, what turned it and what it earned."""

from collections import Counter
from collections.abc import Iterable, Iterator
from textwrap import shorten
from typing import NamedTuple

from tracker.engine.mechanics.rating import Stakes
from tracker.model import events as e
from tracker.model.combatant import Combatant
from tracker.model.evolve import Step
from tracker.model.state import State
from tracker.model.words import counted, listed
from tracker.rulesets import situation
from tracker.views.narration.phrases import is_villain_action
from tracker.views.recap.tally import dealer, health_lost

_PLIGHTS = {"dying": "was dying", "mortal_peril": "was in Mortal Peril", "dead": "died"}
_TURNING_POINTS = ("note", "fall", "blow", "critical", "focus", "villain")
"""In order of weight. Only the first few that a fight had are told."""
_TOLD = 3
_NAMED = 8
_LONGEST = 160


class Brief(NamedTuple):
    title: str
    lines: list[str]


class _Moment(NamedTuple):
    nth: int
    round: int
    words: str
    weight: int


def briefs(story: Iterable[list[Step]]) -> Iterator[Brief]:
    fights, fight = 0, None
    for command in story:
        for step in command:
            if type(step.event) is e.FightStarted:
                fights += 1
                fight = _Fight(fights, step.after)
            elif fight and isinstance(step.event, e.FightEnded):
                yield fight.brief(step.before, step.event, command)
                fight = None
            elif fight:
                fight.add(step, command)
    if fight:
        yield fight.brief(fight.latest, None, [])


class _Fight:
    def __init__(self, number: int, start: State) -> None:
        self.latest = start
        self._number = number
        self._steps = 0
        self._foes = {foe.id for foe in start.living("foes")}
        self._fallen: dict[int, Combatant] = {}
        self._plights: dict[int, tuple[str, int]] = {}
        self._moments: dict[str, _Moment] = {}

    def add(self, step: Step, command: list[Step]) -> None:
        self.latest = state = step.after
        self._steps += 1
        match event := step.event:
            case e.Joined(combatant=one) if one.side == "foes" and one.is_creature:
                self._foes.add(one.id)
            case e.Damaged():
                one, source = state.combatants[event.who], state.get(dealer(state, event, command))
                lost = health_lost(state, event)
                blow = f"{source.name} dealt {one.name} {lost}" if source else f"{one.name} took {lost}"
                self._mark("blow", f"{blow}, the hardest blow", lost)
                self._stands(one)
            case e.StandingChanged():
                self._stands(state.combatants[event.who])
            case e.PowerRolled(critical=True):
                self._mark("critical", f"{state.combatants[event.who].name} made a critical hit")
            case e.SustainEnded(lost=True):
                self._mark("focus", f"{state.combatants[event.who].name} lost {event.sustained.name}")
            case e.AbilityUsed() if is_villain_action(step):
                self._mark("villain", f"{state.combatants[event.who].name} used {event.name}")
            case e.Noted(kind="written"):
                self._mark("note", event.text.rstrip("."))

    def _mark(self, kind: str, words: str, weight: int = 1) -> None:
        """Of each kind, the weightiest, or else the first."""
        if weight > (self._moments[kind].weight if kind in self._moments else 0):
            self._moments[kind] = _Moment(self._steps, self.latest.round, words, weight)

    def _stands(self, one: Combatant) -> None:
        if not one.is_creature:
            return
        if one.side == "foes" and (one.dead or one.knocked_out):
            if one.id not in self._fallen and len(self._foes) > 1 and not one.minion_health:
                self._mark("fall", f"{one.name} fell", one.max_health or 1)
            self._fallen[one.id] = one
        elif one.side == "foes":
            self._fallen.pop(one.id, None)
        elif not one.sheet.minion:
            told = self._plights.get(one.id, ("", 0))[0]
            if one.standing in _PLIGHTS and not told.endswith(_PLIGHTS[one.standing]):
                self._plights[one.id] = f"{one.name} {_PLIGHTS[one.standing]}", self.latest.round
            elif not one.dead and told.endswith(_PLIGHTS["dead"]):
                self._plights[one.id] = f"{one.name} went down", self._plights[one.id][1]

    def brief(self, state: State, end: e.FightEnded | None, command: list[Step]) -> Brief:
        aim = (
            f" Objective: {_short(state.briefing.objective).rstrip('.')}." if state.briefing.objective else ""
        )
        plights = [f"{words} in round {nth}" for words, nth in self._plights.values()]
        awarded = any(isinstance(it.event, e.Counted) and it.event.counter == "victories" for it in command)
        weightiest = [self._moments[kind] for kind in _TURNING_POINTS if kind in self._moments][:_TOLD]
        lines = [
            f"{self._outcome(state, end, awarded)}.{aim}",
            f"Foes down: {_some(_by_kind(self._fallen.values())) or 'none'}.",
            f"{_some(plights)}." if plights else "No hero fell or was dying.",
            *(f"Round {it.round}: {_short(it.words)}." for it in sorted(weightiest)),
            *_earned(end, awarded),
        ]
        return Brief(state.briefing.name or f"In brief: fight {self._number}", lines)

    def _outcome(self, state: State, end: e.FightEnded | None, awarded: bool) -> str:
        rated = "".join(f" ({stake.difficulty})" for stake in situation(state).ask(Stakes()))
        if not end:
            return f"Under way, in round {state.round}{rated}"
        absent = {foe.id for foe in state.side("foes") if foe.waiting}
        wiped_out = bool(state.side("heroes")) and not state.living("heroes")
        won = awarded or self._foes <= self._fallen.keys() | absent
        how = "Lost" if end.lost or wiped_out else "Won" if won else "Ended"
        return f"{how} in {counted(state.round, 'round')}{rated}"


def _earned(end: e.FightEnded | None, awarded: bool) -> list[str]:
    """Only some rules award anything."""
    if end and awarded:
        return [f"Earned: {counted(end.victories, 'Victory', 'Victories')} each."]
    return ["Earned: nothing."] if end and not end.victories else []


def _by_kind(foes: Iterable[Combatant]) -> list[str]:
    kinds: Counter[str] = Counter()
    for foe in foes:
        kinds[foe.kind] += (foe.max_health or 0) // foe.minion_health if foe.minion_health else 1
    return [f"{count} × {kind}" if count > 1 else kind for kind, count in kinds.items()]


def _some(names: list[str]) -> str:
    return listed(names if len(names) <= _NAMED else [*names[:_NAMED], f"{len(names) - _NAMED} more"])


def _short(words: str) -> str:
    return shorten(words, _LONGEST, placeholder="…")
