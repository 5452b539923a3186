"""Block capitals, to be read from across a table."""

from tracker.model.words import fold

# Five rows of pixels for each character, left to right.
_SHEET = """
a   b   c   d   e   f   g    h   i   j   k    l   m     n    o    p   q    r   s   t
.#. ##. .## ##. ### ### .### #.# ### ..# #..# #.. #...# #..# .##. ##. .##. ##. .## ###
#.# #.# #.. #.# #.. #.. #... #.# .#. ..# #.#. #.. ##.## ##.# #..# #.# #..# #.# #.. .#.
### ##. #.. #.# ##. ##. #.## ### .#. ..# ##.. #.. #.#.# #.## #..# ##. #..# ##. .#. .#.
#.# #.# #.. #.# #.. #.. #..# #.# .#. #.# #.#. #.. #...# #..# #..# #.. #.#. #.# ..# .#.
#.# ##. .## ##. ### #.. .##. #.# ### .#. #..# ### #...# #..# .##. #.. .#.# #.# ##. .#.

u   v   w     x   y   z   0   1   2   3   4   5   6   7   8   9   -  ' .
#.# #.# #...# #.# #.# ### ### .#. ### ### #.# ### ### ### ### ### .. # .
#.# #.# #...# #.# #.# ..# #.# ##. ..# ..# #.# #.. #.. ..# #.# #.# .. # .
#.# #.# #.#.# .#. .#. .#. #.# .#. ### .## ### ### ### ..# ### ### ## . .
#.# #.# ##.## #.# .#. #.. #.# .#. #.. ..# ..# ..# #.# ..# #.# ..# .. . .
### .#. #...# #.# .#. ### ### ### ### ### ..# ### ### ..# ### ### .. . #
"""
_GLYPHS = {" ": ("..",) * 5} | {
    character: tuple(rows)
    for block in _SHEET.strip().split("\n\n")
    for character, *rows in zip(*(row.split() for row in block.splitlines()), strict=True)
}
_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def lettered(text: str, width: int, height: int) -> list[str] | None:
    """As large as fits, five rows or three. None if it cannot fit, or has a character that we cannot draw."""
    if not set(letters := fold(text)) <= _GLYPHS.keys():
        return None
    pixels = [".".join(_GLYPHS[letter][y] for letter in letters) for y in range(5)]
    if height >= 5 and 2 * len(pixels[0]) <= width:
        return [row.replace("#", "██").replace(".", "  ") for row in pixels]
    if height < 3 or len(pixels[0]) > width:
        return None
    pixels.insert(0, "." * len(pixels[0]))
    return [
        "".join(_HALVES[top + bottom] for top, bottom in zip(pixels[y], pixels[y + 1], strict=True))
        for y in (0, 2, 4)
    ]
