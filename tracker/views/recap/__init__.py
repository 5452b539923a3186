"""Fights retold: as Markdown for the campaign's notes, and as a summary for the screen."""

from tracker.views.recap.markdown import recap, short_recap
from tracker.views.recap.screen import Summary

__all__ = ["Summary", "recap", "short_recap"]
