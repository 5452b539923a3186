"""A folder for each game, with a file for each of its mechanics."""
