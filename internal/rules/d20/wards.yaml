# The traits of conan and d20-parry that keep harm off, or keep their owner up.
traits:
  evasion:
    text: "No harm after a passed Reflex save."
    effects:
      - if: save.kind == 'reflex' and saved
        set: {harm: 0}
  improved evasion:
    text: "No harm after a passed Reflex save, and half after a failed one."
    effects:
      - if: save.kind == 'reflex'
        set: {harm: "if(saved, 0, value / 2)"}
  immunity:
    text: "Immune to effects with one of these tags."
    with: {to: none}
    main: to
    effects:
      - if: effect.tags has to
        set: {immune: true, harm: 0}
  resistance:
    text: "That much less harm from effects with one of these tags."
    with: {amount: 5, to: none}
    main: amount
    effects:
      - if: effect.tags has to
        add: {harm: -amount}
  vulnerability:
    text: "Half as much harm again from effects with one of these tags, rounded down."
    with: {to: none}
    main: to
    effects:
      - if: effect.tags has to
        set: {harm: value * 3 / 2}
  spell resistance:
    text: "Immune to a foe's effect with the tag spell, unless d20 + their caster_level reaches the amount. In conan it is their level."
    with: {amount: 11}
    main: amount
    effects:
      - rules: conan
        if: effect.by_foe and effect.tags has 'spell'
        set: {immune: value or 1d20 + foe.level < amount}
      - rules: d20-parry
        if: effect.by_foe and effect.tags has 'spell'
        set: {immune: value or 1d20 + foe.caster_level < amount}
  regeneration:
    text: "Heals that much as the owner's turn begins, also while they are out, so that they rise again unless their side has lost. Harm with one of the tags under unless is not healed, and only that kills."
    with: {amount: 1, unless: none}
    main: amount
    effects:
      - set: {deadly: effect.tags has unless}
      - when: my_turn
        while_out: true
        regenerate: amount
  ferocity:
    text: "The owner is up until dead."
    effects:
      - set: {out_below: -9}
  diehard:
    text: "The owner is up until dead."
    effects:
      - set: {out_below: -9}
  deflect arrows:
    text: "Once a round, stops a ranged blow that would hit, unless the owner is flat-footed."
    marks:
      deflected_a_shot: {until: my_turn}
    effects:
      - when: foe_would_hit
        if: attack.ranged and not deflected_a_shot and not attack.flat_footed
        raise: deflected_a_shot
        stop: true
  healing potion:
    text: "An action that heals the owner, and provokes."
    with: {amount: 1d8+1, uses: 1}
    main: amount
    action: {target: me, uses: uses, provokes: true}
    effects:
      - {when: i_act, heal: amount}
