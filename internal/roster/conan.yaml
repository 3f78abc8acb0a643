# Riposte's own fighters for conan. The archetypes of a tier are about even, and a test holds that.
archetypes:
  Barbarian:
    text: Swings a sword in both hands, wears little and dodges.
    Novice: {hp: 22, str: 16, dex: 14, level: 2, base_attack: 2, base_dodge: 1, base_parry: 0, fortitude: 5,
      weapon: {name: broadsword, two_handed: true}, armor: quilted jerkin, traits: [uncanny dodge],
      tactics: {finesse: false}}
    Seasoned: {hp: 34, str: 17, dex: 14, level: 4, base_attack: 4, base_dodge: 3, base_parry: 1, fortitude: 6,
      weapon: {name: broadsword, two_handed: true}, armor: quilted jerkin, traits: [uncanny dodge],
      tactics: {finesse: false}}
    Veteran: {hp: 46, str: 18, dex: 15, level: 6, base_attack: 6, base_dodge: 4, base_parry: 2, fortitude: 7,
      weapon: {name: broadsword, two_handed: true}, armor: leather jerkin, traits: [uncanny dodge],
      tactics: {finesse: false}}
    Master: {hp: 58, str: 18, dex: 16, level: 8, base_attack: 8, base_dodge: 6, base_parry: 3, fortitude: 8,
      weapon: {name: broadsword, two_handed: true}, armor: leather jerkin, traits: [uncanny dodge],
      tactics: {finesse: false}}
  Soldier:
    text: Parries behind a large shield.
    Novice: {hp: 18, str: 14, dex: 10, level: 2, base_attack: 2, base_dodge: 1, base_parry: 1, fortitude: 4,
      weapon: broadsword, armor: leather jerkin, shield: large shield}
    Seasoned: {hp: 30, str: 15, dex: 10, level: 4, base_attack: 4, base_dodge: 2, base_parry: 3, fortitude: 5,
      weapon: broadsword, armor: leather jerkin, shield: large shield}
    Veteran: {hp: 42, str: 16, dex: 10, level: 6, base_attack: 6, base_dodge: 3, base_parry: 4, fortitude: 6,
      weapon: broadsword, armor: mail shirt, shield: large shield}
    Master: {hp: 54, str: 16, dex: 10, level: 8, base_attack: 8, base_dodge: 4, base_parry: 6, fortitude: 7,
      weapon: broadsword, armor: mail shirt, shield: large shield}
  Knight:
    text: Lets armor take the blows, and pierces the foe's with a pollaxe.
    Novice: {hp: 18, str: 13, dex: 8, level: 2, base_attack: 1, base_dodge: 0, base_parry: 1, fortitude: 4,
      weapon: pollaxe, armor: mail hauberk}
    Seasoned: {hp: 30, str: 14, dex: 8, level: 4, base_attack: 3, base_dodge: 1, base_parry: 2, fortitude: 5,
      weapon: pollaxe, armor: mail hauberk}
    Veteran: {hp: 42, str: 14, dex: 8, level: 6, base_attack: 4, base_dodge: 2, base_parry: 3, fortitude: 6,
      weapon: pollaxe, armor: mail shirt and breastplate}
    Master: {hp: 54, str: 15, dex: 8, level: 8, base_attack: 6, base_dodge: 3, base_parry: 4, fortitude: 7,
      weapon: pollaxe, armor: mail shirt and breastplate}
  Thief:
    text: Strikes first, dodges, and slips a blade past armor by finesse.
    Novice: {hp: 16, str: 12, dex: 18, level: 2, base_attack: 1, base_dodge: 1, base_parry: 1, fortitude: 3,
      initiative: 7, sneak_attack: 1d6, weapon: short sword, armor: quilted jerkin, traits: [dodge]}
    Seasoned: {hp: 26, str: 12, dex: 19, level: 4, base_attack: 3, base_dodge: 3, base_parry: 2, fortitude: 4,
      initiative: 8, sneak_attack: 2d6, weapon: short sword, armor: quilted jerkin, traits: [dodge]}
    Veteran: {hp: 36, str: 13, dex: 20, level: 6, base_attack: 4, base_dodge: 4, base_parry: 3, fortitude: 5,
      initiative: 10, sneak_attack: 2d6, weapon: short sword, armor: quilted jerkin, traits: [dodge]}
    Master: {hp: 46, str: 14, dex: 22, level: 8, base_attack: 6, base_dodge: 6, base_parry: 4, fortitude: 6,
      initiative: 12, sneak_attack: 3d6, weapon: short sword, armor: quilted jerkin, traits: [dodge]}
  Corsair:
    text: Has a weapon in each hand, whose many light blows suit an unarmored foe.
    Novice: {hp: 18, str: 15, dex: 14, level: 2, base_attack: 1, base_dodge: 1, base_parry: 1, fortitude: 4,
      weapon: scimitar, off_hand: axe, armor: leather jerkin, traits: [two weapon combat]}
    Seasoned: {hp: 30, str: 16, dex: 14, level: 4, base_attack: 3, base_dodge: 3, base_parry: 2, fortitude: 5,
      weapon: scimitar, off_hand: axe, armor: leather jerkin, traits: [two weapon combat]}
    Veteran: {hp: 42, str: 16, dex: 16, level: 6, base_attack: 4, base_dodge: 4, base_parry: 3, fortitude: 6,
      weapon: scimitar, off_hand: axe, armor: leather jerkin, traits: [two weapon combat]}
    Master: {hp: 54, str: 17, dex: 16, level: 8, base_attack: 6, base_dodge: 6, base_parry: 4, fortitude: 7,
      weapon: scimitar, off_hand: axe, armor: leather jerkin, traits: [two weapon combat]}
  Fencer:
    text: Parries with sword and buckler, and ripostes a clumsy attack.
    Novice: {hp: 18, str: 14, dex: 15, level: 2, base_attack: 2, base_dodge: 1, base_parry: 1, fortitude: 3,
      parry_bonus: 2, weapon: arming sword, armor: quilted jerkin, shield: buckler, traits: [parry, riposte]}
    Seasoned: {hp: 30, str: 14, dex: 16, level: 4, base_attack: 4, base_dodge: 2, base_parry: 3, fortitude: 4,
      parry_bonus: 2, weapon: arming sword, armor: quilted jerkin, shield: buckler, traits: [parry, riposte]}
    Veteran: {hp: 42, str: 14, dex: 17, level: 6, base_attack: 6, base_dodge: 3, base_parry: 4, fortitude: 5,
      parry_bonus: 2, weapon: arming sword, armor: quilted jerkin, shield: buckler, traits: [parry, riposte]}
    Master: {hp: 54, str: 16, dex: 18, level: 8, base_attack: 8, base_dodge: 4, base_parry: 6, fortitude: 6,
      parry_bonus: 2, weapon: arming sword, armor: quilted jerkin, shield: buckler, traits: [parry, riposte]}
