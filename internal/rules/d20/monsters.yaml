# The special attacks of conan and d20-parry. A tie in an opposed roll goes to the defender.
traits:
  paralysis:
    text: "A melee hit calls for Fortitude, or the foe is paralyzed for so many rounds. Tag: paralysis."
    with: {dc: 12, rounds: 1d4+1, for: any}
    main: dc
    effects:
      - when: i_hit
        if: not attack.ranged and (for has 'any' or for has weapon.name)
        tags: [paralysis]
        save: {fortitude: dc}
        then:
          - {if: not saved, raise: foe.paralyzed, rounds: rounds}
  poison:
    text: "A hit that deals damage calls for Fortitude, or drains so much of str, dex or con. The second save, a minute later, is left out. Tag: poison."
    with: {dc: 12, damage: 1d4, ability: con, for: any}
    main: dc
    effects:
      - when: i_hit
        if: attack.damage > 0 and (for has 'any' or for has weapon.name)
        tags: [poison]
        save: {fortitude: dc}
        then:
          - {if: not saved, drain: {foe.ability: damage}}
  petrification:
    text: "A melee hit calls for Fortitude, or fells the foe. Tag: petrification."
    with: {dc: 12, for: any}
    main: dc
    effects:
      - when: i_hit
        if: not attack.ranged and (for has 'any' or for has weapon.name)
        tags: [petrification]
        save: {fortitude: dc}
        then:
          - {if: not saved, fell: foe}
  ability drain:
    text: "A melee hit drains so much of str, dex or con, with no save. Tag: negative."
    with: {damage: 1d4, ability: str, for: any}
    main: damage
    effects:
      - when: i_hit
        if: not attack.ranged and (for has 'any' or for has weapon.name)
        tags: [negative]
        drain: {foe.ability: damage}
  energy drain:
    text: "A melee hit gives so many negative levels, each with 5 damage, and -1 to hit and to saves. Tag: negative."
    with: {levels: 1, for: any}
    main: levels
    marks:
      negative_levels:
        max: 20
        effects:
          - add: {attack: -negative_levels, save: -negative_levels}
    effects:
      - when: i_hit
        if: not attack.ranged and (for has 'any' or for has weapon.name)
        tags: [negative]
        hurt: {foe: 5 * levels}
        raise: {foe.negative_levels: levels}
  trip:
    text: "After a melee hit, d20 + the bonus against the foe's d20 + the better of Str and Dex + size_step, or they are prone."
    with: {bonus: 0, for: any}
    main: bonus
    effects:
      - when: i_hit
        if: not attack.ranged and not foe.prone and (for has 'any' or for has weapon.name)
        oppose: {me: bonus, foe: "max(foe.str_mod, foe.dex_mod) + foe.size_step"}
        then:
          - {if: won, raise: foe.prone}
  improved grab:
    text: "After a melee hit on a smaller foe, opposed rolls of d20 + base attack + Str + size_step. A win makes them held, and hurts for squeeze. While holding, the action crush wins that roll to deal the weapon's damage and squeeze."
    with: {for: any, squeeze: 0}
    main: for
    action: {name: crush, if: holding and tied, using: for}
    effects:
      - when: i_hit
        if: not attack.ranged and (for has 'any' or for has weapon.name) and size_step > foe.size_step and not (holding or held or foe.holding or foe.held)
        oppose: {me: base_attack + str_mod + size_step, foe: foe.base_attack + foe.str_mod + foe.size_step}
        then:
          - {if: won, hurt: {foe: squeeze}, raise: [holding, foe.held]}
      - when: i_act
        oppose: {me: base_attack + str_mod + size_step, foe: foe.base_attack + foe.str_mod + foe.size_step}
        then:
          - if: won
            roll: {strength: "if(str_mod < 0, str_mod, str_mod * if(weapon.secondary, 1, if(weapon.two_handed, 3, 2)) / 2)"}
            hurt: {target: "max(weapon.damage + strength + damage_bonus, 1) + squeeze"}
  rake:
    text: "Two more attacks for that damage in all, at the top bonus, after a pounce or while holding a foe."
    with: {damage: 1d4}
    main: damage
    effects:
      - if: holding or charged and traits has 'pounce'
        add: {attacks: 2}
      - if: (attack.extra == 1 or attack.extra == 2) and (holding or attack.charging)
        set: {base_damage: "max(damage, 1)"}
  breath weapon:
    text: "An action on all in a cone or a line, with Reflex for half. It can be used again after so many rounds of wait."
    with: {damage: 2d6, dc: 13, tag: fire, shape: cone, length: 15, wait: 1d4}
    main: damage
    action: {area: {shape: length}, recharge: wait, roll: {breath: damage}}
    effects:
      - when: i_act
        tags: [tag]
        save: {reflex: dc}
        hurt: {target: "if(saved, breath / 2, breath)"}
