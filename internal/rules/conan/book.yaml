title: "Conan d20"
summary: "Armor absorbs damage, and the defender declares Dodge or Parry before each attack."

rules:
  C1:
    title: Ability modifiers
    source: game
    text: "Half of the score above 10, rounded down. Ability damage lowers the score first, to 0 at the least."
  C2:
    title: Size
    source: core
    text: "Attack and Defense change by -8, -4, -2, -1, 0, +1, +2, +4 or +8, from colossal to fine."
  C3:
    title: Attack bonus
    source: core
    text: "Base attack, Str, size and attack_bonus. A ranged attack takes Dex for Str, and carries 5 increments if thrown or 10 if shot."
    rulings:
      - "A distance of 0 is melee. A weapon with no range cannot attack beyond its reach."
    unverified:
      - "Each full range increment costs 2."
  C4:
    title: Circumstances
    source: game
    text: "In melee: charging +2, flanking +2, a helpless target +4, and +1 for each earlier attacker this round. An improvised or unfamiliar weapon is -4; versatility makes that -2, and 0 from level 7."
    rulings:
      - "Earlier attackers are the other fighters who have attacked that defender in melee in this round."
  C5:
    title: Several attacks
    source: game
    text: "Base attack 6, 11 and 16 each give one more attack, each at a further -5. An off-hand weapon strikes last, at the top bonus, and all attacks then take -6, or -2 if it is light; two_weapon_combat eases that by 2."
    rulings:
      - "The attack number after the last main attack is the off-hand attack."
  C6:
    title: Hits and criticals
    source: game
    text: "d20 plus the bonus must reach the Defense. A 1 always misses and a 20 always hits. A hit in the threat range is critical if a second roll hits too."
  C7:
    title: Base Defense
    source: core
    text: "10 plus size. defense_bonus, a Dex penalty and -2 after a charge count for every defense, and for none."
  C8:
    title: Dodge
    source: core
    text: "Adds the Dex bonus up to max_dex, base dodge, dodge_bonus and 1 for the feat. It is -2 with no free or friendly square beside the defender. A shield helps against ranged attacks only."
  C9:
    title: Parry
    source: core
    text: "Adds Str, base parry, parry_bonus, 1 for the feat, and the shield. Ranged attacks cannot be parried. A reach weapon parries an adjacent foe, but cannot strike one."
    rulings:
      - "A Str penalty lowers Parry."
      - "In a duel each fighter steps to their own reach."
  C10:
    title: Parrying with the wrong thing
    source: core
    text: "With no shield, Parry is -4 unarmed (improved_unarmed_strike lifts it) and -1 with an improvised or unfamiliar weapon (versatility lifts it). The better of two weapons counts."
    rulings:
      - "A bow, crossbow or sling parries as an improvised weapon."
  C11:
    title: No defense
    source: core
    text: "A flat-footed, immobile or helpless defender can neither dodge nor parry. A helpless one defends with Dex 0."
  C12:
    title: Strength and damage
    source: core
    text: "Melee, thrown and sling attacks add Str: half a bonus in the off hand, and one and a half times in two hands unless the weapon is light. A bow adds Str up to its rating, and is -2 to hit if the rating is too high for the archer. A crossbow adds nothing."
    rulings:
      - "A Str penalty is never scaled."
  C13:
    title: Multiplied damage
    source: core
    text: "The weapon's dice, Str and damage_bonus are rolled that many times, and multipliers add: x2 with x2 is x3. The total is at least 1 before armor. extra_damage is added once."
    rulings:
      - "With table dice, each multiple is a roll of its own, so each takes its own =total."
  C14:
    title: Armor
    source: game
    text: "DR comes off the damage. It is halved if the weapon has ap, and ap plus Str less range increments reaches the DR. For that, a bow counts the Str that it adds to damage."
    unverified:
      - "A crossbow counts no Str for piercing."
  C15:
    title: Finesse
    source: game
    text: "A finesse weapon in melee may use Dex to hit. It then never halves DR, but ignores armor if the roll reaches Defense plus DR."
  C16:
    title: Sneak attack
    source: core
    text: "Its dice are added once, against no defense or a flanked melee target, within 30 feet, and only if the blow gets through the armor without them."
  C17:
    title: Ability damage
    source: core
    text: "A lowered score changes all that follows from it, saves too, at once. Each point of Con modifier lost costs as many hit points as the fighter's level, full ones too. A score of 0 is out. A day of rest heals a point."
    rulings:
      - "Only a hit that deals damage rolls it, Str first."
      - "Con that is healed brings its hit points back."
  C18:
    title: Going down
    source: game
    text: "Damage of massive_damage or more calls for a Fortitude save against 10 plus half the damage, and failure is out. It also takes 1d4 off the armor's DR, unless the attack used finesse."
    rulings:
      - "0 hit points or fewer is out."
      - "In a saved fight, the DR comes off the pieces of armor in the order listed."
    unverified:
      - "On the save, a 1 fails and a 20 passes."
  C19:
    title: Turns
    source: game
    text: "Initiative is d20 plus the bonus; a tie goes to the higher bonus, then to a coin. Under flat_footed_start nobody defends before their first turn. Before each attack the attacker decides on finesse, and then the defender on Dodge or Parry."
  C20:
    title: Natural weapons
    source: game
    text: "A creature's attacks replace its weapons and C5. Each is at the top bonus, but a secondary one is -5 and adds Str as an off hand. The creature counts as armed."
  C21:
    title: Classes
    source: game
    text: "A class at level L gives the base attack, dodge and parry, the saves and the features of the catalog's table, where a number is the level at which one is gained. A good save is 2 + L/2, and any other L/3. Initiative takes the base Reflex."
    rulings:
      - "Several classes add up. A key or a trait that the sheet gives takes the place of the class's."
      - "With no hp, level 1 gives the first class's die at its highest, and each later level its mean, rounded down at the end. Each adds the Con modifier. The total is at least 1."
      - "The levels of several classes are taken in the order written, and a trait reads the first as class."
    unverified:
      - "A level past 10 gives only 3, 2 or 1 hit points, for a d10, d8 or d6."

notes:
  - "Prices are in silver."
  - "Two suits go together only where the catalog lists the pair. Helmets add to any suit."

catalog:
  weapons:
    dagger: {hands: light, damage: 1d4, critical: 19-20/x2, ap: 1, finesse: true, range: 10, tags: [piercing, slashing], price: 3}
    stiletto: {hands: light, damage: 1d4, critical: x4, ap: 1, finesse: true, tags: [piercing], price: 2}
    poniard: {hands: light, damage: 1d6, critical: 19-20/x2, ap: 1, finesse: true, range: 5, tags: [piercing], price: 10}
    short sword: {hands: light, damage: 1d8, critical: 19-20/x2, ap: 1, finesse: true, tags: [piercing], price: 50}
    axe: {hands: light, damage: 1d8, critical: x3, ap: 1, finesse: true, range: 10, tags: [slashing], price: 3}
    club: {hands: one, damage: 1d8, critical: x2, ap: 1, range: 10, tags: [bludgeoning], price: 0}
    heavy mace: {hands: one, damage: 1d10, critical: x2, ap: 4, tags: [bludgeoning], price: 3}
    arming sword: {hands: one, damage: 1d10, critical: 19-20/x2, ap: 2, finesse: true, tags: [slashing], price: 100}
    broadsword: {hands: one, damage: 1d10, critical: 19-20/x2, ap: 3, finesse_two_handed: true, tags: [slashing], price: 125}
    scimitar: {hands: one, damage: 1d8, critical: 18-20/x2, ap: 2, tags: [slashing], price: 75}
    battleaxe: {hands: one, damage: 1d10, critical: x3, ap: 4, tags: [slashing], price: 5}
    warhammer: {hands: one, damage: 1d6, critical: x3, ap: 7, tags: [bludgeoning], price: 7}
    war spear: {hands: two, damage: 1d10, critical: x3, ap: 2, finesse: true, reach: true, tags: [piercing], price: 3}
    greatsword: {hands: two, damage: 1d10+1d8, critical: 19-20/x2, ap: 4, tags: [slashing], price: 200}
    bardiche: {hands: two, damage: 1d10+1d8, critical: x3, ap: 5, tags: [slashing], price: 8}
    pollaxe: {hands: two, damage: 2d6, critical: x3, ap: 8, tags: [slashing], price: 8}
    knife: {hands: light, damage: 1d4, critical: x2, ap: 0, finesse: true, range: 10, tags: [slashing], price: 1}
    hatchet: {hands: light, damage: 1d6, critical: x3, ap: 1, finesse: true, range: 10, tags: [slashing], price: 2}
    hunting spear: {hands: one, damage: 1d8, critical: x2, ap: 1, range: 10, tags: [piercing], price: 2}
    javelin: {hands: one, damage: 1d8, critical: x2, ap: 1, range: 30, tags: [piercing], price: 3}
    cutlass: {hands: one, damage: 1d10, critical: 19-20/x2, ap: 2, tags: [slashing], price: 50}
    sabre: {aka: saber, hands: one, damage: 1d10, critical: 18-20/x2, ap: 2, tags: [slashing], price: 125}
    war sword: {hands: one, damage: 1d12, critical: 19-20/x2, ap: 3, finesse_two_handed: true, tags: [slashing], price: 150}
    staff: {hands: two, damage: 2d4, critical: x2, ap: 1, finesse: true, tags: [bludgeoning], price: 0}
    war club: {hands: two, damage: 2d6, critical: x2, ap: 4, tags: [bludgeoning], price: 3}
    tulwar: {hands: two, damage: 2d8, critical: 18-20/x2, ap: 3, tags: [slashing], price: 150}
    sling: {hands: one, damage: 1d8, critical: x2, ap: 1, kind: sling, range: 40, reload: move, tags: [bludgeoning], price: 1}
    hunting bow: {hands: two, damage: 1d8, critical: x2, ap: 1, kind: bow, range: 50, tags: [piercing], price: 3}
    longbow: {hands: two, damage: 1d12, critical: x3, ap: 5, kind: bow, range: 80, tags: [piercing], price: 20}
    crossbow: {hands: two, damage: 2d6, critical: x2, ap: 4, kind: crossbow, range: 60, reload: round, tags: [piercing], price: 12}
  armor:
    quilted jerkin: {dr: 3, max_dex: 7, suit: true, price: 45}
    leather jerkin: {dr: 4, max_dex: 6, suit: true, price: 10}
    mail shirt: {dr: 5, max_dex: 4, suit: true, price: 400}
    scale corselet: {dr: 5, max_dex: 3, suit: true, price: 100}
    mail hauberk: {dr: 6, max_dex: 3, suit: true, price: 800}
    breastplate: {dr: 6, max_dex: 4, suit: true, price: 2000}
    mail shirt and breastplate: {dr: 8, max_dex: 2, suit: true, price: 2400}
    mail hauberk and breastplate: {dr: 9, max_dex: 1, suit: true, price: 2800}
    plate: {dr: 10, max_dex: 2, suit: true, price: 6500}
    steel cap: {dr: 1, price: 40}
    great helm: {dr: 2, price: 350}
  shields:
    buckler: {bonus: 2, price: 5}
    targe: {bonus: 3, price: 3}
    large shield: {bonus: 4, price: 7}
