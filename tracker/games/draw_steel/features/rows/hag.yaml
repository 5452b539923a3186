Casting Curses and Bodies:
  - prints: waadba07
    effect: push $2
    text_runs: false
Hag Wyrd:
  - prints: wb1b3c28
    text_runs: false
    also:
      - {name: Hag Wyrd (lightning), action: malice, cost: 5, keywords: [area, magic, main action], roll: highest, tiers: $N lightning damage; R < $a dazed (save ends)}
      - {name: Hag Wyrd (cold), action: malice, cost: 5, keywords: [area, magic, main action], roll: highest, tiers: $N cold damage; R < $a slowed (save ends)}
House Call:
  - prints: w0611e61
    keywords: [area, ranged, weapon]  # The main action is the hut's.
    runs: part
    rules:
      - {name: The hut is not weakened, if: has weakened, do: one bane fewer}
      - {name: The hut is not restrained, if: has restrained, do: one bane fewer}
      - {name: The hut is not grabbed, if: [has grabbed, not target imposes grabbed], do: one bane fewer}
      - {name: The hut is not frightened, if: [has frightened, target imposes frightened], do: one bane fewer}
      - {name: The hut is not taunted, if: [has taunted, not target imposes taunted], do: one bane fewer}
      - {name: The hut heeds no taunt, if: [has taunted, not target imposes taunted], do: one bane fewer}
      - {name: The hut is not hiding, if: has hiding, do: bane}
      - {name: The hut is not feared, if: target has frightened from self, do: bane}
  - prints: wc6e6b72
    runs: part
    effect: 'walking hut (scene, encounter)'
    conditions:
      - name: walking hut
        text: 'Size $2, $3 Stamina, damage immunity $4 and speed $5. It can move and Kick.'
Kick:
  - prints: w0611e61
    runs: part
    action: free
    # The hut rolls, so the hag's own troubles are taken back out of it.
    rules:
      - {name: The hut is not weakened, if: has weakened, do: one bane fewer}
      - {name: The hut is not restrained, if: has restrained, do: one bane fewer}
      - {name: The hut is not grabbed, if: [has grabbed, not target imposes grabbed], do: one bane fewer}
      - {name: The hut is not frightened, if: [has frightened, target imposes frightened], do: one bane fewer}
      - {name: The hut is not taunted, if: [has taunted, not target imposes taunted], do: one bane fewer}
      - {name: The hut heeds no taunt, if: [has taunted, not target imposes taunted], do: one bane fewer}
      - {name: The hut is not hiding, if: has hiding, do: bane}
      - {name: The hut is not feared, if: target has frightened from self, do: bane}
Open the Oven:
  - prints: w4b50fd8
    effect: 'roiling oven (self, encounter)'
    conditions:
      - name: roiling oven
        text: The hag deals $1 more damage to whoever is in it.
        rules: [{if: not named Open the Oven or named Kick or named House Call, ask: 'Is the target in the oven?', do: +$1 damage on abilities}]
Predator's Alacrity:
  - prints: w9345abc
    rules:
      - {do: use Corrosive Claws; push $1}
      - {to: self, do: the hag shifts its speed both before and after}
Shapeshifter:
  - prints: web641cc
    runs: part
    spend: {effect: 'large form (self, encounter)'}
    rules:
      - {if: [not spend, has large form], to: self, do: end large form}
      - {name: Unseen change, ask: 'Out of every enemy''s line of effect?', to: self, do: hiding}
    conditions:
      - name: large form
        text: Size $2. Its melee abilities reach $3 further and deal $4 more.
        rules:
          - {do: +$4 damage on melee abilities}
          - {if: named Free Strike, do: +$4 damage on strikes}
Snackies for Sweeties:
  - prints: wff4acdc
    runs: part
    roll: null
    test: null
    tiers: []
    effect: A < $1 pastry
    conditions:
      - name: pastry
        text: 'It explodes as the round ends, unless it is removed by an Agility test, as a maneuver.'
    also:
      - name: Pastries Explode
        roll: highest
        keywords: [area, magic]
        tiers: $D
        effect: end pastry
      - name: Pastry Fuses
        action: passive
        rules:
          - {when: round end, if: recipient has pastry from self, to: enemies, do: use Pastries Explode}
          - {when: round end, if: recipient has pastry from self, to: allies, do: end pastry; its pastry explodes too with the same roll}
  - prints: w3c4bdaa  # all that it prints is the test to remove a pastry
    runs: part
    roll: null
    test: null
    tiers: []
    effect: this copy leaves out who gets a pastry and what it does, so see the book
    also: [{name: Remove a Pastry, test: agility, tiers: $T}]
Snackies for Sweeties (test):
  - prints: w9a74eea wde57895
    runs: part
    tiers: ['the pastries go off now, so use Pastries Explode on all who wear one', No effect, end pastry]
Soul Steal:
  - prints: w95abc02
    spend: {effect: ''}
    rules:
      - {if: [target hero, not target follower or minion or object], do: edge}
      - {if: [target follower or minion, not target is soulless], ask: 'Has it a soul?', do: edge}
      - {if: [not target hero or follower or minion, not target is soulless], ask: 'Has it a soul?', do: edge}
      - {if: spend, to: self, do: heal half the damage taken}
Supernatural Resistance:
  - prints: wea01539
    rules: [{if: magic or psionic, do: bane on abilities against it}]
Turned Upside Down:
  - prints: w3e583eb wf173c39
    text_runs: false
    tiers: [R < $b it is lifted, R < $b it is lifted, $T]
    rules:
      - {when: targeted, if: [melee, strike], to: pick}
      - {when: landed, if: [tier 1, resisted], do: slide $a1}
      - {when: landed, if: [tier 1, unresisted], do: vertical slide $a1}
      - {when: landed, if: [tier 2, resisted], do: slide $a2}
      - {when: landed, if: [tier 2, unresisted], do: vertical slide $a2; restrained (EoT); held aloft (encounter)}
      - {when: landed, if: [tier 3, unresisted, target has restrained], do: held aloft (encounter)}
    conditions:
      - name: held aloft
        text: If it was left in midair, it falls only once it is no longer restrained.
        needs: restrained
    also:
      - name: Let Fall
        action: passive
        rules:
          - {when: loses held aloft, of: enemy, if: other is self, ask: 'Left in midair? How many squares up?', to: subject, do: fall the number}
