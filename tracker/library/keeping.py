"""Turning what is on the table back into sheets and encounters, to keep for another day."""

import re

from tracker.model.combatant import Combatant
from tracker.model.encounter import Encounter, Recruit
from tracker.model.sheet import Sheet
from tracker.model.state import State


def library_sheet(one: Combatant) -> Sheet:
    """Without the number that told it from its copies."""
    return one.sheet.but(name=re.sub(r" \d+$", "", one.name)) if len(one.label) > 1 else one.sheet


def encounter_of(state: State) -> Encounter:
    """Everyone as their sheet describes them, whatever has befallen them since."""
    recruits = []
    for one in state.combatants.values():
        captain = state.get(one.captain)
        recruits.append(
            Recruit(
                sheet=one.sheet,
                side=one.side,
                count=(one.max_health or 0) // one.minion_health if one.minion_health else 1,
                captain=captain.name if captain else None,
                group=one.group,
                hidden=one.hidden,
                arrives=one.arrives,
            )
        )
    return Encounter(name=state.name, rules=state.rules, rulings=state.rulings, recruits=tuple(recruits))
