"""The dice of a contest, reduced to one representative for each way that it can come out."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

from tracker.engine.decide import decide_in
from tracker.engine.mechanic import Mechanic
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Attempt
from tracker.engine.trials import Case, ContestCases, Runs, Script
from tracker.engine.triggers.contested import SecondContest
from tracker.engine.triggers.offers import as_use
from tracker.games.enigma.advantage import keeping
from tracker.games.enigma.capacities import Check, throw_for
from tracker.games.enigma.contests import resists, typed_resists, volleys_of
from tracker.model.ability import Ability
from tracker.model.commands import Take, Target, Use
from tracker.model.dice import Purpose, Throw, ways
from tracker.model.state import State
from tracker.model.terms import Capacity


class _Standing(NamedTuple):
    """All that the rest of a contest depends on."""

    attacking: int
    resisting: int
    wins: int = 0


def contest_cases(
    runs: Runs, state: State, command: Use | Take, ability: Ability, who: int
) -> list[tuple[Fraction, Script]]:
    assert ability.against and command.who is not None
    defence = ability.against
    user, target = state.combatants[command.who], state.combatants[who]
    moment = Attempt(user, ability, command.targets, as_use(command, user.id, ability.name)).moment
    said = command.adjustment(who)
    keep = keeping(
        Situation(runs.rules, state), who, defence, said.resist_advantage, said.resist_disadvantage, moment
    )
    defending = throw_for(target, defence, keep)
    resists_typed = typed_resists(command.adjustment(who))
    aimed = [
        next((it for it in volley if it.who == who), volley[0])
        for volley in volleys_of(ability, command.targets)
    ]

    @cache
    def attack_throw(at: Target) -> Throw:
        if isinstance(ability, SecondContest):
            return throw_for(user, ability.capacity)
        alone = command.but(targets=(at,), each={}, every=command.adjustment(at.who), rolls=())
        runs.spend(4)
        throw = decide_in(Situation(runs.rules, state), alone, None).unrolled
        assert throw, "a contest opens with the user's die"
        return throw

    @cache
    def after_a_one(roller: int, capacity: Capacity, faces: int) -> int:
        one = state.combatants[roller]
        table = state.but(combatants={roller: one.but(dice={capacity: faces})})
        check = Check(who=roller, capacity=capacity, difficulty=1, roll=1, force=True)
        return runs.run(table, check, {}).state.combatants[roller].die(capacity)

    @cache
    def exchanges(
        throw: Throw, given: int | None, faces: int | None, resist: int | None
    ) -> list[tuple[Fraction, int, int, bool]]:
        """One pair of results for each mix of natural 1s and a winner. Without faces, another resists."""
        attacks = Counter([given]) if given else ways(throw)
        answers = (
            Counter([resist]) if resist else ways(defending._replace(faces=faces)) if faces else Counter([0])
        )
        counts: Counter[tuple[bool, bool, bool]] = Counter()
        pairs: dict[tuple[bool, bool, bool], tuple[int, int]] = {}
        for attack, answer in product(attacks, answers):
            kind = attack == 1, answer == 1, bool(faces) and not resists(state, answer, attack)
            counts[kind] += attacks[attack] * answers[answer]
            pairs.setdefault(kind, (attack, answer))
        return [(Fraction(count, counts.total()), *pairs[kind], kind[2]) for kind, count in counts.items()]

    opening = _Standing(user.die(ability.capacity), target.die(defence))
    cases: dict[_Standing, tuple[Fraction, Script]] = {opening: (Fraction(1), {})}
    for nth, at in enumerate(aimed):
        runs.spend(len(cases))
        given = command.rolls[nth] if nth < len(command.rolls) else None
        given = ability.rolled if isinstance(ability, SecondContest) else given
        resist = next(resists_typed, None) if at.who == who else None
        more, earlier, cases = nth + 1 < len(aimed), cases, {}
        for standing, (chance, script) in earlier.items():
            attacking, resisting, wins = standing
            throw = attack_throw(at)._replace(faces=attacking)
            for share, attack, answer, won in exchanges(
                throw, given, resisting if at.who == who else None, resist
            ):
                reached = _Standing(
                    after_a_one(user.id, ability.capacity, attacking) if attack == 1 else attacking,
                    after_a_one(who, defence, resisting) if answer == 1 else resisting,
                    wins + won,
                )
                if not more:  # only an Endure check could still feel a shrunken die
                    reached = _Standing(
                        0, reached.resisting if target.focus and reached.wins else 0, reached.wins
                    )
                dice = {Purpose("attack", nth=nth): attack - 1}
                if answer and not resist:
                    dice[Purpose("resist", who, nth)] = answer - 1
                so_far, first = cases.get(reached, (Fraction(0), {**script, **dice}))
                cases[reached] = so_far + chance * share, first
    return list(cases.values())


CONTEST_ODDS = Mechanic("the odds of contests")


@CONTEST_ODDS.answers(ContestCases)
def _cases(now: Situation, question: ContestCases) -> Iterator[Case]:
    yield from contest_cases(question.runs, now.state, question.command, question.ability, question.target)
