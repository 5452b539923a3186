"""The combatant panel. It shows only what the rules in play have."""

from collections.abc import Iterator

from tracker.engine.mechanics.potency import strengths
from tracker.games.draw_steel.costs import currency
from tracker.games.draw_steel.power_roll import POWER_ROLLS
from tracker.games.draw_steel.recoveries import RECOVERIES, recovery_value
from tracker.games.draw_steel.resources import RESOURCES, trigger_spent
from tracker.games.draw_steel.triggered import TRIGGERED_ACTIONS, triggered_left
from tracker.games.enigma.actions import ACTIONS, ACTIONS_A_TURN
from tracker.games.enigma.capacities import CAPACITIES, speed
from tracker.model.combatant import Combatant
from tracker.model.commands import Add
from tracker.model.encounter import Recruit
from tracker.model.sheet import Sheet
from tracker.model.state import State
from tracker.model.terms import CAPACITIES as CAPACITY_NAMES
from tracker.model.terms import CHARACTERISTICS, RulesName, Side
from tracker.model.words import counted
from tracker.rulesets import decide, rules_of
from tracker.views.ability_card import details, heading, keyed_abilities, keyed_features
from tracker.views.narration import STANDINGS, lasting
from tracker.views.text import Line, Span, dim, joined, line, named

# A figure and its name are joined by a no-break space, so that wrapping keeps them together.
_TIE = "\xa0"


def card_title(one: Combatant) -> Line:
    kind = one.sheet.role or ("hero" if one.side == "heroes" else "squad" if one.minion_health else "foe")
    return line(named(one), dim(f" · {kind}"))


def card(state: State, one: Combatant) -> Iterator[Line]:
    """Lazily, since a stat block is often longer than the panel."""
    yield from condition(state, one)
    yield line(dim(one.sheet.text))
    for key, ability in keyed_abilities(state, one).items():
        yield line(Span(f"{key} ", "key"), heading(state, one, ability))
        yield from details(state, one, ability)
    for feature in keyed_features(state, one).values():
        if feature in one.sheet.abilities:
            yield line(dim("Malice: "), heading(state, one, feature))
            yield from details(state, one, feature)


def fielded(sheet: Sheet, side: Side, rules: RulesName) -> tuple[State, Combatant]:
    """A sheet alone on a table, so that its card can be drawn before it joins a real one."""
    state = decide(State(rules=rules), Add(recruits=(Recruit(sheet=sheet, side=side),)), None).state
    return state, next(iter(state.combatants.values()))


def condition(state: State, one: Combatant) -> list[Line]:
    """Everything but its abilities."""
    lines = [joined(_pools(state, one)), *_scores(state, one), joined(_traits(state, one))]
    for held in one.sustained:
        bearers = dict.fromkeys(who for who, effect in state.effects() if effect.held_by == held.id)
        names = ", ".join("the scene" if who is None else state.combatants[who].name for who in bearers)
        left = "" if held.expires is None else f" {counted(max(0, held.expires - state.clock), 'round')} left"
        lines.append(line(Span(f"◆ {held.name}", "focus"), names and f" → {names}", dim(left)))
    for effect in one.effects:
        source = state.get(effect.source)
        notes = [*lasting(state, effect), *([f"from {source.name}"] if source and source is not one else [])]
        notes += ["secret"] if effect.secret else []
        lines.append(line(Span(effect.name, "warn"), dim(f" {', '.join(notes)}")))
    if RESOURCES in rules_of(state):
        lines += triggers(state, one)
    return [each for each in lines if each]


def triggers(state: State, one: Combatant) -> list[Line]:
    return [
        line(
            dim("✓ " if trigger_spent(state, one, number) else "○ "),
            Span(f"+{it.gain} ", "accent"),
            dim(it.when),
        )
        for number, it in enumerate(one.sheet.resource.triggers if one.sheet.resource else (), 1)
    ]


def _figure(name: str, value: object) -> Line:
    return line(dim(f"{name} ".replace(" ", _TIE)), str(value))


def _pools(state: State, one: Combatant) -> Iterator[Line | Span | None]:
    rules, sheet = rules_of(state), one.sheet
    if one.max_health is not None:
        yield Span(f"{one.health}/{one.max_health}", "strong")
    yield STANDINGS[one.standing] if one.standing != "ok" else None
    if one.minion_health:
        yield line(f"{counted(one.minions or 0, 'minion')} of {one.minion_health}")
    yield _figure("temporary", one.temp) if one.temp else None
    yield _figure("armor", f"{one.armor}/{sheet.armor}") if one.armor or sheet.armor else None
    if RESOURCES in rules and sheet.resource:
        yield _figure(currency(one), one.resource if one.counts_resource else f"with{_TIE}the{_TIE}player")
    yield _figure("surges", one.surges) if one.surges else None
    if RECOVERIES in rules and sheet.recoveries is not None:
        yield _figure("Recoveries", f"{one.recoveries}×{recovery_value(one)}")
    yield _figure("Victories", one.victories) if one.victories and RESOURCES in rules else None
    if ACTIONS in rules and state.in_combat and one.takes_turns:
        left = one.actions if state.active == one.id else max(0, ACTIONS_A_TURN - one.borrowed)
        yield line(dim(f"actions{_TIE}"), Span("●" * left, "accent"), dim("○" * (ACTIONS_A_TURN - left)))
    if TRIGGERED_ACTIONS in rules and state.in_combat and one.takes_turns:
        left = max(0, triggered_left(state, one))
        yield line(dim(f"triggered{_TIE}"), Span("●" * left, "accent"), dim("○" * (sheet.reactions - left)))


def _scores(state: State, one: Combatant) -> Iterator[Line]:
    rules, sheet = rules_of(state), one.sheet
    if POWER_ROLLS in rules and (one.max_health is not None or sheet.characteristics):
        scores = joined((line(dim(name[0].upper()), f"{sheet.score(name)}") for name in CHARACTERISTICS), " ")
        potency = _figure("potency", "/".join(map(str, strengths(sheet)))) if one.side == "heroes" else None
        yield joined([scores, potency])
    if CAPACITIES in rules:
        dice = (
            line(
                dim(name[0].upper()),
                Span(f"d{one.die(name)}↓", "bad") if name in one.shrunken else f"d{one.die(name)}",
            )
            for name in CAPACITY_NAMES
        )
        yield joined(dice, " ")


def _traits(state: State, one: Combatant) -> Iterator[Line | None]:
    rules, sheet = rules_of(state), one.sheet
    if sheet.speed or POWER_ROLLS not in rules:
        yield _figure("speed", sheet.speed or speed(one))
    yield _figure("size", sheet.size) if sheet.size else None
    yield _figure("stability", sheet.stability) if sheet.stability else None
    yield (
        _figure("saves on", f"{sheet.save_on}+")
        if sheet.save_on != Sheet.model_fields["save_on"].default
        else None
    )
    yield from (_figure(f"{kind} immunity", value) for kind, value in sheet.immunities.items())
    yield from (_figure(f"{kind} weakness", value) for kind, value in sheet.weaknesses.items())
    yield _figure("End Effect", sheet.end_effect) if sheet.end_effect is not None else None
    yield _figure("group", one.group) if one.group else None
    if captain := state.get(one.captain):
        yield _figure("captain", captain.name + f": {sheet.with_captain}" * bool(sheet.with_captain))
