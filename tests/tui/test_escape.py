"""A bare Escape is reported soon, and an arrow that a slow link has cut in two is still an arrow."""

import pytest
from textual.constants import ESCAPE_DELAY

from tracker.tui.terminal.keys import KeyParser


@pytest.mark.parametrize(
    ("first", "then", "keys"), [("\x1b", "j", ["escape", "j"]), ("\x1b[", "A", ["up"])], ids=["bare", "cut"]
)
def test_a_pause_ends_only_a_bare_escape(monkeypatch, first, then, keys):
    parser = KeyParser()
    monkeypatch.setattr("textual._parser.get_time", lambda: 1)
    assert not list(parser.feed(first)) and parser.awaits_more
    monkeypatch.setattr("textual._parser.get_time", lambda: 1.01 + ESCAPE_DELAY)
    assert [event.key for event in (*parser.tick(), *parser.feed(then))] == keys
    assert not parser.awaits_more
