package web_test

import (
	"encoding/base64"
	"fmt"
	"math"
	"net/http"
	"strings"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var sheetVisits = []visit{
	formAndTextStayInStep, itemsKeepTheirSkills, undoTakesOneLetter, backKeepsTheEdit, retypingKeepsCommentAndSpelling,
	retypingKeepsThePiece, armorKeepsItsLocations, importTellsTheGame, importIntoNoSheet, variantShowsWhatApplies,
	linksOldAndCutShort, removeActsOnce, mistakesHaveTheirLines, renamingKeepsWhatNamesThem, unknownKeysCanGo,
	newcomersHaveNamesAndCells, mapHoldsStill, fieldHoldsStillOnAPhone, namesStayText,
	pastedPairIsMatched, variantOfSomebodyGoneCanGo, engineReadsAFilesBytes, aClassIsEnough, refusedEditsAreTold,
}

const twoPlain = "rules: conan\nfighters:\n  - {name: Ann, hp: 9, weapon: axe}\n  - {name: Bo, hp: 7}\n"

func formAndTextStayInStep(b *tab) {
	b.write(field("fighters.0.name"), "Conan of Cimmeria")
	b.see("#odds h2", "Conan of Cimmeria attacks Soldier")
	b.sheetHas("name: Conan of Cimmeria\n")

	b.write(field("fighters.0.hp"), "many")
	b.see("#help", "Hit points: ")
	b.see(field("fighters.0.hp.mistake"), "not a number")
	b.see(field("fighters.0.hp")+"[aria-invalid]", "")
	b.see("#odds .old", "Old result")
	b.audit()
	b.click("#undo-sheet")
	b.holds(field("fighters.0.hp"), "44")
	b.settled("#odds")

	b.setSheet(twoPlain)
	b.holds(field("fighters.1.name"), "Bo")
	b.click("#swap")
	b.see("#odds h2", "Bo attacks Ann")
	b.do(chromedp.Reload())
	b.see("#odds h2", "Bo attacks Ann")
	b.holds(field("fighters.0.hp"), "9")

	for system, event := range map[string]string{"d20-parry": "Tumble", "dsa3": "brilliant parry", "rq3": "fumble"} {
		b.choose("#system", system)
		b.see("#odds .answer:not(.old) .defenses", event)
	}
}

func itemsKeepTheirSkills(b *tab) {
	b.choose("#system", "rq3")
	b.write(field("fighters.0.weapon.attack"), "91")
	b.choose(field("fighters.0.weapon"), "dagger")
	b.sheetHas("name: dagger, attack: 91")

	b.choose(field("fighters.0.weapon"), "\n")
	b.holds(field("fighters.0.weapon.damage"), "1d4+2")
	b.write(field("fighters.0.weapon.damage"), "3d6")
	b.sheetHas("damage: 3d6")
	b.see("#odds .answer:not(.old)", "Attack 91")
}

func undoTakesOneLetter(b *tab) {
	b.setSheet(twoPlain + "# ")
	b.holds(field("fighters.1.name"), "Bo")
	b.click("#pane-Text")
	b.use("#sheet-text", "e.setSelectionRange(e.value.length, e.value.length)")
	b.do(chromedp.KeyEvent("Q"))
	b.sheetHas("# Q")
	b.click("#undo-sheet")
	b.lacks("#sheet-text", "Q")
	b.holds("#sheet-text", twoPlain)
	b.click("#redo-sheet")
	b.holds("#sheet-text", "# Q")
}

func backKeepsTheEdit(b *tab) {
	b.click("[data-view=compare]")
	b.write(field("fighters.0.hp"), "77")
	b.sheetHas("hp: 77")
	evaluate[bool](b, "!history.back()")
	b.see("#odds h2", "Barbarian attacks")
	b.holds(field("fighters.0.hp"), "77")
	b.sheetHas("hp: 77")

	b.startFight()
	evaluate[bool](b, "!history.back()")
	b.see("#saved", "bridge")
}

func retypingKeepsCommentAndSpelling(b *tab) {
	b.setSheet("rules: dsa3\nfighters:\n  - name: Alrik\n    LE: 33 # a comment\n    AT: 12\n    PA: 9\n  - {name: Ork, hp: 9, at: 9, pa: 9}\n")
	b.see("#editor", "Attack (AT)")
	b.write(field("fighters.0.hp"), kb.Backspace)
	b.see("#problems", "hp")
	b.click(field("fighters.0.at"))
	b.write(field("fighters.0.hp"), "40")
	b.sheetHas("LE: 40 # a comment")
}

func retypingKeepsThePiece(b *tab) {
	b.setSheet(strings.Replace(twoPlain, "weapon: axe", "armor: [{dr: 3}, steel cap]", 1))
	b.write(field("fighters.0.armor.0.dr"), kb.Backspace)
	b.await("the figure to go", func() bool { return !strings.Contains(b.sheet(), "dr: 3") })
	b.do(chromedp.KeyEvent("5"))
	b.sheetHas("[{dr: 5}, steel cap]")
}

func armorKeepsItsLocations(b *tab) {
	b.choose("#system", "rq3")
	b.holds(field("fighters.1.armor.0"), "cuirbouilli")
	b.choose(field("fighters.1.armor.0"), "chain")
	b.sheetHas("name: chain, head: 6, chest: 6")
	b.choose(field("fighters.1.armor.0"), "")
	b.await("all of the armor to go", func() bool { return !strings.Contains(b.sheet(), "chest") })
}

const orcBlock = "Ork: MU 12, AT 11, PA 8, LE 30, RS 2, TP 1W+4, MR -3"

func (b *tab) importOrc(button string) {
	b.t.Helper()
	b.click("#pane-Import")
	b.paste("#import-text", orcBlock)
	b.click(button)
}

func importTellsTheGame(b *tab) {
	b.importOrc("#import-add")
	b.see("#editor .alert", "these fighters are for dsa3")
	b.click("#import-replace")
	b.see("#imported", "Read: Ork")
	b.holds("#system", "dsa3")

	b.click("#pane-Import")
	b.paste("#import-text", "nothing that anybody could fight")
	b.click("#import-add")
	b.lacks("#editor .alert", "--")
}

func pastedPairIsMatched(b *tab) {
	b.choose("#system", "dsa3")
	b.click("#pane-Import")
	b.paste("#import-text", orcBlock+"\n\n"+strings.Replace(orcBlock, "Ork", "Goblin", 1))
	b.click("#import-add")
	b.see("#odds h2", "Ork attacks Goblin")
	b.answer("duel")
	b.see("#duel .answer:not(.old) .lead", "")
}

func variantOfSomebodyGoneCanGo(b *tab) {
	b.setSheet(twoPlain + "variants:\n  tough: {Cy.hp: 20}\n  weak: {Bo.hp: 2}\n")
	b.see("#problems", "Cy")
	b.click(field("variants.tough.remove"))
	b.see("#odds .answer:not(.old)", "Bo")
	b.sheetHas("weak:")

	b.click("#add-fighter")
	b.holds(field("fighters.2.name"), "Newcomer")
	b.click(field("fighters.1.remove")) // and their variant with them
	b.see("#odds .answer:not(.old) .lead", "Newcomer")
	b.gone("#variant")
}

func engineReadsAFilesBytes(b *tab) {
	for name, saved := range map[string]string{"Jürgen": "J\x9frgen", "Köhler": "K\xf6hler"} { // MacRoman, and Windows
		b.upload("#open-sheet", strings.Replace(twoPlain, "Ann", saved, 1))
		b.see("#odds h2", name+" attacks Bo")
	}
	b.upload("#open-sheet", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00")
	b.see("#notice", "text")
	b.holds(field("fighters.1.name"), "Bo")
}

func importIntoNoSheet(b *tab) {
	for _, text := range []string{"", "rules: [dsa3\n"} {
		b.setSheet(text)
		b.importOrc("#import-add")
		b.holds(field("fighters.0.name"), "Ork")
	}
	b.sheetHas("# rules: [dsa3")
	b.importOrc("#import-add")
	b.see("#odds h2", "Ork attacks Ork (2)")
	b.on("#imported", "to be in view", "const {top} = e.getBoundingClientRect(); return top > 0 && top < innerHeight")
}

const mob = `rules: conan
map: {grid: square, rows: ["#######", "#.....#", "#.....#", "#.....#", "#######"]}
fighters:
  - {name: Ann, hp: 30, weapon: axe, position: [1, 3]}
  - {name: Rat, side: Rats, count: 2, hp: 5, position: [5, 1]}
variants:
  swarm: {Rat.count: 4}
`

func variantShowsWhatApplies(b *tab) {
	b.setSheet(mob)
	b.click("[data-view=encounter]")
	b.choose("#variant", "swarm")
	b.see(`.piece[data-name="Rat 4"]`, "")
	b.holds(field("fighters.1.count"), "4")
	b.write(field("fighters.1.count"), "5")
	b.see(`.piece[data-name="Rat 5"]`, "")
	b.sheetHas("Rat.count: 5")
	b.sheetHas("count: 2,")
}

func linksOldAndCutShort(b *tab) {
	b.until("the link", `location.hash.includes("size=")`)
	link := evaluate[string](b, "location.href")
	friend := b.open(link[:len(link)-200])
	friend.see("#notice", "cut short")
	friend.gone("#odds .result")

	friend = b.open(link + ").") // as a sentence ends
	friend.see("#odds .lead", "")
	friend.gone("#notice")

	released := b.url + "#matchup?attacker=Bo&sheet=" + base64.RawURLEncoding.EncodeToString([]byte(twoPlain))
	b.do(chromedp.Navigate(released))
	b.see("#odds h2", "Bo attacks Ann")
}

func removeActsOnce(b *tab) {
	b.setSheet(twoPlain + "  - {name: Cy, hp: 7}\n")
	b.holds(field("fighters.0.name"), "Ann")
	b.click(field("fighters.0.remove"))
	b.holds(field("fighters.0.name"), "Bo")
	b.clickAgain(field("fighters.0.remove"))
	b.write(field("fighters.0.hp"), "99")
	b.sheetHas("name: Bo, hp: 99")
}

func refusedEditsAreTold(b *tab) {
	b.intercept(func(w http.ResponseWriter, r *http.Request) bool {
		isEdit := strings.HasSuffix(r.URL.Path, "/sheet")
		if isEdit {
			http.Error(w, `{"status": 429, "detail": "the server is at its limit"}`, http.StatusTooManyRequests)
		}
		return isEdit
	})
	b.click(field("fighters.0.traits.add") + " summary")
	for _, button := range []string{"#add-fighter", field("fighters.1.remove"), `[data-trait="cleave"]`} {
		b.click(button)
		b.see("#notice", "That change was not made: the server is at its limit")
		b.click("#notice button")
		b.gone("#notice")
	}
}

func mistakesHaveTheirLines(b *tab) {
	b.click("#pane-Text")
	const start = "rules: conan\nfighters:\n  - name: Ann\n"
	for text, line := range map[string]int{
		start + "    hp 30\n    str: 12\n    dex: 12\n":                    4, // a colon
		start + "    hp: 30\n    name: Bo\n    hp: 20\n":                   5, // a dash
		start + "    hp: 30\n\n  name: Bo\n    hp: 20\n":                   6,
		"rules: conan\nfighters\n  - name: Ann\n    hp: 30\n    str: 12\n": 2,
	} {
		b.paste("#sheet-text", text)
		b.see("#problems li", fmt.Sprintf("Line %d", line))
		b.see(".numbers .faulty", fmt.Sprint(line))
	}
	b.paste("#sheet-text", start+"    hp: a\n    str: b\n    dex: c\n    con: d\n    level: e\n    speed: f\n")
	b.see("#problems li:nth-child(6)", "Line ")
	b.click("#problems li:nth-child(2) button")
	b.on("#sheet-text:focus", "to select the line", `return e.value.slice(e.selectionStart, e.selectionEnd).includes("b")`)
	b.audit()
}

func renamingKeepsWhatNamesThem(b *tab) {
	b.setSheet(twoPlain + "variants:\n  tough: {Bo.hp: 20}\n")
	b.holds(field("fighters.1.name"), "Bo")
	b.click("#swap")
	b.click("[data-view=compare]")
	b.choose("#vary1", "Bo.hp")
	b.write("#values1", "3,4")
	b.choose("#vary2", "Ann.str")
	b.write("#values2", "10")
	b.click("#link2 summary")
	b.choose("#with2", "Bo.str")
	b.write(field("fighters.1.name"), kb.Backspace+"Boromir")
	b.sheetHas("Boromir.hp: 20")
	b.holds("#vary1", "Boromir.hp")
	b.holds("#values1", "3,4")
	b.holds("#with2", "Boromir.str")
	b.click("[data-view=matchup]")
	b.see("#odds h2", "Boromir attacks Ann")
}

func unknownKeysCanGo(b *tab) {
	b.setSheet(strings.Replace(twoPlain, "hp: 9", "hp: 9, luck: 3", 1) + "weather: rain\n")
	b.click(field("weather.remove"))
	b.click(field("fighters.0.luck.remove"))
	b.see("#odds .answer:not(.old)", "Bo")
}

func newcomersHaveNamesAndCells(b *tab) {
	b.setSheet(mob)
	b.click("[data-view=encounter]")
	b.see(`.piece[data-name="Ann"]`, "")
	b.click("#add-fighter")
	b.see(`.piece[data-name="Newcomer"]`, "")
	b.see(field("fighters.2.str"), "") // and not under More
	b.see(field("fighters.2.class"), "")
	b.click("#add-fighter")
	b.see(`.piece[data-name="Newcomer (2)"]`, "")
	b.gone("#problems")

	b.click("#ground-shape summary")
	b.click("#shorter")
	b.see("#notice", "Ann stands in the last row")
	b.see(`[data-cell="0,4"]`, "")
}

func cell(col, row int) string { return fmt.Sprintf(`.floor [data-cell="%d,%d"]`, col, row) }

func mapHoldsStill(b *tab) {
	b.setSheet(mob)
	b.goTo("encounter?trials=400") // the fewest at which an answer has all its parts
	b.settled("#encounter")
	b.click(cell(2, 2))
	before := b.top("#board")
	for col := 2; col <= 5; col++ {
		b.see(cell(col, 2)+".wall", "")
		working := b.top("#board")
		b.settled("#encounter")
		if after := b.top("#board"); math.Abs(working-before) > 2 || math.Abs(after-before) > 2 {
			b.t.Fatalf("the map moved from %v to %v and %v", before, working, after)
		}
		b.do(chromedp.KeyEvent(kb.ArrowRight + kb.Enter))
	}
}

// On a phone the answer lies above the sheet, and must not push the field in use about.
func fieldHoldsStillOnAPhone(b *tab) {
	b.answer("duel")
	b.do(chromedp.EmulateViewport(phone, 800))
	b.settled("#duel")
	strength := field("fighters.0.str")
	b.click(strength)
	before := b.top(strength)
	b.do(chromedp.KeyEvent("x"))
	b.see("#problems", "not a number")
	if after := b.top(strength); math.Abs(after-before) > 2 {
		b.t.Errorf("the field moved from %v to %v", before, after)
	}
	b.write(strength, "18")
	b.see("#odds", "Attack 9")
	b.on("#glance", "to repeat the answer", `return e.textContent === document.querySelector("#odds .lead").textContent`)
}

func namesStayText(b *tab) {
	const name = "<img src=x onerror=alert(1)>"
	b.write(field("fighters.0.name"), name)
	b.see("#odds h2", name)
	b.click("[data-view=compare]")
	b.see("#rows", name)
	b.gone("main img")
	b.startFight()
	b.see(".order", name)
	b.gone("main img")
}
