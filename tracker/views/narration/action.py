"""Sentences for abilities and rolls, and for what comes of them."""

from tracker.engine.phrases import named_in
from tracker.model import events as e
from tracker.model.evolve import Step
from tracker.model.lines import Line, Span, Tone, aside, dim, joined, line, named
from tracker.model.words import counted
from tracker.views.narration.phrases import STANDINGS, lasting, owed_roll, says


@says(e.AbilityUsed)
def _ability_used(step: Step, event: e.AbilityUsed) -> Line:
    targets = joined((named_in(step, who) for who in event.targets if event.targets != (event.who,)), ", ")
    return line(
        named_in(step, event.who), ": ", Span(event.name, "strong"), targets and line(" on ", targets)
    )


@says(e.Aimed)
def _aimed(step: Step, event: e.Aimed) -> Line:
    def told(bonus: e.Bonus) -> Line:
        why = aside("" if bonus.why == bonus.kind else bonus.why)
        if bonus.kind in ("edge", "bane"):
            return line(bonus.kind if bonus.amount == 1 else f"{bonus.amount} {bonus.kind}s", why)
        if bonus.kind in (
            "advantage",
            "disadvantage",
            "no edges",
            "no banes",
            "one bane fewer",
            "one bane lifted",
        ):
            return line(bonus.kind, why)
        if bonus.kind in ("automatic tier", "automatic total", "at least tier", "at most tier"):
            return line(f"{bonus.kind} {bonus.amount}", why)
        what = {"roll": "on the roll", "save": "on the save"}.get(bonus.kind, bonus.kind)
        return line(f"{bonus.amount:+} {what}", why)

    return line(named_in(step, event.who), ": ", joined(map(told, event.bonuses), ", "))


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
    against = f" against {'level ' if event.purpose == 'strain' else ''}{event.against}, "
    return line(rolled, against, Span(passed, "good") if event.success else Span(failed, "bad"))


@says(e.Damaged)
def _damaged(step: Step, event: e.Damaged) -> Line:
    before, after = step.before.combatants[event.who], step.after.combatants[event.who]
    what = f"{event.amount} {event.damage_type or ('lost' if event.kind == 'loss' else 'damage')}"
    dice = f"rolled on {' + '.join(event.dice)}" if event.dice else ""
    soaked = [
        f"{event.temp_lost} off temporary" if event.temp_lost else "",
        f"{event.armor_lost} off armor" if event.armor_lost else "",
    ]
    change = f"takes {event.taken}" if after.max_health is None else f"{event.before} → {event.after}"
    killed = (before.minions or 0) - (after.minions or 0)
    fallen = (
        Span(f" {counted(killed, 'minion dies', 'minions die')}, {after.minions} left", "bad")
        if killed
        else None
    )
    return line(named(after), " ", Span(change, "strong"), aside(what, *event.notes, dice, *soaked), fallen)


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


@says(e.Noted)
def _noted(_: Step, event: e.Noted) -> Line:
    leads: dict[str, tuple[str, Tone]] = {
        "reminder": ("Reminder: ", "warn"),
        "warning": ("Warning: ", "warn"),
        "forced": ("Forced: ", "bad"),
        "written": ("Note: ", "accent"),
    }
    return line(Span(*leads[event.kind]) if event.kind in leads else None, event.text)
