"""What happens: `decide` turns a command into events, through the mechanics that a ruleset lists."""
