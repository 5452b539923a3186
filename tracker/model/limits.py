"""How big input may be. Each limit is well above what a table brings."""

COMBATANTS = 500
NAME_LENGTH = 80
TEXT_LENGTH = 10_000
ABILITIES = 100
SHEET_BYTES = 25_000_000
"""The sheets that join in one command, counting every copy, as a save stores them."""
RULES = 100
"""On one sheet, ability or condition."""
POWERS = 500
"""Pasted at once."""
POWER_LENGTH = 4000
CONDITIONS = 200
RULE_CHAIN = 10
"""Rules that set one another off, one after the other."""
RULE_EVENTS = 3000
"""Things that may happen in one command before no more rules fire."""
OFFERS = 200
TURNS = 20
NUMBER = 1_000_000
DICE = 100
DIE_FACES = 1000

FILE_BYTES = 2_000_000
"""An encounter file or a library entry."""
IMPORT_BYTES = 50_000_000
"""One imported file. A hero's portrait can take several megabytes."""
NESTING = 40
YAML_VALUES = 500_000
"""Values in one file, counting each alias as all that it stands for."""
ARCHIVE_BYTES = 50_000_000
UNPACKED_BYTES = 200_000_000
ARCHIVE_FILES = 20_000
DOWNLOAD_SECONDS = 120
