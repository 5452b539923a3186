"""Sentences for abilities and rolls, and for what comes of them."""

from tracker.games.draw_steel.costs import purse
from tracker.model import events as e
from tracker.model.evolve import Step
from tracker.model.state import Payment
from tracker.model.words import counted
from tracker.views.narration.phrases import STANDINGS, aside, lasting, named_in, owed_roll, says, subject
from tracker.views.text import Line, Span, Tone, dim, joined, line, named

_NET = {2: "double edge", 1: "edge", -1: "bane", -2: "double bane"}


@says(e.AbilityUsed)
def _ability_used(step: Step, event: e.AbilityUsed) -> Line:
    targets = joined((named_in(step, who) for who in event.targets if event.targets != (event.who,)), ", ")
    return line(
        named_in(step, event.who), ": ", Span(event.name, "strong"), targets and line(" on ", targets)
    )


@says(e.Aimed)
def _aimed(step: Step, event: e.Aimed) -> Line:
    def told(bonus: e.Bonus) -> Line:
        if bonus.kind in ("edge", "bane"):
            return line(
                bonus.kind if bonus.amount == 1 else f"{bonus.amount} {bonus.kind}s", aside(bonus.why)
            )
        return line(f"{bonus.amount:+} {bonus.kind}", aside(bonus.why))

    return line(named_in(step, event.who), ": ", joined(map(told, event.bonuses), ", "))


@says(e.PowerRolled)
def _power_rolled(step: Step, event: e.PowerRolled) -> Line:
    dice = "" if event.total is None else f"total {event.total}"
    if event.natural is not None:
        dice = f"{event.natural} {'-' if event.bonus < 0 else '+'} {abs(event.bonus)}"
    whose = line(" for " if event.who == event.target else " on ", named_in(step, event.target))
    critical = Span("Critical: another main action", "good") if event.critical else None
    tier = line(Span(f"tier {event.tier}", "strong"), whose)
    return joined([joined([dice, _NET.get(event.net), tier], ", "), critical], ". ")


@says(e.CheckRolled)
def _check_rolled(step: Step, event: e.CheckRolled) -> Line:
    die = f"{event.capacity.title() if event.capacity else 'Save'} d{event.faces}"
    rolled = line(named_in(step, event.who), f" {die}: ", Span(str(event.result), "strong"))
    if event.purpose == "attack":
        return line(rolled, aside(event.about))
    failed, passed = {
        "check": ("fails", "succeeds"),
        "resist": ("loses", "resists"),
        "endure": (f"loses {event.about}", f"keeps {event.about}"),
        "strain": ("strained", "no strain"),
        "save": (f"still {event.about}", "saves"),
    }[event.purpose]
    against = f" against {'level ' * (event.purpose == 'strain')}{event.against}, "
    return line(rolled, against, Span(passed, "good") if event.success else Span(failed, "bad"))


@says(e.PotencyJudged)
def _potency_judged(step: Step, event: e.PotencyJudged) -> Line:
    one = step.after.combatants[event.who]
    whose = f"the {one.name}" if one.side == "foes" and one.name.isalpha() else one.name
    clause = f"if {whose}'s {event.characteristic.title()} is less than {event.value}"
    verdict = Span("ask the player", "warn")
    if event.landed is not None:
        outcome = ("resisted", "lands") if event.effect else ("no", "yes")
        verdict = Span(f"it is {event.score}, {outcome[event.landed]}", "bad" if event.landed else "good")
    return line(clause, event.effect and f", {event.effect}", ": ", verdict)


@says(e.Damaged)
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
    return line(named(after), " ", Span(change, "strong"), aside(what, *event.notes, *soaked), fallen)


@says(e.Healed)
def _healed(step: Step, event: e.Healed) -> Line:
    change = Span(f" {event.before} → {event.after}", "good")
    return line(named_in(step, event.who), change, aside(f"healed {event.after - event.before}", event.why))


@says(e.StandingChanged)
def _standing_changed(step: Step, event: e.StandingChanged) -> Line:
    return line(named_in(step, event.who), " is ", STANDINGS[event.standing])


@says(e.Shoved)
def _shoved(step: Step, event: e.Shoved) -> Line:
    why = f"{event.distance}, {event.why}" if event.why else ""
    return line(named_in(step, event.who), ": ", Span(f"{event.kind} {event.squares}", "warn"), aside(why))


@says(e.DieChanged)
def _die_changed(step: Step, event: e.DieChanged) -> Line:
    change = Span(f"d{event.before} → d{event.after}", "bad" if event.after < event.before else "good")
    return line(named_in(step, event.who), f"'s {event.capacity.title()} ", change, aside(event.why))


@says(e.EffectApplied)
def _effect_applied(step: Step, event: e.EffectApplied) -> Line:
    return line(
        named_in(step, event.who),
        ": ",
        Span(event.effect.name, "warn"),
        aside(*lasting(step.after, event.effect), "secret" if event.effect.secret else ""),
    )


@says(e.EffectEnded)
def _effect_ended(step: Step, event: e.EffectEnded) -> Line | None:
    bearer = step.after.get(event.who)
    told = (
        f": one cause of {event.name} ends" if bearer and bearer.has(event.name) else f": {event.name} ends"
    )
    return line(named_in(step, event.who), told, aside(event.why)) if event.why else None


@says(e.EffectRevealed)
def _effect_revealed(step: Step, event: e.EffectRevealed) -> Line:
    return line(named_in(step, event.who), ": ", Span(event.name, "warn"), " is revealed")


@says(e.SustainStarted)
def _sustain_started(step: Step, event: e.SustainStarted) -> Line:
    verb = " focuses on " if event.sustained.kind == "focus" else " sustains "
    return line(named_in(step, event.who), verb, Span(f"◆ {event.sustained.name}", "focus"))


@says(e.SustainEnded)
def _sustain_ended(step: Step, event: e.SustainEnded) -> Line:
    return line(
        named_in(step, event.who), "'s ", Span(event.sustained.name, "focus"), " ends", aside(event.why)
    )


@says(e.RollOwed)
def _roll_owed(step: Step, event: e.RollOwed) -> Line:
    return line(Span("then ", "warn"), owed_roll(step.after, event.owed))


@says(e.RollSettled)
def _roll_settled(step: Step, event: e.RollSettled) -> Line | None:
    owed = next((owed for owed in step.before.owed if owed.id == event.id), None)
    if event.how == "rolled" or not owed:
        return None
    return line(named_in(step, owed.who), dim(f"'s {owed.kind} roll is {event.how}"))


def _price(step: Step, payment: Payment, verb: str) -> Line:
    payer = subject(step, payment.who)
    left = purse(step.after, payer) if payer else None
    return line(
        named(payer),
        f" {verb} {payment.amount} {payment.currency}",
        aside("" if left is None else f"{left} left"),
    )


@says(e.Paid)
def _paid(step: Step, event: e.Paid) -> Line:
    return _price(step, event.payment, "spends")


@says(e.Refunded)
def _refunded(step: Step, event: e.Refunded) -> Line:
    return line(_price(step, event.payment, "keeps"), Span(f": refunded, {event.why}", "good"))


@says(e.Noted)
def _noted(_: Step, event: e.Noted) -> Line:
    leads: dict[str, tuple[str, Tone]] = {
        "reminder": ("Reminder: ", "warn"),
        "warning": ("Warning: ", "warn"),
        "forced": ("Forced: ", "bad"),
    }
    return line(Span(*leads[event.kind]) if event.kind in leads else None, event.text)
