"""Power rolls and tests, what helps or hinders them, and potencies."""
