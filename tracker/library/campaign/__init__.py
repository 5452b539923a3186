"""Between sessions: the shelf of encounters, building one, and keeping the party's sheets."""
