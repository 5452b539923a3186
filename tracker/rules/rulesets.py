"""The three games. Mechanics react in the order listed: health comes first, so a lethal hit owes no check."""

from tracker.model.state import State
from tracker.rules.core.abilities import ABILITIES
from tracker.rules.core.called_hits import CALLED_HITS
from tracker.rules.core.conditions import CONDITIONS
from tracker.rules.core.corrections import CORRECTIONS
from tracker.rules.core.damage import DAMAGE
from tracker.rules.core.health import HEALTH
from tracker.rules.core.owed import OWED_ROLLS
from tracker.rules.core.roster import ROSTER
from tracker.rules.core.saves import SAVING_THROWS
from tracker.rules.core.sustain import SUSTAIN
from tracker.rules.core.turns import TURNS
from tracker.rules.draw_steel.bleeding import BLEEDING
from tracker.rules.draw_steel.costs import COSTS
from tracker.rules.draw_steel.dazed import DAZED
from tracker.rules.draw_steel.edges import EDGES
from tracker.rules.draw_steel.free_order import FIRST_SIDE, FREE_ORDER
from tracker.rules.draw_steel.free_strikes import FREE_STRIKES, HERO_BASICS
from tracker.rules.draw_steel.hero_tokens import HERO_TOKENS
from tracker.rules.draw_steel.malice import MALICE
from tracker.rules.draw_steel.persistent import PERSISTENT
from tracker.rules.draw_steel.power_roll import POWER_ROLLS
from tracker.rules.draw_steel.recoveries import RECOVERIES
from tracker.rules.draw_steel.resources import RESOURCES
from tracker.rules.draw_steel.squads import SQUADS
from tracker.rules.draw_steel.stamina import DYING, STAMINA
from tracker.rules.draw_steel.surges import SURGES
from tracker.rules.draw_steel.triggered import TRIGGERED_ACTIONS
from tracker.rules.draw_steel.villains import VILLAINS
from tracker.rules.engine import Ruleset
from tracker.rules.enigma.actions import ACTIONS
from tracker.rules.enigma.capacities import CAPACITIES
from tracker.rules.enigma.contests import CONTESTS
from tracker.rules.enigma.elites import ELITES
from tracker.rules.enigma.escalation import ESCALATION
from tracker.rules.enigma.fixed_order import FIXED_ORDER
from tracker.rules.enigma.focus import FOCUS
from tracker.rules.enigma.life import LIFE, MORTAL_PERIL
from tracker.rules.enigma.rests import RESTS
from tracker.rules.enigma.strain import STRAIN

_CORE = (HEALTH, DAMAGE, ROSTER, TURNS, OWED_ROLLS, ABILITIES, CALLED_HITS, SUSTAIN, CORRECTIONS)
_DURATIONS = (CONDITIONS, SAVING_THROWS)
_POWERS = (ESCALATION, CAPACITIES, CONTESTS, STRAIN, FOCUS, ACTIONS, ELITES, MORTAL_PERIL, RESTS)
_POTENCIES = (FREE_STRIKES, POWER_ROLLS, EDGES, COSTS, RESOURCES, PERSISTENT, MALICE, SURGES, SQUADS)
_AFTERMATH = (VILLAINS, DAZED, BLEEDING)
_BY_THE_BOOK = (HERO_BASICS, FIRST_SIDE, TRIGGERED_ACTIONS, DYING, RECOVERIES, HERO_TOKENS)

RULESETS = {
    rules.name: rules
    for rules in (
        Ruleset("hybrid", FIXED_ORDER, LIFE, (*_CORE, *_DURATIONS, *_POTENCIES, *_POWERS, *_AFTERMATH)),
        Ruleset("enigma", FIXED_ORDER, LIFE, (*_CORE, *_DURATIONS, *_POWERS), escalation_resets="rest"),
        Ruleset(
            "draw-steel", FREE_ORDER, STAMINA, (*_CORE, *_DURATIONS, *_POTENCIES, *_AFTERMATH, *_BY_THE_BOOK)
        ),
    )
}


def rules_of(state: State) -> Ruleset:
    return RULESETS[state.rules]
