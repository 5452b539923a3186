"""What a power's prose says happens, as effect text. A phrase is read whole, or not at all."""

import re
from typing import NamedTuple

from tracker.model.clauses import Reminder
from tracker.model.effect_text import parts_of
from tracker.model.terms import CAPACITIES
from tracker.model.words import COUNTS

CAPACITY = f"(?:{'|'.join(CAPACITIES)})"
CREATURE = r"(?:target|creature|foe|enemy|enemie|combatant|ally|allie|attacker|opponent)s?"
THEY = (
    rf"(?:they|them|it|(?:the |that |each |any |all )?(?:affected |chosen |targeted )?{CREATURE}"
    r"(?: (?:that|who) fail(?:s|ed)?(?: (?:the|their|its|this) checks?)?| hit)?)"
)
WHILE_IT_LASTS = (
    r"(?:for the (?:power's )?duration(?: of (?:this|the) power)?|until (?:this|the) power ends"
    r"|while (?:this|the) power (?:is active|lasts|persists)|while (?:active|you (?:maintain|keep) focus))"
)

_E = r"(?:the )?(?:current )?escalation(?: die| value| level)?"
_AMOUNT = (
    rf"(?P<amount>(?:half[- ](?:of )?)?{_E}|\d{{1,3}}|{'|'.join(COUNTS)}"
    rf"|(?:the result of )?(?:your|the) (?:{CAPACITY} )?(?:check|roll)(?: result)?)"
)
_SPACES = (
    rf"(?:(?:up to )?{_AMOUNT} spaces?|a number of spaces equal to {_AMOUNT.replace('amount', 'equal')})"
)
_STRAIGHT = r"(?: in a straight line| directly| straight)?"
_MOVED = rf"(?:(?:be |is |are )?(?:move|push|pull|knock|throw)(?:e?s|e?d|n)?(?: {THEY})?)"
_WHOSE = rf"(?:(?:their|its|your|{THEY}'s) )"
_SPEED = rf"(?:{_WHOSE}?(?:movement )?speed|the (?:movement )?speed of {THEY})"
_HAS = r"(?:ha(?:ve|s)|gains?|suffers?|gets?)"
_EDGE = r"(?P<edge>advantage|disadvantage)"


def _so_much(noun: str) -> str:
    return rf"(?:{_AMOUNT} {noun}|(?:a number of )?{noun} equal to {_AMOUNT.replace('amount', 'equal')})"


_AT_ONCE = {
    rf"(?:take|suffer|deal|inflict)(?:s|ing)? (?:an? )?(?P<more>additional |extra )?{_so_much('damage')}"
    rf"(?: to {THEY})?(?P<late> at the (?:start|beginning) of (?:their|its) next turn)?": "{amount} damage",
    rf"(?:regain|recover|heal|restore)s? {_so_much('life(?: points?)?')}(?: to {THEY})?": "heal {amount}",
    rf"(?:gain|receive|get)s? {_so_much('temporary life(?: points?)?')}": "{amount} temporary life",
    rf"{_MOVED} {_SPACES}{_STRAIGHT} (?:towards?|closer to) you{_STRAIGHT}": "pull {amount}",
    rf"{_MOVED}(?: back)? {_SPACES}{_STRAIGHT} (?:away(?: from you)?|back){_STRAIGHT}": "push {amount}",
    rf"(?:be |is |are )?(?:push(?:es|ed)?|knock(?:s|ed)?)(?: {THEY})?(?: back)? {_SPACES}": "push {amount}",
    rf"{_MOVED} {_SPACES} in (?:any|a) direction(?: of your choice)?": "slide {amount}",
    rf"(?:(?:be |is |are )?knock(?:s|ed)?(?: {THEY})?|falls?) prone": "prone",
}
_ARMOR = rf"(?:gain|receive|get)s? {_so_much('(?:temporary |additional )?armor(?: points?)?')}"
_RAISES = rf"(?:(?:increase|raise) {_E}|{_E} (?:increases|rises)) by (?P<amount>\d|one|two)"
_FOR_A_TIME = {
    rf"(?:hal(?:f|ve)|halves) {_SPEED}|(?:ha(?:ve|s) )?{_SPEED} (?:is )?(?:halved|reduced by half)": (
        "speed halved"
    ),
    rf"(?:ha(?:ve|s) )?{_SPEED} (?:becomes|is|drops to|(?:is )?reduced to) (?:0|zero)"
    rf"|reduces? {_SPEED} to (?:0|zero)|(?:cannot|can't) move": "speed 0",
    r"(?:cannot|can't|(?:be |is |are )?unable to|loses? the ability to) (?:take|use|make) (?:any )?reactions"
    rf"|prevents? {THEY} from (?:taking|using) reactions": "no reactions",
    rf"{_HAS} {_EDGE} on (?:all |{_WHOSE})?(?P<next>next )?(?P<on>{CAPACITY})(?:s| checks?| rolls?)?": (
        "{edge} on {on}"
    ),
    rf"attacks (?:made )?against (?:you|{THEY}) (?:have|are made (?:with|at)) {_EDGE}": (
        "{edge} on attack against it"
    ),
    r"(?:be|is|are|becomes?) (?P<state>[a-z]{3,}ed|invisible|unconscious)": "{state}",
}
_UNTIL = {
    "end their next": ("next turn", None),
    "start their next": ("start", None),
    "end your next": ("user's next turn", "next turn"),
    "start your next": ("user's start", "start"),
    "end your": ("user's EoT", "EoT"),
    "end this": ("this turn", "EoT"),
}
"""The tag for a target, and for the user. None where effect text cannot say it."""
_DURATION = (
    r"until the (?P<edge>end|start|beginning) of "
    rf"(?P<whose>your|this|their|its|{THEY}'s)(?: current)?(?P<next> next)? turn"
    rf"|(?P<held>{WHILE_IT_LASTS})|(?P<fight>until the end of (?:the )?(?:combat|encounter))"
)
_CHANGES_THE_REST = r"\b(?:or|if|unless|instead|otherwise|when|whenever|only|until|may|can|each|per|for)\b"


class Setting(NamedTuple):
    """What the rest of the power lets a phrase mean."""

    lasts: bool = False
    rolled: bool = False
    """The user has rolled a die, which an amount may name."""
    throughout: bool = False
    """It speaks of all the time that the power lasts, and so of nothing that happens once."""


class Said(NamedTuple):
    text: str
    own: bool
    """It is for the user or the table, and not for a target."""
    replaces_damage: bool = False
    """It states the damage of a hit, and does not add to it."""


def effects_of(words: str, setting: Setting) -> tuple[list[Said], bool]:
    """What is sure, and whether that is all. Words that may qualify the rest leave nothing sure."""
    said, unread, own = [], [], False
    for piece in re.split(r",? and (?:then )?|, (?:then )?|; ", words):
        if subject := re.match(rf"(?:(you)r?|{THEY}(?:'s)?|their|its) ", piece):
            own = bool(subject[1])
        if one := _effect(piece, own, setting):
            said.append(one)
        else:
            unread.append(piece)
    return ([] if re.search(_CHANGES_THE_REST, " ".join(unread)) else said), not unread


def _effect(piece: str, own: bool, setting: Setting) -> Said | None:
    if match := re.fullmatch(rf"(?:you )?{_RAISES}(?: before (?:\w+ing|you \w+) (?:the )?damage)?", piece):
        return Said(f"escalation +{COUNTS.get(match['amount'], match['amount'])}", own=True)
    if causing := re.match(rf"(?:you )?(?:caus|forc|mak)(?:e|ing) {THEY} (?:to )?", piece):
        piece, own = piece[causing.end() :], False
    piece = re.sub(rf"^(?:you|{THEY}) (?:also )?|^also ", "", piece)
    # "You deal" and "you push them" are the user's doing, and the target's lot.
    own = (own and not re.match(r"deal|inflict|push|pull|knock|throw", piece)) or "against you" in piece
    own = own and not re.search(rf"\b(?:them|{CREATURE})\b", piece)
    said = _at_once(piece, own, setting) or _for_a_time(piece, own, setting)
    return None if not said or any(isinstance(it, Reminder) for it in parts_of(said.text)) else said


def _amount(match: re.Match[str], setting: Setting) -> str | None:
    found = match.groupdict()
    words = found.get("amount") or found.get("equal") or ""
    if "escalation" in words:
        return "half E" if words.startswith("half") else "E"
    if re.search("check|roll", words):
        return "the roll" if setting.rolled else None
    return str(COUNTS.get(words, words))


def _tagged(text: str, *tags: str | None) -> str:
    return f"{text} ({', '.join(filter(None, tags))})" if any(tags) else text


def _at_once(piece: str, own: bool, setting: Setting) -> Said | None:
    held = rf"(?: {WHILE_IT_LASTS})?" if setting.lasts else ""
    for form, text in {**({} if setting.throughout else _AT_ONCE), _ARMOR + held: "{amount} armor"}.items():
        if (match := re.fullmatch(form, piece)) and (amount := _amount(match, setting)) is not None:
            found = match.groupdict()
            if found.get("more") and not setting.rolled:  # more than what?
                return None
            tags = ("self" if own else None, "start" if found.get("late") else None)
            states = text.endswith("damage") and not (own or found.get("late") or found.get("more"))
            return Said(_tagged(text.format(amount=amount), *tags), own, states)
    return None


def _for_a_time(piece: str, own: bool, setting: Setting) -> Said | None:
    duration = re.search(rf"(?:^| )(?:{_DURATION})(?:$| )", piece)
    bare = piece.replace(duration[0], "") if duration else piece
    for form, text in _FOR_A_TIME.items():
        if match := re.fullmatch(form, bare):
            once = "once" if match.groupdict().get("next") else None
            until = _until(duration, own, setting) if duration else "" if once or setting.lasts else None
            if until is not None:
                return Said(
                    _tagged(text.format(**match.groupdict()), "self" if own else None, until, once), own
                )
    return None


def _until(duration: re.Match[str], own: bool, setting: Setting) -> str | None:
    """Its tag, which is empty for as long as the power lasts."""
    if duration["held"]:
        return "" if setting.lasts else None
    if duration["fight"]:
        return "encounter"
    edge = "end" if duration["edge"] == "end" else "start"
    whose = duration["whose"] if duration["whose"] in ("your", "this") else "their"
    return _UNTIL.get(f"{edge} {whose}{duration['next'] or ''}", (None, None))[own]
