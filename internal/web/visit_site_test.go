package web_test

import (
	"compress/gzip"
	"io/fs"
	"net/http"
	"os"
	"path"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

var siteVisits = []visit{
	fullStorageLosesNothing, twoTabsLoseNothing, copiesKeepApartAndOneFileMovesAll,
	// The site has the server's page, but a transport and a storage of its own. These visits lean on those.
	firstScreenOffersTheQuestions, stoppedAnswerStaysOld, hiddenTabFindsTheNewFight, exportAndImport,
	repeatsOnTheSite, builtInFoeNeedsNoFile, studyComesInAndOpensAMatchup, everyCoreGivesTheSameAnswer,
	fairFightFromAnEmptyStart, bestiaryBecomesOnesOwn, thingsAreKeptAndMoved,
}

// loadingVisits start in a blank tab, as they are about how the site is loaded and kept for use with no network.
var loadingVisits = []visit{
	worksWithNoNetwork, anEveningWithNoNetwork, worksOfflineAfterFailedDownloads,
	forbiddenWebAssemblyIsNamed, crashEndsTheQuestion,
}

// beforeEachPage runs a script in each page that the tab loads, before the page's own.
func (b *tab) beforeEachPage(script string) {
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// atSitesTable spares the site the work that these visits are not about.
func atSitesTable(b *tab) {
	b.beforeEachPage("delete Navigator.prototype.serviceWorker")
	b.refuseSlowQuestions()
	atTable(b)
}

// refuseSlowQuestions has the tab refuse the slowRoutes, as the site has no server that could hold them up.
func (b *tab) refuseSlowQuestions() {
	b.beforeEachPage(`{
		const post = Worker.prototype.postMessage, slow = ` + quote(strings.Join(slowRoutes, " ")) + `.split(" ");
		Worker.prototype.postMessage = function (message) {
			if (!slow.includes(message.path?.split("/").pop())) return post.call(this, message);
			setTimeout(() => this.onmessage({data: {id: message.id, failure: {status: 422, detail: "not in this visit"}}}));
		};
	}`)
}

// This host has no directory index either.
func worksOfflineAfterFailedDownloads(b *tab) {
	var downloads atomic.Int32
	b.intercept(func(w http.ResponseWriter, r *http.Request) bool {
		switch path.Base(r.URL.Path) {
		case "folder":
			http.Error(w, "no listing", http.StatusForbidden)
		case "index.html":
			index, _ := fs.ReadFile(b.site, "index.html")
			_, _ = w.Write(index)
		case "engine.wasm":
			// The page's first try fails, and so does the first to keep it.
			if n := downloads.Add(1); n != 1 && n != 3 {
				return false
			}
			http.Error(w, "try later", http.StatusServiceUnavailable)
		default:
			return false
		}
		return true
	})
	b.do(chromedp.Navigate(b.url + "index.html"))
	b.until("the site to be kept", "navigator.serviceWorker.controller")
	b.cut()
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(b.url))
	b.see(".questions", "Dodge or parry?")
}

func forbiddenWebAssemblyIsNamed(b *tab) {
	b.intercept(func(w http.ResponseWriter, r *http.Request) bool {
		w.Header().Set("Content-Security-Policy", "script-src 'self'")
		if path.Base(r.URL.Path) == "engine.wasm" {
			b.t.Error("the engine was fetched, though it cannot run")
		}
		return false
	})
	b.do(chromedp.Navigate(b.url))
	b.see("#broken", "wasm-unsafe-eval")
	b.gone("#unreachable")
}

func crashEndsTheQuestion(b *tab) {
	const trap = `addEventListener("message", ({data}) => {
		if (data.path === "duel") Go.prototype._resume = () => { throw new WebAssembly.RuntimeError("unreachable") };
	});`
	b.intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if path.Base(r.URL.Path) != "wasm_exec.js" {
			return false
		}
		script, _ := fs.ReadFile(b.site, "vendor/wasm_exec.js")
		w.Header().Set("Content-Type", "text/javascript")
		_, _ = w.Write(append(script, trap...))
		return true
	})
	b.do(chromedp.Navigate(b.url + "#matchup"))
	b.see("#duel [data-status=done] .alert", "The engine gave up")
	b.click("#swap")
	b.see("#odds .answer:not(.old) .lead", "Barbarian")
}

// askTwice asks a question of the pool and of the main engine, which works alone. It notes who did the pool's jobs.
// The first to get a job is held up until another has one too, so that the leader cannot do all before help comes.
const askTwice = `async (route, body, helperFails) => {
	const {ask} = await import("./js/api.js");
	const post = Worker.prototype.postMessage, working = new Set();
	let release;
	Worker.prototype.postMessage = function (message) {
		if (!("job" in JSON.parse(message.news ?? "{}")) || working.has(this)) return post.call(this, message);
		working.add(this);
		if (working.size === 1) return void (release = () => post.call(this, message));
		if (working.size === 2) release();
		if (helperFails) this.onmessage({data: {ended: true}});
		else post.call(this, message);
	};
	const shared = await ask(route, body, {stoppable: true});
	Worker.prototype.postMessage = post;
	const alone = await ask(route, {...body, seed: shared.seed});
	return {shared: JSON.stringify(shared), alone: JSON.stringify(alone), workers: working.size};
}`

func everyCoreGivesTheSameAnswer(b *tab) {
	const cores = 3
	call(b, emulation.SetHardwareConcurrencyOverride, emulation.SetHardwareConcurrencyOverrideParams{HardwareConcurrency: cores})
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(b.url))
	b.see(".questions", "Dodge or parry?")
	const (
		group = `sheet: "{rules: conan, fighters: [Novice Soldier, {include: Bandit, side: Foes, count: 2}]}"`
		cast  = `sheet: "rules: dsa3", versus: "options.out_below=1", cast: "fighters: [Novice Knight, Novice Rogue, Bandit]"`
	)
	for _, question := range []string{
		`"POST simulate", {trials: 200, ` + group + `}`,
		`"POST compare", {trials: 50, vary: "Bandit.count=2..3", ` + group + `}`,
		`"POST study", {trials: 100, ` + cast + `}`,
		`"POST simulate", {trials: 200, ` + group + `}, true`,
	} {
		got := evaluate[struct {
			Shared  string `json:"shared"`
			Alone   string `json:"alone"`
			Workers int    `json:"workers"`
		}](b, "("+askTwice+")("+question+")")
		if got.Shared != got.Alone || got.Workers < 2 || got.Workers > cores {
			b.t.Errorf("%s: %d workers answer %s\nand one %s", question, got.Workers, got.Shared, got.Alone)
		}
	}
}

// shareTheDatabase copies the fights to the one database that earlier releases had for a whole host.
const shareTheDatabase = `(async () => {
	const done = request => new Promise(resolve => request.onsuccess = () => resolve(request.result));
	const own = await done(indexedDB.open("riposte /some/folder/"));
	const names = ["meta", "fights", "changes"];
	const stores = names.map(name => own.transaction(name).objectStore(name));
	const entries = await Promise.all(stores.map(store => Promise.all([done(store.getAllKeys()), done(store.getAll())])));
	const request = indexedDB.open("riposte", 1);
	request.onupgradeneeded = () => entries.forEach(([keys, values], i) => {
		const store = request.result.createObjectStore(names[i]);
		keys.forEach((key, at) => store.put(values[at], key));
	});
	return Boolean(await done(request));
})()`

func copiesKeepApartAndOneFileMovesAll(b *tab) {
	b.startSkirmish()
	b.see("#find-plans", "")
	b.auditAnywhere()
	b.enter("#attack-dice", "5,19,3")
	b.see(".order", "13/20")
	evaluate[bool](b, shareTheDatabase)
	b.click("#leave")
	b.see("#saved .may-clear", "may clear")
	b.auditAnywhere()
	b.click("#saved .may-clear button")
	backup := b.downloaded("riposte-backup.json", "riposte-fight")

	other := b.open(b.url + "../other/#table")
	other.click("#pane-Sheets")
	other.gone("#kept")
	evaluate[bool](other, "Boolean(window.confirm = () => true)")
	other.click(`[aria-label="Delete bridge"]`) // it came from the shared database
	other.see("#saved", "None yet")
	b.click(`#saved a`)
	b.see(".order", "13/20")

	for range 2 { // the second time adds nothing
		other.upload("#restore-all", backup)
		other.see("#done", "All that is in")
		other.click("#done button")
	}
	other.see("#kept li:only-child", "Gorm, Gorak, Orc")
	other.click("#saved tbody tr:only-child a")
	other.see(".order", "13/20")
}

// goOffline opens the site, and then opens it anew with the network cut.
func (b *tab) goOffline() {
	b.do(chromedp.Navigate(b.url))
	b.until("the site to be kept", "navigator.serviceWorker.controller")
	b.cut()
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(b.url))
}

// anEveningWithNoNetwork builds a party, balances its fight, plays a fight to its end, and studies a rule.
func anEveningWithNoNetwork(b *tab) {
	b.refuseSlowQuestions()
	b.goOffline()
	b.see(".questions", "Dodge or parry?")
	b.startEmpty()
	for _, class := range []string{"Fighter", "Wizard"} {
		b.click(find("0", class))
		b.see(inLineup(class), "")
	}
	b.add("1", "6 ghouls", "Ghoul")
	b.click(`[data-ground="A corridor"]`)
	b.see(`.piece[data-name="Ghoul 6"]`, "")
	b.goTo("balance?balance-trials=100")
	const take = `#balance .answer:not(.old) [aria-label^="Take "]`
	b.settled("#balance")
	label := evaluate[string](b, "document.querySelector("+quote(take)+").ariaLabel")
	b.click(take)
	b.sheetHas("count: " + strings.TrimPrefix(label, "Take "))

	spellIsAimedAndSavedAgainst(b)

	b.click("#leave")
	b.setSheet(marked)
	b.goTo("house?cast=own")
	b.see("#study .lead", "<i>sharp</i>")
}

func worksWithNoNetwork(b *tab) {
	b.goOffline()
	b.see("footer", "Licenses")
	licenses := evaluate[string](b, `fetch(document.querySelector("footer a").href).then(answer => answer.text())`)
	for _, want := range []string{"The Go Authors", "Jason Miller", "go.yaml.in/yaml", "Apache License", "golang.org/x/text"} {
		if !strings.Contains(licenses, want) {
			b.t.Errorf("the licenses lack %s", want)
		}
	}
	b.click("#ask-defend")
	b.see("#duel", "Exact")
	b.startSkirmish()
	b.see("#suggestion", "Suggested: ")
	b.see("#forecast", "To win: Heroes")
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

// checkSize holds the whole site to 4.5 MiB, as a host compresses it.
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
	if err != nil || size > 4.5*(1<<20) {
		t.Errorf("the site is %d bytes gzipped: %v", size, err)
	}
}
