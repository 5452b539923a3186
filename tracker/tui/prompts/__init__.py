"""Prompts: small state machines that turn the keys after an action into a command."""
