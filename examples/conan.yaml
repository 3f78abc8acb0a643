# A barbarian against a soldier: dodge or parry?
# Try: odds, duel, or  compare --vary Soldier.shield
rules: conan
fighters:
  - name: Barbarian
    class: barbarian        # gives base attack, dodge, parry and saves
    level: 5
    hp: 44
    str: 17
    dex: 15
    con: 14
    weapon: bardiche        # `riposte rules conan` lists the catalog
    armor: leather jerkin
  - name: Soldier
    class: soldier
    level: 5
    hp: 42
    str: 16
    dex: 14
    con: 13
    feats: [parry]
    weapon: arming sword    # it can be used with finesse (C15)
    armor: [mail shirt, steel cap]
    shield: targe
    # tactics: {defense: parry}   # leave a tactic out, and the best is found
