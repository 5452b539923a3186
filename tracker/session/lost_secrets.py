"""A lost line may have kept something from the players, so a rescue keeps back all that it could have."""

from collections.abc import Iterable

from tracker.model import events as e
from tracker.model.evolve import Step, evolve
from tracker.model.state import State
from tracker.session.log_format import JournalLine


def may_hide(line: JournalLine) -> bool:
    """An undo can take back a revealing, and a new name can be a disguise."""
    return not line.events or any(isinstance(event, e.Flagged | e.SheetChanged) for event in line.events)


class LostSecrets:
    def __init__(self) -> None:
        self._once_secret: set[int] = set()
        """The ids of creatures and effects."""
        self._suspects: set[int | None] = set()
        """Those of them that a lost line may have hidden, with None for Malice."""
        self._anything_lost = False

    def follow(self, steps: Iterable[Step]) -> None:
        for _, event, _ in steps:
            match event:
                case e.Joined(combatant=one) if one.hidden:
                    self._once_secret.add(one.id)
                case e.EffectApplied(effect=effect) if effect.secret:
                    self._once_secret.add(effect.id)
                case e.Flagged(flag="hidden", who=int(who), on=True):
                    self._once_secret.add(who)
                case e.Flagged(flag="hidden", on=False) | e.Flagged(flag="malice_shown", on=True):
                    self._suspects.discard(event.who)

    def lose(self, state: State, harmless: bool) -> tuple[e.Event, ...]:
        """A line is lost here. Returns the events that hide what it may have hidden."""
        self._anything_lost = True
        if harmless:
            return ()
        present = [*state.combatants, *(effect.id for _, effect in state.effects())]
        self._suspects |= self._once_secret.intersection(present)
        self._suspects |= {None, *(foe.id for foe in state.side("foes"))}
        return self.hide_again(state)

    def hide_again(self, state: State) -> tuple[e.Event, ...]:
        """An undo or a correction may since have taken the hiding back."""
        events: list[e.Event] = [
            e.Flagged(who=one.id, flag="hidden", on=True)
            for one in state.combatants.values()
            if one.id in self._suspects and not one.hidden
        ]
        if None in self._suspects and state.malice_shown:
            events.append(e.Flagged(flag="malice_shown", on=False))
        for who, effect in state.effects():
            if effect.id in self._suspects and not effect.secret:
                events.append(e.EffectEnded(who=who, id=effect.id, name=effect.name, why="secret again"))
                events.append(e.EffectApplied(who=who, effect=effect.but(secret=True)))
        return tuple(events)

    def censored(self, line: JournalLine, state: State) -> JournalLine:
        """An effect whose beginning is lost may have been secret, so the players do not hear its name."""
        if not self._anything_lost or not line.events:
            return line
        events: list[e.Event] = []
        for event in line.events:
            try:
                events.append(_unnamed(event, state))
                state = evolve(state, event)
            except KeyError:  # It will be refused.
                return line
        return line.but(events=tuple(events))

    def names(self, state: State) -> list[str]:
        creatures = [one.name for one in state.combatants.values() if one.id in self._suspects]
        return creatures + [effect.name for _, effect in state.effects() if effect.id in self._suspects]


def _unnamed(event: e.Event, state: State) -> e.Event:
    def borne(who: int, about: str) -> bool:
        return any(effect.name in about for effect in state.borne_by(who))

    match event:
        case e.EffectEnded() if all(effect.id != event.id for effect in state.borne_by(event.who)):
            return e.Noted(
                kind="note", text=f"{event.name} ends, though its beginning is lost.", who=event.who
            )
        case e.RollOwed(owed=owed) if owed.kind == "save" and not borne(owed.who, owed.about):
            return event.but(owed=owed.but(about="something"))
        case e.CheckRolled(purpose="save") if not borne(event.who, event.about):
            return event.but(about="something")
    return event
