package web_test

import (
	"strings"

	"github.com/chromedp/chromedp"

	"example.com/riposte/internal/fight"
)

var serverVisits = []visit{
	campaignFileFillsTheMenus, saveWaitsForAllThatWasTyped, editsOutliveTheServer, formAndTextBothOutliveTheServer,
	builtInFoeNeedsNoFile,
}

var serverTableVisits = []visit{
	tableSaysWhenItWaits, commandLineShowsAtTheTable, sharedLinkCarriesTheToken, proposedRangesAreTaken,
}

func campaignFileFillsTheMenus(b *tab) {
	b.choose(field("fighters.0.include"), "Valeria")
	b.see("#odds h2", "Valeria attacks Soldier")
	b.choose(field("fighters.1.weapon"), "atlantean sword")
	b.sheetHas("weapon: atlantean sword")
}

func builtInFoeNeedsNoFile(b *tab) {
	b.choose(field("fighters.0.include"), "Ogre")
	b.click("[data-view=matchup]")
	b.see("#odds h2", "Ogre attacks Soldier")
}

func saveWaitsForAllThatWasTyped(b *tab) {
	release := b.holdUp(b.t)
	b.write(field("fighters.0.name"), "Conan of Cimmeria")
	b.see("#odds .old", "Old result")
	b.click("#save-sheet")
	release()
	b.downloaded("sheet.yaml", "name: Conan of Cimmeria\n")
}

func editsOutliveTheServer(b *tab) {
	mend := b.cut()
	b.write(field("fighters.0.str"), "25")
	b.see("#unreachable", "What you type is kept")
	b.see("#odds .old", "Old result")
	mend()
	b.write(field("fighters.0.hp"), "50")
	b.see("#odds .answer:not(.old)", "7\u00a0Str")
	b.gone("#unreachable")
}

func formAndTextBothOutliveTheServer(b *tab) {
	mend := b.cut()
	b.write(field("fighters.0.str"), "25")
	b.see("#unreachable", "What you type is kept")
	b.click("#pane-Text")
	b.paste("#sheet-text", strings.Replace(b.sheet(), "name: Soldier", "name: Guard", 1))
	b.click("#save-sheet")
	if saved := b.downloaded("sheet.yaml", "name: Guard"); !strings.Contains(saved, `# Barbarian.str: "25"`) {
		b.t.Errorf("the edit that waits is not in the file:\n%s", saved)
	}
	mend()
	b.holds("#sheet-text", "str: 25")
	b.holds("#sheet-text", "name: Guard")
	b.see("#odds .answer:not(.old)", "7\u00a0Str")
}

func tableSaysWhenItWaits(b *tab) {
	b.startSkirmish()
	release := b.holdUp(b.t)
	b.click("#next")
	b.see("#busy", "Saving")
	release()
	b.see("#turn-title", "Gorak's turn")
	b.gone("#busy")

	mend := b.cut()
	b.click("#next")
	b.see("#unreachable", "does not answer")
	mend()
	b.gone("#unreachable")
	b.gone("#refused")
}

func commandLineShowsAtTheTable(b *tab) {
	b.startSkirmish()
	if _, err := b.fights.Do(b.t.Context(), "bridge", fight.Command{Verb: "next"}); err != nil {
		b.t.Fatal(err)
	}
	b.see("#turn-title", "Gorak's turn")
}

func sharedLinkCarriesTheToken(b *tab) {
	locked := newServerHost(b.t, anyPort, "secret")
	locked.failsOnPurpose.Store(true)
	master := b.browser.openTab(b.t, locked)
	master.do(chromedp.Navigate(locked.url + "?token=secret#table"))
	master.startSkirmish()
	master.click("#share-button")
	master.see("#qr", "")
	master.audit()

	// Under another name for the same host, the browser has no cookie.
	elsewhere := func(script string) string {
		return strings.Replace(evaluate[string](master, script), "127.0.0.1", "localhost", 1)
	}
	friend := master.open(elsewhere("location.href"))
	friend.see("h1", "This table needs its own link")
	friend.do(chromedp.Navigate(elsewhere(`document.querySelector("#share-link").value + "."`))) // as a sentence ends
	friend.click("#next")
	master.see("#turn-title", "Gorak's turn")
}
