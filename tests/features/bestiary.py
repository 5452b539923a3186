"""Published creatures in a fight with plain sparring partners, to hold their features to what is printed.

The tests in monsters/ and heroes/ are named after the row files in tracker/games/draw_steel/features/rows/.
"""

import tempfile
from functools import cache
from pathlib import Path

import pytest

from tests.in_memory import InMemory
from tests.library.test_real_files import DATA, LEGACY
from tests.playing import encounter
from tests.rules.with_rules import Fight
from tools.shares import write_choosy_heroes
from tracker.commands.language import parse
from tracker.commands.verbs import Scope
from tracker.library.catalog import Library
from tracker.library.imports.importing import import_paths
from tracker.model.encounter import Recruit

BOOKS, MORE_HEROES = "forge-steel-more/sourcebooks", "forge-steel-more/heroes"
CHOOSY = "a hero of each subclass, with every pick up to level 3"
VETERANS = "the same, up to level 10"
PARTNER = """
  - name: {name}
    health: 200
    size: 1M
    free_strike: 3
    {extra}
    characteristics: {{might: -1, agility: -1, reason: -1, intuition: -1, presence: -1}}
    abilities:
      - name: Sword
        roll: 0
        signature: true
        keywords: [melee, strike, weapon]
        tiers: [4 damage, 8 damage, "12 damage; push 2; M < 9 slowed (save ends)"]
      - {{name: Zap, roll: 0, keywords: [ranged, strike, magic], tiers: [4 fire, 8 fire, 12 fire]}}
      - {{name: Boom, roll: 0, keywords: [area], tiers: [4 damage, 8 damage, 12 damage]}}
      - {{name: Duck, action: reaction, rules: [{{when: damaged, do: halve}}]}}
"""
_SCRATCH = tempfile.TemporaryDirectory()


@cache
def published(source):
    if not DATA.is_dir():
        pytest.skip("the real files are not here")
    folder = Path(tempfile.mkdtemp(dir=_SCRATCH.name))
    level = {CHOOSY: 3, VETERANS: 10}.get(source)
    if level:
        write_choosy_heroes(folder, DATA, level)
    library = Library(folder / "library")
    import_paths([folder if level else DATA / source], library, lambda done, total: None)
    return library


def written_by(write):
    """A folder of the heroes that it makes out of the real files."""
    if not DATA.is_dir():
        pytest.skip("the real files are not here")
    write(folder := Path(tempfile.mkdtemp(dir=_SCRATCH.name)))
    return folder


@cache
def _sheet(source, name, level):
    library = published(source)
    listed = (it for it in library.search() if it.origin == "imported" and it.name == name)
    return next(sheet for sheet in map(library.sheet, listed) if level in (None, sheet.level))


@cache
def who_has(feature, source):
    library = published(source)
    sheets = (library.sheet(it) for it in library.search() if it.origin == "imported")
    return next(it.name for it in sheets if it.recoveries and feature in (a.name for a in it.abilities))


class Bout(Fight):
    """The named creatures, four of a minion, and their ally Pal, against Ada and Bo. Not yet started.

    In a command, `X` is the first named and `Y` the second, and `add` takes from their source.
    """

    def __init__(self, *names, source=LEGACY, level=None):
        sheets = [_sheet(source, name, level) for name in names]
        side = "heroes" if sheets[0].recoveries else "foes"
        text = "rules: draw-steel\n"
        for on, extra in (("heroes", "recoveries: 8"), ("foes", "level: 1")):
            partners = ["Pal"] if on == side else ["Ada", "Bo"]
            text += f"{on}:" + "".join(PARTNER.format(name=it, extra=extra) for it in partners)
        partners = encounter(text)
        real = (Recruit(sheet=it, side=side, count=4 if it.minion else 1) for it in sheets)
        self.save = InMemory(partners.but(recruits=(*partners.recruits, *real)), seed=1)
        self.save.draw_on(lambda: published(source))
        self.source = source
        self.letters = {letter: f'"{name}"' for letter, name in zip("XY", names, strict=False)}

    def read(self, text):
        text = " ".join(self.letters.get(word, word) for word in text.split(" "))
        return parse(text, Scope(self.state, lambda: published(self.source), self.save.state_before))
