"""The tests of a rule's `if`, such as `target has prone` or `not fire or holy`."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple, cast, get_args

from tracker.model.spelling import meant
from tracker.model.terms import CHARACTERISTICS, CONDITIONS, DAMAGE_TYPES, KEYWORDS
from tracker.model.words import suggest

About = Literal["self", "target", "subject", "other", "source", "recipient"]

ATTACKER = "recent attacker"
OF_A_CREATURE = (
    *("winded", "dying", "dead", "hurt", "minion", "hero", "captained", "acting", "acted", "present"),
    *("targeted", "ally", "enemy", "self", "source", "larger", "smaller", "object"),
    *("follower", "tracked", "strained", "saving", "ailing", "partner", "bereft", ATTACKER),
)
THIS_WAY = "this way"
PEAK = "peak resource"
"""The most that it has had in the turn that it is taking, and otherwise what it has."""
VERDICTS = ("resisted", "unresisted")
MOVEMENTS = ("push", "pull", "slide", "vertical")
OF_THE_MOMENT = (
    *DAMAGE_TYPES,
    *KEYWORDS,
    *MOVEMENTS,
    *("collision", "called"),
    *("typed", "loss", "edge", "bane", "rolled", "critical", "spend", "surged", "signature", "potency"),
    *VERDICTS,
    *("surged now", "heroic", "edge and bane"),
    *("main action", "maneuver", "reaction", "free reaction", "free", "villain", "malice"),
)
FIGURES_OF_THE_MOMENT = (
    *("tier", "natural", "damage", "excess damage", "cost"),
    *("targets", "roll", "squares", "winded targets"),
)
FIGURES = (*FIGURES_OF_THE_MOMENT, *CHARACTERISTICS, "round", "level", "size", "minions", PEAK)
_WORDS = (*OF_A_CREATURE, *OF_THE_MOMENT, *get_args(About), "not", "has", "imposes", "running", "named")
_NAME = r"[^\W\d_][\w' -]{0,79}?"


class Predicate(NamedTuple):
    kind: Literal[
        "creature", "moment", "keyword", "has", "imposes", "is", "with", "named", "running", "compare"
    ]
    name: str = ""
    sign: str = ""
    """A comparison's, or whom a status must come from."""
    number: int = 0
    origin: str = ""
    """The ability that a status must come from, where that is not the rule's own."""


class RuleTest(NamedTuple):
    about: About
    any_of: tuple[Predicate, ...]
    negated: bool = False


@lru_cache(maxsize=1024)
def read_test(text: str) -> RuleTest:
    """Raises ValueError, with the word that was meant."""
    whom = "|".join(get_args(About))
    match = re.fullmatch(
        rf"(not )?(?:({whom}) )?((?:is )?not )?(.*)", text.replace("≥", ">=").replace("≤", "<=")
    )
    assert match
    checks: list[Predicate] = []
    for words in re.split(r",? or |, ", match[4]):
        stands_alone = words in OF_A_CREATURE or re.match("has |is ", words)
        inherits = checks and checks[-1].kind in ("has", "is") and not stands_alone
        checks.append(_check(f"{checks[-1].kind} {words}" if inherits else words))
    if (last := checks[-1]).sign == THIS_WAY:  # "slowed or prone this way" says it of both
        checks = [
            it._replace(sign=last.sign, origin=last.origin) if it.kind == "has" and not it.sign else it
            for it in checks
        ]
    return RuleTest(cast(About, match[2] or "self"), tuple(checks), bool(match[1]) != bool(match[3]))


def _check(text: str) -> Predicate:
    bare = text.removeprefix("is ")
    if bare in OF_A_CREATURE:
        return Predicate("creature", bare)
    if text == "running":
        return Predicate("running")
    if bare.endswith(f" {THIS_WAY}") and not re.match("has |imposes ", text):
        return _check(f"has {bare}")
    whence = rf"(?: from (self|source)| ({THIS_WAY})| from ability (.{{1,80}}))?"
    if match := re.fullmatch(rf"(has|imposes) (.{{1,80}}?){whence}", text):
        refuse_a_slip(match[2], CONDITIONS)
        sign = THIS_WAY if match[5] else match[3] or match[4] or ""
        return Predicate("has" if match[1] == "has" else "imposes", match[2], sign, origin=match[5] or "")
    if match := re.fullmatch(rf"({_NAME}) ?(>=|<=|>|<|=) ?(-?\d{{1,6}})|(tier|round) (\d{{1,3}})", text):
        return Predicate("compare", match[1] or match[4], match[2] or "=", int(match[3] or match[5]))
    if text.startswith("keyword "):
        return Predicate("keyword", text.removeprefix("keyword "))
    if bare in OF_THE_MOMENT:
        return Predicate("moment", bare)
    if bare in CONDITIONS:
        return Predicate("has", bare)
    if match := re.fullmatch(r"with another (.{1,80})", text):
        return Predicate("with", match[1])
    if match := re.fullmatch(r"(is|named) (.{1,80})", text):
        refuse_a_slip(match[2], OF_A_CREATURE)
        return Predicate("is" if match[1] == "is" else "named", match[2])
    for word in text.split():
        refuse_a_slip(word, (*_WORDS, *CONDITIONS))
    if re.fullmatch(r"[^\W\d_][\w-]*", text):
        return Predicate("moment", text)  # a keyword of the GM's own
    nearest = suggest(text.partition(" ")[0], _WORDS)
    raise ValueError(f'"{text}" is not a test, such as winded, has prone, rot >= 2 or fire.{nearest}')


def refuse_a_slip(word: str, known: Iterable[str]) -> None:
    if words := meant(word, known):
        raise ValueError(f'there is no "{word}". Did you mean "{words[0]}"?')
