"""What the parts of one run share: its fights, each made when first asked for, and the bare app's times."""

from concurrent.futures import ProcessPoolExecutor
from functools import cached_property
from statistics import median
from typing import NamedTuple

from benchmarks import keys
from benchmarks.fights import Campaign, campaign
from tracker.library.listing import Origin
from tracker.model.terms import RULES_NAMES, RulesName


class Size(NamedTuple):
    name: str
    combatants: int
    commands: int
    rules: tuple[RulesName, ...] = RULES_NAMES
    """There is a fight for each."""
    origin: Origin = "starter"
    endless: bool = False


SMALL = Size("12", 12, 120)
CROWD = Size("300", 300, 120)
LONG = Size("12, 10,000 commands", 12, 10_000)
REAL = Size("35 real", 35, 120, ("draw-steel",) * 3, "imported")
REAL_CROWD = Size("300 real", 300, 120, ("draw-steel",) * 3, "imported")
REAL_LONG = Size("35 real, 10,000 commands", 35, 10_000, ("draw-steel",), "imported")
HORDE = Size("490 foes", 495, 120, ("draw-steel",))
HUGE = Size("12, 100,000 commands", 12, 100_000, ("hybrid",), endless=True)
SIZES = (SMALL, CROWD, LONG, REAL, REAL_CROWD, REAL_LONG)


class Bench:
    def __init__(self, seed: int, runs: int, bestiary: tuple[str, ...], long: bool) -> None:
        self.seed = seed
        self.runs = runs
        self.bestiary = bestiary
        self._long = long
        self._made: dict[Size, list[Campaign]] = {}

    def fights(self, *sizes: Size) -> dict[Size, list[Campaign]]:
        """Of those sizes that this run has. Other processes make them: a child's peak memory counts ours."""
        had = [it for it in sizes if self.bestiary or it.origin == "starter"]
        had = [it for it in had if self._long or it not in (LONG, REAL_LONG)]
        with ProcessPoolExecutor() as pool:
            making = {
                size: [
                    pool.submit(
                        campaign,
                        f"{size.name} {nth}",
                        rules,
                        size.combatants,
                        size.commands,
                        self.seed + nth,
                        size.origin,
                        size.endless,
                    )
                    for nth, rules in enumerate(size.rules)
                ]
                for size in sorted(had, key=lambda it: -it.commands)
                if size not in self._made
            }
        self._made |= {size: [it.result() for it in each] for size, each in making.items()}
        return {size: self._made[size] for size in had}

    def rounds(self, size: Size) -> int:
        """For each of its fights, so that every size has as many samples."""
        return max(1, self.runs // len(size.rules))

    @cached_property
    def bare_start(self) -> float:
        return median(keys.start(keys.BARE, "Ready") for _ in range(self.runs))

    @cached_property
    def bare_key(self) -> float:
        return median(keys.bare_keys(5 * self.runs))
