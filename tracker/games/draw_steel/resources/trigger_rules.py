"""The rules that stand for a resource's triggers: the sheet's own, or else ones read from the words."""

from collections.abc import Iterator
from textwrap import shorten

from tracker.engine.rules.book import name_on_a_sheet
from tracker.games.draw_steel.resources.trigger_words import bare, cues
from tracker.model.clauses import Instruction
from tracker.model.effect_parts import read_amount
from tracker.model.remembering import by_identity
from tracker.model.rule import Rule
from tracker.model.sheet import Sheet, Trigger

_LONGEST_NAME = 50


def triggers_of(sheet: Sheet) -> tuple[Trigger, ...]:
    return sheet.resource.triggers if sheet.resource else ()


def _once(trigger: Trigger) -> str | None:
    return {"round": "round", "encounter": "fight"}.get(trigger.once)


def _says_the_same(rule: Rule, trigger: Trigger, level: int) -> bool:
    """By its moment or, where the trigger's words give none, by its amount and how often it counts."""
    if rule.once != _once(trigger):
        return False
    gains = [it.amount for it in rule.parts if isinstance(it, Instruction) and it.kind == "gain"]
    if not gains:
        return False
    if read := cues(trigger.when, level):
        return any(it.when in rule.when and {it.of, "anyone"} & {*rule.of} for it in read)
    return read_amount(trigger.gain) in gains


def _own(sheet: Sheet, number: int) -> list[str]:
    """The names of the sheet's own rules for a trigger. A rule stands for one trigger at most."""
    named = [(name_on_a_sheet(rule), rule) for rule in sheet.rules]
    named += [(rule.name or it.name, rule) for it in sheet.abilities if not it.attached for rule in it.rules]
    triggers = list(enumerate(triggers_of(sheet), 1))
    triggers.sort(key=lambda it: not cues(it[1].when, sheet.level))
    return [
        name
        for name, rule in named
        if next((nth for nth, it in triggers if _says_the_same(rule, it, sheet.level)), None) == number
    ]


def _derived_name(sheet: Sheet, number: int) -> str:
    """`Ferocity: you take damage`. Triggers that read alike are told apart by their numbers."""
    assert sheet.resource
    resource = sheet.resource.name.capitalize()
    *earlier, name = (
        shorten(f"{resource}: {bare(it.when)}", _LONGEST_NAME, placeholder="…")
        for it in triggers_of(sheet)[:number]
    )
    return f"{name} ({number})" if name in earlier else name


@by_identity(256)
def rule_names(sheet: Sheet, number: int) -> list[str]:
    return _own(sheet, number) or [_derived_name(sheet, number)]


def derived_rules(sheet: Sheet) -> Iterator[Rule]:
    for number, trigger in enumerate(triggers_of(sheet), 1):
        if read_amount(trigger.gain) and not _own(sheet, number):
            shared = {"name": _derived_name(sheet, number), "once": _once(trigger), "text": trigger.when}
            for when, of, tests, ask in cues(trigger.when, sheet.level):
                cue = {"when": when, "of": of, "if": ("round >= 1", *tests), "ask": ask}
                yield Rule.model_validate({**shared, **cue, "do": f"gain {trigger.gain}"})
