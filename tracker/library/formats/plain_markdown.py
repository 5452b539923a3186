"""Stat blocks in plain Markdown: a table, then a block quote for each feature.

Each is put into the Compendium's legacy fields, and read as those are.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from typing import Any

from tracker.library.files import BadInput
from tracker.library.formats.features import prose
from tracker.model import limits
from tracker.model.terms import CHARACTERISTICS
from tracker.model.words import typed

FORMAT = "Steel Compendium, Markdown"

Block = dict[str, Any]

_SIGNS = (
    r"(?im)^[ >]*+\|?[^\n|]*+\|[^\n]*<br ?/?> *+\**stamina\b",
    r"(?im)^#{1,6} [^\n]*\((?:[^\n()]*malice features|level \d+ [^\n()]*+)\) *$",
)
_FRONT_MATTER = r"(?s)\s*+---\n(.*?\n)---\n"
_OF_MALICE = r"(?m)^kind: malice$"
_FIELDS = {
    **{label: label for label in (*CHARACTERISTICS, "size", "speed", "stamina", "stability", "movement")},
    **dict.fromkeys(("immunity", "immunities"), "immunities"),
    **dict.fromkeys(("weakness", "weaknesses"), "weaknesses"),
    "free strike": "free_strike",
    "with captain": "with_captain",
}
_NEEDED = ("level", "stamina", *CHARACTERISTICS)
_TIER = (
    r"[-*+•] ++\**(?:(?P<tier1>(?:≤|<=) ?11|11 or lower)|(?P<tier2>12 ?- ?16)|(?P<tier3>17 ?\+))"
    r"\**:?\**:? *+(?P<text>.*)"
)
_TIERS = ("tier1", "tier2", "tier3")
_ICON = r"[^\x00-\x7f\w•]{1,4} ?\*\*"
_PART = (
    rf"(?i)\||{_TIER}|\*\*(?:power roll|2d10) ?[+-]"
    r"|\*\*(?:effect|trigger|special|\d\S* malice)(?::|\*\*:)"
)
"""What can only be within a feature."""
_JOINED = '"{}" is read as more of "{}". If it is not, put a line of plain text between them'
_LEFT_OUT = '"{}" is left out as a note. If it is more of "{}", put a ">" on the blank line above it'
_TAG = r"(?i)signature.*|villain action.*|encounter|.*\b(?:malice|essence)\b.*"


def recognizes(text: str) -> bool:
    front = re.match(_FRONT_MATTER, text)
    return bool(front and re.search(_OF_MALICE, front[1])) or any(re.search(sign, text) for sign in _SIGNS)


def sections(text: str) -> Iterator[tuple[str, list[str], int]]:
    """Each heading, with its lines and the number of the first. Front matter may hold the first name."""
    if len(text) > limits.FILE_BYTES:
        raise BadInput(f"a Markdown file has at most {limits.COMBATANTS} stat blocks and 2 MB.")
    title, start = "", 0
    if front := re.match(_FRONT_MATTER, text):
        named = re.search(r"(?m)^(?:item_)?name: *(.+)", front[1])
        title = named[1].strip(" \"'") if named else ""
        level = re.search(r"(?m)^level: *(\d+)", front[1])
        if re.search(_OF_MALICE, front[1]):
            title += f" (Level {level[1]}+ Malice Features)" if level else " (Malice Features)"
        start = front[0].count("\n")
    lines = [re.sub(r"\[([^\[\]]*+)\]\([^()]*+\)", r"\1", typed(line)) for line in text.split("\n")]
    for nth, line in enumerate([*lines[start:], "# "], start):
        if heading := re.match(r"#{1,8} (.*)", line):
            yield title, lines[start:nth], start + 1
            title, start = prose(heading[1]), nth + 1


def block(title: str, lines: list[str], line: int) -> Block | str | None:
    """A section's fields, or why it is passed over, or None for prose."""
    rows = [_cells(it) for it in lines if "|" in it and not it.startswith(">")]
    quotes, doubts = _quotes(_single_spaced(lines))
    features = [_feature(quote) for quote in quotes]
    read = {"features": features, "remarks": doubts}
    if any(re.search(r"(?i)<br ?/?> *+\**stamina\b", cell) for row in rows for cell in row):
        above = [prose(it) for it in lines[: next(n for n, it in enumerate(lines) if "|" in it)] if it]
        return _stat_block(title or "".join(above[-1:]), rows, line) | read
    name, _, kind = title.removesuffix(")").partition(" (")
    level = re.match(r"(?i)level (\d+)\+? ", kind)
    fields = {"type": "featureblock", "name": name, "level": level[1] if level else 0, **read}
    stats = {it[1].lower(): it[2] for each in lines if (it := re.match(r"[-*] \*\*([^*]+):\*\* (.*)", each))}
    if kind.lower().endswith("malice features") and features:
        return fields
    if level and "ev" in stats:
        printed = [{"name": label, "value": value} for label, value in stats.items()]
        return fields | {"featureblock_type": kind[level.end() :], "ev": stats["ev"], "stats": printed}
    if features and "advancement" in title.lower():
        return "a retainer's advancement"
    return (
        f'what stands under "{title[:60]}", which is no stat block'
        if any(it.get("usage") for it in features)
        else None
    )


def _cells(row: str) -> list[str]:
    return [cell.strip().replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", row.strip("| "))]


def _stat_block(name: str, rows: list[list[str]], line: int) -> Block:
    if not name:
        raise BadInput('this stat block has no name. Put a heading, such as "###### Name", above it.', line)
    fields: Block = {"type": "statblock", "name": name.title() if name.isupper() else name}
    for cell in (cell for row in rows for cell in row):
        value, *label = map(prose, re.split(r"(?i)<br ?/?>", cell))
        if label and (field := _FIELDS.get(label[-1].lower())):
            if fields.setdefault(field, value) != value:
                raise BadInput(f'{name} has two of "{label[-1]}". Put a heading above each stat block.', line)
        elif label:
            fields[label[-1]] = value
    for cell in map(prose, rows[0]):
        words = cell.title() if cell.isupper() else cell
        if level := re.fullmatch(r"(?i)level (\d+|-)", cell):
            fields["level"] = level[1].replace("-", "0")
        elif ev := re.match(r"(?i)EV:? ?(?=[\d-])(.*)", cell):
            fields["ev"] = ev[1]
        elif re.match(r"(?i)\d+ (?:essence|malice)", cell):
            fields["cost"] = cell
        elif cell.strip("- ") and "level" in fields:
            fields.setdefault("roles", []).append(words.replace(",", ""))
        elif cell.strip("- "):
            fields.setdefault("ancestry", []).extend(words.split(","))
    if missing := [field for field in _NEEDED if field not in fields]:
        raise BadInput(f"the table of {name} has no {missing[0].title()}.", line)
    return fields


def _single_spaced(lines: list[str]) -> list[str]:
    """Some editors put a blank line after every line, the blank ones too."""
    after = list(pairwise(["", *lines]))
    halved = [line for before, line in after if not before]
    is_doubled = not any(map(all, after)) and ">" in lines and "\n\n\n" in "\n".join(lines).strip()
    return halved if is_doubled else lines


def _quotes(lines: list[str]) -> tuple[list[list[str]], list[str]]:
    """Each feature's lines, and what is in doubt. Other quotes, such as a GM's notes, are passed over."""
    features: list[list[str]] = []
    doubts: list[str] = []
    may_go_on = is_spread = after_a_note = False
    for quoted, run in groupby(lines, lambda line: line.startswith(">")):
        if not quoted:
            may_go_on &= not any(run)
            continue
        for quote in _parted_at_icons(run):
            words, is_a_part = quote[0], re.match(_PART, quote[0])
            after_a_note |= words.startswith("[!")  # a callout
            if may_go_on and (is_a_part or (not after_a_note and _goes_on(features[-1], words, is_spread))):
                if after_a_note or not (is_a_part or _lacks_its_text(features[-1])):
                    doubts.append(_doubt(_JOINED, words, features[-1]))
                features[-1] += ["", *quote]
                is_spread, after_a_note = True, False
            elif re.match(r"[^\w*]{0,5}\*\*", words):
                features.append(quote)
                may_go_on, is_spread, after_a_note = True, False, False
            elif may_go_on and not after_a_note:
                doubts.append(_doubt(_LEFT_OUT, words, features[-1]))
                after_a_note = True
    return features, doubts


def _parted_at_icons(run: Iterable[str]) -> Iterator[list[str]]:
    """An icon and a bold name begin a feature even where no blank line parts it from the last."""
    quote: list[str] = []
    for line in (it.lstrip("> ") for it in run):
        if quote and re.fullmatch(rf"{_ICON}[^*]+\*\*", line):
            yield quote
            quote = []
        quote += [line] if line or quote else []
    if quote:
        yield quote


def _goes_on(feature: list[str], words: str, is_spread: bool) -> bool:
    """Whether prose is more of a feature. Once one is spread over several, only a name ends it."""
    is_a_name = re.match(rf"{_ICON}|\*\*[^*]+\*\*$", words)
    return (is_spread or _lacks_its_text(feature)) and not is_a_name


def _lacks_its_text(feature: list[str]) -> bool:
    return feature[0].endswith("**") and not any(feature[1:])


def _doubt(form: str, words: str, feature: list[str]) -> str:
    return form.format(prose(words)[:40], prose(feature[0].split("**")[1])[:60])


def _feature(lines: list[str]) -> Block:
    _, title, *after = lines[0].split("**", 2)
    tagged = re.fullmatch(r"(.*) \(([^()]*)\)", title.strip())
    name, tag = tagged.groups() if tagged and re.fullmatch(_TAG, tagged[2]) else (title.removesuffix(":"), "")
    effects: list[Block] = []
    if rolled := re.fullmatch(r"(.*) (2d10 ?\+ ?.+)", name):
        name, effects = rolled[1], [{"roll": rolled[2]}]
    feature: Block = {"name": name, "cost" if re.match(r"\d", tag) else "ability_type": tag}
    body = [line.strip() for line in (*after, *lines[1:])]
    rows = [_cells(line) for line in body if line.startswith("|") and line.strip("|-: ")]
    if len(rows) == 2 and all(len(row) == 2 for row in rows):
        (keywords, usage), (distance, target) = (
            [prose(cell).lstrip("📏🎯 ") for cell in row] for row in rows
        )
        feature |= {"keywords": keywords, "usage": usage, "distance": distance, "target": target}
        body = [line for line in body if not line.startswith("|")]
    for paragraph in _paragraphs(body):
        _place(paragraph, feature, effects)
    return feature | {"effects": effects}


def _paragraphs(lines: list[str]) -> list[str]:
    """An editor may have wrapped them."""
    paragraphs: list[str] = []
    for before, line in zip(["", *lines], lines, strict=False):
        if line and before and not re.match(r"[-*+•] |\*\*[^*]+(?::\*\*|\*\*:)", line):
            paragraphs[-1] += f" {line}"
        elif line:
            paragraphs.append(line)
    return paragraphs


def _place(paragraph: str, feature: Block, effects: list[Block]) -> None:
    last = effects[-1] if effects else {}
    unfilled = [key for key in _TIERS if key not in last]
    tier = re.fullmatch(f"(?i){_TIER}", paragraph)
    labelled = re.fullmatch(r"\*\*([^*]+?)(?::\*\*|\*\*:) *(.*)", paragraph)
    if roll := re.fullmatch(r"(?i)((?:power roll|2d10) ?[+-][^:]*):?", prose(paragraph)):
        effects.append({"roll": roll[1]})
    elif tier:
        key = next(filter(tier.group, _TIERS))
        if key in last or not last.keys() & {"roll", *_TIERS}:
            effects.append({})
        effects[-1][key] = tier["text"]
    elif "roll" in last and unfilled and not labelled:
        last[unfilled[0]] = paragraph
    elif not labelled:
        effects.append({"effect": paragraph})
    elif labelled[1].lower() == "trigger" and "usage" in feature and "trigger" not in feature:
        feature["trigger"] = labelled[2]
    else:
        label = "cost" if re.match(r"(?i)\d\S* malice", labelled[1]) else "name"
        effects.append({label: labelled[1], "effect": labelled[2]})
