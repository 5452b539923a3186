"""What the players know as one event of a command happens."""

from typing import NamedTuple

from tracker.model import events as e
from tracker.model.combatant import Combatant
from tracker.model.evolve import Step
from tracker.model.state import State
from tracker.views.players.viewpoint import Viewpoint


class Witness(NamedTuple):
    """Of the `nth` step of a command."""

    view: Viewpoint
    before: State
    after: State
    command: list[Step]
    nth: int

    @property
    def earlier(self) -> list[Step]:
        return self.command[: self.nth]

    def seen(self, who: int | None) -> Combatant | None:
        return self.after.get(who) if self.view.shows(self.after, who) else None

    def known(self, who: int | None) -> int | None:
        return who if self.seen(who) else None

    def is_hero(self, who: int) -> bool:
        return self.before.combatants[who].side == "heroes"

    def shows_rule(self, who: int, name: str) -> bool:
        """A secret condition may have ended by the time that its rule fires."""
        states = (state for state in (self.command[0].before, self.before) if state.get(who))
        return all(self.view.shows_rule(state, who, name) for state in states)

    def reason(self, why: str, instead: str = "") -> str:
        """Not the name of a rule, unless it is a hero's and in sight."""
        for before, event, _ in self.earlier:
            if isinstance(event, e.RuleFired | e.AbilityUsed) and event.name == why:
                kept_back = isinstance(event, e.RuleFired) and (
                    event.secret or before.combatants[event.who].side == "foes"
                )
                if kept_back or not self.shows_rule(event.who, why):
                    return instead
        return instead if self._was_offered_unseen(why) else why

    def follows_a_secret_rule(self, who: int) -> bool:
        """A trigger's gain gives its wording as the reason, and not its rule's name."""
        fired = (event for _, event, _ in reversed(self.earlier) if isinstance(event, e.RuleFired))
        return next((it.secret and it.who == who for it in fired), False)

    def answers_a_secret(self) -> bool:
        """Whether the last roll to be settled was owed for an effect that the players do not see."""
        for before, event, _ in reversed(self.earlier):
            if isinstance(event, e.RollSettled) and event.how == "rolled":
                return any(
                    owed.id == event.id and not self.view.shows_roll(before, owed) for owed in before.owed
                )
        return False

    def _was_offered_unseen(self, name: str) -> bool:
        """An ability's own rule that is taken in a later command has no event there to say whose it is."""
        start = self.command[0].before
        taken = (it for it in start.offers if it.name == name and it not in self.before.offers)
        return any(it.moment.secret or not self.view.shows(start, it.who) for it in taken)
