# Riposte's own fighters for rq3. The archetypes of a tier are about even, and a test holds that.
archetypes:
  Hoplite:
    text: Blocks with a great shield that seldom wears, and thrusts with a spear.
    Novice: {str: 13, con: 13, siz: 13, dex: 11, weapon: {name: short spear, attack: 40},
      shield: {name: hoplite, parry: 45}, armor: stiff leather}
    Seasoned: {str: 13, con: 13, siz: 13, dex: 11, weapon: {name: short spear, attack: 60},
      shield: {name: hoplite, parry: 65}, armor: cuirbouilli}
    Veteran: {str: 13, con: 13, siz: 13, dex: 11, weapon: {name: short spear, attack: 80},
      shield: {name: hoplite, parry: 85}, armor: bezainted}
    Master: {str: 13, con: 13, siz: 13, dex: 11, weapon: {name: short spear, attack: 100},
      shield: {name: hoplite, parry: 105}, armor: ringmail}
  Swordsman:
    text: Parries with a broadsword, which counters a failed attack and wears out.
    Novice: {str: 13, con: 13, siz: 13, dex: 14, weapon: {name: broadsword, attack: 40, parry: 45},
      armor: stiff leather}
    Seasoned: {str: 13, con: 13, siz: 13, dex: 14, weapon: {name: broadsword, attack: 60, parry: 65},
      armor: cuirbouilli}
    Veteran: {str: 13, con: 13, siz: 13, dex: 14, weapon: {name: broadsword, attack: 80, parry: 85}, armor: bezainted}
    Master: {str: 13, con: 13, siz: 13, dex: 14, weapon: {name: broadsword, attack: 100, parry: 105}, armor: ringmail}
  Raider:
    text: Hews through shields with an axe, and chooses between a small shield and a dodge.
    Novice: {str: 17, con: 13, siz: 16, dex: 10, dodge: 20, weapon: {name: battleaxe, attack: 40},
      shield: {name: target, parry: 30}, armor: soft leather}
    Seasoned: {str: 17, con: 13, siz: 16, dex: 10, dodge: 40, weapon: {name: battleaxe, attack: 60},
      shield: {name: target, parry: 50}, armor: stiff leather}
    Veteran: {str: 17, con: 13, siz: 16, dex: 10, dodge: 60, weapon: {name: battleaxe, attack: 80},
      shield: {name: target, parry: 70}, armor: cuirbouilli}
    Master: {str: 17, con: 13, siz: 16, dex: 10, dodge: 80, weapon: {name: battleaxe, attack: 100},
      shield: {name: target, parry: 90}, armor: bezainted}
  Skirmisher:
    text: Dodges, and strikes first with a long spear.
    Novice: {str: 13, con: 13, siz: 12, dex: 17, dodge: 50, weapon: {name: long spear, attack: 40},
      armor: soft leather}
    Seasoned: {str: 13, con: 13, siz: 12, dex: 17, dodge: 70, weapon: {name: long spear, attack: 60},
      armor: soft leather}
    Veteran: {str: 13, con: 13, siz: 12, dex: 17, dodge: 90, weapon: {name: long spear, attack: 80},
      armor: stiff leather}
    Master: {str: 13, con: 13, siz: 12, dex: 17, dodge: 110, weapon: {name: long spear, attack: 100},
      armor: cuirbouilli}
  Duelist:
    text: Entangles a failed attack in a swordbreaker, and has more skill than strength.
    Novice: {str: 13, con: 13, siz: 12, dex: 16, weapon: {name: scimitar, attack: 50},
      shield: {name: buckler, parry: 60, swordbreaker: true}, armor: stiff leather}
    Seasoned: {str: 13, con: 13, siz: 12, dex: 16, weapon: {name: scimitar, attack: 70},
      shield: {name: buckler, parry: 80, swordbreaker: true}, armor: cuirbouilli}
    Veteran: {str: 13, con: 13, siz: 12, dex: 16, weapon: {name: scimitar, attack: 90},
      shield: {name: buckler, parry: 100, swordbreaker: true}, armor: bezainted}
    Master: {str: 13, con: 13, siz: 12, dex: 16, weapon: {name: scimitar, attack: 110},
      shield: {name: buckler, parry: 120, swordbreaker: true}, armor: ringmail}
  Knight:
    text: Parries badly, trusts to armor, and crushes with a mace.
    Novice: {str: 16, con: 14, siz: 15, dex: 9, weapon: {name: heavy mace, attack: 40, parry: 20}, armor: ringmail}
    Seasoned: {str: 16, con: 14, siz: 15, dex: 9, weapon: {name: heavy mace, attack: 60, parry: 40}, armor: scale}
    Veteran: {str: 16, con: 14, siz: 15, dex: 9, weapon: {name: heavy mace, attack: 80, parry: 60}, armor: chain}
    Master: {str: 16, con: 14, siz: 15, dex: 9, weapon: {name: heavy mace, attack: 100, parry: 80}, armor: plate}
