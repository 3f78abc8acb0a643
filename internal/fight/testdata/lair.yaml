# All that a saved fight has to remember, between fighters who are dull, and so need no plan.
rules: d20-parry
map:
  grid: square
  rows: ["############", "#..........#", "#..........#", "#..........#", "#..........#", "#..........#", "############"]
fighters:
  - {name: Brenna, side: Party, position: [3, 2], hp: 40, level: 4, str: 16, con: 14, base_attack: 4, weapon: longsword,
     armor: chain shirt, shield: heavy shield, traits: [rage, splintered shields, cleave],
     tactics: {wits: dull, action: [{use: rage}, {use: attack}]}}
  - {name: Pip, side: Party, position: [3, 4], hp: 30, dex: 16, base_attack: 4, weapon: rapier, armor: leather,
     traits: [luck 3], tactics: {wits: dull}}
  - {name: Mira, side: Party, position: [1, 3], hp: 24, level: 5, casting: 3, weapon: dagger,
     traits: [fireball, scorching ray 2, cure light wounds 2], tactics: {wits: dull}}
  - {name: Troll, side: Lair, position: [6, 1], hp: 40, size: large, reach: 10, str: 20, base_attack: 4, natural_armor: 3,
     attacks: [{name: claw, damage: 1d6}], traits: [improved grab, {name: regeneration, amount: 5, unless: fire}],
     tactics: {wits: dull}}
  - {name: Ghoul, side: Lair, count: 2, position: [7, 4], hp: 13, base_attack: 3, attacks: [{name: bite, damage: 1d6}],
     traits: [paralysis 12], tactics: {wits: dull}}
  - {name: Hound, side: Lair, position: [9, 3], hp: 20, base_attack: 3, attacks: [{name: bite, damage: 1d6}],
     traits: [breath weapon, {name: resistance, amount: 5, to: fire}], tactics: {wits: dull}}
  - {name: Hag, side: Lair, position: [10, 5], hp: 16, level: 3, casting: 2, weapon: dagger, traits: [hold person],
     tactics: {wits: dull}}
