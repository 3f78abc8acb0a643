# A raider against a knight: parry with the sword or the shield?
# Try: odds, duel, or  compare --vary Knight.shield
rules: dsa3
fighters:
  - name: Raider
    hp: 40
    at: 17
    pa: 10
    strength: 14
    courage: 13
    weapon: war hatchet     # `riposte rules dsa3` lists the catalog
    armor: padded tunic
    # tactics: {plus: 2}    # leave a tactic out, and the best is found
  - name: Knight
    hp: 30
    at: 16
    pa: 17
    dodge: 11
    strength: 15
    courage: 12
    weapon: sword
    armor: leather
    shield: novadi          # or {name: novadi, bf: 2} to change a figure
