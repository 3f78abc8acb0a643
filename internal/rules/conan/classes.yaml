# The classes of conan (C21). L is the level in the class, and a number under features is the level that gives them.
# A feature takes the place of an earlier one of its name.
last_die: 10 # a later level gives late_hp, and no Con
figures:
  base_attack: {}
  base_dodge: {}
  base_parry: {}
  sneak_attack: {unit: d6}
classes:
  barbarian:
    die: 10
    late_hp: 3
    base_attack: L
    base_dodge: 3*L/4
    base_parry: 3*L/8
    good_saves: [fortitude, reflex]
    features:
      1: [versatility, two weapon combat]
      4: [uncanny dodge]
      5: [mobility]
      6: [diehard]
      10: [damage reduction 1]
      13: [damage reduction 2]
      14: [wide threat 2]
      16: [damage reduction 3]
      19: [damage reduction 4]
      20: [wide threat 3]
  soldier:
    die: 10
    late_hp: 3
    base_attack: L
    base_dodge: L/2
    base_parry: 3*L/4
    good_saves: [fortitude]
    features:
      1: [two weapon combat]
  borderer:
    die: 10
    late_hp: 3
    base_attack: L
    base_dodge: L/2
    base_parry: L/2
    good_saves: [fortitude, reflex]
    features:
      1: [two weapon combat]
      6: [diehard]
  nomad:
    die: 10
    late_hp: 3
    base_attack: L
    base_dodge: L/2
    base_parry: L/2
    good_saves: [fortitude, reflex]
    features:
      1: [two weapon combat]
      4: [nomad charge 1]
      5: [mobility]
      6: [diehard]
      11: [nomad charge 2]
      18: [nomad charge 3]
  pirate:
    die: 8
    late_hp: 2
    base_attack: 3*L/4
    base_dodge: 3*L/4
    base_parry: L/2
    sneak_attack: L/3
    good_saves: [fortitude, reflex]
    features:
      1: [two weapon combat]
      4: [uncanny dodge]
      5: [mobility]
  thief:
    die: 8
    late_hp: 2
    base_attack: 3*L/4
    base_dodge: L/2
    base_parry: L/2
    sneak_attack: (L+1)/2
    good_saves: [reflex]
  noble:
    die: 8
    late_hp: 2
    base_attack: 3*L/4
    base_dodge: 3*L/8
    base_parry: L/2
    good_saves: [will]
  scholar:
    die: 6
    late_hp: 1
    base_attack: 3*L/4
    base_dodge: 3*L/8
    base_parry: 3*L/8
    good_saves: [will]
  temptress:
    die: 6
    late_hp: 1
    base_attack: 3*L/4
    base_dodge: L/2
    base_parry: 3*L/8
    good_saves: [reflex, will]
