"""Giving a sheet's printed features their rules. Those with rules of their own are left alone."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import Any

from pydantic import ValidationError

from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.sheets import Attaching, runs
from tracker.engine.ruleset import Situation
from tracker.games.draw_steel.features import grammar
from tracker.games.draw_steel.features.summoners import with_signature_minions, with_summoners_numbers
from tracker.games.draw_steel.features.table import Row, key_of, row_for, rows_named
from tracker.games.draw_steel.features.wording import Wording, names_in, numbers, wording_of
from tracker.model import limits
from tracker.model.ability import Ability, Attached
from tracker.model.numbering import split_number
from tracker.model.sheet import Sheet
from tracker.model.terms import CHARACTERISTICS
from tracker.model.words import fold

FEATURES = Mechanic("printed features")
_ADDITION = r"(?<=\.)\s(?=(?:[A-Z][\w'’-]* (?:[a-z]{1,3} ){0,2}){0,3}[A-Z][\w'’!-]*: )"
_MOST_ADDITIONS = 6
_TIER_LETTERS = "abcdefgh"


def _filled(value: Any, known: dict[str, str]) -> Any:
    if isinstance(value, str):
        text = re.sub(
            r"\$([23]?(?:MA|[MARIPHL])|\d+|[a-h][123]|[a-hDNT])", lambda name: known[name[1]], value
        )
        return re.sub(r"\$\(([\d+]+)\)", lambda terms: str(sum(map(int, terms[1].split("+")))), text)
    if isinstance(value, list):
        return [_filled(each, known) for each in value]
    return {key: _filled(each, known) for key, each in value.items()} if isinstance(value, dict) else value


def _tiers(templates: str | list[str], wording: Wording, known: dict[str, str]) -> list[str]:
    """One template may serve all three."""
    lines = []
    for nth, template in enumerate([templates] * 3 if isinstance(templates, str) else templates):
        damage, tail = (wording.damages[nth], wording.tails[nth]) if wording.tails else ("", "")
        own = dict(zip(_TIER_LETTERS, numbers(tail), strict=False))
        amount = re.sub(r" ?(?:[a-z]{2,} )?damage$", "", damage)
        lines.append(
            _filled(template, {**known, **own, "D": damage, "N": amount, "T": tail}).strip("; ")
            or "No effect"
        )
    return lines


def _scores(wording: Wording) -> dict[str, str]:
    """For a modifier, which takes only plain numbers. `MA` is the better of two."""
    scores = dict(zip("MARIP", wording.scores, strict=True))
    scores |= {"MA": max(scores["M"], scores["A"]), "H": max(wording.scores), "L": wording.level}
    times = {"": 1, "2": 2, "3": 3}
    return {f"{nth}{name}": str(max(0, by * it)) for name, it in scores.items() for nth, by in times.items()}


def _fields(row: Row, wording: Wording) -> dict[str, Any]:
    known = {str(nth): number for nth, number in enumerate(numbers(wording.prose), 1)} | _scores(wording)
    for tier, tail in enumerate(wording.tails, 1):
        known |= {f"{letter}{tier}": it for letter, it in zip(_TIER_LETTERS, numbers(tail), strict=False)}
    fields = {
        name: _filled(it, known)
        for name, it in row.items()
        if name not in ("prints", "runs", "also", "tiers")
    }
    return fields | ({"tiers": _tiers(row["tiers"], wording, known)} if "tiers" in row else {})


def with_row(ability: Ability, row: Row, wording: Wording) -> list[Ability]:
    """The ability, and any further ones that its text describes."""
    extent = row.get("runs", "whole")
    fields = {"text_runs": extent == "whole", **_fields(row, wording)}
    if ability.spend and fields.get("spend"):
        fields["spend"] = {**dict(ability.spend), **fields["spend"]}
    before = ability.model_dump(mode="json", include=set(fields))
    changed = Ability.model_validate(
        {**dict(ability), **fields, "attached": Attached(runs=extent, printed=before)}
    )
    part = Attached(runs=extent, part_of=ability.name)
    further = ({"action": "free", **_fields(each, wording), "attached": part} for each in row.get("also", ()))
    return [changed, *map(Ability.model_validate, further)]


def _row_if_renamed(ability: Ability, wording: Wording) -> Row | None:
    """A goblin that the GM has named Grik is still "the monarch" in its text, which may also name nobody."""
    if not rows_named(key_of(ability.name)):
        return None
    rows = (row_for(ability.name, wording_of(ability, name)) for name in ("", *names_in(wording)))
    return next(filter(None, rows), None)


def _before_its_additions(ability: Ability, creature: str) -> tuple[Row, Wording] | None:
    """A subclass appends titled paragraphs to a class's ability. Its row still holds, and they are shown."""
    opening, *added = re.split(_ADDITION, ability.text)
    if len(added) > _MOST_ADDITIONS or not rows_named(key_of(ability.name)):
        return None
    for kept in (some for count in reversed(range(len(added))) for some in combinations(added, count)):
        wording = wording_of(ability.but(text=" ".join((opening, *kept))), creature)
        if row := row_for(ability.name, wording):
            extent = "text" if row.get("runs") in ("note", "text") else "part"
            return {**row, "runs": extent, "text_runs": False}, wording
    return None


@lru_cache(maxsize=2048)
def _read(ability: Ability, creature: str, scores: tuple[int, ...], level: int = 0) -> list[Ability]:
    wording = wording_of(ability, creature)
    row = row_for(ability.name, wording) or _row_if_renamed(ability, wording)
    if not row:
        row, wording = _before_its_additions(ability, creature) or (grammar.read(ability, creature), wording)
    if bought := grammar.targets_bought(ability):
        row = row or {"runs": runs(ability), "text_runs": False}
        row = {**row, "spend": {**bought, **row.get("spend", {})}}
    wording = wording._replace(scores=scores, level=level)
    try:
        return with_row(ability, row, wording) if row else [ability]
    except ValidationError:  # the user's own numbers do not fit, so it stays as text
        return [ability]


@FEATURES.answers(Attaching)
def _attach(now: Situation, question: Attaching) -> Iterator[Sheet]:
    sheet = question.sheet
    own = {fold(rule.name) for rule in sheet.rules}
    named = {fold(ability.name) for ability in sheet.abilities}
    abilities: list[Ability] = []
    for ability in sheet.abilities:
        first, *further = (
            [ability]
            if ability.rules or ability.text_runs or fold(ability.name) in own
            else _read(
                ability, split_number(sheet.name).kind, tuple(map(sheet.score, CHARACTERISTICS)), sheet.level
            )
        )
        if sheet.end_effect is not None and fold(first.name) == "end effect" and not ability.rules:
            first = first.but(rules=tuple(it for it in first.rules if it.do))  # its offer is the reminder
        abilities += [first, *(it for it in further if fold(it.name) not in named)]
        named |= {fold(it.name) for it in further}
    abilities = with_signature_minions(with_summoners_numbers(now.state, sheet, abilities))
    if len(abilities) <= limits.ABILITIES and any(it.attached for it in abilities):
        yield sheet.but(abilities=tuple(abilities))
