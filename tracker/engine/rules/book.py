"""Which conditions there are, and which rules each creature has."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from tracker.engine.data_files import shipped
from tracker.engine.ruleset import Ruleset, Situation
from tracker.model.ability import Ability
from tracker.model.combatant import Combatant
from tracker.model.effects import Effect
from tracker.model.rule import OF_AN_ABILITY, Condition, Rule
from tracker.model.sheet import Sheet
from tracker.model.state import State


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

    @property
    def cost(self) -> int:
        passive = self.ability and self.ability.action == "passive"
        return self.rule.cost or (self.ability.cost if self.ability and passive else 0)


class _Index(NamedTuple):
    written: list[Held]
    by_moment: dict[str, list[Held]]
    outward: frozenset[str]
    """The moments at which it watches others."""
    keeps: object
    """What it was made from, so that the ids in its key stay theirs."""


_KEPT = 4096
_SIDES = {"allies": "ally", "enemies": "enemy"}
_indexes: dict[tuple[int, int], _Index] = {}


@cache
def built_in(rules: Ruleset) -> dict[str, Condition]:
    files = (shipped(it.package, "conditions.yaml") for it in rules.declared(ConditionFile))
    written = (each for file in files for each in file["conditions"])
    return {condition.name: condition for condition in map(Condition.model_validate, written)}


def conditions(now: Situation) -> dict[str, Condition]:
    return built_in(now.rules) | now.state.conditions


def condition_of(now: Situation, effect: Effect) -> Condition | None:
    return effect.condition or now.state.conditions.get(effect.name) or built_in(now.rules).get(effect.name)


def counters(now: Situation) -> list[str]:
    """Those that some sheet or condition in the fight declares."""
    sheets = [one.sheet for one in now.state.combatants.values()]
    declaring: list[Sheet | Ability | Condition] = [*sheets, *now.state.conditions.values()]
    for sheet in sheets:
        declaring += sheet.abilities
        declaring += sheet.own_conditions
    borne = (name for one in now.state.combatants.values() for name in one.counters)
    return list(dict.fromkeys([*(name for each in declaring for name in each.counters), *borne]))


def moments_of(rule: Rule, ability: Ability | None = None) -> tuple[str, ...]:
    used = ability is not None and not (ability.action == "passive" and rule.only_modifies)
    moments = rule.when or (("use",) if used else ("always",))
    # What changes a use is judged before its roll, unless it asks about that roll.
    return ("hit",) if moments == ("use",) and rule.changes and rule.hangs_on_the_dice else moments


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


def _always(kind: str) -> str:
    """Watched like a moment, so that a crowd's auras of other kinds are never looked at."""
    return f"always {kind}"


def _indexed(rules: Ruleset, writing: Sheet | Condition) -> _Index:
    """Sheets cannot be hashed, so each is kept with its id."""
    key = id(rules), id(writing)
    if not (found := _indexes.get(key)):  # Read once: the phones' thread may empty it meanwhile.
        if len(_indexes) > _KEPT:
            _indexes.clear()
        index: dict[str, list[Held]] = {}
        for held in (written := list(_written_in(rules, writing))):
            for moment in moments_of(held.rule, held.ability):
                index.setdefault(moment, []).append(held)
        outward = {at for at, every in index.items() for held in every if reach(held.rule, at) != ("self",)}
        for held in index.get("always", ()):
            if reach(held.rule, "always") != ("self",):
                outward |= {_always(modifier.kind) for modifier in held.rule.modifiers}
        _indexes[key] = found = _Index(written, index, frozenset(outward), (rules, writing))
    return found


def rules_of_sheet(rules: Ruleset, sheet: Sheet) -> list[Held]:
    return _indexed(rules, sheet).written


class _Holdings:
    """The rules that one creature has just now. A fight asks for them thousands of times between changes."""

    def __init__(self, now: Situation, one: Combatant) -> None:
        self._one = one
        self._keeps = now.rules, now.state.conditions
        borne = ((effect, condition_of(now, effect)) for effect in one.effects)
        self._indexes = [
            (None, _indexed(now.rules, one.sheet)),
            *((effect, _indexed(now.rules, condition)) for effect, condition in borne if condition),
        ]
        self.watches = frozenset[str]().union(*(index.outward for _, index in self._indexes))
        self._known: dict[tuple[str, str], list[Held]] = {}

    def about(self, whose: str, moment: str) -> list[Held]:
        """Those that listen to that moment of `self`, of an `ally` or of an `enemy`."""
        if (found := self._known.get((whose, moment))) is None:
            self._known[whose, moment] = found = [
                held._replace(effect=effect, owner=self._one.id)
                for effect, index in self._indexes
                for held in index.by_moment.get(moment, ())
                if _concerns(held, whose, moment) and self._is_live(held, moment)
            ]
        return found

    def _is_live(self, held: Held, moment: str) -> bool:
        ability = held.ability
        if not (ability and ability.lasts and moment not in OF_AN_ABILITY):
            return True
        return bool(self._one.running(ability.name)) or (held.uses_its_ability and moment != "always")


_holdings: dict[tuple[int, ...], _Holdings] = {}


def _holdings_of(now: Situation, one: Combatant) -> _Holdings:
    key = one.id, id(one.sheet), id(one.effects), id(one.sustained), id(now.state.conditions), id(now.rules)
    if not (found := _holdings.get(key)):
        if len(_holdings) > _KEPT:
            _holdings.clear()
        _holdings[key] = found = _Holdings(now, one)
    return found


def auras(now: Situation, one: Combatant) -> list[str]:
    """The names of its sheet's rules that bear on others' turns and rolls."""
    traits = (it for it in one.sheet.abilities if it.action == "passive")
    written = [
        *((rule, name_on_a_sheet(rule), None) for rule in one.sheet.rules),
        *((rule, rule.name or trait.name, trait) for trait in traits for rule in trait.rules),
    ]
    found = (
        name
        for moment in ("always", "turn start", "turn end")
        for rule, name, trait in written
        if reach(rule, moment) != ("self",) and moment in moments_of(rule, trait)
    )
    return [name for name in dict.fromkeys(found) if name not in now.state.muted]


class _NewWatchers(dict[str, set[int]]):
    """By moment, those who have come by rules about others since the command began."""


def note_new_rules(now: Situation, who: int) -> None:
    for moment in _holdings_of(now, now[who]).watches:
        now.notes(_NewWatchers).setdefault(moment, set()).add(who)


_scanned: list[tuple[object, State, dict[str, list[int]]]] = []


def _watchers(now: Situation) -> dict[str, list[int]]:
    """By moment, who has a rule about others. The odds ask this of one state many times."""
    for rules, state, known in _scanned:
        if state is now.before and rules is now.rules:
            return known
    found: dict[str, list[int]] = {}
    for one in now.before.combatants.values():
        for moment in _holdings_of(now, one).watches:
            found.setdefault(moment, []).append(one.id)
    _scanned[:] = [(now.rules, now.before, found), *_scanned[:3]]
    return found


def moments_heard(now: Situation, subject: Combatant) -> set[str]:
    """At no other has the creature any listeners."""
    borne = (condition_of(now, effect) for effect in (*subject.effects, *now.state.scene))
    writings: list[Sheet | Condition] = [subject.sheet, *filter(None, borne)]
    watched = (moment for moment in _watchers(now) if not moment.startswith(_always("")))
    return {*watched, *(moment for it in writings for moment in _indexed(now.rules, it).by_moment)}


def listeners(now: Situation, subject: Combatant, moment: str, modifier: str = "") -> list[Held]:
    """The rules that a creature's moment concerns: its own, then the roster's in order, then the scene's.

    With a kind of `modifier`, those who hold none such over others are passed over.
    """
    state, watched = now.state, _always(modifier) if modifier else moment
    found = list(_holdings_of(now, subject).about("self", moment))
    if subject.is_creature and not subject.waiting:
        watchers = _watchers(now).get(watched, [])
        if new := now.notes(_NewWatchers).get(watched):
            watching = {*watchers, *new}
            watchers = [who for who in state.combatants if who in watching]
        for who in watchers:
            if who != subject.id and (one := state.combatants.get(who)) and not (one.dead or one.waiting):
                found += _holdings_of(now, one).about(_relation(one, subject), moment)
        for effect in state.scene:
            found += _on_the_scene(now, effect, subject, moment)
    return [it for it in found if it.name not in state.muted] if state.muted else found


def _on_the_scene(now: Situation, effect: Effect, subject: Combatant, moment: str) -> Iterator[Held]:
    """A built-in condition needs a bearer."""
    if condition := effect.condition or now.state.conditions.get(effect.name):
        owner = now.state.get(effect.source) or subject
        for held in _indexed(now.rules, condition).by_moment.get(moment, ()):
            if _concerns(held, _relation(owner, subject), moment):
                yield held._replace(effect=effect, owner=owner.id)


def _relation(owner: Combatant, subject: Combatant) -> str:
    return "self" if owner.id == subject.id else "ally" if owner.side == subject.side else "enemy"


def _concerns(held: Held, relation: str, moment: str) -> bool:
    whose = reach(held.rule, moment)
    return relation in whose or "anyone" in whose
