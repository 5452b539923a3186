"""Both games at one table: Enigma's turns, powers and Life, with Draw Steel's rolls and potencies."""

from tracker.engine.ruleset import Ruleset
from tracker.engine.shared import SHARED
from tracker.games.draw_steel.ruleset import ABILITY_ROLLS, AFTERMATH
from tracker.games.enigma.fixed_order import FIXED_ORDER
from tracker.games.enigma.life import LIFE
from tracker.games.enigma.ruleset import POWERS

HYBRID = Ruleset("hybrid", FIXED_ORDER, LIFE, (*SHARED, *ABILITY_ROLLS, *POWERS, *AFTERMATH))
