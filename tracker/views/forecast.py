"""What a command would do, before it is given: a row for each target, and then all else."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from tracker.model import events as e
from tracker.model.effect_parts import untagged
from tracker.model.evolve import Step
from tracker.model.lines import Line, Span, aside, dim, joined, line, named, words
from tracker.model.state import State
from tracker.views.cells import fit_name, width_of
from tracker.views.narration import STANDINGS, sentence

_LONGEST_NAME = 18
_BRIEF_DURATIONS = {"save": "save ends", "eot": "EoT"}
_FIGURES = (e.PowerRolled, e.CheckRolled, e.Damaged, e.Healed)
_OF_ONE = (*_FIGURES, e.Aimed, e.PotencyJudged, e.StandingChanged, e.Shoved, e.EffectApplied, e.EffectEnded)


def sentences(steps: Iterable[Step]) -> list[Line]:
    return [told for step in _worth_telling(steps) if (told := sentence(step))]


def by_target(
    state: State,
    targets: Sequence[int],
    steps: Iterable[Step],
    odds: Mapping[int, Line],
    tell: Callable[[Step], Line | None] = sentence,
) -> list[Line]:
    """A target's row opens with a label, its name, so that the screen never runs two together."""
    own: dict[int, list[Step]] = {who: [] for who in (*targets, *odds)}
    rest: list[Step] = []
    attacks: list[Line | None] = []
    for step in _worth_telling(steps):
        who = _about(step.event)
        if isinstance(step.event, e.CheckRolled) and step.event.purpose == "attack":
            attacks.append(sentence(step))
        else:
            (rest if who is None else own.get(who, rest)).append(step)
    names = {who: line(named(state.combatants[who])) for who in own}
    column = min(max(map(width_of, names.values()), default=0), _LONGEST_NAME)
    shared = _shared_bonuses(own)
    rows = []
    for who, its in own.items():
        if told := _row(list(_without(shared, its)), odds.get(who)):
            name = Span(f"{words(fit_name(names[who][0], column))}  ", names[who][0].tone, label=True)
            rows.append(line(name, told))
    rolled = _dice(step for its in own.values() for step in its)
    on_each = line(dim("on each: "), _brief(own[shared.who][0]._replace(event=shared))) if shared else None
    return [*filter(None, [joined([rolled, *attacks, on_each])]), *rows, *filter(None, map(tell, rest))]


def _worth_telling(steps: Iterable[Step]) -> Iterator[Step]:
    """Less than the log will say: the prompt names the ability, and a verdict names what it lands."""
    landed = ""
    for step in steps:
        event = step.event
        if isinstance(event, e.PotencyJudged):
            landed = event.effect if event.landed else ""
        if not (
            isinstance(event, e.AbilityUsed)
            or (isinstance(event, e.EffectApplied) and event.effect.name in landed)
        ):
            yield step


def _about(event: e.Event) -> int | None:
    if isinstance(event, e.PowerRolled):
        return event.target
    if isinstance(event, e.RollOwed):
        return event.owed.who
    return event.who if isinstance(event, _OF_ONE) else None


def _shared_bonuses(own: Mapping[int, list[Step]]) -> e.Aimed | None:
    """Edges and banes that hold for every target are said once."""
    each = [
        [it for step in its if isinstance(step.event, e.Aimed) for it in step.event.bonuses]
        for its in own.values()
    ]
    same = tuple(it for it in each[0] if all(it in others for others in each[1:])) if len(each) > 1 else ()
    return e.Aimed(who=next(iter(own)), bonuses=same) if same else None


def _without(shared: e.Aimed | None, steps: list[Step]) -> Iterator[Step]:
    for step in steps:
        if not (shared and isinstance(step.event, e.Aimed)):
            yield step
        elif left := tuple(it for it in step.event.bonuses if it not in shared.bonuses):
            yield step._replace(event=step.event.but(bonuses=left))


def _dice(steps: Iterable[Step]) -> Line:
    """The user's one roll. A target's own is in its row."""
    rolls = (step.event for step in steps if isinstance(step.event, e.PowerRolled))
    roll = next((it for it in rolls if it.who != it.target), None)
    if not roll:
        return ()
    return joined([_sum(roll), Span("Critical: another main action", "good") if roll.critical else None])


def _sum(roll: e.PowerRolled) -> str:
    if roll.natural is None:
        return "" if roll.total is None else f"total {roll.total}"
    return f"{roll.natural} {'-' if roll.bonus < 0 else '+'} {abs(roll.bonus)} = {roll.natural + roll.bonus}"


def _row(steps: list[Step], odds: Line | None) -> Line:
    """The figures, what comes of them, and last their causes."""
    figures = [_brief(step) for step in steps if isinstance(step.event, _FIGURES)]
    causes = [_brief(step) for step in steps if isinstance(step.event, e.Aimed)]
    results = [_brief(step) for step in steps if not isinstance(step.event, (*_FIGURES, e.Aimed))]
    return joined([*figures, joined(results, ", "), odds, *causes])


def _brief(step: Step) -> Line:
    match event := step.event:
        case e.PowerRolled():
            dice = aside(_sum(event)) if event.who == event.target else None
            return line(Span(f"T{event.tier}", "strong"), dice)
        case e.Damaged():
            return _damaged(step, event)
        case e.StandingChanged():
            return line(STANDINGS[event.standing])
        case e.EffectApplied() if event.effect.until in _BRIEF_DURATIONS and not event.effect.secret:
            return line(Span(event.effect.name, "warn"), aside(_BRIEF_DURATIONS[event.effect.until]))
        case e.PotencyJudged() if event.effect and event.landed is not None:
            why = f"{event.characteristic[0].upper()}{event.score}"
            if event.landed:
                return line(Span(event.effect, "warn"), dim(f" {why}<{event.value}"))
            return line(Span("resists ", "good"), dim(f"{untagged(event.effect)} {why}≥{event.value}"))
    return _without_the_name(step)


def _damaged(step: Step, event: e.Damaged) -> Line:
    before, after = step.before.combatants[event.who], step.after.combatants[event.who]
    change = f"takes {event.taken}" if after.max_health is None else f"{event.before}→{event.after}"
    notes = [
        *event.notes,
        f"{event.temp_lost} off temporary" if event.temp_lost else "",
        f"{event.armor_lost} off armor" if event.armor_lost else "",
    ]
    dealt = f"{event.amount} {event.damage_type or 'damage'}" if event.damage_type or any(notes) else ""
    fallen = Span(f" ×{before.minions}→{after.minions}", "bad") if before.minions != after.minions else None
    return line(Span(change, "strong"), aside(dealt, *notes), fallen)


def _without_the_name(step: Step) -> Line:
    told, name = sentence(step) or (), named(step.after.get(_about(step.event)))
    if name not in told[:-1]:
        return told
    at = told.index(name)
    return line(told[:at], told[at + 1]._replace(text=told[at + 1].text.lstrip(": ")), told[at + 2 :])
