"""A change to a counter as the players see it."""

from collections.abc import Callable

from tracker.model import events as e
from tracker.model.state import State
from tracker.model.terms import TABLE_COUNTERS
from tracker.views.players.witness import Witness


def seen_count(witness: Witness, event: e.Counted) -> e.Counted | None:
    if not event.why:
        return None
    return _of_the_table(witness, event) if event.who is None else _of_a_creature(witness, event, event.who)


def _of_a_creature(witness: Witness, event: e.Counted, who: int) -> e.Counted | None:
    if not (witness.is_hero(who) and witness.view.shows_of_heroes(event.counter)):
        return None
    regrouped = (step for step in witness.earlier if isinstance(step.event, e.Grouped))
    captains = {state.combatants[who].captain for step in regrouped for state in (step.before, step.after)}
    if any(captain is not None and not witness.seen(captain) for captain in captains):
        return None
    return event.but(
        why="changed" if witness.follows_a_secret_rule(who) else witness.reason(event.why, "changed")
    )


def _of_the_table(witness: Witness, event: e.Counted) -> e.Counted | None:
    """Its reason may name anybody, so it is put in our own words."""
    view = witness.view
    if event.counter == "escalation":
        return event.but(
            why="new round" if witness.command[0].before.round < witness.after.round else "changed"
        )
    if event.counter == "hero_tokens":
        seen = _in_their_figures(witness, event, view.hero_tokens)
        return seen and seen.but(why="spent" if seen.after < seen.before else "gained")
    if event.counter == "malice" and view.shows_malice(witness.after):
        seen = _in_their_figures(witness, event, view.malice)
        return seen and seen.but(why=witness.reason(event.why, "changed"))
    if event.counter not in TABLE_COUNTERS and view.shows_of_table(witness.after, event.counter):
        return event.but(why="changed") if event.after != event.before else None
    return None


def _in_their_figures(
    witness: Witness, event: e.Counted, figure: Callable[[State], int | None]
) -> e.Counted | None:
    """By the end of its command, a pool that was set outright is the same for all."""
    end = witness.command[-1].after
    settled = end if end.count(event.counter) == event.after else witness.after
    before, after = figure(witness.before) or 0, figure(settled) or 0
    return e.Counted(counter=event.counter, before=before, after=after) if after != before else None
