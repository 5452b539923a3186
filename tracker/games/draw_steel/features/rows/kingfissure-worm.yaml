Aftershock:
  - prints: w00a75c7
    once: round
    keywords: [area]
    effect: $3 damage; A < $4 prone
    runs: part  # A tongue is seen only where the GM has added one to the fight.
    rules:
      - {when: damaged, to: pick, ask: "Who is within $2?"}
      - {when: damaged, of: ally, if: subject is tongue, to: pick, ask: "Who is within $2 of the worm?"}
Better Out Than In:
  - prints: w49b1f01
    text_runs: false
    rules:
      - {name: Still inside, when: hit, if: target has swallowed from self, do: negate}
      - {name: From the gut, to: [allies, enemies], if: recipient has swallowed from self, do: use Spat Out}
      - {to: [allies, enemies], if: recipient has swallowed from self, do: regurgitated (round); prone}
    also: [{name: Spat Out, roll: highest, tiers: $D; $T, rules: [{do: automatic tier $1}]}]
Consume:
  - prints: wcdb7266
    rules: [{if: [target enemy, target has grabbed], do: end grabbed; swallowed and restrained}]
Earth Breach:
  - prints: w6995426
    text_runs: false
    effect: $2 damage; A < $3 prone
    rules:
      - {when: winded, of: [ally, enemy], if: [potency, named Earth Breach, other is self], to: subject, do: swallowed and restrained}
King's Fissure:
  - prints: w439aa09
    text_runs: false
    tiers:
      - $D; fall $1; prone and can't stand (EoT)
      - $D; prone; it hangs at the edge
      - it shifts clear of the area
  - prints: w564179c
    runs: part
    roll: null
    test: agility
    tiers:
      - $D; prone and can't stand (EoT); it falls into the fissure
      - $D; prone; it hangs at the edge
      - it shifts clear of the area
Maw:
  - prints: w3032869
    tiers: [$D; $T, $D; $T, $D; swallowed and restrained]
  - prints: wf0b684f
    tiers: [$D; $T, $D; $T, $D; swallowed and restrained]
    rules: [{if: spend, to: pick, singly: true, ask: "Whom does it charge through?", do: $2 damage; push $3}]
Megaquake:
  - prints: w5fa9958
    effect: shaken (next round)
    conditions:
      - name: shaken
        text: It has $1 less stability, all ground is difficult, and falling prone deals it $2.
        rules: [{do: -$1 stability}, {when: gains prone, do: $2 damage}]
    text_runs: false
Multiple Tongues:
  - prints: w203cc85 w3b91162
    runs: text
    rules: [{when: turn start, if: imposes grabbed}]
Seismic King:
  - prints: w29a649a
    runs: note
Spontaneous Regeneration:
  - prints: w416e4a2
    runs: part
    effect: lose $1 (self); dazed (self) (EoT)
Unnamed feature:
  - prints: w416e4a2
    runs: part
    effect: lose $1 (self); dazed (self) (EoT)
Swallowed:
  - prints: we9af219
    counters: [gut wounds]
    rules:
      - {when: damaged, if: other has swallowed from self, do: +the damage taken gut wounds}
      - {name: Regurgitate, when: damaged, if: [gut wounds >= $2, recipient has swallowed from self], to: [allies, enemies], do: regurgitated (round); prone; end gut wounds (self)}
      - {name: Gut settles, when: round end, if: gut wounds >= 1, do: end gut wounds}
    conditions:
      - name: swallowed
        text: It takes $1 acid as every turn starts. $2 damage from inside in one round has the worm spit all out.
        rules:
          - {when: turn start, of: anyone, if: source present, do: $1 acid damage}
          - {name: Off the tongue, when: gains swallowed, if: has grabbed, do: end grabbed}
          - {when: gains regurgitated, do: end restrained this way; end swallowed; end regurgitated}
      - name: regurgitated
        text: It leaves the worm's gut.
Tearing Recoil:
  - prints: w7b40b1d
    text_runs: false
    rules:
      - {when: turn start, of: enemy, if: imposes grabbed, to: pick, pick: 1, ask: "A tongue hurt? Whom does it hold?", do: $2 damage; end grabbed}
Titanic Tunneler:
  - prints: we74b75a
    runs: note
Tongue Grab:
  - prints: wc582145 wc5991ef
    text_runs: false
    tiers: [$D; $T, $D; $T, $D; M < $a grabbed and held fast (encounter)]
    rules: [{name: Too big for a tongue, when: landed, if: [target size > 3, target has grabbed this way], do: end grabbed this way}]
    conditions:
      - name: held fast
        text: A bane on Escape Grab.
        needs: grabbed
        rules: [{if: named Escape Grab, do: bane on ability rolls}]
Tongue Whip:
  - prints: we3a8cbb
    text_runs: false
    effect: $1 damage
    rules:
      - {ask: "At range?", do: +$2 damage}
      - {name: Slammed, either: true, if: recipient has grabbed from self, to: pick, pick: 1, ask: "In melee? Whom does it swing?", do: $1 damage}
      - {name: Thrown, either: true, if: recipient has grabbed from self, to: pick, pick: 1, ask: "At range? Whom does it throw?", do: $1 + $2 damage; end grabbed}
      - {name: Empty tongues, when: always, if: not imposes grabbed, do: cannot use tongue whip}
Unstoppable Crawler:
  - prints: w4cbfb05
    rules:
      - {do: immune frightened; immune prone; speed despite restrained; speed despite slowed}
      - {name: Hindered crawl, if: has restrained or slowed, do: -$1 speed}
