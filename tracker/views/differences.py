"""How one state of the table differs from another, in a few words each."""

from collections.abc import Iterable, Iterator

from tracker.engine.values import as_yes_or_no
from tracker.model.base import Frozen
from tracker.model.combatant import Combatant
from tracker.model.effects import Effect, Sustained
from tracker.model.lines import Line, Span, dim, joined, line, named
from tracker.model.state import State
from tracker.model.words import counted
from tracker.views.narration import STANDINGS

# Any other number or flag is told by its name, so a new counter needs nothing here.
_TOLD_APART_OR_NEVER = {"health", "standing", "captain", "copy_of", "marks", "borrowed"}
_TOLD_APART_OR_NEVER |= {"active", "acted", "clock", "turn", "next_id", "left_unmet"}


def in_one_line(before: State, after: State) -> Line:
    return joined(differences(before, after), "; ") or line(dim("the table stands the same"))


def differences(old: State, new: State) -> list[Line]:
    found: list[Line] = []
    for who in old.combatants | new.combatants:
        was, one = old.get(who), new.get(who)
        if not was or not one:
            found.append(line(named(was or one), " is gone" if was else " is here"))
        elif was != one:
            found += (line(named(was), " ", change) for change in _of_combatant(was, one, new))
    found += (line(Span(name.capitalize(), "accent"), " ", change) for name, change in _figures(old, new))
    return [*found, *_of_table(old, new)]


def _of_combatant(was: Combatant, one: Combatant, state: State) -> Iterator[str | Span]:
    if was.health != one.health:
        yield Span(f"{was.health} → {one.health}", "strong")
    if was.dead and not one.dead:
        yield "is alive"
    elif was.standing != one.standing:
        yield (
            f"is not {STANDINGS[was.standing].text}"
            if one.standing == "ok"
            else f"is {STANDINGS[one.standing].text}"
        )
    yield from _comings_and_goings(was.sustained, one.sustained, "keeps", "loses")
    yield from _comings_and_goings(was.effects, one.effects, "is", "is not")
    yield from (f"{name} {change}" for name, change in _figures(was, one))
    if more := one.borrowed - was.borrowed:
        yield f"has {counted(abs(more), 'action')} {'less' if more > 0 else 'more'} next turn"
    for capacity in was.dice | one.dice:
        if was.die(capacity) != one.die(capacity):
            yield f"{capacity} d{was.die(capacity)} → d{one.die(capacity)}"
    if was.captain != one.captain:
        yield f"is led by {named(state.get(one.captain)).text}" if one.captain else "has no captain"
    if was.sheet != one.sheet:
        yield "has another sheet" if was.name == one.name else f"is named {one.name}"


def _of_table(old: State, new: State) -> Iterator[Line]:
    yield from map(line, _comings_and_goings(old.scene, new.scene, "the scene has", "the scene has no"))
    if old.active != new.active:
        yield (
            line("it is ", named(new.get(new.active)), "'s turn") if new.active else line("nobody is acting")
        )
    if old.order != new.order and sorted(old.order) == sorted(new.order):
        yield line("the order differs")
    for state, other, verb in ((new, old, "owes"), (old, new, "no longer owes")):
        known = {owed.id for owed in other.owed}
        for owed in state.owed:
            if owed.id not in known:
                yield line(named(state.get(owed.who)), f" {verb} a roll ({owed.kind})")


def _comings_and_goings(
    old: Iterable[Effect | Sustained], new: Iterable[Effect | Sustained], has: str, lacks: str
) -> Iterator[str]:
    before, after = _terms(old), _terms(new)
    yield from (f"{has} {name}" for name in after if name not in before)
    yield from (f"{lacks} {name}" for name in before if name not in after)
    yield from (
        f"{has} {name} on other terms" for name in after if before.get(name, after[name]) != after[name]
    )


def _terms(things: Iterable[Effect | Sustained]) -> dict[str, list[object]]:
    """What ends each, and who knows of it."""
    terms: dict[str, list[object]] = {}
    for thing in things:
        lasts = (thing.until, thing.source, thing.secret) if isinstance(thing, Effect) else thing.expires
        terms.setdefault(thing.name, []).append(lasts)
    return terms


def _figures(old: Frozen, new: Frozen) -> Iterator[tuple[str, str]]:
    for name, after in new:
        before = getattr(old, name)
        if name in _TOLD_APART_OR_NEVER or before == after:
            continue
        pairs = {name: (before, after)}
        if isinstance(after, dict) and name not in ("combatants", "dice"):
            pairs = {key: (before.get(key, 0), after.get(key, 0)) for key in before | after}
        for key, (was, now) in pairs.items():
            if (
                was != now
                and isinstance(key, str)
                and all(isinstance(it, int | str | None) for it in (was, now))
            ):
                yield key.replace("_", " "), f"{_figure(was)} → {_figure(now)}"


def _figure(value: int | str | None) -> str:
    if isinstance(value, bool):
        return as_yes_or_no(value)
    return "none" if value is None else str(value)
