"""Saves on disk, and the open table: execute, undo, redo."""
