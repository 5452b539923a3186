"""Keys for turns, rounds and the time between fights."""

from tracker.engine.dialog import Approve, Award
from tracker.engine.mechanics.rating import Stakes, award
from tracker.engine.mechanics.turns import foes_remain
from tracker.model import commands as c
from tracker.model.lines import Span, dim, joined, line
from tracker.rulesets import rules_of, situation
from tracker.tui.actions.action import Section
from tracker.tui.desk import Desk
from tracker.tui.prompts.base import Following, View
from tracker.tui.prompts.dialog import options, prompt_for
from tracker.tui.prompts.menu import Menu, Option
from tracker.tui.prompts.preview import AskingNumber, Previewing
from tracker.tui.prompts.targeting import Who, for_each

TURNS = Section("Turns")


@TURNS.add("next", "space n", "Start the fight; next turn")
def _next(desk: Desk) -> Following:
    state = desk.state
    order = rules_of(state).order
    if not state.in_combat:
        return c.Start()
    if not foes_remain(state) and not state.owed:
        return _Ending(desk, "No foe is left. End the fight?")
    if order.free and state.active is not None and not state.owed:
        ended = desk.preview(c.Done()).state
        if len(order.on_offer(ended)) != 1:
            return c.Done()
    return c.Next()


@TURNS.add("give_turn", "t", "End this turn and give the next to…")
def _give_turn(desk: Desk) -> Following:
    return Who("Next turn to", lambda one: c.Next(who=one.id), ends_with_enter=False)


@TURNS.add("start", "S", "Start the fight, choosing who goes first")
def _start(desk: Desk) -> Following:
    sides = [
        Option("h", "the heroes", lambda: c.Start(first="heroes")),
        Option("f", "the foes (an ambush)", lambda: c.Start(first="foes")),
    ]
    return Menu("Who goes first", [*sides, *options(desk, "start")])


class _Ending(AskingNumber):
    """Its preview would only list who leaves, so it shows nothing but a refusal."""

    def __init__(self, desk: Desk, question: str) -> None:
        self.awards = bool(rules_of(desk.state).declared(Award))
        title = line(Span(question, "strong"))
        if self.awards:
            now = situation(desk.state)
            rated = (dim(f"It was {stake.difficulty}.") for stake in now.ask(Stakes()))
            title = joined([title, *rated, f"Victories ({award(now)} unless typed):"])
        super().__init__(title, "Victories", lambda number: c.End(victories=number))

    def take(self, desk: Desk, key: str) -> Following:
        if key == "n":
            return c.Next()
        if key == "l":
            return prompt_for(desk, Approve("End the fight as lost", c.End(lost=True)))
        if key == "space":  # it opened this question, so doubled it must not answer it
            return self
        return super().take(desk, key) if self.awards else Previewing.take(self, desk, key)

    def view(self, desk: Desk) -> View:
        keys = [("enter", "end it"), ("l", "lost"), ("n", "next turn"), ("esc", "not yet")]
        if self.awards:
            keys.insert(0, ("0-9", "Victories"))
        view = super().view(desk)._replace(keys=keys)
        return view._replace(notes=(), ahead=None) if view.ahead else view


@TURNS.add("end", "E", "End the fight")
def _end(desk: Desk) -> Following:
    return _Ending(desk, "End the fight?") if desk.state.in_combat else c.End()


@TURNS.add("skip_turn", "P", "Pass over a creature's turn")
def _skip_turn(desk: Desk) -> Following:
    return for_each("Skip the turn", lambda who: c.Pass(who=who))


@TURNS.add("move_up", "K shift+up", "Move the cursor row up the order")
def _move_up(desk: Desk) -> Following:
    return c.Move(who=desk.selected().id, by=-1)


@TURNS.add("move_down", "J shift+down", "Move the cursor row down the order")
def _move_down(desk: Desk) -> Following:
    return c.Move(who=desk.selected().id, by=1)


@TURNS.add("react", ",", "Count a reaction that is not on the sheet")
def _react(desk: Desk) -> Following:
    return for_each("Reaction", lambda who: c.Act(who=who, reaction=True))


@TURNS.add("rest", "z", "Between fights: rest and recover")
def _rest(desk: Desk) -> Following:
    return Menu("Between fights", options(desk, "rest"))
