# A character of each class, to start from. The keys under a level hold from that level on.
d20-parry:
  fighter:
    1: {str: 16, dex: 12, con: 14, weapon: longsword, armor: scale mail, shield: heavy shield, traits: [weapon focus]}
    2: {armor: banded mail}
    4: {str: 17, armor: full plate, traits: [weapon focus, weapon specialization]}
    8: {str: 18}
  rogue:
    1: {str: 12, dex: 16, con: 12, weapon: rapier, weapons: [shortbow], armor: leather}
    3: {armor: studded leather, traits: [weapon finesse]}
    8: {dex: 18}
  cleric:
    1: {str: 14, con: 14, casting: 2, weapon: heavy mace, armor: scale mail, shield: heavy shield,
      traits: [bless, cure light wounds 2]}
    3: {armor: banded mail, traits: [bless, cure light wounds 3, cure moderate wounds, hold person]}
    5: {casting: 3, traits: [bless, cure light wounds 3, cure moderate wounds 2, hold person, cure serious wounds 2]}
    7: {traits: [bless, cure moderate wounds 3, hold person, cure serious wounds 2, cure critical wounds]}
    9: {casting: 4, traits: [bless, hold person 2, cure serious wounds 3, cure critical wounds 2, flame strike]}
  wizard:
    1: {dex: 14, con: 12, casting: 3, weapon: light crossbow, traits: [magic missile, sleep]}
    3: {marks: {mage armor: 1}, traits: [magic missile, sleep, scorching ray 2]}
    5: {traits: [magic missile 3, glitterdust, scorching ray 2, fireball 2]}
    7: {traits: [magic missile 4, glitterdust, scorching ray 3, fireball 2, haste spell]}
    9: {casting: 4, traits: [magic missile 4, glitterdust, scorching ray 4, fireball 3, haste spell, cone of cold]}
  barbarian:
    1: {str: 16, dex: 14, con: 14, weapon: greataxe, armor: studded leather}
    2: {armor: chain shirt}
    8: {str: 18}
  paladin:
    1: {str: 15, con: 12, weapon: longsword, armor: scale mail, shield: heavy shield}
    4: {str: 16, armor: full plate}
  ranger:
    1: {str: 14, dex: 16, con: 12, weapon: longbow, weapons: [longsword], armor: studded leather,
      traits: [point blank shot]}
    3: {traits: [point blank shot, rapid shot, precise shot]}
    8: {dex: 18}
  monk:
    1: {str: 14, dex: 16, con: 12}
    8: {str: 16}
  druid:
    1: {str: 12, dex: 12, con: 14, casting: 2, weapon: scimitar, armor: hide, shield: heavy shield,
      traits: [cure light wounds 2]}
    5: {casting: 3, traits: [cure light wounds 3, cure moderate wounds 2]}
  sorcerer:
    1: {dex: 14, con: 12, casting: 3, weapon: light crossbow, traits: [magic missile 4]}
    4: {traits: [magic missile 7, scorching ray 4]}
    6: {traits: [magic missile 7, scorching ray 6, fireball 4]}
  bard:
    1: {str: 12, dex: 14, con: 12, weapon: rapier, weapons: [shortbow], armor: studded leather}
    3: {armor: chain shirt, traits: [weapon finesse]}
  warrior:
    1: {str: 13, con: 12, weapon: longsword, armor: studded leather, shield: light shield}

conan:
  barbarian:
    1: {str: 17, dex: 14, con: 14, weapon: greatsword, armor: leather jerkin}
  soldier:
    1: {str: 15, dex: 12, con: 14, weapon: broadsword, armor: mail shirt, shield: large shield}
    5: {str: 16, armor: mail hauberk}
  thief:
    1: {str: 12, dex: 17, con: 12, weapon: short sword, armor: quilted jerkin}
  borderer:
    1: {str: 14, dex: 16, con: 12, weapon: longbow, weapons: [axe], armor: leather jerkin}
  nomad:
    1: {str: 14, dex: 15, con: 14, weapon: scimitar, weapons: [hunting bow], armor: leather jerkin}
  pirate:
    1: {str: 15, dex: 15, con: 12, weapon: cutlass, armor: quilted jerkin}
  noble:
    1: {str: 14, dex: 12, con: 12, weapon: arming sword, armor: mail hauberk, shield: targe}
  scholar:
    1: {dex: 12, con: 12, weapon: staff}
  temptress:
    1: {dex: 16, con: 12, weapon: stiletto}
