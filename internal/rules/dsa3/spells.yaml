# The spells of dsa3, from memory of the edition. A failed test costs half, rounded down.
traits:
  fulminictus:
    text: "A spell. 3d6 + level harm to a foe within 20 feet, at a point of astral for each, and no more than there is. It works with its chance, and a failure costs half (unverified)."
    with: {chance: 70}
    main: chance
    action: {range: 20, needs: {astral: 1}}
    effects:
      - when: i_act
        percent: chance
        then:
          - roll: {force: "min(3d6 + level, astral)"}
            spend: {astral: force}
            then:
              - {tags: [spell], hurt: {target: force}}
        failure:
          - spend: {astral: "min(3d6 + level, astral) / 2"}
  blitz:
    text: "A spell. For 5 astral, a foe within 20 feet (a ruling) makes no attack or parry for 3 rounds. It works with its chance, and a failure costs half (unverified)."
    with: {chance: 70}
    main: chance
    action: {range: 20, needs: {astral: 5}}
    marks:
      dazzled:
        text: "No attack, parry or dodge."
        effects:
          - set: {attacks: 0, parries: 0}
    effects:
      - when: i_act
        percent: chance
        then:
          - spend: {astral: 5}
          - {tags: [spell], raise: target.dazzled, rounds: 3}
        failure:
          - spend: {astral: 5 / 2}
  balsam:
    text: "A spell. Heals all the wounds of an ally in reach, at a point of astral for each, but at least 7, and no more than there is. It works with its chance, and a failure costs half (unverified)."
    with: {chance: 70}
    main: chance
    action: {target: ally, needs: {astral: 7}}
    effects:
      - when: i_act
        roll: {points: "min(max(target.full_hp - target.hp, 7), astral)"}
        then:
          - percent: chance
            then:
              - spend: {astral: points}
              - {tags: [spell], heal: {target: points}}
            failure:
              - spend: {astral: points / 2}
