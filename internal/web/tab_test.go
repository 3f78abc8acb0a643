package web_test

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	// patience only ends a wait that has failed. No test depends on how long a step takes.
	patience = 2 * time.Minute
	desktop  = 1360
	phone    = 375
)

// A tab is the page, open in the browser.
type tab struct {
	*host
	t         *testing.T
	browser   *chromium
	ctx       context.Context
	downloads string
}

// openTab opens a blank tab for a host. From then on, all of the browser's downloads are this tab's.
func (c *chromium) openTab(t *testing.T, h *host) *tab {
	b := &tab{host: h, t: t, browser: c, downloads: t.TempDir()}
	var closeTab context.CancelFunc
	b.ctx, closeTab = chromedp.NewContext(c.ctx, chromedp.WithNewWindow(false)) // a window costs more than most visits
	t.Cleanup(closeTab)
	b.watchConsole()
	saving := browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: b.downloads}
	if _, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, saving); err != nil {
		t.Fatal(err)
	}
	// No visit reads these events, and each request and each drawing would send some.
	call(b, network.Disable, cdp.Empty{})
	call(b, css.Disable, cdp.Empty{})
	call(b, dom.Disable, cdp.Empty{})
	// It is as if each tab had a screen of its own.
	call(b, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	b.do(chromedp.EmulateViewport(desktop, 900))
	return b
}

// open opens a link in another tab.
func (b *tab) open(link string) *tab {
	other := b.browser.openTab(b.t, b.host)
	other.do(chromedp.Navigate(link))
	return other
}

// goTo follows a link within the page.
func (b *tab) goTo(place string) { evaluate[string](b, "location.hash = "+quote(place)) }

// another opens a second tab at the same address.
func (b *tab) another() *tab { return b.open(evaluate[string](b, "location.href")) }

// call sends a command of the DevTools protocol to the tab.
func call[Params, Result any](b *tab, command cdp.Command[Params, Result], params Params) {
	b.t.Helper()
	if _, err := chromedp.Call(b.ctx, command, params); err != nil {
		b.t.Fatal(err)
	}
}

// watchConsole fails the test, at its end, for each error that the page logged or threw.
func (b *tab) watchConsole() {
	const last = "the test is over"
	messages, complaints := chromedp.Console(b.ctx), make(chan []string, 1)
	go func() {
		var all []string
		for m, err := range messages {
			if err != nil || m.Text == last {
				break
			}
			failedRequest := strings.HasPrefix(m.Text, "Failed to load resource") && b.failsOnPurpose.Load()
			if (m.Type == chromedp.ConsoleError || m.IsException()) && !failedRequest {
				all = append(all, fmt.Sprintf("%s (%s:%d)", m.Text, m.URL, m.Line+1))
			}
		}
		complaints <- all
	}()
	b.t.Cleanup(func() {
		evaluate[bool](b, "!console.log("+quote(last)+")")
		for _, complaint := range <-complaints {
			b.t.Errorf("console: %s", complaint)
		}
	})
}

// field returns the selector of the form's field for a path.
func field(path string) string { return `[id="key.` + path + `"]` }

func quote(text string) string {
	quoted, _ := json.Marshal(text) // a string cannot fail
	return string(quoted)
}

func evaluate[T any](b *tab, script string) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatalf("%.200s: %v", script, err)
	}
	return value
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) await(what string, met func() bool) {
	b.t.Helper()
	for tick, deadline := time.Tick(20*time.Millisecond), time.After(patience); !met(); {
		select {
		case <-tick:
		case <-deadline:
			b.t.Fatalf("waited in vain for %s; the page says:\n%.1500s\nand the sheet:\n%.1000s",
				what, evaluate[string](b, "document.body.innerText"), b.sheet())
		}
	}
}

// until waits within the page, for a second at a time, which costs far less than asking the browser each time.
func (b *tab) until(what, condition string) {
	b.t.Helper()
	script := `(async () => {
		for (let tries = 0; tries < 50; tries++) {
			if (` + condition + `) return true;
			await new Promise(resolve => setTimeout(resolve, 20));
		}
		return false;
	})()`
	b.await(what, func() bool { return evaluate[bool](b, script) })
}

// on waits until a function's body returns true for the element e. As that is one
// step in the page, the element cannot be replaced between finding and using it.
func (b *tab) on(selector, what, body string) {
	b.t.Helper()
	b.until(selector+" "+what, fmt.Sprintf("(e => { if (!e) return false; %s })(document.querySelector(%s))", body, quote(selector)))
}

func (b *tab) see(selector, text string) {
	b.t.Helper()
	b.on(selector, "to show "+text, "return e.checkVisibility() && e.textContent.includes("+quote(text)+")")
}

func (b *tab) holds(selector, text string) {
	b.t.Helper()
	b.on(selector, "to hold "+text, "return e.value.includes("+quote(text)+")")
}

func (b *tab) gone(selector string) {
	b.t.Helper()
	b.until(selector+" to go", fmt.Sprintf("(e => !e || e.closest('[hidden]'))(document.querySelector(%s))", quote(selector)))
}

// use runs a script on an element once a user could reach it: shown, enabled and covered by nothing.
func (b *tab) use(selector, script string) {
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

const clickOn = `.dispatchEvent(new MouseEvent("click", {bubbles: true, cancelable: true}))`

// click clicks as a separate act: the page's clock is put forward, so that it is no half of a double click.
func (b *tab) click(selector string) {
	b.t.Helper()
	b.later()
	b.use(selector, `e.dispatchEvent(new PointerEvent("pointerdown", {bubbles: true})); e`+clickOn)
}

// later puts the page's clock forward by a second, and stops it there.
func (b *tab) later() {
	b.t.Helper()
	evaluate[bool](b, `(now => { performance.now = () => now; return true })(performance.now() + 1000)`)
	b.gone("#busy")
}

// enter types over a field's text, and presses Enter.
func (b *tab) enter(selector, keys string) {
	b.t.Helper()
	b.later()
	b.write(selector, keys+kb.Enter)
}

// clickAgain is the second half of a double click, however long the first took.
func (b *tab) clickAgain(selector string) {
	b.t.Helper()
	b.gone("#busy")
	b.use(selector, "e"+clickOn)
}

// lacks checks that an element is there, and has not got a text.
func (b *tab) lacks(selector, text string) {
	b.t.Helper()
	b.on(selector, "to lack "+text, "return !(e.value ?? e.textContent).includes("+quote(text)+")")
}

// settled waits until an answer is current and complete.
func (b *tab) settled(card string) {
	b.t.Helper()
	b.see(card+" .answer[data-status=done]:not(.old) .result", "")
}

// setSheet puts a text in the sheet's place, and comes back to the form.
func (b *tab) setSheet(text string) {
	b.t.Helper()
	b.click("#pane-Text")
	b.paste("#sheet-text", text)
	b.click("#pane-Form")
}

// sheetHas waits until the sheet, as the address holds it, has a text.
func (b *tab) sheetHas(text string) {
	b.t.Helper()
	b.await("the sheet to have "+text, func() bool { return strings.Contains(b.sheet(), text) })
}

func (b *tab) sheet() string {
	packed := evaluate[string](b, `new URLSearchParams(location.hash.split("?")[1]).get("sheet") ?? ""`)
	text, _ := base64.RawURLEncoding.DecodeString(packed)
	return string(text)
}

// upload gives a file, byte for byte, to a hidden picker.
func (b *tab) upload(selector, content string) {
	b.t.Helper()
	b.on(selector, "to take a file", `const given = new DataTransfer();
		given.items.add(new File([Uint8Array.from(atob("`+base64.StdEncoding.EncodeToString([]byte(content))+`"), c => c.charCodeAt(0))], "file"));
		e.files = given.files;
		return e.dispatchEvent(new Event("change"))`)
}

// top returns how far down the screen an element is.
func (b *tab) top(selector string) float64 {
	b.t.Helper()
	return evaluate[float64](b, "document.querySelector("+quote(selector)+").getBoundingClientRect().top")
}

// write types over a field's text, key by key and with no pause.
func (b *tab) write(selector, keys string) {
	b.t.Helper()
	b.use(selector, "e.select()")
	b.do(chromedp.KeyEvent(keys))
}

func (b *tab) paste(selector, text string) {
	b.t.Helper()
	b.use(selector, `e.value = `+quote(text)+`; e.dispatchEvent(new Event("input"))`)
}

func (b *tab) choose(selector, value string) {
	b.t.Helper()
	b.use(selector, fmt.Sprintf(`if (![...e.options].some(o => o.value === %[1]s)) return false; e.value = %[1]s; e.dispatchEvent(new Event("change"))`, quote(value)))
}

// downloaded waits for a file that has a text, and returns its content.
func (b *tab) downloaded(name, text string) string {
	b.t.Helper()
	var content []byte
	b.await(name+" with "+text, func() bool {
		content, _ = os.ReadFile(filepath.Join(b.downloads, name))
		return strings.Contains(string(content), text)
	})
	return string(content)
}

// audit is auditAnywhere on a server. On the static site it would only see the same page again.
func (b *tab) audit() {
	b.t.Helper()
	if b.site == nil {
		b.auditAnywhere()
	}
}

// auditAnywhere checks the page as it stands, at both widths and in both schemes, for
// axe-core's serious and critical findings and for anything wider than the screen.
func (b *tab) auditAnywhere() {
	b.t.Helper()
	if !evaluate[bool](b, `"axe" in window`) {
		evaluate[bool](b, b.browser.axe+";true")
	}
	// Lesser rules are not run, as their findings would not count. A scheme changes only the colors.
	const grave = `axe._audit.rules.filter(r => r.enabled && !r.tags.some(tag => ["experimental", "deprecated"].includes(tag)) &&
		!["minor", "moderate"].includes(r.impact)).map(r => r.id)`
	schemes := []struct{ name, rules string }{
		{"dark", `["color-contrast", "link-in-text-block"]`},
		{"light", grave},
	}
	for _, width := range []int64{phone, desktop} {
		b.do(chromedp.EmulateViewport(width, 900))
		for _, scheme := range schemes {
			preference := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme.name}}
			call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: preference})
			b.until("the scheme to change", "document.documentElement.dataset.theme === "+quote(scheme.name))
			for _, finding := range evaluate[[]string](b, `axe.run({runOnly: `+scheme.rules+`, resultTypes: ["violations"], preload: false}).then(({violations}) => [
				...violations.filter(v => ["serious", "critical"].includes(v.impact)).map(v => v.id + " at " + v.nodes[0].target + ": " + v.nodes[0].failureSummary),
				...(document.documentElement.scrollWidth > innerWidth ? ["the page is wider than the screen"] : []),
			])`) {
				b.t.Errorf("%d pixels wide, %s: %s", width, scheme.name, finding)
			}
		}
	}
}
