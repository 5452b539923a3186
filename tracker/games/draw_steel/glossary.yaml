# In our own words. An entry that `needs` a mechanic is left out of rules that lack it.
- name: Aid Attack
  kind: maneuver
  text: Pick an enemy beside you. The next ally to roll an ability against it, before your next turn, gets
    an edge.
- name: Catch Breath
  kind: maneuver
  needs: Recoveries
  text: Spend one Recovery to heal by a third of your maximum. The dying cannot.
- name: Escape Grab
  kind: maneuver
  text: 'Roll Might or Agility, with a bane if the grabber is bigger. Tier 1: still held. Tier 2: you can
    get away, but the grabber may free strike you first. Tier 3: free.'
- name: Grab
  kind: maneuver
  text: 'Roll Might against someone in reach. Tier 1: nothing. Tier 2: you can grab them, but they may free
    strike you first. Tier 3: grabbed. The limit is your own size, or your Might score once that is 2 or more.'
- name: Hide
  kind: maneuver
  text: With cover or concealment from a creature that is not watching you, become hidden from it. In a fight
    it takes no roll.
- name: Knockback
  kind: maneuver
  text: Roll Might against someone in reach, to push them 1, 2 or 3 squares by tier. The size limit is that
    of Grab.
- name: Make or Assist a Test
  also: [assist]
  kind: maneuver
  text: 'Most tests in a fight cost a maneuver. To assist, roll one of your own: tier 1 gives the other a
    bane, tier 2 an edge, tier 3 a double edge.'
- name: Search for Hidden Creatures
  also: [search]
  kind: maneuver
  text: An Intuition test to find those hiding within 10 squares. The better the tier, the more agile the
    hiders that it uncovers.
- name: Stand Up
  kind: maneuver
  text: Ends prone, on yourself or on a willing neighbour. The restrained cannot.
- name: Use Consumable
  kind: maneuver
  text: Drink a potion or the like, or give one to a willing neighbour.
- name: Charge
  kind: main action
  text: Run up to your speed in a straight line, then make a melee free strike, or use an ability with the
    Charge keyword.
- name: Defend
  kind: main action
  needs: heroes' free strikes
  text: Until your next turn, abilities rolled against you have a double bane, and your tests to resist have
    a double edge. It does nothing while you have someone taunted.
- name: Heal
  kind: main action
  needs: Recoveries
  text: A creature beside you spends a Recovery, or tries a saving throw against one effect.
- name: free strike
  kind: main action
  text: The basic attack. A hero rolls for it; a monster deals the flat number on its stat block.
- name: Advance
  kind: move action
  text: Move up to your speed, in as many parts as you like.
- name: Disengage
  kind: move action
  text: Shift one square.
- name: Ride
  kind: move action
  text: Have your mount move up to its speed, or Disengage, with you on it.
- name: main action
  also: [action]
  needs: triggered actions
  text: A turn has one main action, one maneuver and one move, in any order. The main action can be swapped
    for either of the others.
- name: maneuver
  needs: triggered actions
  text: The lesser action of a turn, such as Grab, Knockback, Hide or Stand Up. Free maneuvers are not counted.
- name: triggered action
  also: [reaction, free triggered action]
  needs: triggered actions
  text: An answer to something, on anybody's turn. Each creature has one a round. Free ones are not counted,
    but whatever bars one kind bars both.
- name: opportunity attack
  text: A melee free strike, at no cost, on an enemy who walks out of your reach without shifting. Not if
    you would have a bane on it.
- name: power roll
  also: [ability roll]
  text: 2d10 plus a characteristic, or a monster's printed bonus. The total picks a tier. One roll serves
    all targets, each with its own edges and banes.
- name: tier
  text: 'The outcome of a power roll: 1 up to 11, 2 from 12 to 16, and 3 from 17. Dice that show 19 or 20
    always give tier 3.'
- name: test
  text: A power roll of a characteristic that is no ability's. When a monster makes its targets test, tier
    1 is the worst for them.
- name: edge
  also: [double edge]
  text: One edge adds 2 to a power roll. Two or more lift the result by a tier instead. Count at most two
    edges and two banes, and let them cancel one for one.
- name: bane
  also: [double bane]
  text: One bane takes 2 off a power roll. Two or more drop the result by a tier instead. Count at most two
    edges and two banes, and let them cancel one for one.
- name: critical hit
  also: [crit, natural 19]
  text: The dice show 19 or 20 for a main action's ability. It is tier 3, and its user gets another main action
    at once.
- name: characteristic
  also: [Might, Agility, Reason, Intuition, Presence]
  text: One of Might, Agility, Reason, Intuition and Presence, from -5 to +5. It adds to power rolls and withstands
    potencies.
- name: potency
  also: [weak, average, strong]
  text: A < 2 lands only on a target whose Agility is below 2, with no roll. A hero's strong is their highest
    characteristic, average is 1 less, and weak 2 less. What was paid for nothing but a resisted potency comes
    back.
- name: surge
  text: A hero's one-use boost. Up to three on one target each add the hero's highest characteristic to rolled
    damage, or two raise a potency by 1. They are lost when the fight ends.
- name: saving throw
  also: [save ends, save]
  text: As each of its turns ends, the bearer rolls a d10 for each such effect, and sheds it on 6 or more.
    Edges and banes do not count.
- name: Heroic Resource
  also: [resource]
  text: What a hero's stronger abilities cost. It starts a fight at their Victories, and grows on each of
    their turns and by their class's triggers.
- name: persistent
  text: An elementalist keeps the ability going by earning that much less essence each turn. Heavy damage
    within one turn ends it.
- name: Malice
  text: The Director's pool for monsters' abilities. It opens at the heroes' average Victories, and each round
    adds the number of heroes plus the round's number.
- name: villain action
  text: A leader's or solo's set piece, used as another creature's turn ends. Each works once a fight, and
    the table sees at most one a round.
- name: End Effect
  text: As its turn ends, a leader or solo may take the damage that its block names, which nothing lessens,
    to shed an effect that a save would end.
- name: solo
  text: A monster meant to fight the party alone. It has two turns a round, never one straight after the other.
- name: minion
  also: [squad]
  text: Up to eight of a kind share one turn, one roll and one pool of health. One falls for each minion's
    worth lost. An area kills only those that it covers.
- name: captain
  text: A creature that is no minion, attached to one squad. While it stands, each minion has its With Captain
    benefit. Another can take over as a round starts.
- name: signature ability
  text: An ability that costs nothing, and so can be used on every turn.
- name: strike
  text: An ability aimed at chosen creatures or objects, as opposed to an area.
- name: area
  also: [aura, burst, cube, line, wall]
  text: An ability that catches everything in a shape. A burst spreads from its user once, and an aura moves
    with them.
- name: Stamina
  needs: dying
  text: Health. A monster dies at 0, where a hero starts dying.
- name: winded
  text: At half of its maximum health or less. That does nothing by itself, but everyone can see it and many
    rules ask.
- name: dying
  needs: dying
  text: A hero at 0 Stamina or less. They still act, but bleed and cannot Catch Breath. They die as far below
    0 as half of their maximum.
- name: knock out
  needs: dying
  text: An attacker may leave a creature unconscious in place of killing it. Any more damage kills it.
- name: Recovery
  also: [recovery value]
  needs: Recoveries
  text: Spending one heals a third of the hero's maximum Stamina. A respite brings them all back.
- name: respite
  needs: Recoveries
  text: A full day's rest in safety. Stamina and Recoveries return, and Victories turn into XP.
- name: Victory
  also: [Victories]
  text: Earned by winning a fight. Each gives a hero 1 more Heroic Resource as a fight starts, and feeds Malice
    too.
- name: hero token
  needs: hero tokens
  text: The party's shared luck. One buys two surges, a failed save made good or a test rolled again. Two
    heal a Recovery's worth.
- name: encounter value
  also: [EV]
  text: What a monster costs from the Director's budget for a fight. A minion's is for four.
- name: forced movement
  also: [push, pull, slide]
  text: A push goes straight away from its source, a pull straight toward it, and a slide any way. Only a
    vertical one leaves the ground. It provokes nothing.
- name: stability
  text: Forced movement against the creature may be shortened by this many squares.
- name: slam
  also: [collision]
  text: Forced movement that is cut short hurts, by 1 for each square left over. Against a creature both take
    that; against a solid object the one moved takes 2 more.
- name: falling
  text: From 2 squares up or more, a creature takes 2 damage a square, 50 at most, and lands prone. Its Agility
    comes off the height.
- name: shift
  text: Movement that provokes no opportunity attack. The slowed cannot shift, nor can anyone through difficult
    terrain.
- name: difficult terrain
  text: Each square of it costs one more to enter.
- name: flanking
  text: Two allies on opposite sides of an enemy each have an edge on melee strikes against it.
- name: high ground
  text: Standing wholly above a target gives an edge on abilities against it.
- name: cover
  text: Something solid shields at least half of the target. Damaging abilities against it have a bane.
- name: concealment
  text: Darkness, fog or the like wholly veils the target. Strikes against it have a bane.
- name: hidden
  text: Those from whom it hides can reach it only with an area, and it has an edge against them. Using an
    ability or losing its cover gives it away.
- name: line of effect
  text: An unblocked straight path to the target, which nearly every ability needs.
- name: irreducible damage
  text: Damage that no halving or immunity lessens.
