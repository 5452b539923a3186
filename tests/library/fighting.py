"""Using every ability of a sheet in a real fight."""

from tracker.model.commands import Add, Start, Target, Use
from tracker.model.dice import SeededDice
from tracker.model.encounter import Recruit
from tracker.model.sheet import Sheet
from tracker.model.state import State
from tracker.model.terms import other_side
from tracker.rulesets import decide

DICE = SeededDice(1, 1)


def outcomes_of_every_ability(sheet, side, rules="draw-steel"):
    """One outcome for each tier of each ability, with its spend. Costs and gates are forced."""
    dummy = Recruit(sheet=Sheet(name="Straw Dummy", health=500), side=other_side(side))
    friend = Recruit(sheet=Sheet(name="Straw Friend", health=500), side=side)
    state = State(rules=rules)
    for command in (Add(recruits=(friend, Recruit(sheet=sheet, side=side), dummy)), Start()):
        state = decide(state, command, DICE).state
    ids = {combatant.side: who for who, combatant in state.combatants.items()}
    for ability in sheet.abilities:
        if ability.action != "passive":
            for tier in (1, 2, 3) if ability.tiers else (None,):
                use = Use(
                    who=ids[side],
                    ability=ability.name,
                    targets=(Target(ids[dummy.side]),),
                    tier=tier,
                    spend=bool(ability.spend),
                    force=True,
                )
                yield decide(state, use, DICE)
                if tier == 3:
                    yield decide(state, use.but(tier=None), DICE)
