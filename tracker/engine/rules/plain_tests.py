"""The tests of a rule's `if`, in plain words."""

from itertools import groupby
from typing import NamedTuple

from tracker.model.rule_tests import ATTACKER, PEAK, THIS_WAY, Predicate, read_test
from tracker.model.terms import CHARACTERISTICS, DAMAGE_TYPES, TABLE_COUNTERS
from tracker.model.words import listed


class _Claim(NamedTuple):
    subject: str
    verb: str
    rest: str


_DENIED = {"is": "is not", "has": "does not have", "": "has not", "uses": "does not use"}
_OF_A_CREATURE = {
    "minion": ("is", "a minion"),
    "hero": ("is", "on the heroes' side"),
    "ailing": ("has", "an effect that a save or its turn ends"),
    "partner": ("is", "its partner"),
    ATTACKER: ("", "damaged it since its last turn"),
    "bereft": ("", "lost a minion"),
    "follower": ("is", "a follower"),
    "tracked": ("has", "its resource counted here"),
    "captained": ("has", "a captain"),
    "acted": ("", "acted this round"),
    "present": ("is", "still in the fight"),
    "saving": ("has", "an effect that a save ends"),
    "targeted": ("is", "among the targets"),
    "ally": ("is", "its ally"),
    "enemy": ("is", "its enemy"),
    "self": ("is", "this creature itself"),
    "source": ("is", "the source"),
    "larger": ("is", "larger than it"),
    "smaller": ("is", "smaller than it"),
}
_OF_THE_MOMENT: dict[str, _Claim] = {
    **{kind: _Claim("the damage", "is", kind) for kind in map(str, DAMAGE_TYPES)},
    **{
        kind: _Claim("the ability", "is", f"a {kind}")
        for kind in ("strike", "main action", "maneuver", "reaction", "free reaction")
    },
    "area": _Claim("the ability", "is", "an area"),
    "free": _Claim("the ability", "is", "a free action"),
    "villain": _Claim("the ability", "is", "a villain action"),
    "malice": _Claim("the ability", "is", "a Malice feature"),
    "signature": _Claim("the ability", "is", "a signature ability"),
    "typed": _Claim("the damage", "has", "a type"),
    "loss": _Claim("the damage", "is", "a mere loss of health"),
    "collision": _Claim("the damage", "is", "from a slam or a fall"),
    "called": _Claim("the hit", "is", "only called out"),
    "vertical": _Claim("the movement", "is", "vertical"),
    "edge": _Claim("the roll", "has", "an edge"),
    "bane": _Claim("the roll", "has", "a bane"),
    "edge and bane": _Claim("the roll", "has", "both an edge and a bane"),
    "critical": _Claim("the roll", "is", "a critical hit"),
    "rolled": _Claim("the ability", "has", "a roll"),
    "potency": _Claim("the ability", "has", "a potency"),
    "resisted": _Claim("the potency", "is", "resisted"),
    "unresisted": _Claim("the potency", "is", "too strong to resist"),
    "spend": _Claim("the ability", "uses", "its spend"),
    "surged now": _Claim("the hit", "uses", "surges as they are gained"),
    "surged": _Claim("the ability", "uses", "a surge for damage"),
    **{kind: _Claim("the movement", "is", f"a {kind}") for kind in ("push", "pull", "slide")},
}
_FIGURES = {
    "tier": "the tier",
    "natural": "the natural roll",
    "roll": "the roll",
    "squares": "the height",
    "damage": "the damage",
    "cost": "the ability's cost",
    "targets": "the number of targets",
    "winded targets": "the number of winded targets",
    "excess damage": "the damage past 0",
    "round": "the round",
    **{name: name.replace("_", " ").capitalize() for name in TABLE_COUNTERS},
}
_SIGNS = {">=": "at least {}", "<=": "at most {}", ">": "over {}", "<": "under {}", "=": "{}"}
_FROM = {"": "", "self": " from it", "source": " from the source", THIS_WAY: " from this very ability"}


def in_plain(text: str, names: dict[str, str]) -> str:
    """`not target has slowed or prone` as `the target does not have "slowed" or "prone"`."""
    test = read_test(text)
    claims = [_claim(predicate, names[test.about]) for predicate in test.any_of]
    told = []
    for (subject, verb), alike in groupby(claims, lambda claim: claim[:2]):
        said = _DENIED[verb] if test.negated else verb or "has"
        told.append(f"{subject} {said} {listed((claim.rest for claim in alike), 'or')}")
    return listed(told, "and" if test.negated else "or")


def as_asked(text: str) -> str:
    """What follows "Was it" in a question about a test that the tracker cannot judge."""
    test = read_test(text)
    kinds = {it.kind for it in test.any_of}
    if kinds == {"compare"}:
        who = "it" if test.about == "self" else f"the {test.about}"
        return f"so that {in_plain(text, {test.about: who})}"
    if kinds == {"has"} and not test.negated:
        return f"one who is {listed((it.name for it in test.any_of), 'or')}"
    return text


def _claim(predicate: Predicate, who: str) -> _Claim:
    kind, name, sign, number, origin = predicate
    whence = f' from its "{origin}"' if origin else _FROM.get(sign, "")
    match kind:
        case "creature":
            return _Claim(who, *_OF_A_CREATURE.get(name, ("is", name)))
        case "moment" | "keyword":
            return _OF_THE_MOMENT.get(name) or _Claim("the ability", "is", name)
        case "has":
            return _Claim(who, "has", f'"{name}"{whence}')
        case "imposes":
            return _Claim(who, "has", f'"{name}"{whence} imposed on someone')
        case "is":
            return _Claim(who, "has", f'"{name}" in its role or name')
        case "with":
            return _Claim(who, "is", f"in a fight with another {name}")
        case "named":
            return _Claim("the ability", "is", f'named "{name}"')
        case "running":
            return _Claim("this ability", "is", "running")
    whose = "its" if who == "it" else f"{who}'s"
    longer = {"minions": "number of minions", PEAK: "resource, at its highest in a turn of its own,"}
    own = longer.get(name, name.title() if name in CHARACTERISTICS else name)
    return _Claim(_FIGURES.get(name) or f"{whose} {own}", "is", _SIGNS[sign].format(number))
