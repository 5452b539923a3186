"""How a command becomes events, through the mechanics that a ruleset lists. No rule of one game is here."""
