Challenge:
  - prints: w3fd549d wbe09cf1
    runs: part
    roll: null
    test: might
    tiers: [beheaded, it tests again, "it chooses: $a to the bredbeddle, or its head"]
    rules: [{name: Refused, ask: "Does it refuse? Then skip its test.", do: green (encounter)}]
    also:
      - name: Fair Challenge
        action: passive
        rules: [{to: enemies, if: named Challenge, do: no edges on tests; no banes on tests}]
  - prints: w9f37648
    runs: part
    rules:
      - {name: Refused, either: true, ask: "Does it refuse?", do: green (encounter)}
      - {name: Failed, either: true, ask: "Does it accept, and fail a hard Might test?", do: beheaded}
      - {name: Won, either: true, to: self, ask: "Does it succeed, and choose the damage?", do: $1 damage}
Engreen:
  - prints: wb1d83f4 wea77ba2
    runs: note
Envious Imitation:
  - prints: wdf30f39 wf40e152
    runs: text
    rules: [{when: targeted, if: [ranged, strike]}]
Executioner's Swing:
  - prints: wb54cb7f wfb037c8
Green Phantom:
  - prints: w40c7256 wcad201b
    runs: part
    effect: green phantom (scene) (round)
    conditions:
      - name: green phantom
        text: A flying double with $1 Stamina and corruption immunity $2 takes one turn. Add it, and remove it as the round ends.
        rules: [{when: round end}]
Headlam Rampage:
  - prints: wbe52bfb wce6a188
    tiers: $D; A < $a beheaded
    rules: [{when: landed, if: resisted, do: bleeding (save ends)}]
Headway:
  - prints: w227b381 w7df9c50
    text_runs: false
    rules: [{to: self, if: not has headless, ask: "Was it wearing that head?", do: headless}]
Heady or Not:
  - prints: w12ad492 wa3cbbbf
    runs: text
    rules: [{when: turn start, if: has headless}]
Lop:
  - prints: w089bf00 w7395f36 wcae8352
    text_runs: false
    tiers: $D; M < $a beheaded
    rules: [{when: landed, if: resisted, do: bleeding (save ends)}]
    conditions:
      - name: beheaded
        text: It bleeds, and has line of effect only to adjacent squares, until a maneuver puts its head back.
        outlasts_fight: true
        rules:
          - {do: exertion hurts}
          - {name: Head back on, when: turn start, ask: 'Does it reach its head, and use a maneuver?', do: end beheaded}
Resilient Form:
  - prints: w559da63
    runs: note
Scramble:
  - prints: wcacfc7e we42bb46
    text_runs: false
    rules: [{to: pick, ask: "Headless? Whom does it pass?", do: push $1}]
Shadow Stockade:
  - prints: w3ac5a5d w420f027
    text_runs: false
    effect: stockade (scene); +1 empty stockades (self)
    counters: [empty stockades]
    conditions:
      - name: stockade
        text: It restrains an enemy of size 1L or less that enters. The bredbeddle may slide it $2 as each of its turns starts.
        rules:
          - when: [turn start, force moved]
            of: enemy
            if: subject size <= 1
            ask: 'Entering the stockade?'
            to: subject
            do: restrained and stockaded (save ends)
          - {name: None empty, when: gains stockaded, of: enemy, if: empty stockades <= 1, do: end empty stockades; end stockade}
          - {name: One is filled, when: gains stockaded, of: enemy, if: empty stockades > 1, do: -1 empty stockades}
          - {name: Stockade slides, when: turn start, do: the empty stockade may be moved $2}
      - name: stockaded
        text: The stockade fades once it is free. The bredbeddle may slide both $2 as each of its turns starts.
        needs: restrained
        rules: [{when: turn start, of: enemy, if: subject is source}]
Turn Green:
  - prints: w11beda0 w127d598 we2cccc7
    tiers: [P < $a green (save ends), P < $a green (save ends), P < $a green (encounter)]
    conditions:
      - name: green
        text: The bredbeddle has a double edge against it.
        rules: [{if: other is source, do: double edge against it}]
