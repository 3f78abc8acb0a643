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

// boosts last through a fight, so a block's figures may hold them.
var boosts = []string{"bless", "bull's strength", "haste spell", "mage armor", "shield spell"}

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

// A spellbook is one list of spells.
type spellbook struct {
	name        string
	spells      []spell
	hasOthers   bool
	casterLevel int
	casting     *int
}

var (
	rank = block.Pattern(`(?:\A|[ ;:.)])(?:(\d)(?:st|nd|rd|th)?(?:[ -]level)?|(cantrips|orisons)|(at[ -]will|constant)|` +
		`(\d+) ?/ ?(?:day|hour|week|month|year)(?: each)?)(?: *\(([^()]*)\))? ?(?:-+|:) *(\pL|\d x)`)
	slotsInHeading = block.CasePattern(`\((?:[^()]*?[ ;:])?(\d+(?:\+\d)?(?:/\d+(?:\+\d)?)+)`)
	isSpontaneous  = block.Pattern(`\A[^(:]*\bknown\b`)
	casterLevel    = block.Pattern(`\b(?:CL|caster level):? (\d+)|\b(?:as|by)(?: an?)? (\d+)\w\w- ?level`)
	baseDC         = block.Pattern(`\bDC:? (?:= )?(\d+) ?\+ ?(?:spell )?level`)
	castingClass   = block.Pattern(`\b(?:(wizard)|(cleric|druid|ranger|paladin|adept)|sorcerer|bard)\b`)

	timesPrepared = block.Pattern(`\((?:x ?)?(\d+)x?[,;)]|[,;] ?(\d+)\)| x ?(\d+)\b|\A(\d+) x `)
	alreadyCast   = block.Pattern(`\b(?:already cast|cast already|pre-?cast|base statistics)\b`)
	// spellMark is a raised letter, such as D for a domain's spell.
	spellMark = block.CasePattern(`(\p{Ll})\p{Lu}{1,3}\z`)
	listEnd   = block.CasePattern(`[.;]| (?:D|\p{Lu}\p{Ll}+:) `)
)

// giveSpells gives those of each list that the library has, and leaves the others out.
func (all *Abilities) giveSpells(d *draft.Draft) {
	var books []spellbook
	for _, name := range []string{block.Spells, block.SpellLike} {
		book, isListed := all.readSpellbook(d, name)
		switch {
		case book.spells != nil:
			books = append(books, book)
			if all.Take(name); book.hasOthers {
				d.LeaveOut("other " + name)
			}
		case isListed:
			d.LeaveOut(name)
		case all.lists(named(name)) && d.InLibrary("fireball") != "":
			d.Note("To play those of its %s that the library has, paste their list too.", name)
		}
	}
	if books == nil {
		return
	}
	slices.SortStableFunc(books, func(a, b spellbook) int { return len(b.spells) - len(a.spells) })
	setCaster(d, books)
	var spells []spell
	for _, book := range books {
		spells = append(spells, book.spells...)
	}
	giveEach(d, spells)
}

func (all *Abilities) readSpellbook(d *draft.Draft, name string) (book spellbook, isListed bool) {
	book.name = name
	var texts []string
	for i, p := range all.paragraphs {
		isSurest := func(other block.Paragraph) bool { return other.Name == name && rank.MatchString(other.Text) }
		if first := slices.IndexFunc(all.paragraphs[:i], isSurest); p.Name != name ||
			first >= 0 && all.paragraphs[first].Claim != p.Claim {
			continue
		}
		texts = append(texts, p.Text)
		before := len(book.spells)
		isListed = book.read(d, p.Text, all.holdsBoosts) || isListed
		if len(book.spells) > before {
			all.use(p)
		}
	}
	text := strings.Join(texts, " ")
	book.casterLevel = cmp.Or(sharedCasterLevel(book.spells), casterLevelIn(spellsOwnLevel.ReplaceAllString(text, "")))
	book.casting = all.castingFor(book.spells, text)
	return book, isListed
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
func (book *spellbook) read(d *draft.Draft, text string, holdsBoosts bool) bool {
	ranks := slices.DeleteFunc(rank.FindAllStringSubmatchIndex(text, maxPieces), isNoRankIn(text))
	for i, at := range ranks {
		end := len(text)
		if i+1 < len(ranks) {
			end = ranks[i+1][0] + 1
		}
		list := text[at[12]:max(end, at[12])]
		if stop := listEnd.FindStringIndex(block.BlankBrackets(list)); stop != nil {
			list = list[:stop[0]]
		}
		usual := usesOfRank(text[:ranks[0][0]+1], groupsAt(text, at))
		for _, item := range block.Items(list) {
			s := readSpell(d, item, usual)
			switch {
			case s.trait == "":
				book.hasOthers = true
			case lessened.MatchString(item):
				d.LeaveOut(s.trait)
				d.Note("Left out %s, as it is printed with a limit: %s.", s.trait, lessened.FindString(item))
			case slices.Contains(boosts, s.trait) && (holdsBoosts || alreadyCast.MatchString(item)):
				d.Note("Assumed that the printed figures hold %s already.", s.trait)
			default:
				book.spells = append(book.spells, s)
			}
		}
	}
	return len(ranks) > 0
}

// isNoRankIn tells what only looks like one: a remark in brackets, or "a 3rd-level sorcerer".
func isNoRankIn(text string) func(at []int) bool {
	bare := block.BlankBrackets(text)
	return func(at []int) bool { return bare[at[12]] != text[at[12]] || strings.HasPrefix(text[at[12]:], "level") }
}

func groupsAt(text string, at []int) []string {
	groups := make([]string, len(at)/2)
	for i := range groups {
		if at[2*i] >= 0 {
			groups[i] = text[at[2*i]:at[2*i+1]]
		}
	}
	return groups
}

// usesOfRank returns how often each spell of a rank can be cast, unless it says otherwise itself.
func usesOfRank(heading string, m []string) spell {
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
	s.plainDC, s.casterLevel = d.SaveAgainst(s.trait), casterLevelIn(item)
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
	score := "cha"
	if m := basedOn.FindStringSubmatch(text); m != nil {
		score = strings.ToLower(m[1])
	} else if m := castingClass.FindStringSubmatch(cmp.Or(castingClass.FindString(text), all.class)); m != nil && m[1] != "" {
		score = "int"
	} else if m != nil && m[2] != "" {
		score = "wis"
	}
	if all.scores[score] == 0 {
		return nil
	}
	return new(rules.Modifier(all.scores[score]))
}

// setCaster takes the figures of the first book, as a fighter has one of each, and notes where another differs.
func setCaster(d *draft.Draft, books []spellbook) {
	switch first := books[0]; {
	case d.Get("caster_level") != nil:
	case first.casterLevel > 0:
		d.SetInt("caster_level", min(first.casterLevel, highestLevel))
	default:
		d.Note("No caster level is printed: assumed the hit dice.")
	}
	for _, book := range books {
		level := cmp.Or(d.Get("caster_level").Int(), d.Get("level").Int(), 1)
		if book.casterLevel > 0 && book.casterLevel != level {
			d.Note("Its %s are printed at caster level %d, but all are cast at one.", book.name, book.casterLevel)
		}
		for _, s := range book.spells {
			if s.casterLevel > 0 && s.casterLevel != level {
				d.Note("%s is printed at caster level %d, but all are cast at one.", spelling.Capital(s.trait), s.casterLevel)
			}
			allowsSave := s.plainDC > 0
			switch {
			case !allowsSave:
			case d.Get("casting") == nil && book.casting == nil:
				d.Note("No DC is printed for its %s: assumed casting 0.", book.name)
			case d.Get("casting") == nil:
				d.SetInt("casting", *book.casting)
			}
			if given := s.plainDC + d.Get("casting").Int(); allowsSave && s.dc > 0 && s.dc != given {
				d.Note("%s is printed at DC %d, but casting makes that %d.", spelling.Capital(s.trait), s.dc, given)
			}
		}
	}
	if d.Get("casting") == nil && books[0].casting != nil {
		d.SetNonzero("casting", *books[0].casting)
	}
}

// giveEach gives each spell once, with all of its uses. Those of one level that are not prepared share its slots.
func giveEach(d *draft.Draft, spells []spell) {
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
