"""`set`: correcting one field. It calls for no roll: only what a creature's standing implies follows."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tracker.engine.decision import Decision
from tracker.engine.display import Pool, TablePool
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.sheets import CORRECTED, resize, rewrite, set_maximum
from tracker.engine.ruleset import Question, Situation
from tracker.engine.values import is_a_change, number, yes_or_no
from tracker.model import limits
from tracker.model.combatant import Combatant
from tracker.model.commands import Set
from tracker.model.errors import TrackerError
from tracker.model.events import Counted, Flag, Flagged, Grouped, Labelled
from tracker.model.words import counted, find, fold

SET_FIELDS = Mechanic("corrections")
_SYNONYMS = {"stamina": "health", "life": "health", "max": "max_health", "tokens": "hero_tokens"}


class Setting(NamedTuple):
    """A field of `set`. A pool needs none, unless there is more to do than count."""

    name: str
    correct: Callable[[Decision, Combatant, str], None]


class TableSetting(NamedTuple):
    name: str
    correct: Callable[[Decision, str], None]


class SetOutright(NamedTuple):
    """A pool of the table has been given a figure, not a change."""

    pool: TablePool
    moved: bool


class Settable(Question[Setting]):
    """What else can be corrected in this fight?"""


def counter(name: str, least: int = 0, most: int = limits.NUMBER) -> Setting:
    def correct(decision: Decision, one: Combatant, text: str) -> None:
        decision.count(one.id, name, number(text, one.count(name), least, most), CORRECTED)

    return Setting(name, correct)


def sheet_number(name: str) -> Setting:
    def correct(decision: Decision, one: Combatant, text: str) -> None:
        value = number(text, getattr(one.sheet, name) or 0)
        rewrite(decision, one, f"{name} {value}", **{name: value})

    return Setting(name, correct)


def _speed(decision: Decision, one: Combatant, text: str) -> None:
    if is_a_change(text):
        if one.sheet.squares is None:
            raise TrackerError(f"{one.name}'s sheet states no speed to change: give the new one.")
        text = re.sub("[0-9]+", str(number(text, one.sheet.squares)), one.sheet.speed, count=1)
    rewrite(decision, one, f"speed {text}", speed=text)


def _size(decision: Decision, one: Combatant, text: str) -> None:
    if is_a_change(text):
        raise TrackerError("Give the new size itself, such as 1L or 2.")
    rewrite(decision, one, f"size {text}", size=text)


def set_flag(decision: Decision, who: int | None, flag: Flag, text: str) -> None:
    if yes_or_no(text) != getattr(decision.state.holder(who), flag):
        decision.emit(Flagged(who=who, flag=flag, on=yes_or_no(text)))


def _health(decision: Decision, one: Combatant, text: str) -> None:
    least = 0 if decision.rules.vitality.stops_at_zero(one) else -limits.NUMBER
    health = number(text, one.health, least)
    if one.max_health is None:
        set_maximum(decision, one, max(1, health))
    elif health > one.max_health:
        decision.refuse("maximum", f"{one.name}'s maximum is {one.max_health}: forcing this raises it.")
        resize(decision, one.id, health, health)
    decision.count(one.id, "health", health, CORRECTED)


def _max_health(decision: Decision, one: Combatant, text: str) -> None:
    set_maximum(decision, one, number(text, one.max_health or 0, least=1))


def _group(decision: Decision, one: Combatant, text: str) -> None:
    if len(text) > limits.NAME_LENGTH:
        raise TrackerError(f"A name has at most {limits.NAME_LENGTH} characters.")
    group = None if fold(text) in ("", "none") else text
    decision.emit(Grouped(who=one.id, group=group, captain=one.captain))


def _label(decision: Decision, one: Combatant, text: str) -> None:
    if not re.fullmatch("[a-zA-Z][1-9]?", text):
        raise TrackerError(f'"{text}" is no label: give a letter, or a letter and a digit from 1 to 9.')
    for other in decision.state.combatants.values():
        # `w` is whole as soon as it is typed, so `w1` could never be reached.
        if (
            other.id != one.id
            and other.label
            and (text.startswith(other.label) or other.label.startswith(text))
        ):
            raise TrackerError(f"{other.name} has the label {other.label}: change that one first.")
    if text != one.label:
        decision.emit(Labelled(who=one.id, label=text))


for _field in (
    Setting("health", _health),
    Setting("max_health", _max_health),
    counter("temp"),
    counter("turns", 1, limits.TURNS),
    Setting("name", lambda decision, one, text: rewrite(decision, one, f"was {one.name}", name=text)),
    Setting("hidden", lambda decision, one, text: set_flag(decision, one.id, "hidden", text)),
    Setting("waiting", lambda decision, one, text: set_flag(decision, one.id, "waiting", text)),
    Setting("group", _group),
    Setting("label", _label),
    Setting("speed", _speed),
    Setting("size", _size),
    sheet_number("level"),
    sheet_number("save_on"),
):
    SET_FIELDS.declare(_field)


def fields_of_creatures(now: Situation) -> dict[str, Setting]:
    pools = (counter(pool.name, pool.least, pool.most) for pool in now.rules.declared(Pool))
    return {it.name: it for it in (*now.ask(Settable()), *pools, *now.rules.declared(Setting))}


def correct_pool(pool: TablePool, decision: Decision, text: str) -> None:
    before = pool.of(decision.state)
    if (after := number(text, before, pool.least)) != before:
        decision.emit(Counted(counter=pool.name, before=before, after=after, why=CORRECTED))
    if not is_a_change(text):
        decision.tell(SetOutright(pool, moved=after != before))


@SET_FIELDS.on(Set)
def _set(decision: Decision, command: Set) -> None:
    name = command.field.lower().replace("-", "_")
    name, rules = _SYNONYMS.get(name, name), decision.rules
    of_table: dict[str, Callable[[Decision, str], None]] = {
        pool.name: partial(correct_pool, pool) for pool in rules.declared(TablePool)
    }
    of_table |= dict(rules.declared(TableSetting))
    if command.who is not None:
        field = find(name, fields_of_creatures(decision).values(), "field", lambda it: it.name)
        one = decision[command.who]
        field.correct(decision, one, command.value)
        if field.name in ("health", "max_health") and (left := decision[one.id].minions) != one.minions:
            decision.note(f"That is the whole squad's: {one.name} now has {counted(left or 0, 'minion')}.")
    elif name in of_table:
        of_table[name](decision, command.value)
    else:
        raise TrackerError(f"The {rules.name} rules have no {name.replace('_', ' ')}.")
    if not decision.events:
        decision.note(f"No change: {name.replace('_', ' ')} is already that.")
