Background:
  - prints: any
    runs: note
Project Points:
  - prints: w8316bf1
    runs: note
Renown:
  - prints: we8d3d89
    runs: note
Wealth:
  - prints: wcb14ba8
    runs: note
Disengage:
  - prints: w1dffa5e
    runs: note
