# Riposte's own fighters for dsa3. The archetypes of a tier are about even, and a test holds that.
archetypes:
  Swordsman:
    text: Has a sword and a light shield, and can guard with either.
    Novice: {hp: 28, at: 11, pa: 10, strength: 13, courage: 12, self_control: 2, weapon: sword, armor: leather,
      shield: ordinary, tactics: {plus: 0}}
    Seasoned: {hp: 33, at: 13, pa: 12, strength: 14, courage: 13, self_control: 4, weapon: sword, armor: leather,
      shield: ordinary, tactics: {plus: 0}}
    Veteran: {hp: 38, at: 15, pa: 14, strength: 15, courage: 14, self_control: 6, weapon: sword, armor: leather,
      shield: ordinary, tactics: {plus: 0}}
    Master: {hp: 43, at: 17, pa: 16, strength: 16, courage: 15, self_control: 8, weapon: sword, armor: leather,
      shield: ordinary, tactics: {plus: 0}}
  Berserker:
    text: Hardly parries, and trades AT for damage with a great axe.
    Novice: {hp: 28, at: 11, pa: 7, strength: 14, courage: 15, self_control: 4, weapon: barbarian battle-axe,
      armor: clothes}
    Seasoned: {hp: 33, at: 13, pa: 9, strength: 15, courage: 16, self_control: 6, weapon: barbarian battle-axe,
      armor: clothes}
    Veteran: {hp: 38, at: 15, pa: 11, strength: 16, courage: 17, self_control: 8, weapon: barbarian battle-axe,
      armor: clothes}
    Master: {hp: 43, at: 17, pa: 13, strength: 17, courage: 18, self_control: 10, weapon: barbarian battle-axe,
      armor: clothes}
  Knight:
    text: Bears a great handicap for armor that stops most of a blow.
    Novice: {hp: 28, at: 11, pa: 9, strength: 13, courage: 13, self_control: 3, weapon: bastard sword,
      armor: [scale, helmet], tactics: {plus: 0}}
    Seasoned: {hp: 33, at: 13, pa: 11, strength: 14, courage: 14, self_control: 5, weapon: bastard sword,
      armor: [scale, helmet], tactics: {plus: 0}}
    Veteran: {hp: 38, at: 15, pa: 13, strength: 15, courage: 15, self_control: 7, weapon: bastard sword,
      armor: [scale, helmet], tactics: {plus: 0}}
    Master: {hp: 43, at: 17, pa: 15, strength: 16, courage: 16, self_control: 9, weapon: bastard sword,
      armor: [scale, helmet], tactics: {plus: 0}}
  Fencer:
    text: Wears little, parries with a saber, and feints to open a good guard.
    Novice: {hp: 28, at: 12, pa: 12, strength: 12, courage: 14, self_control: 1, weapon: saber, armor: clothes,
      traits: [feint], tactics: {plus: 0, feint: 0}}
    Seasoned: {hp: 33, at: 14, pa: 14, strength: 13, courage: 15, self_control: 3, weapon: saber, armor: clothes,
      traits: [feint], tactics: {plus: 0, feint: 1}}
    Veteran: {hp: 38, at: 16, pa: 16, strength: 14, courage: 16, self_control: 5, weapon: saber, armor: clothes,
      traits: [feint], tactics: {plus: 0, feint: 3}}
    Master: {hp: 43, at: 18, pa: 18, strength: 15, courage: 17, self_control: 7, weapon: saber, armor: clothes,
      traits: [feint], tactics: {plus: 0, feint: 5}}
  Shieldbearer:
    text: Hides behind a heavy shield, and waits for the mace to land.
    Novice: {hp: 28, at: 11, pa: 12, strength: 14, courage: 10, self_control: 2, weapon: mace, armor: leather,
      shield: knight, tactics: {plus: 0, guard: shield}}
    Seasoned: {hp: 33, at: 13, pa: 14, strength: 15, courage: 11, self_control: 4, weapon: mace, armor: leather,
      shield: knight, tactics: {plus: 0, guard: shield}}
    Veteran: {hp: 38, at: 15, pa: 16, strength: 16, courage: 12, self_control: 6, weapon: mace, armor: leather,
      shield: knight, tactics: {plus: 0, guard: shield}}
    Master: {hp: 43, at: 17, pa: 18, strength: 17, courage: 13, self_control: 8, weapon: mace, armor: leather,
      shield: knight, tactics: {plus: 0, guard: shield}}
  Rogue:
    text: Stabs twice a turn with a short sword, past the one parry, and can dodge.
    Novice: {hp: 28, at: 11, pa: 9, dodge: 12, strength: 12, courage: 11, self_control: 0, weapon: short sword,
      armor: clothes, traits: [extra attacks], tactics: {plus: 0}}
    Seasoned: {hp: 33, at: 13, pa: 11, dodge: 14, strength: 13, courage: 12, self_control: 2, weapon: short sword,
      armor: clothes, traits: [extra attacks], tactics: {plus: 0}}
    Veteran: {hp: 38, at: 15, pa: 13, dodge: 16, strength: 14, courage: 13, self_control: 4, weapon: short sword,
      armor: clothes, traits: [extra attacks], tactics: {plus: 0}}
    Master: {hp: 43, at: 17, pa: 15, dodge: 18, strength: 15, courage: 14, self_control: 6, weapon: short sword,
      armor: clothes, traits: [extra attacks], tactics: {plus: 0}}
