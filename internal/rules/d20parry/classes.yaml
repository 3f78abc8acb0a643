# The classes of d20-parry (P22). L is the level in the class, and a number under features is the level that gives them.
# A feature takes the place of an earlier one of its name. In its text, a formula stands between < and >.
figures:
  base_attack: {}
classes:
  barbarian:
    die: 12
    base_attack: L
    good_saves: [fortitude]
    features:
      1: [{name: rage, uses: <1+L/4>}]
      2: [uncanny dodge]
      7: [damage reduction 1]
      10: [damage reduction 2]
      11: [{name: rage, uses: <1+L/4>, bonus: 6}]
      13: [damage reduction 3]
      16: [damage reduction 4]
      19: [damage reduction 5]
      20: [{name: rage, uses: <1+L/4>, bonus: 8}]
  fighter: {die: 10, base_attack: L, good_saves: [fortitude]}
  paladin: {die: 10, base_attack: L, good_saves: [fortitude]}
  warrior: {die: 8, base_attack: L, good_saves: [fortitude]}
  ranger:
    die: 8
    base_attack: L
    good_saves: [fortitude, reflex]
    features:
      9: [evasion]
  rogue:
    die: 6
    base_attack: 3*L/4
    good_saves: [reflex]
    features:
      1: [sneak attack <(L+1)/2>d6]
      2: [evasion]
      4: [uncanny dodge]
  monk:
    die: 8
    base_attack: 3*L/4
    good_saves: [fortitude, reflex, will]
    unarmed: {1: 1d6, 4: 1d8, 8: 1d10, 12: 2d6, 16: 2d8, 20: 2d10}
    features:
      1: [flurry of blows]
      2: [evasion]
      5: [unarmored defense <L/5>, {name: flurry of blows, penalty: 1}]
      9: [improved evasion, {name: flurry of blows, penalty: 0}]
      11: [{name: flurry of blows, penalty: 0, extra: 2}]
  cleric: {die: 8, base_attack: 3*L/4, good_saves: [fortitude, will], casts: true}
  druid: {die: 8, base_attack: 3*L/4, good_saves: [fortitude, will], casts: true}
  bard: {die: 6, base_attack: 3*L/4, good_saves: [reflex, will]}
  sorcerer: {die: 4, base_attack: L/2, good_saves: [will], casts: true}
  wizard: {die: 4, base_attack: L/2, good_saves: [will], casts: true}
