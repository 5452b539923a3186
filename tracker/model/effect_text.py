"""The effect language: one line of text to clauses. What it cannot be sure of becomes a reminder."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice, product
from typing import cast

from tracker.model.clauses import (
    Amount,
    Clause,
    Harm,
    Instruction,
    Mend,
    Part,
    Potency,
    Reminder,
    Shove,
    Status,
    Strength,
)
from tracker.model.dice import Throw
from tracker.model.effect_parts import (
    AMOUNT,
    DURATION_TAGS,
    DURATION_WORDS,
    QUALIFIER,
    RULE_WORDS,
    TYPE,
    acts,
    read_amount,
    read_part,
    untagged,
)
from tracker.model.pasted import ACTING_WORDS, clause_texts, holds_several_tiers, respaced, tier_named
from tracker.model.spelling import asked, meant
from tracker.model.terms import (
    CHARACTERISTIC_BY_LETTER,
    CHARACTERISTICS,
    CONDITIONS,
)
from tracker.model.words import typed

# Patterns are compiled on first use, by `re`'s own cache, to keep start-up short.
_STRENGTHS = ("weak", "average", "strong")
_POTENCY = (
    rf"(?ai)\b([marip]|{'|'.join(CHARACTERISTICS)}) ?< ?\[?((?:- ?)?\d{{1,3}}|{'|'.join(_STRENGTHS)})\b\]?"
    r"(?: ?(?:[,:→]|\.(?!\d)|[-=]>|-+(?!\d)))?"
)
_JOINER = r",? and |, (?!or |[marip]\b)"
# A clause that takes back or changes the one before it.
_AMENDS = (
    r"(?i)^(?:or|otherwise|unless|but|except|this damage)\b|\binstead\b(?! of an? (?:\w+ )?free strike)"
    rf"|^(?:{QUALIFIER}|until(?: [\w']+){{1,7}})\.?$"
)
# As in `1,000 damage` or `5, 7, 9`: one number, or one for each tier, and in neither case a sum.
_RUN_OF_NUMBERS = r"(?i)(?:^|; )\d+(?:,\d{3}\b| ?[,;] ?\d+(?: damage)?\.?(?:[,;]|$))"
_RANGE_OR_SUM = r"17 ?\+(\d.*)"
_NOTHING = r"no (?:effects?|damage)|(?:a )?miss(?:es|ed)?|none|nothing(?: happens)?|n/?a|nil|"
_CHOICE_OF_TYPE = rf"\b((?:(?:{TYPE}),? ){{1,12}}or (?:{TYPE})) damage\b"
_LONGEST_NEAR_MISS = 120
_KNOWN_WORDS = ACTING_WORDS | RULE_WORDS | {"user's", "once"}


@lru_cache(maxsize=4096)
def parse(line: str, in_rule: bool = False) -> tuple[Clause, ...]:
    texts = clause_texts(line)
    if holds_several_tiers(line) or re.search(_RUN_OF_NUMBERS, "; ".join(texts)):
        return (Clause((Reminder(typed(line)),)),)
    if texts and (rest := re.match(_RANGE_OR_SUM, texts[0])) and not tier_named(line):
        readings = (rest[1], f"17 + {rest[1]}")
        doubt = Reminder(f'{texts[0]}: did you mean "{readings[0]}" or "{readings[1]}"?', readings)
        return (Clause((doubt,)), *parse("; ".join(texts[1:]), in_rule))
    amended = [bool(re.search(_AMENDS, text)) for text in texts[1:]] + [False]
    clauses = tuple(
        clause
        for text, unsure in zip(texts, amended, strict=False)
        for clause in _clauses(text, unsure, in_rule)
    )
    # "Miss" says something, where a blank line does not.
    return (Clause(()),) if line.strip("; ") and not clauses else clauses


def reminders(line: str, in_rule: bool = False) -> list[str]:
    """The wording of a line that is shown rather than applied."""
    return [
        part.text for clause in parse(line, in_rule) for part in clause.parts if isinstance(part, Reminder)
    ]


@lru_cache(maxsize=4096)
def parts_of(line: str, in_rule: bool = False) -> Sequence[Part]:
    return [part for clause in parse(line, in_rule) for part in clause.parts]


def uses_characteristics(line: str) -> bool:
    """Whether a line has a potency, or a number that depends on a characteristic."""
    parts = (part for clause in parse(line) for part in clause.parts)
    return has_potency([line]) or any(
        isinstance(part, Harm | Mend | Shove) and part.amount.best_of for part in parts
    )


def choice_of_damage(reminder: str) -> tuple[Amount, list[str]] | None:
    """What `7 corruption or fire damage` comes to, and the types to choose from."""
    match = re.match(rf"({AMOUNT}) {_CHOICE_OF_TYPE}", reminder.lower())
    return (amount, re.findall(TYPE, match[2])) if match and (amount := read_amount(match[1])) else None


def types_to_choose(lines: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(kind for line in lines for kind in _types_to_choose(line)))


@lru_cache(maxsize=4096)
def _types_to_choose(line: str) -> list[str]:
    return [kind for choice in re.findall(_CHOICE_OF_TYPE, line.lower()) for kind in re.findall(TYPE, choice)]


def with_type(line: str, kind: str | None) -> str:
    """With each choice of damage type that holds `kind` settled."""

    def settled(choice: re.Match[str]) -> str:
        return f"{kind} damage" if kind in re.findall(TYPE, choice[1].lower()) else choice[0]

    return re.sub(f"(?i){_CHOICE_OF_TYPE}", settled, line) if kind else line


def _clauses(text: str, unsure: bool, in_rule: bool) -> list[Clause]:
    """A potency gates what follows it, up to the next one."""
    opening, *rest = (piece.strip() for piece in re.split(_POTENCY, text))
    potencies = [_potency(letter, value) for letter, value in zip(rest[::3], rest[1::3], strict=True)]
    bodies = [opening, *rest[2::3]]
    joined = r"(?i)(?:^|,? and|,| ?-)$"
    clauses = [
        Clause(_parts(re.sub(joined, "", body), in_rule), potency)
        for body, potency in zip(bodies, [None, *potencies], strict=True)
    ]
    stands_alone = all(
        re.search(joined, body) and not any(isinstance(part, Reminder) for part in clause.parts)
        for body, clause in zip(bodies[:-1], clauses, strict=False)
    )
    # In "slowed, M < 2 instead dazed" the potency's own clause amends the one before.
    amended = bool(opening) and any(re.search(_AMENDS, body) for body in bodies[1:])
    if stands_alone and not unsure and not amended:
        return [clause for clause in clauses if clause.parts or clause.potency]
    judged = [Clause((), potency, gates=False) for potency in potencies] or [Clause(())]
    parts = (part for clause in clauses for part in clause.parts)
    words = [word for part in parts if isinstance(part, Reminder) for word in part.meant]
    return [*judged[:-1], judged[-1]._replace(parts=(_reminder(text, words),))]


def _potency(letter: str, value: str) -> Potency:
    strength = cast(Strength, value.lower()) if value.isalpha() else int(value.replace(" ", ""))
    return Potency(CHARACTERISTIC_BY_LETTER[letter[0].lower()], strength)


def _parts(text: str, in_rule: bool) -> tuple[Part, ...]:
    if re.fullmatch(_NOTHING, text.lower().strip("-.!() ")):
        return ()
    named = in_rule and re.match(r"(?i)(?:use|summon) ", text)  # a name may hold "and" or a comma
    pieces = [text.lower()] if named else re.split(_JOINER, respaced(text.rstrip(".!, ")))
    parts = [part for piece in pieces if (part := read_part(piece, in_rule))]
    words = [word for piece in pieces for word in _near_misses(piece, in_rule)]
    return (_reminder(text, words),) if words or len(parts) < len(pieces) else _share_durations(parts)


def _reminder(text: str, words: list[str]) -> Reminder:
    once_each = tuple(dict.fromkeys(words))
    return Reminder(asked(text, once_each), once_each) if words else Reminder(text)


def _near_misses(text: str, in_rule: bool) -> list[str]:
    """The words that would make a part act, in place of some that are a slip away from them."""
    part = read_part(text, in_rule)
    if acts(part) or len(text) > _LONGEST_NEAR_MISS:
        return []
    if strength := re.match(r"[marip] ?< ?[(\[]?([a-z]+)", text):
        return meant(strength[1], _STRENGTHS)
    written = re.split(r"([a-z']+)", text)
    choices = [[word, *meant(word, _KNOWN_WORDS)] for word in written]
    for words in islice(product(*choices), 1, 32):
        mended = read_part("".join(words), in_rule)
        # A status of the GM's own can still have a slip in its tag.
        if acts(mended) or (mended and not part and untagged(text) == untagged("".join(words))):
            return _as_named([new for old, new in zip(written, words, strict=True) if new != old], words)
    return []


def _as_named(changed: list[str], words: Iterable[str]) -> list[str]:
    """A word of a tag is named by its whole tag."""
    tags = re.findall(r"\(([^()]*)\)", "".join(words))
    named = (next((tag for tag in tags if word in tag), word) for word in changed)
    return [DURATION_WORDS[DURATION_TAGS[each]] if each in DURATION_TAGS else each for each in named]


def _share_durations(parts: list[Part]) -> tuple[Part, ...]:
    """In "slowed and weakened (EoT)" both end together. Prone and grabbed end in ways of their own."""
    later: Status | None = None
    shared: list[Part] = []
    for part in reversed(parts):
        if isinstance(part, Status):
            if part != Status(part.name):
                later = part
            elif later:
                until = None if part.name in ("prone", "grabbed") else later.until
                part = later._replace(name=part.name, until=until, once=later.once and bool(part.modifier))
        shared.append(part)
    return tuple(reversed(shared))


def harms(line: str) -> bool:
    """Whether a line has damage, a potency, a condition, a mark or a judgment for its target."""
    return any(clause.potency or any(map(_hurts, clause.parts)) for clause in parse(line))


def _hurts(part: Part) -> bool:
    if isinstance(part, Status):
        return part.on == "target" and part.name in (*CONDITIONS, "judged", "marked")
    return (
        bool(choice_of_damage(part.text))
        if isinstance(part, Reminder)
        else isinstance(part, Harm) and part.on == "target"
    )


def has_potency(lines: Iterable[str]) -> bool:
    return any(clause.potency for line in lines for clause in parse(line))


def throws(lines: Iterable[str], in_rule: bool = False) -> list[Throw]:
    """The dice that lines of text call for."""
    parts = (part for line in lines for part in parts_of(line, in_rule=in_rule))
    amounts = (part.amount for part in parts if isinstance(part, Harm | Mend | Shove | Instruction))
    return [amount.throw for amount in amounts if amount.throw]
