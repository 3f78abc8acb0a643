package web_test

import (
	"strings"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var studyVisits = []visit{
	studyComesInAndOpensAMatchup, ownCastAndItsReport, matrixAndTheSheetsOwnFight, linkedAxesAndOtherMetrics,
}

func studyComesInAndOpensAMatchup(b *tab) {
	b.goTo("house?study-trials=200")
	b.see("#study .prompt", "Pick a rule")
	b.click(field("house_rules.add") + " summary")
	b.click(`[data-trait="damage reduction"]`)
	b.see("#study-draft", "only of the first")
	b.see("#study .lead", `house rule "damage reduction"`)
	b.see("#study-scores", "Barbarian")
	b.on("#report-html", "to wait for all pairs", "return e.disabled")

	b.use("#study-matchups tbody tr:nth-child(2) button", "")
	b.do(chromedp.KeyEvent(kb.Enter))
	b.see("#odds h2", "Novice")
	b.sheetHas("damage reduction")
	b.click("#take-back")
	b.see("#odds h2", "Barbarian attacks Soldier")
}

const marked = `rules: dsa3
house_rules: [{name: "<i>sharp</i>", effects: [{add: {damage: 3}}]}]
fighters:
  - {name: "<b>Ann</b>", hp: 12, at: 12, pa: 8, weapon: sword}
  - {name: Bo, hp: 16, at: 10, pa: 8, weapon: dagger, armor: leather}
  - {name: Rat, count: 2, hp: 10, at: 8, pa: 4, weapon: dagger}
`

func ownCastAndItsReport(b *tab) {
	b.setSheet(marked)
	b.goTo("house?cast=own")
	b.settled("#study")
	b.see("#study .lead", "<i>sharp</i>")
	b.see("#study-matchups thead", "<b>Ann</b>")
	b.gone("#study-matchups b")
	b.audit()

	b.click("#report-html")
	if page := b.downloaded("study.html", "</html>"); !strings.Contains(page, "&lt;b&gt;Ann") {
		b.t.Error("the report does not name the cast as text")
	}
	b.click("#report-markdown")
	b.downloaded("study.md", "## Method")
	b.click("#csv")
	b.downloaded("study.csv", "Bo,Rat")

	b.click("#study-matchups tbody tr:nth-child(3) td:nth-child(3) button")
	b.see("#odds h2", "Rat 1 attacks Bo")
}

func matrixAndTheSheetsOwnFight(b *tab) {
	b.answer("duel")
	b.choose("#system", "rq3")
	b.sheetHas("rules: rq3")
	b.goTo("house?cast=own&study-trials=200")
	b.see("#study .lead", "Compared with the book")
	b.click("#house summary")
	b.see("#house-base", "RuneQuest 3 with the parry matrix")
	b.see("#house .lead", "With no rules of your own")

	b.click("#house-options summary")
	b.choose(field("options.matrix.success.success"), "critical")
	b.sheetHas("success: critical")
	b.see("table.grid .changed", "was ")
	b.see(`#house .answer:not(.old) [aria-label="One attack"]`, "+")
	b.see("#house .answer:not(.old) .lead", "Your rules")
	b.see("#study .answer:not(.old) .lead", "matrix")
	b.audit()
}

func linkedAxesAndOtherMetrics(b *tab) {
	b.click("[data-view=compare]")
	b.choose("#vary1", "Soldier.hp")
	b.write("#values1", "10,20,30")
	b.click("#link1 summary")
	b.choose("#with1", "Barbarian.hp")
	b.choose("#metric", "rounds")
	b.see("#comparison .answer:not(.old) figcaption", "Rounds")
	b.see("#comparison .answer:not(.old) #rows thead", "Soldier and Barbarian: Hit points")
	b.lacks("#comparison svg.line", "%")

	b.choose("#vary2", "Soldier.str")
	b.write("#values2", "10,18")
	b.choose("#metric", "any_down")
	b.see("#comparison .answer:not(.old) .series:nth-of-type(2) .name", "18")
	b.see("#comparison .answer:not(.old) #rows thead", "any of Barbarian falls")
	b.audit()
	b.choose("#metric", "draw")
	b.see("#comparison .answer:not(.old) figcaption", "draw")
}
