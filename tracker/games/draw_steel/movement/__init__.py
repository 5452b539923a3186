"""Speed and forced movement, as far as they need no map."""
