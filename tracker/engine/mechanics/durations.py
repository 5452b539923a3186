"""When effects run out: with a turn, a round, their source, their bearers or the fight."""

from collections import Counter
from math import ceil

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.conditions import end_each, end_effects, end_everywhere
from tracker.engine.rules.book import condition_of
from tracker.engine.signals import Lingering
from tracker.model.effects import Effect
from tracker.model.events import (
    AbilityUsed,
    BearersChanged,
    Damaged,
    FightEnded,
    Left,
    RoundStarted,
    StandingChanged,
    TurnEnded,
    TurnStarted,
)
from tracker.model.terms import BY_THE_SOURCE

DURATIONS = Mechanic("durations")


def _ends_with(turn: int, effect: Effect) -> bool:
    return effect.until == "eot" or (effect.until == "next" and effect.turn != turn)


@DURATIONS.on(TurnEnded)
def _turn_ends(decision: Decision, event: TurnEnded) -> None:
    turn = decision.state.turn
    end_effects(decision, event.who, lambda effect: _ends_with(turn, effect), "end of turn")

    def with_this_one(effect: Effect) -> bool:
        due = effect.until == "user-eot" or (effect.until == "user-next" and effect.turn != turn)
        return effect.until == "this-turn" or (due and effect.source in (event.who, None))

    end_everywhere(decision, with_this_one, "its time is up")


@DURATIONS.on(TurnStarted)
def _turn_starts(decision: Decision, event: TurnStarted) -> None:
    end_effects(decision, event.who, lambda effect: effect.until == "start", "start of turn")
    kept_up = {held.id for held in decision[event.who].sustained if held.kind == "persistent"}
    end_everywhere(
        decision,
        lambda it: it.until == "source" and it.source == event.who and it.held_by not in kept_up,
        "its source's turn",
    )


@DURATIONS.on(TurnStarted, TurnEnded)
def _the_scene_follows_its_source(decision: Decision, event: TurnStarted | TurnEnded) -> None:
    state = decision.state
    for effect in state.scene:
        due = effect.until == "start" if isinstance(event, TurnStarted) else _ends_with(state.turn, effect)
        if due and effect.source in (event.who, None):
            end_each(decision, [(None, effect)], "its time is up")


@DURATIONS.on(RoundStarted)
def _round_ends(decision: Decision, event: RoundStarted) -> None:
    if event.round > 1:
        end_everywhere(
            decision, lambda it: it.until == "round" or 0 < it.last_round < event.round, "end of round"
        )


@DURATIONS.on(AbilityUsed)
def _used_again(decision: Decision, event: AbilityUsed) -> None:
    end_everywhere(
        decision,
        lambda it: "used again" in it.early_ends and (it.source, it.origin) == (event.who, event.name),
        "used again",
    )


@DURATIONS.on(StandingChanged, Left)
def _the_gone_let_go(decision: Decision, event: StandingChanged | Left) -> None:
    one = decision.state.get(event.who)
    gone = one is None or one.dead
    if one and gone:
        end_effects(decision, event.who, lambda _: True, "")

    def ends(effect: Effect) -> bool:
        if effect.source != event.who:
            return False
        condition = condition_of(decision, effect)
        tie = condition.ends_if_source if condition else None
        with_its_life = tie == "dies" or "user dies" in effect.early_ends or effect.until in BY_THE_SOURCE
        return tie == "falls" or "user falls" in effect.early_ends or (gone and with_its_life)

    if gone or (one and one.health <= 0):
        end_everywhere(decision, ends, "its source is gone" if gone else "its source has fallen")


@DURATIONS.on(Damaged)
def _bearers_die_first(decision: Decision, event: Damaged) -> None:
    squad = decision[event.who]
    if not squad.minion_health:
        return
    killed = ceil(event.before / squad.minion_health) - (squad.minions or 0)
    left: Counter[str] = Counter({effect.name: killed for effect in squad.effects})
    for effect in squad.effects:
        if effect.minions and (dying := min(effect.minions, left[effect.name])):
            left[effect.name] -= dying
            if dying == effect.minions:
                end_each(decision, [(squad.id, effect)], "its bearers are dead")
            else:
                decision.emit(BearersChanged(who=squad.id, id=effect.id, minions=effect.minions - dying))


@DURATIONS.on(FightEnded)
def _fight_ends(decision: Decision, _: FightEnded) -> None:
    state = decision.state
    focuses = {hero.focus.id for hero in state.side("heroes") if hero.focus}

    def lingers(who: int | None, effect: Effect) -> bool:
        if effect.held_by in focuses:
            return effect.until != "encounter"
        return who is not None and (
            bool((it := condition_of(decision, effect)) and it.stays_on_a_hero)
            or any(decision.ask(Lingering(decision[who], effect)))
        )

    end_each(
        decision,
        [(who, effect) for who, effect in state.effects() if not lingers(who, effect)],
        "the fight is over",
    )
