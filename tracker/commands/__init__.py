"""The table-command language behind `:` and `tracker do`."""
