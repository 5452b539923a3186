"""The creatures that serve a hero: a beastheart's companion and a summoner's minions."""
