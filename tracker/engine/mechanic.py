"""A mechanic: it handles commands, reacts to events and signals, answers questions, and declares the rest."""

from collections.abc import Callable, Iterable
from typing import Any, Protocol, TypeVar, overload

from tracker.engine.decision import Decision
from tracker.engine.dialog import Begin, Key, KeySection, MenuEntry, SharedMenu
from tracker.engine.display import Sentence
from tracker.engine.grammar import Verb
from tracker.engine.ruleset import Declarations, Situation
from tracker.model.commands import Command
from tracker.model.evolve import Step
from tracker.model.lines import Line

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
Asked_co = TypeVar("Asked_co", covariant=True)
Answer_co = TypeVar("Answer_co", covariant=True)
Handler = Callable[[Decision, A], None]


class _Answerable(Protocol[Asked_co, Answer_co]):
    def answered(self) -> tuple[Asked_co, Answer_co]: ...


class Mechanic(Declarations):
    @overload
    def on(self, a: type[A], /) -> Callable[[Handler[A]], None]: ...
    @overload
    def on(self, a: type[A], b: type[B], /) -> Callable[[Handler[A | B]], None]: ...
    @overload
    def on(self, a: type[A], b: type[B], c: type[C], /) -> Callable[[Handler[A | B | C]], None]: ...
    def on(self, *kinds: type) -> Callable[[Handler[Any]], None]:
        """Handle commands, events or signals."""
        return lambda handler: self.handlers.extend((kind, handler) for kind in kinds)

    def answers(
        self, kind: type[_Answerable[A, B]]
    ) -> Callable[[Callable[[Situation, A], Iterable[B]]], None]:
        return lambda answer: self.handlers.append((kind, answer))

    def says(self, kind: type[A]) -> Callable[[Callable[[Step, A], Line | None]], None]:
        return lambda tell: self.declared.append(Sentence(kind, tell))

    def verb(self, name: str) -> Callable[[Callable[..., Command]], None]:
        return lambda build: self.declared.append(Verb(name, build))

    def key(
        self, name: str, keys: str, does: str, section: KeySection = "Powers and resources"
    ) -> Callable[[Begin], None]:
        return lambda begin: self.declared.append(Key(name, keys, does, section, self, begin))

    def menu_entry(self, menu: SharedMenu, key: str, label: str) -> Callable[[Begin], None]:
        return lambda begin: self.declared.append(MenuEntry(menu, key, label, begin))

    def declare(self, thing: A) -> A:
        self.declared.append(thing)
        return thing
