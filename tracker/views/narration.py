"""Events as sentences, for the log, the preview and `tracker do`."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from tracker.model import events as e
from tracker.model.combatant import Combatant, Effect
from tracker.model.commands import Command, Redo, Undo
from tracker.model.evolve import Step
from tracker.model.owed import Owed
from tracker.model.state import Payment, State
from tracker.model.terms import Standing, Until
from tracker.model.words import counted, listed
from tracker.rules.core.owed import throw_of
from tracker.rules.draw_steel.costs import currency, purse
from tracker.views.text import Line, Span, Tone, dim, joined, line, named

E = TypeVar("E")
_SENTENCES: dict[type, Callable[[Step, Any], Line | None]] = {}
_HEADINGS = (e.FightStarted, e.FightEnded, e.RoundStarted, e.TurnStarted, e.AbilityUsed, e.Rested)

STANDINGS: dict[Standing, Span] = {
    "ok": Span("steady again", "good"),
    "winded": Span("winded", "warn"),
    "dying": Span("dying", "bad"),
    "mortal_peril": Span("in Mortal Peril", "bad"),
    "dead": Span("dead", "bad"),
}
SPANS: dict[Until, str] = {
    "eot": "until end of turn",
    "next": "until the end of their next turn",
    "start": "until their turn starts",
    "source": "until its source's turn starts",
    "round": "until end of round",
    "save": "save ends",
    "encounter": "for the encounter",
}
_NET = {2: "double edge", 1: "edge", -1: "bane", -2: "double bane"}


def sentence(step: Step) -> Line | None:
    """None for bookkeeping that the table need not hear of."""
    tell = _SENTENCES.get(type(step.event))
    return tell(step, step.event) if tell else None


def narrate(steps: Iterable[Step]) -> list[Line]:
    """One command: what follows from a line is indented under it."""
    lines: list[Line] = []
    for step in steps:
        if told := sentence(step):
            lines.append(line("  ", told) if lines and not isinstance(step.event, _HEADINGS) else told)
    return lines


def report(command: Command, steps: Iterable[Step]) -> list[Line]:
    """What a command did. An undo or a redo names what it concerns."""
    lines = narrate(steps)
    if isinstance(command, Undo | Redo):
        verb = "Undone" if isinstance(command, Undo) else "Redone"
        several = f" ({command.steps} commands)" * (command.steps > 1)
        return [line(Span(f"{verb}{several}: ", "warn"), *lines[:1])]
    return lines


def owed_roll(state: State, owed: Owed) -> Line:
    """Who rolls what against what."""
    die = f"{owed.capacity.title()} {throw_of(state, owed)}" if owed.capacity else owed.dice
    wanted = {
        "endure": f"{die} against {owed.against} to keep {owed.about}",
        "strain": f"{die} for strain from {owed.about or 'the power'}: over {owed.against} is safe",
        "save": f"{die} to save against {owed.about}: {owed.against}+ ends it",
        "contest": f"{die} against {owed.against} to resist {owed.about}",
        "test": f"{die} for the {(owed.characteristic or '').title()} test against {owed.about}",
        "resource": f"{die} for {owed.about}",
        "bleeding": f"{die} for bleeding",
    }
    alone = dim(" (type the dice alone)") if "+" in owed.dice or owed.kind == "test" else None
    return line(named(state.get(owed.who)), " rolls ", wanted[owed.kind], alone)


def lasting(state: State, effect: Effect) -> list[str]:
    """What will end an effect."""
    source = state.get(effect.source)
    held = next((held for held in source.sustained if held.id == effect.held_by), None) if source else None
    return [*([SPANS[effect.until]] if effect.until else []), *([f"held by {held.name}"] if held else [])]


def _says(kind: type[E]) -> Callable[[Callable[[Step, E], Line | None]], None]:
    return lambda tell: _SENTENCES.__setitem__(kind, tell)


def _one(step: Step, who: int | None) -> Combatant | None:
    return step.after.get(who) or step.before.get(who)


def _who(step: Step, who: int | None) -> Span:
    return Span("The scene", "accent") if who is None else named(_one(step, who))


def _aside(*notes: str) -> Span:
    shown = ", ".join(filter(None, notes))
    return dim(f" ({shown})" if shown else "")


@_says(e.Joined)
def _joined(step: Step, event: e.Joined) -> Line:
    one = event.combatant
    squad = counted(one.minions, "minion") if one.minions else ""
    verb = f" waits for round {one.arrives}" if one.waiting else " joins"
    return line(named(one), verb, _aside(one.label and f"label {one.label}", squad, "hidden" * one.hidden))


@_says(e.Left)
def _left(step: Step, event: e.Left) -> Line:
    return line(_who(step, event.who), dim(" is removed"))


@_says(e.SheetChanged)
def _sheet_changed(step: Step, event: e.SheetChanged) -> Line:
    return line(_who(step, event.who), f": {event.what}")


@_says(e.Grouped)
def _grouped(step: Step, event: e.Grouped) -> Line:
    if event.captain == step.before.combatants[event.who].captain:
        return line(_who(step, event.who), f" is in {f'group {event.group}' if event.group else 'no group'}")
    led = line(" is led by ", _who(step, event.captain)) if event.captain else " has no captain"
    return line(_who(step, event.who), led)


@_says(e.Flagged)
def _flagged(step: Step, event: e.Flagged) -> Line | None:
    if event.flag == "malice_shown":
        return line(f"Malice is {'shown to' if event.on else 'hidden from'} the players")
    told = {
        "hidden": ("is revealed", "is hidden from the players"),
        "waiting": ("arrives", "waits to be brought in"),
        "knocked_out": ("", "is knocked out instead"),
    }[event.flag][event.on]
    return line(_who(step, event.who), f" {told}") if told else None


@_says(e.Counted)
def _counted(step: Step, event: e.Counted) -> Line | None:
    if not event.why:
        return None
    change = Span(f"{event.before} → {event.after}", "strong")
    name = event.counter.replace("_", " ")
    if not (one := _one(step, event.who)):
        return line(Span(f"{name.capitalize()} ", "accent"), change, _aside(event.why))
    names = {"resource": currency(one), "temp": "temporary health", "borrowed": "actions borrowed"}
    return line(named(one), f" {names.get(name, name)} ", change, _aside(event.why))


@_says(e.Ordered)
def _ordered(step: Step, event: e.Ordered) -> Line | None:
    if step.before.in_combat and sorted(event.order) != sorted(step.before.order):
        return None
    names = [step.after.combatants[who].name for who in event.order[:12]]
    return line(dim(f"Order: {', '.join(names)}{', …' * (len(event.order) > 12)}"))


@_says(e.FightStarted)
def _fight_started(_: Step, event: e.FightStarted) -> Line:
    return line(Span("The fight begins", "accent"), _aside(f"{event.first} first"))


@_says(e.FightEnded)
def _fight_ended(step: Step, _: e.FightEnded) -> Line:
    return line(Span("The fight ends", "accent"), _aside(counted(step.before.round, "round")))


@_says(e.RoundStarted)
def _round_started(_: Step, event: e.RoundStarted) -> Line:
    return line(Span(f"Round {event.round}", "accent"))


@_says(e.TurnStarted)
def _turn_started(step: Step, event: e.TurnStarted) -> Line:
    return line(dim("▶ "), _who(step, event.who), "'s turn")


@_says(e.TurnEnded)
def _turn_ended(step: Step, event: e.TurnEnded) -> Line:
    return line(dim(f"{_who(step, event.who).text}'s turn ends"))


@_says(e.TurnsPassed)
def _turns_passed(step: Step, event: e.TurnsPassed) -> Line | None:
    names = [one.name for who in dict.fromkeys(event.over) if (one := step.after.combatants[who]).takes_turns]
    return line(dim(f"Skipped: {listed(names)}")) if names else None


@_says(e.Rested)
def _rested(_: Step, event: e.Rested) -> Line:
    kind = event.kind if event.kind == "respite" else event.kind.title()
    return line(Span(f"The party takes a {kind}", "accent"))


@_says(e.AbilityUsed)
def _ability_used(step: Step, event: e.AbilityUsed) -> Line:
    targets = joined((_who(step, who) for who in event.targets if event.targets != (event.who,)), ", ")
    return line(_who(step, event.who), ": ", Span(event.name, "strong"), targets and line(" on ", targets))


@_says(e.Aimed)
def _aimed(step: Step, event: e.Aimed) -> Line:
    def told(bonus: e.Bonus) -> Line:
        if bonus.kind in ("edge", "bane"):
            return line(
                bonus.kind if bonus.amount == 1 else f"{bonus.amount} {bonus.kind}s", _aside(bonus.why)
            )
        return line(f"{bonus.amount:+} {bonus.kind}", _aside(bonus.why))

    return line(_who(step, event.who), ": ", joined(map(told, event.bonuses), ", "))


@_says(e.PowerRolled)
def _power_rolled(step: Step, event: e.PowerRolled) -> Line:
    dice = "" if event.total is None else f"total {event.total}"
    if event.natural is not None:
        dice = f"{event.natural} {'-' if event.bonus < 0 else '+'} {abs(event.bonus)}"
    whose = line(" for " if event.who == event.target else " on ", _who(step, event.target))
    critical = Span("Critical: another main action", "good") if event.critical else None
    tier = line(Span(f"tier {event.tier}", "strong"), whose)
    return joined([joined([dice, _NET.get(event.net), tier], ", "), critical], ". ")


@_says(e.CheckRolled)
def _check_rolled(step: Step, event: e.CheckRolled) -> Line:
    die = f"{event.capacity.title() if event.capacity else 'Save'} d{event.faces}"
    rolled = line(_who(step, event.who), f" {die}: ", Span(str(event.result), "strong"))
    if event.purpose == "attack":
        return line(rolled, _aside(event.about))
    failed, passed = {
        "check": ("fails", "succeeds"),
        "resist": ("loses", "resists"),
        "endure": (f"loses {event.about}", f"keeps {event.about}"),
        "strain": ("strained", "no strain"),
        "save": (f"still {event.about}", "saves"),
    }[event.purpose]
    against = f" against {'level ' * (event.purpose == 'strain')}{event.against}, "
    return line(rolled, against, Span(passed, "good") if event.success else Span(failed, "bad"))


@_says(e.PotencyJudged)
def _potency_judged(step: Step, event: e.PotencyJudged) -> Line:
    one = step.after.combatants[event.who]
    whose = f"the {one.name}" if one.side == "foes" and one.name.split()[-1].isalpha() else one.name
    clause = f"if {whose}'s {event.characteristic.title()} is less than {event.value}"
    verdict = Span("ask the player", "warn")
    if event.landed is not None:
        outcome = ("resisted", "lands") if event.effect else ("no", "yes")
        verdict = Span(f"it is {event.score}, {outcome[event.landed]}", "bad" if event.landed else "good")
    return line(clause, event.effect and f", {event.effect}", ": ", verdict)


@_says(e.Damaged)
def _damaged(step: Step, event: e.Damaged) -> Line:
    before, after = step.before.combatants[event.who], step.after.combatants[event.who]
    what = f"{event.amount} {event.damage_type or ('lost' if event.kind == 'loss' else 'damage')}"
    soaked = [
        f"{event.temp_lost} off temporary" * bool(event.temp_lost),
        f"{event.armor_lost} off armor" * bool(event.armor_lost),
    ]
    change = f"takes {event.taken}" if after.max_health is None else f"{event.before} → {event.after}"
    killed = (before.minions or 0) - (after.minions or 0)
    fallen = (
        Span(f" {counted(killed, 'minion dies', 'minions die')}, {after.minions} left", "bad")
        if killed
        else None
    )
    return line(named(after), " ", Span(change, "strong"), _aside(what, *event.notes, *soaked), fallen)


@_says(e.Healed)
def _healed(step: Step, event: e.Healed) -> Line:
    change = Span(f" {event.before} → {event.after}", "good")
    return line(_who(step, event.who), change, _aside(f"healed {event.after - event.before}", event.why))


@_says(e.StandingChanged)
def _standing_changed(step: Step, event: e.StandingChanged) -> Line:
    return line(_who(step, event.who), " is ", STANDINGS[event.standing])


@_says(e.Shoved)
def _shoved(step: Step, event: e.Shoved) -> Line:
    why = f"{event.distance}, {event.why}" if event.why else ""
    return line(_who(step, event.who), ": ", Span(f"{event.kind} {event.squares}", "warn"), _aside(why))


@_says(e.DieChanged)
def _die_changed(step: Step, event: e.DieChanged) -> Line:
    change = Span(f"d{event.before} → d{event.after}", "bad" if event.after < event.before else "good")
    return line(_who(step, event.who), f"'s {event.capacity.title()} ", change, _aside(event.why))


@_says(e.EffectApplied)
def _effect_applied(step: Step, event: e.EffectApplied) -> Line:
    return line(
        _who(step, event.who),
        ": ",
        Span(event.effect.name, "warn"),
        _aside(*lasting(step.after, event.effect)),
    )


@_says(e.EffectEnded)
def _effect_ended(step: Step, event: e.EffectEnded) -> Line | None:
    return line(_who(step, event.who), f": {event.name} ends", _aside(event.why)) if event.why else None


@_says(e.SustainStarted)
def _sustain_started(step: Step, event: e.SustainStarted) -> Line:
    verb = " focuses on " if event.sustained.kind == "focus" else " sustains "
    return line(_who(step, event.who), verb, Span(f"◆ {event.sustained.name}", "focus"))


@_says(e.SustainEnded)
def _sustain_ended(step: Step, event: e.SustainEnded) -> Line:
    return line(_who(step, event.who), "'s ", Span(event.sustained.name, "focus"), " ends", _aside(event.why))


@_says(e.RollOwed)
def _roll_owed(step: Step, event: e.RollOwed) -> Line:
    return line(Span("then ", "warn"), owed_roll(step.after, event.owed))


@_says(e.RollSettled)
def _roll_settled(step: Step, event: e.RollSettled) -> Line | None:
    owed = next((owed for owed in step.before.owed if owed.id == event.id), None)
    if event.how == "rolled" or not owed:
        return None
    return line(_who(step, owed.who), dim(f"'s {owed.kind} roll is {event.how}"))


def _price(step: Step, payment: Payment, verb: str) -> Line:
    payer = _one(step, payment.who)
    left = purse(step.after, payer) if payer else None
    return line(
        named(payer),
        f" {verb} {payment.amount} {payment.currency}",
        _aside("" if left is None else f"{left} left"),
    )


@_says(e.Paid)
def _paid(step: Step, event: e.Paid) -> Line:
    return _price(step, event.payment, "spends")


@_says(e.Refunded)
def _refunded(step: Step, event: e.Refunded) -> Line:
    return line(_price(step, event.payment, "keeps"), Span(f": refunded, {event.why}", "good"))


@_says(e.Noted)
def _noted(_: Step, event: e.Noted) -> Line:
    leads: dict[str, tuple[str, Tone]] = {
        "reminder": ("Reminder: ", "warn"),
        "warning": ("Warning: ", "warn"),
        "forced": ("Forced: ", "bad"),
    }
    return line(Span(*leads[event.kind]) if event.kind in leads else None, event.text)
