"""What things are: sheets, effect text, dice, state, commands and events."""
