"""The last commands of a save, for a screen that tells them again after each new one."""

from tracker.model.evolve import Step
from tracker.session.history import History
from tracker.session.log_format import Header


class Recent:
    def __init__(self) -> None:
        self._header: Header | None = None
        self._steps: dict[int, list[Step]] = {}
        self._furthest = 0

    def story(self, history: History, back: int) -> list[list[Step]]:
        """So many commands, of which only those that are new since the last call are refolded."""
        known = self._steps if self._header is history.header else {}  # or else it has been read anew
        self._header, self._furthest = history.header, max(self._furthest, back)
        asked = {
            history.trail[at]: known.get(history.trail[at]) or next(history.story(at, at + 1))
            for at in range(max(0, history.position - back), history.position)
        }
        # A screen asks for a few and then, if those tell too little, for more.
        within_reach = history.trail.addresses[max(0, history.position - self._furthest) : history.position]
        self._steps = {address: known[address] for address in within_reach if address in known} | asked
        return list(asked.values())
