"""Why wording is only shown, and the nearest that would run. This is advice, and is never applied."""

import re
from collections.abc import Iterator
from functools import lru_cache

from tracker.model.effect_parts import DURATION_WORDS, acts, read_part
from tracker.model.pasted import shortened

_REASONS = {
    r"\b(?:if|unless|while|when|whenever|instead|otherwise|except|but)\b": "it depends on something",
    r"\b(?:or|chosen|choice)\b": "it holds a choice",
    r"\b(?:shift|move|teleport|jump|adjacent|within|terrain)": "it needs a map",
    r"\buntil\b|\(": f"a duration is one of ({'), ('.join(DURATION_WORDS.values())})",
}
_REWORDED = {
    r"(?:regains?|heals?|recovers?) (\d+)": r"heal \1",
    r"\b(push|pull|slid)(?:e|es|s|ed)?(?: the target| them)?(?: up to)? (\d+)": r"\1 \2",
    r"\bslid ": "slide ",
    r"\(?until the end of (?:their|its) next turn\)?": "(next turn)",
    r"\(?until the end of your next turn\)?": "(user's next turn)",
    r"\(?until the start of your next turn\)?": "(user's start)",
    r"\(?until (?:the )?end of (?:their |its |the )?turn\)?": "(eot)",
    r"\(?until (?:the )?end of (?:the )?(round|encounter)\)?": r"(\1)",
    r"\(?(?:save ends|until (?:they|it) saves?)\)?": "(save ends)",
}
_DENIAL = r"\b(?:not|no longer|never|immune|cannot)\b|n't\b"
_LONGEST = 300
_WORDS_A_PART = 6


def why_unread(text: str) -> str:
    found = (why for sign, why in _REASONS.items() if re.search(sign, text.lower()))
    return next(found, "some of its words are not effect text")


def nearest_wording(text: str) -> str:
    """The parts of it that would act by themselves. Empty if there are none, or it denies them."""
    text = text.lower()
    if len(text) > _LONGEST or re.search(_DENIAL, text):
        return ""
    for prose, wording in _REWORDED.items():
        text = re.sub(prose, wording, text)
    parts = dict.fromkeys(_acting_parts(re.findall(r"\([^()]*\)|[^\s,.;:()]+", text)))
    kept = list(parts)[:1] if re.search(r"\b(?:or|instead|otherwise)\b", text) else parts
    return "; ".join(kept).replace("(eot)", "(EoT)")


def _acting_parts(words: list[str]) -> Iterator[str]:
    while words:
        runs = (words[:size] for size in range(min(_WORDS_A_PART, len(words)), 0, -1))
        run = next((run for run in runs if _acts(" ".join(run))), None)
        if run:
            yield shortened(" ".join(run))
        words = words[len(run) if run else 1 :]


@lru_cache(maxsize=1024)
def _acts(words: str) -> bool:
    """A number alone would be damage, though in prose it is as often a size or a distance."""
    return not shortened(words).isdigit() and acts(read_part(words))
