Host Body Benefit:
  - prints: w809666c
    runs: text
    rules: [{when: dies}]
Secret Identity Benefit:
  - prints: w8d4f995
    runs: note
Secret Identity Drawback:
  - prints: wb3aa002
    runs: note
Rival Benefit:
  - prints: w23d1acd
    runs: note
Rival Drawback:
  - prints: w1acec98 wa4edcaf
    runs: note
Gnoll-Mauled Benefit:
  - prints: wbd0eaa5
    action: reaction
    text_runs: false
    rules:
      - {when: zero, of: ally, if: recipient enemy, ask: "Within $1?", to: pick, pick: 1, either: true, do: free strike}
      - {name: Avenge from Afar, when: zero, of: ally, if: recipient enemy, ask: "Within $1?", to: pick, pick: 1, either: true, do: use Ranged Free Strike}
Gnoll-Mauled Drawback:
  - prints: w4128e2e
    rules: [{when: turn start, if: has dazed, ask: "Beside any creature?"}]
    runs: text
Elemental Inside Drawback:
  - prints: w4f820fa
    runs: text
    rules: [{when: turn start, if: dying}]
Self Taught:
  - prints: w0e9acce
    runs: part
    rules: [{when: turn start, may: true, do: +$H damage on strikes (start); take back the resource that it gains until then}]
Lightning Soul Benefit:
  - prints: w93e627c
    runs: part
    rules:
      - {when: healed, if: round >= 1, do: $1 surges}
      - {name: Charged Surges, when: uses, if: [surged, not lightning], do: what its surges add can be lightning instead}
Lightning Soul Drawback:
  - prints: wff19a61
    rules: [{ask: "Wet?", do: damage weakness $1}]
Evanesceria Benefit:
  - prints: w3f4b8b9
    runs: text
    rules: [{when: round start, may: true}]
Lifebonded Benefit:
  - prints: wbbe1fd8
    runs: text
    rules: [{when: dies}]
Lifebonded Drawback:
  - prints: w658be15
    rules: [{when: dies, of: ally, if: not subject minion, ask: 'Is this the bonded one?', do: die}]
Silent Sentinel Drawback:
  - prints: w123255e
    rules: [{when: damaged, if: sonic, do: dazed (next turn)}]
Infernal Contract Benefit:
  - prints: w047baac
    rules: [{do: wins initiative on $2}]
Vampire Sire Benefit:
  - prints: w6d43a84
    runs: part
    rules:
      - when: landed
        if: [named melee free strike, tier = $1, not target object]
        ask: "A bite?"
        to: self
        do: the damage taken temporary stamina; give back what is left of it after the fight
Evanesceria Drawback:
  - prints: w92566bb
    runs: note
Shared Spirit:
  - prints: w710195d
    runs: note
Prisoner of the Synlirii Benefit:
  - prints: wbf0f22d
    runs: note
Prisoner of the Synlirii Drawback:
  - prints: w425fcf1
    runs: note
Silent Sentinel Benefit:
  - prints: w01400a9
    runs: note
Secret Twin Drawback:
  - prints: wf2e71f8
    runs: note
Infernal Contract Drawback:
  - prints: wdddf02c
    runs: note
Vampire Sire Drawback:
  - prints: wa00ef7f
    runs: note
Waking Dreams:
  - prints: wf3d43fb
    runs: note
Animal Form Drawback:
  - prints: w5be311c
    runs: text
    rules: [{when: turn start, if: winded}]
Antihero Benefit:
  - prints: wfdab144
    runs: text
    rules: [{when: uses, if: cost >= 1 or spend}]
Artifact Bonded Benefit:
  - prints: w7930a12
    runs: text
    rules: [{when: zero, once: fight}]
Fallen Immortal Benefit:
  - prints: wf0fa839
    runs: text
    rules: [{when: deals damage, if: not typed}]
Lost in Time Benefit:
  - prints: w8bc2d68
    runs: text
    rules: [{when: uses, if: signature}]
Slight Case of Lycanthropy Drawback:
  - prints: wcba07ed
    runs: text
    rules: [{when: turn start, if: surges >= 1}]
Wrathful Spirit Drawback:
  - prints: w8cc0035
    runs: text
    rules: [{when: targeted, if: [strike, not has taunted]}]
