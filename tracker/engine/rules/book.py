"""Which conditions there are, and which rules each creature has."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from tracker.engine.data_files import shipped
from tracker.engine.ruleset import Ruleset, Situation
from tracker.model.ability import Ability
from tracker.model.combatant import Combatant
from tracker.model.effects import Effect
from tracker.model.remembering import by_identity
from tracker.model.rule import OF_AN_ABILITY, Condition, Rule
from tracker.model.sheet import Sheet


class ConditionFile(NamedTuple):
    """A package's `conditions.yaml`. A later one's conditions replace their namesakes."""

    package: str


class RuleSource(NamedTuple):
    """Rules that a mechanic reads out of other fields of a sheet."""

    rules_of: Callable[[Sheet], Iterable[Rule]]


class Held(NamedTuple):
    """A rule, and where it is written."""

    rule: Rule
    name: str
    ability: Ability | None = None
    effect: Effect | None = None
    owner: int = 0

    @property
    def uses_its_ability(self) -> bool:
        """Whether it says when the ability may be used, not what the ability does once it is."""
        ability = self.ability
        if not ability or ability.action == "passive" or "running" in self.rule.tests or self.rule.follows_up:
            return False
        return ability.is_reaction or (
            not ability.lasts and bool(ability.cost or ability.tiers or ability.against)
        )

    def uses_it_at(self, moment: str) -> bool:
        """At a moment of the ability's own, it has been used already."""
        return moment not in OF_AN_ABILITY and self.uses_its_ability

    @property
    def cost(self) -> int:
        passive = self.ability and self.ability.action == "passive"
        return self.rule.cost or (self.ability.cost if self.ability and passive else 0)


class Index(NamedTuple):
    written: list[Held]
    by_moment: dict[str, list[Held]]
    outward: frozenset[str]
    """The moments at which it watches others."""
    auras: list[str]


_SIDES = {"allies": "ally", "enemies": "enemy"}


@cache
def built_in(rules: Ruleset) -> dict[str, Condition]:
    files = (shipped(it.package, "conditions.yaml") for it in rules.declared(ConditionFile))
    written = (each for file in files for each in file["conditions"])
    return {condition.name: condition for condition in map(Condition.model_validate, written)}


def conditions(now: Situation) -> dict[str, Condition]:
    return built_in(now.rules) | now.state.conditions


def condition_of(now: Situation, effect: Effect) -> Condition | None:
    return effect.condition or now.state.conditions.get(effect.name) or built_in(now.rules).get(effect.name)


def conditions_borne(now: Situation, one: Combatant) -> list[Condition]:
    return [it for effect in one.effects if (it := condition_of(now, effect))]


def counters(now: Situation) -> list[str]:
    """Those that some sheet or condition in the fight declares."""
    sheets = [one.sheet for one in now.state.combatants.values()]
    declaring: list[Sheet | Ability | Condition] = [*sheets, *now.state.conditions.values()]
    for sheet in sheets:
        declaring += sheet.abilities
        declaring += sheet.own_conditions
    declaring += (it.condition for _, it in now.state.effects() if it.condition)
    borne = (name for one in now.state.combatants.values() for name in one.counters)
    kept = (name for each in declaring if isinstance(each, Condition) for name in each.keeps)
    return list(dict.fromkeys([*(name for each in declaring for name in each.counters), *kept, *borne]))


def moments_of(rule: Rule, ability: Ability | None = None) -> tuple[str, ...]:
    """Every rule at the table is asked this at the start, so its `do` is read only where that decides it."""
    moments = rule.when or (("use",) if ability and _goes_with_a_use(rule, ability) else ("always",))
    # What changes a use is judged before its roll, unless it asks about that roll.
    return ("hit",) if moments == ("use",) and rule.hangs_on_the_dice and rule.changes else moments


def _goes_with_a_use(rule: Rule, ability: Ability) -> bool:
    return ability.action != "passive" or not rule.only_modifies


def reach(rule: Rule, moment: str) -> tuple[str, ...]:
    """Whose moment it is. A modifier for allies or enemies is about their rolls."""
    if moment == "always" and rule.of == ("self",) and rule.to:
        return tuple(_SIDES.get(to, "self") for to in rule.to)
    return rule.of


def name_on_a_sheet(rule: Rule) -> str:
    return rule.name or rule.do[:40] or "Rule"


def _written_in(rules: Ruleset, writing: Sheet | Condition) -> Iterator[Held]:
    if isinstance(writing, Condition):
        yield from (Held(rule, rule.name or writing.name) for rule in writing.rules)
        return
    derived = (rule for source in rules.declared(RuleSource) for rule in source.rules_of(writing))
    yield from (Held(rule, name_on_a_sheet(rule)) for rule in (*writing.rules, *derived))
    for ability in writing.abilities:
        yield from (Held(rule, rule.name or ability.name, ability) for rule in ability.rules)


def always_of(kind: str) -> str:
    """Watched like a moment, so that a crowd's auras of other kinds are never looked at."""
    return f"always {kind}"


@by_identity(4096)
def indexed(rules: Ruleset, writing: Sheet | Condition) -> Index:
    index: dict[str, list[Held]] = {}
    for held in (written := list(_written_in(rules, writing))):
        for moment in moments_of(held.rule, held.ability):
            index.setdefault(moment, []).append(held)
    outward = {at for at, every in index.items() for held in every if reach(held.rule, at) != ("self",)}
    for held in index.get("always", ()):
        if reach(held.rule, "always") != ("self",):
            outward |= {always_of(modifier.kind) for modifier in held.rule.modifiers}
    return Index(written, index, frozenset(outward), _auras(index))


def _auras(by_moment: dict[str, list[Held]]) -> list[str]:
    found = (
        held.name
        for moment in ("always", "turn start", "turn end")
        for held in by_moment.get(moment, ())
        if (not held.ability or held.ability.action == "passive")
        and reach(held.rule, moment) != ("self",)
        and "subject partner" not in held.rule.tests
    )
    return list(dict.fromkeys(found))


def rules_of_sheet(rules: Ruleset, sheet: Sheet) -> list[Held]:
    return indexed(rules, sheet).written


def is_tested_by(rules: Ruleset, sheet: Sheet, word: str) -> bool:
    """Whether any of its rules asks about this, and so it is worth recording."""
    return any(word in test for held in rules_of_sheet(rules, sheet) for test in held.rule.tests)


def auras(now: Situation, one: Combatant) -> list[str]:
    """The names of its sheet's rules that bear on others' turns and rolls, and not only its partner's."""
    return [name for name in indexed(now.rules, one.sheet).auras if name not in now.state.muted]
