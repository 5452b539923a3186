"""Rules as data: who has which, when they hold or fire, and the offers that they make."""
