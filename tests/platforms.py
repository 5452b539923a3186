"""Marks for what not every system can do."""

import os

import pytest

moves_an_open_file = pytest.mark.skipif(
    os.name == "nt", reason="Windows lets nobody move or delete an open file"
)
