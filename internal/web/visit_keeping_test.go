package web_test

import (
	"strings"

	"github.com/chromedp/chromedp"
)

var keepingVisits = []visit{
	sheetOutlivesItsTab, nothingReplacesASheetForGood, twoTabsKeepBothSheets, sheetsOfOneReleaseOpenInTheNext,
	removedFightOfADayIsKept, refusedStorageIsTold,
}

// kept returns the selector of the button that opens the nth kept sheet. The last to be changed is the first.
func kept(n string) string { return "#kept li:nth-child(" + n + ") .plain" }

func sheetOutlivesItsTab(b *tab) {
	b.write(field("fighters.0.name"), "Kull")
	b.see("#odds h2", "Kull attacks")
	b.write(field("fighters.0.hp"), "77")
	b.sheetHas("hp: 77")
	b.see("#editor .may-clear", "may clear your sheets")
	b.click("#pane-Sheets")
	b.write("#sheet-name", "Atlantis")
	b.audit()

	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(b.url))
	b.see("#kept li:only-child", "Atlantis")
	b.click(kept("1"))
	b.holds(field("fighters.0.hp"), "77")
	b.click("#save-sheet")
	b.downloaded("Atlantis.yaml", "hp: 77")
	b.click("#undo-sheet")
	b.holds(field("fighters.0.hp"), "44")
	b.holds(field("fighters.0.name"), "Kull")

	b.do(chromedp.Reload()) // the link's sheet is the kept one, and no copy
	b.click("#pane-Sheets")
	b.see("#kept li:only-child", "Atlantis")
}

func nothingReplacesASheetForGood(b *tab) {
	b.setSheet(twoPlain)
	b.see("#odds h2", "Ann attacks Bo")
	b.choose("#system", "dsa3")
	b.see("#done", `"Ann, Bo" is kept`)
	b.click("#take-back")
	b.see("#odds h2", "Ann attacks Bo")
	b.choose("#system", "dsa3")
	b.see("#odds h2", "Raider")
	b.click("#undo-sheet")
	b.see("#odds h2", "Ann attacks Bo")

	b.startFight()
	b.click("#survivors-file")
	b.see("#editor h2", "Survivors of bridge")
	b.click("#pane-Sheets")
	b.see("#kept li:nth-child(2):last-child", "Ann, Bo") // the examples are not kept
	b.click(`[aria-label="Delete Ann, Bo"]`)
	b.lacks("#kept", "Ann, Bo")
	b.click("#take-back")
	b.click(kept("2"))
	b.sheetHas(twoPlain)
}

func twoTabsKeepBothSheets(b *tab) {
	b.setSheet(twoPlain)
	b.see("#odds h2", "Ann attacks Bo")
	other := b.another()
	other.write(field("fighters.1.name"), "Cy")
	b.click("#pane-Sheets")
	b.see("#kept li:only-child", "Ann, Cy")
	b.click("#pane-Form")
	b.write(field("fighters.0.name"), "Di")
	other.click("#pane-Sheets")
	other.see("#kept", "Di, Bo")
	other.see("#kept", "Ann, Cy")
}

// These are a kept sheet and a backup as their first release wrote them. Never rewrite them.
const (
	firstKept = `{"id":"k1","name":"Old friends","title":"Ann, Bo","changed":1798900000000,` +
		`"text":"rules: conan\nfighters:\n  - {name: Ann, hp: 9}\n  - {name: Bo, hp: 7}\n",` +
		`"settings":{"attacker":"Bo"},"past":["rules: conan\nfighters:\n  - {name: Ann, hp: 8}\n  - {name: Bo, hp: 7}\n"]}`
	firstBackup = `{"format":"riposte-backup","version":1,"fights":[],"sheets":[` + firstKept + `]}`
)

func sheetsOfOneReleaseOpenInTheNext(b *tab) {
	evaluate[bool](b, `!localStorage.setItem("riposte / sheet k1", `+quote(firstKept)+`)`)
	evaluate[bool](b, `!localStorage.setItem("riposte / sheet damaged", "{")`)
	b.click("#pane-Sheets")
	b.click(kept("1"))
	b.see("#odds h2", "Bo attacks Ann")
	b.click("#undo-sheet")
	b.holds(field("fighters.0.hp"), "8")

	b.click("#pane-Sheets")
	b.upload("#restore-all", firstBackup[:100])
	b.see("#notice", "not a whole file")
	b.upload("#restore-all", firstBackup)
	b.see(kept("2"), "Old friends") // beside the changed one, and not in its place
}

func removedFightOfADayIsKept(b *tab) {
	b.click("[data-view=encounter]")
	b.click("[data-view=day]")
	b.click("#day-2-change")
	b.paste("#day-2-text", "fighters: [{name: Ogre, side: Foes, hp: 9}]\n")
	b.click(`[aria-label="Remove fight 2"]`)
	b.click("#take-back")
	b.holds("#day-2-text", "Ogre")

	b.choose("#system", "dsa3") // the day goes with its sheet
	b.see("#day-fights", "the same foes again")
	b.click("#take-back")
	b.click(`[aria-label="Remove fight 2"]`)
	b.click("#pane-Sheets")
	b.see("#kept", "Fight 2 of a day")
}

func refusedStorageIsTold(b *tab) {
	evaluate[bool](b, `Boolean(Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError") })`)
	b.setSheet(strings.Replace(twoPlain, "Ann", "Kull", 1))
	b.see("#unkept", "Save it as a file")
	b.choose("#system", "dsa3")
	b.click("#take-back")
	b.see("#odds h2", "Kull attacks Bo")
}
