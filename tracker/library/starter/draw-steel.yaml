rules: draw-steel
foes:
  - {name: Goblin Potlicker, role: Minion Harrier, minion: true, health: 4, ev: 3, free_strike: 1}
