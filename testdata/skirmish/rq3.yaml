rules: rq3
map:
  grid: hex
  rows:
    - "#########"
    - "#.......#"
    - "#...#...#"
    - "#.......#"
    - "#########"
fighters:
  - {name: Guard, side: Watch, position: [2, 1], str: 14, siz: 13, con: 13, weapon: {name: broadsword, attack: 70, parry: 55}, shield: {name: target, parry: 65}, armor: 4}
  - {name: Fencer, side: Watch, position: [2, 3], con: 13, dex: 17, dodge: 60, weapon: {name: scimitar, attack: 75, parry: 70}, armor: 2}
  - {name: Archer, side: Watch, position: [1, 2], weapon: {name: composite bow, attack: 65}, weapons: [{name: dagger, attack: 40}], dodge: 35}
  - {name: Chief, side: Gang, position: [6, 1], str: 16, siz: 15, con: 14, weapon: {name: battleaxe, attack: 70, parry: 45}, shield: {name: buckler, parry: 50}, armor: 3}
  - {name: Cutthroat, side: Gang, position: [6, 3], weapon: {name: gladius, attack: 55, parry: 50}, armor: 1}
  - {name: Brute, side: Gang, position: [7, 2], str: 17, siz: 17, weapon: {name: heavy mace, attack: 55, parry: 35}, armor: 2}
