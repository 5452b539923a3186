Size:
  - prints: w89257cc
    runs: note
