"""The words of a rule that only its whole file can vouch for: keywords, counters and the GM's conditions."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal, NamedTuple, TypeVar, cast

from tracker.engine.display import Pool
from tracker.library.files import BadInput
from tracker.library.schema import line_of
from tracker.model.ability import Ability
from tracker.model.clauses import Instruction, Part, Reminder, Status
from tracker.model.effect_text import parts_of
from tracker.model.rule import Condition, Rule, status_of
from tracker.model.rule_tests import FIGURES, OF_THE_MOMENT, read_test
from tracker.model.sheet import Sheet
from tracker.model.spelling import meant
from tracker.model.terms import CONDITIONS, OWN_COUNTERS, TABLE_COUNTERS
from tracker.model.words import fold, suggest
from tracker.rulesets import declared_anywhere

Owner = Sheet | Ability | Condition
Steps = tuple[str | int, ...]
Kind = Literal["keyword", "counter", "figure", "status"]
T = TypeVar("T", bound=Owner)

_BUILT_IN_FIGURES = {*FIGURES, *OWN_COUNTERS, *TABLE_COUNTERS}


class _Word(NamedTuple):
    kind: Kind
    name: str
    field: Steps


def _within(owner: Owner, steps: Steps = ()) -> Iterator[tuple[Steps, Owner]]:
    """Itself, and its abilities and conditions all the way down."""
    yield steps, owner
    for field in ("abilities", "conditions"):
        for nth, inner in enumerate(getattr(owner, field, ())):
            yield from _within(inner, (*steps, field, nth))


def _lines(owner: Owner) -> list[str]:
    return owner.own_lines if isinstance(owner, Ability) else []


def _words_of_parts(parts: Iterable[Part]) -> Iterator[_Word]:
    for part in parts:
        if isinstance(part, Status):
            yield _Word("status", part.name, ("do",))
        elif isinstance(part, Instruction) and part.kind in ("counter", "end"):
            yield _Word("counter" if part.kind == "counter" else "status", part.name, ("do",))


def _words(rule: Rule) -> Iterator[_Word]:
    for moment in rule.when:
        if status := status_of(moment):
            yield _Word("status", status, ("when",))
    kinds: dict[str, Kind] = {"moment": "keyword", "compare": "figure", "has": "status", "imposes": "status"}
    for nth, test in enumerate(rule.tests):
        for predicate in read_test(test).any_of:
            if predicate.kind in kinds:
                yield _Word(kinds[predicate.kind], predicate.name, ("if", nth))
    yield from _words_of_parts(rule.parts)


class Vocabulary:
    """What some sheets and conditions declare between them."""

    def __init__(self, owners: Iterable[Owner]) -> None:
        every = [it for owner in owners for _, it in _within(owner)]
        counters = {name for it in every for name in it.counters}
        resources = {fold(it.resource.name) for it in every if isinstance(it, Sheet) and it.resource}
        pools = {pool.name for pool in declared_anywhere(Pool)}
        keywords = {word for it in every if isinstance(it, Ability) for word in it.keywords}
        self._known: dict[Kind, set[str]] = {
            "keyword": {*OF_THE_MOMENT, *keywords},
            "counter": counters,
            "figure": counters | resources | pools | _BUILT_IN_FIGURES,
            "status": {*CONDITIONS, *(it.name for it in every if isinstance(it, Condition))},
        }

    def lacks(self, word: _Word) -> bool:
        return word.name not in self._known[word.kind]

    def fault(self, word: _Word) -> str:
        """Any status may be made up on the spot, unless it is a slip away from a condition."""
        kind, name, _ = word
        known = self._known[kind]
        if not self.lacks(word):
            return ""
        if kind == "status":
            return "".join(f'there is no "{name}". Did you mean "{it}"?' for it in meant(name, known)[:1])
        near = suggest(name, sorted(known)) if known else ""
        near = near if near.startswith(" Did you mean") else ""
        if kind != "keyword":
            return f'nothing declares the counter "{name}".{near or f" Add to a sheet: counters: [{name}]"}'
        if name in self._known["status"] or name in self._known["counter"]:
            near = f' Did you mean "{f"has {name}" if name in self._known["status"] else f"{name} >= 1"}"?'
        advice = near or f' For one from elsewhere, write "keyword {name}".'
        return f'no ability in this file has the keyword "{name}".{advice}'


def refuse_unknown_words(written: Sequence[tuple[Owner, Any]]) -> None:
    """Each sheet or condition of one file, with the fields that it was read from."""
    vocabulary = Vocabulary(owner for owner, _ in written)
    for owner, fields in written:
        for steps, inner in _within(owner):
            for nth, rule in enumerate(inner.rules):
                for word in _words(rule):
                    if fault := vocabulary.fault(word):
                        line = line_of(fields, [*steps, "rules", nth, *word.field])
                        raise BadInput(f"{word.field[0]}: {fault}", line)


def only_shown(owners: Sequence[Owner]) -> Iterator[str]:
    """Wording in rules that is not applied, and the words of abilities that look as if they were."""
    vocabulary = Vocabulary(owners)
    for owner in owners:
        for _, inner in _within(owner):
            place = ", ".join(dict.fromkeys([owner.name, inner.name]))
            for nth, rule in enumerate(inner.rules, 1):
                shown = [part.text for part in rule.parts if isinstance(part, Reminder)]
                # On a reaction, a bare moment says when it may be used.
                acts = (
                    rule.do
                    or rule.against
                    or (isinstance(inner, Ability) and inner.is_reaction and not rule.text)
                )
                sentence = rule.text if isinstance(inner, Ability) else ""
                for words in shown if acts else [sentence or "it has no do, so its text is shown"]:
                    yield f"{place}, {rule.name or f'rule {nth}'}: {words}"
            words_in_lines = (word for text in _lines(inner) for word in _words_of_parts(parts_of(text)))
            yield from (f"{place}: {fault}" for fault in map(vocabulary.fault, words_in_lines) if fault)


def conditions_named(sheet: Sheet, among: dict[str, Condition]) -> list[Condition]:
    """Those that it speaks of and does not hold itself, and those that they speak of."""
    own = {it.name for it in sheet.own_conditions}
    owners: list[Owner] = [it for _, it in _within(sheet)]
    found: dict[str, Condition] = {}
    for owner in owners:  # which grows
        words = [word for rule in owner.rules for word in _words(rule)]
        words += (word for text in _lines(owner) for word in _words_of_parts(parts_of(text)))
        for kind, name, _ in words:
            if kind == "status" and name in among and name not in own and name not in found:
                found[name] = among[name]
                owners.append(among[name])
    return list(found.values())


def self_contained(owner: T, vocabulary: Vocabulary) -> T:
    """Fit for a file that lacks the creatures whose keywords and counters its rules speak of."""
    lacking = [word for rule in owner.rules for word in _words(rule) if vocabulary.lacks(word)]
    counters = [name for kind, name, _ in lacking if kind in ("counter", "figure")]
    keywords = "|".join(re.escape(name) for kind, name, _ in lacking if kind == "keyword")

    def spelt_out(test: str) -> str:
        return re.sub(rf"(?:\bis )?(?<![\w-])({keywords})(?=$|,| or )", r"keyword \1", test)

    rules = [rule.but(tests=tuple(map(spelt_out, rule.tests))) if keywords else rule for rule in owner.rules]
    inner = {
        field: tuple(self_contained(it, vocabulary) for it in getattr(owner, field))
        for field in ("abilities", "conditions")
        if hasattr(owner, field)
    }
    declared = tuple(dict.fromkeys([*owner.counters, *counters]))
    return cast(T, owner.but(rules=tuple(rules), counters=declared, **inner))
