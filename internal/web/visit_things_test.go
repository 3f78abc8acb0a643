package web_test

import (
	"strings"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var thingVisits = []visit{
	fairFightFromAnEmptyStart, classIsShownAndSpellsArePicked, planIsDrawnAndTaken, balanceIsTaken,
	thingsAreKeptAndMoved, bestiaryBecomesOnesOwn, houseRuleIsKeptByName, thingsOfOneReleaseOpenInTheNext,
}

// startEmpty opens the question with nobody on the sheet. Few trials keep the visit short.
func (b *tab) startEmpty() {
	b.goTo("start?trials=100")
	b.click("#ask-fair")
	b.see(find("0", "Fighter"), "longsword")
}

func find(side, name string) string { return "#side-" + side + ` [data-find="` + name + `"]` }

func inLineup(name string) string { return `#lineup [data-fighter="` + name + `"]` }

// add searches for somebody, and takes the first find by the keyboard.
func (b *tab) add(side, search, name string) {
	b.t.Helper()
	b.write("#find-"+side, search)
	b.see("#side-"+side+" .finds li:first-child :enabled", name)
	b.do(chromedp.KeyEvent(kb.Enter))
}

func fairFightFromAnEmptyStart(b *tab) {
	b.startEmpty()
	b.audit()
	b.choose("#find-0-level", "3")
	for _, class := range []string{"Fighter", "Rogue", "Cleric", "Wizard"} {
		b.click(find("0", class))
		b.see(inLineup(class), strings.ToLower(class)+" 3")
	}
	b.add("1", "3 wolves", "3 × Wolf")
	b.click(`[aria-label="One Wolf more"]`)
	b.sheetHas("count: 4")
	b.settled("#encounter")
	b.see("#headline", "Party to win: ~")
	b.see("#encounter .losses thead", "dies")
	b.see("#encounter .losses tbody", "Wizard")
	for _, ground := range []string{"A room with a door", "A corridor", "A bridge", "Open field"} {
		b.click(`[data-ground="` + ground + `"]`)
		b.see(`[data-ground="`+ground+`"][aria-pressed=true]`, "")
		b.see(`.piece[data-name="Wolf 4"]`, "")
		b.gone("#problems")
	}
	b.click("#no-map")
	b.gone("#board")
	if strings.Contains(b.sheet(), "position") {
		b.t.Errorf("cells outlast their map:\n%s", b.sheet())
	}
}

func classIsShownAndSpellsArePicked(b *tab) {
	b.do(chromedp.EmulateViewport(phone, 800))
	b.startEmpty()
	b.click(find("0", "Wizard"))
	b.click(inLineup("Wizard") + " .plain")
	b.see(".given dd", "5")
	b.gone(field("fighters.0.hp"))
	b.write(field("fighters.0.level"), "5")
	b.see(".given dd", "19") // 4 + 4 × 2.5, and 1 a level for Con
	b.click(field("fighters.0.traits.spells.add") + " summary")
	b.lacks("#editor .library", "Power attack")
	b.click(`[data-trait="fireball"]`)
	b.write(field("fighters.0.traits.2.uses"), "2")
	b.sheetHas("{name: fireball, uses: 2}")
	b.audit()
}

const doorway = `rules: d20-parry
map: {grid: square, rows: ["...#....", "...#....", "........", "...#....", "...#...."]}
fighters:
  - {name: Ann, side: Party, position: [1, 2], class: fighter, level: 3, weapon: longsword, armor: chain shirt}
  - {include: Orc, side: Foes, count: 3, position: [6, 2]}
`

func planIsDrawnAndTaken(b *tab) {
	b.startEmpty()
	b.setSheet(doorway)
	b.settled("#encounter")
	b.see(`.orders[data-name="Orc 1"] *`, "")
	b.click("#plan-0 .put")
	b.sheetHas("ground:")
	b.click("#take-back")
	b.gone("#plan-0 .standing")

	b.settled("#encounter")
	b.click("#plan-0 .try")
	b.click(cell(2, 0))
	b.sheetHas("ground: [2, 0]")
	b.see(`.orders[data-name="Ann"] .post[cx="100"][cy="20"]`, "")
	b.see("#plan-0 .standing", "Without your cell, it scores ~")
	b.settled("#encounter")
	b.audit()
	b.click("#plan-0 .standing button")
	b.gone("#plan-0 .standing")

	b.setSheet(strings.Replace(doorway, "level: 3,", "level: 3, tactics: {ground: advance warily},", 1))
	b.see("#plan-0 .standing", "advance warily")
	b.see(`.orders[data-name="Ann"] path`, "")
}

func balanceIsTaken(b *tab) {
	b.startEmpty()
	b.click("[data-view=balance]")
	b.see("#nobody", "Nobody is on this sheet")
	b.setSheet(doorway)
	b.click(`#balance .answer:not(.old) [aria-label="Take 1"]`)
	b.sheetHas("count: 1")
}

func thingsAreKeptAndMoved(b *tab) {
	const name = "<img src=x onerror=alert(1)>"
	b.startEmpty()
	b.click(find("0", "Cleric"))
	b.see(inLineup("Cleric"), "")
	b.click("#keep-side-0")
	b.enter("#keep-side-0-name", name)
	b.see("#done", name+" is kept")
	b.add("1", "2 orcs", "Orc")
	b.click("#keep-side-1")
	b.enter("#keep-side-1-name", "Patrol")
	b.see("#done", "Patrol is kept")

	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(b.url+"#things?trials=100&day-trials=100"))
	b.see("#things-party", name)
	b.see("#things-foes", "2 × Orc")
	b.gone("main img")
	b.audit()
	b.click("#export-all")
	backup := b.downloaded("riposte-backup.json", "Patrol")
	b.click(`[aria-label="Rename Patrol"]`)
	b.enter("#new-name", "Watch")
	b.click(`[aria-label="Delete Watch"]`)
	b.gone("#things-foes")
	b.upload("#restore-all", backup)
	b.see("#things-foes li:only-child", "Patrol")

	b.click("#things-party li:only-child .use")
	b.see(inLineup("Cleric"), "cleric 1")
	b.click(find("1", "Patrol"))
	b.see(inLineup("Orc")+" .counter", "2")
	b.see("#headline", "Party to win")
	b.click("#keep-side-0")
	b.holds("#keep-side-0-name", name)
	b.see("#side-0 form .primary", "Replace")
	b.click("[data-view=day]")
	b.choose("#day-kept", "Patrol")
	b.see("#day tbody tr:nth-child(3)", "%")
}

func bestiaryBecomesOnesOwn(b *tab) {
	b.click("[data-view=things]")
	b.paste("#bestiary-text", "nothing that anybody could fight")
	b.click("#bestiary-keep")
	b.see("#bestiary-report .alert", "")
	b.paste("#bestiary-text", "name,hp,weapon\nBog lurker,17,spear\nFen hag,23,dagger\n")
	b.write("#bestiary-name", "Marsh")
	b.choose("#bestiary-rules", "d20-parry")
	b.click("#bestiary-keep")
	b.see("#things-roster", "Bog lurker; Fen hag")

	b.startEmpty()
	b.add("1", "2 fen hags", "Marsh")
	b.see(inLineup("Fen hag"), "23 hit points")
}

func houseRuleIsKeptByName(b *tab) {
	b.setSheet(twoPlain + "house_rules: [damage reduction 99]\n")
	b.click("[data-view=matchup]")
	b.see("#odds .answer:not(.old) .figure", "0.00")
	b.click("#keep-rules")
	b.enter("#keep-rules-name", "Thick skins")
	b.see("#done", "Thick skins is kept")
	b.setSheet(twoPlain)
	b.choose("#use-rule", "Thick skins")
	b.sheetHas("damage reduction 99")
}

// This is a backup as the first release with things wrote it. Never rewrite it.
const firstThings = `{"format":"riposte-backup","version":2,"fights":[],"sheets":[],"things":[` +
	`{"kind":"party","rules":"conan","name":"Old friends","summary":"Ann","changed":1799000000000,"fighters":[],` +
	`"text":"rules: conan\nfighters:\n  - {name: Ann, hp: 9, side: Heroes}\n"},` +
	`{"kind":"roster","rules":"conan","name":"Picts","summary":"Pict","changed":1799000000000,"text":"","fighters":[` +
	`{"name":"Pict","text":"7 hit points","definition":"rules: conan\nfighters:\n  - {name: Pict, hp: 7}\n"}]}]}`

func thingsOfOneReleaseOpenInTheNext(b *tab) {
	b.click("[data-view=things]")
	b.upload("#restore-all", firstThings)
	b.click("#things-party .use")
	b.see(inLineup("Ann"), "9 hit points")
	b.click(find("1", "Pict"))
	b.see("#headline", "Party to win")
}
