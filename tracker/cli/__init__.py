"""The `tracker` command."""
