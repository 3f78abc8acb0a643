# A poisoner flanks a knight: finesse, sneak attack and ability damage.
# Try: attack --seed 3, or  odds --turn --set situation.flat_footed=true
rules: conan
situation:
  flanked: true             # +2, and sneak attack dice (C4, C16)
  open_spaces: 0            # no room: Dodge is -2 (C8)
fighters:
  - name: Poisoner
    class: thief
    level: 8
    hp: 38
    str: 12
    dex: 19
    sneak_attack: 4d6
    feats: [dodge, two_weapon_combat]
    weapon: {name: short sword, ability_damage: {dex: 1d4}}   # a catalog item, changed
    off_hand: poniard
    armor: quilted jerkin
    tactics: {finesse: true}  # a good enough roll ignores the armor (C15)
  - name: Knight
    class: noble
    level: 6
    hp: 45
    wounds: 6
    str: 15
    dex: 12
    weapon: broadsword
    weapons: [warhammer]      # a spare: --set Knight.weapon=warhammer
    armor: [mail hauberk, great helm]
    shield: buckler
