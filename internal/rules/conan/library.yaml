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
