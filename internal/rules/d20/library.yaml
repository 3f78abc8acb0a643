# The traits that conan and d20-parry share. They follow the 3.5 SRD; where Conan's books may differ, that is unverified.
traits:
  power attack:
    text: "Each turn, trade up to the base attack in melee to hit for damage: twice as much in two hands, and none with a light weapon."
    choice: {up_to: base_attack, each: turn}
    effects:
      - if: not attack.ranged
        add: {attack: -chosen}
      - if: not attack.ranged and (weapon.hands != 'light' or not weapon or weapon.natural)
        add: {damage: "chosen * if(weapon.two_handed and weapon.hands != 'light', 2, 1)"}
  combat expertise:
    text: "Each turn, trade up to 5, and no more than the base attack, in melee to hit for defense. It does not help the flat-footed."
    choice: {up_to: "if(weapon.kind == 'melee', min(5, base_attack), 0)", each: turn}
    effects:
      - if: not attack.ranged
        add: {attack: -chosen}
      - rules: conan
        if: not attack.flat_footed
        add: {dodge: chosen, parry: chosen}
      - rules: d20-parry
        if: not attack.flat_footed
        add: {ac: chosen, parry: chosen}
  cleave:
    text: "A melee attack that puts its target out gives one more at another foe in reach, once until the owner's next turn."
    marks:
      cleaved: {until: my_turn}
    effects:
      - when: foe_falls
        if: not attack.ranged and not cleaved
        raise: cleaved
        strike: other
  great cleave:
    text: "Each melee attack that puts its target out gives one more at another foe in reach."
    effects:
      - when: foe_falls
        if: not attack.ranged
        strike: other
  weapon focus:
    text: "+1 to hit with one weapon."
    with: {for: any}
    main: for
    effects:
      - if: for has 'any' or for has weapon.name
        add: {attack: 1}
  greater weapon focus:
    text: "Another +1 to hit with one weapon."
    with: {for: any}
    main: for
    effects:
      - if: for has 'any' or for has weapon.name
        add: {attack: 1}
  weapon specialization:
    text: "+2 damage with one weapon."
    with: {for: any}
    main: for
    effects:
      - if: for has 'any' or for has weapon.name
        add: {damage: 2}
  greater weapon specialization:
    text: "Another +2 damage with one weapon."
    with: {for: any}
    main: for
    effects:
      - if: for has 'any' or for has weapon.name
        add: {damage: 2}
  improved critical:
    text: "Doubles one weapon's threat range. It does not stack with keen."
    with: {for: any}
    main: for
    effects:
      - if: (for has 'any' or for has weapon.name) and not (weapon.traits has 'keen' or traits has 'keen')
        set: {threat: 2 * value - 21}
  keen:
    text: "Among a weapon's own traits, doubles its threat range."
    effects:
      - set: {threat: 2 * value - 21}
  improved initiative:
    text: "+4 to initiative."
    effects:
      - add: {initiative: 4}
  point blank shot:
    text: "+1 to hit and damage at range, within 30 feet."
    effects:
      - if: attack.ranged and attack.distance <= 30
        add: {attack: 1, damage: 1}
  rapid shot:
    text: "Each turn with a bow, the owner may shoot once more, with all shots at -2."
    choice: {up_to: weapon.kind == 'bow', each: turn}
    effects:
      - add: {attacks: chosen, attack: -2 * chosen}
  haste:
    text: "One more attack, +1 to hit, and +1 to Dodge or AC unless flat-footed. In d20-parry, one more parry."
    effects:
      - add: {attacks: 1, attack: 1}
      - rules: conan
        if: not attack.flat_footed
        add: {dodge: 1}
      - rules: d20-parry
        if: not attack.flat_footed
        add: {ac: 1}
      - rules: d20-parry
        add: {parries: 1}
  smite:
    text: "So many times in a fight, a melee attack may get a bonus to hit and more damage."
    with: {damage: 1, bonus: 0, uses: 1}
    main: damage
    choice: {up_to: not attack.ranged and smites_used < uses, each: attack}
    marks:
      smites_used: {max: uses}
    effects:
      - add: {attack: chosen * bonus, damage: chosen * damage}
      - when: i_attack
        if: chosen
        raise: smites_used
  damage reduction:
    text: "Blows deal that much less, unless the weapon has one of the tags under unless, and the tag and_also if that is given. It stops nothing of a weapon with the tag energy, such as a ray."
    with: {amount: 5, unless: none, and_also: none}
    main: amount
    effects:
      - if: not (foe.weapon.tags has 'energy' or foe.weapon.tags has unless and (and_also has 'none' or foe.weapon.tags has and_also))
        add: {damage_taken: -amount}
  no vitals:
    text: "No critical hit and no sneak attack works against the owner."
    effects:
      - set: {foe.threat: 21}
      - rules: conan
        set: {foe.sneak_attack: false}
  concealment:
    text: "A blow that would hit misses with this chance."
    with: {percent: 20}
    main: percent
    effects:
      - set: {miss_chance: "max(value, percent)"}
  fast healing:
    text: "Heals that much as the owner's turn begins."
    with: {amount: 1}
    main: amount
    effects:
      - when: my_turn
        heal: amount
  rend:
    text: "The second hit with that weapon in one turn hurts for more."
    with: {damage: 2d6, for: claw}
    main: damage
    marks:
      rending_hits: {max: 2, until: turn_ends}
    effects:
      - when: i_hit
        if: (for has 'any' or for has weapon.name) and rending_hits == 1
        hurt: {foe: damage}
      - when: i_hit
        if: for has 'any' or for has weapon.name
        raise: rending_hits
  constrict:
    text: "A melee hit hurts for more, with a chance that stands for the grapple check (a ruling)."
    with: {damage: 1d6, percent: 50, for: any}
    main: damage
    effects:
      - when: i_hit
        if: not attack.ranged and (for has 'any' or for has weapon.name)
        percent: percent
        hurt: {foe: damage}
  pounce:
    text: "All attacks follow a charge."
    effects:
      - set: {charge_attacks: 24}
  powerful charge:
    text: "More dice of damage on a charge."
    with: {damage: 1d6}
    main: damage
    effects:
      - if: attack.charging
        add: {bonus_dice: damage}
  uncanny dodge:
    text: "The owner is not caught flat-footed. In conan that gives back Dodge, but not Parry."
    effects:
      - set: {flat_footed: false, opportunity_when_flat_footed: true}
      - rules: conan
        if: attack.unready and not (traits has 'reflexive parry')
        set: {can_parry: false}
  combat reflexes:
    text: "As many more free attacks in a round as the Dex bonus, and while flat-footed too (G7)."
    effects:
      - add: {opportunity_attacks: "max(dex_mod, 0)"}
        set: {opportunity_when_flat_footed: true}
  mobility:
    text: "+4 to Dodge or AC against the free attacks that walking provokes (G7)."
    effects:
      - rules: conan
        if: attack.provoked_by_moving
        add: {dodge: 4}
      - rules: d20-parry
        if: attack.provoked_by_moving and not attack.flat_footed
        add: {ac: 4}
  precise shot:
    text: "No -4 for a shot into melee (G7)."
    effects:
      - set: {into_melee_penalty: 0}
  rapid reload:
    text: "Reloading is one step quicker (G9)."
    effects:
      - add: {reload: -1}
  defense roll:
    text: "A d20 takes the place of the 10 in AC, Dodge or Parry, unless the owner is flat-footed."
    effects:
      - rules: conan
        if: not attack.flat_footed
        add: {dodge: 1d20 - 10, parry: 1d20 - 10}
      - rules: d20-parry
        if: not attack.flat_footed
        add: {ac: 1d20 - 10}
  shield block:
    text: "Once a round, a roll of d20 + base attack + shield stops a blow if it reaches the attack's total. By 5 more, the owner strikes back."
    marks:
      blocked: {until: my_turn}
    effects:
      - rules: conan
        when: foe_would_hit
        if: shield and not blocked and not attack.flat_footed
        roll: {block: 1d20 + base_attack + shield.bonus}
        raise: blocked
        then:
          - {if: block >= attack.total, stop: true}
          - {if: block - 5 >= attack.total, strike: foe}
      - rules: d20-parry
        when: foe_would_hit
        if: shield and not blocked and not attack.flat_footed
        roll: {block: 1d20 + base_attack + shield.ac}
        raise: blocked
        then:
          - {if: block >= attack.total, stop: true}
          - {if: block - 5 >= attack.total, strike: foe}
  defensive duelist:
    text: "Once until their next turn, the owner stops a melee blow that would have missed a defense so much higher. It does not help the flat-footed, or against a natural 20."
    with: {bonus: 3}
    main: bonus
    marks:
      has_deflected: {until: my_turn}
    effects:
      - when: foe_would_hit
        if: not has_deflected and not attack.ranged and not attack.flat_footed and attack.roll < 20 and attack.total < attack.target + bonus
        raise: has_deflected
        stop: true
  blind fight:
    text: "A miss chance against the owner's melee blow is rolled twice, and must win both times."
    effects:
      - if: not attack.ranged
        set: {miss_rolls: "max(value, 2)"}
  improved trip:
    text: "In place of an attack, a touch attack on a foe at most one size larger. Then d20 + Str + size_step + 4 against their d20 + the better of Str and Dex + size_step. A win makes them prone, and gives a strike. After a loss they try to trip the owner."
    action:
      takes: attack
      if: not foe.prone and foe.size_step <= size_step + 4
      weapon: {damage: 1, hands: light}
    effects:
      - if: weapon.name == 'improved trip'
        set: {deals_damage: false}
      - rules: d20-parry
        if: weapon.name == 'improved trip'
        set: {touch: true}
      - when: i_hit
        if: weapon.name == 'improved trip'
        oppose: {me: str_mod + size_step + 4, foe: "max(foe.str_mod, foe.dex_mod) + foe.size_step"}
        then:
          - {if: won, raise: foe.prone, then: [{strike: foe}]}
          - if: not won
            # The owner defends here, and so has the tie.
            oppose: {me: "max(str_mod, dex_mod) + size_step + 1", foe: foe.str_mod + foe.size_step}
            then:
              - {if: not won, raise: prone}
  improved disarm:
    text: "In place of an attack, opposed attack rolls with +4 for the owner, and for each +4 with two hands, -4 with a light weapon, and size_step. A foe with a missile weapon has -4. If the owner wins, the foe's weapon is lost, and stays lost (a ruling)."
    action:
      takes: attack
      if: foe.weapon and not foe.weapon.natural and not weapon.shoots
    marks:
      disarmed: {text: "The bearer has lost a weapon in this fight."}
    effects:
      - when: i_act
        roll:
          mine: base_attack + str_mod + size_mod + attack_bonus + weapon.to_hit + size_step + 4 + 4 * (weapon.two_handed - (weapon.hands == 'light'))
          theirs: foe.base_attack + foe.str_mod + foe.size_mod + foe.attack_bonus + foe.weapon.to_hit + foe.size_step + if(foe.weapon.shoots, -4, 4 * (foe.weapon.two_handed - (foe.weapon.hands == 'light')))
        then:
          - rules: conan
            oppose: {me: mine, foe: theirs}
            then: [{if: won, raise: foe.disarmed, break: foe.weapon}]
          - rules: d20-parry
            oppose: {me: mine + weapon.enhancement, foe: theirs + foe.weapon.enhancement}
            then: [{if: won, raise: foe.disarmed, break: foe.weapon}]
  rage:
    text: "An action that takes nothing, once a fight: Str and Con are higher by the bonus, with the hit points, Will by half of it, and Defense or AC is -2, for 3 + the new Con modifier rounds. Then the hit points go again, and the owner is fatigued."
    with: {uses: 1, bonus: 4}
    main: uses
    action: {takes: nothing, target: me, uses: uses, if: not vigor and not fatigued}
    marks:
      raging:
        max: bonus
        abilities: {str: 1}
        effects:
          - {if: save.kind == 'will', add: {save: raging / 2}}
          - {rules: conan, add: {defense: -2}}
          - {rules: d20-parry, add: {ac: -2}}
      vigor:
        max: bonus
        abilities: {con: 1}
        effects:
          - when: my_turn
            while_out: true
            if: not raging
            roll: {in_rage: con_mod}
            clear: vigor
            raise: fatigued
            then:
              - hurt: {me: level * (in_rage - con_mod)}
    effects:
      - when: i_act
        roll: {calm: con_mod}
        raise: {vigor: bonus}
        then:
          - {heal: level * (con_mod - calm), raise: {raging: bonus}, rounds: "max(3 + con_mod, 1)"}
