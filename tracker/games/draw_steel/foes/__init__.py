"""Squads, leaders and solos, and how hard a fight is."""
