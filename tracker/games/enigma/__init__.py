"""Mechanics that come from Enigma."""
