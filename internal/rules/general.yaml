# The rules that all systems share: G for fights of any size, T for traits, and A for saves, conditions and actions.
rules:
  G1:
    title: Turns and the end of a fight
    source: ruling
    text: "The system's own rule orders everybody once. Parries and dodges come back as a fighter's own turn begins. The last side with a fighter up wins. A fighter under flee_below hit points leaves on their turn, and does not count among the fallen."
    rulings:
      - "A standoff is a draw: everybody who is up has had two turns since anybody chose to attack or move. A saved fight never ends that way by itself."
      - "A simulated trial that reaches the limit of rounds is a draw, and the report counts them."
      - "A fighter who loses the next attack skips it, and owes at most one at a time. Neither skipping it nor fleeing is a step towards a standoff."
      - "In a duel, a fighter who flees loses."
  G2:
    title: Targets
    source: ruling
    text: "spread keeps the present foe, and otherwise takes the one with the fewest attackers. weakest takes the fewest hit points left, nearest the shortest distance, random any, and a name that fighter. A tie is settled by lot. Left unset, it is up to the fighter's wits (G6). When a target falls, the turn's other attacks go to the next."
    rulings:
      - "weakest, nearest and random choose again each turn. A name that stands for a numbered group means any member who is up, as by spread; once none is, the fighter's wits choose."
  G3:
    title: Without a map
    source: ruling
    text: "The sides start situation.distance feet apart, and those with no missile weapon close at their speed. A foe whose last attack was a melee attack on a fighter is engaged with them, and fills one of the spaces around (8 in conan, otherwise 6). Two or more engaged flank. A foe who finds no space picks another target."
    rulings:
      - "A foe is in reach at 5 feet. Once a fighter has made or met a melee attack, they reach every foe who has too, and every foe with a missile weapon. The rest still have to close in."
      - "The attacker counts among the engaged."
  G4:
    title: On a map
    source: ruling
    text: "Open spaces, reach, range and flanking come from the positions. A melee attack flanks if an ally on the opposite side, at any distance, has the target in reach, holds no missile weapon and can act. Walls stop movement and missiles. A fighter out of reach walks up to speed cells by a shortest path, and after more than one cell in a turn, however it is split up, makes a single attack, with no penalty for two weapons. One who neither attacks nor acts may walk twice as far."
    rulings:
      - "A diagonal is one step, but cannot pass between two walls. Nobody walks through another fighter, unless the game master forces it. Fighters do not block missiles."
      - "A fighter whose way to the target is blocked turns on the nearest foe who can be reached, or else lines up behind those in the way."
      - "Between two attacks of a turn, a fighter steps one cell at most."
      - "The double walk holds with no map too. A dull fighter takes it whenever one walk does not bring the target into reach."
      - "Two are on opposite sides if the line between their cells' centers goes through two facing edges of the target's space, corners included. One with no attacks, as when stunned or helpless, cannot act."
      - "In dsa3 and rq3 a flank has no effect of its own, but traits know of it. A missile weapon's range there is its longest shot; one with no range shoots from anywhere, and the answer says so."
  G5:
    title: Duels and tactics
    source: ruling
    text: "Two fighters with no map and no distance are a duel: in melee on open ground, reading only open_spaces of the situation. Its unset tactics are the solved duel's, or those of a simpler duel. In any other fight they are up to each fighter's wits (G6)."
    rulings:
      - "Best play in a duel makes the most of the chance to win plus half the chance of a draw. Among equal choices the first listed is taken, unless that would stall a won fight."
      - "A duelist puts a missile weapon away for the first spare melee weapon that is whole, or fights unarmed. If that spare takes two hands, what the other hand held does not count."
      - "A tactic that the sheet sets is followed where it is legal. What forbid lists is chosen only if nothing else is legal."
      - "A simpler duel forgets the details that matter least first: hit locations, wear, then the largest marks. It keeps as many hit points as fit, and lends its tactics by their share."
  G6:
    title: Wits
    source: ruling
    text: "tactics.wits plays what the sheet leaves open outside a duel. dull is the simple play of beasts and rabble: targets by spread, the shortest path, the usual stance, traits' choices at 0, and each other choice the best for that one attack. An engaged archer draws a spare melee weapon. sharp, the default, plays for the side to win: target, place, flank, charge, throw, weapon, stance and each trait's choices. Both follow every tactic that is set."
    rulings:
      - "Two who are left alone in melee play as in their solved duel, or as in a simpler one."
  G7:
    title: Free attacks
    source: game
    text: "In the d20 systems, under options.opportunity. A fighter with a melee weapon or attacks, who is not flat-footed and whose stance attacks, has one free attack until their next turn: at a foe in reach who shoots or throws, or who walks more than one cell and leaves a cell in reach. It comes before the shot or the step. Fleeing, giving way and tumbling provoke none. A shot at a foe who is next to an ally, or engaged by one, is at -4."
    rulings:
      - "With no map, those in reach are those engaged, and a fighter leaves them by turning to a foe who is not."
      - "One walk gives each foe one free attack at most. At the table the log says who may strike, and whoever lets the chance pass."
      - "A walker who is felled lies where they were struck. Combat reflexes and uncanny dodge allow free attacks before the first turn, and when surprised."
  G8:
    title: Charges
    source: game
    text: "In the d20 systems. A charge covers from 2 cells to twice the speed, in a clear straight line, and is a single attack. That holds with no map too, and in the odds of a turn."
    rulings:
      - "Its attack has no penalty for two weapons, unless a trait such as pounce adds others."
  G9:
    title: Reloading and changing weapons
    source: game
    text: "In the d20 systems. A weapon's reload is none, move (one shot a turn) or round (one shot every other turn). Changing weapons costs a turn's attacks after the first; in the other systems it costs nothing."
    rulings:
      - "A melee weapon that is thrown by wits is gone for the fight, and ends the turn. One that is put away worn or broken is not drawn again."
  G10:
    title: Reach, arrivals and surprise
    source: ruling
    text: "A fighter's reach is in feet, and a reach weapon adds 5. With arrives, a fighter joins as that round begins; until then they have their place in the order, their side has not lost, and waiting is no standoff. With no map, a fighter's distance replaces the situation's. A surprised fighter has no turn in round 1, and is flat-footed, or has no defense, until their turn in round 2. All but reach make a fight of two no duel. count: 0 leaves a group out."
    rulings:
      - "Between two fighters who each have a distance, the larger holds."
      - "One who arrives at a cell that is taken gets the nearest free one."
  G11:
    title: Ground and plans
    source: ruling
    text: "tactics.ground is advance, hold (stay, and strike what comes in reach), a cell to go to and hold, or keep away (shoot, and stay out of reach). Left open, the dull advance, and the sharp follow their side's plan, which also says whom to bring down first. A sharp side plays for its worth: its chance to win, plus a quarter of the chance that a foe falls, less a quarter of the chance that one of its own does. After a quiet round, the side that began with more fighters advances, whatever its plan. Between equal numbers it is the one that has lost the greater share of hit points, and then by lot. A ground that the sheet sets is always followed, and may end in a standoff. In dsa3 and rq3, wits never walk away from a foe and shoot in one turn."
    rulings:
      - "A ground can also be advance warily. Such a fighter advances, but stops short where going on would bring more idle foes into the fight than friends. They do not wait while they are shot at, or once their side must advance. With advance slowly they also move as if their speed were 1."
      - "A round is quiet if nobody attacked or moved in it. The side that must then advance does so for the rest of the fight."
      - "One who holds picks their target among those in reach. One whose cell is taken or blocked gets as near as they can."
      - "One who keeps away walks up to get a shot if they have none, gives one up to outrun slower foes, and fights if they are caught. With no map there is no retreat, so they stand and shoot."
      - "To walk away from a foe is to end further from the nearest, who was within three times their speed."
      - "In a day, a cell belongs to its sheet: in a later fight one of the party has the ground of the fighter whose place they take."
      - "A plan counts a draw as the worst of defeats, so no side plans for one."
  G12:
    title: Fighters who fill several cells
    source: game
    text: "space is the cells across that a fighter fills. In the d20 systems it is 2 if large, 3 if huge, 4 if gargantuan and 6 if colossal; otherwise it is 1, unless it is set. On squares that is a block, whose top left cell is the position; on hexes it is 3, 7, 12 and 19 cells. Distances are between the nearest cells, and one who is out fills none. One who does not fit at their position takes the nearest place where they do, with a note. Where the way is narrower than their space, but at least half, they squeeze: half speed, and in the d20 systems -4 to hit and -4 Defense or AC. With no map, a fighter takes as many of the spaces around a foe as their space, and has 4 more of their own for each cell past the first."
    rulings:
      - "A reach of 0 is played as 5 feet, but makes no free attack, and neither flanks nor helps to."
      - "On hexes the position is the first cell of the top row, and a space of 5 fills 19 cells."
      - "An attack needs a line of sight between any two cells in reach. Any cell of a fighter's can flank, and the line must cross the target's whole space; on hexes, the hexagon around it."
      - "Only walls squeeze, and only where they close in from two sides. A squeezed fighter fills the open cells of their space. Half of an odd space is rounded up. A step into a squeeze counts as two cells, and no charge passes through one."
      - "Of two who want one cell at the start, the smaller keeps it. In a saved fight, the one who was not changed does. One who fits nowhere is an error."
      - "A large fighter gives way and follows by one step, if there is room, and not into a squeeze (P5). A tumbler comes out on the far side of the attacker's whole space (P6)."
      - "A fight that was saved by a release without this rule keeps its fighters at one cell, unless their space is set."
  T1:
    title: Having a trait
    source: ruling
    text: "A fighter has, in this order: the house_rules, their feats and traits, the traits of their weapon, and the effects of their marks, by name. An entry is a name from the library or the catalog, a name with parameters, or a whole definition. A fighter's trait takes the place of a house rule of its name. Otherwise two of one name both count, and two with a choice are an error."
  T2:
    title: Definitions
    source: ruling
    text: "A definition has a name, and any of text, with (parameters and their defaults), main (the parameter that a value after the name sets), choice, marks and effects. With only a text, it is there to be asked for. An effect with rules: SYSTEM is left unread in any other. A path reaches a parameter by the trait's name."
  T3:
    title: Expressions
    source: ruling
    text: "Whole numbers, quoted words, true, false, names, brackets, min, max and if. From tight to loose: a leading minus; * and /; + and -; comparisons and has; not; and; or. Division rounds down, and only by numbers and parameters. T11 says where dice can stand. A parameter or a mark hides a key of its name. A name that is unknown, or cannot be known where it stands, is an error when the sheet is read."
    rulings:
      - "hp and gear are as the attack began. An item's figures do not follow wear, and are 0 or no word once it is gone."
      - "With no weapon, or a broken one, weapon is false and its keys are the unarmed one's."
      - "Several pieces of armor read as one, with their sums; in rq3, ap is the chest's."
  T4:
    title: Figures
    source: ruling
    text: "Each system publishes the figures that its rules use, as the striker's, the target's or a fighter's own. A figure's floor applies after all effects. damage is multiplied where damage_bonus is, and bonus_dice never. A fighter's own figures see no foe and no attack."
    rulings:
      - "damage_taken comes after armor, also where armor stopped everything, and before massive damage, Self-control and the cap on limbs. In d20-parry a weapon's extra_damage comes after it."
      - "Table dice: a miss chance comes before the confirmation, and bonus_dice after the weapon's other dice and before a sneak attack's."
  T5:
    title: Changing a figure
    source: ruling
    text: "add and set change the owner's figures whenever the effect's if holds, or with foe. those of the other in the blow. A figure passes through its owner's effects in order, and then through the foe's. Within one effect, add comes first."
    rulings:
      - "In a reprise or a counter the two change roles. The blow is free, meets no defense, has no other circumstance, and finds nobody flat-footed."
  T6:
    title: Triggers
    source: ruling
    text: "An effect with when acts at that moment if its if holds, and then with the chance of its percent. Its actions come in the order hurt, heal, raise, clear, lose_attack, strike. Triggers run once an attack is wholly resolved: the attacker's, the defender's, and last the attacker's foe_falls. A fighter who is out runs none, and once either of the two is out, hurt does nothing. A strike is a whole attack that uses up none of the turn's."
    rulings:
      - "hurt knows no armor, damage_taken, location or save. A reprise or a counter runs no triggers of its own."
      - "A strike needs a melee weapon or none, a stance that attacks, a target who is up and in reach, and no other strike to be waiting. Otherwise its whole effect is skipped. Its own triggers can strike only if it put its target out."
      - "The attacker repeats the attack just made, and the defender makes their first. A strike can be tumbled only in the striker's own turn."
      - "In odds and attack, a strike is part of the attack that caused it: its damage adds up, and of the situation only open_spaces holds for it."
  T7:
    title: Marks
    source: ruling
    text: "A mark is a count from 0 to its max that any fighter may come to bear, with effects for whoever does. It lasts until my_turn, my_turn_ends, turn_ends or for the fight. A sheet's mark replaces the library's of its name. Two others of one name must agree in all but max, and each trait raises it up to its own."
  T8:
    title: Choices
    source: ruling
    text: "A choice is a whole number from 0 to up_to, read as chosen, and set by a tactic of the trait's name. It is made each turn (after the stance, if there is an attack to make, and holds until the next), each attack, or each defense. Left open, it is played best in a duel, by wits in other fights, and is 0 in odds and attack."
    rulings:
      - "A turn begins in this order: marks lapse, my_turn triggers, fleeing, the stance, the choices."
      - "A tactic outside the range leaves the choice open."
      - "In odds and attack the defender's tactic for a turn's choice holds too, unless they are flat-footed or their defense needs a stance without attacks."
  T9:
    title: Tactics in lines
    source: ruling
    text: "Any tactic may be a list of lines, each with use and perhaps if. The first line that holds and whose choice is legal is followed, and with none the tactic is open. For a stance or a turn's choice, the foe is the fighter's target, or the one whom they would take. A line that can never hold, such as hp < 0 or hp > full_hp, is an error. One that only this sheet's figures rule out is not, so that they can be varied."
  T10:
    title: What stays exact
    source: ruling
    text: "odds is always exact. So is a duel within the solver's limits, if effects only compare hit points with what depends on no hit points and no roll. A tactic may read them in any way. Where hit points can rise, the limits may be lower, and the answer is right to a billionth. Other duels may be simulated, and then say why. No answer that is called exact leaves a trait out."
    rulings:
      - "Numbers and parameters that add or multiply to more than a million either way are an error. Any other value is held at that limit."
  T11:
    title: Dice
    source: ruling
    text: "Dice, dice(number, sides) and a parameter that holds dice may stand in any expression of an effect, but not in up_to, in a tactic, or in an effect on a fighter's own figure, flat_footed, can_parry or parries. A figure's dice are rolled once for the blow, when the figure is first needed and only if the effect's if holds. So a confirmation meets the same AC, and a multiplied damage multiplies one roll."
    rulings:
      - "With no dice or no sides, dice(number, sides) is 0. Past 1,000 dice or 10,000 sides it is an error, or held at that limit if it varies."
      - "Table dice: a figure's come just before the first die that needs the figure, and a moment's come at that moment. Those of a comparison come from left to right."
  T12:
    title: Steps
    source: ruling
    text: "A trigger runs in this order: if, percent, roll, save, its actions, then. roll gives a roll a name for the rest of that effect. then is a list of steps, at most three deep, each with the keys of a trigger but when. A strike that cannot be made skips only its own step."
  T13:
    title: Moments within an attack
    source: ruling
    text: "They come in this order. i_roll and then foe_rolls: after the attack's first die. i_defend: after the die of the system's own parry or dodge. foe_would_hit: when the system's defenses have failed, before the miss chance and the confirmation. i_roll_damage: when the blow is sure to land. foe_would_wound: when its whole damage is known and above 0. None can hurt, heal, drain or fell. A reprise or a counter has no moments, and one who is out or helpless does nothing in them."
    rulings:
      - "A mark that is raised counts at once for what is asked later. A parry or dodge that rolls a die of its own is asked after foe_rolls."
      - "Each moment comes once in an attack, so a die that is rolled again does not bring it back."
  T14:
    title: More actions
    source: ruling
    text: "After clear come, in this order: spend (a pool falls, to no less than 0); reroll (after a die: the second stands, or the better or the worse for the one who rolled it); stop (at foe_would_hit: the blow does nothing and counts as a miss, and no other effect of that moment runs); absorb (at foe_would_wound: the damage is lower, and it is still a hit); break (a shield or a weapon, not a natural one, is gone from the end of the attack); corrode (rq3's acid); drain (the d20 systems' ability damage); fell (they are out, and healing does not bring them back)."
  T15:
    title: Choices after a roll
    source: ruling
    text: "A choice's each may be a moment within an attack, or a list of them. It is made as such a moment comes, if up_to is then above 0, by one who knows all that the moment knows. It holds until it is made again, or the attack and its triggers end. Left open, it is played best in a duel, by wits in a group, and is 0 in odds and attack. At the table it is asked for."
  T16:
    title: Pools
    source: ruling
    text: "pools, on a fighter or in a definition, gives something to spend. The fighter's figure overrules a definition's. An expression reads what is left by the pool's name, and 0 for one who lacks it. A fighter's spent is to a pool what wounds is to hit points. Pools are not refilled between the fights of a day."
  A1:
    title: Saves
    source: game
    text: "In the d20 systems. fortitude, reflex and will are whole bonuses; unset, they are the Con modifier, the Dex modifier and 0, each plus a class's base. A step's save makes the other fighter roll d20 + that bonus, which passes if it reaches the number. A natural 1 fails, and a 20 passes. The rest of the effect reads saved. The bonus is the saver's figure save, which knows save.kind and effect.tags; the save against massive damage passes through it too. The other systems use roll, with magic_resistance in dsa3, and pow and the pool magic in rq3."
    rulings:
      - "At my_turn, where there is no other fighter, the owner saves."
      - "A step's oppose is a d20 for each of the two, with their bonuses. The rest reads won, and a tie goes to the other fighter."
  A2:
    title: Rounds
    source: ruling
    text: "With rounds: N beside a raise, those marks lapse as the Nth next turn begins of the fighter whose turn it is, whether or not they are still up. If the mark is borne already, the later end holds. A game master's mark can last some rounds in the same way."
  A3:
    title: Tags
    source: ruling
    text: "An effect may have tags, such as fire, poison or spell, which its steps share. The figures immune and harm of the fighter on whom it acts know them as effect.tags, and the owner as foe. immune is asked once, after percent, and if it is true the rest is skipped. Each hurt passes through harm, which also knows saved and save.kind. So does a weapon's extra_damage in d20-parry, with its extra_tags."
    rulings:
      - "A step with tags of its own asks immune again, about those. So fire immunity stops only half of a flame strike."
  A4:
    title: Actions
    source: ruling
    text: "A trait or a mark may have an action, which is open to whoever has it. Its effects at i_act run once for each target. It takes the turn's attacks, one attack, the walk or nothing, and its keys say whom it reaches and what it spends. With a weapon, it is so many attacks, each made as the turn's first, against all of the system's defenses. One that provokes draws a free attack first (G7), and is lost only if the actor falls. One who is out and not dead can be a target, at the cell where they fell. A stance without attacks allows no action. An action that spends something, or is aimed at a foe, counts as an attack against a standoff."
    rulings:
      - "Table dice: the action's own roll, any dice of its recharge, and then each target's, in the order given."
      - "One who has no attacks, as when stunned or nauseated, has no action that takes their place."
      - "A free attack that leaves the actor unable to act costs them the action too."
  A5:
    title: Areas
    source: ruling
    text: "On a map, an area is measured in a straight line between the centers of cells, with 5 feet between neighbors that share an edge. A burst holds the cells within its radius. A cone holds those within its length and within 45 degrees of the way to the cell aimed at, and a line those within its length and half a cell of that way; neither holds the actor. An area holds a fighter if it holds any of their cells, and a wall in between shelters a cell. With no map, a burst holds one target for each 5 feet of radius, a cone one for each 10 feet and a line one for each 30, rounded up; an area that harms holds no ally, and an ally is always in range."
  A6:
    title: Choosing an action
    source: ruling
    text: "The tactic action is an action's name, or attack, or lines (T9), which also know foes, allies and worst_ally. It is asked after the stance, and forbid may name actions. Left open, actions are played best in a duel, and by the side's plan among the sharp (G11). A dull fighter uses one that harms a foe, or clears a mark that they bear, whenever they can, and no other. Whom or where to aim at is up to tactics.target and the fighter's wits, which count the allies that an area holds."
  A7:
    title: What conditions change
    source: ruling
    text: "speed, acts, helpless and out_below are a fighter's own figures. One for whom acts is false can do nothing, threatens nobody and has no stance. One who is helpless has no defense: in d20-parry their Dex is 0, and a melee attack on them is +4. out_below is the fewest hit points at which the fighter is up. In the d20 systems, size_step is +4 for each size above medium, and -4 for each below."
  A8:
    title: Down and dead
    source: game
    text: "A fighter who is out for want of hit points is dead at -10 in the d20 systems, and at 0 in the others. So is one whom fell or massive damage puts out, but not one who is out by a hit location. In the d20 systems, one who is out and below 0 loses a hit point in each of their turns, until a d100 of 10 or less, or any healing, stops that. The fallen take harm from areas and actions, and from an attack that the game master orders, but wits attack only one who would rise by themselves. One who is healed far enough is up again, and prone, in the nearest free cell, unless their side has lost. A simulation counts the dead as things stand when the fight ends."
    rulings:
      - "One who regenerates does not bleed, and dies only when deadly harm leaves them low enough."
    unverified:
      - "All of it, outside d20-parry."
