"""Bringing outside files into the library and onto the shelf. `formats/` reads them."""
