"""Reading an Enigma power as its page prints it."""
