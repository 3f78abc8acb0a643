package web_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/riposte/internal/fight"
	"example.com/riposte/internal/store"
)

func TestBrowser(t *testing.T) {
	chromium, axe := startChromium(t)
	for _, view := range []struct {
		name string
		use  func(*tab)
	}{
		{"matchup", useMatchup},
		{"items", useItems},
		{"import and library", useImport},
		{"names stay text", useOddNames},
		{"phone", useOnPhone},
		{"compare", useCompare},
		{"encounter", useEncounter},
		{"table", useTable},
		{"rules and dice", useRules},
	} {
		t.Run(view.name, func(t *testing.T) { view.use(openTab(chromium, t, axe)) })
	}
}

func useMatchup(b *tab) {
	b.see("#odds .defense.best", "Parry")
	b.see("#duel", "always dodge")
	b.see("#duel .tactics", "own hit points")
	b.audit()

	b.write(field("fighters.0.name"), "Conan of Cimmeria")
	b.see("#odds h2", "Conan of Cimmeria attacks Soldier")
	b.holds("#sheet-text", "name: Conan of Cimmeria\n")

	b.write(field("fighters.0.hp"), "many")
	b.see(field("fighters.0.hp.mistake"), "not a number")
	b.see(field("fighters.0.hp")+"[aria-invalid]", "")
	b.see("#odds .old", "Old result")
	b.see("#odds .old .defense.best", "Parry")
	b.audit()
	b.click("#undo-sheet")
	b.holds(field("fighters.0.hp"), "44")
	b.gone("#odds .old")

	b.click("#pane-Text")
	b.paste("#sheet-text", "rules: conan\nfighters:\n  - {name: Ann, hp: 9, weapon: axe}\n  - {name: Bo, hp: 7}\n")
	b.holds(field("fighters.1.name"), "Bo")
	b.click("#swap")
	b.see("#odds h2", "Bo attacks Ann")
	b.do(chromedp.Reload())
	b.see("#odds h2", "Bo attacks Ann")
	b.holds(field("fighters.0.hp"), "9")

	for _, system := range []struct{ name, defense string }{{"d20-parry", "tumble"}, {"dsa3", "brilliant parry"}, {"rq3", "fumble"}} {
		b.choose("#system", system.name)
		b.see("#odds .defenses", system.defense)
	}
}

func useItems(b *tab) {
	b.choose("#system", "rq3")
	b.write(field("fighters.0.weapon.attack"), "91")
	b.choose(field("fighters.0.weapon"), "dagger")
	b.holds("#sheet-text", "name: dagger, attack: 91")

	b.choose(field("fighters.0.weapon"), "\n")
	b.holds(field("fighters.0.weapon.damage"), "1d4+2")
	b.write(field("fighters.0.weapon.damage"), "3d6")
	b.holds("#sheet-text", "damage: 3d6")
	b.see("#odds", "Attack 91")
	b.gone("#odds .old")
}

func useImport(b *tab) {
	b.choose(field("fighters.0.include"), "Valeria")
	b.see("#odds h2", "Valeria attacks Soldier")
	b.choose(field("fighters.1.weapon"), "atlantean sword")
	b.holds("#sheet-text", "weapon: atlantean sword")

	b.choose("#system", "dsa3")
	b.see("#odds h2", "Raider attacks Knight")
	b.click("#pane-Import")
	b.paste("#import-text", "Ork: MU 12, AT 11, PA 8, LE 30, RS 2, TP 1W+4, MR -3")
	b.click("#import-add")
	b.see("#editor", "Read: Ork")
	b.choose("#attacker", "Ork")
	b.see("#odds h2", "Ork attacks")
}

func useOddNames(b *tab) {
	const name = "<script>alert(1)</script>"
	b.write(field("fighters.0.name"), name)
	b.see("#odds h2", name)
	b.click("[data-view=compare]")
	b.see(".chart svg", name)
	b.gone("main script")
	b.click("[data-view=table]")
	b.click("#start")
	b.see(".order", name)
	b.gone("main script")
}

// On a phone the answer lies above the sheet, and must not push the field in use about.
func useOnPhone(b *tab) {
	b.do(chromedp.EmulateViewport(phone, 800))
	b.see("#duel", "always dodge")
	strength := field("fighters.0.str")
	b.click(strength)
	top := fmt.Sprintf("document.querySelector(%s).getBoundingClientRect().top", quote(strength))
	before := evaluate[float64](b, top)
	b.do(chromedp.KeyEvent("x"))
	b.see("#odds .old", "Old result")
	b.until("the field to keep its place", fmt.Sprintf("Math.abs(%s - %f) < 4", top, before))
	b.write(strength, "18")
	b.see("#odds", "Attack 9")
	b.until("the answer at the sheet's foot", `document.querySelector("#glance").textContent === document.querySelector("#odds .lead").textContent`)
}

func useCompare(b *tab) {
	b.click("[data-view=compare]")
	b.see("#rows tr.best", "large shield")
	b.click("#csv")
	b.downloaded("comparison.csv", "large shield")

	b.choose("#metric", "damage")
	b.choose("#vary2", "Barbarian.str")
	b.write("#values2", "10,18")
	b.see("#rows thead", "Barbarian.str")
	b.until("four shields by two strengths", `document.querySelectorAll("#rows tbody tr").length === 8`)
	b.click("#svg")
	b.downloaded("comparison.svg", "Barbarian.str")
	b.audit()
}

func useEncounter(b *tab) {
	b.click("[data-view=encounter]")
	b.choose("#trials", "1000")
	b.click("#heroes")
	b.see("#encounter table", "Bandit 10")
	b.audit()

	b.choose("#trials", "1000000")
	b.see("#encounter progress[value]", "")
	b.click("#encounter .stop")
	b.see("#encounter .again", "Run again")
	b.see("#encounter .old table", "Bandit 10")
}

func useTable(b *tab) {
	b.click("[data-view=table]")
	b.click("#pane-Text")
	b.paste("#sheet-text", `rules: dsa3
fighters:
  - {name: Alrik, side: Heroes, hp: 30, at: 14, pa: 10, courage: 18, weapon: {damage: 1d6+4}}
  - {name: Orc, side: Orcs, count: 2, hp: 20, at: 10, pa: 8, courage: 8, weapon: {damage: 1d6+2}}
`)
	b.holds(field("fighters.1.name"), "Orc")
	b.click("#new-hex")
	b.click(`[data-cell="5,1"]`)
	b.do(chromedp.KeyEvent(kb.ArrowRight + kb.Enter))
	b.see(`.wall[data-cell="5,1"]`, "")
	b.see(`.wall[data-cell="6,1"]`, "")
	b.choose("#tool", "1")
	b.click(`[data-cell="4,3"]`)
	b.see(`[data-cell="4,3"]`, "Orc 1")
	b.audit()

	b.write("#fight-name", "bridge"+kb.Enter)
	b.see("#turn-title", "Round 1: Alrik's turn")
	b.click(`[data-cell="4,3"]`)
	b.see("#strike h2", "Alrik attacks Orc 1")
	b.see("#strike .defenses", "mean damage")
	b.write("#dice", "5"+kb.Enter)
	b.see("#dice-note", "Now roll the d20")
	b.audit()
	b.do(chromedp.KeyEvent("19,3" + kb.Enter))
	b.see(".order", "13/20")
	b.click("#undo")
	b.until("the wound to be undone", `!document.querySelector(".order").textContent.includes("13/20")`)
	b.click("#redo")
	b.see(".order", "13/20")
	b.click("#next")
	b.see("#turn-title", "Orc")

	if _, err := b.fights.Do(b.t.Context(), "bridge", fight.Command{Verb: "damage", Name: "Alrik", Amount: 4}); err != nil {
		b.t.Fatal(err)
	}
	b.see(".order", "26/30")
	b.click("#tools summary")
	b.choose("#tool-verb", "mark")
	b.choose("#tool-mark", "helpless_rounds")
	b.write("#tool-amount", "2"+kb.Enter)
	b.see(".order", "helpless rounds: 2")
	b.do(chromedp.Reload())
	b.click("#log summary")
	b.see("#log", "Alrik attacks Orc 1")

	if _, err := b.fights.Delete(b.t.Context(), store.Ref{Name: "bridge"}); err != nil {
		b.t.Fatal(err)
	}
	b.gone("#next")
	b.click("#leave")
	b.see("#view", "None yet")
}

func useRules(b *tab) {
	b.click(`#odds a[href$="rule=C9"]`)
	b.see("#rule-C9:focus", "C9")
	b.click("#system-rq3")
	b.see("#rule-R1", "Hit points")
	b.write("#expr", "2d6+1"+kb.Enter)
	b.see("#calculator", "from 3 to 13, with a mean of 8.00")
	b.see("#calculator .figure", "")
	b.audit()
}
