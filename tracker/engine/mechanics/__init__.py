"""Mechanics that every ruleset has."""
