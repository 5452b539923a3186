Detect the Supernatural:
  - prints: wd68a0ed
    runs: note
Staying Power:
  - prints: w6249c56
    runs: note
Small!:
  - prints: w0db4d32
    runs: note
Corruption Immunity:
  - prints: wab4d1bc
    runs: note
Graceful Retreat:
  - prints: w3f6d781 w7a2e2ff
    runs: note
Grounded:
  - prints: w63df5e0 w44af55b
    runs: note
Spark Off Your Skin:
  - prints: w3f1ed93
    runs: note
Wode Elf Glamor:
  - prints: w17e5a4a wfe24904
    rules: [{of: enemy, if: has hiding, ask: "Searching for this hero?", do: bane on intuition tests}]
Otherworldly Grace:
  - prints: w5835e20
    runs: note
High Elf Glamor:
  - prints: wd3d5082 wfaee023
    runs: note
Light:
  - prints: w1c7fdd7
    runs: note
Stone Singer:
  - prints: wc946028
    runs: note
Forest Walk:
  - prints: w6994b16
    runs: note
Impressive Horns:
  - prints: w8e87ec3
    runs: note
Detection:
  - prints: wf6ab06d
    runs: note
Systematic Mind:
  - prints: wf6dd2ef w00a1f53 wbe0ee04
    runs: note
I Am Law:
  - prints: w661eab3
    runs: note
Lightning Nimbleness:
  - prints: weecd33f
    runs: note
Perseverence:
  - prints: w839b55e w51db5c3
    rules: [{do: slowed speed $1}]
Polder Geist:
  - prints: wdc0b6c8
    rules: [{when: turn start, ask: "Unseen by every enemy?", do: +$1 speed (EoT)}]
Shadowmeld:
  - prints: we653427
    effect: "shadow form (self, encounter)"
    text_runs: false
    rules: [{name: Melt from Sight, ask: "In cover, concealed or unwatched?", do: hiding}]
    conditions:
      - name: shadow form
        text: "Flat against a surface, it neither moves nor acts, and a search for it has a bane. Clear it when it spends a maneuver to leave."
        rules:
          - {do: bane on strikes against it; immune forced movement; speed 0; cannot use main actions; cannot use maneuvers}
          - {name: Hard to Find, of: enemy, ask: "Searching for the one in shadow form?", do: bane on intuition tests}
          - {name: Flat Against It, when: targeted, if: area, ask: "Does the area leave its surface alone?", do: negate}
    also: [{name: Surface Destroyed, effect: $3 irreducible damage (self); end shadow form (self)}]
Resist the Unnatural:
  - prints: we4b9d8b
    rules: [{when: damaged, if: typed, do: halve}]
Relentless:
  - prints: wfe8870e
    runs: part  # It is not offered against allies.
    rules:
      - &strikes_back
        when: damaged
        if: [dying, not other is self, not collision]
        to: enemies
        pick: 1
        either: true
        do: "relentless (self, this turn); free strike"
      - {<<: *strikes_back, name: Strike from Afar, do: "relentless (self, this turn); use Ranged Free Strike"}
    conditions:
      - name: relentless
        text: If this strike fells its target, it may spend a Recovery.
        rules:
          - {name: Relentless Recovery, when: zero, of: enemy, if: other is self, once: turn, may: true, do: recovery}
          - {when: uses, do: end relentless}
Keeper of Order:
  - prints: wf76d04c
    runs: part
    rules:
      - {when: uses, of: anyone, once: round, if: [targets = 1, edge, not edge and bane], ask: "This hero, or beside them?", do: bane}
      - {when: uses, of: anyone, once: round, if: [targets = 1, bane, not edge and bane], ask: "This hero, or beside them?", do: edge}
      - when: uses
        of: anyone
        once: round
        if: [edge or bane or edge and bane, edge and bane or targets >= 2]
        ask: "This hero, or beside them?"
        do: &by_hand if the roll has not been decided again, it is yours to correct
      - {when: tests, of: anyone, once: round, if: edge or bane or edge and bane, ask: "This hero, or beside them?", do: *by_hand}
Fall Lightly:
  - prints: w8123055
    rules: [{do: falls $1 shorter}]
Lightweight:
  - prints: w77e81cd
    runs: part
    rules:
      - {if: [melee, weapon, not other larger, not other smaller], do: +1 forced movement against it}
      - {when: targeted, if: named knockback}
Unphased:
  - prints: w73ba7f9
    rules: [{do: immune surprised}]
Useful Emotion:
  - prints: w69a786f
    rules: [{when: fight start, do: $1 surges}]
Determination:
  - prints: w6b1a67f
    rules:
      - {name: End Frightened, if: has frightened, either: true, to: self, do: end frightened}
      - {name: End Slowed, if: has slowed, either: true, to: self, do: end slowed}
      - {name: End Weakened, if: has weakened, either: true, to: self, do: end weakened}
Can't Take Hold:
  - prints: wff4b765
    rules: [{if: magic or psionic, may: true, do: -$1 forced movement against it}]
Glowing Eyes:
  - prints: wed78b26
    rules: [{when: damaged, if: [not other is self, not collision], to: other, do: $1 + level psychic damage}]
Glamor of Terror:
  - prints: w3d5e7d6
    rules: [{when: damaged, if: [not other is self, not collision], to: other, do: frightened (next turn)}]
Stand Tough:
  - prints: wdce9dfe w7635ec0
    rules: [{do: +$1 might against potencies}]
Reactive Tumble:
  - prints: w574acd6
    rules: [{when: force moved, do: may shift $1 square afterwards}]
Bloodfire Rush:
  - prints: w382ea2d
    rules: [{when: damaged, once: round, do: +$1 speed (round)}]
Forceful:
  - prints: w98d01fc
    rules: [{if: not rolled, do: +$1 forced movement}, {if: named knockback, do: +$1 forced movement}]
Tough But Withered:
  - prints: wd2e758f
    rules:
      - {do: cannot die}
      - {when: cheats death, if: not has inert, do: inert; prone}
    conditions:
      - name: inert
        text: It lies helpless, and fire destroys it. After 12 hours, clear this and heal it by its recovery value.
        outlasts_fight: true
        rules: [{do: cannot act}, {when: damaged, if: fire, do: die}]
Psychic Scar:
  - prints: w0530ebf
    runs: note
Vengeance Mark:
  - prints: w718c2d4
    runs: part
    action: maneuver
    effect: sigil (encounter)
Beast Legs:
  - prints: w47291f3
    runs: note
Hellsight:
  - prints: wa455bd7
    runs: note
Passionate Artisan:
  - prints: wc825205
    runs: note
Nimblestep:
  - prints: wc7afef1
    runs: note
Prehensile Tail:
  - prints: wb52789f
    runs: note
Voice:
  - prints: w81f37f7
    runs: note
Four-Armed Martial Arts:
  - prints: wfddea5b
    runs: text
    rules: [{when: uses, if: named grab or named knockback}]
Detonate Sigil:
  - prints: wd1efe47
    effect: end sigil
    rules: [{name: No Sigil, if: not target has sigil from self, ask: "It bears no sigil: call the strike off?", do: negate}]
Minor Acceleration:
  - prints: wa4a7fe1
    rules:
      - {name: Faster by Reason, if: reason >= 1, either: true, do: +$R speed (user's start)}
      - {name: Faster by Intuition, if: intuition >= 1, either: true, do: +$I speed (user's start)}
      - {name: Faster by Presence, if: presence >= 1, either: true, do: +$P speed (user's start)}
Beyondsight:
  - prints: w2dee6b4
    runs: note
Foresight 2:
  - prints: w4808223
    runs: note
Foresight:
  - prints: w329d76d
    rules: [{when: targeted, if: [strike, rolled], do: bane}]
Barbed Tail:
  - prints: w11aabdc
    rules: [{when: landed, once: round, may: true, if: [melee, strike], do: "M, A, R, I or P damage"}]
Wings:
  - prints: w34fbe5e w16f546c
    runs: part
    rules: [{if: level <= 3, ask: "Flying (Take Wing reminds of its limit)?", do: damage weakness $2}]
    also:
      - name: Take Wing
        effect: aloft (self, encounter)
        conditions:
          - name: aloft
            text: It falls after as many rounds as its Might, or after one. Clear this when it comes down.
            rules: [{when: turn start}, {when: falls, do: end aloft}]
Quick and Brutal:
  - prints: w15d40cd
    rules: [{when: uses, if: critical, do: a move action comes with the extra main action}]
Glowing Recovery:
  - prints: wa503401
    rules: [{when: healed, if: [acting, hurt, not dying], ask: "Catching its breath?", do: recovery}]
Doomsight:
  - prints: w50683dd
    runs: part
    rules:
      - {when: zero}
      - {when: loses doomed, do: its doom is met and it dies}
      - {do: cannot die}
      - {when: cheats death, if: not has rubble or doomed, do: rubble}
    conditions:
      - name: rubble
        text: Nothing can mend it. After 12 hours, clear this and heal it by its recovery value.
        outlasts_fight: true
        rules: [{do: cannot act; no healing}]
    also:
      - name: Become Doomed
        effect: doomed (self, encounter)
        conditions:
          - name: doomed
            text: It cannot fail or die until the fight ends, and then it dies.
            rules: [{do: automatic tier $1 on power rolls}]
Dragon Breath:
  - prints: wdb800f3
    tiers: "$N acid, cold, corruption, fire, lightning or poison damage"
Draconian Guard:
  - prints: w347118b
    runs: part  # It is not offered for enemies.
    rules: [{when: damaged, of: [self, ally], if: strike, ask: "This hero, or beside them?", do: reduce $L}]
Remember your Oath:
  - prints: wd93d18f
    effect: oath recited (self, start)
    conditions:
      - name: oath recited
        text: It has +2 on saves, so that $1 is enough.
        rules: [{do: +2 on saves}]  # `saves need` can only make them harder.
