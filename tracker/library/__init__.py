"""Where creatures come from: encounter files, the library and the importers."""
