# The conditions that conan and d20-parry share.
marks:
  prone:
    text: "-4 to hit in melee. Defense or AC is -4 in melee, and +4 at range. No walk or charge. To stand up takes the walk, and provokes."
    action: {name: stand up, takes: walk, target: me, provokes: true}
    effects:
      - {when: i_act, clear: prone}
      - set: {speed: 0}
      - if: not attack.ranged
        add: {attack: -4}
      - rules: conan
        add: {defense: "if(attack.ranged, 4, -4)"}
      - rules: d20-parry
        add: {ac: "if(attack.ranged, 4, -4)"}
  shaken:
    text: "-2 to hit."
    effects:
      - add: {attack: -2}
  sickened:
    text: "-2 to hit and damage."
    effects:
      - add: {attack: -2, damage: -2}
  stunned:
    text: "No attacks, flat-footed, and in d20-parry -2 AC, until the bearer's turn ends."
    until: my_turn_ends
    effects:
      - set: {attacks: 0, flat_footed: true}
      - rules: d20-parry
        add: {ac: -2}
  paralyzed:
    text: "Helpless, and cannot act."
    effects:
      - set: {helpless: true, acts: false}
  asleep:
    text: "Helpless, and cannot act, until any damage wakes the bearer."
    until: hurt
    effects:
      - set: {helpless: true, acts: false}
  blinded:
    text: "-2 Defense or AC, flat-footed, and half speed. The bearer's blows have a miss chance of 50%."
    effects:
      - set: {flat_footed: true, speed: value / 2, foe.miss_chance: "max(value, 50)"}
      - {rules: conan, add: {defense: -2}}
      - {rules: d20-parry, add: {ac: -2}}
  entangled:
    text: "-2 to hit, -2 Defense or AC, and half speed."
    effects:
      - {add: {attack: -2}, set: {speed: value / 2}}
      - {rules: conan, add: {defense: -2}}
      - {rules: d20-parry, add: {ac: -2}}
  nauseated:
    text: "The bearer only walks."
    effects:
      - set: {attacks: 0}
  slowed:
    text: "One attack a turn, -1 to hit, Defense or AC and Reflex, and half speed."
    effects:
      - {add: {attack: -1}, set: {attacks: "min(value, 1)", speed: value / 2}}
      - {if: save.kind == 'reflex', add: {save: -1}}
      - {rules: conan, add: {defense: -1}}
      - {rules: d20-parry, add: {ac: -1}}
  fatigued:
    text: "-1 to hit, damage, and Defense or AC."
    effects:
      - add: {attack: -1, damage: -1}
      - {rules: conan, add: {defense: -1}}
      - {rules: d20-parry, add: {ac: -1}}
  held:
    text: "In a foe's hold: no walk, and flat-footed against others. The bearer strikes only the holder, at -4, with a light or natural weapon or none. To break free takes an attack, and a won roll of d20 + base attack + Str + size_step. It ends when either is out."
    until: parted
    action: {name: break free, takes: attack, if: tied}
    effects:
      - add: {attack: -4}
        set: {speed: 0, strikes_others: false, can_use_weapon: weapon.natural or weapon.hands == 'light' and not weapon.shoots}
      - {if: not tied, set: {flat_footed: true}}
      - when: i_act
        oppose: {me: base_attack + str_mod + size_step, foe: foe.base_attack + foe.str_mod + foe.size_step}
        then:
          - {if: won, clear: held}
  holding:
    text: "With a foe in a hold: no walk, and flat-footed against others."
    until: parted
    effects:
      - set: {speed: 0}
      - {if: not tied, set: {flat_footed: true}}
