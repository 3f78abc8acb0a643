# A greatsword against a rapier: stand, weave or parry?
# Try: odds --turn, or duel to see which stance is best at which hit points.
rules: d20-parry
fighters:
  - name: Mercenary
    hp: 45
    str: 17
    dex: 12
    base_attack: 6          # two attacks in a turn
    weapon: greatsword      # `riposte rules d20-parry` lists the catalog
    armor: breastplate
    tactics: {stance: normal}   # always attacks; leave it out for the best play
  - name: Fencer
    hp: 38
    str: 13
    dex: 18
    base_attack: 6
    parry_bonus: 2
    tumble: 9               # ranks: may roll past the attacker (P6)
    weapon: rapier
    armor: chain shirt
