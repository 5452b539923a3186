"""Tools for the project's developers."""
