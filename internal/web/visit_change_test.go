package web_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"

	"github.com/chromedp/chromedp"
)

// changeVisits see that a change to a fight is neither lost nor made twice.
var changeVisits = []visit{
	lostRequestIsNotSaved, stalledRequestIsNotSaved, lostReplyIsNoSecondChange, startIsMadeOnce,
	stepDuringSavingIsTold, doubleClickUndoesOnce,
}

func isChange(r *http.Request) bool { return r.URL.Query().Has("change_id") }

// dropReplies lets so many changes reach the server, and cuts the line before their replies.
func (b *tab) dropReplies(count int32) (mend func()) {
	const passed = "X-Passed-On"
	var left atomic.Int32
	left.Store(count)
	server, _ := url.Parse(b.url)
	b.intercept(func(_ http.ResponseWriter, r *http.Request) bool {
		if !isChange(r) || r.Header.Get(passed) != "" || left.Add(-1) < 0 {
			return false
		}
		r.Header.Set(passed, "yes")
		httputil.NewSingleHostReverseProxy(server).ServeHTTP(httptest.NewRecorder(), r)
		panic(http.ErrAbortHandler)
	})
	return func() { left.Store(0) }
}

func (b *tab) isAtRevision(want int) {
	b.t.Helper()
	list, err := b.fights.List(b.t.Context())
	if err != nil || len(list.Fights) != 1 || list.Fights[0].Revision != want {
		b.t.Errorf("the fights are %+v (%v), want one at revision %d", list, err, want)
	}
}

func lostRequestIsNotSaved(b *tab) {
	b.startSkirmish()
	var mended atomic.Bool
	var looks atomic.Int32
	b.intercept(func(_ http.ResponseWriter, r *http.Request) bool {
		if strings.HasSuffix(r.URL.Path, "/scene") {
			looks.Add(1)
		}
		if isChange(r) && !mended.Load() {
			panic(http.ErrAbortHandler)
		}
		return false
	})
	b.click(cell(2, 1))
	b.see("#unsaved", "is not saved")
	looks.Store(0)
	b.await("the fight to be fetched twice more", func() bool { return looks.Load() >= 2 })
	b.see("#unsaved", "is not saved")
	b.audit()
	mended.Store(true)
	b.click("#retry")
	b.see(piece("Gorm", "2,1"), "")
	b.gone("#unsaved")
	b.isAtRevision(2)
}

func stalledRequestIsNotSaved(b *tab) {
	b.startSkirmish()
	evaluate[bool](b, `Boolean(AbortSignal.timeout = () => (window.waiting = new AbortController()).signal)`)
	evaluate[bool](b, `Boolean(Object.defineProperty(document, "hidden", {value: true}))`) // so that nothing else is asked
	b.intercept(func(_ http.ResponseWriter, r *http.Request) bool {
		if isChange(r) {
			_, _ = io.Copy(io.Discard, r.Body)
			<-r.Context().Done()
		}
		return isChange(r)
	})
	b.click(cell(2, 1))
	b.see("#busy", "Saving")
	evaluate[bool](b, `!waiting.abort(new DOMException("", "TimeoutError"))`)
	b.see("#unsaved", "is not saved")
	b.click("#dismiss")
	b.gone("#unsaved")
	b.isAtRevision(1)
}

func lostReplyIsNoSecondChange(b *tab) {
	b.startSkirmish()
	b.dropReplies(1)
	b.click("#next")
	b.see("#turn-title", "Gorak's turn")
	b.gone("#busy")
	b.gone(".floating > *")

	mend := b.dropReplies(99)
	b.click("#next")
	b.see("#unsaved", "may not be saved")
	mend()
	b.click("#retry")
	b.gone("#busy")
	b.gone(".floating > *")
	b.isAtRevision(3)
}

func startIsMadeOnce(b *tab) {
	b.click("[data-view=table]")
	mend := b.dropReplies(99)
	b.click("#start")
	b.see("#new-fight .alert", "may not be saved")
	mend()
	b.click("#start")
	b.see("#turn-title", "Round 1")
	b.isAtRevision(1)
}

func stepDuringSavingIsTold(b *tab) {
	b.startSkirmish()
	release := b.holdUp(b.t)
	b.click(cell(2, 1))
	b.see("#busy", "Saving")
	b.use("#next", "e"+clickOn)
	release()
	b.see(piece("Gorm", "2,1"), "")
	b.see("#skipped", "was not done")
	b.click("#next")
	b.see("#turn-title", "Gorak's turn")
	b.gone("#skipped")
}

func doubleClickUndoesOnce(b *tab) {
	b.startSkirmish()
	b.click(cell(2, 1))
	b.see(piece("Gorm", "2,1"), "")
	b.click(cell(3, 1))
	b.see(piece("Gorm", "3,1"), "")
	b.click("#undo")
	b.see(piece("Gorm", "2,1"), "")
	b.clickAgain("#undo")
	b.gone("#busy")
	b.isAtRevision(4)
}

// repeatsOnTheSite sends each change twice, with a new engine in between.
func repeatsOnTheSite(b *tab) {
	b.startSkirmish()
	send := func(route, body string) string {
		return evaluate[string](b, `import("./js/api.js").then(({ask}) => ask(`+quote(route)+`, `+body+`)).then(JSON.stringify)`)
	}
	changes := [][2]string{
		{"POST fights?change_id=a", `{quick: true, sheet: ` + quote(skirmish) + `}`},
		{"POST fights/bridge/damage?change_id=b", `{name: "Gorak", amount: 4}`},
		{"POST fights/bridge/next?change_id=c", `{}`},
		{"POST fights/bridge/undo?change_id=d", `{}`},
	}
	var answers []string
	for _, c := range changes {
		answers = append(answers, send(c[0], c[1]))
	}
	b.do(chromedp.Reload())
	for i, c := range changes {
		if again := send(c[0], c[1]); again != answers[i] {
			b.t.Errorf("%s: got %.200s, and first %.200s", c[0], again, answers[i])
		}
	}
	b.see(".order", "26/30")
	b.see("#turn-title", "Gorm's turn")

	for range 2 {
		send("DELETE fights/fight?change_id=e", "undefined")
	}
	if list := send("GET fights", "undefined"); strings.Count(list, "revision") != 1 {
		b.t.Errorf("the fights are %s", list)
	}
	if send(changes[0][0], changes[0][1]); strings.Count(send("GET fights", "undefined"), "revision") != 2 {
		b.t.Error("the receipt of a deleted fight was kept")
	}
}
