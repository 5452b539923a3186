Accursed Bindings:
  - prints: wa35a7df
    effect: wrapped (once)
    rules:
      - {when: uses, if: [recipient has wrapped this way, not malice, not named Accursed Bindings], to: targets, do: end wrapped this way}
      - {when: deals damage, if: [poison, other has wrapped this way], to: other, do: end wrapped this way}
    conditions:
      - name: wrapped
        text: The mummy's next ability has +$1 potency against it.
        rules:
          - {if: other is source, do: potency +$1 against it}
Accursed Slam:
  - prints: w75a063d
    tiers: $D; I < $a bleeding and accursed (save ends)
    conditions:
      - name: accursed
        text: Potencies against it are $1 higher while it bleeds.
        needs: bleeding
        rules:
          - {if: has bleeding from source, do: potency +$1 against it}
Agonizing Phasing:
  - prints: w7d2e9be
    rules:
      - {when: turn start, to: pick, ask: "Passing through anyone?", do: $1 corruption damage; bane on strikes (once)}
      - {do: immune collisions with objects}
Arise:
  - prints: we3616c7
    rules: [{when: zero, if: not fire or holy or loss, once: fight, do: revive $2; prone}]
Arise, My Children:
  - prints: wf445afc
    effect: summon $1 Blood-Starved Vampire
Awful Wail:
  - prints: w6d66221
    runs: part
    rules: [{when: landed, if: [target winded, target health > 1], do: P < $1 its Stamina drops to $2}]
Binding Curse:
  - prints: w1e6068b wb7802c5
    tiers: $D; I < $a frightened and curse-bound (save ends)
    conditions:
      - name: curse-bound
        text: Each move action costs it $1 psychic damage.
        needs: frightened
        rules:
          - {when: turn start, if: has frightened from source, ask: "Taking a move action?", do: $1 psychic damage}
Bitter Bones:
  - prints: w8b73e12
    rules: [{when: zero, do: bone barrier (scene)}]
    conditions:
      - name: bone barrier
        text: Impassable. An enemy that comes or starts beside it takes $2 damage, once a round.
        rules:
          - {when: turn start, of: enemy, ask: "Beside the bones, or coming there?", to: subject, do: $2 damage}
Blast of Mummy Dust:
  - prints: w9e6a2c6
    rules:
      - {when: turn start, to: enemies, if: recipient has restrained, pick: 1, ask: "Adjacent, or coming there?", do: $2 poison damage}
      - {when: gains restrained, of: enemy, if: acting, to: subject, ask: "Coming adjacent?", do: $2 poison damage}
Blood Hunger:
  - prints: w6f9524e
    runs: part
    rules:
      - {do: use signature}
      - {name: Join the Feeding, to: allies, if: recipient is undead, pick: any, ask: "Which are within $2?", do: free strike}
Bone Bow:
  - prints: w6cc154f
    rules:
      - {if: targets < 2, to: pick, pick: 1, ask: "Which other target?", do: $2 damage}
      - {when: landed, if: targets >= 2, to: pick, ask: "Which one other target?", do: $2 damage}
Bone Carvers:
  - prints: wdaba4cb
    rules: [{when: landed, if: edge, do: bleeding (save ends)}]
Bone Shards:
  - prints: wbe8cbcb
    effect: splintered (user's start)
    conditions:
      - name: splintered
        text: Its first willing move on its turn costs it $1 damage.
        rules: [{when: turn start, ask: "Moving willingly?", do: $1 damage; end splintered}]
Bone Spur:
  - prints: w7160828
    effect: bane on strikes (once)
Bonetrops:
  - prints: w4e264b4 w711c101 wed4d8a6
    runs: part
    rules:
      - {when: zero, do: bonetrops (scene)}
      - {name: Fresh Bonetrops, when: zero, if: [recipient enemy, recipient acting], ask: "Stepping on them this turn?", to: pick, pick: 1, do: $2 damage; that space is now safe}
    conditions:
      - name: bonetrops
        text: Difficult terrain where it fell. The first enemy to enter takes $2 damage. Clear this once none is left.
        rules: [{when: [turn start, force moved], of: enemy, ask: "Entering a space where they are still untrodden?", to: subject, do: $2 damage; that space is now safe}]
Brittle Revenge:
  - prints: wae211f1
    rules: [{when: zero, to: pick, ask: "Who is adjacent?", do: $2 damage}]
Burn Bright:
  - prints: wfd3081b
    rules: [{when: damaged, if: [fire, not has ignited], do: ignited}]
    conditions:
      - name: ignited
        text: It burns for $1 as its turn starts, and its strikes add $2 fire.
        rules:
          - {when: turn start, do: $1 fire damage}
          - {when: hit, if: strike, do: $2 fire damage}
Chilling Grasp:
  - prints: weee1ed0
Chilling Gravetouch:
  - prints: wee4f1ab
    rules:
      - {name: Another victim, when: landed, if: [target dead, imposes corpse rising], to: self, do: only one rises by itself so add any other next round}
      - {when: landed, if: target dead, ask: "Was it a living creature?", to: self, do: corpse rising (scene) (round)}
    conditions:
      - name: corpse rising
        text: Its victim gets up as a ghoul craver next round.
        rules: [{when: round end, of: anyone, once: round, do: summon 1 Ghoul Craver}]
Choking Grasp:
  - prints: w541dfd6
    runs: part
    rules: [{when: landed, if: target has grabbed this way, do: suffocating}]
    conditions:
      - name: suffocating
        text: It cannot breathe while it is held.
        ends_if_source: dies
        needs: grabbed
Clobber and Clutch:
  - prints: wec64aa0
    counters: [flesh rot]
    tiers: [$D, $D, $D; grabbed; clutched]
    also:
      - name: Festering Grip
        action: passive
        rules:
          - {when: turn start, of: enemy, if: [subject has clutched from self, subject has grabbed from self], to: subject, do: use Rotting Hold}
          - {when: turn start, of: enemy, if: [not subject has clutched from self, subject has grabbed from self], ask: "Has it been clobbered?", to: subject, do: clutched; use Rotting Hold}
      - {name: Rotting Hold, effect: $1 corruption damage, rules: [{when: landed, do: +the damage taken flesh rot}]}
    conditions:
      - name: clutched
        text: It takes $1 corruption as it starts a turn in the zombie's grab. $2 in all brings a lasting hunger.
        ends_if_source: dies
        needs: grabbed
        rules:
          - {name: Hunger for flesh, when: damaged, if: flesh rot >= $2, once: fight, do: it craves flesh until a Find a Cure project is done}
Corruptive Phasing:
  - prints: w083ae6c
    rules:
      - {when: deals damage, if: [minion, acting, corruption, not called, not strike], to: pick, ask: "Another minion passing through anyone?", do: $1 corruption damage}
      - {when: turn start, to: pick, ask: "Passing through anyone?", do: $1 corruption damage}
      - {do: immune collisions with objects}
Shadow Phasing:
  - prints: w083ae6c
    rules:
      - {when: deals damage, if: [minion, acting, corruption, not called, not strike], to: pick, ask: "Another minion passing through anyone?", do: $1 corruption damage}
      - {when: turn start, to: pick, ask: "Passing through anyone?", do: $1 corruption damage}
      - {do: immune collisions with objects}
Crimson Embrace:
  - prints: w5f18fdd wa08aff6
    rules:
      - {to: self, do: heal half the damage taken}
      - {name: Shed an effect, to: self, if: saving, may: true, do: end one save effect}
Crushing Despair:
  - prints: wbe914cb
    runs: part
    tiers: $D; I < $a prone and despairing
    conditions:
      - name: despairing
        text: It cannot use Stand Up on itself with a haunt within $1.
        needs: prone
        rules:
          - {when: turn start, if: has prone}
Cursed Transference:
  - prints: wca9e9b3
    runs: part
    rules:
      - {when: turn end, if: saving, cost: $3, ask: "Passing on the effect that it ends?", do: put that effect on a creature within $4}
  - prints: wdb5bb2a
    runs: part
    rules:
      - {name: End an effect, when: turn end, if: saving, may: true, do: $1 irreducible damage; end one save effect}
      - {when: turn end, if: saving, cost: 5, ask: "Passing on the effect that it ends?", do: put that effect on a creature within $3}
Death Grasp:
  - prints: wa30f61c
    runs: part
    rules: [{when: zero, do: grasping corpse (scene)}]
    conditions:
      - name: grasping corpse
        text: Difficult terrain where it fell. The first enemy with M < $2 to enter is slowed. Clear this once none is left.
        rules:
          - {when: turn start, of: enemy, if: subject might < $2, ask: "Stepping on one?", to: subject, do: slowed (save ends); that space is now safe}
Death Tax:
  - prints: w91afd58
    keywords: [area]
    tiers: [$D; lose $a Recoveries, $D; lose $a Recoveries, $D]
    rules:
      - {name: it is a minion, when: always, if: minion, do: cannot use death tax}
      - {when: hit, if: [tier 1, target hero, target recoveries < $a1], do: weakened (save ends)}
      - {when: hit, if: [tier 2, target hero, target recoveries < $a2], do: weakened (save ends)}
Decaying Touch:
  - prints: w34fbe21
    rules:
      - {if: spend, do: potency +$1}
      - {if: spend, to: self, do: one whom this kills may rise}
    also:
      - name: Specter Rises
        action: passive
        rules:
          - {name: Another victim, when: deals damage, if: [not called, named Decaying Touch, spend, other dead, imposes spirit rising], do: only one rises by itself so add any other next round}
          - {when: deals damage, if: [not called, named Decaying Touch, spend, other dead], ask: "Was it a living creature?", do: spirit rising (scene) (round)}
    conditions:
      - name: spirit rising
        text: Its victim gets up as a specter next round.
        rules: [{when: round end, of: anyone, once: round, do: summon 1 Specter}]
Devour Magic:
  - prints: wd15cf9d
    rules: [{to: allies, ask: "Within $1?", do: edge on magic abilities}]
Disorganized:
  - prints: wf5fdbe0
    runs: note
Draining Rake:
  - prints: w1d2aee7
  - prints: wb9fb122 wf145d29
    effect: invisible (self) (start)
    conditions:
      - name: invisible
        text: It has concealment.
        rules: [{do: bane on strikes against it}]
Dread March:
  - prints: w44e018a
    runs: part
    rules: [{name: March, to: [self, allies], if: recipient is undead, pick: $2, further: 1, ask: "Which undead march?", do: free strike}]
  - prints: wb92998f
    runs: part
    rules: [{name: March, to: [self, allies], if: recipient is undead, pick: $1, further: 1, ask: "Which undead march?", do: free strike}]
Eldritch Curse:
  - prints: wf7e388c
    tiers: $D; I < $a cursed and bleeding and weakened (save ends)
    conditions:
      - name: cursed
        text: The mummy's allies have an edge on strikes against it.
        rules: [{if: [other enemy, not other is source], do: edge on strikes against it}]
Erupt:
  - prints: w61ad9b4
    text_runs: false
    rules: [{to: self, do: die}]
  - prints: we3b0c44
    runs: part
    roll: null
    test: agility
Ever So Hungry:
  - prints: w24d2606
    runs: note
Exhale:
  - prints: w10d824c
    rules:
      - {when: winded, if: not fire or holy or loss, once: fight, to: pick, ask: "Which enemies are within $1?", do: use Foul Breath}
    also:
      - {name: Foul Breath, keywords: [area], effect: $2 corruption damage, rules: [{when: landed, if: damage >= 1, do: M < $3 weakened (save ends)}]}
Exsanguinating Bite:
  - prints: wa8adb44
    spend: {effect: $1 corruption damage}
    rules:
      - {when: landed, if: tier >= 2, to: self, do: heal the damage taken}
      - {when: landed, if: [tier 1, spend], ask: "How much of the damage was corruption?", to: self, do: heal the number}
  - prints: wcc28686
    rules: [{when: landed, if: tier >= 2, to: self, do: heal the damage taken}]
Feeding Frenzy:
  - prints: w37b0750
    tiers: $D
    rules:
      - {when: hit, if: [tier 3, target has bleeding], do: M < $a3 prone and can't stand (next turn)}
      - {when: hit, if: [tier 3, not target has bleeding], do: M < $a3 bleeding (EoT)}
Fetid Wrappings:
  - prints: we2aac37
    effect: swaddled (round)
    conditions:
      - name: swaddled
        text: The rotwrap's allies have an edge on strikes against it.
        rules: [{if: other enemy, do: edge on strikes against it}]
Fingernails:
  - prints: wde76eb7
    text_runs: false
Fleshfused Spines:
  - prints: w8a850ce wf7f9156
    rules:
      - {when: targeted, if: [melee, other enemy, called or targets < 2], ask: 'Adjacent?', to: other, do: $1 damage}
      - {when: targeted, if: [melee, other enemy, not called, targets >= 2], ask: 'How many of its targets are these, and adjacent?', to: other, do: $1 x the number damage}
      - {when: gains grabbed, if: [other enemy, not melee], ask: 'Adjacent?', to: other, do: $1 damage}
Four Swords Swing:
  - prints: wc0f4832
    tiers: [$D, $D, $D; hemmed in (EoT)]
    conditions:
      - name: hemmed in
        text: It cannot shift.
Freezing Dark:
  - prints: w29fe777
    text_runs: false
    effect: freezing dark (scene) (user's next turn)
    conditions:
      - name: freezing dark
        text: It conceals those in it, and blocks enemies' line of effect.
        rules: [{of: anyone, ask: "In the dark?", do: bane on strikes against it}]
Haunt:
  - prints: w47c06b2
    runs: note
Heartstopper:
  - prints: wab15535
    tiers: $D; I < $a frightened and heart-stopped (save ends)
    conditions:
      - name: heart-stopped
        text: A bane on its abilities against the undead.
        needs: frightened
        rules:
          - {if: [has frightened from source, target is undead], do: bane on ability rolls}
          - {if: [has frightened from source, not target is undead, targets >= 2], ask: "Is another of its targets undead?", do: bane on ability rolls}
Heat Death:
  - prints: w9a90f68
    effect: edge on strikes against it (once)
Hidden Movement:
  - prints: wd92d944
    runs: note
Hollowbone Slug:
  - prints: w9a9ef90
    rules: [{when: landed, to: pick, ask: "Who is next to the target?", do: $1 damage}]
Hollow Grasp:
  - prints: w17dcdc4
    rules: [{when: landed, if: target has weakened this way, do: hollowed}]
    conditions:
      - name: hollowed
        text: Its weakness ends when it ends a turn with no spirit within $1.
        rules: [{when: turn end, ask: "No spirit within $1?", do: end weakened this way; end hollowed this way}]
Horrid Wail:
  - prints: w538c5c3
    runs: part
    rules: [{when: landed, if: target has frightened this way, do: unnerved}]
    conditions:
      - name: unnerved
        text: If it ends the fight with this, it has no activity in its next respite.
        one_source: true
        outlasts_fight: true
        rules:
          - {when: loses frightened, if: other is source, do: end unnerved}
          - {when: gains frightened, if: [not other is flesh, not has frightened from source], do: end unnerved}
          - {when: turn end, if: [source present, not has frightened from source], do: end unnerved}
Hunger:
  - prints: w24520ce
    runs: note
Immutable Form:
  - prints: w7245ce4
    runs: note
Inhale:
  - prints: wdb8b379
    text_runs: false
    rules: [{if: target has grabbed from self, do: edge}]
Invisible Horror:
  - prints: w528d51f
    rules:
      - {do: immune collisions with objects}
      - {if: acting, ask: "Unseen, in its move action?", do: bane on strikes against it}
Knocking Heads:
  - prints: wda49086
    rules:
      - {when: turn start, if: [imposes grabbed, recipient has grabbed from self], to: pick, pick: $2, ask: "Holding $2?", do: double edge on strikes (self) (once) (EoT); use Rotten Smash}
      - {when: uses, if: [named Rotten Smash or named Grab, target has grabbed from self, recipient has grabbed from self], to: pick, pick: $2, ask: "Holding $2?", do: double edge on strikes (self) (once) (EoT); use Rotten Smash}
Labyrinth of Bone:
  - prints: w75d8fe3
    text_runs: false
  - prints: we3b0c44
    runs: part
    roll: null
    test: agility
Land's Guardian:
  - prints: w60e94f5
    text_runs: false
    tiers: []
    test: null
    effect: tunnelling (self); +$1 speed (self) (encounter)
    also: [{name: Breach the Surface, test: agility, tiers: $T, effect: end tunnelling (self)}]
    conditions:
      - name: tunnelling
        text: As it next surfaces, enemies within $2 make an Agility test.
        rules:
          - {when: [turn start, uses], once: fight, to: pick, ask: "Surfacing now? Who is within $2?", do: use Breach the Surface}
  - prints: wd1a65cf
    runs: part
    tiers: []
    roll: null
    also: [{name: Breach the Surface, test: agility, tiers: $T}]
    rules: [{to: self, do: "when it next comes up, those nearby roll Breach the Surface"}]
Lash Out:
  - prints: w14d1883
    rules: [{to: pick, pick: 1, ask: "Slid into whom?", do: $1 damage; slide $2}]
Leap:
  - prints: w8b614e7
    text_runs: false
    rules: [{to: enemies, if: recipient size <= $2, pick: 1, ask: "Landed on an enemy?", do: prone; free strike}]
Let Us Feast!:
  - prints: wdedd8ce
    effect: P < $1 bleeding (save ends)
Life Drain:
  - prints: w9402a3f
Lord's Bloodthirst:
  - prints: w27eca16
    rules:
      - {if: target has bleeding, do: edge on power rolls}
      - {if: [not target has bleeding, has blood scent], ask: "Anyone bleeding within $2?", do: edge on power rolls}
      - {when: gains bleeding, of: anyone, if: not has blood scent, do: blood scent (start)}
      - {when: turn start, to: [self, allies, enemies], if: recipient has bleeding, do: blood scent (start) (self)}
    conditions:
      - name: blood scent
        text: Speed $1 and an edge while anyone within $2 bleeds. The bleeding cannot hide within $3.
Meat Shield:
  - prints: w34b615b
    rules:
      - {to: allies, ask: "Adjacent?", do: damage immunity $1}
      - {if: minions >= 2, ask: "Next to another of its squad?", do: damage immunity $1}
More Swings:
  - prints: w1345698
    rules: [{when: uses, if: named Free Strike, to: pick, do: use Second Swing}]
    also: [{name: Second Swing, keywords: [melee, strike, weapon], effect: free strike value damage}]
Mourning Cry:
  - prints: w4f0fbe6
    tiers: $D; I < $a frightened and mourning (save ends, user dies)
    conditions:
      - name: mourning
        text: It fears every undead, until the mournling is destroyed.
        needs: frightened
        rules:
          - {if: [has frightened from source, target is undead, not target is source], do: bane on ability rolls}
          - {if: [has frightened from source, other is undead, not other is source], do: edge against it}
Mudslide:
  - prints: w57ef101
    text_runs: false
Multiarm Strike:
  - prints: w63525ab
    effect: hemmed in (next turn)
    conditions:
      - name: hemmed in
        text: It cannot shift.
Mystic Battery:
  - prints: w2e13c46
    runs: part
    rules:
      - {when: uses, of: enemy, if: magic, ask: "Within distance?", do: halve; heal the damage taken}
Necrotic Rupture:
  - prints: w980ea97
    effect: rupturing (scene) (round)
    conditions:
      - name: rupturing
        text: An undead that drops to 0 deals $2 corruption to each enemy within $3.
        rules:
          - {when: dies, of: [self, ally], if: subject is undead, to: pick, ask: "Which enemies are within $3 of it?", do: $2 corruption damage}
Negative Nerves:
  - prints: wce8077e
    rules: [{if: [rolled, tier $1], do: halve}]
Paranormal Activity:
  - prints: wfa0c383
    runs: note
Paranormal Fling:
  - prints: wadf3a02
    runs: note
Phantom Flow:
  - prints: wf16a7ae
    rules:
      - {do: immune slowed; immune weakened}
      - {to: allies, if: subject is ghost or specter or shade or wraith or stalker or spirit, ask: "Has a Phasing trait, and within $1?", do: immune slowed; immune weakened}
Plague of Flies:
  - prints: w7b74ceb
    effect: bane on strikes (once)
Ravenous Horde:
  - prints: wb6f8044
    runs: part
    once: other round
    effect: ravenous horde (scene) (round)
    conditions:
      - name: ravenous horde
        text: As the round ends, $2 winded rotting zombies rise by each hero with no undead adjacent.
        rules:
          - {when: round end, of: enemy, ask: "No undead beside this hero?", to: subject, do: summon $2 Rotting Zombie; they come in winded}
Reactive Charm:
  - prints: w8adcc03
    rules: [{when: targeted, if: strike, do: redirect}]
Redirected Charm:
  - prints: w8adcc03
    rules: [{when: targeted, if: [strike, not has red mist], do: redirect}]
Red Mist Rising:
  - prints: w25c02df
    text_runs: false
    effect: red mist (self) (round)
    conditions:
      - name: red mist
        text: It cannot move or be targeted, and may still use Crimson Embrace in the area.
        rules: [{do: speed 0}, {when: targeted, do: negate}]
Ribcage Chomp:
  - prints: w209d88b
    runs: part
    spend: {effect: ''}
    rules:
      - {when: landed, if: [spend, target has grabbed this way], do: no teleport moves it while this grab holds}
      - {when: always, to: enemies, if: [named Escape Grab, subject has grabbed from self], do: bane on ability rolls}
      - {when: always, if: [other has grabbed from self, not collision], do: damage immunity $3}
Rotting Fist:
  - prints: w52860be
    tiers: $D
    rules:
      - {name: Knocked down, when: hit, if: [tier 3, target size <= $b3], do: M < $a3 prone}
      - {name: Hobbled, when: hit, if: [tier 3, target size > $b3], do: M < $a3 slowed (save ends)}
Rupture:
  - prints: w65487c4
    rules: [{when: turn start, to: pick, ask: "Digging up beside whom?", do: free strike}]
Sacrifice:
  - prints: w4166520
    runs: part
    effect: sacrificed (round)
    rules: [{to: self, do: blood tide (encounter)}]
    also:
      - {name: Wave of Blood, keywords: [area, magic], test: might, tiers: [$5 corruption damage, $8 corruption damage, $10 corruption damage], text: Add $3 damage for each ally that the sacrifice killed.}
    conditions:
      - name: sacrificed
        text: It takes $1 corruption as the round ends.
        rules:
          - {when: round end, if: not minion, do: $1 corruption damage}
          - {name: Sacrificed minions, when: round end, if: minion, to: pick, ask: "Which minions were marked?", do: die}
      - name: blood tide
        text: Wave of Blood comes as the round ends.
        rules: [{when: round end, do: use Wave of Blood; end blood tide}]
  - prints: w929ce0e
    runs: part
    tiers: []
    test: null
    effect: sacrificed (round)
    rules: [{to: self, do: blood tide (encounter)}]
    also:
      - {name: Wave of Blood, keywords: [area, magic], test: might, tiers: $D, text: Add $3 damage for each ally that the sacrifice killed.}
    conditions:
      - name: sacrificed
        text: It takes $1 corruption as the round ends.
        rules:
          - {when: round end, if: not minion, do: $1 corruption damage}
          - {name: Sacrificed minions, when: round end, if: minion, to: pick, ask: "Which minions were marked?", do: die}
      - name: blood tide
        text: Wave of Blood comes as the round ends.
        rules: [{when: round end, do: use Wave of Blood; end blood tide}]
  - prints: we3b0c44
    runs: part
    tiers: []
    roll: null
    effect: sacrificed (round)
    rules: [{to: self, do: blood tide (encounter)}]
    also: [{name: Wave of Blood, keywords: [area, magic], test: might, tiers: $D}]
    conditions:
      - name: sacrificed
        text: It takes the sacrifice's damage as the round ends. This copy lacks the figure.
        rules: [{when: round end}]
      - name: blood tide
        text: Wave of Blood comes as the round ends.
        rules: [{when: round end, do: use Wave of Blood; end blood tide}]
Shadow Jump:
  - prints: wbffd6e9
    runs: note
Shriek:
  - prints: wa292f13
    rules: [{when: targeted, if: strike, ask: "Adjacent?", to: other, do: halve; $1 sonic damage}]
Soulstealer Longsword:
  - prints: wf6cde2c
    text_runs: false
Spirited Away:
  - prints: wd48bfba
    text_runs: false
    tiers: [P < $a levitated (EoT), P < $a levitated (EoT), P < $a levitated (encounter)]
    conditions:
      - name: levitated
        text: It rises $2 as each of its turns ends. Unless it can fly by itself, it flies slowed and weakened.
    rules:
      - {when: landed, if: [tier <= 2, unresisted], ask: "Unable to fly by itself?", do: slowed and weakened (EoT)}
      - {when: landed, if: [tier 3, unresisted], ask: "Unable to fly by itself?", do: slowed and weakened (encounter)}
Stolen Vitality:
  - prints: w50158d1
    runs: text
    rules: [{when: healed, of: enemy, ask: "Within distance?"}]
  - prints: wc43731d
    effect: heal $1; vitality spent (self)
    conditions:
      - name: vitality spent
        text: No Stolen Vitality until its longsword has struck someone.
        rules:
          - {do: cannot use stolen vitality}
          - {when: uses, if: [named Soulstealer Longsword, not target object], do: end vitality spent}
Summon My Guard:
  - prints: w3a29c8a
    once: fight
    rules:
      - {when: winded}
      - {name: Call a mummy, either: true, do: summon $1 Mummy}
      - {name: Call cravers, either: true, do: summon $2 Ghoul Craver}
Taste:
  - prints: wad56ce7
    rules: [{if: target has bleeding, do: double edge}]
The Grasping, the Hungry:
  - prints: we69df36
    text_runs: false
    tiers: []
    test: null
    effect: grasping arms (scene)
    also:
      - {name: Arms Clutch, test: agility, tiers: [$D; restrained and clawed (save ends), $D; restrained and clawed (EoT), $D]}
    conditions:
      - name: grasping arms
        text: Whoever ends a turn beside them makes an Agility test (Arms Clutch).
        rules: [{when: turn end, of: anyone, ask: "Beside the arms?", to: subject, do: use Arms Clutch}]
      - name: clawed
        text: It takes $2 damage as its turn starts.
        needs: restrained
        rules:
          - {when: turn start, if: has restrained from source, do: $2 damage}
Unslakable Bloodthirst:
  - prints: w069d8a9 wbd367da wfcdcd41
    runs: note
    rules: [{when: turn start, to: enemies, if: recipient has bleeding}]
Vampire Celerity:
  - prints: w79b84cc
    text_runs: false
    effect: quickened (self) (start)
    conditions:
      - name: quickened
        text: An edge on its next ability.
        rules:
          - {do: edge on ability rolls}
          - {when: uses, if: strike or rolled, do: end quickened}
Vampiric Celerity:
  - prints: w79b84cc
    text_runs: false
    effect: quickened (self) (start)
    conditions:
      - name: quickened
        text: An edge on its next ability.
        rules:
          - {do: edge on ability rolls}
          - {when: uses, if: strike or rolled, do: end quickened}
Vicious Pursuit:
  - prints: wabe5baa
    text_runs: false
Wax Fling:
  - prints: weba733c
    tiers: $D
    rules:
      - {when: hit, if: [tier 3, target has slowed], do: A < $a3 restrained (save ends)}
      - {when: hit, if: [tier 3, not target has slowed], do: A < $a3 slowed (save ends)}
Zombie Dust:
  - prints: w8687104
    rules: [{to: self, do: prone}]
