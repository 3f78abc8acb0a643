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
      weapon: {damage: 4d6, kind: crossbow, touch: true, range: 1000, tags: [energy]}
      times: 1 + (caster_level >= 7) + (caster_level >= 11)
      tags: [spell, fire]
      uses: uses
      provokes: true
  flame strike:
    text: "A spell of level 5, at medium range. A burst of 10 feet, with 1d6 for each caster level, up to 15d6. Reflex halves. Half of the harm, rounded down, is fire."
    with: {uses: 1}
    main: uses
    action:
      range: 100 + 10 * caster_level
      area: {burst: 10}
      roll: {flames: "dice(min(caster_level, 15), 6)"}
      uses: uses
      provokes: true
    effects:
      - when: i_act
        tags: [spell]
        save: {reflex: 15 + casting}
        then:
          - roll: {taken: "if(saved, flames / 2, flames)"}
            then:
              - {tags: [fire], hurt: {target: taken / 2}}
              - hurt: {target: taken - taken / 2}
  sleep:
    text: "A spell of level 1, at medium range. In a burst of 10 feet, up to 4 levels of creatures, the lowest first: Will, or asleep. Tags: mind and sleep."
    with: {uses: 1}
    main: uses
    action:
      range: 100 + 10 * caster_level
      area: {burst: 10}
      if: not target.asleep
      budget: {total: 4, each: target.level}
      uses: uses
      provokes: true
    effects:
      - when: i_act
        tags: [spell, mind, sleep]
        save: {will: 11 + casting}
        then:
          - {if: not saved, raise: target.asleep}
  glitterdust:
    text: "A spell of level 2, at medium range. A burst of 10 feet: Will, or blinded for a round a caster level. Spell resistance does not stop it."
    with: {uses: 1}
    main: uses
    action: {range: 100 + 10 * caster_level, area: {burst: 10}, uses: uses, provokes: true}
    effects:
      - when: i_act
        save: {will: 12 + casting}
        then:
          - {if: not saved, raise: target.blinded, rounds: caster_level}
  hold person:
    text: "A spell of level 2, at medium range, on a foe of medium size or less: Will, or paralyzed for a round a caster level. A new save takes each of their turns. Tags: mind and paralysis."
    with: {uses: 1}
    main: uses
    action: {range: 100 + 10 * caster_level, if: target.size_step <= 0, uses: uses, provokes: true}
    marks:
      hold dc:
        text: "Its count is what the bearer's Will save must reach, to end a hold person. The save takes their turn."
        max: 100
        effects:
          - when: my_turn
            if: paralyzed
            tags: [spell, mind]
            save: {will: hold_dc}
            then:
              - {if: saved, raise: coming to, clear: [paralyzed, hold_dc]}
      coming to:
        text: "The bearer has spent this turn on a save."
        until: my_turn_ends
        effects:
          - set: {acts: false}
    effects:
      - when: i_act
        tags: [spell, mind, paralysis]
        save: {will: 12 + casting}
        then:
          - if: not saved
            clear: target.hold_dc
            then:
              - raise: {target.paralyzed: 1, target.hold_dc: "max(12 + casting, 1)"}
                rounds: caster_level
  slow:
    text: "A spell of level 3, at close range, on a foe for each caster level: Will, or slowed for as many rounds."
    with: {uses: 1}
    main: uses
    action: {range: 25 + 5 * (caster_level / 2), count: caster_level, uses: uses, provokes: true}
    effects:
      - when: i_act
        tags: [spell]
        save: {will: 13 + casting}
        then:
          - {if: not saved, raise: target.slowed, rounds: caster_level}
  haste spell:
    text: "A spell of level 3, at close range. An ally for each caster level has haste, for as many rounds."
    with: {uses: 1}
    main: uses
    action: {target: ally, range: 25 + 5 * (caster_level / 2), count: caster_level, uses: uses, provokes: true}
    marks:
      haste: {trait: haste}
    effects:
      - {when: i_act, tags: [spell], raise: target.haste, rounds: caster_level}
  bless:
    text: "A spell of level 1. +1 to hit for the allies within 50 feet."
    with: {uses: 1}
    main: uses
    action: {target: ally, range: 50, count: 1000, uses: uses, provokes: true}
    marks:
      bless:
        effects:
          - add: {attack: 1}
    effects:
      - {when: i_act, tags: [spell], raise: target.bless}
  bull's strength:
    text: "A spell of level 2. An ally in reach has +4 Str."
    with: {uses: 1}
    main: uses
    action: {target: ally, if: not target.bulls_strength, uses: uses, provokes: true}
    marks:
      bull's strength:
        abilities: {str: 4}
    effects:
      - {when: i_act, tags: [spell], raise: target.bull's strength}
  mage armor:
    text: "A spell of level 1. An ally in reach has +4 AC as armor, which does not add to what they wear."
    with: {uses: 1}
    main: uses
    action: {target: ally, if: not target.mage_armor, uses: uses, provokes: true}
    marks:
      mage armor:
        effects:
          - if: not attack.touch
            add: {ac: "max(4 - armor.ac, 0)"}
    effects:
      - {when: i_act, tags: [spell], raise: target.mage armor}
  shield spell:
    text: "A spell of level 1. The caster has +4 AC as a shield, which does not add to one that they carry."
    with: {uses: 1}
    main: uses
    action: {target: me, if: not shield_spell, uses: uses, provokes: true}
    marks:
      shield spell:
        effects:
          - if: not attack.touch
            add: {ac: "max(4 - shield.ac, 0)"}
    effects:
      - {when: i_act, tags: [spell], raise: shield spell}
  mirror image:
    text: "A spell of level 2. 1d4 images and one for each three caster levels, up to 8, replace any that are left. A blow that would hit takes one in the caster's place, by their share."
    with: {uses: 1}
    main: uses
    action: {target: me, uses: uses, provokes: true}
    marks:
      mirror image:
        max: 8
        effects:
          - when: foe_would_hit
            then:
              - if: dice(1, mirror_image + 1) > 1
                raise: {mirror image: -1}
                stop: true
    effects:
      - when: i_act
        tags: [spell]
        clear: mirror image
        then:
          - raise: {mirror image: 1d4 + caster_level / 3}
