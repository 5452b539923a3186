"""Events that the table sees only in part, and how each is told."""

from tracker.engine.phrases import named_in
from tracker.model import events as e
from tracker.model.evolve import Step
from tracker.model.lines import Line, Span, line
from tracker.views.narration.phrases import says
from tracker.views.players.viewpoint import SeenFoe, Wounds

WOUNDS: dict[Wounds, Span] = {
    "unhurt": Span("unhurt", "good"),
    "hurt": Span("hurt", "plain"),
    "winded": Span("winded", "warn"),
    "down": Span("down", "bad"),
}
_OUTCOMES = {
    "check": ("fails a check", "passes a check"),
    "resist": ("fails to resist", "resists"),
    "endure": ("fails to endure", "keeps its Focus"),
    "save": ("fails to save", "saves"),
}


class FoeDamaged(e.Damaged):
    """`taken` is the damage as it was called."""


class FoeHealed(e.Healed):
    pass


class FoeRolled(e.CheckRolled):
    pass


class PotencySeen(e.PotencyJudged):
    pass


class EffectGone(e.EffectEnded):
    pass


def _change(step: Step, who: int) -> Line:
    before, after = step.before.combatants[who], step.after.combatants[who]
    assert isinstance(before, SeenFoe) and isinstance(after, SeenFoe)
    if after.minions and after.minions != before.minions:
        return line(": ", Span(f"{after.minions} left", "bad"))
    return line(": ", WOUNDS[after.shape]) if after.shape != before.shape else ()


@says(FoeDamaged)
def _foe_damaged(step: Step, event: FoeDamaged) -> Line:
    damage = Span(f"{event.amount} {event.damage_type or 'damage'}", "strong")
    told = line(" is hit for ", damage) if event.amount else " takes damage"
    return line(named_in(step, event.who), told, _change(step, event.who))


@says(FoeHealed)
def _foe_healed(step: Step, event: FoeHealed) -> Line:
    return line(named_in(step, event.who), " heals", _change(step, event.who))


@says(FoeRolled)
def _foe_rolled(step: Step, event: FoeRolled) -> Line:
    return line(named_in(step, event.who), " ", _OUTCOMES[event.purpose][bool(event.success)])


@says(PotencySeen)
def _verdict(step: Step, event: PotencySeen) -> Line:
    outcome = Span("fails to resist", "bad") if event.landed else Span("resists", "good")
    return line(named_in(step, event.who), " ", outcome, f" the {event.characteristic.title()} potency")


@says(EffectGone)
def _effect_gone(step: Step, event: EffectGone) -> Line:
    return line(named_in(step, event.who), f": {event.name} ends")
