# The traits of d20-parry alone.
traits:
  two weapon fighting:
    text: "Allows a parrying dagger (P14), and eases the penalties for an off_hand weapon (P17)."
    effects:
      - add: {two_weapon_penalty: "if(attack.off_hand, -6, -2)"}
        set: {can_use_dagger: true}
  improved two weapon fighting:
    text: "A second attack with the off hand, at -5."
    effects:
      - add: {off_hand_attacks: 1}
  weapon finesse:
    text: "A light weapon, a rapier or a creature's attack hits by Dex less a shield's check penalty, where that beats Str."
    effects:
      - if: not attack.ranged and (weapon.hands == 'light' or weapon.finesse or weapon.natural)
        add: {attack: "max(dex_mod - shield.check_penalty - str_mod, 0)"}
  sneak attack:
    text: "More dice against a flat-footed or flanked target with no miss chance. At range, only flat-footed and within 30 feet."
    with: {damage: 1d6}
    main: damage
    effects:
      - if: (attack.flanked or attack.flat_footed and (not attack.ranged or attack.distance <= 30)) and not (attack.concealed or foe.traits has 'no vitals')
        add: {bonus_dice: damage}
  dodge:
    text: "+1 to AC and the parry roll unless flat-footed, against all foes (a ruling)."
    effects:
      - if: not attack.flat_footed
        add: {ac: 1, parry: 1}
  fighting defensively:
    text: "The parent game's rule, which the option book gives to all (P20). Each turn, the owner may take -4 to hit for +2 AC, or +3 with 5 tumble ranks, unless flat-footed."
    choice: {up_to: 1, each: turn}
    effects:
      - add: {attack: -4 * chosen}
      - if: not attack.flat_footed
        add: {ac: "chosen * if(tumble >= 5, 3, 2)"}
  multiattack:
    text: "Secondary attacks are -2, not -5."
    effects:
      - if: weapon.natural and weapon.secondary
        add: {attack: 3}
  flurry of blows:
    text: "A monk's. Each turn, unarmed, the owner may make so many extra attacks, with all of them at the penalty."
    with: {extra: 1, penalty: 2}
    main: extra
    choice: {up_to: not weapon, each: turn}
    effects:
      - add: {attacks: chosen * extra, attack: -chosen * penalty}
  unarmored defense:
    text: "A monk's. That much AC with no armor or shield, also against touch and when flat-footed."
    with: {bonus: 1}
    main: bonus
    effects:
      - if: not armor and not shield
        add: {ac: bonus}
