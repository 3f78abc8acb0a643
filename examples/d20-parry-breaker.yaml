# A blade-breaker against a magic sword, with a wall at the back.
# Try: attack --defense parry --dice 9,19,4,15,3
rules: d20-parry
options:
  reprise_margin: 4         # house-rule switches; `riposte rules d20-parry` lists them
situation:
  open_spaces: 1            # half the defensive bonus (P4)
fighters:
  - name: Captain
    hp: 58
    str: 16
    dex: 12
    base_attack: 8
    weapon: {name: longsword, enhancement: 1}   # it may save against breaking (P15)
    armor: chainmail
    shield: heavy shield
  - name: Bravo
    hp: 48
    str: 12
    dex: 19
    base_attack: 8
    tumble: 10
    feats: [two_weapon_fighting]
    weapon: rapier
    dagger: blade-breaker   # one more parry a round, in any stance (P14)
    armor: studded leather
