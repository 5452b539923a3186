"""Rules at their moments: firing them, offering them, and what they can do."""
