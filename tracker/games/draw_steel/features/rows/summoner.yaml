Summoner Strike:
  - prints: w610780f wf23fbfd
    effect: R damage; R < WEAK slowed (save ends)
  - prints: wf0383c3 we5ce3da
    effect: 2 x R damage; R < AVERAGE slowed (save ends)
Minion Bridge:
  - prints: w061676d
    runs: note
Communication:
  - prints: wa03a3b6
    runs: note
Dead Men Tell All Tales:
  - prints: w660fcdb
    runs: note
Summoning:
  - prints: wdfe4884
    runs: note
Howling Strike:
  - prints: w239ae7e
    runs: note
Conjured Ward:
  - prints: w77a6cc6
    runs: note
Minion Chain:
  - prints: wc7e3dd9
    runs: note
Nerveless:
  - prints: w4ea206a
    runs: note
Shadow Strike:
  - prints: w1a36b36
    runs: note
Minion Improvement:
  - prints: w66a9817
    runs: note
Shield!:
  - prints: wa3f19b7
    runs: part
    rules: [{when: targeted, of: [self, ally], if: [strike, other enemy, not subject minion]}]
Minions:
  - prints: w01a1a91
    runs: part
    rules:
      - when: dies
        of: ally
        if: [subject minion, subject minions = 0]
        ask: "Was there damage left over?"
        do: $8 + level damage
Leader Formation:
  - prints: wc2249ba
    rules: [{when: damaged, of: ally, if: subject minion, may: true, do: redirect}]
Rise!:
  - prints: w23cbb87
    runs: text
    rules: [{when: dies, of: anyone, once: round, ask: "Within range?"}]
Bonetrops:
  - prints: w711c101
    rules: [{when: zero}]
    also: [{name: Step on Bones, effect: $2 damage}]
    runs: part
Shrill Alarm:
  - prints: wd1c7755
    rules: [{when: gains hiding, of: enemy, ask: "Within $1?", to: subject, do: end hiding}]
To the Grave:
  - prints: w2d470f0
    rules: [{when: zero, to: pick, do: free strike}]
Zombie Clutch:
  - prints: w5a97e91
    runs: text
    rules:
      - {when: uses, if: named free strike}
      - {when: turn start, of: enemy, if: subject has grabbed from self}
Death Grasp:
  - prints: w99f1eb5
    runs: text
    rules: [{when: zero}]
Rotting Strike:
  - prints: w816753e
    runs: text
    rules: [{when: uses, if: named free strike}]
Leaping Strike:
  - prints: w9af4836
    runs: text
    rules: [{when: uses, if: named free strike}]
Platoon Formation:
  - prints: wdfa90b1
    rules:
      - when: deals damage
        of: ally
        if: subject minion
        ask: "The squad's one chosen target?"
        do: +$R damage
The Bell Tolls:
  - prints: w1cfb5cf
    runs: text
    rules: [{when: turn start, of: enemy, ask: "Within $1?"}]
Undead Dominion:
  - prints: w8e5f7c6
    rules: [{of: ally, if: subject minion, ask: "Undead, and within $2?", do: damage immunity $1}]
