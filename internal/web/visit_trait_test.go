package web_test

import (
	"strings"

	"github.com/chromedp/chromedp"
)

var traitVisits = []visit{traitFromTheLibrary, ownTraitWithItsMistakesInPlace, unfinishedTraitIsKept}

func traitFromTheLibrary(b *tab) {
	b.setSheet(twoPlain)
	b.holds(field("fighters.1.name"), "Bo")
	b.click(field("fighters.1.traits.add") + " summary")
	b.write(field("fighters.1.traits.search"), "reduction")
	b.see(".library li:first-child", "Blows deal that much less")
	b.audit()
	b.click(`[data-trait="damage reduction"]`)
	b.write(field("fighters.1.traits.0.amount"), "99")
	b.see("#odds .answer:not(.old) .figure", "0.00")

	b.click("[data-view=compare]")
	b.choose("#vary1", "Bo.traits.damage reduction.amount")
	b.write("#values1", "0,1")
	b.see("#comparison .answer:not(.old) #rows", "damage reduction")

	b.click(field("fighters.1.traits.0.copy"))
	b.holds(field("fighters.1.traits.0.text"), "amount: 99")
	b.click(field("fighters.1.traits.0.remove"))
	b.gone(".trait")
}

func ownTraitWithItsMistakesInPlace(b *tab) {
	b.click("[data-view=compare]")
	b.click("[data-view=house]")
	b.click(field("house_rules.add") + " summary")
	b.click(field("house_rules.own"))

	box := field("house_rules.0.text")
	b.paste(box, "name: fury\n\neffects:\n  - if: hp < ful_hp\n    add: {attack: 2}\n")
	b.see(".trait mark", "ful_hp")
	b.see(".trait .faulty", "4")
	b.see(".trait .mistake", "full_hp")
	b.audit()

	b.paste(box, "name: fury\neffects: [{add: {attack: 2}\n")
	b.see(".trait .mistake", "not finished")
	b.click("#pane-Text")
	b.holds(box, "effects: [{add")
	b.paste(box, "name: fury\neffects: [{add: {attack: 2}}]\n")
	b.click("[data-view=matchup]")
	b.see("#odds .answer:not(.old) .sum", "fury")
}

func unfinishedTraitIsKept(b *tab) {
	b.setSheet(strings.Replace(twoPlain, "hp: 7", "hp: 7, traits: [haste, {name: fury, effects: [{add: {attack: 1}}]}]", 1))
	b.paste(field("fighters.1.traits.1.text"), "name: fury\neffects: [{add: {damage: 22}\n")
	b.click("#save-sheet")
	b.downloaded("sheet.yaml", "damage: 22")
	b.see("#problems", "its definition is not finished")
	b.see(".trait .mistake", "not finished")

	b.click(field("fighters.1.traits.0.remove"))
	b.holds(field("fighters.1.traits.0.text"), "[{add: {damage: 22}\n")
	b.click(field("fighters.1.traits.0.remove"))
	b.gone(".trait")
	b.click("#undo-sheet")
	b.holds(field("fighters.1.traits.0.text"), "[{add: {damage: 22}\n")
	b.do(chromedp.Reload())
	b.holds(field("fighters.1.traits.0.text"), "[{add: {damage: 22}\n")
}
