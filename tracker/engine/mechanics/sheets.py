"""From a sheet to the numbers in play: as a creature joins, and again when its sheet is changed."""

from math import ceil
from typing import NamedTuple

from pydantic import ValidationError

from tracker.engine.decision import Decision
from tracker.engine.display import Reads, reads
from tracker.engine.mechanic import Mechanic
from tracker.engine.ruleset import Question, Ruleset, Situation
from tracker.engine.signals import Mustered
from tracker.model.ability import Ability, Extent
from tracker.model.base import Frozen
from tracker.model.causes import cause
from tracker.model.clauses import Reminder
from tracker.model.combatant import Combatant
from tracker.model.commands import Edit
from tracker.model.effect_text import parts_of, types_to_choose, with_type
from tracker.model.errors import TrackerError
from tracker.model.events import FightStarted, SheetChanged
from tracker.model.numbering import split_number
from tracker.model.sheet import Sheet
from tracker.model.sizes import read_size
from tracker.model.terms import Side
from tracker.model.words import counted, fold, listed

SHEETS = Mechanic("sheets")
CORRECTED = "corrected"


class Build(NamedTuple):
    """The health and turns that a sheet comes to. For a squad, `health` is one minion's."""

    health: int
    turns: int
    is_squad: bool = False


class Building(Question[Build]):
    """How does a sheet take the field, where that is not just as it is written?"""

    def __init__(self, sheet: Sheet, health: int, led: bool) -> None:
        self.sheet = sheet
        self.health = health
        self.led = led


class Attaching(Question[Sheet]):
    """What does a sheet come to, once its printed text has been read for rules?"""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet


def attached(now: Situation, sheet: Sheet) -> Sheet:
    printed = sheet.as_printed()
    return next(now.ask(Attaching(printed)), printed)


def runs(ability: Ability) -> Extent:
    """How much of a feature the tracker applies or offers."""
    if ability.attached:
        return ability.attached.runs
    lines = ability.own_lines
    chosen = next(iter(types_to_choose(lines)), None)
    parts = [part for text in lines for part in parts_of(with_type(text, chosen))]
    parts += [part for rule in ability.rules for part in rule.parts]
    shown = sum(isinstance(part, Reminder) for part in parts)
    unread = bool(ability.text and not (ability.text_runs or ability.rules)) or ability.roll_unknown
    if not (shown or unread or (ability.trigger and not ability.rules)):
        return "whole"
    return "part" if shown < len(parts) else "text"


def build_of(now: Situation, sheet: Sheet, side: Side, led: bool = False) -> Build:
    """Health is 0 where the player keeps the count. `led` is for a squad with a captain."""
    health = now.rules.vitality.health_of(sheet, side)
    plain = Build(health or 0, sheet.turns)
    return next(now.ask(Building(sheet, health, led)), plain) if health else plain


def opening_counts(sheet: Sheet) -> dict[str, int]:
    return {
        "temp": sheet.temp,
        "armor": sheet.armor,
        "resource": sheet.resource.value if sheet.resource else 0,
        "surges": sheet.surges,
        "recoveries": max(0, (sheet.recoveries or 0) - sheet.recoveries_used),
        "victories": sheet.victories,
        "xp": sheet.xp,
    }


# The sheet gives the full measure of these, so what has been spent stays spent.
_SPENDABLE = ("armor", "recoveries")


def resize(decision: Decision, who: int, health: int, most: int, why: str = CORRECTED) -> None:
    """In the order that never leaves it worse off in between."""
    counts = [("health", health), ("max_health", most)]
    for name, value in counts if health > decision[who].health else reversed(counts):
        decision.count(who, name, value, why if name == "health" or why == CORRECTED else "")


def set_maximum(decision: Decision, one: Combatant, most: int) -> None:
    """An unhurt creature stays unhurt."""
    resize(decision, one.id, most if one.max_health in (None, one.health) else min(one.health, most), most)


def keep_wounds(decision: Decision, one: Combatant, most: int, why: str) -> None:
    """A new sheet's maximum, less the health that it has lost."""
    health = most - (one.max_health - one.health) if one.max_health else most
    if one.dead:  # a higher maximum raises nobody
        health = min(one.health, -most)
    if decision.rules.vitality.stops_at_zero(one):
        health = max(0, health)
    resize(decision, one.id, health, most, "" if one.dead else why)


def rebuild(decision: Decision, one: Combatant, old: Build, new: Build, why: str = CORRECTED) -> None:
    if new.turns != old.turns:
        decision.count(one.id, "turns", new.turns, why)
    if not new.health or (new.health, new.is_squad) == (old.health, old.is_squad):
        return
    if not new.is_squad:
        decision.count(one.id, "minion_health", 0)
        # In proportion, since a maximum may have been corrected, or multiplied as the creature joined.
        scaled = (
            (one.max_health or 0) * new.health // old.health
            if old.health and not old.is_squad
            else new.health
        )
        if old.is_squad:  # the pool's losses were those of many
            set_maximum(decision, one, scaled)
        else:
            keep_wounds(decision, one, max(1, scaled), why)
        return
    each = one.minion_health or one.max_health or new.health
    alive, whole = ceil(one.health / each), max(1, (one.max_health or 0) // each)
    pool = max(0, one.health + (new.health - each) * alive)
    decision.count(one.id, "minion_health", new.health)
    resize(decision, one.id, pool, max(whole, alive) * new.health, why)
    if (left := decision[one.id].minions or 0) < alive:
        decision.note(
            f"{one.name}: {counted(alive - left, 'minion dies', 'minions die')} of its wounds, {left} left."
        )


def rewrite(decision: Decision, one: Combatant, what: str, **changes: object) -> None:
    try:
        sheet = Sheet.model_validate({**dict(one.sheet), **changes})
    except ValidationError as error:
        raise TrackerError(cause(error)) from error
    _change(decision, decision[one.id], sheet, what)


def _change(decision: Decision, one: Combatant, sheet: Sheet, what: str) -> None:
    others = (other for other in decision.state.combatants.values() if other.id != one.id)
    if sheet.name != one.name and any(fold(other.name) == fold(sheet.name) for other in others):
        raise TrackerError(f'Another combatant is already named "{sheet.name}".')
    sheet = attached(decision, sheet)
    if sheet == one.sheet:
        return
    decision.emit(SheetChanged(who=one.id, sheet=sheet, what=what))
    if sheet.size != one.sheet.size and (remark := unread_size(sheet)):
        decision.warn(remark)
    old, new = (build_of(decision, each, one.side, one.captain is not None) for each in (one.sheet, sheet))
    rebuild(decision, one, old, new)
    before = opening_counts(one.sheet)
    for name, value in opening_counts(sheet).items():
        if value != before[name]:
            spent = max(0, before[name] - one.count(name)) if name in _SPENDABLE else 0
            decision.count(one.id, name, max(0, value - spent) if spent else value, CORRECTED)


@SHEETS.on(Mustered)
def _name_what_cannot_act(decision: Decision, signal: Mustered) -> None:
    for sheet in {id(recruit.sheet): recruit.sheet for recruit, _ in signal.joined}.values():
        if idle := idle_fields(decision.rules, sheet):
            decision.warn(no_use_for(decision.rules, sheet, idle))
        if remark := unread_size(sheet):
            decision.warn(remark)


@SHEETS.on(FightStarted)
def _read_afresh(decision: Decision, _: FightStarted) -> None:
    """So that those who joined under an earlier release gain what this one can read."""
    read: dict[str, tuple[Sheet, Sheet | None]] = {}  # once for all the copies of a creature
    for one in decision.state.combatants.values():
        kind = one.sheet.but(name=split_number(one.name).kind)
        if kind.name not in read or read[kind.name][0] != kind:
            fresh = attached(decision, one.sheet)
            read[kind.name] = kind, None if fresh == one.sheet else fresh
        if changed := read[kind.name][1]:
            sheet = changed.but(name=one.name)
            decision.emit(SheetChanged(who=one.id, sheet=sheet, what="its features' rules are attached"))


@SHEETS.on(Edit)
def _edit(decision: Decision, command: Edit) -> None:
    one = decision[command.who]
    _change(decision, one, command.made_to(one.sheet), "sheet edited")
    for name, count in command.counts.items():
        decision.count(one.id, name, count, CORRECTED)
    if idle := [
        it
        for it in idle_fields(decision.rules, command.sheet)
        if it not in idle_fields(decision.rules, one.sheet)
    ]:
        decision.warn(no_use_for(decision.rules, command.sheet, idle))


SHEETS.declare(
    Reads(
        sheet="name level role keywords object follower size speed text abilities turns wounds temp save_on",
        ability="name action keywords distance target trigger effect again text spend",
    )
)


def _stated(model: Frozen) -> list[str]:
    fields = type(model).model_fields
    return [name for name, value in vars(model).items() if value and value != fields[name].default]


def idle_fields(rules: Ruleset, sheet: Sheet) -> list[str]:
    """What a sheet says that nothing in these rules reads."""
    printed = (
        it.but(**it.attached.printed, attached=None) if it.attached else it
        for it in sheet.abilities
        if not (it.attached and it.attached.part_of)
    )
    of_abilities = dict.fromkeys(name for ability in printed for name in _stated(ability))
    idle = [name for name in _stated(sheet) if not reads(rules, "sheet", name)]
    return list(dict.fromkeys([*idle, *(name for name in of_abilities if not reads(rules, "ability", name))]))


def unread_size(sheet: Sheet) -> str | None:
    if not sheet.size or read_size(sheet.size):
        return None
    return (
        f'{sheet.name}: size "{sheet.size}" is only shown. Grabs, pushes and rules need one such as 1M or 2.'
    )


def no_use_for(rules: Ruleset, sheet: Sheet, idle: list[str]) -> str:
    return f"{sheet.name}: the {rules.name} rules have no use for {listed(idle, 'or')}."
