"""The log as the players see it: the steps that they witness, with the names that they know."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tracker.model import events as e
from tracker.model.ability import Ability
from tracker.model.evolve import Step
from tracker.model.state import State
from tracker.views.narration.phrases import is_villain_action
from tracker.views.players.events import seen_event
from tracker.views.players.viewpoint import Viewpoint

_LONGEST_TURN = 64
"""In commands: so many are held back at most, in case a name is corrected."""
_CHANGES_OF_CAST = {e.Joined, e.Left, e.SheetChanged, e.Flagged, e.FightStarted}


class _Names(NamedTuple):
    """What the players call everyone, for a run of commands."""

    as_in: State
    renamed: dict[int, str]


_Named = tuple[list[Step], _Names]


def seen_story(view: Viewpoint, story: Iterable[list[Step]]) -> Iterator[list[Step]]:
    """A step's states hold only those whom it mentions, and at a fight's end the whole party."""
    return _witnessed(view, _named(view, story), crowd=0)


def seen_backwards(view: Viewpoint, story: Iterable[list[Step]], crowd: int) -> Iterator[list[Step]]:
    """The latest command first. Of those who enter together, only the last `crowd` are told of."""
    return _witnessed(view, reversed([*_named(view, story)]), crowd)


def _witnessed(view: Viewpoint, story: Iterable[_Named], crowd: int) -> Iterator[list[Step]]:
    in_use = None
    for command, names in story:
        if names is not in_use:
            view.name_as_in(*(in_use := names))
        ends = any(type(step.event) is e.FightEnded for step in command)
        party = [hero.id for hero in command[-1].after.side("heroes")] if ends else []
        if seen := list(_seen_steps(view, command, party, crowd)):
            yield seen


def _named(view: Viewpoint, story: Iterable[list[Step]]) -> Iterator[_Named]:
    names = None
    for turn in _turns(story):
        renamed = _renamed(view, turn)
        for command in turn:
            kinds = {type(step.event) for step in command}
            if not names or renamed != names.renamed or kinds & _CHANGES_OF_CAST:
                names = _Names(command[0].before if e.FightEnded in kinds else command[-1].after, renamed)
            yield command, names


def _turns(story: Iterable[list[Step]]) -> Iterator[list[list[Step]]]:
    turn: list[list[Step]] = []
    for command in story:
        if turn and (len(turn) == _LONGEST_TURN or command[0].before.turn != command[-1].after.turn):
            yield turn
            turn = []
        turn.append(command)
    yield turn


def _renamed(view: Viewpoint, turn: list[list[Step]]) -> dict[int, str]:
    """A name given in sight holds from the start of the turn, so that a slip can be mended."""
    names = {}
    for command in turn:
        for before, event, after in command:
            if type(event) is e.SheetChanged and event.sheet.name != before.combatants[event.who].name:
                if view.shows(after, event.who):
                    names[event.who] = event.sheet.name
                else:
                    names.pop(event.who, None)
    return names


def _seen_steps(view: Viewpoint, command: list[Step], party: list[int], crowd: int) -> Iterator[Step]:
    for nth, step in enumerate(command):
        for who in [who for who in _entering(step) if view.shows(step.after, who)][-crowd:]:
            there = view.around(step.after, [who])
            yield Step(there, e.Joined(combatant=there.combatants[who]), there)
        if event := seen_event(view, command, nth):
            ids = [*party, *_mentioned(event)]
            after = view.around(step.after, ids)
            if isinstance(event, e.AbilityUsed) and is_villain_action(step):
                after = _known_as_a_villain(after, event)
            yield Step(after if step.before is step.after else view.around(step.before, ids), event, after)


def _entering(step: Step) -> list[int]:
    """To be revealed, to arrive, or to be there as the fight starts looks the same as to be added."""
    event = step.event
    if type(event) is e.Joined:
        return [event.combatant.id]
    if type(event) is e.Flagged and event.flag in ("hidden", "waiting") and event.who is not None:
        return [event.who]
    if type(event) is e.RoundStarted and event.round == 1:
        return [foe.id for foe in step.after.side("foes")]
    return []


def _known_as_a_villain(state: State, used: e.AbilityUsed) -> State:
    user = state.combatants[used.who]
    sheet = user.sheet.but(abilities=(Ability(name=used.name, action="villain"),))
    return state.but(combatants={**state.combatants, user.id: user.but(sheet=sheet)})


def _mentioned(event: e.Event) -> list[int]:
    fields = vars(event)
    ids = [fields.get("who"), fields.get("source"), fields.get("target"), *fields.get("targets", ())]
    if "effect" in fields and isinstance(event, e.EffectApplied):
        ids.append(event.effect.source)
    if "payment" in fields:
        ids.append(fields["payment"].who)
    return [who for who in ids if who is not None]
