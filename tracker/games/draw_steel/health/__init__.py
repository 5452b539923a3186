"""Stamina, dying and recovering, and what conditions do to them."""
