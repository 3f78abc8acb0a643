package web_test

import (
	"compress/gzip"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/chromedp"

	"example.com/riposte/internal/fight"
)

var (
	serverVisits = []visit{
		campaignFileFillsTheMenus, saveWaitsForAllThatWasTyped, editsOutliveTheServer, tableSaysWhenItWaits,
		commandLineShowsAtTheTable, sharedLinkCarriesTheToken, proposedRangesAreTaken,
	}
	siteVisits = []visit{
		worksWithNoNetwork, fullStorageLosesNothing, twoTabsLoseNothing,
		// The site has the server's page, but a transport and a storage of its own. These visits lean on those.
		firstScreenOffersTheQuestions, stoppedAnswerStaysOld, undoElsewhereIsTold, hiddenTabFindsTheNewFight, exportAndImport,
	}
)

func campaignFileFillsTheMenus(b *tab) {
	b.choose(field("fighters.0.include"), "Valeria")
	b.see("#odds h2", "Valeria attacks Soldier")
	b.choose(field("fighters.1.weapon"), "atlantean sword")
	b.sheetHas("weapon: atlantean sword")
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
	locked := newServerHost(b.t, "secret")
	locked.failsOnPurpose.Store(true)
	master := b.browser.openTab(b.t, locked, locked.url+"?token=secret#matchup")
	master.startSkirmish()
	master.click("#share-button")
	master.see("#qr", "")
	master.audit()

	// Under another name for the same host, the browser has no cookie.
	elsewhere := func(script string) string {
		return strings.Replace(evaluate[string](master, script), "127.0.0.1", "localhost", 1)
	}
	friend := b.browser.openTab(b.t, locked, elsewhere("location.href"))
	friend.see("h1", "This table needs its own link")
	friend.do(chromedp.Navigate(elsewhere(`document.querySelector("#share-link").value`)))
	friend.click("#next")
	master.see("#turn-title", "Gorak's turn")
}

func worksWithNoNetwork(b *tab) {
	b.until("the site to be kept", "navigator.serviceWorker.controller")
	b.cut()
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(b.url))
	b.click("#ask-defend")
	b.see("#duel", "Exact")
	b.startSkirmish()
	b.enter("#attack-dice", "5,19,3")
	b.see(".order", "13/20")
	b.do(chromedp.Reload())
	b.see(".order", "13/20")
}

// setQuota limits the site's storage to so many bytes, or lifts the limit with none.
func (b *tab) setQuota(bytes ...int) {
	b.t.Helper()
	params := map[string]any{"origin": evaluate[string](b, "location.origin")}
	for _, size := range bytes {
		params["quotaSize"] = size
	}
	call(b, cdp.Command[map[string]any, struct{}]{Method: "Storage.overrideQuotaForOrigin"}, params)
}

func fullStorageLosesNothing(b *tab) {
	b.setQuota(1)
	b.setSheet(skirmish)
	b.click("[data-view=table]")
	b.click("#start")
	b.see("#new-fight .alert", "storage is full")
	b.setQuota()
	b.enter("#start-name", "bridge")
	b.see("#turn-title", "Gorm's turn")
}

func twoTabsLoseNothing(b *tab) {
	b.startSkirmish()
	other := b.another()
	other.see("#turn-title", "Gorm's turn")
	const wounds = `Boolean(window.done = import("./js/api.js").then(async ({ask}) => {
		for (let i = 0; i < 8; i++) await ask("POST fights/bridge/damage", {name: "Gorak", amount: 1});
		return true;
	}))`
	evaluate[bool](b, wounds)
	evaluate[bool](other, wounds)
	evaluate[bool](b, "done")
	evaluate[bool](other, "done")
	b.see(".order", "14/30")
}

type byteCount int

func (n *byteCount) Write(p []byte) (int, error) {
	*n += byteCount(len(p))
	return len(p), nil
}

// checkSize holds the whole site to 4 MB, as a host compresses it.
func checkSize(t *testing.T, dir string) {
	var size byteCount
	packer := gzip.NewWriter(&size)
	files := os.DirFS(dir)
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(files, name)
		packer.Reset(&size)
		_, _ = packer.Write(content) // counting cannot fail
		_ = packer.Close()
		return err
	})
	if err != nil || size > 4_000_000 {
		t.Errorf("the site is %d bytes gzipped: %v", size, err)
	}
}
