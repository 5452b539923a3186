"""What mechanics tell and ask one another while a command is decided. None of it is stored."""

from math import ceil
from typing import NamedTuple

from tracker.engine.ruleset import Question
from tracker.model.ability import Ability
from tracker.model.combatant import Combatant
from tracker.model.commands import Target, Use
from tracker.model.effect_text import has_potency
from tracker.model.effects import Effect, Sustained
from tracker.model.encounter import Recruit
from tracker.model.events import Bonus
from tracker.model.offers import Moment, Offer
from tracker.model.owed import Impact, Owed
from tracker.model.remembering import by_identity
from tracker.model.rule import OF_AN_ABILITY
from tracker.model.state import State
from tracker.model.terms import Characteristic


class PaidOption(Ability):
    """It stands in for a rule that has a cost, so it sets off none of the rules of its namesake."""


def is_heroic(ability: Ability) -> bool:
    """It cannot be used without paying. To pay for one option of a feature is no such use."""
    an_option = isinstance(ability, PaidOption) or (ability.attached and ability.attached.part_of)
    return bool(ability.cost) and not an_option


def gangs_up(user: Combatant, ability: Ability) -> bool:
    """Whether a target's count is of the user's minions. A test is no attack, so it counts those caught."""
    return bool(user.minion_health) and not ability.test


class Attempt(NamedTuple):
    """An ability is being used. Mechanics refuse it, or count it, before any die is rolled."""

    user: Combatant
    ability: Ability
    targets: tuple[Target, ...]
    command: Use

    @property
    def rider(self) -> str:
        spend = self.ability.spend
        return spend.effect if self.command.spend and spend and not self.ability.spend_runs else ""

    @property
    def lines(self) -> tuple[str, ...]:
        """All the effect text that could land."""
        return (*self.ability.tiers, self.ability.effect, self.rider)

    @property
    def has_potency(self) -> bool:
        """In its lines, or in the rules that are part of this use."""
        own = (it for it in self.ability.rules if not it.when or {*it.when} & {*OF_AN_ABILITY})
        bought = (it.do for it in own if self.command.spend or "spend" not in it.tests)
        return has_potency((*self.lines, *bought))

    @property
    def target_count(self) -> int:
        return sum(1 if gangs_up(self.user, self.ability) else it.minions or 1 for it in self.targets)

    @property
    def cost(self) -> int:
        """Without its spend. The GM's word stands for all that more targets would add."""
        if self.command.cost is not None:
            return self.command.cost
        return self.ability.cost * (max(1, self.target_count) if self.ability.cost_per_target else 1)

    @property
    def spends_needed(self) -> int | None:
        """For the targets that are named past the printed number. None where they do not decide it."""
        spend, most = self.ability.spend, self.ability.most_targets
        if not (spend and spend.targets and most) or self.command.cost is not None or self.user.minion_health:
            return None
        needed = ceil(max(0, self.target_count - most) / spend.targets)
        return needed if spend.repeats else min(needed, 1)

    @property
    @by_identity(8)
    def moment(self) -> Moment:
        ability, command = self.ability, self.command
        adjustments = (command.every, *command.each.values())
        holds = {
            "main action" if ability.action == "action" else ability.action: True,
            "signature": ability.signature,
            "heroic": is_heroic(ability),
            "rolled": bool(ability.tiers) and not ability.test,
            "spend": command.spend,
            "surged": any(it.surges for it in adjustments),
            "potency": has_potency(self.lines),
        }
        targets = tuple(target.who for target in self.targets)
        cost = self.cost
        extra = {"extra cost": cost - ability.cost} if cost > ability.cost else {}
        chosen = (command.type,) if command.type else ()
        return Moment(
            kind="use",
            subject=self.user.id,
            other=next(iter(targets), None),
            targets=targets,
            ability="" if isinstance(ability, PaidOption) else ability.name,
            words=(*ability.keywords, *chosen, *(word for word, true in holds.items() if true)),
            figures={"cost": cost, "targets": self.target_count, **extra},
        )


class TookEffect(NamedTuple):
    """Whether the ability, and its optional spend, came to more than a resisted potency."""

    ability: bool
    spend: bool


class Resolved(NamedTuple):
    attempt: Attempt
    took_effect: TookEffect
    use: int
    awaited: int
    """Strikes that wait for a hero's die, and are not yet in `took_effect`."""


class LandedLate(NamedTuple):
    """A strike has landed now that its target's die is in."""

    strike: Impact
    took_effect: TookEffect


class Answered(NamedTuple):
    owed: Owed
    result: int


class Mending(NamedTuple):
    """A creature is about to be healed or given temporary health."""

    who: int


class Clearing(NamedTuple):
    """The GM is about to clear an effect."""

    who: int
    effect: Effect


class Aiming(Question[Bonus]):
    """What helps or hinders an ability against one target?"""

    def __init__(self, attempt: Attempt, target: Target) -> None:
        self.attempt = attempt
        self.target = target


class UsedOptions(Question[str]):
    """Which of the options of `use` have a bearing on this attempt?"""

    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt


class Testing(Question[Bonus]):
    """What helps or hinders a creature's test?"""

    def __init__(self, who: Combatant, characteristic: Characteristic, against: Moment | None = None) -> None:
        self.who = who
        self.against = against
        self.characteristic = characteristic


class Basics(Question[Ability]):
    """What can a creature do that is not on its sheet?"""

    def __init__(self, who: Combatant, on_its_card: bool = False) -> None:
        self.who = who
        self.on_its_card = on_its_card
        """Without what is the same for everyone, and has a list of its own."""


class Obstacle(NamedTuple):
    rule: str
    reason: str
    brief: str = "not now"
    """For a card."""


class Obstacles(Question[Obstacle]):
    """Why may a creature not use an ability now? Cards show the answers; using it is refused with them."""

    def __init__(self, who: Combatant, ability: Ability) -> None:
        self.who = who
        self.ability = ability


class Lingering(Question[bool]):
    """Does a hero's effect outlast the fight?"""

    def __init__(self, who: Combatant, effect: Effect) -> None:
        self.who = who
        self.effect = effect


class ExtraAction(NamedTuple):
    """A creature is granted one more action."""

    who: int


class Dropping(NamedTuple):
    """A creature is about to let go of what it sustains."""

    who: int
    held: Sustained


class Mustered(NamedTuple):
    """All the recruits of one command have joined."""

    joined: list[tuple[Recruit, int]]


class Leaving(NamedTuple):
    who: int


class TakingAim(NamedTuple):
    """A hit is about to be aimed. Reactions may replace it, and add to its roll."""

    impacts: list[Impact]
    bonuses: list[Bonus]


class Landing(NamedTuple):
    """Hits are about to land. Rules may replace them in the list, or take them out of it."""

    impacts: list[Impact]


class Landed(NamedTuple):
    impact: Impact


class Missed(NamedTuple):
    impact: Impact


class RuleResult(NamedTuple):
    of_the_spend: bool
    took_effect: bool
    """Whether it came to more than a resisted potency."""


class Finishing(NamedTuple):
    """An ability has landed, and is not paid for yet."""

    attempt: Attempt
    impacts: list[Impact]
    declared: State
    rule_results: list[RuleResult]
    """Each rule that applies adds its own."""


class TakenOffers(list[Offer]):
    """The offers of rules that this command takes."""


class Happened(NamedTuple):
    """A moment that no event tells in full."""

    moment: Moment


class Affording(Question[bool]):
    """Can a creature pay this much, for this offer if there is one?"""

    def __init__(self, who: Combatant, cost: int, offer: Offer | None = None) -> None:
        self.offer = offer
        self.who = who
        self.cost = cost
