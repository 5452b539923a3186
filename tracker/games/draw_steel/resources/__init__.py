"""What is gained and spent: Heroic Resources, surges, hero tokens and Malice."""
