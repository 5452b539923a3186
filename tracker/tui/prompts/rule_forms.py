"""The forms for a rule and a condition. Each shows how it was understood."""

from collections.abc import Callable, Iterator
from functools import partial

from tracker.engine.display import reads
from tracker.engine.rules.book import built_in
from tracker.engine.rules.plain_words import in_words
from tracker.engine.ruleset import Situation
from tracker.model.ability import Ability
from tracker.model.commands import Add
from tracker.model.errors import Refusal, TrackerError
from tracker.model.lines import Line, Span, dim, line
from tracker.model.rule import Condition, Rule
from tracker.model.sheet import Sheet
from tracker.model.terms import DURATIONS
from tracker.rulesets import rules_of, situation
from tracker.tui.desk import Desk
from tracker.tui.prompts.base import Following
from tracker.tui.prompts.form import Children, Field, Form
from tracker.tui.prompts.menu import Menu, Option
from tracker.views.narration import SPANS
from tracker.views.rule_card import condition_rules

COUNTERS = Field("counters", "names that effect text can count, such as: rot, heat")
ANYONE = Sheet(name="it")

_RULE = (
    Field("name", "what the log and the offer call it; left out, its ability's or condition's"),
    Field("when", "such as: turn start, damaged, zero, hit, always"),
    Field("of", "whose moment: self, ally, enemy or anyone"),
    Field("tests", "with ; between them, such as: hurt; not fire; target rot >= 2", "if"),
    Field("ask", "a question for the table, such as: Adjacent?"),
    Field("to", "self, subject, other, targets, allies, enemies, pick, source or partner"),
    Field("pick", "how many of those the GM picks, in one offer: a number, any or all"),
    Field("further", "the price of each pick past that number"),
    Field("do", "effect text, such as: 2 poison; halve; +2 damage; revive 10"),
    Field("against", "for a contest: the capacity with which each recipient resists"),
    Field("once", "turn, round or fight", "once a"),
    Field("per", "subject, if that limit is for each creature whose moment it is"),
    Field("may", "yes where it is a choice"),
    Field("cost", "the hero's resource, or Malice"),
    Field("text", "words to show at its moment, if it does nothing"),
)
_NEEDS = {"against": "against", "cost": "cost", "further": "cost"}
"""The field of an ability that the rules must read, for each of these to mean anything."""


def rule_list(now: Situation, user: Sheet = ANYONE) -> Children:
    """The rules of a sheet, a condition, or an ability of this user's."""

    def form(rule: Rule | None, then: Callable[[Rule], Following], owner: object) -> Form[Rule]:
        sheet = owner if isinstance(owner, Sheet) else user
        ability = owner if isinstance(owner, Ability) else None
        layout = [it for it in _RULE if it.path not in _NEEDS or reads(now.rules, "ability", _NEEDS[it.path])]
        return Form("Rule", Rule, rule, layout, lambda it: [in_words(now, it, sheet, ability)], then)

    return Children("rules", "rule", lambda it: it.name or it.do or ", ".join(it.when), form)


def condition_list(now: Situation) -> Children:
    return Children(
        "conditions", "condition", lambda it: it.name, lambda it, then, _: _condition_form(now, it, then)
    )


def _condition_form(
    now: Situation, condition: Condition | None, then: Callable[[Condition], Following]
) -> Form[Condition]:
    layout: list[Field | Children] = [
        Field("name", "what its bearer is, such as: smouldering"),
        Field("text", "what it means, in your own words"),
        rule_list(now),
        COUNTERS,
        Field("key", "its letter in the list of conditions, if that is free"),
        Field("until", f"unless another is given: {', '.join(DURATIONS)}"),
        Field("one_source", "yes if a new source replaces the old"),
        Field("one_bearer", "yes if a hero's moves when they give it to another"),
        Field("ends_if_source", "dies, or falls (to 0)", "source ends"),
        Field("needs", "a status from the same source, without which it neither lands nor lasts"),
        Field("outlasts_fight", "yes if it stays on a hero", "outlasts"),
        Field("outlasts_respite", "yes if it stays after a respite too", "past respite"),
        Field("keeps", "counters that a hero keeps after a fight, with this condition"),
    ]
    if not reads(now.rules, "sheet", "recoveries"):
        layout = [it for it in layout if it.path != "outlasts_respite"]
    return Form("Condition", Condition, condition, layout, partial(_understood, now), then)


def _understood(now: Situation, condition: Condition) -> Iterator[Line]:
    yield line(Span(condition.name, "warn"), dim(f" {SPANS[condition.until]}") if condition.until else None)
    yield from condition_rules(now, condition, ANYONE)


def own_condition(desk: Desk, start: Condition | None) -> Form[Condition]:
    """It is kept in the library, and takes its namesake's place in this save."""

    def keep(condition: Condition, replace: bool) -> Following:
        try:
            desk.tell(f"Kept {condition.name} in {desk.library.keep_condition(condition, replace)}")
        except Refusal as refusal:
            yes = Option("y", "yes", partial(keep, condition, True))
            asking: Menu = Menu("Replace it", [yes, Option("n", "no", lambda: asking.back)], str(refusal))
            return asking
        if desk.state.conditions.get(condition.name) == condition:
            return None
        return Add(recruits=(), conditions=(condition,))

    def kept(condition: Condition) -> Following:
        if condition.name in built_in(rules_of(desk.state)):  # other saves would pass over the library's
            raise TrackerError(f"These rules have their own {condition.name}. Choose another name.")
        return keep(
            condition,
            replace=start is not None and start.name == condition.name and start in desk.library.conditions(),
        )

    return _condition_form(situation(desk.state), start, kept)
