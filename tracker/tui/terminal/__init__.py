"""Our changes to Textual's drivers, which have no options for them.

They reach into Textual, so its version is pinned, and tests in a real terminal hold them.
"""
