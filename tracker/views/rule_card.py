"""The rules of a sheet or a condition, as a card tells them."""

from collections.abc import Iterator

from tracker.engine.rules.book import rules_of_sheet
from tracker.engine.rules.plain_words import in_words
from tracker.engine.ruleset import Situation
from tracker.model.lines import Line, Span, dim, line
from tracker.model.rule import Condition
from tracker.model.sheet import Sheet
from tracker.model.state import State


def only_shown(text: str) -> Line:
    return line(dim(f"Only shown: {text}")) if text else ()


def muted(state: State, name: str) -> Span | None:
    return Span(" (muted)", "bad") if name in state.muted else None


def sheet_rules(now: Situation, sheet: Sheet) -> Iterator[Line]:
    """An ability's own are told with it."""
    for held in rules_of_sheet(now.rules, sheet):
        if not held.ability:
            name = Span(f"{held.rule.name}. ", "strong") if held.rule.name else None
            yield line(name, in_words(now, held.rule, sheet), muted(now.state, held.name))
            if held.rule.text:
                yield line("  ", dim(held.rule.text))


def condition_rules(now: Situation, condition: Condition, bearer: Sheet) -> Iterator[Line]:
    """Its text stands in, where no rule does anything."""
    for rule in condition.rules:
        yield line("  ", in_words(now, rule, bearer), muted(now.state, rule.name or condition.name))
    if condition.needs:
        yield line("  ", dim(f"Only while {condition.needs} by the same source"))
    if condition.text and not (condition.rules and all(rule.do for rule in condition.rules)):
        yield line("  ", only_shown(condition.text))
