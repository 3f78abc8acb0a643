rules: d20-parry
map:
  grid: hex
  rows:
    - "#########"
    - "#.......#"
    - "#...#...#"
    - "#.......#"
    - "#########"
fighters:
  - {name: Guard, side: Watch, position: [2, 1], hp: 20, base_attack: 6, str: 15, weapon: longsword, shield: heavy, armor: chain shirt}
  - {name: Fencer, side: Watch, position: [2, 3], hp: 16, base_attack: 4, dex: 17, tumble: 6, weapon: rapier, dagger: blade-breaker, feats: [two_weapon_fighting]}
  - {name: Archer, side: Watch, position: [1, 2], hp: 14, base_attack: 3, dex: 15, weapon: shortbow, weapons: [short sword]}
  - {name: Chief, side: Gang, position: [6, 1], hp: 22, base_attack: 6, str: 16, weapon: greatsword, armor: scale mail}
  - {name: Cutthroat, side: Gang, position: [6, 3], hp: 12, base_attack: 2, dex: 15, tumble: 5, weapon: short sword, tactics: {stance: defensive}}
  - {name: Brute, side: Gang, position: [7, 2], hp: 15, base_attack: 3, str: 17, weapon: greataxe}
