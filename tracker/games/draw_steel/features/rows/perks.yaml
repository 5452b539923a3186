Monster Whisperer:
  - prints: wf2eaa4a
    runs: note
Forgettable Face:
  - prints: w850c2ff
    runs: note
Team Leader:
  - prints: w8df2c8c
    runs: note
Harmonizer:
  - prints: w16b762a
    runs: note
Pardon My Friend:
  - prints: w16ed089
    runs: note
    rules: [{when: tests, of: ally, if: [presence, tier <= 2], ask: "Failed, and within $1?"}]
Charming Liar:
  - prints: wfc6dbac
    runs: note
Put Your Back Into It:
  - prints: w57e1e1a
    runs: note
Lucky Dog:
  - prints: w2915bf0
    runs: part
    rules:
      - when: tests
        if: tier <= 2
        ask: "A failed test of intrigue, to be one tier better?"
        do: lose $1 + level
Brawny:
  - prints: we72da67
    runs: part
    rules:
      - {when: tests, if: [might, tier <= 2], ask: "Failed, and to be one tier better?", do: lose $1 + level}
Ritualist:
  - prints: w2b3a518
    action: free
    effect: "double edge on tests (encounter, once)"
"Courser: Chanterelle":
  - prints: wb51cf34
    rules: [{when: uses, if: named aid attack, do: in twos (start)}]
    conditions:
      - name: in twos
        text: Whoever has the edge of its aid gains a surge.
        rules:
          - name: "Courser: Chanterelle"
            when: uses
            of: ally
            if: [rolled, edge or edge and bane]
            ask: "Did it have the edge of this hero's aid?"
            to: subject
            do: 1 surge; end in twos (self)
Unnamed feature:
  - prints: wd8eabdb
    runs: note
Engrossing Monologue:
  - prints: w88ca850
    runs: note
