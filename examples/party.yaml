# A party with two casters meets ghouls and a troll in a barrow. Does anybody die?
# Try: simulate, then  simulate --set 'Wizard.traits-=fireball', or  fight start
rules: d20-parry
map:
  grid: square
  rows:
    - "################"
    - "####.......#...#"
    - "####..#..#.#...#"
    - "#..............#"
    - "#..............#"
    - "####..#..#.#...#"
    - "####.......#...#"
    - "################"
fighters:
  - {name: Fighter, side: Party, position: [3, 3], class: fighter, level: 5, str: 17, dex: 12, con: 14,
     weapon: +1 longsword, armor: banded mail, shield: heavy shield, traits: [weapon focus, weapon specialization]}
  - {name: Cleric, side: Party, position: [3, 4], class: cleric, level: 5, str: 14, con: 14, casting: 3,
     weapon: heavy mace, armor: chainmail, shield: heavy shield, traits: [bless, cure moderate wounds 2]}
  - {name: Rogue, side: Party, position: [2, 3], class: rogue, level: 5, str: 12, dex: 18, con: 12,
     weapon: shortbow, weapons: [rapier], armor: studded leather, traits: [weapon finesse]}
  - {name: Wizard, side: Party, position: [1, 4], class: wizard, level: 5, dex: 14, con: 12, casting: 4,
     weapon: light crossbow, marks: {mage armor: 1}, traits: [fireball, scorching ray 2, magic missile 3]}
  - {include: Ghoul, side: Barrow, count: 5, position: [8, 3]}     # paralysis
  - {include: Troll, side: Barrow, position: [13, 3]}              # regenerates, but not from fire
