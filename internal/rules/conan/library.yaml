# The traits of conan alone, from fan references.
traits:
  dodge:
    text: "+1 to Dodge (C8)."
    effects:
      - add: {dodge: 1}
  parry:
    text: "+1 to Parry (C9)."
    effects:
      - add: {parry: 1}
  improved unarmed strike:
    text: "No penalty for parrying unarmed (C10)."
    effects:
      - set: {unarmed_parry_penalty: 0}
  versatility:
    text: "A lesser penalty with improvised and unfamiliar weapons (C4, C10)."
    effects:
      - set: {unfamiliar_penalty: "if(level < 7, 2, 0)", improvised_parry_penalty: 0}
  two weapon combat:
    text: "The penalties for two weapons are 2 less (C5)."
    effects:
      - add: {two_weapon_penalty: -2}
  fighting defensively:
    text: "Each turn, the owner may take -4 to hit for +2 to Dodge and Parry."
    choice: {up_to: 1, each: turn}
    effects:
      - add: {attack: -4 * chosen, dodge: 2 * chosen, parry: 2 * chosen}
  riposte:
    text: "Parrying a melee attack whose total is less than half the Parry gives a strike back, once until the owner's next turn."
    marks:
      riposted: {until: my_turn}
    effects:
      - when: foe_misses
        if: not riposted and attack.defense == 'parry' and not attack.ranged and attack.total < (attack.target + 1) / 2
        raise: riposted
        strike: foe
  cat's parry:
    text: "The owner may give a melee attack +4 against their Parry, and strike back if it misses. After a strike it rests until their next turn."
    choice: {up_to: attack.defense == 'parry' and not attack.ranged and not cats_parry_used, each: defense}
    marks:
      cats_parry_used: {until: my_turn}
    effects:
      - add: {foe.attack: 4 * chosen}
      - when: foe_misses
        if: chosen and not cats_parry_used
        raise: cats_parry_used
        strike: foe
  reflexive parry:
    text: "The owner may parry when flat-footed."
    effects:
      - if: parry_ranged or not attack.ranged
        set: {can_parry: true}
  wide threat:
    text: "A barbarian's. The threat range in melee is so many times as wide."
    with: {times: 2}
    main: times
    effects:
      - if: not attack.ranged
        set: {threat: 21 - times * (21 - value)}
  nomad charge:
    text: "A nomad's. That much to hit and damage on a charge."
    with: {bonus: 1}
    main: bonus
    effects:
      - if: attack.charging
        add: {attack: bonus, damage: bonus}
  intricate swordplay:
    text: "That much Parry, which is the Cha modifier, with a broadsword or an arming sword in one hand."
    with: {bonus: 2}
    main: bonus
    effects:
      - if: (weapon.name == 'broadsword' or weapon.name == 'arming sword') and not weapon.two_handed
        add: {parry: bonus}
  fighting madness:
    text: "A rage, with no finesse, sneak attack or combat expertise while it lasts."
    with: {uses: 1}
    main: uses
    action: {takes: nothing, target: me, uses: uses, if: not vigor and not fatigued}
    marks:
      maddened:
        bars: [combat expertise]
        effects:
          - set: {can_finesse: false, sneak_attack: false}
    effects:
      - when: i_act
        roll: {calm: con_mod}
        raise: {vigor: 4}
        then:
          - {heal: level * (con_mod - calm), raise: {raging: 4, maddened: 1}, rounds: "max(3 + con_mod, 1)"}
  ferocious attack:
    text: "A pirate's. From their first turn to their second, the owner may take that much to melee attack and damage, and as much off Defense, with no sneak attack. It adds to initiative if their tactic says yes (a ruling)."
    with: {bonus: 2}
    main: bonus
    choice: {up_to: turns_begun < 2, each: turn}
    marks:
      turns_begun: {max: 2}
    effects:
      - when: my_turn
        raise: turns_begun
      - if: chosen
        add: {initiative: bonus, defense: -bonus}
        set: {sneak_attack: false}
      - if: chosen and not attack.ranged
        add: {attack: bonus, damage: bonus}
  improved two weapon combat:
    text: "Further attacks with the off hand, at -5, -10 and -15, from base attack 6, 11 and 16."
    effects:
      - add: {off_hand_attacks: (base_attack >= 6) + (base_attack >= 11) + (base_attack >= 16)}
  sneak attack style:
    text: "A thief's. With that weapon a sneak attack is +1 to hit, and its dice are d8."
    with: {for: any}
    main: for
    effects:
      - if: for has 'any' or for has weapon.name
        set: {sneak_attack_sides: "max(value, 8)"}
      - if: (for has 'any' or for has weapon.name) and (attack.flanked or attack.defense == 'none' and (not attack.ranged or attack.distance <= 30)) and not (foe.traits has 'no vitals')
        add: {attack: 1}
  light footed:
    text: "With no armor, +1 to Dodge and one more die of sneak attack."
    effects:
      - if: not armor
        add: {dodge: 1, sneak_attack_dice: 1}
