"""Moved."""

from tracker.model.lines import Line, Span, Tone, bar, dim, joined, line, lit, named, words

__all__ = ["Line", "Span", "Tone", "bar", "dim", "joined", "line", "lit", "named", "words"]
