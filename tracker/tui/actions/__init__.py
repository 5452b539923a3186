"""What each key does when no prompt is open. One table feeds the router, help and the palette."""
