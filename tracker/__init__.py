"""Combat Tracker: run a tabletop fight from the keyboard."""

__version__ = "0.1.0"

NOTICE = (
    "Combat Tracker is an independent product published under the DRAW STEEL Creator License and is not "
    "affiliated with MCDM Productions, LLC. DRAW STEEL © 2024 MCDM Productions, LLC."
)
CREDIT = "The Enigma mechanics are from the game at enigmarpg.com."
