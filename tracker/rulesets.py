"""The three games. Mechanics react in the order listed: health comes first, so a lethal hit owes no check."""

from tracker.engine.decide import Outcome, decide_in
from tracker.engine.mechanics.abilities import ABILITIES
from tracker.engine.mechanics.called_hits import CALLED_HITS
from tracker.engine.mechanics.conditions import CONDITIONS
from tracker.engine.mechanics.copies import COPIES
from tracker.engine.mechanics.corrections import CORRECTIONS
from tracker.engine.mechanics.damage import DAMAGE
from tracker.engine.mechanics.health import HEALTH
from tracker.engine.mechanics.owed import OWED_ROLLS
from tracker.engine.mechanics.roster import ROSTER
from tracker.engine.mechanics.saving_throws import SAVING_THROWS
from tracker.engine.mechanics.secrets import SECRETS
from tracker.engine.mechanics.sustain import SUSTAIN
from tracker.engine.mechanics.turns import TURNS
from tracker.engine.ruleset import Ruleset, Situation
from tracker.games.draw_steel.bleeding import BLEEDING
from tracker.games.draw_steel.costs import COSTS
from tracker.games.draw_steel.dazed import DAZED
from tracker.games.draw_steel.edges import EDGES
from tracker.games.draw_steel.free_order import FIRST_SIDE, FREE_ORDER
from tracker.games.draw_steel.free_strikes import FREE_STRIKES, HERO_BASICS
from tracker.games.draw_steel.hero_tokens import HERO_TOKENS
from tracker.games.draw_steel.malice import MALICE
from tracker.games.draw_steel.persistent import PERSISTENT
from tracker.games.draw_steel.power_roll import POWER_ROLLS
from tracker.games.draw_steel.recoveries import RECOVERIES
from tracker.games.draw_steel.resources import RESOURCES
from tracker.games.draw_steel.squads import SQUADS
from tracker.games.draw_steel.stamina import DYING, STAMINA
from tracker.games.draw_steel.surges import SURGES
from tracker.games.draw_steel.triggered import TRIGGERED_ACTIONS
from tracker.games.draw_steel.villains import VILLAINS
from tracker.games.enigma.actions import ACTIONS
from tracker.games.enigma.capacities import CAPACITIES
from tracker.games.enigma.contests import CONTESTS
from tracker.games.enigma.elites import ELITES
from tracker.games.enigma.escalation import ESCALATION
from tracker.games.enigma.fixed_order import FIXED_ORDER, ORDER_OF_BATTLE
from tracker.games.enigma.focus import FOCUS
from tracker.games.enigma.life import LIFE, MORTAL_PERIL
from tracker.games.enigma.rests import RESTS
from tracker.games.enigma.strain import STRAIN
from tracker.model.commands import Command
from tracker.model.dice import Dice
from tracker.model.state import State

_CORE = (HEALTH, DAMAGE, ROSTER, COPIES, TURNS, OWED_ROLLS, ABILITIES, CALLED_HITS, SUSTAIN, CORRECTIONS)
_DURATIONS = (CONDITIONS, SAVING_THROWS, SECRETS)
_POWERS = (
    ORDER_OF_BATTLE,
    ESCALATION,
    CAPACITIES,
    CONTESTS,
    STRAIN,
    FOCUS,
    ACTIONS,
    ELITES,
    MORTAL_PERIL,
    RESTS,
)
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


def situation(state: State) -> Situation:
    return Situation(rules_of(state), state)


def decide(
    state: State, command: Command, dice: Dice | None, serial: int | None = None, replaying: bool = False
) -> Outcome:
    """What a command does. Without dice it is a preview, which stops at the first roll.

    New things take their ids from `serial`. While `replaying`, an owed roll holds nothing up.
    """
    return decide_in(situation(state), command, dice, serial, replaying)
