"""A rule in plain words, made from the same fields that run."""

from tracker.engine.rules.book import moments_of, reach
from tracker.engine.ruleset import Situation
from tracker.engine.wording import resolved
from tracker.model.ability import Ability
from tracker.model.effect_text import reminders
from tracker.model.lines import Line, Span, dim, line
from tracker.model.rule import OF_AN_ABILITY, Rule
from tracker.model.sheet import Sheet
from tracker.model.words import listed

_MOMENTS = {
    "use": "on use",
    "hit": "on a hit",
    "miss": "on a miss",
    "landed": "after a hit",
    "always": "",
    "fight start": "as the fight starts",
    "round start": "as a round starts",
    "round end": "as a round ends",
    "turn start": "as {whose} turn starts",
    "turn end": "as {whose} turn ends",
    "targeted": "when {who} is targeted",
    "uses": "when {who} uses an ability",
    "damaged": "when {who} takes damage",
    "deals damage": "when {who} deals damage",
    "winded": "when {who} becomes winded",
    "zero": "when {who} drops to 0",
    "dies": "when {who} dies",
    "healed": "when {who} is healed",
    "force moved": "when {who} is force moved",
    "force moves": "when {who} force moves another",
    "tests": "when {who} rolls a test",
}
_WHO = {"self": "it", "ally": "an ally", "enemy": "an enemy", "anyone": "anyone"}
_FAR_END = {"targeted": "whoever aimed", "damaged": "whoever dealt it", "zero": "whoever dealt it"}
_FAR_END |= {"winded": "whoever dealt it", "dies": "whoever dealt it", "force moved": "whoever moved it"}
_CHANGES = {
    "halve": "halve the damage",
    "negate": "the hit does nothing",
    "redirect": "the hit goes to another",
}
_TO = {"targets": "each target", "allies": "its allies", "enemies": "its enemies", "pick": "whom you pick"}


def when_in_words(rule: Rule, ability: Ability | None = None) -> str:
    who = listed((_WHO[whose] for whose in rule.of), "or")
    whose = listed(("its" if it == "self" else f"{_WHO[it]}'s" for it in rule.of), "or")
    told = (
        _MOMENTS.get(moment, f"when {{who}} {moment.replace('{', '').replace('}', '')}").format(
            who=who, whose=whose
        )
        for moment in moments_of(rule, ability)
    )
    return listed(filter(None, told), "or")


def doing(now: Situation, rule: Rule, owner: Sheet) -> str:
    return _CHANGES.get(rule.do.lower()) or resolved(now, rule.do, owner, in_rule=True) if rule.do else ""


def in_words(now: Situation, rule: Rule, owner: Sheet, ability: Ability | None = None) -> Line:
    """`Once a fight, when it drops to 0, if not fire: revive 10; prone`."""
    moment = moments_of(rule, ability)[0]
    lasting = ability and ability.lasts and moment not in OF_AN_ABILITY and not ability.is_reaction
    lead = [
        "while it lasts" if lasting else "",
        f"once a {rule.once}" if rule.once else "",
        when_in_words(rule, ability),
        f"{'while' if moment == 'always' else 'if'} {listed(rule.tests)}" if rule.tests else "",
        f"for {rule.cost}" if rule.cost else "",
        "if it chooses" if rule.may else "",
    ]
    opening = ", ".join(filter(None, lead))
    shown = reminders(rule.do, in_rule=True)
    return line(
        dim(f"{opening}: " if opening else ""),
        doing(now, rule, owner) or Span("its text is shown", "warn"),
        dim(_to_whom(rule, moment)),
        dim(f" (asks: {rule.ask})" if rule.ask else ""),
        Span(
            f" (only shown: {'; '.join(shown)})" if len(shown) < len(rule.parts) else " (only shown)", "warn"
        )
        if shown
        else None,
    )


def _to_whom(rule: Rule, moment: str) -> str:
    if moment == "always":
        others = reach(rule, moment)
        return "" if others == ("self",) else f", for {listed(_WHO[it] for it in others)}"
    names = {
        **_TO,
        "self": "itself",
        "source": "its source",
        "subject": "that creature",
        "other": _FAR_END.get(moment, "the target"),
    }
    return f", to {listed(names[to] for to in rule.to)}" if rule.to and rule.do else ""
