# Traits that the classes name, and that are not played yet.
traits:
  rage:
    text: "Not played yet."
    with: {uses: 1, bonus: 4}
    main: uses
  evasion:
    text: "Not played yet."
  improved evasion:
    text: "Not played yet."
  diehard:
    text: "Not played yet."
  fighting madness:
    text: "Not played yet."
    with: {uses: 1}
    main: uses
