# Masters above 100%: higher levels, a swordbreaker, worn gear and old wounds.
# Try: odds --attacker Duelist --set Duelist.weapon=grapple
rules: rq3
options:
  levels: [5, 20, 100]      # adds the hypercritical (R5)
  fumble_table: {1-40: A stumble, 41-80: The weapon is dropped, 81-100: A fall}
fighters:
  - name: Champion
    str: 18
    con: 16
    siz: 17
    dex: 14
    weapon: {name: greatsword, attack: 130, parry: 95, ap: 10, max_ap: 11, original_ap: 12}
    armor: chain
    wounds: {left_leg: 3}
  - name: Duelist
    str: 13
    con: 14
    siz: 12
    dex: 19
    dodge: 90
    weapon: {name: scimitar, attack: 120, parry: 115}
    weapons: [{name: grapple, attack: 85, parry: 70}]
    shield: {name: buckler, parry: 110, swordbreaker: true}   # it can entangle (R11)
    armor: {head: 8, chest: 6, abdomen: 6, right_arm: 4, left_arm: 4}
