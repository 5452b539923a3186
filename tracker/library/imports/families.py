"""Giving each monster its family's Malice features. No file says whose they are, so folders and names do."""

import re
from collections import defaultdict
from functools import cache
from pathlib import PurePath

from tracker.library.catalog import Library
from tracker.library.formats.features import arranged, malice_features
from tracker.library.formats.finds import Creature, FamilyFeatures
from tracker.model.ability import Ability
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
    lent = {_lender(ability) for creature in joined for ability in creature.sheet.abilities} - {""}
    return joined, [path for path, block in blocks if path not in used and _subject(block) not in lent]


def with_borrowed_features(
    creatures: list[Creature], blocks: list[FamilyFeatures], library: Library
) -> list[Creature]:
    """A feature such as "Goblin Malice Features" only points to another family's. Those take its place."""

    @cache
    def lent_by(family: str, level: int) -> list[Ability]:
        if theirs := [block for block in blocks if _subject(block) == family]:
            return [ability for block in theirs if block.level <= level for ability in block.abilities]
        # Without the family's own file, they are what all of its monsters have, here or in the library.
        here = [each.sheet for each in creatures if _is_one_of(family, each.sheet.name)]
        stocked = (library.sheet(each) for each in library.search(family) if _is_one_of(family, each.name))
        bought = [it for it in (malice_features(sheet.abilities) for sheet in here) if it]
        bought = bought or [it for it in (malice_features(sheet.abilities) for sheet in stocked) if it]
        return [it for first in bought[:1] for it in first if all(it in others for others in bought)]

    def completed(creature: Creature) -> Creature:
        abilities, remarks = list(creature.sheet.abilities), creature.remarks
        for pointer in filter(_lender, creature.sheet.abilities):
            if lent := lent_by(_lender(pointer), creature.sheet.level):
                abilities = [it for it in abilities if it != pointer and it not in lent] + lent
            else:
                remarks += (f'import a {_lender(pointer)} too, then this again, for its "{pointer.name}"',)
        return creature._replace(sheet=creature.sheet.but(abilities=arranged(abilities)), remarks=remarks)

    return [completed(each) if any(map(_lender, each.sheet.abilities)) else each for each in creatures]


def _lender(ability: Ability) -> str:
    pointer = ability.action == "malice" and re.fullmatch(r"(.+) malice features", fold(ability.name))
    return pointer[1] if pointer else ""


def _is_one_of(family: str, name: str) -> bool:
    return f"{fold(name)} ".startswith(f"{family} ")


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
