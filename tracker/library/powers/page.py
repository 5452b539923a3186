"""A power as its page prints it: a name, a header line, a line of flavour, and then the rule."""

import re
from typing import Any, NamedTuple

from tracker.model.terms import CAPACITIES
from tracker.model.words import clean, typed

NO_HEADER = 'A power needs its name, and then a header line such as "3rd - Action - Glean - 4 Spaces".'

_GAP = r" ?[-|•·,] ?"
_OPENING = rf"(?i)(?<!\w)(?:level )?(\d{{1,2}})(?:st|nd|rd|th)?(?: level)?{_GAP}"
_COST = r"(action|reaction|passive|special|free(?: action)?|(?:2|two) actions)\b"
_RANGE = r"self|melee|touch|ranged?|sight|\d{1,4} ?spaces?"
_TIME = r"(\d{1,3}) ?(minute|min|hour)s?"
_TAG = rf"{_GAP}((?:{'|'.join(CAPACITIES)}|{_RANGE}|focus|{_TIME})\b|[^-|•·.]{{1,30}}?(?={_GAP}|$))"
_SPEAKS_OF_RULES = r"(?i)\d|\b(?:you|your|must|checks?|escalation|choose|select|spaces?|turns?|advantage)\b"


class Printed(NamedTuple):
    name: str
    level: str
    cost: str
    tags: list[str]
    lines: list[str]
    """All that follows the header."""

    @property
    def sentences(self) -> list[str]:
        """Those of its rule. The flavour comes first, and speaks neither to the reader nor of the rules."""
        whole_line = len(self.lines) > 1 and self.lines[0].endswith((".", "!"))
        every = _sentences(self.lines)
        flavour = _sentences(self.lines[:1]) if whole_line else every[:1]
        is_flavour = len(every) > len(flavour) and not re.search(_SPEAKS_OF_RULES, " ".join(flavour))
        return every[len(flavour) :] if is_flavour else every


def _sentences(lines: list[str]) -> list[str]:
    return [it for it in re.split(r"(?<=[.!?]) (?=\D)", " ".join(lines)) if it]


def powers_on(text: str) -> list[Printed]:
    """Each header starts a power, whose name is just before it. What comes before the first is left out."""
    found: list[Printed] = []
    since: list[str] = []
    for line in filter(None, map(_plain, text.splitlines())):
        if header := re.search(_OPENING + _COST, line):
            name = line[: header.start()].strip(" -:") or (since.pop() if since else "")
            tags, rest = _tags(line[header.end() :])
            since = [rest] if rest else []
            found.append(Printed(name, header[1], header[2].lower(), tags, since))
        else:
            since.append(line)
    return found


def _plain(line: str) -> str:
    """Without the marks of Markdown, and with one kind of dash and of apostrophe."""
    return clean(re.sub(r"^\W*[#>•] |[*_`]", "", typed(line)))


def _tags(rest: str) -> tuple[list[str], str]:
    tags = []
    while tag := re.match(_TAG, rest, re.IGNORECASE):
        tags.append(tag[1].strip())
        rest = rest[tag.end() :]
    return tags, rest.lstrip(" -.")


def header_fields(power: Printed) -> tuple[dict[str, Any], list[str]]:
    """The fields of an ability, and what of the header the GM must see to."""
    fields: dict[str, Any] = {"name": power.name, "level": power.level}
    unread = []
    if power.cost in ("action", "reaction", "passive"):
        fields["action"] = power.cost
    elif power.cost.endswith("actions"):
        unread.append("It takes two actions, of which one is counted.")
    else:
        fields["action"] = "free"
        unread += ["Its cost is Special, so no action is counted."] if power.cost == "special" else []
    for tag in power.tags:
        if tag.lower() in CAPACITIES and "capacity" not in fields:
            fields["capacity"] = tag.lower()
        elif tag.lower() == "focus":
            fields["focus"] = True
        elif re.fullmatch(_RANGE, tag.lower()) and "distance" not in fields:
            fields["distance"] = tag
        elif time := re.fullmatch(_TIME, tag.lower()):
            fields["minutes"] = int(time[1]) * (60 if time[2] == "hour" else 1)
        else:
            unread.append(f"Its header also says: {tag}.")
    if "capacity" not in fields and fields.get("action") != "passive":  # which never strains
        unread.append("Its header names no capacity, so it strains Manifest.")
    return fields, unread
