rules: conan
map:
  grid: square
  rows:
    - "#########"
    - "#.......#"
    - "#...#...#"
    - "#.......#"
    - "#########"
fighters:
  - {name: Guard, side: Watch, position: [2, 1], hp: 20, class: soldier, level: 3, str: 15, weapon: war spear, armor: mail shirt}
  - {name: Fencer, side: Watch, position: [2, 3], hp: 16, class: pirate, level: 3, dex: 16, weapon: arming sword, off_hand: dagger, feats: [two_weapon_combat]}
  - {name: Archer, side: Watch, position: [1, 2], hp: 14, class: nomad, level: 3, dex: 15, weapon: hunting bow, weapons: [axe]}
  - {name: Chief, side: Gang, position: [6, 1], hp: 22, class: soldier, level: 6, str: 14, weapon: battleaxe, shield: targe, armor: quilted jerkin}
  - {name: Cutthroat, side: Gang, position: [6, 3], hp: 12, class: thief, level: 2, sneak_attack: 1d6, weapon: {name: poniard, ability_damage: {str: 1d4}}}
  - {name: Brute, side: Gang, position: [7, 2], hp: 15, str: 17, attacks: [{damage: 1d6}, {damage: 1d4, secondary: true}]}
