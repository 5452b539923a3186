"""Copies are numbered as the players meet them, so that no gap tells of one that they have not.

Until then a copy's number is provisional, and gives way. Its label never changes.
"""

from collections import defaultdict
from collections.abc import Iterable
from itertools import count

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.labels import Names
from tracker.model.combatant import Combatant
from tracker.model.events import FightStarted, Flagged, RoundStarted, SheetChanged, TurnStarted
from tracker.model.numbering import split_number
from tracker.model.state import State
from tracker.model.words import fold

COPIES = Mechanic("numbered copies")


def _kind(name: str) -> str:
    return fold(split_number(name).kind)


def _number(name: str) -> int:
    return split_number(name).number or 1


def _by_kind(ones: Iterable[Combatant]) -> dict[str, list[Combatant]]:
    kinds = defaultdict(list)
    for one in sorted(ones, key=lambda one: _number(one.name)):
        kinds[_kind(one.name)].append(one)
    return kinds


def _unmet_names(state: State) -> list[str]:
    return [*(state.combatants[who].name for who in state.unmet), *state.left_unmet.values()]


def closed_gaps(state: State) -> dict[int, str]:
    """Better names for copies that an earlier release numbered along with those out of sight."""
    older = [one for one in state.combatants.values() if one.copy_of is None and one.id not in state.unmet]
    if not older or not (unmet := _unmet_names(state)):
        return {}
    unseen = defaultdict(set)
    for name in unmet:
        unseen[_kind(name)].add(_number(name))
    met = _by_kind(one for one in state.combatants.values() if one.id not in state.unmet)
    names = {}
    for kind in unseen.keys() & met.keys():
        if any(one.copy_of is not None for one in met[kind]):
            continue
        gaps = unseen[kind] - {_number(one.name) for one in met[kind]}
        for one in met[kind]:
            bare, number = split_number(one.name)
            if number:
                number -= sum(gap < number for gap in gaps)
                names[one.id] = bare if number == len(met[kind]) == 1 else f"{bare} {number}"
    return {who: name for who, name in names.items() if name != state.combatants[who].name}


def make_way(decision: Decision, names: dict[int, str]) -> None:
    """Whoever else holds one of these names takes the next free number."""
    wanted = set(map(fold, names.values()))
    others = [one for one in decision.state.combatants.values() if one.id not in names]
    taken = wanted | {fold(one.name) for one in others}
    for ones in _by_kind(one for one in others if fold(one.name) in wanted).values():
        kind = split_number(ones[0].name).kind
        free = (name for n in count(_number(ones[0].name) + 1) if fold(name := f"{kind} {n}") not in taken)
        for one, name in zip(ones, free, strict=False):
            _rename(decision, one, name)


def _rename(decision: Decision, one: Combatant, name: str) -> None:
    if name != one.name:
        decision.emit(SheetChanged(who=one.id, sheet=one.sheet.but(name=name), what=f"was {one.name}"))


def rename(decision: Decision, names: dict[int, str]) -> None:
    if names:
        make_way(decision, names)
    for who, name in names.items():
        _rename(decision, decision[who], name)


def _take_numbers(decision: Decision) -> None:
    """For those whom this command has brought into sight for the first time."""
    if not (newcomers := decision.before.unmet - decision.state.unmet):
        return
    rename(decision, closed_gaps(decision.state.but(unmet=decision.before.unmet)))
    state = decision.state
    met = Names(one.name for one in state.combatants.values() if one.id not in decision.before.unmet)
    telling = set(map(_kind, _unmet_names(state)))
    names = {}
    for kind, ones in _by_kind(one for one in state.combatants.values() if one.id in newcomers).items():
        # A number that the GM wrote is part of the name, unless it would tell of a namesake.
        if kind in telling or all(fold(one.kind) == kind for one in ones):
            for one in ones:
                bare, number = split_number(one.name)
                names[one.id] = met.give(bare, copy=bool(number) and len(ones) > 1)
    rename(decision, names)


@COPIES.on(FightStarted, RoundStarted)
def _met_together(decision: Decision, event: FightStarted | RoundStarted) -> None:
    if isinstance(event, FightStarted) or event.round > 1:
        _take_numbers(decision)


@COPIES.on(Flagged)
def _met_alone(decision: Decision, _: Flagged) -> None:
    if decision.state.round == decision.before.round:
        _take_numbers(decision)


@COPIES.on(TurnStarted)
def _both_screens_agree(decision: Decision, _: TurnStarted) -> None:
    rename(decision, closed_gaps(decision.state))
