"""One part of a clause, such as `3 fire damage` or `slowed (EoT)`, already tidied and in lower case."""

import re
from functools import lru_cache
from typing import cast

from tracker.model.clauses import (
    Amount,
    Bearer,
    Change,
    Escalate,
    Harm,
    Instruction,
    Mend,
    Part,
    Shove,
    Status,
)
from tracker.model.dice import formula
from tracker.model.errors import TrackerError
from tracker.model.modifiers import CHOICE, MODIFIER_WORDS, read_modifier
from tracker.model.pasted import ACTING_WORDS, shortened
from tracker.model.spelling import meant
from tracker.model.terms import (
    CHARACTERISTIC_BY_LETTER,
    CONDITIONS,
    DAMAGE_TYPES,
    EARLY_ENDS,
    HELPLESS,
    DamageType,
    Until,
)

DURATION_WORDS: dict[Until, str] = {
    "eot": "EoT",
    "next": "next turn",
    "start": "start",
    "source": "user's start",
    "user-eot": "user's EoT",
    "user-next": "user's next turn",
    "this-turn": "this turn",
    "round": "round",
    "two-rounds": "next round",
    "save": "save ends",
    "encounter": "encounter",
}
DURATION_TAGS = {words.lower(): until for until, words in DURATION_WORDS.items()}
_EXEMPTIONS = {"no stability", "even if restrained"}
_SOURCES = {"by subject": "subject", "by other": "other"}
_TAGS = {*DURATION_TAGS, *EARLY_ENDS, *_SOURCES, "outlasts focus", "self", "scene", "once"}

TYPE = "|".join(DAMAGE_TYPES)
_MULTIPLE = (
    r"(?:(\d{1,2}) ?[x×] ?)?(level|(?:the )?roll|(?:half )?(?:the )?damage taken|the cost|extra cost"
    r"|the damage dealt"
    r"|the number(?: of (?:targets|winded targets|minions))?|free strike value|recovery value)"
    r"|(\d{1,2}) ?[x×] ?([marip])"
)
_UNGROUPED = re.sub(r"[(](?![?])", "(?:", _MULTIPLE)
_TERM = f"(?:{_UNGROUPED}|" + r"\d{0,3}d\d{1,4}|\d{1,6}|half e|e|[marip](?:(?:,? or |, )[marip])*)\b"
AMOUNT = rf"{_TERM}(?: ?\+ ?{_TERM})*"
IN_KIND = r"((?:half )?the damage taken|the number) in kind"
QUALIFIER = rf"half|halved|twice|doubled?|irreducible|vertical|(?:to |on )?self|{TYPE}"
"""Alone, it is said of the part before it."""
_UNSURE = (
    r"\b(?:or|if|unless|instead|otherwise|chosen|"
    r"(?:push|pull|slid|shift|mov|teleport|jump|fall|fl[yi]|vertical)(?:e|s|es|ed|ing|ement)?)\b"
)
_CONDITION = "|".join(CONDITIONS)
_ACTING_STATUS = (
    rf"{_CONDITION}|{'|'.join(HELPLESS)}|surprised|defending|speed (?:0|halved)|no reactions|can't stand"
    rf"|no banes|(?:{TYPE}|damage) (?:weakness|immunity) \d{{1,6}}"
)
# As a status of the GM's own, these would look as if they acted.
_HALF_SAID = (
    rf"^(?!(?:not?|immune)\b).*\b(?:{_CONDITION})\b(?! immunity)"
    rf"|^(?:(?:{TYPE}|damage) )?(?:weakness|immunity) \d"
    rf"|^(?:{TYPE}|damage) (?:weakness|immunity)$|^(?:escalation|[marip]|e|target|special)$"
    rf"|^(?:fail(?:s|ed|ure)?|success|succeeds?|{QUALIFIER})$"
)


_NAME = r"(?!(?:an?|the|one|any|all|each|their|its|your|this)\b)[^\W\d_][\w'-]*(?: [\w'-]+){0,2}"
_INSTRUCTIONS = {
    "revive": rf"revive (?P<amount>{AMOUNT})(?: (?P<name>minions))?",
    "summon": rf"summon (?:(?P<amount>{AMOUNT}) )?(?P<name>[^\W\d_].{{0,79}})",
    "gain": rf"gain (?P<amount>{AMOUNT})",
    "surges": rf"(?:gain |\+)?(?P<amount>{AMOUNT}) surges?",
    "armor": rf"(?:gain |\+)?(?P<amount>{AMOUNT}) armor(?: points?)?",
    "malice": rf"(?P<sign>[+-]) ?(?P<amount>{AMOUNT}) malice",
    "lose": rf"lose (?P<amount>{AMOUNT})(?: health| stamina| life)?",
    "lose recoveries": rf"lose (?P<amount>{AMOUNT}) recover(?:y|ies)",
    "shorten one": r"shorten one effect",
    "shorten all": r"shorten all effects",
    "free strike": r"free strike",
    "extra action": r"extra action",
    "end one": r"end one effect",
    "end one save": r"end one save effect",
    "end all": r"end all effects",
    "end own": rf"end (?P<name>{_NAME}) this way",
    "fall": rf"fall (?P<amount>{AMOUNT})",
    "vertical": r"(?:(?:the )?(?:forced movement|push|pull|slide) is|it may be) vertical",
    "end": rf"end (?P<name>{_NAME})",
    "counter": rf"(?P<sign>[+-]) ?(?P<amount>{AMOUNT}) (?!damage)(?P<name>[^\W\d_][\w'-]*(?: [\w'-]+)?)",
}
# Elsewhere these are a GM's own statuses, or prose.
_OF_RULES = {
    "recovery": r"recovery",
    "spend recovery": r"spend recovery",
    "save": r"save",
    "die": r"die",
    "lend tokens": rf"lend (?P<amount>{AMOUNT}) hero tokens?",
    "pay": rf"pay (?P<amount>{AMOUNT})(?: health| stamina| life)?",
    "minion leaves": r"one minion leaves",
    "use": r"use (?P<name>.{1,80})",
    **_INSTRUCTIONS,
}
RULE_WORDS = MODIFIER_WORDS | {"revive", "summon", "gain", "surges", "malice", "free", "strike", "recovery"}


def acts(part: Part | None) -> bool:
    if isinstance(part, Status):
        return bool(re.fullmatch(_ACTING_STATUS, part.name)) or (" " in part.name and bool(part.modifier))
    return part is not None and not (isinstance(part, Instruction) and part.kind == "counter")


def untagged(text: str) -> str:
    return re.sub(r" ?\([^()]*\)", "", text).strip()


@lru_cache(maxsize=4096)
def read_part(text: str, in_rule: bool = False) -> Part | None:
    """`in_rule` is for the `do` of a rule, where single words such as `edge` act."""
    text = shortened(text)
    tags = set(re.findall(r"\(([^()]*)\)", text))
    words = untagged(text)
    untils = [until for tag, until in DURATION_TAGS.items() if tag in tags]
    if match := re.fullmatch(rf"((?:vertical )?(?:push|pull|slide)) ({AMOUNT})", words):
        amount = read_amount(match[2])
        return Shove(match[1], amount, tuple(sorted(tags))) if amount and tags <= _EXEMPTIONS else None
    sources = [source for tag, source in _SOURCES.items() if tag in tags]
    if tags - _TAGS or len(untils) > 1 or len(sources) > (1 if in_rule else 0):
        return None
    on: Bearer = "scene" if "scene" in tags else "self" if "self" in tags else "target"
    if match := re.fullmatch(rf"({AMOUNT})( irreducible)?(?: ({TYPE}))?( damage)?", words):
        amount = read_amount(match[1])
        if not amount or tags - {"start", "self"} or not (match[3] or match[4] or words.isdigit()):
            return None
        return Harm(amount, cast(DamageType | None, match[3]), "start" in tags, on, bool(match[2]))
    if (match := re.fullmatch(IN_KIND, words)) and in_rule and tags <= {"self"}:
        return Harm(read_amount(match[1]) or Amount(), on=on, in_kind=True)
    if match := re.fullmatch(rf"heal ({AMOUNT})|({AMOUNT}) temporary (?:health|stamina|life)", words):
        amount = read_amount(match[1] or match[2])
        return Mend(amount, bool(match[2]), on) if amount and tags <= {"self"} else None
    if match := re.fullmatch(r"(?:escalation|e) ?\+ ?(\d)", words):
        return None if tags else Escalate(int(match[1]))
    modifier = read_modifier(words)
    if modifier and modifier.of_the_moment and not tags and in_rule:
        return Change(modifier, words)
    if not modifier and tags <= {"self"} and (instruction := _instruction(words, on, in_rule)):
        return instruction
    lasting = modifier and (tags or not modifier.of_the_moment)
    name = words if lasting else _status_name(words, tagged=bool(tags))
    until = untils[0] if untils else None
    early = tuple(end for end in EARLY_ENDS if end in tags)
    if not name:
        return None
    status = Status(name, until, "outlasts focus" in tags, on, "once" in tags, early, next(iter(sources), ""))
    # The players see these or not by whose they are, so they stay their owner's.
    its_owners = on == "scene" or (status.modifier and status.modifier.kind in ("weakness", "immunity"))
    return None if status.by and its_owners else status


def _instruction(words: str, on: Bearer, in_rule: bool) -> Instruction | None:
    for kind, form in (_OF_RULES if in_rule else _INSTRUCTIONS).items():
        # Compiling a form takes a millisecond, so one is tried only where its word is there.
        cued = words.startswith(("+", "-")) if kind == "counter" else kind[:4] in words
        if cued and (match := re.fullmatch(form, words)):
            found = match.groupdict()
            amount, name = read_amount(found.get("amount") or "1"), found.get("name") or ""
            if (
                not amount
                or re.search(CHOICE, name)
                or (kind in ("end", "end own") and meant(name, CONDITIONS))
            ):
                return None
            if found.get("sign") == "-":
                if amount != Amount(amount.flat):
                    return None
                amount = Amount(-amount.flat)
            return Instruction(kind, words, amount, name, on)
    return None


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
        elif match := re.fullmatch(_MULTIPLE, term):
            name = CHARACTERISTIC_BY_LETTER[match[4]] if match[4] else re.sub("the |damage ", "", match[2])
            amount = amount._replace(multiples=(*amount.multiples, (int(match[1] or match[3] or 1), name)))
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
