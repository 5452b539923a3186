"""How big input may be. Each limit is well above what a table brings."""

COMBATANTS = 500
NAME_LENGTH = 80
TEXT_LENGTH = 10_000
ABILITIES = 100
TURNS = 20
NUMBER = 1_000_000
DICE = 100
DIE_FACES = 1000
