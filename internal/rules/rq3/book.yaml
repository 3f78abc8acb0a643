title: "RuneQuest 3 with the parry matrix"
summary: "Attack and parry each roll d100, their levels of success meet in a matrix, and what parries wears out."

rules:
  R1:
    title: Hit points
    source: game
    text: "Half of CON plus SIZ, rounded up. Taken up to a multiple of 3, they give a third to each leg, the abdomen and the head, two fifths to the chest and a quarter to each arm."
    rulings:
      - "No weapon, or a broken one, means a fist: 1d3, blunt, attack 25, sr 3, no parry."
      - "Wounds by location with no total add up to the total."
  R2:
    title: Damage modifier
    source: game
    text: "By STR plus SIZ: -1d4 to 12, none to 24, +1d4 to 32, +1d6 to 40, and another 1d6 for each 16 after that. Missiles get none."
    unverified:
      - "Thrown weapons get none either. Some fan references give them half, which the option thrown_modifier plays: half of what the modifier rolls, rounded down."
  R3:
    title: Locations
    source: game
    text: "A d20 picks right leg, left leg, abdomen, chest, right arm, left arm or head. In melee they end at 4, 8, 11, 12, 15, 18 and 20; for a missile at 3, 6, 10, 15, 17, 19 and 20."
  R4:
    title: Levels
    source: game
    text: "A d100 at or under the skill succeeds; 1 to 5 always do, and 96 or more never. A fifth of the skill is special and a twentieth critical, rounded and at least 1. The top 1 to 5 rolls fumble, fewer with more skill."
  R5:
    title: Higher levels
    source: core
    text: "More divisors in levels add levels above critical, whose limits may round to 0."
    rulings:
      - "The usual further divisors are 100, 500 and 2500."
  R6:
    title: The matrix
    source: core
    text: "A critical parry cancels any attack. Otherwise an attack above the parry's level lands at the difference, and one at or below it is blocked. The option matrix changes cells, by the parry's level and then the attack's: canceled, blocked (R7), worn (R7 and R8), or a normal, special or critical hit. Dodges, grapples, fumbles' costs and the levels above critical stay as they are."
    rulings:
      - "A beaten parry stops nothing, unless parry_ap_always is on."
  R7:
    title: Blocked blows
    source: core
    text: "The parrying item's AP comes off the damage, and what is left is a hit."
    rulings:
      - "A blocked special rolls normal damage."
  R8:
    title: Wear
    source: core
    text: "On a plain success, an item that meets more than its AP loses a point for each full multiple of it, or just one under wear: single. The core rules disagree with themselves here, and the default follows their worked example."
    rulings:
      - "At 0 AP an item is broken."
      - "A grapple weapon is a limb, and never wears."
  R9:
    title: Fumbles
    source: ruling
    text: "A fumble is reported, and rolled on the game master's fumble_table after the other dice. Under fumble_costs_attack it costs the next attack."
  R10:
    title: Counters
    source: core
    text: "A sword that parries a failed melee attack deals its normal damage to the attacker, and so does an axe at axe_counter_level. With counter_hits: weapon it wears the attacker's weapon instead."
    rulings:
      - "A fumbled attack is not countered."
      - "The parrier's damage modifier counts."
      - "An axe needs a critical; the core rules also hint at a special."
  R11:
    title: Entangled and caught
    source: core
    text: "A swordbreaker that parries a failed melee attack with a special entangles the weapon, but no fist or grapple. A grapple that parries at a higher level than the attack catches it."
    rulings:
      - "Either costs the attacker's next attack."
  R12:
    title: Grappling
    source: ruling
    text: "A grapple deals no damage. Against no parry, a failed one or too weak a dodge, the defender is held. Against a parry of level 1 or 2 that does not beat it, the item is grappled. Either costs the defender's next attack, and a grappled item cannot parry until then."
  R13:
    title: Defenses
    source: game
    text: "A dodge avoids an attack of its own level or lower, and lessens no other. A fumbled dodge turns a failed attack into a success."
    rulings:
      - "There is one parry or dodge a round. In some fan references one dodge is rolled against each of one foe's attacks, which the option dodge_covers_foe plays, until that foe's turn ends."
      - "A weapon cannot parry a missile, and a missile weapon parries nothing."
  R14:
    title: Damage
    source: ruling
    text: "The weapon's roll plus the modifier's. A special rolls a sword, axe or thrusting weapon twice, and gives a blunt one the modifier's maximum as well. A critical takes the weapon's rolls at their maximum and ignores armor. Each higher level adds that maximum again."
  R15:
    title: Wounds
    source: game
    text: "What passes the location's armor comes off the location and the total. One blow takes at most twice a limb's hit points. Without hit_locations there is only the total, and armor is read at the chest."
    rulings:
      - "Healing with no location goes to the total, and as far as it lasts to the locations that are worst off."
  R16:
    title: Going down
    source: game
    text: "The total, head, chest, abdomen or weapon arm at 0 is out, and so is the left arm with a two-handed weapon. Otherwise that arm drops the shield. A leg at 0 is prone: -20 to attack, and +20 to melee attacks against the fighter."
    unverified:
      - "All of this rule."
  R17:
    title: Repairs
    source: core
    text: "A repair brings an item to 1 under its old maximum, which becomes the new one, so a loss of 1 is not worth mending. Acid lowers the maximum itself. Only divine help restores the original AP."
    rulings:
      - "At half its original AP or less, an item's ENC shrinks in proportion."
      - "Acid takes present AP only as far as they exceed the new maximum."
  R18:
    title: Turns
    source: game
    text: "The lower strike rank acts first: the weapon's sr plus the DEX and SIZ ranks, or the DEX rank alone for a missile. Ties go to the higher DEX, then to a coin. A turn is one attack."
  R19:
    title: Creatures
    source: ruling
    text: "A creature's attacks replace its weapon, and all are made each turn. The first is the one that parries, sets the strike rank and can wear out."
  R20:
    title: By the book
    source: game
    text: "The option book plays the parent game's parry, to compare with. It stands for parry_ap_always: true, wear: single and counter_hits: weapon, and for a matrix in which a special or critical attack keeps its level against a successful or special parry. An option or a cell that the sheet sets overrules it."
    unverified:
      - "That these options are the parent game's rule."

notes:
  - "Armor's price is in pennies for a suit, from fan references. For enc, a leg or the chest is a fifth of a suit, and each other location a tenth."
  - "Skills always come from the sheet, and stay with the fighter when a change or a comparison replaces an item."
  - "All figures are unverified but those of the armor and the target shield's AP. Armor's ENC is a whole suit's."

catalog:
  weapons:
    dagger: {type: thrusting, damage: 1d4+2, ap: 6, sr: 3, enc: 0.5, tags: [piercing, slashing]}
    gladius: {type: sword, damage: 1d6+1, ap: 10, sr: 2, enc: 1, tags: [piercing]}
    scimitar: {type: sword, damage: 1d6+2, ap: 10, sr: 2, enc: 1.5, tags: [slashing]}
    broadsword: {type: sword, damage: 1d8+1, ap: 10, sr: 2, enc: 1.5, tags: [slashing]}
    bastard sword: {type: sword, damage: 1d10+1, ap: 12, sr: 2, enc: 2, tags: [slashing]}
    greatsword: {type: sword, damage: 2d8, ap: 12, sr: 1, enc: 3.5, two_handed: true, tags: [slashing]}
    battleaxe: {type: axe, damage: 1d8+2, ap: 8, sr: 2, enc: 1, tags: [slashing]}
    heavy mace: {type: blunt, damage: 1d10, ap: 10, sr: 2, enc: 2.5, tags: [bludgeoning]}
    short spear: {type: thrusting, damage: 1d8+1, ap: 10, sr: 2, enc: 2, tags: [piercing]}
    long spear: {type: thrusting, damage: 1d10+1, ap: 10, sr: 1, enc: 2, two_handed: true, tags: [piercing]}
    composite bow: {type: thrusting, damage: 1d8+1, ap: 7, enc: 0.5, missile: true, two_handed: true, tags: [piercing]}
    javelin: {type: thrusting, damage: 1d8, ap: 8, enc: 1.5, missile: true, thrown: true, tags: [piercing]}
    grapple: {type: grapple, damage: 0, ap: 3, sr: 3, enc: 0, tags: [bludgeoning]}
  armor:
    soft leather: {ap: 1, enc: 3.5, price: 70}
    stiff leather: {ap: 2, enc: 5, price: 100}
    cuirbouilli: {ap: 3, enc: 5, price: 225}
    bezainted: {ap: 4, enc: 7.5, price: 525}
    ringmail: {ap: 5, enc: 10, price: 1100}
    lamellar: {ap: 6, enc: 18, price: 3600}
    scale: {ap: 6, enc: 20, price: 2400}
    chain: {ap: 7, enc: 20, price: 4800}
    brigandine: {ap: 7, enc: 22, price: 4400}
    plate: {ap: 8, enc: 25, price: 6750}
  shields:
    buckler: {ap: 8, enc: 1}
    target: {ap: 12, enc: 3}
    kite: {ap: 16, enc: 5}
    hoplite: {ap: 18, enc: 7}
