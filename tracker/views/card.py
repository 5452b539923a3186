"""The combatant panel. It shows only what the rules in play have."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile

from tracker.engine.decide import Outcome
from tracker.engine.display import CardRows, Pool
from tracker.engine.rules.book import condition_of
from tracker.engine.ruleset import Situation
from tracker.model.ability import Ability
from tracker.model.combatant import Combatant
from tracker.model.commands import Add
from tracker.model.encounter import Recruit
from tracker.model.events import Noted
from tracker.model.lines import Line, Span, dim, figure, joined, line, named
from tracker.model.remembering import by_identity
from tracker.model.sheet import Sheet
from tracker.model.state import State
from tracker.model.terms import RulesName, Side
from tracker.model.words import counted
from tracker.rulesets import decide, situation
from tracker.views.ability_card import details, heading, listed_abilities
from tracker.views.narration import STANDINGS, lasting
from tracker.views.rule_card import condition_rules, sheet_rules

_TRAITS_NAMED = 3


def card_title(one: Combatant) -> Line:
    creature = "hero" if one.side == "heroes" else "squad" if one.minion_health else "foe"
    kind = one.sheet.role or (creature if one.is_creature else "object")
    return line(named(one), dim(f" · {kind}"))


def card(state: State, one: Combatant) -> Iterator[Line]:
    """Lazily, since a stat block is often longer than the panel."""
    yield from condition(state, one)
    yield line(dim(". ".join(filter(None, [", ".join(one.sheet.keywords), one.sheet.text]))))
    now = situation(state)
    listed = listed_abilities(state, one)
    written = set(map(id, one.sheet.abilities))
    own = len(list(takewhile(lambda pair: id(pair[1]) in written, listed)))
    yield from _keyed(state, one, listed[:own])
    for trait in _passives(one):
        yield line("  ", heading(state, one, trait))
        yield from details(state, one, trait)
    yield from sheet_rules(now, one.sheet)
    yield from _keyed(state, one, listed[own:])
    for feature in one.sheet.abilities:
        if feature.action == "malice":
            yield line(dim("Malice: "), heading(state, one, feature))
            yield from details(state, one, feature)
    for imposed in one.sheet.conditions:
        yield line(dim("Imposes: "), Span(imposed.name, "warn"))
        yield from condition_rules(now, imposed, one.sheet)


def _keyed(state: State, one: Combatant, abilities: list[tuple[str, Ability]]) -> Iterator[Line]:
    for key, ability in abilities:
        yield line(Span(f"{key:<2}", "key"), heading(state, one, ability))
        yield from details(state, one, ability)


def _joining(sheet: Sheet, side: Side, rules: RulesName) -> Outcome:
    return decide(State(rules=rules), Add(recruits=(Recruit(sheet=sheet, side=side),)), None)


def warnings(sheet: Sheet, side: Side, rules: RulesName) -> list[Line]:
    """What the log would warn of as a sheet joins."""
    noted = (it for it in _joining(sheet, side, rules).events if isinstance(it, Noted))
    return [line(Span(it.text, "warn")) for it in noted if it.kind == "warning"]


@by_identity(16)
def fielded(sheet: Sheet, side: Side, rules: RulesName) -> tuple[State, Combatant]:
    """A sheet alone on a table, so that its card can be drawn before it joins a real one."""
    state = _joining(sheet, side, rules).state
    return state, next(iter(state.combatants.values()))


def condition(state: State, one: Combatant, health: bool = True) -> list[Line]:
    """Everything but its abilities, starting with what changes in a fight."""
    now, declared = situation(state), defaultdict(list)
    for section, text in now.ask(CardRows(one)):
        declared[section].append(text)
    pools, traits = [*_pools(now, one, health), *declared["pools"]], [*_traits(one), *declared["traits"]]
    lines = [joined(pools)]
    for held in one.sustained:
        bearers = dict.fromkeys(who for who, effect in state.effects() if effect.held_by == held.id)
        names = ", ".join("the scene" if who is None else state.combatants[who].name for who in bearers)
        left = "" if held.expires is None else f" {counted(max(0, held.expires - state.clock), 'round')} left"
        lines.append(line(Span(f"◆ {held.name}", "focus"), names and f" → {names}", dim(left)))
    explained = set()
    for effect in (
        *one.effects,
        *(it for it in state.scene if it.source == one.id and condition_of(now, it)),
    ):
        source = state.get(effect.source)
        notes = [*lasting(state, effect), *([f"from {source.name}"] if source and source is not one else [])]
        notes += ["on the scene"] if effect not in one.effects else []
        notes += [f"on {counted(effect.minions, 'minion')}"] if effect.minions else []
        notes += ["secret"] if effect.secret else []
        lines.append(line(Span(effect.name, "warn"), dim(f" {', '.join(notes)}")))
        if effect.name not in explained and (meaning := condition_of(now, effect)):
            explained.add(effect.name)
            lines += condition_rules(now, meaning, one.sheet)
    lines += [*declared["now"], _active_traits(state, one), *declared["scores"], joined(traits)]
    return [each for each in lines + declared["lists"] if each]


def _passives(one: Combatant) -> list[Ability]:
    return [it for it in one.sheet.abilities if it.action == "passive"]


def _active_traits(state: State, one: Combatant) -> Line:
    """By name, those that run first. Each is told in full under the abilities."""
    traits = sorted(_passives(one), key=lambda it: not it.rules)
    named_rules = (rule.name for rule in one.sheet.rules if rule.name)
    names = [it for it in dict.fromkeys([*named_rules, *(it.name for it in traits)]) if it not in state.muted]
    more = dim(f" +{len(names) - _TRAITS_NAMED}") if len(names) > _TRAITS_NAMED else None
    return line(dim("Traits: "), Span(", ".join(names[:_TRAITS_NAMED]), "focus"), more) if names else ()


def _pools(now: Situation, one: Combatant, health: bool) -> Iterator[Line | Span]:
    if health and one.max_health is not None:
        yield Span(f"{one.health}/{one.max_health}", "strong")
    if one.standing != "ok":
        yield STANDINGS[one.standing]
    if one.temp:
        yield figure("temporary", one.temp)
    for pool in now.rules.declared(Pool):
        if pool.shows(one):
            yield figure(pool.title_for(one), pool.figure(one) if pool.figure else one.count(pool.name))


def _traits(one: Combatant) -> Iterator[Line]:
    sheet = one.sheet
    saves_on = f"{sheet.save_on}+" if sheet.save_on != Sheet.model_fields["save_on"].default else ""
    stated = {"speed": sheet.speed, "size": sheet.size, "saves on": saves_on, "group": one.group}
    yield from (figure(name, value) for name, value in stated.items() if value)
    yield from (figure(f"{kind} immunity", value) for kind, value in sheet.immunities.items())
    yield from (figure(f"{kind} weakness", value) for kind, value in sheet.weaknesses.items())
