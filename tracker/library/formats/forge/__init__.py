"""Forge Steel's exports. They store choices, and every number has to be worked out from those."""
