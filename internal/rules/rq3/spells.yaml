# The spells of rq3, from memory of the edition. One works on d100 <= 5 x pow - enc, and otherwise costs nothing.
# One on a foe must also overcome their magic, with the caster's as it was before the cost.
traits:
  disruption:
    text: "A spell. For 1 magic, 1d3 to a location by the missile table, past armor, on a foe within 150 feet (a ruling) whose magic is overcome (unverified)."
    action: {range: 150, needs: {magic: 1}}
    effects:
      - when: i_act
        percent: 5 * pow - enc
        then:
          - percent: 50 + 5 * (magic - target.magic)
            text: to overcome their magic
            tags: [spell]
            hurt: {target: 1d3}
            location: missile
          - spend: magic
  demoralize:
    text: "A spell. For 2 magic, halves the attack skill of a foe within 150 feet (a ruling) whose magic is overcome (unverified)."
    action: {range: 150, if: not target.demoralized, needs: {magic: 2}}
    marks:
      demoralized:
        text: "Half the attack skill."
        effects:
          - set: {attack: value / 2}
    effects:
      - when: i_act
        percent: 5 * pow - enc
        then:
          - percent: 50 + 5 * (magic - target.magic)
            text: to overcome their magic
            tags: [spell]
            raise: target.demoralized
          - spend: {magic: 2}
  heal:
    text: "A spell. For so many points of magic, heals as much at the worst location of an ally in reach (unverified)."
    with: {points: 2}
    main: points
    action: {target: ally, needs: {magic: points}}
    effects:
      - when: i_act
        percent: 5 * pow - enc
        spend: {magic: points}
        then:
          - {tags: [spell], heal: {target: points}, location: worst}
  cast bladesharp:
    text: "A spell. For so many points of magic, an ally in reach has bladesharp of as many, in place of a weaker one that was cast (unverified)."
    with: {points: 2}
    main: points
    action:
      target: ally
      if: target.bladesharp < points and not (target.traits has 'bladesharp')
      needs: {magic: points}
    marks:
      bladesharp: {max: 100, trait: bladesharp}
    effects:
      - when: i_act
        percent: 5 * pow - enc
        spend: {magic: points}
        then:
          - {tags: [spell], raise: {target.bladesharp: points - target.bladesharp}}
  cast protection:
    text: "A spell. For so many points of magic, an ally in reach has protection of as many, in place of a weaker one that was cast (unverified)."
    with: {points: 2}
    main: points
    action:
      target: ally
      if: target.protection < points and not (target.traits has 'protection')
      needs: {magic: points}
    marks:
      protection: {max: 100, trait: protection}
    effects:
      - when: i_act
        percent: 5 * pow - enc
        spend: {magic: points}
        then:
          - {tags: [spell], raise: {target.protection: points - target.protection}}
