"""Choosing an ability: a row for each, and under them more of the one that the cursor is on."""

from functools import partial

from tracker.model.ability import Ability
from tracker.model.combatant import Combatant
from tracker.model.errors import TrackerError
from tracker.model.lines import Line, Span, dim, joined, line, named
from tracker.tui.desk import Desk
from tracker.tui.prompts.ability import Using
from tracker.tui.prompts.base import Following, Rows, View
from tracker.tui.prompts.menu import Menu, Option
from tracker.tui.prompts.targeting import CURSOR_KEYS
from tracker.views.ability_card import details, gist, heading, obstacle_to, reach
from tracker.views.cells import fit, width_of

_LEAST_FOR_REACH = 110


class AbilityMenu(Menu):
    index: int | None = None
    """None until the cursor is moved, so that a stray `a` and Enter choose nothing."""

    def __init__(
        self, desk: Desk, user: Combatant, abilities: dict[str, Ability], title: str = "Ability"
    ) -> None:
        if not abilities:
            raise TrackerError(f"{user.name} has no {title.lower()} to use.")
        self.user, self.abilities = user, list(abilities.values())
        options = [
            Option(key, heading(desk.state, user, ability), partial(Using, user, ability))
            for key, ability in abilities.items()
        ]
        super().__init__(title, options, line(named(user), ":"))

    def press(self, desk: Desk, key: str) -> Following:
        if key in CURSOR_KEYS:
            self.index = ((self.index or 0) + CURSOR_KEYS[key]) % len(self.options)
            return self
        if key == "enter" and self.index is not None:
            return self.options[self.index].then()
        return super().press(desk, key)

    def click(self, index: int) -> None:
        self.index = index

    def view(self, desk: Desk) -> View:
        state, at = desk.state, self.index or 0
        widest = max(width_of(line(option.label)) for option in self.options)
        reaching = any(map(reach, self.abilities))

        def row(nth: int, width: int) -> Line:
            (key, label, _), ability = self.options[nth], self.abilities[nth]
            whole = width >= _LEAST_FOR_REACH
            name = fit(line(label), max(width_of(line(label)), min(widest, width * 2 // 5)))
            lead = joined([name, dim(reach(ability) if whole else ability.distance)])
            column = min(widest, width * 2 // 5) + ((width // 4 if whole else 13) if reaching else 0)
            lead = fit(lead, max(column, width_of(name)))
            return line(Span(f"{key} ", "key"), lead, "  ", gist(state, self.user, ability))

        keys = [(f"{self.options[0].key} …", "choose by key"), ("↑ ↓", "read")]
        keys += [] if self.index is None else [("enter", "choose this")]
        return View(
            super().view(desk).entry,
            (*keys, ("esc", "cancel")),
            self._about(desk, self.abilities[at]),
            rows=Rows(line(named(self.user), dim(f" · {self.title}")), len(self.options), at, row),
        )

    def _about(self, desk: Desk, ability: Ability) -> list[Line]:
        obstacle = obstacle_to(desk.state, self.user, ability)
        why_not = line(Span(obstacle.reason, "bad")) if obstacle else ()
        name = joined([Span(ability.name, "strong"), dim(reach(ability)), why_not])
        if self.index is None:
            return [name]
        return [name, *details(desk.state, self.user, ability)]
