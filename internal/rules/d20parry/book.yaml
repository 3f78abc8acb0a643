title: "d20 3.5 with defensive and parry modes"
summary: "A fighter may give up attacking to weave between hexes, or to meet each blow with an opposed roll."

rules:
  P1:
    title: The base game
    source: game
    text: "Modifiers, size, attack bonus, range, several attacks, criticals and damage work as in conan's C1 to C3, C5, C6, C12, C13 and C20. Charging and flanking are +2 each in melee. enhancement adds to attack and damage. Armor does not reduce damage."
    rulings:
      - "0 hit points or fewer is out."
      - "No shield can go with a weapon held in two hands."
  P2:
    title: Armor class
    source: game
    text: "10 plus size, Dex up to max_dex, dodge, deflection, armor, shield, natural armor, and 1 for a dagger. A touch attack ignores armor, shield and natural armor. A flat-footed defender loses Dex and dodge bonuses, and has only the normal defense. A charge costs 2 AC until the next turn."
    rulings:
      - "A touch attack ignores the dagger's point too."
  P3:
    title: Stances
    source: core
    text: "A stance is announced as a turn begins, and holds until the next. defensive gives up attacks and movement; parry turns attacks into parries."
    rulings:
      - "Until their first turn, a fighter's stance is normal."
  P4:
    title: Fighting defensively
    source: core
    text: "AC +10 with two open hexes beside the defender, +5 with one. With none, the fighter must parry, or stand normally if unable to. Flanking does not count."
  P5:
    title: Giving way
    source: core
    text: "On a map each melee attack moves the defender to an open hex, and the attacker follows. When the hexes run out, the defender chooses between parry and normal."
    rulings:
      - "Unless told where, the defender takes the hex with the most open neighbors."
  P6:
    title: Tumbling through
    source: core
    text: "A defensive fighter may roll ranks plus Dex less check penalties against the attack's total; a tie passes. Passing ends the attacker's turn. Failing loses the stance's AC for all of it."
    rulings:
      - "It needs ranks, and is only against the first melee attack of a turn."
      - "On passing, that attack meets the defensive AC. Flanking stays off either way."
      - "After a failed tumble the defender gives way as usual."
  P7:
    title: Defensive against missiles
    source: core
    text: "The bonus is halved, plus 1 for every 5 tumble."
    rulings:
      - "Ranks count, not the whole skill."
  P8:
    title: Ranged touch attacks
    source: core
    text: "A defensive fighter gains nothing against them, unless focused on the caster: then +5, plus 1 for every 5 ranks. A focused fighter can be flanked."
  P9:
    title: Parry mode
    source: core
    text: "It needs a melee weapon or natural attacks, and gives AC +2. There are as many parries in a round as attacks, against everybody or only parry_against. The AC stays when they are spent."
    rulings:
      - "The AC bonus is halved against missiles, and is nothing against a ranged touch attack."
  P10:
    title: The parry roll
    source: core
    text: "d20 plus base attack, Dex with no cap, dodge_bonus and parry_bonus. Reaching the attack's total stops it."
    rulings:
      - "Only totals count, so a natural 20 can be parried."
      - "Each parry has the whole base attack; under iterative_parries each later one is at a further -5."
      - "A ranged touch attack cannot be parried."
  P11:
    title: Which attacks use a parry
    source: ruling
    text: "Every attack does, even one that would miss, and such a parry can earn all that any can. With parry_misses off, only those that would hit."
  P12:
    title: The reprise
    source: core
    text: "A parry that beats a melee attack by reprise_margin earns one attack at once, at the top bonus less reprise_penalty."
    rulings:
      - "It can be critical, and cannot be parried."
      - "A dagger's holder with no melee weapon in the main hand makes it unarmed."
  P13:
    title: Parrying missiles
    source: core
    text: "-4, and a further -2 for each missile already parried at in this round."
    rulings:
      - "It earns no reprise."
  P14:
    title: The parrying dagger
    source: core
    text: "It needs two_weapon_fighting and a free off hand. It rolls P10's parry against an attack that would hit and that parry mode did not meet, at -4 against a missile, and can earn a reprise."
    rulings:
      - "It works once a round, in any stance, and is never lowered by iterative_parries."
      - "It earns no reprise in the defensive stance."
  P15:
    title: The blade-breaker
    source: core
    text: "Its holder's parry of a melee attack can break a bladed weapon. A magic one saves with d20 + 2 + one and a half times its enhancement. The attacker fights on unarmed."
    rulings:
      - "It breaks on a natural 19 or 20, and the save is against the parry's total."
      - "Of a creature's attacks, only those with that blade become unarmed ones."
  P16:
    title: Turns
    source: game
    text: "Initiative and flat_footed_start are as in C19. In a duel a fighter picks a stance each turn, and decides on a tumble before the first attack is rolled."
    rulings:
      - "A dagger parry is always tried."
  P17:
    title: Two weapons
    source: game
    text: "An off_hand weapon, in place of a shield or dagger, makes one more attack, last, with half Str. The main and off hands are -6 and -10, or both -4 with two weapon fighting; a light off-hand weapon eases both by 2. It adds no parry, and its penalty holds for a reprise."
    rulings:
      - "A blade-breaker that breaks the off-hand weapon leaves the main one whole."
  P18:
    title: Gear and size
    source: game
    text: "Of two suits only the better counts. A buckler may go with a bow or crossbow, and a rapier in two hands adds Str once. A tower shield caps Dex, and its holder's attacks are -2. The catalog's dice are a medium fighter's, and change a step for each size unless the sheet gives damage."
    rulings:
      - "Unarmed is 1d3 at any size, and a monk's dice do not change with size either."
      - "A weapon with reach works as in C9."
  P19:
    title: Ability damage
    source: game
    text: "A lowered score changes all that follows from it, saves too, at once. Each point of Con modifier lost costs as many hit points as the fighter's level, full ones too. A score of 0 is out. A day of rest heals a point."
    rulings:
      - "Con that is healed brings its hit points back."
  P20:
    title: By the book
    source: game
    text: "The option book plays 3.5 without the house rule, to compare with. There is only the normal stance, and a dagger does nothing. Everybody has the trait fighting defensively: each turn, -4 to hit for +2 AC, or +3 with 5 tumble ranks, but not when flat-footed."
    rulings:
      - "A dagger_ac that the sheet sets still counts. The options of the two other stances have nothing to act on."
  P21:
    title: Masterwork and magic gear
    source: game
    text: "A name may say more than the catalog's. A masterwork longsword is +1 to hit, and a +1 longsword has that enhancement. Masterwork armor or a shield has a check penalty of 1 less, and +1 adds to its AC as well. The words steel and wooden in a shield's name change nothing."
    rulings:
      - "An item that gives its own damage or ac is the user's, and its name is only a name."
    unverified:
      - "A masterwork weapon costs 300 more, and a magic one 2,000 times the square of its bonus on top of that. For armor and shields it is half as much."
  P22:
    title: Classes
    source: game
    text: "A class at level L gives the base attack, the saves and the features of the catalog's table, where a number is the level at which one is gained. A good save is 2 + L/2, and any other L/3."
    rulings:
      - "Several classes add up. A key or a trait that the sheet gives takes the place of the class's."
      - "With no hp, level 1 gives the first class's die at its highest, and each later level its mean, rounded down at the end. Each adds the Con modifier. The total is at least 1."
      - "A trait reads the first of several classes as class."
      - "A cleric, druid, sorcerer or wizard with no spell on the sheet has spells under left_out."

notes:
  - "Prices are in gold."
  - "A creature's sole natural weapon adds one and a half times its Str if it is given two_handed: true."
  - "A check penalty's sign is ignored."

catalog:
  weapons:
    dagger: {hands: light, damage: 1d4, critical: 19-20/x2, bladed: true, range: 10, tags: [piercing, slashing], price: 2}
    short sword: {hands: light, damage: 1d6, critical: 19-20/x2, bladed: true, tags: [piercing], price: 10}
    longsword: {hands: one, damage: 1d8, critical: 19-20/x2, bladed: true, tags: [slashing], price: 15}
    rapier: {hands: one, damage: 1d6, critical: 18-20/x2, bladed: true, finesse: true, str_once: true, tags: [piercing], price: 20}
    scimitar: {hands: one, damage: 1d6, critical: 18-20/x2, bladed: true, tags: [slashing], price: 15}
    battleaxe: {hands: one, damage: 1d8, critical: x3, tags: [slashing], price: 10}
    warhammer: {hands: one, damage: 1d8, critical: x3, tags: [bludgeoning], price: 12}
    heavy mace: {hands: one, damage: 1d8, critical: x2, tags: [bludgeoning], price: 12}
    morningstar: {hands: one, damage: 1d8, critical: x2, tags: [bludgeoning, piercing], price: 8}
    spear: {hands: two, damage: 1d8, critical: x3, range: 20, tags: [piercing], price: 2}
    falchion: {hands: two, damage: 2d4, critical: 18-20/x2, bladed: true, tags: [slashing], price: 75}
    greataxe: {hands: two, damage: 1d12, critical: x3, tags: [slashing], price: 20}
    greatsword: {hands: two, damage: 2d6, critical: 19-20/x2, bladed: true, tags: [slashing], price: 50}
    light mace: {hands: light, damage: 1d6, critical: x2, tags: [bludgeoning], price: 5}
    handaxe: {hands: light, damage: 1d6, critical: x3, tags: [slashing], price: 6}
    kukri: {hands: light, damage: 1d4, critical: 18-20/x2, bladed: true, tags: [slashing], price: 8}
    club: {hands: one, damage: 1d6, critical: x2, range: 10, tags: [bludgeoning], price: 0}
    flail: {hands: one, damage: 1d8, critical: x2, tags: [bludgeoning], price: 8}
    trident: {hands: one, damage: 1d8, critical: x2, range: 10, tags: [piercing], price: 15}
    javelin: {hands: one, damage: 1d6, critical: x2, range: 30, tags: [piercing], price: 1}
    bastard sword: {hands: one, damage: 1d10, critical: 19-20/x2, bladed: true, tags: [slashing], price: 35}
    dwarven waraxe: {hands: one, damage: 1d10, critical: x3, tags: [slashing], price: 30}
    quarterstaff: {hands: two, damage: 1d6, critical: x2, tags: [bludgeoning], price: 0}
    greatclub: {hands: two, damage: 1d10, critical: x2, tags: [bludgeoning], price: 5}
    heavy flail: {hands: two, damage: 1d10, critical: 19-20/x2, tags: [bludgeoning], price: 15}
    scythe: {hands: two, damage: 2d4, critical: x4, tags: [piercing, slashing], price: 18}
    halberd: {hands: two, damage: 1d10, critical: x3, tags: [piercing, slashing], price: 10}
    longspear: {hands: two, damage: 1d8, critical: x3, reach: true, tags: [piercing], price: 5}
    glaive: {hands: two, damage: 1d10, critical: x3, reach: true, tags: [slashing], price: 8}
    guisarme: {hands: two, damage: 2d4, critical: x3, reach: true, tags: [slashing], price: 9}
    ranseur: {hands: two, damage: 2d4, critical: x3, reach: true, tags: [piercing], price: 10}
    sling: {hands: one, damage: 1d4, critical: x2, kind: sling, range: 50, reload: move, tags: [bludgeoning], price: 0}
    shortbow: {hands: two, damage: 1d6, critical: x3, kind: bow, range: 60, tags: [piercing], price: 30}
    longbow: {hands: two, damage: 1d8, critical: x3, kind: bow, range: 100, tags: [piercing], price: 75}
    composite shortbow: {hands: two, damage: 1d6, critical: x3, kind: bow, range: 70, tags: [piercing], price: 75}
    composite longbow: {hands: two, damage: 1d8, critical: x3, kind: bow, range: 110, tags: [piercing], price: 100}
    light crossbow: {hands: two, damage: 1d8, critical: 19-20/x2, kind: crossbow, range: 80, reload: move, tags: [piercing], price: 35}
    heavy crossbow: {hands: two, damage: 1d10, critical: 19-20/x2, kind: crossbow, range: 120, reload: round, tags: [piercing], price: 50}
  armor:
    padded: {ac: 1, max_dex: 8, check_penalty: 0, suit: true, price: 5}
    leather: {ac: 2, max_dex: 6, check_penalty: 0, suit: true, price: 10}
    studded leather: {ac: 3, max_dex: 5, check_penalty: 1, suit: true, price: 25}
    chain shirt: {ac: 4, max_dex: 4, check_penalty: 2, suit: true, price: 100}
    hide: {ac: 3, max_dex: 4, check_penalty: 3, suit: true, price: 15}
    scale mail: {ac: 4, max_dex: 3, check_penalty: 4, suit: true, price: 50}
    chainmail: {ac: 5, max_dex: 2, check_penalty: 5, suit: true, price: 150}
    breastplate: {ac: 5, max_dex: 3, check_penalty: 4, suit: true, price: 200}
    splint mail: {ac: 6, max_dex: 0, check_penalty: 7, suit: true, price: 200}
    banded mail: {ac: 6, max_dex: 1, check_penalty: 6, suit: true, price: 250}
    half-plate: {ac: 7, max_dex: 0, check_penalty: 7, suit: true, price: 600}
    full plate: {ac: 8, max_dex: 1, check_penalty: 6, suit: true, price: 1500}
  shields:
    buckler: {ac: 1, check_penalty: 1, strapped: true, price: 15}
    light shield: {ac: 1, check_penalty: 1, price: 3}
    heavy shield: {ac: 2, check_penalty: 2, price: 7}
    tower shield: {ac: 4, max_dex: 2, check_penalty: 10, attack_penalty: 2, price: 30}
