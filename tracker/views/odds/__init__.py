"""Exact odds for a command that has not been rolled yet, counted through the real rules."""

from tracker.views.odds.lines import near_miss, odds, odds_by_target

__all__ = ["near_miss", "odds", "odds_by_target"]
