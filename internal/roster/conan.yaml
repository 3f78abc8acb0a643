# Riposte's own fighters for conan. The archetypes of a tier are about even, and a test holds that.
archetypes:
  Barbarian:
    text: Swings a sword in both hands, wears little and dodges.
    Novice: {hp: 24, str: 15, dex: 14, level: 2, base_attack: 2, base_dodge: 1, base_parry: 0, fortitude: 5,
      weapon: {name: broadsword, two_handed: true}, armor: quilted jerkin, traits: [uncanny dodge],
      tactics: {finesse: false}}
    Seasoned: {hp: 30, str: 17, dex: 14, level: 4, base_attack: 4, base_dodge: 3, base_parry: 1, fortitude: 6,
      weapon: {name: broadsword, two_handed: true}, armor: quilted jerkin, traits: [uncanny dodge],
      tactics: {finesse: false}}
    Veteran: {hp: 46, str: 17, dex: 14, level: 6, base_attack: 6, base_dodge: 4, base_parry: 2, fortitude: 7,
      weapon: {name: broadsword, two_handed: true}, armor: quilted jerkin, traits: [uncanny dodge],
      tactics: {finesse: false}}
    Master: {hp: 58, str: 18, dex: 14, level: 8, base_attack: 8, base_dodge: 6, base_parry: 3, fortitude: 8,
      weapon: {name: broadsword, two_handed: true}, armor: quilted jerkin, traits: [uncanny dodge],
      tactics: {finesse: false}}
  Soldier:
    text: Parries behind a large shield.
    Novice: {hp: 19, str: 14, dex: 10, level: 2, base_attack: 2, base_dodge: 1, base_parry: 1, fortitude: 4,
      weapon: broadsword, armor: leather jerkin, shield: large shield}
    Seasoned: {hp: 30, str: 15, dex: 10, level: 4, base_attack: 4, base_dodge: 2, base_parry: 3, fortitude: 5,
      weapon: broadsword, armor: mail shirt, shield: large shield}
    Veteran: {hp: 48, str: 15, dex: 10, level: 6, base_attack: 6, base_dodge: 3, base_parry: 4, fortitude: 6,
      weapon: broadsword, armor: mail shirt, shield: large shield}
    Master: {hp: 54, str: 17, dex: 10, level: 8, base_attack: 8, base_dodge: 4, base_parry: 6, fortitude: 7,
      weapon: broadsword, armor: mail hauberk, shield: large shield}
  Knight:
    text: Lets armor take the blows, and pierces the foe's with a pollaxe.
    Novice: {hp: 15, str: 14, dex: 8, level: 2, base_attack: 1, base_dodge: 0, base_parry: 1, fortitude: 4,
      weapon: pollaxe, armor: mail hauberk}
    Seasoned: {hp: 31, str: 14, dex: 8, level: 4, base_attack: 3, base_dodge: 1, base_parry: 2, fortitude: 5,
      weapon: pollaxe, armor: mail hauberk}
    Veteran: {hp: 43, str: 15, dex: 8, level: 6, base_attack: 4, base_dodge: 2, base_parry: 3, fortitude: 6,
      weapon: pollaxe, armor: mail shirt and breastplate}
    Master: {hp: 50, str: 16, dex: 8, level: 8, base_attack: 6, base_dodge: 3, base_parry: 4, fortitude: 7,
      weapon: pollaxe, armor: mail shirt and breastplate}
  Thief:
    text: Strikes first, dodges, and slips a blade past armor by finesse.
    Novice: {hp: 18, str: 12, dex: 18, level: 2, base_attack: 2, base_dodge: 1, base_parry: 1, fortitude: 3,
      initiative: 7, sneak_attack: 1d6, weapon: short sword, armor: quilted jerkin, traits: [dodge]}
    Seasoned: {hp: 27, str: 12, dex: 20, level: 4, base_attack: 4, base_dodge: 3, base_parry: 2, fortitude: 4,
      initiative: 8, sneak_attack: 2d6, weapon: short sword, armor: quilted jerkin, traits: [dodge]}
    Veteran: {hp: 32, str: 12, dex: 20, level: 6, base_attack: 6, base_dodge: 4, base_parry: 3, fortitude: 5,
      initiative: 10, sneak_attack: 2d6, weapon: short sword, armor: quilted jerkin, traits: [dodge]}
    Master: {hp: 49, str: 14, dex: 20, level: 8, base_attack: 7, base_dodge: 6, base_parry: 4, fortitude: 6,
      initiative: 12, sneak_attack: 3d6, weapon: short sword, armor: quilted jerkin, traits: [dodge]}
  Corsair:
    text: Has a weapon in each hand, whose many light blows suit an unarmored foe.
    Novice: {hp: 16, str: 15, dex: 14, level: 2, base_attack: 2, base_dodge: 1, base_parry: 1, fortitude: 4,
      weapon: scimitar, off_hand: axe, armor: leather jerkin, traits: [two weapon combat]}
    Seasoned: {hp: 31, str: 15, dex: 14, level: 4, base_attack: 4, base_dodge: 3, base_parry: 2, fortitude: 5,
      weapon: scimitar, off_hand: axe, armor: leather jerkin, traits: [two weapon combat]}
    Veteran: {hp: 41, str: 16, dex: 14, level: 6, base_attack: 6, base_dodge: 4, base_parry: 3, fortitude: 6,
      weapon: scimitar, off_hand: axe, armor: leather jerkin, traits: [two weapon combat]}
    Master: {hp: 55, str: 18, dex: 16, level: 8, base_attack: 8, base_dodge: 6, base_parry: 4, fortitude: 7,
      weapon: scimitar, off_hand: axe, armor: leather jerkin, traits: [two weapon combat]}
  Fencer:
    text: Parries with sword and buckler, and ripostes a clumsy attack.
    Novice: {hp: 18, str: 14, dex: 15, level: 2, base_attack: 2, base_dodge: 1, base_parry: 1, fortitude: 3,
      weapon: arming sword, armor: quilted jerkin, shield: buckler, traits: [parry, riposte]}
    Seasoned: {hp: 30, str: 14, dex: 16, level: 4, base_attack: 4, base_dodge: 2, base_parry: 3, fortitude: 4,
      weapon: arming sword, armor: quilted jerkin, shield: buckler, traits: [parry, riposte]}
    Veteran: {hp: 41, str: 14, dex: 17, level: 6, base_attack: 6, base_dodge: 3, base_parry: 4, fortitude: 5,
      weapon: arming sword, armor: quilted jerkin, shield: buckler, traits: [parry, riposte]}
    Master: {hp: 54, str: 16, dex: 18, level: 8, base_attack: 8, base_dodge: 4, base_parry: 6, fortitude: 6,
      weapon: arming sword, armor: quilted jerkin, shield: buckler, traits: [parry, riposte]}

# A foe's level is their hit dice, which a drain of Con goes by.
foes:
  Giant Rat:
    text: A small biter that is dangerous only in a swarm.
    fighter: {hp: 4, size: small, str: 10, dex: 15, reflex: 4, attacks: [{name: bite, damage: 1d6, finesse: true}],
      tactics: {wits: dull, defense: dodge}}
  Wolf:
    text: A quick hunter that comes in packs, and drags its prey to the ground.
    fighter: {hp: 13, level: 2, speed: 10, str: 14, dex: 14, base_attack: 1, base_dodge: 2, fortitude: 4, reflex: 5, will: 1,
      attacks: [{name: bite, damage: 1d8, ap: 1}], armor: {dr: 2}, traits: [trip 2], tactics: {wits: dull, defense: dodge}}
  Dire Wolf:
    text: A wolf as large as a pony.
    fighter: {hp: 40, level: 5, size: large, speed: 10, str: 21, dex: 14, base_attack: 4, base_dodge: 3, fortitude: 7,
      reflex: 6, will: 4, attacks: [{name: bite, damage: 1d10, ap: 2}], armor: {dr: 4}, traits: [trip 9],
      tactics: {wits: dull, defense: dodge}}
  Boar:
    text: Thick-skinned, and fights on until it is dead.
    fighter: {hp: 22, level: 3, speed: 8, str: 16, base_attack: 2, base_dodge: 1, fortitude: 6, reflex: 2, will: 1,
      attacks: [{name: tusks, damage: 1d8, ap: 2}], armor: {dr: 4}, traits: [ferocity], tactics: {wits: dull, defense: dodge}}
  Bear:
    text: Mauls with both paws, bites, and does not let go.
    fighter: {hp: 48, level: 6, size: large, speed: 8, str: 23, dex: 12, base_attack: 4, base_dodge: 2, fortitude: 8,
      reflex: 5, will: 3, attacks: [{name: claw, damage: 1d6, ap: 1}, {name: claw, damage: 1d6, ap: 1},
      {name: bite, damage: 1d10, ap: 2, secondary: true}], armor: {dr: 5}, traits: [{name: improved grab, for: claw}],
      tactics: {wits: dull, defense: dodge}}
  Lion:
    text: Leaps on its prey with claws and teeth, and rakes it.
    fighter: {hp: 35, level: 5, size: large, speed: 8, str: 19, dex: 16, base_attack: 4, base_dodge: 3, fortitude: 6,
      reflex: 6, will: 2, attacks: [{name: claw, damage: 1d6, ap: 1}, {name: claw, damage: 1d6, ap: 1},
      {name: bite, damage: 1d10, ap: 2, secondary: true}], armor: {dr: 3}, traits: [pounce, rake 1d4+1],
      tactics: {wits: dull, defense: dodge}}
  Crocodile:
    text: Slow and well armored, with one great bite that holds fast.
    fighter: {hp: 30, level: 4, size: large, speed: 4, str: 20, base_attack: 3, base_dodge: 1, fortitude: 7, reflex: 3,
      will: 2, attacks: [{name: bite, damage: 2d6, ap: 2}], armor: {dr: 7}, traits: [improved grab],
      tactics: {wits: dull, defense: dodge}}
  Giant Snake:
    text: Bites, and crushes in its coils.
    fighter: {hp: 34, level: 5, size: large, speed: 4, str: 18, dex: 15, base_attack: 4, base_dodge: 3, fortitude: 5,
      reflex: 6, will: 2, attacks: [{name: bite, damage: 1d8, ap: 1}], armor: {dr: 4},
      traits: [{name: improved grab, squeeze: 1d8+4}], tactics: {wits: dull, defense: dodge}}
  Giant Spider:
    text: Its bite is slight, but the venom saps the strength.
    fighter: {hp: 16, level: 3, str: 12, dex: 16, base_attack: 2, base_dodge: 2, fortitude: 4, reflex: 4,
      attacks: [{name: bite, damage: 1d8, ap: 1, finesse: true}], armor: {dr: 2},
      traits: [{name: poison, dc: 13, damage: 1d6, ability: str}, {name: immunity, to: mind}],
      tactics: {wits: dull, defense: dodge}}
  Peasant:
    text: Has a club, and no training.
    fighter: {hp: 5, str: 11, weapon: club, tactics: {wits: dull}}
  Bandit:
    text: A robber in cheap armor.
    fighter: {hp: 11, str: 13, dex: 12, base_attack: 1, base_dodge: 1, base_parry: 1, fortitude: 2, weapon: scimitar,
      armor: quilted jerkin}
  Archer:
    text: Shoots from afar, and has a dagger for the worst.
    fighter: {hp: 10, dex: 15, base_attack: 1, base_dodge: 1, fortitude: 2, weapon: hunting bow, weapons: [dagger],
      armor: quilted jerkin}
  Bandit Chief:
    text: Leads a band, and has the pick of its loot.
    fighter: {hp: 36, str: 15, dex: 14, level: 5, base_attack: 5, base_dodge: 3, base_parry: 3, fortitude: 5,
      weapon: broadsword, armor: mail shirt, shield: buckler}
  Town Guard:
    text: Drilled, armored and not eager.
    fighter: {hp: 15, str: 13, level: 2, base_attack: 2, base_dodge: 1, base_parry: 1, fortitude: 3,
      weapon: heavy mace, armor: leather jerkin, shield: targe}
  Goblin:
    text: Small and nimble, and brave only in numbers.
    fighter: {hp: 6, size: small, dex: 14, base_attack: 1, base_dodge: 1, fortitude: 1, weapon: poniard,
      armor: {dr: 2}}
  Orc:
    text: Strong, and careless of defense.
    fighter: {hp: 13, str: 16, base_attack: 1, base_parry: 1, fortitude: 4, weapon: battleaxe, armor: leather jerkin}
  Skeleton:
    text: Old bones with a rusty blade, and no flesh to wound.
    fighter: {hp: 8, str: 12, dex: 13, base_attack: 1, base_dodge: 1, base_parry: 1, fortitude: 20, will: 2,
      weapon: short sword, armor: {dr: 4},
      traits: [no vitals, {name: immunity, to: [mind, poison, paralysis, negative, cold]}], tactics: {wits: dull}}
  Zombie:
    text: Shambles on until it is hacked apart.
    fighter: {hp: 22, level: 3, speed: 4, str: 15, dex: 6, base_attack: 1, fortitude: 20, will: 3,
      attacks: [{name: slam, damage: 1d8}], armor: {dr: 3},
      traits: [no vitals, {name: immunity, to: [mind, poison, paralysis, negative]}], tactics: {wits: dull, defense: dodge}}
  Ghoul:
    text: Feeds on the dead, and paralyzes the living with a scratch.
    fighter: {hp: 15, level: 2, str: 12, dex: 14, base_attack: 2, base_dodge: 1, fortitude: 20, reflex: 3, will: 4,
      attacks: [{name: bite, damage: 1d8, ap: 1}, {name: claw, damage: 1d6, secondary: true}], armor: {dr: 2},
      traits: [paralysis 12, no vitals, {name: immunity, to: [mind, poison, paralysis, negative]}],
      tactics: {wits: dull, defense: dodge}}
  Wight:
    text: A barrow's dead lord, whose grip drains the life.
    fighter: {hp: 30, level: 4, str: 14, dex: 12, base_attack: 3, base_dodge: 2, fortitude: 20, reflex: 2, will: 5,
      attacks: [{name: grip, damage: 1d8}], armor: {dr: 5},
      traits: [energy drain, no vitals, {name: immunity, to: [mind, poison, paralysis, negative]}], tactics: {defense: dodge}}
  Ogre:
    text: A huge brute with a club, whose blows few can stand.
    fighter: {hp: 38, level: 5, size: large, reach: 10, str: 20, dex: 9, base_attack: 4, base_dodge: 1, base_parry: 1,
      fortitude: 7, reflex: 0, will: 1, weapon: {name: great club, damage: 2d6, hands: two, ap: 3}, armor: {dr: 5},
      tactics: {wits: dull}}
  Minotaur:
    text: Swings an axe, and gores whoever is still standing.
    fighter: {hp: 48, level: 6, size: large, reach: 10, str: 20, base_attack: 5, base_dodge: 2, base_parry: 3, fortitude: 7,
      reflex: 4, will: 4,
      attacks: [{name: axe, damage: 2d8, critical: x3, ap: 4}, {name: horns, damage: 1d8, ap: 2, secondary: true}],
      armor: {dr: 5}, traits: [powerful charge 2d6]}
  Troll:
    text: Tears with long claws, and rises again from all but fire and acid.
    fighter: {hp: 58, level: 6, size: large, reach: 10, str: 21, dex: 12, base_attack: 5, base_dodge: 2, fortitude: 10,
      reflex: 3, will: 2, attacks: [{name: claw, damage: 1d8, ap: 1}, {name: claw, damage: 1d8, ap: 1},
      {name: bite, damage: 1d6, ap: 1, secondary: true}], armor: {dr: 5},
      traits: [{name: regeneration, amount: 3, unless: [fire, acid]}, rend 2d6], tactics: {wits: dull, defense: dodge}}
  Giant:
    text: Twice as tall as a man, with a tree for a club.
    fighter: {hp: 95, level: 11, size: huge, speed: 8, reach: 15, str: 27, dex: 8, base_attack: 8, base_dodge: 2,
      base_parry: 2, fortitude: 13, reflex: 2, will: 4, weapon: {name: tree, damage: 3d6, hands: two, ap: 4},
      armor: {dr: 7}, tactics: {wits: dull}}
  Drake:
    text: A wingless dragon that breathes fire whenever it can.
    fighter: {hp: 76, level: 8, size: large, speed: 8, str: 21, base_attack: 7, base_dodge: 3, fortitude: 9, reflex: 5,
      will: 6, attacks: [{name: bite, damage: 2d6, ap: 3}, {name: claw, damage: 1d8, ap: 1, secondary: true},
      {name: claw, damage: 1d8, ap: 1, secondary: true}], armor: {dr: 8},
      traits: [{name: breath weapon, damage: 6d6, dc: 16, length: 30}, {name: immunity, to: [fire, paralysis]},
      {name: vulnerability, to: cold}], tactics: {defense: dodge}}
