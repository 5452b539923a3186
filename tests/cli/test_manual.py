"""The manual's tables and examples are true."""

import re
from pathlib import Path

from tests.cli.running import combatant
from tracker.cli.root import tracker
from tracker.model import limits

DOCS = Path(__file__).parents[2] / "docs"
CLI = (DOCS / "cli.md").read_text(encoding="utf-8")


def test_every_limit_is_stated():
    stated = {name: int(most.replace(",", "")) for most, name in re.findall(r"\| ([\d,]+) \| `(\w+)`", CLI)}
    assert stated == {name: most for name, most in vars(limits).items() if name.isupper()}


def test_every_subcommand_is_listed():
    assert set(re.findall(r"^\| `tracker (\w+)", CLI, re.MULTILINE)) == set(tracker.commands)


def test_the_example_save_opens(here):
    [example] = re.findall(r"```json\n(.*?)```", (DOCS / "saves.md").read_text(encoding="utf-8"), re.DOTALL)
    (here / "example.jsonl").write_text(example, encoding="utf-8")
    assert combatant("example.jsonl", "Ogre")["health"] == 31
