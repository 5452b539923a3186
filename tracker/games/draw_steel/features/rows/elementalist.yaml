Arcane Trick:
  - prints: w3d3a38d
    runs: note
Return to Formlessness:
  - prints: wc1632f4
    runs: note
Persistent Magic:
  - prints: w2847706
    runs: note
Enchantment of Destruction:
  - prints: we0375e4
    runs: note
Enchantment of Distance:
  - prints: w102cdb2
    runs: note
A Conversation with Fire:
  - prints: web78d2b
    runs: note
Hurl Element:
  - prints: w60ecf96 w93690ab
    tiers: "$N acid, cold, corruption, fire, lightning, poison or sonic damage"
The Flesh, a Crucible:
  - prints: w3f824c4
Conflagration:
  - prints: w07c8876
    text_runs: false
Practical Magic:
  - prints: wdefb910
    text_runs: false
    also:
      - name: Distant Knockback
        action: maneuver
        keywords: [magic, ranged]
        roll: reason
        tiers: [push 1, push 2, push 3]
      - name: Touch of the Elements
        action: maneuver
        keywords: [magic, ranged]
        effect: "R acid, cold, corruption, fire, lightning, poison or sonic damage"
Explosive Assistance:
  - prints: w436f51c
    spend: {effect: the bonus is $2R squares in all}
    rules:
      - {when: force moves, of: [self, ally], to: subject, do: the forced movement goes $R squares farther}
Ward of Delightful Consequences:
  - prints: weeb638f
    rules: [{when: damaged, once: round, do: $1 surges}]
Unquiet Ground:
  - prints: w070770f
    text_runs: false
Grasp of Beyond:
  - prints: wf379f10
    text_runs: false
Instantaneous Excavation:
  - prints: w27f6e76
    runs: part
Afflict a Bountiful Decay:
  - prints: wff4faf3
    rules: [{to: pick, do: end one effect}]
Test of Rain:
  - prints: w18e3cf2
    rules: [{to: pick, do: end one effect}]
Maw of Earth:
  - prints: w6403595
    runs: part
Ward of Nature's Affection:
  - prints: w72c9917
    rules: [{when: damaged, if: not other is self, ask: "Within $R squares?", to: other, do: slide R}]
Enchantment of Battle:
  - prints: w901e23d
    runs: note  # The importer has counted its Stamina and damage.
Disciple of Fire:
  - prints: w3eac128
    runs: text
    rules: [{when: fight start, if: victories >= 1}]
Mantle of Essence: Burning Grounds:
  - prints: wdf6c36a
    rules: [{when: turn end, if: [resource >= $1, not dying], to: pick, do: R fire damage}]
Ward of Surprising Reactivity:
  - prints: wc81207d
    rules: [{when: damaged, if: not other is self, ask: "Adjacent?", to: other, do: push 2 x R}]
Smoldering Step:
  - prints: w6a3c723
    runs: part
    rules:
      - {when: uses, if: fire, to: pick, do: R fire damage}
      - {when: damaged, if: [fire, other enemy], to: pick, do: R fire damage}
Mantle of Quintessence:
  - prints: w6a3433e
    runs: text
    rules: [{when: turn end, if: [resource < 3, not dying]}]
Grand Wyrding:
  - prints: w5be2c29
    runs: text
    rules: [{when: fight start, if: victories >= $1}]
The Flame Primordial:
  - prints: w4eb65f2
    runs: text
    rules: [{when: deals damage, if: fire, once: turn}]
One: Master of Fire:
  - prints: w7bc6585
    runs: text
    rules: [{when: fight start}]
Enchantment of Celerity:
  - prints: w93da712
    runs: note
Wyrding:
  - prints: w8fa4ac2
    runs: note
Behold the Mystery:
  - prints: w07c8876
    text_runs: false
Translated Through Flame:
  - prints: wa64ddae
    text_runs: false
    rules: [{when: hit, if: not target enemy, do: negate}]
Erase:
  - prints: w3b6b3a5
    runs: part
    effect: fading (save ends)
    conditions:
      - name: fading
        text: "A bane on its first turn, then a double bane, and after its second it is gone."
        rules: [{when: [turn start, turn end]}]
Web of All That's Come Before:
  - prints: w4da140d
    runs: part
    rules:
      - name: Caught in the Web
        when: turn end
        of: enemy
        ask: "Ends its turn in the area?"
        to: subject
        do: restrained (save ends)
The Wode Remembers and Returns:
  - prints: w8371eb8
    text_runs: false
    rules: [{name: The Wode Heals, when: turn start, to: pick, do: recovery}]
Wall of Fire:
  - prints: wb5ae97c
    runs: part
    rules:
      - name: In the Wall of Fire
        when: turn start
        of: enemy
        ask: "In one square of the wall?"
        to: subject
        do: R fire damage
Breath:
  - prints: w7aab265
    runs: text
    rules: [{when: turn start, once: fight}]
The Green Within, The Green Without:
  - prints: wdf9b047
    rules: [{to: pick, do: slide $3}]
Invigorating Growth:
  - prints: w656b995
    runs: part
    effect: mushrooms (encounter)
    conditions:
      - name: mushrooms
        text: Its hurts give surges to those beside it, until a main action clears them.
        rules: [{when: damaged, if: not named invigorating growth}]
Ripples in the Earth:
  - prints: w79766dc
    text_runs: false
Swarm of Spirits:
  - prints: wc5bbb0a
    runs: part
    rules: [{of: ally, when: always, ask: "In the aura?", do: +$2 on saves}]
O Flower Aid, O Earth Defend:
  - prints: w958269b
    runs: part
    rules:
      - {name: Flowers' Aid, when: turn start, to: pick, do: recovery}
      - name: Earth's Defence
        when: turn start
        of: enemy
        ask: "In the area, or entering it?"
        to: subject
        do: R damage
Motivate Earth:
  - prints: w4b908d6
    runs: note
Disciple of Earth:
  - prints: w12cd8b4
    runs: note
Remember Growth and Sun and Rain:
  - prints: wbcbb6b5
    runs: note
It Is the Soul Which Hears:
  - prints: w2758f23
    runs: note
Shared Void Sense:
  - prints: w1dd564b
    runs: note
There is No Space Between:
  - prints: wf305e64
    runs: note
A Beyonding of Vision:
  - prints: wdd87e9d
    runs: note
Distance is Only Memory:
  - prints: weba34fb
    runs: note
Skin Like Castle Walls:
  - prints: w38d85bb
    spend: {effect: potency -$1}
    rules: [{when: damaged, of: [self, ally], do: halve}]
Earth: Acolyte of Earth:
  - prints: w45936e1
    runs: part
    rules: [{when: uses, if: [earth, magic], do: +$1 stability (start)}]
Breath of Dawn Remembered:
  - prints: wf461a8d
    rules:
      - {when: [turn start, damaged], of: [self, ally], if: subject hurt, to: subject, do: recovery}
      - {name: Another Breath, when: use, if: spend, may: true, do: recovery}
Acolyte of the Green:
  - prints: wf965605
    rules: [{when: uses, if: [green, magic, cost >= 1, damage >= 1], to: pick, do: R temporary stamina}]
Subtle Relocation:
  - prints: w701f550
    text_runs: false
    rules: [{when: [turn start, force moved], of: [self, ally]}]
Subvert the Green Within:
  - prints: w50878b2
    effect: owes signature (round)
    runs: part
No More than a Breeze:
  - prints: w5f20c38
    text_runs: false
    effect: breezy
    conditions: [{name: breezy, text: 'It passes through solid things and rough ground, and provokes nothing.'}]
The Earth Accepts Me:
  - prints: wee44167
    text_runs: false
    effect: melded (self)
    conditions: [{name: melded, text: 'It is inside an object. If that is destroyed, use Meld Broken.'}]
    also: [{name: Meld Broken, effect: $1 damage (self); end melded (self)}]
