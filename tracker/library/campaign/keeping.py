"""Turning what is on the table back into sheets and encounters, to keep for another day."""

from math import ceil

from tracker.engine.mechanics.sheets import build_of
from tracker.library.rule_checks import Vocabulary, conditions_named, self_contained
from tracker.model.combatant import Combatant
from tracker.model.encounter import Encounter, Recruit
from tracker.model.sheet import Sheet
from tracker.model.state import State
from tracker.rulesets import situation


def library_sheet(state: State, one: Combatant) -> Sheet:
    """Without the number that told it from its copies, and with the GM's conditions that it speaks of."""
    sheet = _corrected(state, one)
    return sheet.but(
        name=one.kind, conditions=(*sheet.conditions, *conditions_named(sheet, state.conditions))
    )


def encounter_of(state: State) -> Encounter:
    """Everyone as the GM has prepared and corrected them, but without the harm that has befallen them."""
    recruits = tuple(_recruit(state, one) for one in _in_order(state))
    known = Vocabulary([*(it.sheet for it in recruits), *state.conditions.values()])
    name, objective, notes = state.briefing.name or state.name, state.briefing.objective, state.briefing.notes
    return Encounter(
        name=name,
        rules=state.rules,
        rulings=state.rulings,
        objective=objective,
        notes=notes,
        recruits=tuple(it.but(sheet=self_contained(it.sheet, known)) for it in recruits),
        conditions=tuple(self_contained(it, known) for it in state.conditions.values()),
    )


def rested_party(state: State) -> tuple[Recruit, ...]:
    """The living heroes, with nothing left of an earlier day: not even what their sheets came with."""
    party = (_recruit(state, one) for one in _in_order(state) if one.side == "heroes" and not one.dead)
    return tuple(
        it.but(sheet=_rested(it.sheet), surprised=False, arrives=None, waiting=False) for it in party
    )


def _rested(sheet: Sheet) -> Sheet:
    resource = sheet.resource and sheet.resource.but(value=0)
    return sheet.but(wounds=0, temp=0, surges=0, recoveries_used=0, victories=0, resource=resource)


def _in_order(state: State) -> list[Combatant]:
    return [state.combatants[who] for who in dict.fromkeys([*state.order, *state.combatants])]


def _recruit(state: State, one: Combatant) -> Recruit:
    captain = state.get(one.captain)
    due = (one.arrives or 0) > max(1, state.round)
    return Recruit(
        sheet=_corrected(state, one),
        side=one.side,
        count=max(1, ceil((one.max_health or 0) / one.minion_health)) if one.minion_health else 1,
        captain=captain.name if captain else None,
        group=one.group,
        hidden=one.hidden,
        surprised=one.has("surprised"),
        arrives=one.arrives if one.waiting == due else None,  # else the GM has overruled its round
        waiting=one.waiting and not due,
    )


def _as_far_as_mended(sheet: Sheet, hero: Combatant) -> Sheet:
    """What a hero's sheet came with is of the day that it was exported, and may have healed since."""
    return sheet.but(
        wounds=min(sheet.wounds, max(0, (hero.max_health or 0) - hero.health)),
        recoveries_used=min(sheet.recoveries_used, max(0, (sheet.recoveries or 0) - hero.recoveries)),
    )


def _corrected(state: State, one: Combatant) -> Sheet:
    """A sheet that takes the field with the maximum, the turns and the armor that this creature has."""
    now = situation(state)
    sheet = one.sheet.as_printed().but(armor=max(one.sheet.armor, one.armor), xp=one.xp)
    if one.side == "heroes":
        sheet = _as_far_as_mended(sheet, one)
    if build_of(now, sheet, one.side).turns != one.turns:
        sheet = sheet.but(turns=one.turns)
    if one.minion_health or not one.max_health or build_of(now, sheet, one.side).health == one.max_health:
        return sheet
    multiple = build_of(now, sheet.but(health=1), one.side).health
    if one.max_health % multiple:  # an Elite's maximum that no Life for each turn would give
        return sheet.but(health=one.max_health, turns=one.turns, elite=False)
    return sheet.but(health=one.max_health // multiple, turns=one.turns)
