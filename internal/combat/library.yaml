# The traits that every system has.
traits:
  splintered shields:
    text: "Once a blow's damage is known, the owner may give up their shield to take none of it."
    choice: {up_to: shield, each: foe_would_wound}
    effects:
      - when: foe_would_wound
        if: chosen
        absorb: attack.damage
        break: shield
  luck:
    text: "For a point, the owner has a failed attack, parry or dodge of theirs rolled again, or a foe's attack on them that succeeds."
    with: {points: 1}
    main: points
    pools: {luck: points}
    choice:
      each: [i_roll, foe_rolls, i_defend]
      up_to: luck > 0 and if(moment == 'i_defend', not defense.succeeds, attack.succeeds == (moment == 'foe_rolls'))
    effects:
      - {when: i_roll, if: chosen, spend: luck, reroll: second}
      - {when: foe_rolls, if: chosen, spend: luck, reroll: second}
      # What was chosen against the attack's die still holds here, unless the choice has come up again.
      - {when: i_defend, if: chosen and luck > 0 and not defense.succeeds, spend: luck, reroll: second}
