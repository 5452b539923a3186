"""A rule in plain words, made from the same fields that run."""

import re
from functools import partial

from tracker.engine.rules.book import Held, moments_of, reach
from tracker.engine.rules.plain_tests import in_plain
from tracker.engine.ruleset import Situation
from tracker.engine.wording import resolved
from tracker.model.ability import Ability
from tracker.model.clauses import Change, Instruction, Part, Reminder, Status
from tracker.model.effect_text import choice_of_damage
from tracker.model.lines import Line, Span, dim, line
from tracker.model.modifiers import ALL, ON_THE_ROLL, Modifier
from tracker.model.rule import OF_AN_ABILITY, Rule, status_of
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
    "drained": "when {who} loses health without damage",
    "afflicted": "when {who} gains an effect that a save or its turn's end would end",
    "holds ground": "when {who} withstands all of a forced movement",
    "force moves": "when {who} force moves another",
    "tests": "when {who} rolls a test",
    "cheats death": "when {who} would die but cannot",
    "falls": "when {who} falls",
    "arrives": "when {who} joins the fight",
    "turn gain": "when {whose} turn's gain is rolled",
}
_WHO = {"self": "it", "ally": "an ally", "enemy": "an enemy", "anyone": "anyone"}
_FAR_END = {
    **dict.fromkeys(("damaged", "winded", "zero", "dies"), "the damage's dealer"),
    **dict.fromkeys(("use", "uses"), "the first target"),
    **dict.fromkeys(("hit", "miss", "landed"), "the target"),
    "always": "the other side of the roll",
    "targeted": "the ability's user",
    "deals damage": "the creature damaged",
    "healed": "whoever is acting",
    "tests": "whoever is acting",
    **dict.fromkeys(("force moved", "holds ground"), "the mover"),
    "force moves": "the creature moved",
    **dict.fromkeys(("gains", "afflicted"), "the effect's source"),
}
_BRIEFLY = {
    "halve": "halve the damage",
    "negate": "the hit does nothing",
    "redirect": "the hit goes to another",
}
_INSTRUCTIONS = {
    "die": "death",
    "save": "a saving throw against one effect",
    "recovery": "spend a Recovery",
    "spend recovery": "give up a Recovery",
    "free strike": "a free strike",
    "extra action": "an extra action",
    "shorten one": "one effect that a save would end now ends with its turn",
    "shorten all": "every effect that a save would end now ends with its turn",
    "end all": "end every effect that a save or a turn's end would end",
    "end one save": "end one effect that a save would end",
    "end one": "end one effect that a save or a turn's end would end",
}
_RESTRICTIONS = {
    "exertion hurts": "loses health when it exerts itself",
    "no edges": "its edges do not count",
    "no surges": "can neither gain nor use surges",
    "one action": "only one action a turn",
}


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
    """As briefly as an offer needs."""
    return _BRIEFLY.get(rule.do.lower()) or resolved(now, rule.do, owner, in_rule=True) if rule.do else ""


def marked(part: Part, words: str) -> str:
    shown = isinstance(part, Reminder) and not choice_of_damage(part.text)
    return f"{words} (only shown)" if shown else words


def in_words(
    now: Situation, rule: Rule, owner: Sheet, ability: Ability | None = None, worked_out: bool = True
) -> Line:
    """`Once a fight, when it drops to 0, if the damage is not fire: back up with 10 health; prone`."""
    moments, held = moments_of(rule, ability), Held(rule, "", ability)
    always, own = moments == ("always",), moments[0] in OF_AN_ABILITY
    uses = held.uses_its_ability and not (own or always)
    names = _names(rule, moments)
    tests = [in_plain(test, names) for test in rule.tests]
    tests += [f'you say yes to "{rule.ask}"'] if rule.ask else []
    currency = owner.resource.name if owner.resource else "Malice"
    lead = [
        "while this lasts" if ability and ability.lasts and not (own or uses) else "",
        f"once a {rule.once}{' for each creature' if rule.per else ''}" if rule.once else "",
        when_in_words(rule, ability),
        f"{'while' if always and not rule.ask else 'if'} {', and '.join(tests)}" if tests else "",
        "it may use this" if uses else "if it chooses" if rule.may else "",
        "as one of its choices" if rule.either else "",
        f"for {held.cost} {currency}" if held.cost else "",
    ]
    opening = ", ".join(filter(None, lead)) or "always"
    opening = opening[0].upper() + opening[1:]
    if not rule.do and rule.against:
        return line(dim(f"{opening}: "), f"{rule.against.title()} resists", dim(" → the rest is yours"))
    if not rule.do and ability and rule.text:
        return line(dim(f"{opening}, "), Span("only shown: ", "warn"), rule.text)
    if not rule.do:
        return line(dim(opening), None if uses else line(dim(": "), Span("its text is only shown", "warn")))
    done = resolved(
        now, rule.do, owner, in_rule=True, tell=partial(_spelt_out, rule, owner, always), with_e=worked_out
    )
    done = re.sub(r"\bby (subject|other)(?=[,)])", lambda end: f"its source is {names[end[1]]}", done)
    contest = f"unless {rule.against.title()} resists, " if rule.against else ""
    return line(dim(f"{opening}: {contest}"), done, dim(_to_whom(rule, moments[0], names)))


def _names(rule: Rule, moments: tuple[str, ...]) -> dict[str, str]:
    """What to call each creature that a test or a `to` may name."""
    ends = (_FAR_END.get("gains" if status_of(it) else it, "the other creature") for it in moments)
    whose = reach(rule, moments[0])
    subjects: dict[tuple[str, ...], str] = {("self",): "it", ("ally",): "that ally", ("enemy",): "that enemy"}
    return {
        "self": "it",
        "subject": subjects.get(whose, "that creature"),
        "other": listed(dict.fromkeys(ends), "or"),
        "target": "the target",
        "recipient": "the recipient",
        "source": "the source",
    }


def _spelt_out(rule: Rule, owner: Sheet, always: bool, part: Part, words: str) -> str:
    match part:
        case Instruction(kind="revive") if part.name != "minions":
            return f"back up with {words.removeprefix('revive ')} health"
        case Instruction(kind="gain"):
            return f"{words} {owner.resource.name if owner.resource else 'heroic resource'}"
        case Instruction(kind="lose" | "pay") if not words.endswith(("health", "stamina", "life", ")")):
            return f"{words} health"
        case Instruction(kind=kind, text=text) if kind in _INSTRUCTIONS:
            return _INSTRUCTIONS[kind] + words.removeprefix(text)
        case Change(modifier):
            return _changed(rule, modifier, words, always)
        case Status(name=name) if name in _RESTRICTIONS:
            return _RESTRICTIONS[name] + words.removeprefix(name)
        case Status() if part.modifier and part.modifier.kind == "slowed speed":
            return words.replace("slowed speed", "being slowed leaves it speed")
        case Status() if part.modifier:
            return re.sub(r"^immune (?!to )", "immune to ", words)
    return marked(part, words)


def _changed(rule: Rule, modifier: Modifier, words: str, always: bool) -> str:
    damage = "damage taken" if always else "the damage"
    match modifier.kind:
        case "halve":
            return f"halve {damage}"
        case "reduce":
            return f"reduce {damage} {'to 0' if modifier.amount >= ALL else f'by {modifier.amount}'}"
        case "negate":
            return _BRIEFLY["negate"]
        case "surges now":
            return f"its dealer gains {words.removesuffix(' now')}, for that hit's damage"
        case "reroll":
            return "the roll is made again"
        case "redirect":
            takers = ["one whom you pick"] if {"self", "anyone"} & {*rule.of} else []
            takers += ["it (for another's hit)" if takers else "it"] if rule.of != ("self",) else []
            return f"the hit goes to {listed(takers, 'or')} instead"
        case "roll":
            return words
        case kind if kind in ON_THE_ROLL:
            return f"{words} on {'ability rolls' if always else 'that roll'}"
    return words if always else f"{words} on that hit"


def _to_whom(rule: Rule, moment: str, names: dict[str, str]) -> str:
    if moment == "always":
        whose = reach(rule, moment)
        groups = {"self": "itself", "ally": "its allies", "enemy": "its enemies", "anyone": "everyone"}
        return "" if whose == ("self",) else f", for {listed(groups[it] for it in whose)}"
    acts = [part for part in rule.parts if not isinstance(part, Change | Reminder)]
    acts = [part for part in acts if not isinstance(part, Status) or part.on == "target"]
    recipients = rule.to or (("targets",) if moment in OF_AN_ABILITY else ("self",))
    if not (acts or rule.pick) or (recipients == ("self",) == rule.of and moment not in OF_AN_ABILITY):
        return ""
    names = names | {
        "self": "itself",
        "allies": "its allies",
        "enemies": "its enemies",
        "pick": "whom you pick",
        "partner": "its partner",
    }
    names["targets"] = "that target" if moment in ("hit", "miss", "landed") else "each target"
    strikes = any(isinstance(part, Instruction) and part.kind in ("free strike", "use") for part in acts)
    how = (
        " (it acts against an enemy; an ally acts for themselves)"
        if strikes and recipients != ("self",)
        else ""
    )
    if rule.pick:
        names["targets"] = "the targets"
    more = f", and more at {rule.further} each" if rule.further else ""
    return f" → {_picked(rule)}{listed(names[to] for to in recipients)}{more}{how}"


def _picked(rule: Rule) -> str:
    if rule.pick is None or rule.pick == "all":
        return "all at once, " if rule.pick else ""
    words: dict[object, str] = {
        "any": "any",
        "targets": "one for each target",
        "minions": "one for each minion",
    }
    many = words.get(rule.pick, f"up to {rule.pick}")
    return f"{many} " if "pick" in rule.to else f"{many} that you pick of "
