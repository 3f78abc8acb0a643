package wits_test

import (
	"strings"
	"testing"
)

// A yard has A at 1,2, an ally and three foes, and some actions for A to take from.
const yard = `rules: d20-parry
options: {flat_footed_start: false}
map: {grid: square, rows: ['............', '............', '............', '............', '............']}
catalog:
  marks:
    numb: {effects: [{set: {acts: false, helpless: true}}]}
    keen: {effects: [{add: {attack: 8, damage: 8}}]}
    netted: {action: {name: cut free, target: me}, effects: [{add: {attack: -10}}, {when: i_act, clear: netted}]}
  traits:
    blast: {action: {area: {burst: 10}, range: 100, uses: 1, provokes: true}, effects: [{when: i_act, hurt: {target: 5d6}}]}
    spray: {action: {area: {cone: 15}}, effects: [{when: i_act, hurt: {target: 4d6}}]}
    spark: {action: {range: 100, provokes: true}, effects: [{when: i_act, hurt: {target: 1}}]}
    bolt: {action: {range: 100, provokes: true}, effects: [{when: i_act, hurt: {target: 6d6}}]}
    dart: {action: {range: 25}, effects: [{when: i_act, hurt: {target: 6d6}}]}
    mend: {action: {target: ally}, effects: [{when: i_act, heal: {target: 15}}]}
    stun: {action: {range: 100}, effects: [{when: i_act, raise: target.numb, rounds: 4}]}
    fury: {action: {takes: nothing, target: me, uses: 1}, effects: [{when: i_act, raise: keen}]}
fighters:
  - {name: A, side: Us, position: [1, 2], hp: 30, base_attack: 3, weapon: longsword}
  - {name: Ally, side: Us, position: [3, 0], hp: 30, base_attack: 6, str: 18, weapon: longsword}
  - {name: X, side: Them, position: [6, 2], hp: 30, base_attack: 3, weapon: longsword}
  - {name: Y, side: Them, position: [7, 2], hp: 30, base_attack: 3, weapon: longsword}
  - {name: Z, side: Them, position: [7, 3], hp: 30, base_attack: 3, weapon: longsword}
`

func TestA6_ATurnWithActions(t *testing.T) {
	for _, c := range []struct {
		name, set  string
		has, lacks string
	}{
		{"an area catches all that it can", "A.traits=[blast]", "Its area holds X, Y and Z", ""},
		{"and spares a friend", "A.traits=[blast]; Ally.position=[5,2]", "Its area holds X, Y and Z", "Ally"},
		{"the dull spare one too", "A.traits=[blast]; Ally.position=[5,2]; A.tactics.wits=dull", "Its area holds X, Y and Z", "Ally"},
		{"a cone is carried into range", "A.traits=[spray]", "A walks to; Its area holds X, Y and Z", ""},
		{"but not by the frail into a crowd", "A.traits=[{name: spray, uses: 1},dart]; A.hp=8; Them.speed=3; Them.str=18", "A uses dart", "walks"},
		{"a trifle is worse than a blow", "A.traits=[spark]", "A attacks", "uses"},
		{"but not to the dull", "A.traits=[spark]; A.tactics.wits=dull", "A uses spark", ""},
		{"nor if the tactic asks for it", "A.traits=[spark]; A.tactics.action=spark", "A uses spark", ""},
		{"a tactic can forbid one", "A.traits=[bolt]; A.tactics.forbid=[bolt]", "A attacks", "uses"},
		{"or name its target", "A.traits=[bolt]; A.tactics.target=Z", "It is aimed at Z", ""},
		{"a line with no target gives way", "A.traits=[spray,spark]; A.speed=0; A.tactics.action=[{use: spray}, {use: spark}]", "A uses spark", ""},
		{"a caster steps out of reach", "A.traits=[bolt]; X.position=[2,2]", "A walks to; A uses bolt", "free attack"},
		{"a healer goes to who needs it", "A.traits=[mend]; Ally.wounds=26", "A walks to; Ally heals 15", ""},
		{"and to the fallen", "A.traits=[mend]; Ally.wounds=33", "Ally is back in the fight", ""},
		{"but not to the unhurt", "A.traits=[mend]", "A attacks", "uses"},
		{"nor to herself, when the hurt are out of reach", "A.traits=[mend]; A.speed=1; A.wounds=2; Ally.position=[11,0]; Ally.wounds=26; A.tactics.action=mend", "", "uses"},
		{"the dull do not heal", "A.traits=[mend]; Ally.wounds=26; A.tactics.wits=dull", "A attacks", "uses"},
		{"a mark goes on the greatest threat", "A.traits=[stun]; Y.str=30", "It is aimed at Y", ""},
		{"and not on one who bears it", "A.traits=[stun]; Y.str=30; Y.marks=[numb]", "A uses stun", "aimed at Y"},
		{"what takes nothing comes before a charge", "A.traits=[fury]; A.speed=3", "A uses fury; A charges", ""},
		{"the sharp clear a mark", "A.marks=[netted]", "A uses cut free", ""},
		{"and so do the dull", "A.marks=[netted]; A.tactics.wits=dull", "A uses cut free", ""},
		{"A7: one who cannot act draws no weapon", "A.marks=[numb]; A.weapon=shortbow; A.weapons=[rapier]; X.position=[2,2]", "A can do nothing while numb", "draws"},
		{"the prone stand up, and strike", "A.marks=[prone]; X.position=[2,2]", "A uses stand up; A attacks X", ""},
		{"the held try to get free", "A.marks=[held]; X.marks=[holding]; X.position=[2,2]", "A uses break free", ""},
		{"healing that is limited waits for a need", "A.traits=[{name: mend, uses: 1}]; A.speed=1; Ally.position=[1,1]; Ally.wounds=8", "", "uses"},
		{"a caster comes no nearer than the range", "A.traits=[dart]; A.speed=3; X.position=[11,2]; Y.position=[11,1]; Z.position=[11,3]", "A walks to 6,", ""},
		{"and keeps away with no bow", "A.traits=[bolt]; A.tactics.ground=keep away; Them.speed=2; X.position=[3,2]; A.position=[5,4]", "A uses bolt", "attacks"},
		{"A8: a fallen foe who would rise is struck", "X.traits=[regeneration 3]; X.str=24; X.wounds=31; X.position=[3,2]", "A attacks X", ""},
		{"but not one who stays down", "X.str=24; X.wounds=31; X.position=[3,2]", "A attacks", "attacks X"},
		{"or rises too late", "X.traits=[regeneration 1]; X.str=24; X.wounds=70; X.position=[3,2]", "A attacks", "attacks X"},
		{"an action keeps one down too", "A.traits=[bolt]; X.traits=[regeneration 5]; X.str=40; X.wounds=31", "It is aimed at X", ""},
	} {
		log := firstTurn(t, yard, strings.Split(c.set, "; ")...)
		for _, wanted := range strings.Split(c.has, "; ") {
			if !strings.Contains(log, wanted) || c.lacks != "" && strings.Contains(log, c.lacks) {
				t.Errorf("%s: want %q and no %q in:\n%s", c.name, wanted, c.lacks, log)
			}
		}
	}
}

func TestG6_ARiderCountsInAFoesMenace(t *testing.T) {
	const numbing = "[{name: touch, effects: [{when: i_hit, raise: foe.numb, rounds: 4}]}]"
	for _, foe := range []string{"X", "Y"} {
		log := firstTurn(t, yard, "X.position=[2,1]", "Y.position=[2,3]", foe+".traits="+numbing)
		if !strings.Contains(log, "A attacks "+foe) {
			t.Errorf("%s has the rider, but:\n%s", foe, log)
		}
	}
}
