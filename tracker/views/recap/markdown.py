"""The recap: written as the log is read, so that its length costs no memory."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from tracker.engine.display import in_play
from tracker.model import events as e
from tracker.model.evolve import Step
from tracker.model.lines import joined, words
from tracker.model.state import State
from tracker.rulesets import rules_of
from tracker.views.narration import narrate
from tracker.views.narration.phrases import is_villain_action
from tracker.views.players.heroes import hero_notes
from tracker.views.recap.brief import briefs
from tracker.views.recap.tally import Tally, Total, dealer

_MILESTONES = (e.FightStarted, e.FightEnded, e.RoundStarted, e.TurnStarted)
_BOOKKEEPING = (e.Ordered, e.TurnEnded, e.RollOwed)
_COLUMNS: tuple[tuple[Total, str, str], ...] = (
    ("dealt", "Damage dealt", ""),
    ("taken", "Damage taken", ""),
    ("landed", "Potencies landed", "characteristics"),
    ("resisted", "Potencies resisted", "characteristics"),
    ("kept", "Focus kept", "focus"),
    ("lost", "Focus lost", "focus"),
)
"""Each with the field of sheets without which the rules have no such thing."""
# Inline markup, what would make a bare address a link, and what would open a block.
_MARKUP = re.compile(r"[\\`*_\[\]<>|&~#$@]|[.:](?=[\w/])|^[-+]")


def escaped(text: str) -> str:
    return re.sub(r"^(\d+)([.)])(?= |$)", r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text))


def short_recap(state: State, story: Iterable[list[Step]]) -> Iterator[str]:
    """Lines of Markdown. `story` is the whole save's, and leads up to `state`."""
    yield f"# {escaped(state.name)}"
    for title, lines in briefs(story):
        yield from ("", f"## {escaped(title)}", "")
        yield from (f"- {escaped(line)}" for line in lines)


def recap(state: State, story: Iterable[list[Step]], again: Iterable[list[Step]] = ()) -> Iterator[str]:
    """It opens with the short recap of `again`: the same story, since one reading cannot serve both."""
    yield from short_recap(state, again)
    writer = _Writer()
    for command in story:
        yield from writer.command(command)
    yield from writer.close(state)


class _Writer:
    def __init__(self) -> None:
        self._fights = 0
        self._tally: Tally | None = None
        self._heading: list[str] = ["", "## Before the fight", ""]
        """Held back until there is something to put under it."""
        self._depth = 0
        self._interrupted = False
        self._party_told = False

    def command(self, command: list[Step]) -> Iterator[str]:
        self._party_told = False
        for milestones, group in groupby(command, lambda step: isinstance(step.event, _MILESTONES)):
            steps = list(group)
            if not milestones:
                yield from self._happenings(steps, command)
            for step in steps if milestones else ():
                if isinstance(step.event, e.FightEnded):
                    # The rest of the command only tidies up, as the party's table will show.
                    yield from self.close(command[-1].after)
                    return
                yield from self._milestone(step)

    def close(self, state: State) -> Iterator[str]:
        if self._tally and (scores := self._tally.scores):
            heads = {total: head for total, head, field in _COLUMNS if in_play(rules_of(state), field)}
            rows = ([one.name, *(str(totals[total]) for total in heads)] for one, totals in scores)
            yield from _table(
                "Totals so far" if state.in_combat else "Totals", ["Name", *heads.values()], rows
            )
        if not self._party_told and (heroes := state.side("heroes")):
            health = (f"{one.health}/{one.max_health}" if one.max_health else "" for one in heroes)
            rows = (
                [one.name, left, words(joined(hero_notes(state, one), ", "))]
                for one, left in zip(heroes, health, strict=True)
            )
            yield from _table("How the party stands", ["Hero", "Health", "Notes"], rows)
        self._tally, self._depth, self._party_told = None, 0, True
        self._heading = ["", f"## After fight {self._fights}", ""]

    def _milestone(self, step: Step) -> Iterator[str]:
        self._depth, self._interrupted = 0, False
        match event := step.event:
            case e.FightStarted():
                self._fights += 1
                self._tally, self._heading = Tally(), [""]
                yield from ("", f"## Fight {self._fights}")
            case e.RoundStarted():
                self._heading = [""]
                yield from ("", f"### Round {event.round}")
            case e.TurnStarted():
                yield from self._bullet(f"{step.after.combatants[event.who].name}'s turn", 0)
                self._depth = 1

    def _happenings(self, steps: list[Step], command: list[Step]) -> Iterator[str]:
        if self._tally:
            for step in steps:
                self._tally.add(step, command)
            yield from self._change_of_actor(steps)
        nests = not isinstance(steps[0].event, e.Counted)
        for told in map(words, narrate(step for step in steps if not isinstance(step.event, _BOOKKEEPING))):
            yield from self._bullet(told.strip(), self._depth + (nests and told.startswith(" ")))

    def _change_of_actor(self, steps: list[Step]) -> Iterator[str]:
        """A villain action has its own heading, until whoever's turn it is acts again."""
        for step in steps:
            if not (actor := step.after.get(_actor(step, steps))):
                continue
            if isinstance(step.event, e.AbilityUsed) and is_villain_action(step):
                yield from self._bullet(f"{actor.name}'s villain action", 0)
                self._depth, self._interrupted = 1, True
            elif self._interrupted and actor.id == step.after.active:
                yield from self._bullet(f"{actor.name}'s turn goes on", 0)
                self._interrupted = False

    def _bullet(self, text: str, depth: int) -> Iterator[str]:
        yield from self._heading
        self._heading = []
        yield f"{'  ' * depth}- {escaped(text)}"


def _actor(step: Step, command: list[Step]) -> int | None:
    """Whoever uses an ability or, where none is used, deals damage as a player calls it."""
    if isinstance(step.event, e.AbilityUsed):
        return step.event.who
    if isinstance(step.event, e.Damaged) and not any(isinstance(it.event, e.AbilityUsed) for it in command):
        return dealer(step.after, step.event, command)
    return None


def _table(title: str, heads: list[str], rows: Iterable[list[str]]) -> Iterator[str]:
    yield from ("", f"### {title}", "")
    yield f"| {' | '.join(heads)} |"
    yield f"|{'---|' * len(heads)}"
    yield from (f"| {' | '.join(map(escaped, row))} |" for row in rows)
