"""The forms of a sheet and of an ability, under rules that have powers: they take pasted ones."""

from collections.abc import Sequence
from copy import copy
from typing import Any

from tracker.library.powers.page import powers_on
from tracker.model.ability import Ability
from tracker.model.errors import TrackerError
from tracker.model.sheet import Sheet
from tracker.tui.desk import Desk
from tracker.tui.prompts.base import Following
from tracker.tui.prompts.form import Door, Form
from tracker.tui.prompts.powers import PastedPowers, PowerPicker, powers_in, put_on_list, with_powers


def _is_a_paragraph(form: Form[Any], text: str) -> bool:
    """Text with no header is for the row in hand, unless that is the name."""
    return form.takes_paragraphs and form.row > 0 and not powers_on(text)


class SheetWithPowers(Form[Sheet]):
    more_keys = (("paste", "a power"),)

    def paste_block(self, desk: Desk, text: str) -> Following:
        return None if _is_a_paragraph(self, text) else PastedPowers(desk, powers_in(text), self, self.given)

    def given(self, powers: Sequence[Ability]) -> Following:
        changed, values = copy(self), self.current()
        changed.values = {**values, "abilities": with_powers(values.get("abilities", ()), powers)}
        changed.arrive_at(ADD_A_POWER)
        return changed


class PowerForm(Form[Ability]):
    more_keys = (("paste", "a power"),)

    def paste_block(self, desk: Desk, text: str) -> Following:
        if _is_a_paragraph(self, text):
            return None
        power, *others = powers_in(text)
        if others:
            raise TrackerError(
                f"That is {len(others) + 1} powers. Paste one here, or all into the sheet's form."
            )

        def keep(ability: Ability) -> Following:
            put_on_list(desk, [ability])
            return self.then(ability)

        changed = self.holding(power)
        changed.then = keep
        return changed


def _list_it(desk: Desk, form: Form[Ability]) -> Following:
    put_on_list(desk, [form.built()], replace=True)
    return form


ADD_A_POWER: Door = Door(
    "+ power, pasted or picked",
    "paste one from its page, or press Enter for the library's list",
    lambda desk, form: PowerPicker(desk, form, form.given),
)
LIST_IT = Door("put on the list of powers", "for any sheet to pick; it replaces one of this name", _list_it)
