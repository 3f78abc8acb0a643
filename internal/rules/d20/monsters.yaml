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
        then:
          - if: 1d20 + bonus > 1d20 + max(foe.str_mod, foe.dex_mod) + foe.size_step
            raise: foe.prone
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
