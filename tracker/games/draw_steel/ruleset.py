"""Draw Steel's mechanics, in the order in which they react."""

from tracker.engine.ruleset import Ruleset
from tracker.engine.shared import SHARED
from tracker.games.draw_steel.actions.compelled import COMPELLED
from tracker.games.draw_steel.actions.cutting_in import CUTTING_IN
from tracker.games.draw_steel.actions.dazed import DAZED
from tracker.games.draw_steel.actions.free_order import FIRST_SIDE, FREE_ORDER
from tracker.games.draw_steel.actions.free_strikes import FREE_STRIKES, HERO_BASICS
from tracker.games.draw_steel.actions.maneuvers import MANEUVERS
from tracker.games.draw_steel.actions.overreach import OVERREACH
from tracker.games.draw_steel.actions.performances import PERFORMANCES
from tracker.games.draw_steel.actions.shared_turn import SHARED_TURNS
from tracker.games.draw_steel.actions.triggered_actions import TRIGGERED_ACTIONS
from tracker.games.draw_steel.features.attaching import FEATURES
from tracker.games.draw_steel.foes.budget import BUDGET, STAKES
from tracker.games.draw_steel.foes.captains import CAPTAINS
from tracker.games.draw_steel.foes.squads import SQUADS
from tracker.games.draw_steel.foes.villains import VILLAINS
from tracker.games.draw_steel.followers.companions import COMPANIONS
from tracker.games.draw_steel.followers.masters import MASTERS
from tracker.games.draw_steel.followers.minion_combat import MINION_COMBAT
from tracker.games.draw_steel.followers.minions import MINIONS
from tracker.games.draw_steel.health.bleeding import BLEEDING
from tracker.games.draw_steel.health.recoveries import RECOVERIES
from tracker.games.draw_steel.health.stamina import DYING, STAMINA
from tracker.games.draw_steel.health.stated_immunities import STATED_IMMUNITIES
from tracker.games.draw_steel.movement.collisions import COLLISIONS
from tracker.games.draw_steel.movement.forced_movement import STABILITY
from tracker.games.draw_steel.movement.speed import SPEED_IN_SQUARES
from tracker.games.draw_steel.resources.costs import COSTS
from tracker.games.draw_steel.resources.hero_tokens import HERO_TOKENS
from tracker.games.draw_steel.resources.heroic_resources import RESOURCES
from tracker.games.draw_steel.resources.late_costs import LATE_COSTS
from tracker.games.draw_steel.resources.lent_tokens import LENT_TOKENS
from tracker.games.draw_steel.resources.malice import MALICE
from tracker.games.draw_steel.resources.persistent import PERSISTENT
from tracker.games.draw_steel.resources.surges import SURGES
from tracker.games.draw_steel.resources.triggered_gains import TRIGGERED_GAINS
from tracker.games.draw_steel.rolls.characteristic_tests import IMPROVISED_TESTS
from tracker.games.draw_steel.rolls.edges import EDGES
from tracker.games.draw_steel.rolls.potencies import POTENCIES
from tracker.games.draw_steel.rolls.power_roll import POWER_ROLLS

ABILITY_ROLLS = (
    FEATURES,
    POTENCIES,
    STABILITY,
    COLLISIONS,
    FREE_STRIKES,
    COMPELLED,
    POWER_ROLLS,
    IMPROVISED_TESTS,
    EDGES,
    COSTS,
    LATE_COSTS,
    RESOURCES,
    TRIGGERED_GAINS,
    PERSISTENT,
    PERFORMANCES,
    STATED_IMMUNITIES,
    MALICE,
    SURGES,
    SQUADS,
    CAPTAINS,
    MASTERS,
    COMPANIONS,
    MINIONS,
    MINION_COMBAT,
    BUDGET,
    SPEED_IN_SQUARES,
)
AFTERMATH = (VILLAINS, DAZED, BLEEDING)
_BY_THE_BOOK = (
    HERO_BASICS,
    MANEUVERS,
    OVERREACH,
    CUTTING_IN,
    FIRST_SIDE,
    TRIGGERED_ACTIONS,
    DYING,
    RECOVERIES,
    STAKES,
    HERO_TOKENS,
    LENT_TOKENS,
)

DRAW_STEEL = Ruleset(
    "draw-steel", FREE_ORDER, STAMINA, (*SHARED, *ABILITY_ROLLS, SHARED_TURNS, *AFTERMATH, *_BY_THE_BOOK)
)
