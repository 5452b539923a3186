"""The Textual app."""

import os

# Textual reads this as it is imported. At its default of 60, the first screen waits a frame to be drawn.
os.environ.setdefault("TEXTUAL_FPS", "1000")
# How many ms Escape waits to see whether it begins an arrow key. Textual's 100 can be felt; tmux has 10.
os.environ.setdefault("ESCDELAY", "10")
