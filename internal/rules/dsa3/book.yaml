title: "The Dark Eye, third edition"
summary: "The attacker rolls under AT on a d20, and the defender answers under PA, with a weapon or a shield."

rules:
  D1:
    title: The guard
    source: core
    text: "A fighter guards with the weapon or the shield, declared before the dice. A shield counts only while it is the guard, and cannot go with a two-handed weapon."
    rulings:
      - "No weapon means unarmed: 1d6, CV 2/0, and nothing to break."
  D2:
    title: Handicap
    source: core
    text: "The handicaps of armor and shield are added. AT loses half, rounded down, and PA half, rounded up."
  D3:
    title: Shields
    source: core
    text: "A shield's CV adds to the weapon's."
    rulings:
      - "Where no weapons are compared, its two figures add straight to AT and PA."
  D4:
    title: Weapon comparison
    source: game
    text: "In melee, the attacker's attack figure meets the defender's parry figure. Whoever has the lower one loses the difference, and nobody gains."
  D5:
    title: AT+
    source: core
    text: "An attack at AT - n deals n more. If its roll fails, the attacker's PA is n lower until their next turn. attack_penalty lowers AT, and parry_penalty lowers PA but no dodge."
  D6:
    title: Rolls
    source: game
    text: "A d20 succeeds at or under its value; a 1 always does, and a 20 never. The defender rolls only against a successful attack. A natural 20 is a fumble for the game master, rolled on their fumble_table if there is one."
    rulings:
      - "A surprised defender has no defense."
      - "The round's parry is spent only when it is rolled."
    unverified:
      - "There is one parry or dodge a round."
  D7:
    title: Brilliant parry
    source: core
    text: "A parry at half the PA or less. A dodge is never brilliant."
    rulings:
      - "A natural 1 is brilliant at any PA."
  D8:
    title: Damage
    source: game
    text: "The weapon's roll, plus AT+ and strength, less protection."
  D9:
    title: High strength
    source: core
    text: "A melee blow deals 1 more for each point of strength above the weapon's threshold."
  D10:
    title: Brilliant attack
    source: core
    text: "A humanoid's natural 1. Only a brilliant parry stops it, and it cannot be dodged. One d20 replaces the weapon's dice, and armor does not count."
    rulings:
      - "It happens in melee only."
  D11:
    title: Breaking
    source: game
    text: "When a brilliant parry stops a brilliant attack, each of the two items breaks on a d20 at or under its BF. One that held has its BF raised by 1."
    rulings:
      - "The BF rises once, when the fight ends, or when the item is put away."
  D12:
    title: Missiles
    source: core
    text: "The attack is at ranged less the armor's whole handicap. Only a shield can parry it."
    rulings:
      - "A carried shield meets a missile whatever the guard."
  D13:
    title: Dodging
    source: game
    text: "A fighter with a dodge value may dodge a melee attack in place of a parry."
    rulings:
      - "A dodge is one roll, and rolling it costs the dodger's next attack."
    unverified:
      - "The whole handicap comes off the dodge."
  D14:
    title: Going down
    source: game
    text: "Life under out_below is out. A humanoid who takes more than self_control_above from one blow tests Self-control on three d20, against courage, strength and strength. Failure is helpless for 1d6+3 rounds in a saved fight, and counts as out everywhere else."
    rulings:
      - "A helpless fighter loses that many turns, and has no defense."
      - "The test is the same for any damage. In some fan references each point over the limit makes it 1 harder, which the option self_control_harder plays."
  D15:
    title: Turns
    source: game
    text: "Higher courage strikes first. Each turn the attacker picks an AT+ below the AT, and then the defender picks parry or dodge."
    rulings:
      - "A coin settles equal courage."
      - "In a duel the first striker declares a guard, then the other, and both keep it. At the table a fighter may change it on their turn."
  D16:
    title: Creatures
    source: ruling
    text: "A creature's attacks replace its weapon, and all are made each turn. The first is the one that parries."
    rulings:
      - "After several failed attacks with AT+, the largest lowers PA."

notes:
  - "The prices and weights of weapons and armor are from a computer game of this edition (unverified)."
  - "Some fan references put D14 at 5 life or less and 15 damage or more: out_below: 6 and self_control_above: 14 give theirs. They also spare D13's dodger attacks for a round, which no option does."
  - "Weight is in ounces and price in silver. German keys and names work too. Under a weapon, HP means its damage."

catalog:
  weapons:
    dagger: {aka: Dolch, damage: 1d6+1, strength: 15, bf: 3, cv: 2/1, tags: [piercing, slashing], weight: 20, price: 20}
    short sword: {aka: Kurzschwert, damage: 1d6+2, strength: 15, bf: 1, cv: 5/5, tags: [piercing], weight: 40, price: 45}
    saber: {aka: Säbel, damage: 1d6+3, strength: 15, bf: 2, cv: 7/7, tags: [slashing], weight: 60, price: 60}
    foil: {aka: Florett, damage: 1d6+3, strength: 16, bf: 3, cv: 7/5, tags: [piercing], weight: 30, price: 50}
    sword: {aka: Schwert, damage: 1d6+4, strength: 14, bf: 1, cv: 7/7, tags: [slashing], weight: 80, price: 85}
    bastard sword: {aka: Bastardschwert, damage: 1d6+5, strength: 14, bf: 2, cv: 8/6, tags: [slashing], weight: 140, price: 110}
    two-handed sword: {aka: Zweihänder, damage: 2d6+4, strength: 14, bf: 3, cv: 9/5, two_handed: true, tags: [slashing], weight: 160, price: 135}
    war hatchet: {aka: Kriegsbeil, damage: 1d6+4, strength: 13, bf: 2, cv: 8/4, tags: [slashing], weight: 120, price: 50}
    barbarian battle-axe: {aka: Barbarenstreitaxt, damage: 2d6+4, strength: 14, bf: 3, cv: 10/2, two_handed: true, tags: [slashing], weight: 150, price: 110}
    mace: {aka: Streitkolben, damage: 1d6+4, strength: 13, bf: 1, cv: 7/5, tags: [bludgeoning], weight: 110, price: 50}
    club: {aka: Knüppel, damage: 1d6+1, strength: 14, bf: 6, cv: 5/3, tags: [bludgeoning], weight: 60, price: 5}
    morning star: {aka: Morgenstern, damage: 1d6+5, strength: 16, bf: 2, cv: 7/2, tags: [bludgeoning, piercing], weight: 120, price: 50}
    spear: {aka: Speer, damage: 1d6+3, strength: 16, bf: 5, cv: 5/4, tags: [piercing], weight: 80, price: 30}
    quarterstaff: {aka: Kampfstab, damage: 1d6+1, strength: 15, bf: 5, cv: 6/6, two_handed: true, tags: [bludgeoning], weight: 70, price: 15}
    short bow: {aka: Kurzbogen, damage: 1d6+3, missile: true, two_handed: true, tags: [piercing], weight: 20, price: 45}
    long bow: {aka: Langbogen, damage: 1d6+4, missile: true, two_handed: true, tags: [piercing], weight: 30, price: 50}
    light crossbow: {aka: Leichte Armbrust, damage: 2d6+2, missile: true, two_handed: true, tags: [piercing], weight: 200, price: 123}
  armor:
    clothes: {aka: Kleidung, protection: 1, handicap: 1, weight: 60, price: 5}
    padded tunic: {aka: Wattierter Waffenrock, protection: 2, handicap: 2, weight: 120, price: 50}
    leather: {aka: Lederrüstung, protection: 3, handicap: 3, weight: 180, price: 80}
    chain mail: {aka: Kettenhemd, protection: 4, handicap: 4, weight: 320, price: 200}
    scale: {aka: Schuppenpanzer, protection: 5, handicap: 5, weight: 480, price: 1000}
    knight's armor: {aka: Ritterrüstung, protection: 11, handicap: 10}
    helmet: {aka: Helm, protection: 1, handicap: 1, weight: 90, price: 40}
    greaves: {aka: Beinschienen, protection: 1, handicap: 1}
  shields:
    ordinary: {aka: Holzschild, cv: -1/+1, bf: 3, handicap: 1, weight: 140, price: 25}
    strong: {aka: Verstärkter Schild, cv: -1/+1, bf: 0, handicap: 1, weight: 160, price: 35}
    novadi: {aka: Novadischild, cv: -1/+2, bf: 5, handicap: 2, weight: 80, price: 20}
    thorwal: {aka: Thorwalerschild, cv: -2/+2, bf: 3, handicap: 2, weight: 160, price: 30}
    knight: {aka: Ritterschild, cv: -3/+3, bf: 2, handicap: 3, weight: 200, price: 45}
