# The rules for fights of any size, which all systems share.
rules:
  G1:
    title: Turns and the end of a fight
    source: ruling
    text: "The system's own rule orders everybody once. Parries and dodges come back as a fighter's own turn begins. The last side with a fighter up wins. A fighter under flee_below hit points leaves on their turn, and does not count among the fallen."
    rulings:
      - "A standoff is a draw: everybody who is up has had two turns since anybody chose to attack or move. A saved fight never ends that way by itself."
      - "A simulated trial that reaches --max-rounds is a draw, and the report counts them. If the first 100 of over 1,000 trials each last 1,000 rounds or more to that limit with nobody hurt, the rest are not played, and the report says so."
      - "A fighter who loses the next attack skips it, and owes at most one at a time. Neither skipping it nor fleeing is a step towards a standoff."
      - "In a duel, a fighter who flees loses."
  G2:
    title: Targets
    source: ruling
    text: "spread keeps the present foe, and otherwise takes the one with the fewest attackers. weakest takes the fewest hit points left, nearest the shortest distance, random any, and a name that fighter. Ties go to the first on the sheet. When a target falls, the turn's other attacks go to the next."
    rulings:
      - "weakest, nearest and random choose again each turn. A name that stands for a numbered group means its first member who is up; once none is, the fighter uses spread."
  G3:
    title: Without a map
    source: ruling
    text: "The sides start situation.distance feet apart, and those with no missile weapon close at their speed. A foe whose last attack was a melee attack on a fighter is engaged with them, and fills one of the spaces around (8 in conan, otherwise 6). Two or more engaged flank. A foe who finds no space picks another target."
    rulings:
      - "A foe is in reach at 5 feet. Once a fighter has made or met a melee attack, they reach every foe who has too, and every foe with a missile weapon. The rest still have to close in."
      - "The attacker counts among the engaged."
      - "Outside a duel, the holder of a missile weapon keeps shooting, also when engaged. A simulation never throws a melee weapon and never charges."
  G4:
    title: On a map
    source: ruling
    text: "Open spaces, reach, range and flanking come from the positions; an ally of the attacker in the opposite cell flanks. Walls stop movement and missiles. A fighter out of reach walks up to speed cells by a shortest path, and after more than one cell makes a single attack. Each fighter fills one cell, and none once out."
    rulings:
      - "A diagonal is one step, but cannot pass between two walls. In a simulation nobody walks through another fighter; at the table that is the game master's call, and the log notes it. Fighters do not block missiles."
      - "A fighter whose way to the target is blocked turns on the nearest foe who can be reached, or else lines up behind those in the way."
      - "Between two attacks of a turn, a fighter steps one cell at most."
  G5:
    title: Duels and tactics
    source: ruling
    text: "Two fighters with no map and no distance are a duel: in melee on open ground, reading only open_spaces of the situation. Its unset tactics are the solved duel's, or those of a simpler duel. In any other fight the stance is the usual one, and each choice is the best for that one attack, by mean damage minus mean counter."
    rulings:
      - "Best play in a duel makes the most of the chance to win plus half the chance of a draw. Among equal choices the first listed is taken, unless that would stall a won fight."
      - "A duelist puts a missile weapon away for the first spare melee weapon that is whole, or fights unarmed. If that spare takes two hands, what the other hand held does not count."
      - "A tactic that the sheet sets is followed where it is legal. What forbid lists is chosen only if nothing else is legal."
