"""Users' words: cleaning them as they come in, and finding what they mean."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypeVar

from tracker.model.errors import TrackerError

T = TypeVar("T")

_PLAIN_PUNCTUATION = str.maketrans("−–‐‑‘’“”\xa0", "----''\"\" ")
# Unicode does not take these for a letter with an accent.
_STROKED = str.maketrans("øłđħı", "oldhi")
# Controls, line separators, text-direction overrides and lone surrogates.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")


def clean(text: str) -> str:
    """One line that is safe to print on a terminal."""
    return " ".join(filter(None, (_UNPRINTABLE.sub("", word) for word in text.split())))


def plain(text: str) -> str:
    """Typographic minus signs and quotes as a keyboard types them."""
    return text.translate(_PLAIN_PUNCTUATION)


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """The form in which names are compared: without case or accents."""
    letters = unicodedata.normalize("NFKD", plain(text).casefold().translate(_STROKED))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence to append to an error: the nearest known word, or else the few that there are."""
    from difflib import get_close_matches

    spelling = {fold(name): name for name in known}
    if nearest := get_close_matches(fold(word), spelling, n=1):
        return f' Did you mean "{spelling[nearest[0]]}"?'
    return f" Choose from: {', '.join(spelling.values())}." if 0 < len(spelling) <= 12 else ""


def did_you_mean(valid_part: re.Match[str] | None) -> str:
    """The same, for a mistyped number."""
    return f' Did you mean "{valid_part[0]}"?' if valid_part else ""


def find(word: str, things: Iterable[T], what: str, name: Callable[[T], str] = str) -> T:
    """The thing with this whole name, or else the only one whose name starts so."""
    things = list(things)
    wanted = fold(word)
    starting = [thing for thing in things if wanted and fold(name(thing)).startswith(wanted)]
    if whole := [thing for thing in starting if fold(name(thing)) == wanted]:
        return whole[0]
    if len(starting) == 1:
        return starting[0]
    if starting:
        raise TrackerError(f'"{word}" could be {listed([name(thing) for thing in starting[:6]], "or")}.')
    raise TrackerError(f'There is no {what} "{word}".{suggest(word, map(name, things))}')


def listed(words: Iterable[str], last: str = "and") -> str:
    *most, final = list(words) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"
