"""Draw Steel's mechanics, in the order in which they react."""

from tracker.engine.ruleset import Ruleset
from tracker.engine.shared import SHARED
from tracker.games.draw_steel.bleeding import BLEEDING
from tracker.games.draw_steel.budget import BUDGET, STAKES
from tracker.games.draw_steel.collisions import COLLISIONS
from tracker.games.draw_steel.compelled import COMPELLED
from tracker.games.draw_steel.costs import COSTS
from tracker.games.draw_steel.dazed import DAZED
from tracker.games.draw_steel.edges import EDGES
from tracker.games.draw_steel.features.attaching import FEATURES
from tracker.games.draw_steel.forced_movement import STABILITY
from tracker.games.draw_steel.free_order import FIRST_SIDE, FREE_ORDER
from tracker.games.draw_steel.free_strikes import FREE_STRIKES, HERO_BASICS
from tracker.games.draw_steel.hero_tokens import HERO_TOKENS
from tracker.games.draw_steel.improvised_tests import IMPROVISED_TESTS
from tracker.games.draw_steel.malice import MALICE
from tracker.games.draw_steel.maneuvers import MANEUVERS
from tracker.games.draw_steel.overreach import OVERREACH
from tracker.games.draw_steel.performances import PERFORMANCES
from tracker.games.draw_steel.persistent import PERSISTENT
from tracker.games.draw_steel.potencies import POTENCIES
from tracker.games.draw_steel.power_roll import POWER_ROLLS
from tracker.games.draw_steel.recoveries import RECOVERIES
from tracker.games.draw_steel.resources import RESOURCES
from tracker.games.draw_steel.speed import SPEED_IN_SQUARES
from tracker.games.draw_steel.squads import SQUADS
from tracker.games.draw_steel.stamina import DYING, STAMINA
from tracker.games.draw_steel.stated_immunities import STATED_IMMUNITIES
from tracker.games.draw_steel.surges import SURGES
from tracker.games.draw_steel.triggered import TRIGGERED_ACTIONS
from tracker.games.draw_steel.triggered_gains import TRIGGERED_GAINS
from tracker.games.draw_steel.villains import VILLAINS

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
    RESOURCES,
    TRIGGERED_GAINS,
    PERSISTENT,
    PERFORMANCES,
    STATED_IMMUNITIES,
    MALICE,
    SURGES,
    SQUADS,
    BUDGET,
    SPEED_IN_SQUARES,
)
AFTERMATH = (VILLAINS, DAZED, BLEEDING)
_BY_THE_BOOK = (
    HERO_BASICS,
    MANEUVERS,
    OVERREACH,
    FIRST_SIDE,
    TRIGGERED_ACTIONS,
    DYING,
    RECOVERIES,
    STAKES,
    HERO_TOKENS,
)

DRAW_STEEL = Ruleset("draw-steel", FREE_ORDER, STAMINA, (*SHARED, *ABILITY_ROLLS, *AFTERMATH, *_BY_THE_BOOK))
