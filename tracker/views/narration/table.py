"""Sentences for the roster, the turns and the counters."""

from tracker.engine.display import Pool
from tracker.engine.phrases import named_in, subject
from tracker.model import events as e
from tracker.model.evolve import Step
from tracker.model.lines import Line, Span, aside, dim, line, named
from tracker.model.words import counted, listed
from tracker.rulesets import rules_of
from tracker.views.narration.phrases import says


@says(e.Joined)
def _joined(step: Step, event: e.Joined) -> Line:
    one = event.combatant
    squad = counted(one.minions, "minion") if one.minions else ""
    verb = f" joins the {one.side}"
    if one.waiting:
        when = f"for round {one.arrives} " if one.arrives else ""
        verb = f" waits {when}to join the {one.side}"
    hidden = "hidden" if one.hidden else ""
    return line(named(one), verb, aside(one.label and f"label {one.label}", squad, hidden))


@says(e.Left)
def _left(step: Step, event: e.Left) -> Line:
    return line(named_in(step, event.who), dim(" is removed"))


@says(e.SheetChanged)
def _sheet_changed(step: Step, event: e.SheetChanged) -> Line:
    return line(named_in(step, event.who), f": {event.what}")


@says(e.Grouped)
def _grouped(step: Step, event: e.Grouped) -> Line:
    if event.captain == step.before.combatants[event.who].captain:
        return line(
            named_in(step, event.who), f" is in {f'group {event.group}' if event.group else 'no group'}"
        )
    led = line(" is led by ", named_in(step, event.captain)) if event.captain else " has no captain"
    return line(named_in(step, event.who), led)


@says(e.Labelled)
def _labelled(step: Step, event: e.Labelled) -> Line:
    return line(named_in(step, event.who), " now has the label ", Span(event.label, "key"))


@says(e.Flagged)
def _flagged(step: Step, event: e.Flagged) -> Line | None:
    if event.flag == "malice_shown":
        return line(f"Malice is {'shown to' if event.on else 'hidden from'} the players")
    told = {
        "hidden": ("is revealed", "is hidden from the players"),
        "waiting": ("arrives", "waits to be brought in"),
        "knocked_out": ("", "is knocked out instead"),
    }[event.flag][event.on]
    return line(named_in(step, event.who), f" {told}") if told else None


@says(e.Scheduled)
def _scheduled(step: Step, event: e.Scheduled) -> Line:
    return line(
        named_in(step, event.who),
        f" is due in round {event.arrives}" if event.arrives else " has no round to arrive in",
    )


@says(e.Counted)
def _counted(step: Step, event: e.Counted) -> Line | None:
    if not event.why:
        return None
    change = Span(f"{event.before} → {event.after}", "strong")
    name = event.counter.replace("_", " ")
    if not (one := subject(step, event.who)):
        return line(Span(f"{name.capitalize()} ", "accent"), change, aside(event.why))
    names = {"temp": "temporary health", "xp": "XP"}
    names |= {
        pool.name: pool.title_for(one) for pool in rules_of(step.after).declared(Pool) if callable(pool.title)
    }
    return line(named(one), f" {names.get(name, name)} ", change, aside(event.why))


@says(e.Ordered)
def _ordered(step: Step, event: e.Ordered) -> Line | None:
    if step.before.in_combat and sorted(event.order) != sorted(step.before.order):
        return None
    names = [step.after.combatants[who].name for who in event.order[:12]]
    return line(dim(f"Order: {', '.join(names)}{', …' if len(event.order) > 12 else ''}"))


@says(e.FightStarted)
def _fight_started(_: Step, event: e.FightStarted) -> Line:
    return line(Span("The fight begins", "accent"), aside(f"{event.first} first"))


@says(e.FightEnded)
def _fight_ended(step: Step, event: e.FightEnded) -> Line:
    return line(
        Span("The fight ends", "accent"),
        aside(counted(step.before.round, "round"), "lost" if event.lost else ""),
    )


@says(e.RoundStarted)
def _round_started(_: Step, event: e.RoundStarted) -> Line:
    return line(Span(f"Round {event.round}", "accent"))


@says(e.TurnStarted)
def _turn_started(step: Step, event: e.TurnStarted) -> Line:
    return line(dim("▶ "), named_in(step, event.who), "'s turn")


@says(e.TurnEnded)
def _turn_ended(step: Step, event: e.TurnEnded) -> Line:
    return line(dim(f"{named_in(step, event.who).text}'s turn ends"))


@says(e.TurnsPassed)
def _turns_passed(step: Step, event: e.TurnsPassed) -> Line | None:
    names = [one.name for who in dict.fromkeys(event.over) if (one := step.after.combatants[who]).takes_turns]
    return line(dim(f"Skipped: {listed(names)}")) if names else None


@says(e.Rested)
def _rested(_: Step, event: e.Rested) -> Line:
    kind = event.kind if event.kind == "respite" else event.kind.title()
    return line(Span(f"The party takes a {kind}", "accent"))
