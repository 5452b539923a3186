"""Enigma's mechanics, in the order in which they react."""

from tracker.engine.ruleset import Ruleset
from tracker.engine.shared import SHARED
from tracker.games.enigma.actions import ACTIONS
from tracker.games.enigma.advantage import ADVANTAGE
from tracker.games.enigma.armor import ARMOR
from tracker.games.enigma.capacities import CAPACITIES
from tracker.games.enigma.contest_odds import CONTEST_ODDS
from tracker.games.enigma.contests import CONTESTS
from tracker.games.enigma.elites import ELITES
from tracker.games.enigma.escalation import ESCALATION
from tracker.games.enigma.fixed_order import FIXED_ORDER, ORDER_OF_BATTLE
from tracker.games.enigma.focus import FOCUS
from tracker.games.enigma.granted_armor import GRANTED_ARMOR
from tracker.games.enigma.life import LIFE, MORTAL_PERIL
from tracker.games.enigma.new_heroes import NEW_HEROES
from tracker.games.enigma.opposed_checks import OPPOSED_CHECKS
from tracker.games.enigma.rests import RESTS
from tracker.games.enigma.speed import SPEED
from tracker.games.enigma.strain import STRAIN
from tracker.games.enigma.supplies import PARTY_SUPPLIES
from tracker.games.enigma.timed_powers import TIMED_POWERS

POWERS = (
    ORDER_OF_BATTLE,
    ESCALATION,
    CAPACITIES,
    ADVANTAGE,
    CONTESTS,
    CONTEST_ODDS,
    OPPOSED_CHECKS,
    NEW_HEROES,
    STRAIN,
    FOCUS,
    TIMED_POWERS,
    ARMOR,
    GRANTED_ARMOR,
    ACTIONS,
    ELITES,
    MORTAL_PERIL,
    RESTS,
    PARTY_SUPPLIES,
)

ENIGMA = Ruleset("enigma", FIXED_ORDER, LIFE, (*SHARED, *POWERS, SPEED), escalation_resets="rest")
