"""State and events as plain lines of text, for any screen or file."""
