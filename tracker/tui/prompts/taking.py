"""Taking an offer that needs labels or dice: the ability prompt, with its targets filled in."""

from collections.abc import Iterator
from contextlib import suppress

from tracker.engine.mechanics.repertoire import is_for_each_ally
from tracker.engine.triggers.contested import SecondContest
from tracker.engine.triggers.offers import OpenOffer, open_offer
from tracker.model.ability import Ability
from tracker.model.combatant import Combatant
from tracker.model.commands import Command, Take, Target
from tracker.model.effect_text import throws, types_to_choose
from tracker.model.errors import TrackerError
from tracker.model.lines import Line, dim, line, named
from tracker.model.state import State
from tracker.rulesets import situation
from tracker.tui.desk import Desk
from tracker.tui.prompts.ability import Using
from tracker.tui.prompts.base import Following
from tracker.views.offers import Entry, told


class Taking(Using):
    def __init__(self, state: State, offer: OpenOffer, always: bool = False) -> None:
        stand_in = Ability.model_construct(name=offer.name, action="free", text=offer.text)
        super().__init__(state.combatants[offer.who], offer.ability or stand_in)
        self.offer, self.digits_are = offer, offer.number or "dice"
        self.take_it = Take(name=offer.name, who=offer.who, meant=offer.id, always=always)
        self.types = self.types or types_to_choose([offer.does])
        self.rerolls = any(
            change.kind == "reroll" for it in state.offers if it.id == offer.id for change in it.changes
        )
        self.adds_dice = any(
            throws([rule.do for rule in it.added_damage]) for it in state.offers if it.id == offer.id
        )
        self.second_die = any(
            it.gives_a_second_die and not it.is_for_an_owed_die for it in state.offers if it.id == offer.id
        )
        self.digits_are = "kept die" if self.second_die else self.digits_are
        if offer.asks_a_number:
            self.field, self.figures = "number", (("number", ""),)

    @classmethod
    def reopening_take(cls, state: State, command: Take) -> "Taking | None":
        offer = open_offer(situation(state), command.meant)
        if not offer:
            return None
        prompt = cls(state, offer)
        prompt.take_it = command.as_typed().but(meant=offer.id, force=False)
        prompt.recall(command)
        prompt.fallback = None
        if offer.asks_a_number:
            prompt.figures = (*prompt.figures, ("number", str(command.number)))
        return prompt

    def toggle(self, who: int) -> None:
        field = self.field
        super().toggle(who)
        self.field = field if field == "number" else self.field

    def _targets(self, desk: Desk) -> tuple[Target, ...]:
        typed = self.targets or self.letter or self.counting or self.taken_back
        if self.offer.picks and not typed and is_for_each_ally(self.ability):
            raise TrackerError("Type the label of each ally that it reaches.")
        if typed or self.offer.picks:
            return self.aim(desk, harmful=True, user=self.user.id)
        return tuple(map(Target, self.offer.targets))

    def whom(self, desk: Desk, targets: tuple[Target, ...], word: str = " to ") -> Line:
        """A reaction that is aimed at nobody is for its subject, as the list of offers says."""
        subject = desk.state.get(self.offer.subject)
        unaimed = not (self.targets or self.letter or self.counting) and targets == (Target(self.user.id),)
        if unaimed and subject and subject.id != self.user.id:
            return line(" for ", named(subject))
        return super().whom(desk, targets, word)

    def command(self, desk: Desk) -> Command:
        """Those whom the offer is for go unsaid: to name them may mean more, as in a redirection."""
        number = dict(self.figures).get("number")
        options = self.options(desk) | {"number": int(number) if number else None}
        return self.take_it.but(**options if self.targets or self.offer.picks else options | {"targets": ()})

    def needs_dice(self, desk: Desk) -> bool:
        if self.offer.number or self.offer.asks_a_number or self.second_die or self.adds_dice:
            return True
        with suppress(TrackerError):
            return self.rerolls or desk.preview(self.take_it).awaits_dice
        return False

    def _card(self, desk: Desk, target: Combatant | None) -> Iterator[Line]:
        yield (
            told(desk.state, Entry((self.offer,), 0))
            if self.offer.asks_a_number or self.offer.among
            else line(dim(self.offer.does))
        )
        yield from super()._card(desk, target)

    def _keys(self, desk: Desk, targets: tuple[Target, ...]) -> Iterator[tuple[str, str]]:
        keys = dict(super()._keys(desk, targets))
        if isinstance(self.ability, SecondContest):  # the user's die is cast
            return ((key, does) for key, does in keys.items() if key not in ("0-9", "+ -"))
        if self.field == "number":
            return iter((keys | {"0-9": "the number", "space": "then dice"}).items())
        digits = {"0-9": self.digits_are}
        return iter((keys if "0-9" in keys or not self.needs_dice(desk) else keys | digits).items())


def taken(desk: Desk, offer: OpenOffer, always: bool = False) -> Following:
    """The command itself, where there is nothing more to say."""
    prompt = Taking(desk.state, offer, always)
    ability = prompt.ability
    lands = ability.tiers or ability.effect or ability.rolls_capacity or ability.spend or prompt.types
    return prompt if offer.picks or lands or prompt.needs_dice(desk) else prompt.take_it
