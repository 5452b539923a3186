"""The games' fixed vocabularies."""

from typing import Literal, get_args

Side = Literal["heroes", "foes"]
RulesName = Literal["hybrid", "enigma", "draw-steel"]
Characteristic = Literal["might", "agility", "reason", "intuition", "presence"]
Capacity = Literal["endure", "navigate", "influence", "glean", "manifest", "attack"]
DamageType = Literal["acid", "cold", "corruption", "fire", "holy", "lightning", "poison", "psychic", "sonic"]
Standing = Literal["ok", "winded", "dying", "mortal_peril", "dead"]
Action = Literal["action", "reaction", "passive", "maneuver", "free", "free reaction", "villain", "malice"]
# `eot` is the end of the bearer's turn, even the current one; `next` waits for their next turn to end.
# `start` is the start of the bearer's next turn, and `source` the start of the source's.
# `user-eot` and `user-next` are `eot` and `next` by the source's turns. `two-rounds` ends with the next.
Until = Literal[
    "eot",
    "next",
    "start",
    "source",
    "round",
    "save",
    "encounter",
    "user-eot",
    "user-next",
    "this-turn",
    "two-rounds",
]
BY_THE_SOURCE: tuple[Until, ...] = ("source", "user-eot", "user-next")
FLEETING: tuple[Until, ...] = ("save", "eot", "next")
"""What a save or its bearer's turn ends."""
# What ends an effect before its time: its source dies, falls to 0, or uses the same ability again.
EarlyEnd = Literal["user dies", "user falls", "used again"]

SIDES: tuple[Side, ...] = get_args(Side)
RULES_NAMES: tuple[RulesName, ...] = get_args(RulesName)
CHARACTERISTICS: tuple[Characteristic, ...] = get_args(Characteristic)
CHARACTERISTIC_BY_LETTER = {name[0]: name for name in CHARACTERISTICS}
CAPACITIES: tuple[Capacity, ...] = get_args(Capacity)
DAMAGE_TYPES: tuple[DamageType, ...] = get_args(DamageType)
DURATIONS: tuple[Until, ...] = get_args(Until)
EARLY_ENDS: tuple[EarlyEnd, ...] = get_args(EarlyEnd)
IDS_A_COMMAND = 1_000_000
"""An id, divided by this, is the serial of the command that made it."""
KEYWORDS = ("melee", "ranged", "strike", "area", "magic", "psionic", "weapon", "charge")
TIER_NAMES = ("≤11", "12-16", "17+")
ArmorType = Literal["unarmored", "ballistic weave", "flak armor", "plated armor", "exoskeleton"]
ARMOR_TYPES: tuple[ArmorType, ...] = get_args(ArmorType)
DIE_SIZES = (4, 6, 8, 10, 12)
CONDITIONS = (
    "bleeding",
    "dazed",
    "frightened",
    "grabbed",
    "prone",
    "restrained",
    "slowed",
    "taunted",
    "weakened",
)
HELPLESS = ("incapacitated", "unconscious")


def other_side(side: Side) -> Side:
    return "foes" if side == "heroes" else "heroes"


# Counters with a field of their own, on a combatant and on the table.
OwnCounter = Literal[
    "health",
    "max_health",
    "minion_health",
    "temp",
    "armor",
    "resource",
    "surges",
    "recoveries",
    "victories",
    "xp",
    "turns",
    "actions",
    "borrowed",
]
TableCounter = Literal["escalation", "malice", "hero_tokens", "breathers"]
OWN_COUNTERS: frozenset[str] = frozenset(get_args(OwnCounter))
TABLE_COUNTERS: frozenset[str] = frozenset(get_args(TableCounter))
