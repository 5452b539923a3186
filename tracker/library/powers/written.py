"""Abilities that a file gives by `paste` or `from`, and a file that is a list of powers."""

from collections.abc import Callable
from typing import Any

from tracker.library.files import BadInput
from tracker.library.rule_checks import refuse_unknown_words
from tracker.library.schema import SOURCES, build, line_of, stated
from tracker.model.ability import Ability
from tracker.model.errors import TrackerError


def spelt_out(fields: Any, written: Any, power_named: Callable[[str], Ability]) -> Any:
    """An ability's fields, laid over those of the power that it holds or names."""
    if not isinstance(fields, dict) or not (sources := [it for it in SOURCES if it in fields]):
        return fields
    from tracker.library.powers.reading import one_power  # Most files paste nothing.

    try:
        if len(sources) > 1:
            raise TrackerError("give paste or from, not both.")
        if "paste" in fields:
            base = one_power(fields["paste"], str(fields.get("name", "")))
        else:
            base = power_named(str(fields["from"]))
    except TrackerError as error:
        raise BadInput(f"{sources[0]}: {error}", line_of(written, sources[:1])) from error
    return base.model_dump(exclude_defaults=True) | {k: v for k, v in fields.items() if k not in SOURCES}


def listed_powers(document: dict[str, Any], power_named: Callable[[str], Ability]) -> list[Ability]:
    """Those under `powers`, where one `paste` may hold a whole page."""
    from tracker.library.powers.reading import read_powers

    entries = document.get("powers") or []
    if not isinstance(entries, list) or not all(isinstance(it, dict) for it in entries):
        advice = 'powers needs a list: start each with "- paste:" or "- name:".'
        raise BadInput(advice, line_of(document, ["powers"]))
    powers = []
    for entry in entries:
        try:
            page = read_powers(str(entry["paste"])) if entry.keys() == {"paste"} else []
        except TrackerError as error:
            raise BadInput(f"paste: {error}", line_of(entry, [])) from error
        if not page:
            page = [build(Ability, spelt_out(stated(entry, Ability, SOURCES), entry, power_named), entry)]
            refuse_unknown_words([(page[0], entry)])
        powers += page
    return powers
