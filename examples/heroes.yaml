# Four heroes hold a ruined hall against a mob. Will the party survive?
# Try: simulate, then  compare --vary Bandit.count=6..14:2, or  fight start
rules: conan
map:
  grid: square
  rows:
    - "##############"
    - "#.....#......#"
    - "#.....#..##..#"
    - "#............#"
    - "#............#"
    - "#.....#..##..#"
    - "#.....#......#"
    - "##############"
fighters:
  - {name: Barbarian, side: Heroes, position: [5, 3], class: barbarian, level: 4, hp: 38,
     str: 17, dex: 14, weapon: greatsword, armor: leather jerkin}
  - {name: Soldier, side: Heroes, position: [5, 4], class: soldier, level: 4, hp: 34,
     str: 15, dex: 12, weapon: broadsword, armor: mail shirt, shield: targe}
  - {name: Thief, side: Heroes, position: [4, 2], class: thief, level: 4, hp: 24, dex: 17,
     sneak_attack: 2d6, weapon: short sword, armor: quilted jerkin, tactics: {target: weakest}}
  - {name: Archer, side: Heroes, position: [2, 4], class: borderer, level: 4, hp: 28,
     dex: 16, weapon: longbow, weapons: [axe], armor: leather jerkin}
  - name: Bandit
    side: Mob
    count: 10               # Bandit 1 to Bandit 10, placed around the position
    position: [11, 3]
    class: soldier
    level: 2
    hp: 15
    str: 14
    weapon: battleaxe
    armor: quilted jerkin
    tactics: {flee_below: 4}
