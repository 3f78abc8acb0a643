package web_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/riposte/internal/fight"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/store"
	"example.com/riposte/internal/web"
)

const (
	// browserPatience only ends a wait that has failed. No test depends on how long a step takes.
	browserPatience = 45 * time.Second
	browserDesktop  = 1360
	browserPhone    = 375

	browserLibrary = `rules: conan
catalog:
  weapons:
    atlantean sword: {damage: 2d8, ap: 4}
roster:
  - {name: Valeria, class: soldier, level: 5, hp: 40, weapon: atlantean sword}
`
)

func TestBrowser(t *testing.T) {
	chromium, axe := browserStart(t)
	for _, view := range []struct {
		name string
		use  func(*browserTab)
	}{
		{"matchup", browserMatchup},
		{"items", browserItems},
		{"import and library", browserImport},
		{"names stay text", browserNames},
		{"phone", browserOnPhone},
		{"compare", browserCompare},
		{"encounter", browserEncounter},
		{"table", browserTable},
		{"rules and dice", browserRules},
	} {
		t.Run(view.name, func(t *testing.T) { view.use(browserOpen(chromium, t, axe)) })
	}
}

func browserMatchup(b *browserTab) {
	b.see("#odds .defense.best", "Parry")
	b.see("#duel", "always dodge")
	b.see("#duel .tactics", "own hit points")
	b.audit()

	b.write(browserKey("fighters.0.name"), "Conan of Cimmeria")
	b.see("#odds h2", "Conan of Cimmeria attacks Soldier")
	b.holds("#sheet-text", "name: Conan of Cimmeria\n")

	b.write(browserKey("fighters.0.hp"), "many")
	b.see(browserKey("fighters.0.hp.mistake"), "not a number")
	b.see(browserKey("fighters.0.hp")+"[aria-invalid]", "")
	b.see("#odds .old", "Old result")
	b.see("#odds .old .defense.best", "Parry")
	b.audit()
	b.click("#undo-sheet")
	b.holds(browserKey("fighters.0.hp"), "44")
	b.gone("#odds .old")

	b.click("#pane-Text")
	b.paste("#sheet-text", "rules: conan\nfighters:\n  - {name: Ann, hp: 9, weapon: axe}\n  - {name: Bo, hp: 7}\n")
	b.holds(browserKey("fighters.1.name"), "Bo")
	b.click("#swap")
	b.see("#odds h2", "Bo attacks Ann")
	b.do(chromedp.Reload())
	b.see("#odds h2", "Bo attacks Ann")
	b.holds(browserKey("fighters.0.hp"), "9")

	for _, system := range []struct{ name, defense string }{{"d20-parry", "tumble"}, {"dsa3", "brilliant parry"}, {"rq3", "fumble"}} {
		b.choose("#system", system.name)
		b.see("#odds .defenses", system.defense)
	}
}

func browserItems(b *browserTab) {
	b.choose("#system", "rq3")
	b.write(browserKey("fighters.0.weapon.attack"), "91")
	b.choose(browserKey("fighters.0.weapon"), "dagger")
	b.holds("#sheet-text", "name: dagger, attack: 91")

	b.choose(browserKey("fighters.0.weapon"), "\n")
	b.holds(browserKey("fighters.0.weapon.damage"), "1d4+2")
	b.write(browserKey("fighters.0.weapon.damage"), "3d6")
	b.holds("#sheet-text", "damage: 3d6")
	b.see("#odds", "Attack 91")
	b.gone("#odds .old")
}

func browserImport(b *browserTab) {
	b.choose(browserKey("fighters.0.include"), "Valeria")
	b.see("#odds h2", "Valeria attacks Soldier")
	b.choose(browserKey("fighters.1.weapon"), "atlantean sword")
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

func browserNames(b *browserTab) {
	const name = "<script>alert(1)</script>"
	b.write(browserKey("fighters.0.name"), name)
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
func browserOnPhone(b *browserTab) {
	b.do(chromedp.EmulateViewport(browserPhone, 800))
	b.see("#duel", "always dodge")
	strength := browserKey("fighters.0.str")
	b.click(strength)
	top := fmt.Sprintf("document.querySelector(%s).getBoundingClientRect().top", browserQuote(strength))
	before := browserEvaluate[float64](b, top)
	b.do(chromedp.KeyEvent("x"))
	b.see("#odds .old", "Old result")
	b.until("the field to keep its place", fmt.Sprintf("Math.abs(%s - %f) < 4", top, before))
	b.write(strength, "18")
	b.see("#odds", "Attack 9")
	b.until("the answer at the sheet's foot", `document.querySelector("#glance").textContent === document.querySelector("#odds .lead").textContent`)
}

func browserCompare(b *browserTab) {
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

func browserEncounter(b *browserTab) {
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

func browserTable(b *browserTab) {
	b.click("[data-view=table]")
	b.click("#pane-Text")
	b.paste("#sheet-text", `rules: dsa3
fighters:
  - {name: Alrik, side: Heroes, hp: 30, at: 14, pa: 10, courage: 18, weapon: {damage: 1d6+4}}
  - {name: Orc, side: Orcs, count: 2, hp: 20, at: 10, pa: 8, courage: 8, weapon: {damage: 1d6+2}}
`)
	b.holds(browserKey("fighters.1.name"), "Orc")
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

func browserRules(b *browserTab) {
	b.click(`#odds a[href$="rule=C9"]`)
	b.see("#rule-C9:focus", "C9")
	b.click("#system-rq3")
	b.see("#rule-R1", "Hit points")
	b.write("#expr", "2d6+1"+kb.Enter)
	b.see("#calculator", "from 3 to 13, with a mean of 8.00")
	b.see("#calculator .figure", "")
	b.audit()
}

// browserStart starts Chromium, and returns its context and axe-core's source.
func browserStart(t *testing.T) (context.Context, string) {
	missing := t.Skipf
	if os.Getenv("CI") != "" {
		missing = t.Fatalf
	}
	names := []string{"chromium", "chromium-browser", "google-chrome"}
	found := slices.IndexFunc(names, func(name string) bool {
		_, err := exec.LookPath(name)
		return err == nil
	})
	if found < 0 {
		missing("the browser tests did not run: Chromium is missing (none of %s is on PATH)", strings.Join(names, ", "))
	}
	axe, err := os.ReadFile("../../node_modules/axe-core/axe.min.js")
	if err != nil {
		missing("the browser tests did not run: axe-core is missing; run npm ci in the repository's root (%v)", err)
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(names[found]), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(release)
	ctx, quit := chromedp.NewContext(allocator)
	t.Cleanup(quit)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatalf("starting %s: %v", names[found], err)
	}
	return ctx, string(axe)
}

// A browserTab is the page, open on a server of its own.
type browserTab struct {
	t         *testing.T
	ctx       context.Context
	fights    fight.Service
	axe       string
	downloads string
}

func browserOpen(chromium context.Context, t *testing.T, axe string) *browserTab {
	saved, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "fights.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { saved.Close() })
	library, err := sheet.OpenLibrary(fstest.MapFS{"campaign.yaml": {Data: []byte(browserLibrary)}}, "campaign.yaml", rules.All())
	if err != nil {
		t.Fatal(err)
	}
	b := &browserTab{t: t, fights: fight.Service{Store: saved}, axe: axe, downloads: t.TempDir()}
	server := httptest.NewServer(web.New(web.Config{Fights: b.fights, Library: library}))
	t.Cleanup(server.Close)

	var closeTab context.CancelFunc
	b.ctx, closeTab = chromedp.NewContext(chromium)
	t.Cleanup(closeTab)
	b.watchConsole()
	if _, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: b.downloads}); err != nil {
		t.Fatal(err)
	}
	b.do(chromedp.EmulateViewport(browserDesktop, 900), chromedp.Navigate(server.URL))
	b.see("#odds .defenses", "mean damage")
	return b
}

// watchConsole fails the test, at its end, for each error that the page logged or threw.
func (b *browserTab) watchConsole() {
	const last = "the test is over"
	messages, complaints := chromedp.Console(b.ctx), make(chan []string, 1)
	go func() {
		var all []string
		for m, err := range messages {
			if err != nil || m.Text == last {
				break
			}
			if m.Type == chromedp.ConsoleError || m.IsException() {
				all = append(all, fmt.Sprintf("%s (%s:%d)", m.Text, m.URL, m.Line+1))
			}
		}
		complaints <- all
	}()
	b.t.Cleanup(func() {
		browserEvaluate[bool](b, "!console.log("+browserQuote(last)+")")
		for _, complaint := range <-complaints {
			b.t.Errorf("console: %s", complaint)
		}
	})
}

// browserKey returns the selector of the form's field for a path.
func browserKey(path string) string { return `[id="key.` + path + `"]` }

func browserQuote(text string) string {
	quoted, _ := json.Marshal(text) // a string cannot fail
	return string(quoted)
}

func browserEvaluate[T any](b *browserTab, script string) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, browserPatience)
	defer cancel()
	value, err := chromedp.Run(ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatalf("%.200s: %v", script, err)
	}
	return value
}

func (b *browserTab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, browserPatience)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

func (b *browserTab) await(what string, met func() bool) {
	b.t.Helper()
	for tick, deadline := time.Tick(20*time.Millisecond), time.After(browserPatience); !met(); {
		select {
		case <-tick:
		case <-deadline:
			b.t.Fatalf("waited in vain for %s; the page says:\n%.1500s", what, browserEvaluate[string](b, "document.body.innerText"))
		}
	}
}

func (b *browserTab) until(what, condition string) {
	b.t.Helper()
	b.await(what, func() bool { return browserEvaluate[bool](b, "Boolean("+condition+")") })
}

// on waits until a function's body returns true for the element e. As that is one
// step in the page, the element cannot be replaced between finding and using it.
func (b *browserTab) on(selector, what, body string) {
	b.t.Helper()
	b.until(selector+" "+what, fmt.Sprintf("(e => { if (!e) return false; %s })(document.querySelector(%s))", body, browserQuote(selector)))
}

func (b *browserTab) see(selector, text string) {
	b.t.Helper()
	b.on(selector, "to show "+text, "return e.checkVisibility() && e.textContent.includes("+browserQuote(text)+")")
}

func (b *browserTab) holds(selector, text string) {
	b.t.Helper()
	b.on(selector, "to hold "+text, "return e.value.includes("+browserQuote(text)+")")
}

func (b *browserTab) gone(selector string) {
	b.t.Helper()
	b.until(selector+" to go", fmt.Sprintf("(e => !e || e.closest('[hidden]'))(document.querySelector(%s))", browserQuote(selector)))
}

// use runs a script on an element once a user could reach it: shown, enabled and covered by nothing.
func (b *browserTab) use(selector, script string) {
	b.t.Helper()
	b.on(selector, "to be within reach", `
		if (e.disabled || !e.checkVisibility()) return false;
		e.scrollIntoView({block: "center"});
		const box = e.getBoundingClientRect();
		if (!e.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))) return false;
		(e.closest("svg") ?? e).focus();
		`+script+`;
		return true`)
}

func (b *browserTab) click(selector string) {
	b.t.Helper()
	b.use(selector, `e.dispatchEvent(new MouseEvent("click", {bubbles: true, cancelable: true}))`)
}

// write types over a field's text, key by key and with no pause.
func (b *browserTab) write(selector, keys string) {
	b.t.Helper()
	b.use(selector, "e.select()")
	b.do(chromedp.KeyEvent(keys))
}

func (b *browserTab) paste(selector, text string) {
	b.t.Helper()
	b.use(selector, `e.value = `+browserQuote(text)+`; e.dispatchEvent(new Event("input"))`)
}

func (b *browserTab) choose(selector, value string) {
	b.t.Helper()
	b.use(selector, fmt.Sprintf(`if (![...e.options].some(o => o.value === %[1]s)) return false; e.value = %[1]s; e.dispatchEvent(new Event("change"))`, browserQuote(value)))
}

func (b *browserTab) downloaded(name, text string) {
	b.t.Helper()
	b.await(name+" with "+text, func() bool {
		content, err := os.ReadFile(filepath.Join(b.downloads, name))
		return err == nil && strings.Contains(string(content), text)
	})
}

// audit checks the page as it stands, at both widths and in both schemes, for
// axe-core's serious and critical findings and for anything wider than the screen.
func (b *browserTab) audit() {
	b.t.Helper()
	if !browserEvaluate[bool](b, `"axe" in window`) {
		browserEvaluate[bool](b, b.axe+";true")
	}
	for _, width := range []int64{browserPhone, browserDesktop} {
		b.do(chromedp.EmulateViewport(width, 900))
		for _, scheme := range []string{"dark", "light"} {
			media := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}}
			if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, media); err != nil {
				b.t.Fatal(err)
			}
			for _, finding := range browserEvaluate[[]string](b, `axe.run({resultTypes: ["violations"], preload: false}).then(({violations}) => [
				...violations.filter(v => ["serious", "critical"].includes(v.impact)).map(v => v.id + " at " + v.nodes[0].target + ": " + v.nodes[0].failureSummary),
				...(document.documentElement.scrollWidth > innerWidth ? ["the page is wider than the screen"] : []),
			])`) {
				b.t.Errorf("%d pixels wide, %s: %s", width, scheme, finding)
			}
		}
	}
}
