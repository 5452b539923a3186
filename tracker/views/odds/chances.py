"""The exact chances of a command, for each creature that it concerns."""

from contextlib import suppress
from fractions import Fraction

from tracker.engine.library_visit import Visit
from tracker.engine.mechanics.repertoire import ability_named
from tracker.engine.trials import ContestCases, Runs, Script, TooMuchWork, WinningChance
from tracker.engine.triggers.offers import open_offer
from tracker.model.ability import Ability
from tracker.model.commands import Aimable, Command, Damage, Hit, OwnRoll, Roll, Take, Target, Use
from tracker.model.dice import Purpose
from tracker.model.errors import TrackerError
from tracker.model.events import Aimed
from tracker.model.state import State
from tracker.model.stepwise import Stepwise, finished
from tracker.rulesets import decide, rules_of, situation
from tracker.views.odds.counting import Chances, Inquiry, count, mixed
from tracker.views.odds.figures import KEEPS_FOCUS, LOSES_FOCUS, RESISTS, STRAIN, UNCOUNTED, WINS, hits
from tracker.views.odds.upsets import Upset, roll_again, turning_points, upsetting

_TARGETS_SHOWN = 4
_OWED = Purpose("owed")
_MOST_TARGETS = 16
_DECIDING = ("contest", "test")
_AFTERMATH = ("endure", "bleeding")


class _Tally(dict[int, Chances]):
    def add(self, who: int, more: Chances) -> None:
        self.setdefault(who, {}).pop(UNCOUNTED, None)
        self[who] |= more


def chances(state: State, command: Command) -> dict[int, Chances]:
    """Empty where the command would be refused. What would take too long to count is left out."""
    return finished(counting(state, command))


def counting(state: State, command: Command, library: Visit | None = None) -> Stepwise[dict[int, Chances]]:
    """The same, with a pause before each set of dice that is tried."""
    found = _Tally()
    try:
        with suppress(TooMuchWork):
            yield from _counted(found, Runs(rules_of(state), library), state, command)
    except TrackerError:
        return {}
    strike = state.owed[0].strike if isinstance(command, Roll) and state.owed else None
    for figures in found.values():
        if strike and not strike.lines and hits(1) in figures:  # a bare contest, in which nothing hits
            figures[RESISTS] = 1 - figures.pop(hits(1))
        if LOSES_FOCUS in figures:
            figures[KEEPS_FOCUS] = 1 - figures.pop(LOSES_FOCUS)
    return found


def _counted(found: _Tally, runs: Runs, state: State, command: Command) -> Stepwise[None]:
    """Cheap figures come first, so that they stand if the work runs out."""
    if isinstance(command, OwnRoll):
        runs.run(state, command, {})
        wins = next(situation(state).ask(WinningChance(command)), None)
        if wins is None:
            inquiry = Inquiry(runs, command.who, bool, ())
            found.add(command.who, (yield from count(inquiry, state, command, {}, {})))
        else:
            found.add(command.who, {WINS: wins})
    elif isinstance(command, Roll) and state.owed:
        state, who, strike = state.but(owed=state.owed[:1]), state.owed[0].who, state.owed[0].strike
        user, name = (strike.source, strike.origin) if strike else (None, "")
        if rules := upsetting(situation(state), [who, user], user, name):
            yield from _upset(found, runs, state, command, [who], rules, [who, user])
            return
        if state.owed[0].kind in _DECIDING:
            rolls = yield from count(Inquiry(runs, who, _OWED.__eq__, ()), state, command, {}, {})
            found.add(who, _rolls_only(rolls))
        found.add(who, (yield from count(Inquiry(runs, who, bool, _AFTERMATH), state, command, {}, {})))
    elif isinstance(command, Use | Damage | Hit) and len(command.targets) <= _MOST_TARGETS:
        ability = None
        if isinstance(command, Use):
            ability = ability_named(rules_of(state), state, state.combatants[command.who], command.ability)
        yield from _aimed(found, runs, state.but(owed=()), command, ability)
    elif isinstance(command, Take):
        yield from _taken(found, runs, state.but(owed=()), command)


def _taken(found: _Tally, runs: Runs, state: State, take: Take) -> Stepwise[None]:
    """One that changes an earlier hit has that hit's dice, which are cast."""
    yield
    outcome = decide(state, take, None, library=runs.library)
    if outcome.rewinds or outcome.command.answers:
        return
    offer = open_offer(situation(state), outcome.command.meant)
    assert offer
    targets = take.targets or tuple(map(Target, offer.targets))
    if len(targets) <= _MOST_TARGETS:
        yield from _aimed(
            found, runs, state, take.but(meant=offer.id, who=offer.who, targets=targets), offer.ability
        )


def _aimed(
    found: _Tally, runs: Runs, state: State, command: Aimable, ability: Ability | None
) -> Stepwise[None]:
    yield
    runs.run(state, command, {})
    user = (
        command.who if isinstance(command, Use | Take) else getattr(command, "source", None) or state.active
    )
    involved = [user, *(target.who for target in command.targets)]
    rules = upsetting(situation(state), involved, user, ability.name if ability else "")
    command = command if rules else _first_targets(runs, state, command)
    targets = list(dict.fromkeys(target.who for target in command.targets))[:_TARGETS_SHOWN]
    if ability and isinstance(command, Use | Take) and command.who is not None:
        targets = targets or ([] if ability.against else [command.who])
        if not (state.in_combat or roll_again(rules)):
            own = Inquiry(runs, command.who, (Purpose("attack", nth=0), _OWED).__contains__, ("strain",))
            if strain := (yield from count(own, state, command, {}, {})).get(STRAIN):
                found.add(command.who, {STRAIN: strain})

    cases: dict[int, list[tuple[Fraction, Script]]] = {}
    for who in [] if _bend_rolls(rules) else targets:
        cases[who] = [(Fraction(1), {})]
        if isinstance(command, Use | Take) and ability and ability.against:
            cases[who] = list(situation(state).ask(ContestCases(runs, command, ability, who)))
        rolls = _rolls_only((yield from _for_target(runs, state, command, who, cases[who], aftermath=False)))
        found.add(who, {it: chance for it, chance in rolls.items() if not (rules and it.kind == "potency")})
    if rules:
        yield from _upset(found, runs, state, command, targets, rules, involved)
        return
    for who in targets:
        if not (ability and (ability.against or ability.test) and _leans_on_another(state, who, command)):
            found.add(who, (yield from _for_target(runs, state, command, who, cases[who], aftermath=True)))


def _bend_rolls(rules: list[Upset]) -> bool:
    """Whether even the tiers and the hits may hang on more than the roll in hand."""
    return roll_again(rules) or any(rule.changes for rule in rules)


def _upset(
    found: _Tally,
    runs: Runs,
    state: State,
    command: Command,
    targets: list[int],
    rules: list[Upset],
    involved: list[int | None],
) -> Stepwise[None]:
    """With no shortcut. Where a rule rolls too, a tier or a hit would not say of which roll."""
    points = None if roll_again(rules) else turning_points(situation(state), involved)
    unsure = ("strain", "tier", "hits", "check") if roll_again(rules) else ("strain",)
    for who in targets:
        inquiry = Inquiry(runs, who, bool, (*_DECIDING, *_AFTERMATH), thorough=True, turning_points=points)
        try:
            figures = yield from count(inquiry, state, command, {}, {})
        except TooMuchWork:
            found.add(who, {UNCOUNTED: Fraction(1)})
        else:
            found.add(who, {it: chance for it, chance in figures.items() if it.kind not in unsure})


def _first_targets(runs: Runs, state: State, command: Aimable) -> Aimable:
    """Without the targets that get no line, provided that the rest are aimed at as before."""
    shown = {target.who for target in command.targets[:_TARGETS_SHOWN]}
    if len(command.targets) <= _TARGETS_SHOWN:
        return command
    each = {who: adjustment for who, adjustment in command.each.items() if who in shown}
    fewer = command.but(targets=command.targets[:_TARGETS_SHOWN], each=each)

    def aims(one: Command) -> list[Aimed]:
        return [it for it in runs.run(state, one, {}).events if isinstance(it, Aimed) and it.who in shown]

    shares_attacks = (
        Purpose("attack", nth=1) in runs.run(state, command, {}).asked
        or len(getattr(command, "rolls", ())) > 1
    )
    return command if shares_attacks or aims(fewer) != aims(command) else fewer


def _for_target(
    runs: Runs,
    state: State,
    command: Command,
    who: int,
    cases: list[tuple[Fraction, Script]],
    aftermath: bool,
) -> Stepwise[Chances]:
    def rolls(purpose: Purpose) -> bool:
        if purpose.who is not None:
            return purpose == Purpose("test", who)
        return aftermath or purpose.decides

    def answers(script: Script) -> tuple[int, ...]:
        return tuple(
            above + 1 for purpose, above in script.items() if (purpose.kind, purpose.who) == ("resist", who)
        )

    inquiry = Inquiry(runs, who, rolls, _DECIDING + _AFTERMATH if aftermath else _DECIDING)
    each = ((share, count(inquiry, state, command, dice, {}, answers(dice))) for share, dice in cases)
    found = yield from mixed(each)
    found.pop(STRAIN, None)
    return found


def _rolls_only(found: Chances) -> Chances:
    rolls = {figure: chance for figure, chance in found.items() if figure.kind not in ("falls", "focus")}
    return rolls | {UNCOUNTED: Fraction(1)}


def _leans_on_another(state: State, who: int, command: Aimable) -> bool:
    """Another target's own die decides whether this one keeps a captain, or an effect held on it."""
    one, others = state.combatants[who], {target.who for target in command.targets} - {who}
    return one.captain in others or any(effect.held_by and effect.source in others for effect in one.effects)
