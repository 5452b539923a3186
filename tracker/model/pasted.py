"""Effect text as it is pasted from a book or typed in haste, put as the effect language writes it."""

import re

from tracker.model.terms import CHARACTERISTICS, CONDITIONS, DAMAGE_TYPES
from tracker.model.words import typed

_RANGES_BY_TIER = (
    r"(?:≤|⩽|<=|=<) ?11|< ?12|11 (?:or|and) (?:lower|less|under|below)|(?:[12] ?- ?11|11 ?-)(?= |:)"
    r"|(?:t|tier ?)1\b",
    r"12 ?(?:-+|to) ?16|(?:t|tier ?)2\b",
    r"(?:≥|⩾|>=|=>) ?17|> ?16|17 (?:or|and) (?:higher|more|over|above|up|better|greater)"
    # With a space on both sides, the plus is a sum's.
    r"|17\+(?= |$)|17 ?\+(?= ?[:;,)\]|=-])|(?:t|tier ?)3\b",
)
_RANGES = "|".join(_RANGES_BY_TIER)
_RANGE = rf"[(\[]?(?:{_RANGES})(?!\d| (?:(?:{'|'.join(DAMAGE_TYPES)}) )?damage)[)\]]?"
# The books' tier glyphs come out of a PDF as á, é and í.
_BULLET = r"[^\w\s(\[<>≤≥⩽⩾=+'\"-]|(?:-+|>|[áéí])(?= )|[123][.):](?= \d)"
_OPENING = rf"(?i)^(?:(?:{_RANGE}(?: ?(?:[:.,|]|[-=]>|=|-+(?!\d)))?|{_BULLET}) ?)+"

_LETTER = rf"\b(?:[marip]|{'|'.join(CHARACTERISTICS)})"
_COMPARISON = rf"{_LETTER} ?[<>≤≥=]+ ?\[?(?:- ?)?\w+[\])]*[,:.]?"
# As in `M less than 2`, `Might 1 or lower` and `M <`: meant as a potency, though not read as one.
_RELATION = (
    r"score|is|of|potency|not|no|less|lower|smaller|fewer|weaker|greater|more|higher|than|then|under|below|over"
    r"|above|at|most|least|equals?|to|or|lt"
)
_VALUE = r"[(\[]?(?:-?\d+(?:\.\d+)?|weak|average|strong)[)\]]?"
_NEAR_POTENCY = (
    rf"(?:{_LETTER}:?(?: (?:{_RELATION})){{0,8}}(?: ?[<>≤≥=]+ ?|[ -])?{_VALUE}(?: (?:{_RELATION})){{0,2}}"
    rf"|{_LETTER}(?: (?:{_RELATION})){{0,2}} ?(?:[<>≤≥=]+| (?:than|under|below)(?: [\w']+){{1,3}})"
    rf"|(?:weak|average|strong) {_LETTER}(?: potency)?|{_LETTER} potency)[)\]]?"
)
_STRENGTH_GLYPHS = {"w": "weak", "v": "average", "s": "strong"}
_BARE_TAG = r"save ends|eot"
_TAG = r"\((?:(?:user's|next|this|turn|start|round|encounter|eot|self|scene),? ?)+\)"
# A clause that is only an "if", with nothing said to follow from it.
_BARE_IF = r"(?:only )?(?:if|when|on an?)(?: [\w'-]+){1,4}"

ACTING_WORDS = frozenset(
    (
        *CONDITIONS,
        *DAMAGE_TYPES,
        *("damage", "weakness", "immunity", "speed", "halved", "reactions", "stand", "escalation"),
        *("push", "pull", "slide", "vertical", "heal", "temporary", "health", "stamina"),
        *("surprised", "unconscious", "incapacitated", "defending", "knocked"),
        *("save", "ends", "eot", "next", "turn", "start", "round", "encounter", "outlasts", "focus"),
        *("self", "scene"),
    )
)
_CONDITION = "|".join(CONDITIONS)
_ACTS = rf"(?:{_CONDITION}|surprised|unconscious|incapacitated|can't stand|\w+ (?:weakness|immunity) \d)"
# Longer ways to say what the language says briefly.
_SHORTER = {
    r" until the end of the encounter": " (encounter)",
    r"\(end of turn\)": "(eot)",
    r"^(?:and|then) ": "",
    r"\b(?:cant|cannot|can not) stand\b": "can't stand",
    r"^(?:(?:the )?target's|their) speed is (0|halved)\b": r"speed \1",
    r"^the target regains (\d+) stamina$": r"heal \1",
    r"^(?:the|each) target gains (?=\d+ (?:temporary |surges?$))": "",
    r"^the target (?:has|takes|gains) an? (?=(?:double )?(?:edge|bane) on [a-z ]+ \()": "",
    r"^the target has (?=speed 0)": "",
    r"^(?:(?:the )?target |they |it |s?he |they're |it's )?"
    r"(?:(?:is|are|be|becomes?|gets?|falls?|has|have|gains?) )?(?:also |now )?"
    rf"(?:(?:knocked|left|made|rendered) )?(?={_ACTS})": "",
    r"^(?:(?:the )?target |they )?(?:is|are|becomes?) ": "",
    r"^(frightened|taunted|grabbed) (?:of|by) you(?= \()": r"\1",
}


def tier_named(line: str) -> int | None:
    """The tier whose range, such as `12-16`, opens a line."""
    opening = re.match(_OPENING, _unmarked(line))
    if not opening:
        return None
    named = (tier for tier, ranges in enumerate(_RANGES_BY_TIER, 1) if re.search(f"(?i){ranges}", opening[0]))
    return next(named, None)


def holds_several_tiers(line: str) -> bool:
    return bool(re.search(rf"(?i)(?:[;,]|\band) ?(?:(?:{_BULLET}) ?){{0,3}}{_RANGE}", _unmarked(line)))


def _character(entity: re.Match[str]) -> str:
    from html import unescape

    return unescape(entity[0])


def _unmarked(line: str) -> str:
    line = re.sub(r"&#?\w+;", _character, line)  # from a page's source, where `<` is `&lt;`
    return " ".join(re.sub(r"[*`]|(?<![^\W_])_+|_+(?![^\W_])", "", typed(line)).split())


def clause_texts(line: str) -> list[str]:
    """What stands between the semicolons, without bold marks, a bullet or the tier's range."""
    line = re.sub(_OPENING, "", _unmarked(line))
    if "<" in line:
        line = re.sub(r"(?i)(?<=<)[wvs](?=\])", lambda glyph: _STRENGTH_GLYPHS[glyph[0].lower()], line)
        line = re.sub(rf"(?i)(^|[;,] ?)[(\[]({_LETTER} ?< ?-?\w+)[)\]]", r"\1\2", line)
    line = _kept_together(line) if ";" in line or "," in line else line
    return [text for piece in line.split(";") if (text := piece.strip())]


def _kept_together(line: str) -> str:
    # A semicolon parts neither a potency from what it gates, nor a status from its duration.
    line = re.sub(rf"(?i)({_COMPARISON}) ?;[; ]*+(?!$|{_COMPARISON})", r"\1 ", line)
    line = re.sub(rf"(?i); ?(?=(?:\(?(?:{_BARE_TAG})\)?|{_TAG})\.?(?:;|$))", " ", line)
    line = re.sub(rf"(?i)({_NEAR_POTENCY})[,:.?]? ?;[; ]*+(?!$|{_COMPARISON})", r"\1: ", line)
    # Nor an "if" from what hangs on it, which follows unless the "if" comes last.
    line = re.sub(rf"(?i)((?:^|; ?){_BARE_IF}) ?; ?(?=\S)", r"\1, ", line)
    line = re.sub(rf"(?i) ?; ?(?={_BARE_IF}\.?$)", " ", line)
    # A potency with nothing after it may be meant for the condition or the movement before it.
    gated = rf"(?:{_CONDITION}|(?:push|pull|slide) \d+)(?: \([^()]*\))?"
    line = re.sub(rf"(?i)\b({gated}) ?[;,] ?(?={_COMPARISON}$)", r"\1 ", line)
    return re.sub(rf"(?i)\b({gated}) ?; ?(?={_NEAR_POTENCY}\.?$)", r"\1: ", line)


def respaced(text: str) -> str:
    """In lower case, with the language's words whole and apart, and each tag in brackets of its own."""
    text = re.sub(r"\b([a-z]+)(?: ?- ?| )(?=([a-z]+))", _at_a_gap, text.lower())
    text = re.sub(r"(?<![a-z])[a-z]{3,}", _set_apart, text)
    text = re.sub(r"\[([^\[\]]*)\]", r"(\1)", text)
    text = re.sub(rf"(?<=[\w)]),? (?:- )?({_BARE_TAG})(?=$|,| and )(?![^()]*\))", r" (\1)", text)
    text = re.sub(r"(?:(?<=[a-z]{2})|(?<=\))) (?:-|&|\+) (?=[a-z]{2})| ?, ?", ", ", text)
    return re.sub(
        r"(?:,? )?\(([^()]*)\)", lambda tags: "".join(f" ({tag.strip()})" for tag in tags[1].split(",")), text
    ).strip()


def _at_a_gap(gap: re.Match[str]) -> str:
    before, after = gap[1], gap[2]
    if before + after in ACTING_WORDS:
        return before
    if "-" in gap[0] and before in ACTING_WORDS | {"no"} and after in ACTING_WORDS:
        return f"{before}, " if after in CONDITIONS and before != "knocked" else f"{before} "
    return gap[0]


def _set_apart(found: re.Match[str]) -> str:
    """`7damage`, `push2` and `saveends` get their spaces back."""
    word, line = found[0], found.string
    cuts = (cut for cut in range(3, min(len(word), 14)) if {word[:cut], word[cut:]} <= ACTING_WORDS)
    if cut := next(cuts, None):
        word = f"{word[:cut]} {word[cut:]}"
    elif word not in ACTING_WORDS:
        return word
    before = " " if line[found.start() - 1 : found.start()].isdigit() else ""
    after = " " if line[found.end() : found.end() + 1].isdigit() else ""
    return before + word + after


def shortened(part: str) -> str:
    """`they are knocked prone` as `prone`."""
    for longer, shorter in _SHORTER.items():
        part = re.sub(longer, shorter, part)
    return part
