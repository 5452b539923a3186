"""The mechanics of every ruleset, in the order in which they react."""

from tracker.engine.mechanics.abilities import ABILITIES
from tracker.engine.mechanics.aiming import AIMING
from tracker.engine.mechanics.attackers import ATTACKERS
from tracker.engine.mechanics.briefings import BRIEFINGS
from tracker.engine.mechanics.called_hits import CALLED_HITS
from tracker.engine.mechanics.conditions import CONDITIONS
from tracker.engine.mechanics.copies import COPIES
from tracker.engine.mechanics.damage import DAMAGE
from tracker.engine.mechanics.durations import DURATIONS
from tracker.engine.mechanics.health import HEALTH
from tracker.engine.mechanics.one_use import ONE_USE
from tracker.engine.mechanics.owed import OWED_ROLLS
from tracker.engine.mechanics.rationing import RATIONING
from tracker.engine.mechanics.roster import ROSTER
from tracker.engine.mechanics.saving_throws import SAVING_THROWS
from tracker.engine.mechanics.secrets import SECRETS
from tracker.engine.mechanics.set_fields import SET_FIELDS
from tracker.engine.mechanics.sheets import SHEETS
from tracker.engine.mechanics.sustain import SUSTAIN
from tracker.engine.mechanics.turns import TURNS
from tracker.engine.mechanics.updates import UPDATES
from tracker.engine.triggers.ability_moments import ABILITY_MOMENTS
from tracker.engine.triggers.granted_uses import GRANTED_USES
from tracker.engine.triggers.instructions import INSTRUCTIONS
from tracker.engine.triggers.kept_counters import KEPT_COUNTERS
from tracker.engine.triggers.moments import MOMENTS
from tracker.engine.triggers.offers import OFFERS
from tracker.engine.triggers.shedding import SHEDDING
from tracker.engine.triggers.summoning import SUMMONING
from tracker.engine.triggers.taking import RULE_OFFERS
from tracker.engine.triggers.using_by_name import USING_BY_NAME

# Moments are first, to see conditions that are about to end.
# Health is next, so that a lethal hit owes no check.
SHARED = (
    MOMENTS,
    ABILITY_MOMENTS,
    HEALTH,
    DAMAGE,
    ATTACKERS,
    ROSTER,
    COPIES,
    TURNS,
    OWED_ROLLS,
    ABILITIES,
    AIMING,
    RATIONING,
    CALLED_HITS,
    SUSTAIN,
    SET_FIELDS,
    SHEETS,
    CONDITIONS,
    ONE_USE,
    DURATIONS,
    SAVING_THROWS,
    SECRETS,
    BRIEFINGS,
    UPDATES,
    INSTRUCTIONS,
    KEPT_COUNTERS,
    SHEDDING,
    SUMMONING,
    GRANTED_USES,
    RULE_OFFERS,
    USING_BY_NAME,
    OFFERS,
)
