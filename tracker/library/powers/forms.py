"""The kinds of sentence in which powers are written, in lower case. `rest` is what is left to read."""

from typing import Any

from tracker.library.powers.phrases import CAPACITY, CREATURE, THEY
from tracker.model.words import COUNTS

_COUNT = rf"(?:an?|\d{{1,2}}|{'|'.join(COUNTS)})"
_WHEN = r"(?:when|whenever|if|each time|any time)"
_IN_REACH = (
    r"(?: (?:that |which )?you can see| (?:with)?in (?:your |weapon )?"
    r"(?:range|reach|line of sight|melee(?: range)?)"
    r"| within \d{1,3} spaces?(?: of you)?| adjacent to you| and)*"
)
_WHOM = (
    rf"(?:(?:up to )?{_COUNT}|any|each|all|every|the same) "
    r"(?:(?:single|willing|different|unoccupied|adjacent) )*"
    rf"(?:{CREATURE}|objects?|spaces?|points?){_IN_REACH}"
)
_EDGE = r"(?P<edge>advantage|disadvantage)"

PLAINER = {
    r"\b(?:will|immediately|instantly|successfully) ": "",
    r"\b(?:an?) (?=(?:dis)?advantage)": "",
    r"\b(?:has|have|needs?) to (?=succeed|pass|make)": "must ",
    r"\bmust (?:also|then|each) ": "must ",
    r"\byou (?:must|would) (?=make|attempt|roll)": "you ",
    r"\bpoints? of damage": "damage",
    r"\b(?:squares|tiles)\b": "spaces",
}
"""Ways of saying the same, which are put one way before anything is read."""

AIM = (
    rf"(?:choose|select|target|pick|touch) (?P<whom>(?:yourself or )?{_WHOM})"
    r"(?:(?:[;:,]|,? and) (?P<rest>.+))?"
)
CHECK = (
    rf"(?:(?:{THEY}|{_WHOM}) )?must (?:succeed (?:on|at|in)|pass|make|win|attempt|roll) an? "
    rf"(?P<contested>contested |opposed )?(?P<resists>{CAPACITY}) (?:check|roll)"
    rf"(?P<against> (?:against|contested by|opposed by|versus|vs) (?:your|the) (?:same |original )?"
    rf"(?:(?P<own>{CAPACITY})(?: die| check| roll| result)?|roll|result))?"
    r"(?:,? (?:or|otherwise) (?P<rest>.+))?"
)
ATTACK = (
    rf"(?:you (?:can |may )?)?make (?P<count>{_COUNT}) (?:single |separate )?(?P<kind>melee|ranged) attacks?"
    r"(?: (?:with|at) (?P<early>advantage|disadvantage))?"
    rf"(?: (?:against|on|at|targeting) (?:{THEY}|{_WHOM}){_IN_REACH})?"
    rf"(?: using your (?P<using>{CAPACITY})(?: die)?)?(?:,? (?:each )?(?:with|at) {_EDGE})?"
    r"(?P<steady>,? (?:ignoring|without) (?:any |all )?disadvantage)?"
    r"(?:, (?P<rest>dealing .+?)(?: on a hit)?)?"
    r"(?P<unread> [^,]+)??"
)
CHANGES_AN_ATTACK = r"damage|advantage|\b(?:instead|if|unless|using|or|and|for each|when|against their)\b"
STEADY = (
    r"(?:this|the|these|each) attacks? (?:ignores?|cannot have|do(?:es)? not suffer(?: from)?"
    r"|(?:is|are) (?:un|not )affected by) (?:any |all )?disadvantage"
)
RIDER = (
    r"(?:when (?:using|you use) this power,? )?you (?:can|may) (?:take|spend|use) "
    r"(?:an additional|an extra|a second|another) action to (?P<rest>.+)"
)
OUTCOME = (
    r"(?:(?P<hit>on (?:a|each) (?:successful )?hit|if (?:you|it|the attack|this attack) hits?"
    rf"|on a failed check|if {THEY} fails?(?: the check)?)"
    rf"|(?P<miss>on a miss|if (?:you|it|the attack) miss(?:es)?|if {THEY} succeeds?)"
    r"|(?P<success>on (?:a )?success)|on (?:a )?fail(?:ure)?)(?:,|(?= (?:you|they|the) )) (?P<rest>.+)"
)
BESIDE = (
    rf"(?:(?P<all>every|each|all|any)|one|an?|another) (?:other )?{CREATURE} "
    r"(?P<where>(?:adjacent to|within \d{1,2} spaces? of) "
    rf"(?:the (?:original|initial|first) {CREATURE}|{THEY}))(?: of your choice)? (?P<rest>.+)"
)
KNACKS = (
    rf"{_WHEN} you (?:make|attempt|roll) an? (?P<on>{CAPACITY}) (?:check|roll)(?P<case> [^,]+?)?,? "
    rf"(?:you )?(?:can |may )?(?:(?:do so|roll|make it) (?:with|at)|have|gain) {_EDGE}",
    rf"you (?:have|gain) {_EDGE} on (?:all |any )?(?P<on>{CAPACITY}) (?:checks|rolls)"
    r"(?:(?: made)?(?P<case> (?:to|against|when|that|for|involving|related to) (?:(?!,? and you ).)+))?",
)
ZONE = (
    rf"(?:any |each |every |all |an? )?(?P<who>{CREATURE}) (?P<doing>(?:that |who )?"
    r"(?:start|begin|end|enter|mov|pass)\w* [^,]+?) (?P<rest>(?:must|takes?|suffers?) .+)"
)
COLLISION = (
    rf"if {THEY} (?:hits?|collides? with|strikes?) [^,]+, (?:the movement stops,? and |they stop,? and )?"
    r"(?P<both>(?:they )?both (?:.+? )?)?(?:they |it )?(?P<rest>(?:takes?|suffers?) .+)"
)

_HIT_BY = r"(?:are|is) (?:hit|struck) (?:by|with)"
_DAMAGED: dict[str, Any] = {"when": "damaged"}
MOMENTS: dict[str, dict[str, Any]] = {
    r"(?:at the (?:start|beginning) of (?:a |each )?combat|when combat (?:starts|begins))": {
        "when": "fight start"
    },
    r"at the (?:start|beginning) of (?:each of )?your turns?": {"when": "turn start"},
    r"at the end of (?:each of )?your turns?": {"when": "turn end"},
    r"at the (?:start|beginning) of (?:each|every) round": {"when": "round start"},
    **{
        rf"{_WHEN} (?:a {kind} attack hits you|you {_HIT_BY} a {kind} attack"
        rf"|an? {CREATURE} hits you with a {kind} attack)": {**_DAMAGED, "if": kind}
        for kind in ("melee", "ranged")
    },
    rf"{_WHEN} (?:you (?:would )?take damage(?=,| you)|you {_HIT_BY} an attack|an attack hits you)": _DAMAGED,
    rf"{_WHEN} an ally (?:(?:would take|takes) damage|{_HIT_BY} an attack)(?=,| you)": {
        **_DAMAGED,
        "of": "ally",
    },
    rf"{_WHEN} (?:you are (?:targeted by an attack|attacked)|an? {CREATURE} attacks you)(?=,| you)": {
        "when": "targeted"
    },
}
REACTS = (
    r"^you (?:can |may )?(?:(?:take|use|spend) (?:a|your) reaction to |use this power to )?(?!gain|take )"
)
ATTACKER = r"(?:the attacker|the attacking \w+|they|that \w+) "
SOFTENS = r"(?:halve (?:the|that) damage|reduce (?:the|that) damage by (?:half|(?P<by>\d{1,3})))"

FRESH_START = (
    r"you (?:cannot|can't) use|when (?:using|you use) this power|whenever "
    rf"|at the (?:start|end) of (?!their|its)|{ZONE}"
)
PROVISO = r"you (?:cannot|can't|can only|may only|must \w+ .+ to) use this power"
SETS_A_SCENE = (
    r"^(?:if|when|whenever|once|after|at the|as an?)\b|\b(?:each time|next time|either|following)\b"
)
A_ROLL = r"\b(?:must|attacks?|checks?|rolls?)\b"
NO_DAMAGE = r"\bno damage|(?:not|n't) deal|instead of (?:\w+ing )?(?:\w+ )?damage"
