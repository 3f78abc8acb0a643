# Riposte's own fighters for d20-parry. The archetypes of a tier are about even, and a test holds that.
archetypes:
  Brute:
    text: Strikes hard with a greataxe, and is too slow to parry well.
    Novice: {hp: 20, str: 16, dex: 10, base_attack: 2, weapon: greataxe, armor: studded leather}
    Seasoned: {hp: 34, str: 17, dex: 10, base_attack: 4, weapon: greataxe, armor: chain shirt}
    Veteran: {hp: 48, str: 18, dex: 10, base_attack: 6, weapon: greataxe, armor: chain shirt}
    Master: {hp: 68, str: 20, dex: 10, base_attack: 9, weapon: greataxe, armor: breastplate}
  Knight:
    text: Trusts to heavy armor and a shield.
    Novice: {hp: 16, str: 14, dex: 10, base_attack: 2, weapon: longsword, armor: scale mail, shield: heavy shield}
    Seasoned: {hp: 28, str: 15, dex: 10, base_attack: 4, weapon: longsword, armor: chainmail, shield: heavy shield}
    Veteran: {hp: 42, str: 16, dex: 10, base_attack: 6, weapon: longsword, armor: half-plate, shield: heavy shield}
    Master: {hp: 60, str: 17, dex: 10, base_attack: 9, weapon: longsword, armor: full plate, shield: heavy shield}
  Fencer:
    text: Parries with a rapier, and wins by the reprise.
    Novice: {hp: 16, str: 12, dex: 16, base_attack: 2, parry_bonus: 2, weapon: rapier, armor: leather,
      traits: [weapon finesse]}
    Seasoned: {hp: 28, str: 12, dex: 17, base_attack: 4, parry_bonus: 2, weapon: rapier, armor: studded leather,
      traits: [weapon finesse]}
    Veteran: {hp: 42, str: 13, dex: 18, base_attack: 6, parry_bonus: 3, weapon: rapier, armor: studded leather,
      traits: [weapon finesse]}
    Master: {hp: 60, str: 14, dex: 20, base_attack: 9, parry_bonus: 3, weapon: rapier, armor: studded leather,
      traits: [weapon finesse]}
  Duelist:
    text: Attacks with a sword, while a blade-breaker parries once a round.
    Novice: {hp: 16, str: 13, dex: 15, base_attack: 2, weapon: longsword, dagger: blade-breaker, armor: leather,
      traits: [two weapon fighting]}
    Seasoned: {hp: 28, str: 14, dex: 15, base_attack: 4, weapon: longsword, dagger: blade-breaker, armor: leather,
      traits: [two weapon fighting]}
    Veteran: {hp: 42, str: 14, dex: 16, base_attack: 6, weapon: longsword, dagger: blade-breaker,
      armor: studded leather, traits: [two weapon fighting]}
    Master: {hp: 60, str: 16, dex: 16, base_attack: 9, weapon: longsword, dagger: blade-breaker,
      armor: studded leather, traits: [two weapon fighting]}
  Acrobat:
    text: Is hard to hit, can tumble away, and stabs a foe who is caught flat-footed.
    Novice: {hp: 16, str: 12, dex: 18, base_attack: 1, dodge_bonus: 1, tumble: 5, initiative: 8, weapon: short sword,
      armor: leather, traits: [weapon finesse, sneak attack 1d6]}
    Seasoned: {hp: 28, str: 12, dex: 19, base_attack: 3, dodge_bonus: 1, tumble: 7, initiative: 8,
      weapon: short sword, armor: leather, traits: [weapon finesse, sneak attack 2d6]}
    Veteran: {hp: 42, str: 13, dex: 20, base_attack: 5, dodge_bonus: 2, tumble: 9, initiative: 9, weapon: short sword,
      armor: leather, traits: [weapon finesse, sneak attack 3d6]}
    Master: {hp: 60, str: 14, dex: 22, base_attack: 7, dodge_bonus: 2, tumble: 12, initiative: 10,
      weapon: short sword, armor: padded, traits: [weapon finesse, sneak attack 5d6]}
  Ranger:
    text: Has a blade in each hand, for more blows than a foe has parries.
    Novice: {hp: 16, str: 15, dex: 14, base_attack: 2, weapon: longsword, off_hand: short sword,
      armor: studded leather, traits: [two weapon fighting]}
    Seasoned: {hp: 28, str: 16, dex: 14, base_attack: 4, weapon: longsword, off_hand: short sword, armor: chain shirt,
      traits: [two weapon fighting]}
    Veteran: {hp: 42, str: 16, dex: 15, base_attack: 6, weapon: longsword, off_hand: short sword, armor: chain shirt,
      traits: [two weapon fighting]}
    Master: {hp: 60, str: 18, dex: 16, base_attack: 9, weapon: longsword, off_hand: short sword, armor: chain shirt,
      traits: [two weapon fighting]}
