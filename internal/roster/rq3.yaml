# Riposte's own fighters for rq3. The archetypes of a tier are about even, and a test holds that.
archetypes:
  Hoplite:
    text: Blocks with a great shield that seldom wears, and thrusts with a spear.
    Novice: {str: 13, con: 13, siz: 13, dex: 11, weapon: {name: short spear, attack: 46},
      shield: {name: hoplite, parry: 51}, armor: stiff leather}
    Seasoned: {str: 13, con: 13, siz: 13, dex: 11, weapon: {name: short spear, attack: 67},
      shield: {name: hoplite, parry: 72}, armor: cuirbouilli}
    Veteran: {str: 13, con: 13, siz: 13, dex: 11, weapon: {name: short spear, attack: 85},
      shield: {name: hoplite, parry: 90}, armor: bezainted}
    Master: {str: 13, con: 13, siz: 13, dex: 11, weapon: {name: short spear, attack: 103},
      shield: {name: hoplite, parry: 108}, armor: ringmail}
  Swordsman:
    text: Parries with a broadsword, which counters a failed attack and wears out.
    Novice: {str: 13, con: 13, siz: 13, dex: 14, weapon: {name: broadsword, attack: 31, parry: 36},
      armor: stiff leather}
    Seasoned: {str: 13, con: 13, siz: 13, dex: 14, weapon: {name: broadsword, attack: 51, parry: 56},
      armor: cuirbouilli}
    Veteran: {str: 13, con: 13, siz: 13, dex: 14, weapon: {name: broadsword, attack: 73, parry: 78}, armor: bezainted}
    Master: {str: 13, con: 13, siz: 13, dex: 14, weapon: {name: broadsword, attack: 89, parry: 94}, armor: ringmail}
  Raider:
    text: Hews through shields with an axe, and chooses between a small shield and a dodge.
    Novice: {str: 17, con: 13, siz: 16, dex: 10, dodge: 25, weapon: {name: battleaxe, attack: 45},
      shield: {name: target, parry: 35}, armor: soft leather}
    Seasoned: {str: 17, con: 13, siz: 16, dex: 10, dodge: 45, weapon: {name: battleaxe, attack: 65},
      shield: {name: target, parry: 55}, armor: stiff leather}
    Veteran: {str: 17, con: 13, siz: 16, dex: 10, dodge: 65, weapon: {name: battleaxe, attack: 85},
      shield: {name: target, parry: 75}, armor: cuirbouilli}
    Master: {str: 17, con: 13, siz: 16, dex: 10, dodge: 77, weapon: {name: battleaxe, attack: 97},
      shield: {name: target, parry: 87}, armor: bezainted}
  Skirmisher:
    text: Dodges, and strikes first with a long spear.
    Novice: {str: 13, con: 13, siz: 12, dex: 17, dodge: 54, weapon: {name: long spear, attack: 44},
      armor: soft leather}
    Seasoned: {str: 13, con: 13, siz: 12, dex: 17, dodge: 74, weapon: {name: long spear, attack: 64},
      armor: stiff leather}
    Veteran: {str: 13, con: 13, siz: 12, dex: 17, dodge: 94, weapon: {name: long spear, attack: 84},
      armor: cuirbouilli}
    Master: {str: 13, con: 13, siz: 12, dex: 17, dodge: 132, weapon: {name: long spear, attack: 122}, armor: ringmail}
  Duelist:
    text: Entangles a failed attack in a swordbreaker, and has more skill than strength.
    Novice: {str: 13, con: 13, siz: 12, dex: 16, weapon: {name: scimitar, attack: 42},
      shield: {name: buckler, parry: 52, swordbreaker: true}, armor: stiff leather}
    Seasoned: {str: 13, con: 13, siz: 12, dex: 16, weapon: {name: scimitar, attack: 62},
      shield: {name: buckler, parry: 72, swordbreaker: true}, armor: cuirbouilli}
    Veteran: {str: 13, con: 13, siz: 12, dex: 16, weapon: {name: scimitar, attack: 84},
      shield: {name: buckler, parry: 94, swordbreaker: true}, armor: bezainted}
    Master: {str: 13, con: 13, siz: 12, dex: 16, weapon: {name: scimitar, attack: 113},
      shield: {name: buckler, parry: 123, swordbreaker: true}, armor: ringmail}
  Knight:
    text: Parries badly, trusts to armor, and crushes with a mace.
    Novice: {str: 16, con: 14, siz: 15, dex: 9, weapon: {name: heavy mace, attack: 42, parry: 22}, armor: ringmail}
    Seasoned: {str: 16, con: 14, siz: 15, dex: 9, weapon: {name: heavy mace, attack: 60, parry: 40}, armor: scale}
    Veteran: {str: 16, con: 14, siz: 15, dex: 9, weapon: {name: heavy mace, attack: 78, parry: 58}, armor: chain}
    Master: {str: 16, con: 14, siz: 15, dex: 9, weapon: {name: heavy mace, attack: 89, parry: 69}, armor: plate}

foes:
  Giant Rat:
    text: A small biter that is dangerous only in a swarm.
    fighter: {str: 4, con: 7, siz: 3, dex: 15, dodge: 30,
      attacks: [{name: bite, type: thrusting, damage: 1d6+1, attack: 35, sr: 3}], tactics: {wits: dull}}
  Wolf:
    text: A quick hunter that comes in packs.
    fighter: {speed: 10, str: 10, con: 12, siz: 9, dex: 15, dodge: 35,
      attacks: [{name: bite, type: thrusting, damage: 1d8, attack: 45, sr: 3}], armor: 1, tactics: {wits: dull}}
  Dire Wolf:
    text: A wolf as large as a pony.
    fighter: {space: 2, speed: 10, str: 18, con: 15, siz: 18, dex: 14, dodge: 35,
      attacks: [{name: bite, type: thrusting, damage: 1d10, attack: 60, sr: 3}], armor: 2, tactics: {wits: dull}}
  Boar:
    text: Thick-skinned and hard to stop.
    fighter: {speed: 8, str: 16, con: 17, siz: 13, dex: 9,
      attacks: [{name: tusks, type: thrusting, damage: 2d4, attack: 45, sr: 3}], armor: 4, tactics: {wits: dull}}
  Bear:
    text: Mauls with both paws, and then bites.
    fighter: {space: 2, speed: 8, str: 25, con: 14, siz: 24, dex: 10,
      attacks: [{name: paw, type: blunt, damage: 1d6, attack: 50, sr: 3},
      {name: bite, type: thrusting, damage: 1d8, attack: 35, sr: 3}], armor: 3, tactics: {wits: dull}}
  Lion:
    text: Leaps on its prey with claws and teeth.
    fighter: {space: 2, speed: 8, str: 22, con: 12, siz: 18, dex: 18, dodge: 30,
      attacks: [{name: claws, type: sword, damage: 1d6, attack: 55, sr: 3},
      {name: bite, type: thrusting, damage: 1d10, attack: 40, sr: 3}], armor: 2, tactics: {wits: dull}}
  Crocodile:
    text: Slow and well armored, with one great bite.
    fighter: {space: 2, speed: 4, str: 24, con: 19, siz: 24, dex: 7,
      attacks: [{name: bite, type: thrusting, damage: 1d10, attack: 45, sr: 3}], armor: 6, tactics: {wits: dull}}
  Giant Snake:
    text: Bites, and crushes in its coils.
    fighter: {space: 2, speed: 4, str: 22, con: 13, siz: 18, dex: 13,
      attacks: [{name: bite, type: thrusting, damage: 1d4, attack: 60, sr: 3},
      {name: coils, type: blunt, damage: 1d6, attack: 40, sr: 3}], armor: 3, tactics: {wits: dull}}
  Peasant:
    text: Has a club, and no training.
    fighter: {str: 11, con: 11, siz: 12, dex: 10, dodge: 15,
      weapon: {name: club, type: blunt, damage: 1d6, ap: 6, attack: 25, parry: 20}, tactics: {wits: dull}}
  Bandit:
    text: A robber in cheap armor.
    fighter: {str: 12, con: 11, siz: 13, dex: 11, weapon: {name: gladius, attack: 40, parry: 25},
      shield: {name: buckler, parry: 35}, armor: stiff leather}
  Archer:
    text: Shoots from afar, and has a dagger for the worst.
    fighter: {str: 11, con: 11, siz: 12, dex: 14, dodge: 30, weapon: {name: composite bow, attack: 50},
      weapons: [{name: dagger, attack: 30, parry: 25}], armor: soft leather}
  Bandit Chief:
    text: Leads a band, and has the pick of its loot.
    fighter: {str: 15, con: 14, siz: 14, dex: 13, weapon: {name: broadsword, attack: 70, parry: 55},
      shield: {name: target, parry: 65}, armor: bezainted}
  Town Guard:
    text: Drilled, armored and not eager.
    fighter: {str: 12, con: 12, siz: 13, dex: 11, weapon: {name: short spear, attack: 45, parry: 30},
      shield: {name: target, parry: 45}, armor: cuirbouilli}
  Goblin:
    text: Small and nimble, and brave only in numbers.
    fighter: {str: 9, con: 10, siz: 8, dex: 14, dodge: 35, weapon: {name: short spear, attack: 30, parry: 25},
      armor: soft leather}
  Orc:
    text: Strong, and careless of defense.
    fighter: {str: 15, con: 13, siz: 13, dex: 10, weapon: {name: battleaxe, attack: 45, parry: 25},
      shield: {name: buckler, parry: 30}, armor: stiff leather}
  Skeleton:
    text: Old bones with a rusty blade, and no flesh to wound.
    fighter: {str: 11, con: 6, siz: 10, dex: 12, weapon: {name: gladius, attack: 40, parry: 35}, armor: 3,
      tactics: {wits: dull}}
  Zombie:
    text: Shambles on until it is hacked apart.
    fighter: {speed: 4, str: 17, con: 22, siz: 13, dex: 5,
      attacks: [{name: fists, type: blunt, damage: 1d6, attack: 35, sr: 3}], armor: 1, tactics: {wits: dull}}
  Ogre:
    text: A huge brute with a club, whose blows few can stand.
    fighter: {space: 2, reach: 10, str: 24, con: 15, siz: 24, dex: 8,
      weapon: {name: great club, type: blunt, damage: 1d10+1, ap: 12, sr: 1, two_handed: true, attack: 50, parry: 30},
      armor: 3, tactics: {wits: dull}}
  Minotaur:
    text: Swings an axe, and gores whoever is still standing.
    fighter: {space: 2, reach: 10, str: 23, con: 16, siz: 22, dex: 11,
      attacks: [{name: axe, type: axe, damage: 2d6, ap: 10, attack: 60, parry: 40},
      {name: horns, type: thrusting, damage: 1d6, attack: 35, sr: 3}], armor: 3}
  Troll:
    text: Tears with long claws, and is very hard to kill.
    fighter: {space: 2, reach: 10, str: 26, con: 22, siz: 26, dex: 9,
      attacks: [{name: claw, type: sword, damage: 1d6, attack: 55, sr: 3},
      {name: claw, type: sword, damage: 1d6, attack: 55, sr: 3}], armor: 6, tactics: {wits: dull}}
  Giant:
    text: Twice as tall as a man, with a tree for a club.
    fighter: {space: 3, speed: 8, reach: 15, str: 42, con: 24, siz: 42, dex: 8,
      weapon: {name: tree, type: blunt, damage: 2d6, ap: 20, sr: 0, two_handed: true, attack: 55, parry: 25},
      armor: 8, tactics: {wits: dull}}
