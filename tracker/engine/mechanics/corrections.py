"""The GM's corrections. They call for no rolls: only what a creature's standing implies follows from them."""

import re
from collections.abc import Callable
from functools import partial

from pydantic import ValidationError

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.ruleset import Question, Situation
from tracker.model import limits
from tracker.model.causes import cause
from tracker.model.combatant import Combatant
from tracker.model.commands import Edit, Set
from tracker.model.errors import TrackerError
from tracker.model.events import Flag, Flagged, Grouped, OwnCounter, SheetChanged, TableCounter
from tracker.model.sheet import Resource, Sheet
from tracker.model.terms import CHARACTERISTICS, Characteristic
from tracker.model.words import did_you_mean, find, fold, plain

CORRECTIONS = Mechanic("corrections")

Setter = Callable[[Decision, int | None, str], None]
WHY = "corrected"
_CHANGE = r"(=?)([+-]?)([0-9]{1,9})"


class Fields(Question[tuple[str, Setter]]):
    """What can be corrected on a combatant or, with `table`, on the table?"""

    def __init__(self, table: bool) -> None:
        self.table = table


def number(text: str, current: int, least: int = 0, most: int = limits.NUMBER) -> int:
    """`7` sets and `+2` or `-4` changes; `=-4` sets a negative."""
    match = re.fullmatch(_CHANGE, plain(text))
    if not match:
        advice = did_you_mean(re.search(_CHANGE, plain(text)))
        raise TrackerError(f'"{text}" is not a number such as 7, +2, -4 or =-4.{advice}')
    value = int(match[2] + match[3])
    if match[2] and not match[1]:
        return min(max(current + value, least), most)
    if not least <= value <= most:
        raise TrackerError(f"{value} is out of range: it goes from {least:,} to {most:,}.")
    return value


def yes_or_no(text: str) -> bool:
    if fold(text) not in ("yes", "true", "on", "1", "no", "false", "off", "0"):
        raise TrackerError(f'"{text}" is not yes or no.')
    return fold(text) in ("yes", "true", "on", "1")


def counter(name: OwnCounter | TableCounter, least: int = 0, most: int = limits.NUMBER) -> Setter:
    def correct(decision: Decision, who: int | None, text: str) -> None:
        current = getattr(decision.state if who is None else decision[who], name) or 0
        decision.count(who, name, number(text, current, least, most), WHY)

    return correct


def flag(name: Flag) -> Setter:
    def correct(decision: Decision, who: int | None, text: str) -> None:
        if yes_or_no(text) != getattr(decision.state if who is None else decision[who], name):
            decision.emit(Flagged(who=who, flag=name, on=yes_or_no(text)))

    return correct


def of_combatant(correct: Callable[[Decision, Combatant, str], None]) -> Setter:
    def setter(decision: Decision, who: int | None, text: str) -> None:
        assert who is not None
        correct(decision, decision[who], text)

    return setter


def rewrite(decision: Decision, one: Combatant, what: str, **changes: object) -> None:
    try:
        sheet = Sheet.model_validate({**dict(one.sheet), **changes})
    except ValidationError as error:
        raise TrackerError(cause(error)) from error
    _change_sheet(decision, one, sheet, what)


def _change_sheet(decision: Decision, one: Combatant, sheet: Sheet, what: str) -> None:
    if any(
        fold(other.name) == fold(sheet.name)
        for other in decision.state.combatants.values()
        if other.id != one.id
    ):
        raise TrackerError(f'Another combatant is already named "{sheet.name}".')
    if sheet != one.sheet:
        decision.emit(SheetChanged(who=one.id, sheet=sheet, what=what))


def _health(decision: Decision, one: Combatant, text: str) -> None:
    least = 0 if decision.rules.vitality.stops_at_zero(one) else -limits.NUMBER
    health = number(text, one.health, least)
    if one.max_health is None:
        _resize(decision, one, max(1, health))
    elif health > one.max_health:
        decision.refuse("maximum", f"{one.name}'s maximum is {one.max_health}: forcing this raises it.")
        decision.count(one.id, "max_health", health, WHY)
    decision.count(one.id, "health", health, WHY)


def _resize(decision: Decision, one: Combatant, most: int) -> None:
    """An unhurt creature stays unhurt. Health changes first, so that nobody falls in between."""
    unhurt = one.max_health in (None, one.health)
    decision.count(one.id, "health", most if unhurt else min(one.health, most), WHY)
    decision.count(one.id, "max_health", most, WHY)


def _max_health(decision: Decision, one: Combatant, text: str) -> None:
    _resize(decision, one, number(text, one.max_health or 0, least=1))


def _group(decision: Decision, one: Combatant, text: str) -> None:
    if len(text) > limits.NAME_LENGTH:
        raise TrackerError(f"A name has at most {limits.NAME_LENGTH} characters.")
    decision.emit(
        Grouped(who=one.id, group=None if fold(text) in ("", "none") else text, captain=one.captain)
    )


def _on_sheet(field: str, decision: Decision, one: Combatant, text: str) -> None:
    value = number(text, getattr(one.sheet, field) or 0)
    rewrite(decision, one, f"{field} {value}", **{field: value})


def _score(name: Characteristic, decision: Decision, one: Combatant, text: str) -> None:
    score = number(text, one.sheet.score(name), least=-limits.NUMBER)
    rewrite(decision, one, f"{name} {score}", characteristics={**one.sheet.characteristics, name: score})


def _tracked(decision: Decision, one: Combatant, text: str) -> None:
    resource = (one.sheet.resource or Resource()).but(tracked=yes_or_no(text))
    keeper = "the tracker" if resource.tracked else "the player"
    rewrite(decision, one, f"{keeper} counts {resource.name}", resource=resource)


_FIELDS: dict[str, Setter] = {
    "health": of_combatant(_health),
    "max_health": of_combatant(_max_health),
    "temp": counter("temp"),
    "armor": counter("armor"),
    "turns": counter("turns", 1, limits.TURNS),
    "name": of_combatant(lambda decision, one, text: rewrite(decision, one, f"was {one.name}", name=text)),
    "hidden": flag("hidden"),
    "waiting": flag("waiting"),
    "group": of_combatant(_group),
    "tracked": of_combatant(_tracked),
    **{
        name: of_combatant(partial(_on_sheet, name))
        for name in ("level", "save_on", "stability", "free_strike")
    },
    **{name: of_combatant(partial(_score, name)) for name in CHARACTERISTICS},
}
_SYNONYMS = {"stamina": "health", "life": "health", "max": "max_health", "tokens": "hero_tokens"}


@CORRECTIONS.answers(Fields)
def _everyones_fields(_: Situation, question: Fields) -> list[tuple[str, Setter]]:
    return [] if question.table else list(_FIELDS.items())


@CORRECTIONS.on(Set)
def _set(decision: Decision, command: Set) -> None:
    fields = dict(decision.ask(Fields(table=command.who is None)))
    name = fold(command.field).replace("-", "_")
    name = _SYNONYMS.get(name, name)
    if command.who is None and name not in fields:
        raise TrackerError(f"The {decision.rules.name} rules have no {name.replace('_', ' ')}.")
    fields[find(name, fields, "field")](decision, command.who, command.value)
    if not decision.events:
        decision.note(f"No change: {name.replace('_', ' ')} is already that.")


@CORRECTIONS.on(Edit)
def _edit(decision: Decision, command: Edit) -> None:
    one, sheet = decision[command.who], command.sheet
    _change_sheet(decision, one, sheet, "sheet edited")
    before, after = (decision.rules.vitality.max_health(each, one.side) for each in (one.sheet, sheet))
    if after and after != before:
        # A squad's pool and an Elite's health are multiples of the sheet's.
        each = one.minion_health or before or after
        _resize(decision, one, max(1, (one.max_health or after) * after // each))
        decision.count(one.id, "minion_health", after if one.minion_health else 0)
    for name in ("armor", "turns", "recoveries"):
        if getattr(sheet, name) != getattr(one.sheet, name):
            decision.count(one.id, name, getattr(sheet, name) or 0, WHY)
