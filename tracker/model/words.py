"""Users' words: cleaning them as they come in, and finding what they mean."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from tracker.model.errors import TrackerError

T = TypeVar("T")

COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}

_PLAIN_PUNCTUATION = str.maketrans("−–‐‑‘’“”\xa0", "----''\"\" ")
# Unicode does not take these for a letter with an accent.
_STROKED = str.maketrans("øłđħı", "oldhi")
# Ligatures and full-width forms. All of NFKC would also turn a footnote's ² into a digit.
_WIDE = re.compile("[\ufb00-\ufb06\uff01-\uff5e]")
_OTHER_MARKS = str.maketrans("—―‒‹ʼ´", "---<''")
# Controls, line separators, text-direction overrides and lone surrogates.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")


def clean(text: str) -> str:
    """One line that is safe to print on a terminal."""
    if text.isprintable():  # nearly all is, and this is far quicker
        return " ".join(text.split())
    return " ".join(filter(None, (_UNPRINTABLE.sub("", word) for word in text.split())))


def plain(text: str) -> str:
    """Typographic minus signs and quotes as a keyboard types them."""
    return text.translate(_PLAIN_PUNCTUATION)


def typed(text: str) -> str:
    """Pasted text as a keyboard types it: no ligatures, soft hyphens or zero-width spaces."""
    if text.isascii():
        return clean(text)
    text = _WIDE.sub(lambda wide: unicodedata.normalize("NFKC", wide[0]), text)
    text = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    return clean(plain(text).translate(_OTHER_MARKS))


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """The form in which names are compared: without case or accents."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", plain(text).casefold().translate(_STROKED))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@lru_cache(maxsize=4096)
def unpunctuated(text: str) -> str:
    """The form in which a name is looked for. Names that are alike only in this form are still two."""
    spaced = re.sub(r"[-/_]", " ", fold(typed(text)))
    if spaced.replace(" ", "").isalnum():  # as most names are
        return " ".join(spaced.split())
    return " ".join("".join(mark for mark in spaced if unicodedata.category(mark)[0] != "P").split())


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


def matching(word: str, things: Iterable[T], name: Callable[[T], str] = str) -> list[T]:
    """Those with this whole name, or else those whose names start so. Punctuation only breaks ties."""
    things = list(things)
    exact, loose = fold(word), unpunctuated(word)
    if not exact:
        return []
    if whole := [thing for thing in things if fold(name(thing)) == exact]:
        return whole[:1]
    # A command cannot hold double quotes, so single ones stand for them.
    if quoted := [thing for thing in things if fold(name(thing)).replace('"', "'") == exact]:
        return quoted[:1]
    starting = [thing for thing in things if fold(name(thing)).startswith(exact)]
    if not loose:
        return starting
    letters = loose.replace(" ", "")
    alike = [thing for thing in things if unpunctuated(name(thing)).replace(" ", "") == letters]
    return alike or starting or [thing for thing in things if unpunctuated(name(thing)).startswith(loose)]


def find(word: str, things: Iterable[T], what: str, name: Callable[[T], str] = str) -> T:
    """The one thing that a word matches."""
    things = list(things)
    found = matching(word, things, name)
    if len(found) == 1:
        return found[0]
    if found:
        raise TrackerError(f'"{word}" could be {listed([name(thing) for thing in found[:6]], "or")}.')
    raise TrackerError(f'There is no {what} "{word}".{suggest(word, map(name, things))}')


def listed(words: Iterable[str], last: str = "and") -> str:
    *most, final = list(words) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def first_few(words: Sequence[str], most: int) -> list[str]:
    """For `listed`: the rest are only counted."""
    return [*words[:most], f"{len(words) - most} more"] if len(words) > most else list(words)


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"
