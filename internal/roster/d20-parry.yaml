# Riposte's own fighters for d20-parry. The archetypes of a tier are about even, and a test holds that.
archetypes:
  Brute:
    text: Strikes hard with a greataxe, and is too slow to parry well.
    Novice: {hp: 18, str: 15, dex: 10, base_attack: 2, weapon: greataxe, armor: leather}
    Seasoned: {hp: 30, str: 16, dex: 10, base_attack: 4, weapon: greataxe, armor: leather}
    Veteran: {hp: 44, str: 16, dex: 10, base_attack: 6, weapon: greataxe, armor: studded leather}
    Master: {hp: 62, str: 18, dex: 10, base_attack: 9, weapon: greataxe, armor: chain shirt}
  Knight:
    text: Trusts to heavy armor and a shield.
    Novice: {hp: 16, str: 14, dex: 10, base_attack: 2, weapon: longsword, armor: scale mail, shield: heavy shield}
    Seasoned: {hp: 27, str: 16, dex: 10, base_attack: 4, weapon: longsword, armor: chainmail, shield: heavy shield}
    Veteran: {hp: 46, str: 15, dex: 10, base_attack: 6, weapon: longsword, armor: half-plate, shield: heavy shield}
    Master: {hp: 59, str: 18, dex: 10, base_attack: 9, weapon: longsword, armor: full plate, shield: heavy shield}
  Fencer:
    text: Parries with a rapier, and wins by the reprise.
    Novice: {hp: 17, str: 14, dex: 16, base_attack: 2, parry_bonus: 3, weapon: rapier, armor: leather,
      traits: [weapon finesse]}
    Seasoned: {hp: 29, str: 14, dex: 18, base_attack: 4, parry_bonus: 4, weapon: rapier, armor: studded leather,
      traits: [weapon finesse]}
    Veteran: {hp: 42, str: 14, dex: 18, base_attack: 6, parry_bonus: 4, weapon: rapier, armor: studded leather,
      traits: [weapon finesse]}
    Master: {hp: 66, str: 14, dex: 20, base_attack: 9, parry_bonus: 4, weapon: rapier, armor: studded leather,
      traits: [weapon finesse]}
  Duelist:
    text: Attacks with a sword, while a blade-breaker parries once a round.
    Novice: {hp: 17, str: 13, dex: 15, base_attack: 2, weapon: longsword, dagger: blade-breaker, armor: leather,
      traits: [two weapon fighting]}
    Seasoned: {hp: 28, str: 14, dex: 15, base_attack: 4, weapon: longsword, dagger: blade-breaker, armor: leather,
      traits: [two weapon fighting]}
    Veteran: {hp: 38, str: 14, dex: 16, base_attack: 6, weapon: longsword, dagger: blade-breaker,
      armor: studded leather, traits: [two weapon fighting]}
    Master: {hp: 64, str: 16, dex: 16, base_attack: 9, weapon: longsword, dagger: blade-breaker,
      armor: studded leather, traits: [two weapon fighting]}
  Acrobat:
    text: Is hard to hit, can tumble away, and stabs a foe who is caught flat-footed.
    Novice: {hp: 15, str: 12, dex: 18, base_attack: 1, dodge_bonus: 1, tumble: 5, initiative: 8, weapon: short sword,
      armor: leather, traits: [weapon finesse, sneak attack 1d6]}
    Seasoned: {hp: 29, str: 12, dex: 20, base_attack: 3, dodge_bonus: 1, tumble: 7, initiative: 8,
      weapon: short sword, armor: leather, traits: [weapon finesse, sneak attack 2d6]}
    Veteran: {hp: 42, str: 14, dex: 22, base_attack: 5, dodge_bonus: 2, tumble: 9, initiative: 9, weapon: short sword,
      armor: leather, traits: [weapon finesse, sneak attack 3d6]}
    Master: {hp: 49, str: 14, dex: 22, base_attack: 7, dodge_bonus: 2, tumble: 12, initiative: 10,
      weapon: short sword, armor: leather, traits: [weapon finesse, sneak attack 4d6]}
  Ranger:
    text: Has a blade in each hand, for more blows than a foe has parries.
    Novice: {hp: 14, str: 14, dex: 14, base_attack: 2, weapon: longsword, off_hand: short sword,
      armor: studded leather, traits: [two weapon fighting]}
    Seasoned: {hp: 27, str: 15, dex: 14, base_attack: 4, weapon: longsword, off_hand: short sword, armor: chain shirt,
      traits: [two weapon fighting]}
    Veteran: {hp: 42, str: 16, dex: 15, base_attack: 6, weapon: longsword, off_hand: short sword, armor: chain shirt,
      traits: [two weapon fighting]}
    Master: {hp: 62, str: 18, dex: 16, base_attack: 9, weapon: longsword, off_hand: short sword, armor: chain shirt,
      traits: [two weapon fighting]}

# These stay out of a study, which is of fighters at arms.
casters:
  Cleric:
    text: Stands in the line with mace and shield, and heals those who fall.
    Novice: {class: cleric, level: 2, str: 14, con: 12, casting: 2, weapon: heavy mace, armor: scale mail,
      shield: heavy shield, traits: [bless, cure light wounds 3]}
    Seasoned: {class: cleric, level: 4, str: 14, con: 12, casting: 3, weapon: heavy mace, armor: chainmail,
      shield: heavy shield, traits: [bless, cure light wounds 3, cure moderate wounds 2, hold person]}
    Veteran: {class: cleric, level: 6, str: 14, con: 12, casting: 3, weapon: heavy mace, armor: banded mail,
      shield: heavy shield, traits: [bless, bull's strength, cure moderate wounds 2, hold person 2, cure serious wounds 3]}
    Master: {class: cleric, level: 9, str: 14, con: 12, casting: 4, weapon: heavy mace, armor: full plate,
      shield: heavy shield,
      traits: [bless, bull's strength, hold person 2, cure serious wounds 3, cure critical wounds 2, flame strike]}
  Wizard:
    text: Keeps behind the others, and fells a crowd with sleep or fire.
    Novice: {class: wizard, level: 2, dex: 14, con: 12, casting: 3, weapon: light crossbow, weapons: [dagger],
      traits: [sleep, magic missile 2]}
    Seasoned: {class: wizard, level: 4, dex: 14, con: 12, casting: 3, weapon: light crossbow, weapons: [dagger],
      marks: {mage armor: 1}, traits: [sleep, magic missile 2, glitterdust, scorching ray 2]}
    Veteran: {class: wizard, level: 6, dex: 14, con: 12, casting: 4, weapon: light crossbow, weapons: [dagger],
      marks: {mage armor: 1}, traits: [magic missile 3, glitterdust, scorching ray 3, fireball 2, haste spell]}
    Master: {class: wizard, level: 9, dex: 14, con: 14, casting: 5, weapon: light crossbow, weapons: [dagger],
      marks: {mage armor: 1},
      traits: [magic missile 4, mirror image, scorching ray 4, fireball 3, haste spell, cone of cold 2]}

# A foe's level is their hit dice, which sleep and a drain of Con go by.
foes:
  Giant Rat:
    text: A small biter that is dangerous only in a swarm.
    fighter: {hp: 4, size: small, str: 8, dex: 15, fortitude: 2, reflex: 4, natural_armor: 1,
      attacks: [{name: bite, damage: 1d4}], traits: [weapon finesse], tactics: {wits: dull, stance: normal}}
  Wolf:
    text: A quick hunter that comes in packs, and drags its prey to the ground.
    fighter: {hp: 12, level: 2, speed: 10, str: 14, dex: 14, base_attack: 1, fortitude: 4, reflex: 5, will: 1,
      natural_armor: 1, attacks: [{name: bite, damage: 1d6}], traits: [trip 2], tactics: {wits: dull, stance: normal}}
  Dire Wolf:
    text: A wolf as large as a pony.
    fighter: {hp: 40, level: 5, size: large, speed: 10, str: 21, dex: 14, base_attack: 4, fortitude: 7, reflex: 6, will: 4,
      natural_armor: 3, attacks: [{name: bite, damage: 1d10}], traits: [trip 9], tactics: {wits: dull, stance: normal}}
  Boar:
    text: Thick-skinned, and fights on until it is dead.
    fighter: {hp: 22, level: 3, speed: 8, str: 16, base_attack: 2, fortitude: 6, reflex: 2, will: 1, natural_armor: 5,
      attacks: [{name: tusks, damage: 1d8}], traits: [ferocity], tactics: {wits: dull, stance: normal}}
  Bear:
    text: Mauls with both paws, bites, and does not let go.
    fighter: {hp: 48, level: 6, size: large, speed: 8, str: 23, dex: 12, base_attack: 4, fortitude: 8, reflex: 5, will: 3,
      natural_armor: 4,
      attacks: [{name: claw, damage: 1d6}, {name: claw, damage: 1d6}, {name: bite, damage: 1d10, secondary: true}],
      traits: [{name: improved grab, for: claw}], tactics: {wits: dull, stance: normal}}
  Lion:
    text: Leaps on its prey with claws and teeth, and rakes it.
    fighter: {hp: 35, level: 5, size: large, speed: 8, str: 19, dex: 16, base_attack: 4, fortitude: 6, reflex: 6, will: 2,
      natural_armor: 2,
      attacks: [{name: claw, damage: 1d6}, {name: claw, damage: 1d6}, {name: bite, damage: 1d8, secondary: true}],
      traits: [pounce, rake 1d4+1], tactics: {wits: dull, stance: normal}}
  Crocodile:
    text: Slow and well armored, with one great bite that holds fast.
    fighter: {hp: 30, level: 4, size: large, speed: 4, str: 20, base_attack: 3, fortitude: 7, reflex: 3, will: 2,
      natural_armor: 7, attacks: [{name: bite, damage: 2d6}], traits: [improved grab], tactics: {wits: dull, stance: normal}}
  Giant Snake:
    text: Bites, and crushes in its coils.
    fighter: {hp: 34, level: 5, size: large, speed: 4, str: 18, dex: 15, base_attack: 4, fortitude: 5, reflex: 6, will: 2,
      natural_armor: 3, attacks: [{name: bite, damage: 1d6}], traits: [{name: improved grab, squeeze: 1d8+4}],
      tactics: {wits: dull, stance: normal}}
  Giant Spider:
    text: Its bite is slight, but the venom saps the strength.
    fighter: {hp: 16, level: 3, str: 12, dex: 16, base_attack: 2, fortitude: 4, reflex: 4, natural_armor: 2,
      attacks: [{name: bite, damage: 1d6}],
      traits: [weapon finesse, {name: poison, dc: 13, damage: 1d6, ability: str}, {name: immunity, to: mind}],
      tactics: {wits: dull, stance: normal}}
  Peasant:
    text: Has a club, and no training.
    fighter: {hp: 5, str: 11, weapon: {name: club, damage: 1d6}, tactics: {wits: dull, stance: normal}}
  Bandit:
    text: A robber in cheap armor.
    fighter: {hp: 10, str: 13, dex: 12, base_attack: 1, fortitude: 2, weapon: short sword, armor: leather, shield: buckler}
  Archer:
    text: Shoots from afar, and has a dagger for the worst.
    fighter: {hp: 9, dex: 15, base_attack: 1, fortitude: 2, weapon: longbow, weapons: [dagger], armor: leather}
  Bandit Chief:
    text: Leads a band, and has the pick of its loot.
    fighter: {hp: 34, level: 5, str: 15, dex: 14, base_attack: 5, fortitude: 5, reflex: 3, will: 2, weapon: scimitar,
      armor: chain shirt, shield: light shield, traits: [weapon focus]}
  Town Guard:
    text: Drilled, armored and not eager.
    fighter: {hp: 14, level: 2, str: 13, base_attack: 2, fortitude: 3, weapon: spear, armor: scale mail}
  Goblin:
    text: Small and nimble, and brave only in numbers.
    fighter: {hp: 6, size: small, dex: 14, base_attack: 1, fortitude: 1, weapon: short sword, armor: padded, shield: buckler}
  Orc:
    text: Strong, and careless of defense.
    fighter: {hp: 11, str: 16, base_attack: 1, fortitude: 4, weapon: battleaxe, armor: studded leather}
  Skeleton:
    text: Old bones with a rusty blade, and no flesh to wound.
    fighter: {hp: 7, str: 12, dex: 13, base_attack: 1, will: 2, natural_armor: 2, weapon: short sword,
      traits: [no vitals, {name: damage reduction, amount: 3, unless: bludgeoning},
      {name: immunity, to: [mind, poison, paralysis, negative, cold]}], tactics: {wits: dull, stance: normal}}
  Zombie:
    text: Shambles on until it is hacked apart.
    fighter: {hp: 20, level: 3, speed: 4, str: 14, dex: 6, base_attack: 1, will: 3, natural_armor: 2,
      attacks: [{name: slam, damage: 1d6}], traits: [no vitals, {name: immunity, to: [mind, poison, paralysis, negative]}],
      tactics: {wits: dull, stance: normal}}
  Ghoul:
    text: Feeds on the dead, and paralyzes the living with a scratch.
    fighter: {hp: 15, level: 2, str: 12, dex: 14, base_attack: 2, reflex: 3, will: 4, natural_armor: 2,
      attacks: [{name: bite, damage: 1d6}, {name: claw, damage: 1d4, secondary: true}],
      traits: [paralysis 12, no vitals, {name: immunity, to: [mind, poison, paralysis, negative]}],
      tactics: {wits: dull, stance: normal}}
  Wight:
    text: A barrow's dead lord, whose grip drains the life.
    fighter: {hp: 30, level: 4, str: 14, dex: 12, base_attack: 3, reflex: 2, will: 5, natural_armor: 5,
      attacks: [{name: grip, damage: 1d6}],
      traits: [energy drain, no vitals, {name: immunity, to: [mind, poison, paralysis, negative]}], tactics: {stance: normal}}
  Ogre:
    text: A huge brute with a club, whose blows few can stand.
    fighter: {hp: 34, level: 5, size: large, reach: 10, str: 20, dex: 9, base_attack: 4, fortitude: 7, reflex: 0, will: 1,
      natural_armor: 4, weapon: {name: great club, damage: 2d8, hands: two}, armor: leather,
      tactics: {wits: dull, stance: normal}}
  Minotaur:
    text: Swings an axe, and gores whoever is still standing.
    fighter: {hp: 45, level: 6, size: large, reach: 10, str: 20, base_attack: 5, fortitude: 7, reflex: 4, will: 4,
      natural_armor: 5, attacks: [{name: axe, damage: 2d8, critical: x3}, {name: horns, damage: 1d8, secondary: true}],
      traits: [powerful charge 2d6]}
  Troll:
    text: Tears with long claws, and rises again from all but fire and acid.
    fighter: {hp: 58, level: 6, size: large, reach: 10, str: 21, dex: 12, base_attack: 5, fortitude: 10, reflex: 3, will: 2,
      natural_armor: 5,
      attacks: [{name: claw, damage: 1d8}, {name: claw, damage: 1d8}, {name: bite, damage: 1d6, secondary: true}],
      traits: [{name: regeneration, amount: 4, unless: [fire, acid]}, rend 2d6+4], tactics: {wits: dull, stance: normal}}
  Giant:
    text: Twice as tall as a man, with a tree for a club.
    fighter: {hp: 95, level: 11, size: huge, speed: 8, reach: 15, str: 27, dex: 8, base_attack: 9, fortitude: 13, reflex: 2,
      will: 4, natural_armor: 10, weapon: {name: tree, damage: 3d6, hands: two}, tactics: {wits: dull, stance: normal}}
  Drake:
    text: A wingless dragon that breathes fire whenever it can.
    fighter: {hp: 76, level: 8, size: large, speed: 8, str: 21, base_attack: 7, fortitude: 9, reflex: 5, will: 6,
      natural_armor: 9,
      attacks: [{name: bite, damage: 2d6}, {name: claw, damage: 1d6, secondary: true}, {name: claw, damage: 1d6, secondary: true}],
      traits: [{name: breath weapon, damage: 6d6, dc: 16, length: 30}, {name: immunity, to: [fire, paralysis]},
      {name: vulnerability, to: cold}], tactics: {stance: normal}}
