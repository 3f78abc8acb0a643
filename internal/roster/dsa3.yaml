# Riposte's own fighters for dsa3. The archetypes of a tier are about even, and a test holds that.
archetypes:
  Swordsman:
    text: Has a sword and a light shield, and can guard with either.
    Novice: {hp: 28, at: 11, pa: 10, strength: 13, courage: 12, self_control: 2, weapon: sword, armor: leather,
      shield: ordinary}
    Seasoned: {hp: 33, at: 13, pa: 12, strength: 14, courage: 13, self_control: 4, weapon: sword, armor: leather,
      shield: ordinary}
    Veteran: {hp: 38, at: 15, pa: 14, strength: 15, courage: 14, self_control: 6, weapon: sword, armor: leather,
      shield: ordinary}
    Master: {hp: 44, at: 17, pa: 16, strength: 16, courage: 15, self_control: 8, weapon: sword, armor: leather,
      shield: ordinary}
  Berserker:
    text: Hardly parries, and trades AT for damage with a great axe.
    Novice: {hp: 25, at: 11, pa: 7, strength: 14, courage: 15, self_control: 4, weapon: barbarian battle-axe,
      armor: clothes}
    Seasoned: {hp: 29, at: 13, pa: 9, strength: 15, courage: 16, self_control: 6, weapon: barbarian battle-axe,
      armor: clothes}
    Veteran: {hp: 36, at: 15, pa: 11, strength: 16, courage: 17, self_control: 8, weapon: barbarian battle-axe,
      armor: clothes}
    Master: {hp: 44, at: 17, pa: 13, strength: 17, courage: 18, self_control: 10, weapon: barbarian battle-axe,
      armor: clothes}
  Knight:
    text: Bears a great handicap for armor that stops most of a blow.
    Novice: {hp: 25, at: 10, pa: 9, strength: 13, courage: 13, self_control: 3, weapon: bastard sword,
      armor: [scale, helmet], tactics: {plus: 0}}
    Seasoned: {hp: 29, at: 12, pa: 11, strength: 14, courage: 14, self_control: 5, weapon: bastard sword,
      armor: [scale, helmet], tactics: {plus: 0}}
    Veteran: {hp: 34, at: 14, pa: 13, strength: 15, courage: 15, self_control: 7, weapon: bastard sword,
      armor: [scale, helmet], tactics: {plus: 0}}
    Master: {hp: 41, at: 16, pa: 15, strength: 16, courage: 16, self_control: 9, weapon: bastard sword,
      armor: [scale, helmet], tactics: {plus: 0}}
  Fencer:
    text: Wears little, parries with a saber, and feints to open a good guard.
    Novice: {hp: 30, at: 13, pa: 12, strength: 13, courage: 14, self_control: 1, weapon: saber, armor: clothes,
      traits: [feint], tactics: {plus: 0, feint: 1}}
    Seasoned: {hp: 37, at: 15, pa: 14, strength: 14, courage: 15, self_control: 3, weapon: saber, armor: clothes,
      traits: [feint], tactics: {plus: 0, feint: 2}}
    Veteran: {hp: 42, at: 17, pa: 16, strength: 15, courage: 16, self_control: 5, weapon: saber, armor: clothes,
      traits: [feint], tactics: {plus: 0, feint: 3}}
    Master: {hp: 42, at: 19, pa: 18, strength: 16, courage: 17, self_control: 7, weapon: saber, armor: clothes,
      traits: [feint], tactics: {plus: 0, feint: 5}}
  Shieldbearer:
    text: Hides behind a heavy shield, and waits for the mace to land.
    Novice: {hp: 33, at: 11, pa: 12, strength: 14, courage: 10, self_control: 2, weapon: mace, armor: leather,
      shield: knight, tactics: {plus: 0, guard: shield}}
    Seasoned: {hp: 35, at: 13, pa: 14, strength: 15, courage: 11, self_control: 4, weapon: mace, armor: leather,
      shield: knight, tactics: {plus: 0, guard: shield}}
    Veteran: {hp: 39, at: 15, pa: 16, strength: 16, courage: 12, self_control: 6, weapon: mace, armor: leather,
      shield: knight, tactics: {plus: 0, guard: shield}}
    Master: {hp: 44, at: 17, pa: 18, strength: 17, courage: 13, self_control: 8, weapon: mace, armor: leather,
      shield: knight, tactics: {plus: 0, guard: shield}}
  Rogue:
    text: Stabs twice a turn with a short sword, past the one parry, and can dodge.
    Novice: {hp: 28, at: 11, pa: 9, dodge: 12, strength: 12, courage: 11, self_control: 0, weapon: short sword,
      armor: clothes, traits: [extra attacks], tactics: {plus: 0}}
    Seasoned: {hp: 34, at: 13, pa: 11, dodge: 14, strength: 13, courage: 12, self_control: 2, weapon: short sword,
      armor: clothes, traits: [extra attacks], tactics: {plus: 0}}
    Veteran: {hp: 39, at: 15, pa: 13, dodge: 16, strength: 14, courage: 13, self_control: 4, weapon: short sword,
      armor: clothes, traits: [extra attacks], tactics: {plus: 0}}
    Master: {hp: 43, at: 17, pa: 15, dodge: 18, strength: 15, courage: 14, self_control: 6, weapon: short sword,
      armor: clothes, traits: [extra attacks], tactics: {plus: 0}}

foes:
  Giant Rat:
    text: A small biter that is dangerous only in a swarm.
    fighter: {hp: 13, at: 9, pa: 4, creature: animal, attacks: [{name: bite, damage: 1d6+2}],
      tactics: {wits: dull, plus: 0}}
  Wolf:
    text: A quick hunter that comes in packs.
    fighter: {hp: 22, speed: 10, at: 10, pa: 6, courage: 12, creature: animal, attacks: [{name: bite, damage: 1d6+3}],
      armor: {protection: 2}, tactics: {wits: dull, plus: 0}}
  Dire Wolf:
    text: A wolf as large as a pony.
    fighter: {space: 2, hp: 40, speed: 10, at: 13, pa: 7, courage: 15, creature: animal,
      attacks: [{name: bite, damage: 2d6+2}], armor: {protection: 3}, tactics: {wits: dull, plus: 0}}
  Boar:
    text: Thick-skinned and hard to stop.
    fighter: {hp: 32, speed: 8, at: 10, pa: 4, courage: 16, creature: animal, attacks: [{name: tusks, damage: 1d6+5}],
      armor: {protection: 3}, tactics: {wits: dull, plus: 0}}
  Bear:
    text: Mauls with both paws, and then bites.
    fighter: {space: 2, hp: 55, speed: 8, at: 11, pa: 6, courage: 14, creature: animal,
      attacks: [{name: paw, damage: 1d6+4}, {name: bite, damage: 2d6+1}], armor: {protection: 3},
      tactics: {wits: dull, plus: 0}}
  Lion:
    text: Leaps on its prey with claws and teeth.
    fighter: {space: 2, hp: 42, speed: 8, at: 13, pa: 7, courage: 16, creature: animal,
      attacks: [{name: claws, damage: 1d6+3}, {name: bite, damage: 1d6+5}], armor: {protection: 1},
      tactics: {wits: dull, plus: 0}}
  Crocodile:
    text: Slow and well armored, with one great bite.
    fighter: {space: 2, hp: 38, speed: 4, at: 9, pa: 2, courage: 12, creature: animal,
      attacks: [{name: bite, damage: 2d6+4}], armor: {protection: 5}, tactics: {wits: dull, plus: 0}}
  Giant Snake:
    text: Bites, and crushes in its coils.
    fighter: {space: 2, hp: 40, speed: 4, at: 11, pa: 4, courage: 11, creature: animal,
      attacks: [{name: bite, damage: 1d6+2}, {name: coils, damage: 2d6}], armor: {protection: 2},
      tactics: {wits: dull, plus: 0}}
  Peasant:
    text: Has a club, and no training.
    fighter: {hp: 22, at: 8, pa: 6, strength: 11, courage: 9, weapon: club, armor: clothes,
      tactics: {wits: dull, plus: 0}}
  Bandit:
    text: A robber in cheap armor.
    fighter: {hp: 27, at: 10, pa: 8, strength: 12, courage: 11, weapon: saber, armor: padded tunic}
  Archer:
    text: Shoots from afar, and has a dagger for the worst.
    fighter: {hp: 25, at: 9, pa: 7, ranged: 13, strength: 11, weapon: short bow, weapons: [dagger], armor: clothes}
  Bandit Chief:
    text: Leads a band, and has the pick of its loot.
    fighter: {hp: 38, at: 14, pa: 12, strength: 14, courage: 14, self_control: 5, weapon: sword, armor: leather}
  Town Guard:
    text: Drilled, armored and not eager.
    fighter: {hp: 30, at: 11, pa: 10, strength: 12, courage: 11, self_control: 2, weapon: spear, armor: leather,
      shield: ordinary}
  Goblin:
    text: Small and nimble, and brave only in numbers.
    fighter: {hp: 18, at: 9, pa: 7, strength: 9, courage: 7, weapon: short sword, armor: clothes}
  Orc:
    text: Strong, and careless of defense.
    fighter: {hp: 28, at: 11, pa: 7, strength: 14, courage: 12, self_control: 3, weapon: war hatchet,
      armor: padded tunic}
  Skeleton:
    text: Old bones with a rusty blade, and no flesh to wound.
    fighter: {hp: 20, at: 9, pa: 7, courage: 20, creature: monster, weapon: saber, armor: {protection: 2},
      tactics: {wits: dull, plus: 0}}
  Zombie:
    text: Shambles on until it is hacked apart.
    fighter: {hp: 38, speed: 4, at: 8, pa: 1, courage: 5, creature: monster, attacks: [{name: fists, damage: 1d6+3}],
      armor: {protection: 1}, tactics: {wits: dull, plus: 0}}
  Ogre:
    text: A huge brute with a club, whose blows few can stand.
    fighter: {space: 2, hp: 52, reach: 10, at: 10, pa: 6, strength: 20, courage: 17, creature: monster,
      weapon: {name: great club, damage: 2d6+6, two_handed: true}, armor: {protection: 3},
      tactics: {wits: dull, plus: 0}}
  Minotaur:
    text: Swings an axe, and gores whoever is still standing.
    fighter: {space: 2, hp: 55, reach: 10, at: 12, pa: 8, strength: 19, courage: 18, creature: monster,
      attacks: [{name: axe, damage: 2d6+4}, {name: horns, damage: 1d6+3}], armor: {protection: 3}}
  Troll:
    text: Tears with long claws, and is very hard to kill.
    fighter: {space: 2, hp: 75, reach: 10, at: 12, pa: 7, strength: 22, courage: 18, creature: monster,
      attacks: [{name: claw, damage: 2d6+3}, {name: claw, damage: 2d6+3}], armor: {protection: 4},
      tactics: {wits: dull, plus: 0}}
  Giant:
    text: Twice as tall as a man, with a tree for a club.
    fighter: {space: 3, hp: 130, speed: 8, reach: 15, at: 11, pa: 5, strength: 30, courage: 20, creature: monster,
      weapon: {name: tree, damage: 3d6+8, two_handed: true}, armor: {protection: 4}, tactics: {wits: dull, plus: 0}}
