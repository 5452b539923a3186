"""One part of a clause, such as `3 fire damage` or `slowed (EoT)`, already tidied and in lower case."""

import re
from typing import cast

from tracker.model.clauses import (
    Amount,
    Bearer,
    Escalate,
    Harm,
    Mend,
    Part,
    Shove,
    Status,
)
from tracker.model.dice import formula
from tracker.model.errors import TrackerError
from tracker.model.pasted import ACTING_WORDS, shortened
from tracker.model.terms import (
    CHARACTERISTIC_BY_LETTER,
    CONDITIONS,
    DAMAGE_TYPES,
    HELPLESS,
    DamageType,
    Until,
)

DURATION_WORDS: dict[Until, str] = {
    "eot": "EoT",
    "next": "next turn",
    "start": "start",
    "source": "user's start",
    "round": "round",
    "save": "save ends",
    "encounter": "encounter",
}
DURATION_TAGS = {words.lower(): until for until, words in DURATION_WORDS.items()}
_TAGS = {*DURATION_TAGS, "outlasts focus", "self", "scene"}

TYPE = "|".join(DAMAGE_TYPES)
_TERM = r"(?:\d{0,3}d\d{1,4}|\d{1,6}|half e|e|[marip](?:(?:,? or |, )[marip])*)\b"
AMOUNT = rf"{_TERM}(?: ?\+ ?{_TERM})*"
_UNSURE = (
    r"\b(?:or|if|unless|instead|otherwise|chosen|"
    r"(?:push|pull|slid|shift|mov|teleport|jump|fall|fl[yi]|vertical)(?:e|s|es|ed|ing|ement)?)\b"
)
_CONDITION = "|".join(CONDITIONS)
_ACTING_STATUS = (
    rf"{_CONDITION}|{'|'.join(HELPLESS)}|surprised|defending|speed (?:0|halved)|no reactions|can't stand"
    rf"|(?:{TYPE}|damage) (?:weakness|immunity) \d{{1,6}}"
)
# As a status of the GM's own, these would look as if they acted.
_HALF_SAID = (
    rf"^(?!(?:not?|immune)\b).*\b(?:{_CONDITION})\b(?! immunity)"
    rf"|^(?:(?:{TYPE}|damage) )?(?:weakness|immunity) \d"
    rf"|^(?:{TYPE}|damage) (?:weakness|immunity)$|^(?:escalation|[marip]|e|target|special)$"
)


def acts(part: Part | None) -> bool:
    return bool(re.fullmatch(_ACTING_STATUS, part.name)) if isinstance(part, Status) else part is not None


def untagged(text: str) -> str:
    return re.sub(r" ?\([^()]*\)", "", text).strip()


def read_part(text: str) -> Part | None:
    text = shortened(text)
    tags = set(re.findall(r"\(([^()]*)\)", text))
    words = untagged(text)
    untils = [until for tag, until in DURATION_TAGS.items() if tag in tags]
    if tags - _TAGS or len(untils) > 1:
        return None
    on: Bearer = "scene" if "scene" in tags else "self" if "self" in tags else "target"
    if match := re.fullmatch(rf"({AMOUNT})(?: ({TYPE}))?( damage)?", words):
        amount = read_amount(match[1])
        if not amount or tags - {"start"} or not (match[2] or match[3] or words.isdigit()):
            return None
        return Harm(amount, cast(DamageType | None, match[2]), delayed=bool(tags))
    if match := re.fullmatch(rf"((?:vertical )?(?:push|pull|slide)) ({AMOUNT})", words):
        amount = read_amount(match[2])
        return Shove(match[1], amount) if amount and not tags else None
    if match := re.fullmatch(rf"heal ({AMOUNT})|({AMOUNT}) temporary (?:health|stamina|life)", words):
        amount = read_amount(match[1] or match[2])
        return Mend(amount, bool(match[2]), on) if amount and tags <= {"self"} else None
    if match := re.fullmatch(r"(?:escalation|e) ?\+ ?(\d)", words):
        return None if tags else Escalate(int(match[1]))
    name = _status_name(words, tagged=bool(tags))
    return Status(name, untils[0] if untils else None, "outlasts focus" in tags, on) if name else None


def _status_name(name: str, tagged: bool) -> str | None:
    if re.fullmatch(_ACTING_STATUS, name):
        return name
    if re.fullmatch(_ACTING_STATUS, whole := re.sub("[ -]", "", name)):
        return whole
    word = r"[^\W\d_][\w'-]{0,24}"
    shape = rf"{word}(?: (?:{word}|\d{{1,3}})){{0,2}}" if tagged else word
    sure = not re.search(rf"{_UNSURE}|^(?:the|you|your)\b|\bdamage$|{_HALF_SAID}", name)
    if not tagged and name in ACTING_WORDS:
        return None
    return name if sure and re.fullmatch(shape, name) else None


def read_amount(text: str) -> Amount | None:
    amount = Amount()
    for term in re.split(r" ?\+ ?", text):
        if term.isdigit():
            amount = amount._replace(flat=amount.flat + int(term))
        elif term in ("e", "half e") and not amount.escalation:
            amount = amount._replace(escalation="full" if term == "e" else "half")
        elif term[0] in CHARACTERISTIC_BY_LETTER and not amount.best_of:
            letters = re.findall(r"\b[marip]\b", term)
            amount = amount._replace(best_of=tuple(CHARACTERISTIC_BY_LETTER[letter] for letter in letters))
        elif amount.throw:
            return None
        else:
            try:
                amount = amount._replace(throw=formula(term).throw)
            except TrackerError:
                return None
    return amount
