"""Reading printed features: a table of rules for the wordings that we know, and a grammar for the rest."""
