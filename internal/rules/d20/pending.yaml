# Traits that the classes name, and that are not played yet.
traits:
  rage:
    text: "Not played yet."
    with: {uses: 1, bonus: 4}
    main: uses
  fighting madness:
    text: "Not played yet."
    with: {uses: 1}
    main: uses
