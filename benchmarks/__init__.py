"""Timing every feature through a real pseudo-terminal, against a bare Textual app and Posting."""
