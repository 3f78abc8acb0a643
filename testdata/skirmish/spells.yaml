# A party with a healer and a mage, against the restless dead: areas, healing, paralysis, grabs and regeneration.
rules: d20-parry
map:
  grid: square
  rows:
    - "........#..........."
    - "........#....##....."
    - "........#....##....."
    - "...................."
    - "...................."
    - "........#..........."
    - "........#..........."
fighters:
  - {name: Knight, side: Party, position: [7, 3], class: fighter, level: 6, str: 17, con: 14, weapon: longsword, shield: heavy shield, armor: full plate, traits: [power attack]}
  - {name: Scout, side: Party, position: [5, 5], class: rogue, level: 6, dex: 17, con: 12, weapon: shortbow, weapons: [short sword], armor: leather, traits: [weapon finesse]}
  - {name: Priest, side: Party, position: [7, 4], class: cleric, level: 6, str: 14, con: 14, casting: 3, weapon: morningstar, armor: breastplate, shield: heavy shield, traits: [bless, cure serious wounds 2]}
  - {name: Mage, side: Party, position: [2, 3], class: wizard, level: 6, dex: 14, con: 12, casting: 4, weapon: dagger, traits: [fireball, slow, scorching ray 2, magic missile 2]}
  - {name: Ghoul, side: Barrow, count: 8, position: [17, 5], hp: 24, level: 3, str: 13, dex: 15, base_attack: 2, natural_armor: 2, reflex: 2, will: 4,
     attacks: [{name: bite, damage: 1d6}, {name: claw, damage: 1d3, secondary: true}], traits: [paralysis 12]}
  - {name: Troll, side: Barrow, position: [17, 0], hp: 52, level: 6, size: large, reach: 10, str: 21, base_attack: 4, natural_armor: 5,
     attacks: [{name: claw, damage: 1d6}, {name: claw, damage: 1d6}], traits: [{name: regeneration, amount: 4, unless: fire}, improved grab]}
