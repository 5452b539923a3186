"""Reading the words of a resource's trigger, such as "You take damage": whole, or not at all."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from tracker.model.terms import DAMAGE_TYPES
from tracker.model.words import fold


class Cue(NamedTuple):
    when: str
    of: str
    tests: tuple[str, ...] = ()
    ask: str = ""


_PADDING = (
    r"^(?:the )?first time\b|^when(?:ever)?\b|^(?:each|every|any) time\b|\bfor the first time\b|\.$"
    r"|\b(?:once )?(?:(?:in|during|on) (?:an?|the|each|any)|each|per|an?)"
    r" (?:combat )?(?:round|encounter|fight)\b(?: that\b)?"
)
_WHERE = (
    r" (within \d{1,3}(?: squares)?(?: of you)?|within your (?:line of effect|summoner's range)|nearby"
    r"|adjacent to your?(?: companion)?|in the area of your null field(?: ability)?)"
)
_YOU = "(?:you|he|she|they|i)"
_WHO = {
    _YOU: ("self",),
    "(?:an|any|another) ally": ("ally",),
    f"{_YOU} or (?:an|any) ally": ("self", "ally"),
    "(?:an|any) enemy|a foe|the director": ("enemy",),
    f"(?:{_YOU} or )?(?:a|any) (?:creature|minion)|anyone": ("self", "ally", "enemy"),
    f"(?:a|any) hero|{_YOU} or another hero": ("self", "ally"),
    "": ("self",),
}
_IS = "(?:(?:is|are|am|gets?|becomes?|is made|are made) )?"
_TYPE = "|".join(DAMAGE_TYPES)
_ELEMENTS = "acid or cold or fire or lightning or poison or sonic"
# What happens to the subject, as a pattern, and each moment at which it can, with its tests.
_WHAT = {
    f"(?:takes?|taking|took) (?:any )?damage|{_IS}(?:hurt|damaged)": ["damaged"],
    f"takes? ((?:(?:{_TYPE}),? (?:or )?)+)damage": ["damaged: {0}"],
    "takes? damage that (?:isn't|is not) untyped or holy": [
        f"damaged: {' or '.join(it for it in DAMAGE_TYPES if it != 'holy')}"
    ],
    r"takes? damage greater than (\d{1,3}) \+ your level in a single turn": [
        "damaged: damage > {plus_level}"
    ],
    f"{_IS}winded": ["winded"],
    f"{_IS}winded or {_IS}dying": ["winded", "zero"],
    f"{_IS}(?:dying|reduced to 0 stamina)": ["zero"],
    f"(?:who|that) (?:isn't|is not) a minion {_IS}reduced to 0 stamina": ["zero: not subject minion"],
    f"dies?(?: unwillingly)?|{_IS}killed": ["dies"],
    f"regains? (?:stamina|health)|{_IS}healed": ["healed"],
    "gains? temporary (?:stamina|health)": ["gains temporary health"],
    r"(?:unwillingly )?falls? (\d{1,3}) or more squares": ["falls: squares >= {0}"],
    f"{_IS}force moved": ["force moved"],
    "force moves? (?:a creature|an enemy)": ["force moves"],
    "deals? damage": ["deals damage"],
    "deals? damage incorporating (?:1|one) or more surges|spen[dt]s? a surge on damage": [
        "deals damage: surged"
    ],
    "uses? a main action": ["uses: main action"],
    "uses? a heroic ability": ["uses: heroic"],
    "uses? an ability that costs malice|spends malice": ["uses: cost >= 1 or spend"],
    "uses? an area ability": ["uses: area"],
    "(?:takes?|uses?) the aid attack or hide maneuver": ["uses: named aid attack or named hide"],
    "(?:rolls?|scores?|gets?) a (?:critical hit|crit)": ["uses: critical"],
    "rolls? a natural 19 or 20": ["uses: natural >= 19", "tests: natural >= 19"],
    "rolls? a natural 2(?: on a power roll)?": ["uses: natural = 2", "tests: natural = 2"],
    r"obtains? a tier (\d) outcome(?: on a power roll)?": ["uses: tier = {0}", "tests: tier = {0}"],
}
_JUDGED = "subject has judged from self"
_MARKED = "(?:a creature|an enemy) (?:you have marked|marked by you)"
# Those that are not of the form "who does what".
_WHOLE = {
    "a creature judged by you (?:deals damage to|damages) you": [
        Cue("damaged", "self", ("imposes judged", "other has judged from self"))
    ],
    "you (?:deal damage to|damage) a creature judged by you": [
        Cue("damaged", "enemy", (_JUDGED, "other is self"))
    ],
    f"you or (?:an|any) ally (?:damages?|deals? damage to) {_MARKED}": [
        Cue("damaged", "enemy", ("subject has marked from self", "other ally or self"))
    ],
    "(?:you )?kills? (?:an enemy|a foe)": [Cue("dies", "enemy", ("other is self",))],
    "elemental damage": [Cue("damaged", "anyone", (_ELEMENTS,))],
    "a solo creature becomes winded": [Cue("winded", "enemy", ("subject is solo",))],
    "a hero spends their last recovery": [
        Cue("healed", whose, ("not subject follower", "subject recoveries = 0"), "Their last Recovery?")
        for whose in ("self", "ally")
    ],
    "a hero deals damage with (?:3|three) surges": [
        Cue("deals damage", whose, ("not subject follower", "surged"), "With 3 surges?")
        for whose in ("self", "ally")
    ],
    "the director deals damage to a hero using a villain action or an ability that costs malice": [
        Cue("damaged", whose, ("not subject follower", "other enemy", "villain or spend or cost >= 1"))
        for whose in ("self", "ally")
    ],
    "you or (?:an|any) ally gains temporary stamina,? or uses a triggered action to reduce incoming damage"
    " or (?:(?:to )?impose|give an enemy) a bane (?:or double bane )?on (?:an enemy's|a) power roll": [
        Cue(when, whose, tests, ask)
        for when, tests, ask in (
            ("gains temporary health", (), ""),
            ("uses", ("reaction or free reaction",), "Did it lessen damage, or give an enemy a bane?"),
        )
        for whose in ("self", "ally")
    ],
    "you or any ally uses the aid attack maneuver or an ability that targets an ally": [
        Cue("uses", whose, ("named aid attack or targets >= 1", "other hero", "not other acting"))
        for whose in ("self", "ally")
    ],
}


@lru_cache(maxsize=512)
def bare(words: str) -> str:
    """Without how often it counts, which the trigger's `once` says."""
    return " ".join(re.sub(_PADDING, " ", fold(words).replace("’", "'").strip()).split())


@lru_cache(maxsize=512)
def cues(words: str, level: int) -> tuple[Cue, ...]:
    if whole := tuple(_read(bare(words), level)):
        return whole
    choices = [list(_read(each, level)) for each in re.split(",? or (?=an? )", bare(words))]
    return tuple(it for choice in choices for it in choice) if all(choices) else ()


def _read(words: str, level: int) -> Iterator[Cue]:
    """Distance is the table's to judge, though a hero is always near enough to themself."""
    where = re.search(_WHERE, words)
    ask = f"{where[1].capitalize()}?" if where else ""
    choice = "Unwillingly?" if "unwillingly falls" in words else ""
    for cue in _anywhere(re.sub(_WHERE, "", words, count=1), level):
        near = cue.of == "self" and "adjacent" not in fold(ask)
        yield cue._replace(ask=" ".join(filter(None, ("" if near else ask, cue.ask, choice))))


def _anywhere(words: str, level: int) -> list[Cue]:
    for pattern, whole in _WHOLE.items():
        if re.fullmatch(pattern, words):
            return whole
    for who, whose in _WHO.items():
        if subject := re.match(rf"(?:{who})\b ?", words):
            kinds = {"hero": "not subject follower", "minion": "subject minion"}
            narrowed = tuple(test for kind, test in kinds.items() if kind in subject[0])
            if moments := _what(words[subject.end() :], level):
                return [Cue(when, of, (*narrowed, *tests)) for when, *tests in moments for of in whose]
    return []


def _what(words: str, level: int) -> list[list[str]]:
    for pattern, moments in _WHAT.items():
        if match := re.fullmatch(pattern, words):
            found = [it.strip() for it in match.groups()]
            plus_level = level + sum(int(it) for it in found if it.isdigit())
            return [it.format(*found, plus_level=plus_level).split(": ") for it in moments]
    return []
