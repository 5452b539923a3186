"""Near misses: a word that does nothing, one slip away from a word that acts."""

import re
from collections.abc import Iterable
from functools import lru_cache

from tracker.model.words import listed, typed

ACTING_KEYWORDS = ("melee", "ranged", "strike", "area")

# As close as a slip, but words in their own right, which a GM may well use.
_OTHER_WORDS = frozenset(
    re.findall(
        r"\w+",
        """blending blessing blinding bleating blooding breeding brightened crabbed crone dared dated daunted
        depending descending drone dozed fazed flowed gazed glowed haunted hazed mazed phone plowed probe
        prong prose prove prune razed refrained retained showed snowed sowed stowed tainted vaunted wakened
        arena aria ranger raged stride strife striker stroke""",
    )
)
_OTHER_FORMS = {
    "bleed": "bleeding",
    "bleeds": "bleeding",
    "frighten": "frightened",
    "grab": "grabbed",
    "restrain": "restrained",
    "slow": "slowed",
    "taunt": "taunted",
    "weaken": "weakened",
    "dmg": "damage",
    "avg": "average",
}


def meant(word: str, known: Iterable[str]) -> list[str]:
    """The known words that this one may be a slip for."""
    return list(_meant(word, frozenset(known)))


@lru_cache(maxsize=2048)
def _meant(word: str, known: frozenset[str]) -> list[str]:
    if word in known or word in _OTHER_WORDS or len(word) < 3:
        return []
    # No slip spoils both ends.
    alike = (each for each in known if each[:1] == word[0] or each[-1:] == word[-1])
    return sorted(each for each in alike if _OTHER_FORMS.get(word) == each or _is_slip(word, each))


def _is_slip(word: str, right: str) -> bool:
    """A long word that starts well may have two slips in it."""
    return _within(word, right, 2 if len(right) >= 8 and word[:2] == right[:2] else 1)


def _within(word: str, right: str, slips: int) -> bool:
    """A slip drops, adds or changes a letter, or swaps two."""
    if abs(len(word) - len(right)) > slips:
        return False
    while word and right and word[0] == right[0]:
        word, right = word[1:], right[1:]
    if word == right or not slips:
        return word == right
    mended = [(word[1:], right), (word, right[1:]), (word[1:], right[1:])]
    if word[:2] == right[1::-1]:
        mended.append((word[2:], right[2:]))
    return any(_within(*pair, slips - 1) for pair in mended)


def keywords_meant(keyword: str) -> tuple[str, ...]:
    """What a keyword that does nothing was meant for: `mele`, or `melee strike` without its comma."""
    if keyword in ACTING_KEYWORDS:
        return ()
    words = re.findall(r"[^\W_]+", typed(keyword).lower())
    if "".join(words) in ACTING_KEYWORDS:
        return ("".join(words),)
    found = ([word] if word in ACTING_KEYWORDS else meant(word, ACTING_KEYWORDS) for word in words)
    return tuple(each for some in found for each in some)


def asked(written: str, words: Iterable[str]) -> str:
    quoted = (f'"{word}"' for word in words)
    return f"{written}: did you mean {listed(quoted)}?"
