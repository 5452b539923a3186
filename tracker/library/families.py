"""Giving each monster its family's Malice features. No file says whose they are, so folders and names do."""

import re
from collections import defaultdict
from pathlib import PurePath

from tracker.library.formats.features import arranged
from tracker.library.formats.finds import Creature, FamilyFeatures
from tracker.model.words import fold

_WITHIN_A_FAMILY = r"(?i)features|statblocks?|\d\w\w[ -]echelon"

Blocks = list[tuple[PurePath, FamilyFeatures]]


def with_family_features(
    creatures: list[tuple[PurePath, Creature]], blocks: Blocks
) -> tuple[list[tuple[PurePath, Creature]], list[PurePath]]:
    """The creatures with their features, and the files of features that no creature took."""
    by_folder: defaultdict[PurePath, Blocks] = defaultdict(list)
    for path, block in blocks:
        by_folder[_family_folder(path)].append((path, block))
    joined, used = [], set()
    for path, creature in creatures:
        if creature.side == "foes" and creature.keywords is not None:
            filed = _family_folder(path) != path.parent
            nearby = by_folder[_family_folder(path)] if filed else blocks
            theirs = _belonging(creature, nearby, filed)
            used |= {file for file, _ in theirs}
            creature = _given(creature, theirs, nearby if filed else theirs)
        joined.append((path, creature))
    return joined, [path for path, _ in blocks if path not in used]


def _family_folder(path: PurePath) -> PurePath:
    folder = path.parent
    while re.fullmatch(_WITHIN_A_FAMILY, folder.name):
        folder = folder.parent
    return folder


def _subject(block: FamilyFeatures) -> str:
    """Whose they are: "goblin" or "ajax's". Empty for features that are not bought with Malice."""
    subject, malice, _ = fold(block.name).partition("malice")
    return subject.strip() if malice else ""


def _belonging(creature: Creature, blocks: Blocks, filed: bool) -> Blocks:
    """A family's folder with one kind of Malice gives it to all. Otherwise the name has to fit."""
    shared = filed and len({_subject(block) for _, block in blocks} - {""}) <= 1
    words = set(re.findall(r"\w+", fold(" ".join([creature.sheet.name, *(creature.keywords or ())]))))

    def fits(subject: str) -> bool:
        if shared and not subject.endswith("'s"):
            return True
        return bool(subject) and words.issuperset(re.findall(r"\w+", subject.removesuffix("'s")))

    theirs = [each for each in blocks if fits(_subject(each[1])) and each[1].level <= creature.sheet.level]
    return sorted(theirs, key=lambda each: each[1].level)


def _given(creature: Creature, theirs: Blocks, known: Blocks) -> Creature:
    # Some stat blocks end with a copy of a Malice block, which may not even be theirs.
    copies = {(ability.name, ability.cost) for _, block in known for ability in block.abilities}
    own = [ability for ability in creature.sheet.abilities if (ability.name, ability.cost) not in copies]
    shared = {ability.name: ability for _, block in theirs for ability in block.abilities}
    return creature._replace(sheet=creature.sheet.but(abilities=arranged([*own, *shared.values()])))
