"""Giving each monster its family's Malice features. No file says whose they are, so folders and names do."""

import re
from collections import defaultdict
from pathlib import PurePath

from tracker.library.formats.features import arranged, malice_features
from tracker.library.formats.finds import Creature, FamilyFeatures
from tracker.model.words import fold

_WITHIN_A_FAMILY = r"(?i)features|statblocks?|\d\w\w[ -]echelon"

Blocks = list[tuple[PurePath, FamilyFeatures]]


def with_family_features(
    creatures: list[tuple[PurePath, Creature]], blocks: Blocks
) -> tuple[list[Creature], list[PurePath]]:
    """The creatures with their features, and the files of features that no creature took."""
    by_folder: defaultdict[PurePath, Blocks] = defaultdict(list)
    for path, block in blocks:
        by_folder[_family_folder(path)].append((path, block))
    # The bestiary holds each monster twice: in its family's folder, and in the all-in-one file.
    filed = {_identity(creature) for path, creature in creatures if _is_filed(path)}
    copies = {ability.name for _, block in blocks for ability in block.abilities}
    joined, used = [], set()
    for path, creature in creatures:
        if creature.side == "foes" and creature.keywords is not None:
            if _is_filed(path):
                theirs = _of_folder(creature, by_folder[_family_folder(path)])
            elif _identity(creature) in filed:
                continue
            else:
                theirs = _by_name(creature, blocks)
            theirs = [(file, block) for file, block in theirs if block.level <= creature.sheet.level]
            used |= {file for file, _ in theirs}
            creature = _given(creature, [block for _, block in theirs], copies)
        joined.append(creature)
    return joined, [path for path, _ in blocks if path not in used]


def _identity(creature: Creature) -> tuple[str, int, str]:
    return creature.sheet.name, creature.sheet.level, creature.format


def _is_filed(path: PurePath) -> bool:
    return _family_folder(path) != path.parent


def _family_folder(path: PurePath) -> PurePath:
    folder = path.parent
    while re.fullmatch(_WITHIN_A_FAMILY, folder.name):
        folder = folder.parent
    return folder


def _subject(block: FamilyFeatures) -> str:
    """Whose they are: "goblin" or "ajax's". Empty for features that are not bought with Malice."""
    subject, malice, _ = fold(block.name).partition("malice")
    return subject.strip() if malice else ""


def _of_folder(creature: Creature, blocks: Blocks) -> Blocks:
    """A folder's features are everyone's in it, unless it has several kinds or they are one creature's."""
    subjects = {_subject(block) for _, block in blocks} - {""}
    if len(subjects) > 1 or any(subject.endswith("'s") for subject in subjects):
        return _by_name(creature, blocks) + [each for each in blocks if not _subject(each[1])]
    return blocks


def _by_name(creature: Creature, blocks: Blocks) -> Blocks:
    """The features for what its name says that it is, or failing that, its keywords."""
    name = creature.sheet.name
    for description in (name, " ".join([name, *(creature.keywords or ())])):
        words = set(re.findall(r"\w+", fold(description)))
        theirs = [
            (path, block)
            for path, block in blocks
            if (subject := re.findall(r"\w+", _subject(block).removesuffix("'s")))
            and words.issuperset(subject)
        ]
        if theirs:
            return theirs
    return []


def _given(creature: Creature, blocks: list[FamilyFeatures], copies: set[str]) -> Creature:
    # Some stat blocks end with a copy of a Malice block, which may not even be theirs.
    copied = [ability for ability in malice_features(creature.sheet.abilities) if ability.name in copies]
    own = [ability for ability in creature.sheet.abilities if ability not in copied]
    by_level = sorted(blocks, key=lambda block: block.level)
    shared = {ability.name: ability for block in by_level for ability in block.abilities}
    return creature._replace(sheet=creature.sheet.but(abilities=arranged([*own, *shared.values()])))
