# An axe against sword and shield: parry with which, or dodge?
# Try: odds, duel, or  duel --set options.hit_locations=false for exact figures.
rules: rq3
fighters:
  - name: Raider
    str: 16
    con: 14
    siz: 15
    dex: 11
    dodge: 30
    weapon: {name: battleaxe, attack: 70, parry: 45}   # skills come from the sheet
    shield: {name: kite, parry: 60}
    armor: bezainted
  - name: Hoplite
    str: 14
    con: 13
    siz: 14
    dex: 13
    dodge: 40
    weapon: {name: broadsword, attack: 75, parry: 60}  # a sword counters (R10)
    shield: {name: target, parry: 70}
    armor: {name: cuirbouilli, head: 6, chest: 6}      # other armor at two locations
