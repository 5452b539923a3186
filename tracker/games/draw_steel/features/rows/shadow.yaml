I Work Better Alone:
  - prints: w202900e
    runs: part
    rules: [{ask: "No ally beside the target?", to: self, do: $1 surges}]
Teamwork Has Its Place:
  - prints: wc0f67a8
    runs: part
    rules: [{ask: "An ally beside the target?", to: self, do: $1 surges}]
Black Ash Teleport:
  - prints: wd5ab9ad
    text_runs: false
    rules: [{ask: "Hidden on arriving?", to: self, do: hiding; $2 surges}]
In All This Confusion:
  - prints: w701e473
    text_runs: false
    rules: [{when: damaged, do: halve}]
Hesitation Is Weakness:
  - prints: w5c20572
    runs: part
    rules: [{when: turn end, of: ally, if: [not subject follower, not acted]}]
Insight:
  - prints: wb119112
    runs: note
Characteristic Increase: Agility:
  - prints: w38f08b7
    runs: note
  - prints: wa4eb7d9
    runs: note
Keep It Down:
  - prints: wbf17bb4
    runs: note
Night Watch 2:
  - prints: w8f6e8fc
    runs: note
Get In Get Out:
  - prints: we04f107
    text_runs: false
Careful Observation:
  - prints: wa41a1bd
    runs: part
    effect: observed (encounter)
    conditions:
      - name: observed
        text: The shadow's next strike has an edge and a surge if it is against this creature.
        one_bearer: true
        rules:
          - {if: other is source, do: edge on strikes against it}
          - {when: targeted, if: [strike, other is source], to: source, do: 1 surge}
          - {when: uses, of: enemy, if: [strike, subject is source], do: end observed}
I’m No Threat:
  - prints: w3a6a5a2
    text_runs: false
    effect: "no threat (self, encounter)"
    conditions:
      - name: no threat
        text: It looks harmless until it harms or touches someone.
        rules:
          - {do: edge on strikes}
          - {when: deals damage, if: not other is self, do: $2 surges; end no threat}
Night Watch:
  - prints: w8bc0c6c
    rules: [{when: damaged, of: ally, if: has hiding, do: halve}]
Clever Trick:
  - prints: w93522f5
    rules: [{when: targeted, if: [strike, other enemy], do: redirect}]
So Gullible:
  - prints: we1b7aed
    text_runs: false
    rules:
      - {when: targeted, if: strike, do: redirect}
      - {name: Gullible's Strike, when: use, to: pick, do: free strike}
      - {name: Gullible's Recovery, when: use, may: true, to: self, do: recovery}
Friend!:
  - prints: w502cc4e
    runs: text
    rules: [{when: uses, of: enemy, if: [targets >= 2, other enemy]}]
Defensive Roll:
  - prints: w727fbd6
    text_runs: false
    spend: {effect: potency -$2}
    rules: [{when: damaged, if: not other is self, do: halve}]
Careful Observation Improvement:
  - prints: w96d790f w05fdc90
    runs: text
    rules: [{when: uses, if: named careful observation}]
Trained Assassin:
  - prints: wf0f36a9
    runs: text
    rules: [{when: uses, if: [strike, surged, not bane]}]
Volatile Reagents:
  - prints: w5388826
    rules: [{when: damaged, to: pick, do: "A fire, acid or poison damage"}]
Gloom Squad:
  - prints: wea6e55f
    runs: text
    rules: [{when: turn start, may: true}]
Improved Umbral Form:
  - prints: w4744b69
    runs: text
    rules: [{when: uses, if: named umbral form}]
Time Bomb 2:
  - prints: we0028f3
    runs: text
    rules: [{when: damaged, if: area}]
Ventriloquist:
  - prints: w3353ef6
    runs: note
Smoke Bomb:
  - prints: waf4fdeb
    runs: note
Subterfuge:
  - prints: w168e868
    runs: text
    rules: [{when: turn start, once: fight}]
Gasping in Pain:
  - prints: wa6c2203
    rules: [{to: pick, do: $3 surges}]
You Were Watching The Wrong One:
  - prints: w90126ac
    rules:
      - {ask: "An ally within $2 of the target?", to: self, do: $3 surges}
      - {name: Flanker's Surge, ask: "Flanking, and with whom?", to: pick, do: $5 surges}
In a Puff of Ash:
  - prints: w131e362
Disorienting Strike:
  - prints: w6bd6ef0
    text_runs: false
One Hundred Throats:
  - prints: wae0c3af
    text_runs: false
    rules: [{when: hit, if: not target enemy, do: negate}]
Misdirecting Strike:
  - prints: w5e44c98
    runs: part
Dancer:
  - prints: w259849f
    effect: "dancer (self, encounter)"
    conditions:
      - name: dancer
        text: "It may Disengage when an enemy comes beside it or hurts it."
        rules: [{when: damaged, if: other enemy}]
Too Slow:
  - prints: w55afb8c
    runs: part
    rules:
      - {when: uses, if: named in all this confusion, to: pick, do: free strike}
      - {name: Too Slow's Recovery, when: use, may: true, to: self, do: recovery}
Burning Ash:
  - prints: w47132e5
    rules:
      - when: uses
        once: turn
        if: named black ash teleport or named in all this confusion or named in a puff of ash
        ask: "From or to a square beside an enemy?"
        to: pick
        do: A fire damage
Sticky Bomb:
  - prints: wffffaca
    text_runs: false
    tiers: []
    roll: null
    effect: bomb set (self, encounter)
    conditions:
      - name: bomb set
        text: Its bomb goes off as its next turn ends, unless it is disarmed.
        rules: [{when: turn start, do: end bomb set; bomb ticking (encounter)}]
      - name: bomb ticking
        text: Its bomb goes off as this turn ends, unless it is disarmed.
        rules:
          - {when: turn end, ask: 'Not disarmed? Which enemies are within $1?', to: pick, do: use Detonate Bomb}
          - {name: Fuse, when: turn end, do: end bomb ticking}
    also: [{name: Detonate Bomb, keywords: [area], roll: agility, tiers: $D}]
Stink Bomb:
  - prints: w34afdf0
    effect: "stink cloud (self, encounter)"
    conditions:
      - name: stink cloud
        text: "Whoever starts a turn in its gas may be weakened."
        rules:
          - when: turn start
            of: anyone
            ask: "In the gas?"
            to: subject
            do: M < AVERAGE weakened (save ends)
Coat The Blade:
  - prints: w28125b9
    runs: part
    effect: $1 surges (self)
    spend: {effect: $3 surges (self)}
Machinations of Sound:
  - prints: w6992134
    runs: part
    tiers: "slide $a (no stability)"
