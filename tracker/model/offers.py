"""Moments at which rules fire, and the offers that wait for somebody to decide."""

from collections.abc import Iterable, Sequence
from typing import Literal, Self

from pydantic import Field

from tracker.model.base import Frozen, Text
from tracker.model.modifiers import Modifier
from tracker.model.rule import OF_AN_ABILITY, Rule
from tracker.model.terms import IDS_A_COMMAND, DamageType

PICKED = "picked minions"
"""A rule's word for the GM's having said how many of its own squad it is for."""
SINGLY = "singly"
"""A rule's word for its reaching minions one by one."""


class Reach(Frozen):
    """How a use has reached one creature. Its rules reach that creature in the same way."""

    hit: int = 0
    """The id of the hit that has damaged it."""
    minions: int | None = None
    potency: int = 0
    damage_only: bool = False
    survivors: int | None = None
    """Of the minions that were struck."""


_UNREACHED = Reach.model_construct()


class Moment(Frozen):
    kind: str
    subject: int | None = None
    other: int | None = None
    """Its far end: who dealt the damage, who took it, who aimed."""
    targets: tuple[int, ...] = ()
    ability: Text = ""
    words: tuple[str, ...] = ()
    """What is true of it: damage types, keywords, `edge`, `main action`."""
    called: bool = False
    """It was only called out, so its damage types are all that is known."""
    figures: dict[str, int] = Field(default_factory=dict)
    """The numbers that a rule's tests and amounts may name, such as `tier` and `damage`."""
    by_type: dict[DamageType | Literal["untyped"], int] = Field(default_factory=dict)
    """The damage taken."""
    dealt_by_type: dict[DamageType | Literal["untyped"], int] = Field(default_factory=dict)
    """The same, before immunity and weakness."""
    hit: int = 0
    """The id of the hit that a reaction would change."""
    reached: dict[int, Reach] = Field(default_factory=dict)
    potency_on_others: int = 0
    """A use's change to the potencies of its rules against those who are not its targets."""
    nth: int = 0
    """Tells apart moments that are otherwise alike, such as those of minions who fall to one hit."""
    link: int | None = None
    """Of the effects that an offer would shed."""
    secret: bool = False
    """It comes of an effect that is kept from the players, so what answers it would tell of that."""

    def reach(self, who: int) -> Reach:
        return self.reached.get(who, _UNREACHED)

    def reaching(self, who: int, **how: int) -> Self:
        """What is 0 says nothing, and leaves what was known."""
        if not (known := {name: value for name, value in how.items() if value}):
            return self
        return self.but(reached={**self.reached, who: self.reach(who).but(**known)})

    def hit_joined(self, rule: Rule, who: int) -> int:
        """The id of the hit that a rule's damage to this creature is more of, or 0."""
        if rule.to and self.kind in OF_AN_ABILITY:
            return 0
        if self.kind in ("use", "uses", "landed"):
            return self.reach(who).hit
        return self.hit if who == self.hurt else 0

    @property
    def is_of_damage(self) -> bool:
        return self.kind in ("damaged", "deals damage")

    @property
    def hurt(self) -> int | None:
        """Whom its `hit` is on."""
        return {"damaged": self.subject, "deals damage": self.other, "hit": self.other}.get(self.kind)


def lead_of(rules: Sequence[Rule]) -> Rule:
    """The rule that says whom an offer of them all is for."""
    return next((it for it in rules if it.is_aimed_by_the_gm), rules[0])


def goes_with(rule: Rule, lead: Rule) -> bool:
    """Whether it too is for those whom the offer is for. Rules that pick share one pick."""
    return rule.to == lead.to or rule.is_aimed_by_the_gm


class Offer(Frozen):
    id: int
    name: Text
    who: int
    moment: Moment
    rules: tuple[Rule, ...] = ()
    doubt: bool = False
    """A modifier that may apply. Taking it has the roll or the hit decided again, with it."""
    ability: Text = ""
    """The ability whose rules they are."""
    source: int | None = None
    """The source of the condition whose rules they are."""
    held_by: int | None = None
    """The running ability whose rules they are. It may have ended by the time that they are taken."""
    recipients: tuple[int, ...] = ()
    passing: dict[int, tuple[int, ...]] = Field(default_factory=dict)
    """By a rule's place among several, who passed its tests, where taking the offer could reach others."""
    question: Text = ""
    round: int = 0
    until: int = 0
    """The count of the last turn that it stands through."""
    felled: bool = False
    """Its owner died of the moment, and may take it all the same."""
    revives: bool = False
    """It keeps its subject from dying, so taking it has the hit decided again."""
    answered: bool = False
    """Its hit has been changed already, by a command that is about to be replayed."""

    @property
    def serial(self) -> int:
        return self.id // IDS_A_COMMAND

    @property
    def lead(self) -> Rule:
        return lead_of(self.rules)

    @property
    def picks(self) -> dict[tuple[str, ...], int | str]:
        """For each `to` that is picked among, as the first of its rules says."""
        return {rule.to: picks for rule in reversed(self.rules) if (picks := rule.picks)}

    @property
    def pick(self) -> int | str | None:
        """In all."""
        picks = self.picks.values()
        if all(isinstance(it, int) for it in picks):
            return sum(map(int, picks)) or None
        return "all" if {*picks} == {"all"} else "any"

    @property
    def further(self) -> int:
        return max((rule.further for rule in self.rules), default=0)

    @property
    def continues_a_use(self) -> bool:
        """It is a part of what made it, and no answer to that."""
        return self.moment.kind in ("granted", *OF_AN_ABILITY)

    @property
    def may_be_for_the_dead(self) -> bool:
        return self.changes_the_past or any(rule.instructs("revive") for rule in self.rules)

    @property
    def asks_a_number(self) -> bool:
        return any(rule.asks_a_number for rule in self.rules)

    def narrows(self, rule: Rule) -> bool:
        return any(self.rules[nth] == rule for nth in self.passing)

    def spares(self, rule: Rule, who: int) -> bool:
        """The GM may name one whom the offer is not for, and so overrule the tests."""
        overruled = self.recipients and goes_with(rule, self.lead) and who not in self.recipients
        failed = (self.rules[nth] for nth, passed in self.passing.items() if who not in passed)
        return not overruled and rule in failed

    def with_number(self, number: int | None) -> Self:
        """The GM's, for its rules' amounts."""
        if number is None:
            return self
        return self.but(moment=self.moment.but(figures={**self.moment.figures, "number": number}))

    @property
    def changes(self) -> list[Modifier]:
        return [change for rule in self.rules for change in rule.changes] if self.moment.hit else []

    @property
    def added_damage(self) -> list[Rule]:
        """Those of its rules that are part of the hit."""
        if self.moment.kind == "hit":
            return [rule for rule in self.rules if rule.adds_to_the_hit]
        harming = (rule for rule in self.rules if rule.only_harms and goes_with(rule, self.lead))
        return [rule for rule in harming if self._joins_their_hits(rule)]

    def _joins_their_hits(self, rule: Rule) -> bool:
        reached = self.reached_by(rule.to, self.recipients)
        return bool(reached) and all(self.moment.hit_joined(rule, who) for who in reached)

    def reached_by(self, to: tuple[str, ...], named: Iterable[int]) -> list[int]:
        """Of those named, whom its rules with that `to` are for."""
        rules = [rule for rule in self.rules if rule.to == to]
        return [who for who in named if not all(self.spares(rule, who) for rule in rules)]

    @property
    def done_in_the_past(self) -> Sequence[Rule]:
        """Those of its rules that are carried out as the hit is decided again."""
        return self.rules if self.revives else self.added_damage

    @property
    def changes_the_past(self) -> bool:
        return self.doubt or bool(self.changes or self.done_in_the_past)

    @property
    def turns_the_aim(self) -> bool:
        return self.moment.kind == "targeted" and any(it.kind == "redirect" for it in self.changes)

    @property
    def gives_a_second_die(self) -> bool:
        modifiers = (it for rule in self.rules for it in (*rule.modifiers, *rule.changes))
        return self.doubt and any(it.kind in ("advantage", "disadvantage") for it in modifiers)

    @property
    def is_for_an_owed_die(self) -> bool:
        """Such as an Endure check's, which a later command gives."""
        return self.moment.kind == "checking" and self.moment.other is None and not self.moment.words

    @property
    def concerns_only_its_owner(self) -> bool:
        """Whether any hit that it changes is one on its owner, and stays so."""
        reaches_others = self.doubt or any(it.kind in ("redirect", "reroll") for it in self.changes)
        return not self.changes_the_past or (self.moment.subject == self.who and not reaches_others)


class Reaction(Frozen):
    """An offer that was taken late, and changes the command in which it arose."""

    offer: Offer
    target: int | None = None
    """For a redirection."""
    roll: int | None = None
    """For a reroll, or the die that was kept of two."""
    bought: tuple[Rule, ...] = ()
    """What its spend changes as well."""
    number: int | None = None
    """For `the number`."""
    dice: int | None = None
    """What the dice of its added damage showed at the table."""
    on: tuple[int, ...] = ()
    """Whom its added damage is for."""
    also: tuple[int, ...] = ()
    """The offers for further targets that were taken with it."""
