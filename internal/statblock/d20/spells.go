package d20

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	rules "example.com/riposte/internal/rules/d20"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
	"example.com/riposte/internal/tree"
)

// The grammar of a list of spells:
//
//	list = heading { ( level [ "(" slots ")" ] | frequency ) ( "-" | ":" ) spell { "," spell } }

// lastingSpells last through a fight, so a block's figures may hold them.
var lastingSpells = []string{"bless", "bull's strength", "haste spell", "mage armor", "shield spell"}

// atWill is more uses than a day of fights has room for.
const atWill = 100

// A spell is one that a block lists and the library has.
type spell struct {
	trait       string
	uses        int
	dc          int    // as printed beside it, or 0
	plainDC     int    // the library's before casting is added, or 0 if it allows no save
	casterLevel int    // as printed beside it, or 0
	slots       string // the pool that it shares with the others of its level, or ""
}

// A spellList is one list of spells.
type spellList struct {
	name        string
	spells      []spell
	hasOthers   bool
	casterLevel int
	casting     *int
}

// firstSpell is where a match of spellGroup has the place of its last group, with which the spells begin.
const firstSpell = 12

var (
	// spellGroup heads the spells of one level, or of one number of uses.
	spellGroup = block.Pattern(`(?:\A|[ ;:.)])(?:(\d)(?:st|nd|rd|th)?(?:[ -]level)?|(cantrips|orisons)|(at[ -]will|constant)|` +
		`(\d+) ?/ ?(?:day|hour|week|month|year)(?: each)?)(?: *\(([^()]*)\))? ?(?:-+|:) *(\pL|\d x)`)
	slotsInHeading = block.CasePattern(`\((?:[^()]*?[ ;:])?(\d+(?:\+\d)?(?:/\d+(?:\+\d)?)+)`)
	isSpontaneous  = block.Pattern(`\A[^(:]*\bknown\b`)
	casterLevel    = block.Pattern(`\b(?:CL|caster level):? (\d+)|\b(?:as|by)(?: an?)? (\d+)\w\w- ?level`)
	baseDC         = block.Pattern(`\bDC:? (?:= )?(\d+) ?\+ ?(?:spell )?level`)
	castingClass   = block.Pattern(`\b(?:wizard|cleric|druid|ranger|paladin|adept|sorcerer|bard)\b`)

	timesPrepared = block.Pattern(`\((?:x ?)?(\d+)x?[,;)]|[,;] ?(\d+)\)| x ?(\d+)\b|\A(\d+) x `)
	alreadyCast   = block.Pattern(`\b(?:already cast|cast already|pre-?cast|base statistics)\b`)
	// spellMark is a raised letter, such as D for a domain's spell.
	spellMark = block.CasePattern(`(\p{Ll})\p{Lu}{1,3}\z`)
	listEnd   = block.CasePattern(`[.;]| (?:D|\p{Lu}\p{Ll}+:) `)
)

// giveSpells gives those of each list that the library has, and leaves the others out.
func (all *Abilities) giveSpells(d *draft.Draft) {
	var lists []spellList
	for _, name := range []string{block.Spells, block.SpellLike} {
		list, isListed := all.readSpellList(d, name)
		switch {
		case list.spells != nil:
			lists = append(lists, list)
			all.Take(name)
			if list.hasOthers {
				d.LeaveOut("other " + name)
			}
		case isListed:
			d.LeaveOut(name)
		case all.lists(named(name)) && d.InLibrary("fireball") != "":
			d.Note("To play those of its %s that the library has, paste their list too.", name)
		}
	}
	if lists == nil {
		return
	}
	slices.SortStableFunc(lists, func(a, b spellList) int { return len(b.spells) - len(a.spells) })
	setCaster(d, lists)
	var spells []spell
	for _, list := range lists {
		spells = append(spells, list.spells...)
	}
	giveEachSpell(d, spells)
}

func (all *Abilities) readSpellList(d *draft.Draft, name string) (list spellList, isListed bool) {
	list.name = name
	var texts []string
	hasList := func(p block.Paragraph) bool { return p.Name == name && spellGroup.MatchString(p.Text) }
	first := slices.IndexFunc(all.paragraphs, hasList)
	for i, p := range all.paragraphs {
		isLessSure := first >= 0 && i > first && p.Claim != all.paragraphs[first].Claim
		if p.Name != name || isLessSure {
			continue
		}
		texts = append(texts, p.Text)
		before := len(list.spells)
		isListed = list.read(d, p.Text, all.holdsLastingSpells) || isListed
		if len(list.spells) > before {
			all.use(p)
		}
	}
	text := strings.Join(texts, " ")
	list.casterLevel = cmp.Or(sharedCasterLevel(list.spells), casterLevelIn(spellsOwnLevel.ReplaceAllString(text, "")))
	list.casting = all.castingFor(list.spells, text)
	return list, isListed
}

// spellsOwnLevel stands beside one spell of a list, as against the heading's "(CL 5th):".
var spellsOwnLevel = block.CasePattern(`\p{Ll}{2} \([^()]*\)(?:[,;.]|\z)|as the spell[^,;.]*`)

func casterLevelIn(text string) int {
	if m := casterLevel.FindStringSubmatch(text); m != nil {
		return block.Integer(m[1] + m[2])
	}
	return 0
}

// sharedCasterLevel returns the level that is printed beside each of the spells, or 0.
func sharedCasterLevel(spells []spell) int {
	if spells == nil || slices.ContainsFunc(spells, func(s spell) bool { return s.casterLevel != spells[0].casterLevel }) {
		return 0
	}
	return spells[0].casterLevel
}

// lessened is a remark that a spell does less than the library's, as in "(1 ray only)".
var lessened = block.Pattern(`\b(?:\d|one|two) (?:ray|missile|image|target|creature)s? only\b`)

// read adds the spells of one paragraph, and reports whether it has a list.
func (list *spellList) read(d *draft.Draft, text string, holdsLastingSpells bool) bool {
	groups := slices.DeleteFunc(spellGroup.FindAllStringSubmatchIndex(text, maxPieces), isNoGroupIn(text))
	for i, at := range groups {
		end := len(text)
		if i+1 < len(groups) {
			end = groups[i+1][0] + 1
		}
		items := text[at[firstSpell]:max(end, at[firstSpell])]
		if stop := listEnd.FindStringIndex(block.BlankBrackets(items)); stop != nil {
			items = items[:stop[0]]
		}
		usual := usesInGroup(text[:groups[0][0]+1], block.Groups(text, at))
		for _, item := range block.Items(items) {
			s := readSpell(d, item, usual)
			switch {
			case s.trait == "":
				list.hasOthers = true
			case lessened.MatchString(item):
				d.LeaveOut(s.trait)
				d.Note("Left out %s, as it is printed with a limit: %s.", s.trait, lessened.FindString(item))
			case slices.Contains(lastingSpells, s.trait) && (holdsLastingSpells || alreadyCast.MatchString(item)):
				d.Note("Assumed that the printed figures hold %s already.", s.trait)
			default:
				list.spells = append(list.spells, s)
			}
		}
	}
	return len(groups) > 0
}

// isNoGroupIn tells what only looks like one: a remark in brackets, or "a 3rd-level sorcerer".
func isNoGroupIn(text string) func(at []int) bool {
	bare := block.BlankBrackets(text)
	return func(at []int) bool {
		start := at[firstSpell]
		return bare[start] != text[start] || strings.HasPrefix(text[start:], "level")
	}
}

// usesInGroup returns how often each spell of a group can be cast, unless it says otherwise itself.
func usesInGroup(heading string, m []string) spell {
	level, always, perDay, beside := m[1], m[3], m[4], m[5]
	switch {
	case always != "":
		return spell{uses: atWill}
	case perDay != "":
		return spell{uses: block.Integer(perDay)}
	}
	slots := usesIn(beside)
	if inHeading := slotsInHeading.FindStringSubmatch(heading); inHeading != nil && isSpontaneous.MatchString(heading) {
		if byLevel := strings.Split(inHeading[1], "/"); block.Integer(level) < len(byLevel) {
			slots = cmp.Or(slots, block.Integer(byLevel[block.Integer(level)]))
		}
	}
	if slots == 0 {
		return spell{uses: 1}
	}
	return spell{uses: slots, slots: fmt.Sprintf("level_%d_spells", block.Integer(level))}
}

// castAs follows the name in "blur as the spell".
var castAs = block.Pattern(`\A(?:and |\d+ x )|(?: x ?\d+| as (?:the|an?) .*)\z`)

func readSpell(d *draft.Draft, item string, s spell) spell {
	name := spellMark.ReplaceAllString(castAs.ReplaceAllString(block.WithoutBrackets(item), ""), "$1")
	s.trait = cmp.Or(d.InLibrary(name+" spell"), d.InLibrary(strings.Replace(name, "armour", "armor", 1)))
	if !d.IsSpell(s.trait) {
		return spell{}
	}
	if m := timesPrepared.FindStringSubmatch(item); m != nil && s.slots == "" {
		s.uses *= max(block.Integer(cmp.Or(m[1:]...)), 1)
	}
	if m := saveDC.FindStringSubmatch(item); m != nil {
		s.dc = block.Integer(m[1])
	}
	s.plainDC = d.SaveAgainst(s.trait)
	s.casterLevel = casterLevelIn(item)
	return s
}

// castingFor returns the modifier that gives most of the printed DCs, or else that of the score for it, or nil.
func (all *Abilities) castingFor(spells []spell, text string) *int {
	votes := map[int]int{}
	for _, s := range spells {
		if s.plainDC > 0 && s.dc > 0 {
			votes[s.dc-s.plainDC]++
		}
	}
	if len(votes) > 0 {
		return new(slices.MaxFunc(slices.Sorted(maps.Keys(votes)), func(a, b int) int { return votes[a] - votes[b] }))
	}
	if m := baseDC.FindStringSubmatch(text); m != nil {
		return new(block.Integer(m[1]) - 10)
	}
	if score := all.scores[all.castingScore(text)]; score != 0 {
		return new(rules.Modifier(score))
	}
	return nil
}

// castingScore returns the score on which the DCs of a list of spells rest.
func (all *Abilities) castingScore(text string) string {
	if m := basedOn.FindStringSubmatch(text); m != nil {
		return strings.ToLower(m[1])
	}
	switch strings.ToLower(cmp.Or(castingClass.FindString(text), all.class)) {
	case "wizard":
		return "int"
	case "cleric", "druid", "ranger", "paladin", "adept":
		return "wis"
	}
	return "cha"
}

// setCaster takes the figures of the first list, as a fighter has one of each, and notes where another differs.
func setCaster(d *draft.Draft, lists []spellList) {
	switch first := lists[0]; {
	case d.Get("caster_level") != nil:
	case first.casterLevel > 0:
		d.SetInt("caster_level", min(first.casterLevel, highestLevel))
	default:
		d.Note("No caster level is printed: assumed the hit dice.")
	}
	for _, list := range lists {
		level := cmp.Or(d.Get("caster_level").Int(), d.Get("level").Int(), 1)
		if list.casterLevel > 0 && list.casterLevel != level {
			d.Note("Its %s are printed at caster level %d, but all are cast at one.", list.name, list.casterLevel)
		}
		for _, s := range list.spells {
			if s.casterLevel > 0 && s.casterLevel != level {
				d.Note("%s is printed at caster level %d, but all are cast at one.", spelling.Capital(s.trait), s.casterLevel)
			}
			allowsSave := s.plainDC > 0
			switch {
			case !allowsSave:
			case d.Get("casting") == nil && list.casting == nil:
				d.Note("No DC is printed for its %s: assumed casting 0.", list.name)
			case d.Get("casting") == nil:
				d.SetInt("casting", *list.casting)
			}
			if given := s.plainDC + d.Get("casting").Int(); allowsSave && s.dc > 0 && s.dc != given {
				d.Note("%s is printed at DC %d, but casting makes that %d.", spelling.Capital(s.trait), s.dc, given)
			}
		}
	}
	if d.Get("casting") == nil && lists[0].casting != nil {
		d.SetNonzero("casting", *lists[0].casting)
	}
}

// giveEachSpell gives each spell once, with all of its uses. Those of one level that are not prepared share its slots.
func giveEachSpell(d *draft.Draft, spells []spell) {
	var merged []spell
	for _, s := range spells {
		if i := slices.IndexFunc(merged, func(m spell) bool { return m.trait == s.trait }); i < 0 {
			merged = append(merged, s)
		} else {
			merged[i].uses, merged[i].slots = merged[i].uses+s.uses, ""
		}
	}
	for _, s := range merged {
		trait := draft.Trait(s.trait)
		if s.uses != 1 {
			trait.Set("uses", tree.NewInt(min(s.uses, atWill)))
		}
		sharesSlots := func(other spell) bool { return other.slots == s.slots && other.trait != s.trait }
		if s.slots != "" && slices.ContainsFunc(merged, sharesSlots) {
			d.Section("pools").Set(s.slots, tree.NewInt(min(s.uses, atWill)))
			trait.Set("cost", tree.NewMap().Set(s.slots, tree.NewInt(1)))
		}
		d.Give(trait)
	}
}
