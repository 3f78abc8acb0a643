rules: dsa3
map:
  grid: hex
  rows:
    - "#########"
    - "#.......#"
    - "#...#...#"
    - "#.......#"
    - "#########"
fighters:
  - {name: Guard, side: Watch, position: [2, 1], hp: 20, at: 14, pa: 12, courage: 14, weapon: sword, shield: ordinary, armor: padded tunic}
  - {name: Fencer, side: Watch, position: [2, 3], hp: 17, at: 14, pa: 11, dodge: 12, weapon: foil}
  - {name: Archer, side: Watch, position: [1, 2], hp: 16, at: 10, pa: 8, ranged: 14, weapon: short bow, weapons: [dagger]}
  - {name: Chief, side: Gang, position: [6, 1], hp: 22, at: 15, pa: 10, strength: 16, courage: 13, weapon: war hatchet, armor: leather}
  - {name: Cutthroat, side: Gang, position: [6, 3], hp: 15, at: 12, pa: 9, weapon: short sword}
  - {name: Brute, side: Gang, position: [7, 2], hp: 20, at: 13, pa: 7, strength: 17, weapon: barbarian battle-axe}
