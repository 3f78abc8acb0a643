# Is parry mode too strong? The same two fighters, from level 1 to 16.
# Try: compare --vary variant --vary Fencer.tactics.forbid=none,parry
# The gap between the two columns is what parry mode is worth to the Fencer.
rules: d20-parry
fighters:
  - name: Fencer
    hp: 10
    str: 13
    dex: 18
    base_attack: 1
    weapon: rapier
    armor: chain shirt
  - name: Soldier
    hp: 10
    str: 16
    dex: 12
    base_attack: 1
    weapon: longsword
    armor: breastplate
    shield: light shield
    tactics: {stance: normal}   # the yardstick: always attacks
variants:                       # * is every fighter
  level 1: {"*.base_attack": 1, "*.hp": 10}
  level 2: {"*.base_attack": 2, "*.hp": 16}
  level 3: {"*.base_attack": 3, "*.hp": 22}
  level 4: {"*.base_attack": 4, "*.hp": 28}
  level 5: {"*.base_attack": 5, "*.hp": 34}
  level 6: {"*.base_attack": 6, "*.hp": 40}
  level 7: {"*.base_attack": 7, "*.hp": 46}
  level 8: {"*.base_attack": 8, "*.hp": 52}
  level 9: {"*.base_attack": 9, "*.hp": 58}
  level 10: {"*.base_attack": 10, "*.hp": 64}
  level 11: {"*.base_attack": 11, "*.hp": 70}
  level 12: {"*.base_attack": 12, "*.hp": 76}
  level 13: {"*.base_attack": 13, "*.hp": 82}
  level 14: {"*.base_attack": 14, "*.hp": 88}
  level 15: {"*.base_attack": 15, "*.hp": 94}
  level 16: {"*.base_attack": 16, "*.hp": 100}
