"""Rules as data: who has which, whether their tests hold, and the modifiers that they give."""
