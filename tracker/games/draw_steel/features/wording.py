"""A feature's wording: its fingerprint, with names and numbers masked, and the numbers themselves."""

import re
from hashlib import sha256
from itertools import combinations, islice
from typing import NamedTuple

from tracker.model.ability import Ability
from tracker.model.words import unpunctuated

_COUNTING = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_MOST_NAMES = 60
_NUMBER_WORDS = {word: str(nth) for nth, word in enumerate(_COUNTING, 1)}
NUMBER = rf"(?i)\b(?:\d*d\d+|\d+|{'|'.join(_NUMBER_WORDS)})\b"
_LEADING_DAMAGE = r"(?i)^((?:[\dd +]|\b[marip]\b|,| or )+(?:\w+ )?damage) ?(?:;|$)(.*)"


class Wording(NamedTuple):
    prose: str
    damages: tuple[str, ...]
    """What each tier opens with. A hero's kit changes it, so it is no part of the fingerprint."""
    tails: tuple[str, ...]
    """The rest of each tier."""
    fingerprint: str
    scores: tuple[int, ...] = (0, 0, 0, 0, 0)
    """Its owner's characteristics."""
    level: int = 0


def numbers(text: str) -> list[str]:
    return [_NUMBER_WORDS.get(found.lower(), found) for found in re.findall(NUMBER, text)]


def _masked(text: str, creature: str) -> str:
    text = unpunctuated(re.sub(NUMBER, " 0 ", re.sub(r"['’]s\b", "", text).replace("-", " ")))
    if name := "|".join(map(re.escape, unpunctuated(creature.replace("-", " ")).split())):
        text = re.sub(rf"\b(?:the|this) (?:(?:{name})\b ?)+", "it ", text)
    return "".join(text.split())


def about_self(text: str, creature: str) -> str:
    """In lower case, with `self` for its owner and figures for number words."""
    text = re.sub(NUMBER, lambda it: numbers(it[0])[0], " ".join(text.lower().replace("’", "'").split()))
    name = "|".join(map(re.escape, creature.lower().split()))
    text = re.sub(rf"\b(?:the|this)(?: (?:{name})\b)+", "self", text) if name else text
    return re.sub(r"\byour\b", "self's", re.sub(r"\byou\b", "self", text))


def wording_of(ability: Ability, creature: str) -> Wording:
    """A family shares its Malice features, so no name is masked in those."""
    prose = " | ".join(
        filter(None, (ability.trigger, ability.text, ability.effect, ability.again, ability.rider))
    )
    split = [re.match(_LEADING_DAMAGE, tier) for tier in ability.tiers]
    damages = tuple(match[1] if match else "" for match in split)
    tails = tuple(
        match[2].strip() if match else tier for match, tier in zip(split, ability.tiers, strict=True)
    )
    masked = _masked(" ".join((prose, *tails)), "" if ability.action == "malice" else creature)
    return Wording(prose, damages, tails, f"w{sha256(masked.encode()).hexdigest()[:7]}")


def names_in(wording: Wording) -> list[str]:
    """What the text may be calling its creature: up to three words after each "the", or two such words."""
    text = re.sub(r"['’]s\b", ".", " | ".join((wording.prose, *wording.tails)).lower().replace("-", " "))
    phrases = [found.split() for found in re.findall(r"\b(?:the|this)(?=((?: \w+){1,3}))", text)]
    names = dict.fromkeys(" ".join(words[:count]) for count in (1, 2, 3) for words in phrases)
    pairs = combinations([name for name in names if " " not in name], 2)
    return [*list(names)[:_MOST_NAMES], *map(" ".join, islice(pairs, _MOST_NAMES))]
