"""A lost line may have kept something from the players, so a rescue keeps back all that it could have."""

from collections.abc import Iterable

from tracker.model import events as e
from tracker.model.evolve import Step, evolve
from tracker.model.state import State
from tracker.session.log_format import JournalLine


def may_hide(line: JournalLine) -> bool:
    """An undo or a correction can take back a revealing, and a new name can be a disguise."""
    return not line.events or any(isinstance(event, e.Flagged | e.SheetChanged) for event in line.events)


class LostSecrets:
    def __init__(self, withheld: frozenset[int] = frozenset()) -> None:
        self.withheld = withheld
        """The effects whose revealing is left out."""
        self.doubtful: set[int] = set()
        """Those whose revealing a lost line may have taken back."""
        self._revealed: set[int] = set()
        self._once_hidden: set[int] = set()
        self._suspects: set[int | None] = set()
        """The creatures that a lost line may have hidden, with None for Malice."""
        self._anything_lost = False

    def follow(self, steps: Iterable[Step]) -> None:
        for _, event, _ in steps:
            match event:
                case e.Flagged(flag="hidden", who=int(who), on=False):
                    self._once_hidden.add(who)
                    self._suspects.discard(who)
                case e.Flagged(flag="malice_shown", on=True):
                    self._suspects.discard(None)
                case e.EffectRevealed():
                    self._revealed.add(event.id)
                    self.doubtful.discard(event.id)

    def lose(self, state: State, harmless: bool) -> tuple[e.Event, ...]:
        """A line is lost here. Returns the events that hide what it may have hidden."""
        self._anything_lost = True
        if harmless:
            return ()
        self.doubtful |= self._revealed.intersection(effect.id for _, effect in state.effects())
        self._suspects |= {None, *self._once_hidden, *(foe.id for foe in state.side("foes"))}
        return self.hide_again(state)

    def hide_again(self, state: State) -> tuple[e.Event, ...]:
        """An undo or a correction may since have taken the hiding back."""
        shown = (one for one in state.combatants.values() if one.id in self._suspects and not one.hidden)
        events = [e.Flagged(who=one.id, flag="hidden", on=True) for one in shown]
        if None in self._suspects and state.malice_shown:
            events.append(e.Flagged(flag="malice_shown", on=False))
        return tuple(events)

    def censored(self, line: JournalLine, state: State) -> JournalLine:
        records = tuple(
            record.but(events=tuple(map(self._kept_secret, record.events))) for record in line.records
        )
        events: list[e.Event] = []
        for event in map(self._kept_secret, line.events):
            try:
                events.append(_unnamed(event, state) if self._anything_lost else event)
                state = evolve(state, events[-1])
            except KeyError:  # It will be refused.
                return line
        return line.but(events=tuple(events), records=records)

    def names(self, state: State) -> list[str]:
        creatures = [one.name for one in state.combatants.values() if one.id in self._suspects]
        return creatures + [effect.name for _, effect in state.effects() if effect.id in self.withheld]

    def _kept_secret(self, event: e.Event) -> e.Event:
        if isinstance(event, e.EffectRevealed) and event.id in self.withheld:
            return e.Noted(
                kind="note", text=f"{event.name} stays secret: its revealing may have been undone."
            )
        return event


def _unnamed(event: e.Event, state: State) -> e.Event:
    """An effect whose beginning is lost may have been secret, so the players do not hear its name."""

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
