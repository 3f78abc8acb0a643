# An axe-wielder's AT+ against a brittle shield, with German keys and names.
# Try: attack --dice 1,2,9,4 for a brilliant attack, a brilliant parry and a break.
rules: dsa3
options:
  fumble_table: {2-4: The weapon flies off, 5-9: A stumble, 10-12: A fall}
fighters:
  - name: Thorwaler
    LE: 38
    AT: 15
    PA: 10
    KK: 17                  # 3 above the axe's threshold: +3 damage (D9)
    MU: 15
    Waffe: Barbarenstreitaxt
    Rüstung: Lederrüstung
    tactics: {plus: 3}      # AT -3, damage +3 (D5)
  - name: Novadi
    LE: 33
    AT: 14
    PA: 14
    AW: 12
    MU: 13
    KK: 13
    self_control: 4         # against more than 15 damage from one blow (D14)
    Waffe: {name: Khunchomer, TP: 1W+4, WV: 7/6, KK: 14, BF: 2}   # your own item
    Rüstung: [Wattierter Waffenrock, Helm]
    Schild: Novadischild
variants:
  cautious: {Thorwaler.tactics.plus: 0}
  reckless: {Thorwaler.tactics.plus: 7}
