# The spells of d20-parry, after the 3.5 SRD. A save is against 10 + the spell's level + casting.
traits:
  cure light wounds:
    text: "A spell of level 1. Heals an ally in reach by 1d8 + the caster level, up to +5."
    with: {uses: 1}
    main: uses
    action: {target: ally, uses: uses, provokes: true}
    effects:
      - when: i_act
        tags: [spell]
        heal: {target: "1d8 + min(caster_level, 5)"}
  cure moderate wounds:
    text: "A spell of level 2. Heals an ally in reach by 2d8 + the caster level, up to +10."
    with: {uses: 1}
    main: uses
    action: {target: ally, uses: uses, provokes: true}
    effects:
      - when: i_act
        tags: [spell]
        heal: {target: "2d8 + min(caster_level, 10)"}
  cure serious wounds:
    text: "A spell of level 3. Heals an ally in reach by 3d8 + the caster level, up to +15."
    with: {uses: 1}
    main: uses
    action: {target: ally, uses: uses, provokes: true}
    effects:
      - when: i_act
        tags: [spell]
        heal: {target: "3d8 + min(caster_level, 15)"}
  cure critical wounds:
    text: "A spell of level 4. Heals an ally in reach by 4d8 + the caster level, up to +20."
    with: {uses: 1}
    main: uses
    action: {target: ally, uses: uses, provokes: true}
    effects:
      - when: i_act
        tags: [spell]
        heal: {target: "4d8 + min(caster_level, 20)"}
  magic missile:
    text: "A spell of level 1, at medium range. One missile of 1d4+1 force for each two caster levels or part, up to 5, all at one foe (a ruling)."
    with: {uses: 1}
    main: uses
    action: {range: 100 + 10 * caster_level, uses: uses, provokes: true}
    effects:
      - when: i_act
        tags: [spell, force]
        hurt: {target: "dice(min((caster_level + 1) / 2, 5), 4) + min((caster_level + 1) / 2, 5)"}
  burning hands:
    text: "A spell of level 1. A cone of 15 feet, with 1d4 fire for each caster level, up to 5d4. Reflex halves."
    with: {uses: 1}
    main: uses
    action:
      area: {cone: 15}
      roll: {flames: "dice(min(caster_level, 5), 4)"}
      uses: uses
      provokes: true
    effects:
      - when: i_act
        tags: [spell, fire]
        save: {reflex: 11 + casting}
        hurt: {target: "if(saved, flames / 2, flames)"}
  fireball:
    text: "A spell of level 3, at long range. A burst of 20 feet, with 1d6 fire for each caster level, up to 10d6. Reflex halves."
    with: {uses: 1}
    main: uses
    action:
      range: 400 + 40 * caster_level
      area: {burst: 20}
      roll: {flames: "dice(min(caster_level, 10), 6)"}
      uses: uses
      provokes: true
    effects:
      - when: i_act
        tags: [spell, fire]
        save: {reflex: 13 + casting}
        hurt: {target: "if(saved, flames / 2, flames)"}
  lightning bolt:
    text: "A spell of level 3. A line of 120 feet, with 1d6 electricity for each caster level, up to 10d6. Reflex halves."
    with: {uses: 1}
    main: uses
    action:
      area: {line: 120}
      roll: {bolt: "dice(min(caster_level, 10), 6)"}
      uses: uses
      provokes: true
    effects:
      - when: i_act
        tags: [spell, electricity]
        save: {reflex: 13 + casting}
        hurt: {target: "if(saved, bolt / 2, bolt)"}
  cone of cold:
    text: "A spell of level 5. A cone of 60 feet, with 1d6 cold for each caster level, up to 15d6. Reflex halves."
    with: {uses: 1}
    main: uses
    action:
      area: {cone: 60}
      roll: {frost: "dice(min(caster_level, 15), 6)"}
      uses: uses
      provokes: true
    effects:
      - when: i_act
        tags: [spell, cold]
        save: {reflex: 15 + casting}
        hurt: {target: "if(saved, frost / 2, frost)"}
  scorching ray:
    text: "A spell of level 2, at close range. A ranged touch attack for 4d6 fire: two from caster level 7, and three from 11."
    with: {uses: 1}
    main: uses
    action:
      range: 25 + 5 * (caster_level / 2)
      weapon: {damage: 4d6, kind: crossbow, touch: true, range: 1000}
      times: 1 + (caster_level >= 7) + (caster_level >= 11)
      tags: [spell, fire]
      uses: uses
      provokes: true
