# From fan references. AT is never the ranged value.
traits:
  wound penalties:
    text: "AT and PA are -1 below two thirds of full life, and -3 below one third."
    effects:
      - if: hp < (2 * full_hp + 2) / 3
        add: {attack: "if(attack.ranged, 0, -1)", parry: -1}
      - if: hp < (full_hp + 2) / 3
        add: {attack: "if(attack.ranged, 0, -2)", parry: -2}
  feint:
    text: "Each attack may be up to 8 lower in AT, and the foe's PA against it is as much lower (unverified)."
    choice: {up_to: "if(attack.ranged, 0, 8)", each: attack}
    effects:
      - add: {attack: -chosen, foe.parry: -chosen}
  second parry:
    text: "With a shield, two parries a round. PA is lower by the penalty once one is spent."
    with: {penalty: 0}
    main: penalty
    effects:
      - if: shield
        set: {parries: "max(value, 2)"}
      - if: shield and attack.parries_used > 0
        add: {parry: -penalty}
  extra attacks:
    text: "That many more attacks in a turn, as beasts have."
    with: {number: 1}
    main: number
    effects:
      - add: {attacks: number}

marks:
  prone:
    text: "AT -7, PA -5, and no walk. To stand up takes the turn."
    action: {name: stand up, target: me}
    effects:
      - {when: i_act, clear: prone}
      - set: {speed: 0}
      - add: {attack: "if(attack.ranged, 0, -7)", parry: -5}
