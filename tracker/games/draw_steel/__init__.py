"""Mechanics that come from Draw Steel."""
