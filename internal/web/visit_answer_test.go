package web_test

import (
	"io/fs"
	"strings"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"example.com/riposte/internal/web"
)

var answerVisits = []visit{
	firstScreenOffersTheQuestions, matchupShowsDefensesAndTactics, stoppedAnswerStaysOld, stepByStepRoll, comparisons,
	readableOnAPhone, rulesAndDice, bestKitCanBeTaken, wholeRowIsTaken,
	balanceFindsTheCount, dayOfThreeFights, traitsAgainstSeveralFoes, firstBlowCanBeGiven, viewsOpenAtTheirTop,
	cardPrintsAndApplies, trialIsWatched, estimatesAreMarked, oldResultsLeaveNoFile, counterIsOwnedUpTo,
	verdictsOwnUpToTheirLimits,
}

func firstScreenOffersTheQuestions(b *tab) {
	for question, answer := range map[string]string{
		"defend": "#odds .lead", "buy": "#best .lead", "fair": "#lineup .finds", "house": "#house-rules", "run": "#start",
	} {
		b.click("[data-view=start]")
		b.click("#ask-" + question)
		b.see(answer, " ")
	}
	b.do(chromedp.Navigate(b.url))
	b.see(".questions", "Dodge or parry?")
	b.gone(".unstarted")
	b.audit()
}

func matchupShowsDefensesAndTactics(b *tab) {
	b.answer("duel")
	b.see("#odds .defense.best", "Parry")
	b.see("#odds .sum", "(rule\u00a0C3)") // a bare D6 after a number would read as dice
	b.see("#duel", "always dodge")
	b.see("#duel .tactics", "own hit points")
	b.audit()

	b.choose("#system", "dsa3")
	b.see("#duel .answer:not(.old) .key.scale", "")
}

func stoppedAnswerStaysOld(b *tab) {
	b.goTo("encounter?trials=100")
	b.click("#more-figures summary")
	b.choose("#trials", "1000000")
	b.choose("#example", "heroes")
	b.see("#encounter .answer:not(.old) .losses", "Archer")
	b.see("#encounter progress[value]", "")
	b.click("#encounter .stop")
	b.see("#encounter .again", "Run again")
	b.audit()

	b.click(inLineup("Barbarian") + " .plain")
	b.write(field("fighters.0.name"), "Kull")
	b.until("no answer without Kull to count as current", `(a => {
		if (!a.matches(".old") && !a.querySelector("table").textContent.includes("Kull")) throw new Error("an old answer shows as current");
		return !a.matches(".old");
	})(document.querySelector("#encounter .answer"))`)
}

func stepByStepRoll(b *tab) {
	b.choose("#system", "d20-parry")
	b.see("#odds .answer:not(.old)", "Tumble")
	b.click("#step-by-step summary")
	b.choose("#roll-defense", "normal")
	b.enter("#roll-dice", "18")
	b.see("#roll-dice-note .prompt", "Now roll the")
	b.gone("#odds .alert")
	b.enter("#roll-dice", "18,=7")
	b.see("#step-by-step .answer:not(.old) .log", "18")
	b.write("#roll-dice", "17,=7")
	b.see("#step-by-step .old", "Old result")

	b.click(`#step-by-step a.rule`)
	b.see("#linked-rule", "")
	b.see("#system-d20-parry[aria-pressed=true]", "")
	b.click("#back")
	b.see("#step-by-step .log", "18")

	b.do(chromedp.Navigate(b.url + "#rules?system=d20-parry&rule=C1"))
	b.see("#linked-rule", "Borrowed from Conan")
	b.see("#system-d20-parry[aria-pressed=true]", "")
}

func comparisons(b *tab) {
	b.click("[data-view=compare]")
	b.see("#rows tr.best", "large shield")
	b.see("#row-trials", "100,000")
	b.click("#csv")
	b.downloaded("comparison.csv", "large shield")

	b.choose("#metric", "damage")
	b.choose("#vary2", "Barbarian.str")
	b.write("#values2", "5..24")
	b.see(".heat tbody tr td:nth-child(21)", ".")
	b.click("#svg")
	b.downloaded("comparison.svg", "Barbarian&#39;s str")
	b.audit()
}

// Every axis in the menu gets an answer with the values that are proposed for it.
func proposedRangesAreTaken(b *tab) {
	for _, system := range []string{"conan", "d20-parry", "dsa3", "rq3"} {
		b.choose("#system", system)
		b.sheetHas("rules: " + system)
		b.holds("#system", system)
		axes := evaluate[[]string](b, `import("./js/views/axes.js").then(({targets, propose, axisText}) =>
			targets().map(target => axisText(target.path, propose(target))))`)
		asked := map[string]bool{}
		for _, axis := range axes {
			// The two fighters have most axes in common.
			_, withoutOwner, _ := strings.Cut(axis, ".")
			if withoutOwner != "" && asked[withoutOwner] {
				continue
			}
			asked[withoutOwner] = true
			if refusal := evaluate[string](b, `(async () => {
				const [{send}, {sheetBody}] = await Promise.all([import("./js/transport.js"), import("./js/sheet.js")]);
				const body = JSON.stringify({...sheetBody(), vary: `+quote(axis)+`, metric: "damage"});
				return send({method: "POST", path: "compare", body}).then(() => "", error => error.message);
			})()`); refusal != "" {
				b.t.Errorf("%s: %s: %s", system, axis, refusal)
			}
		}
	}
}

func readableOnAPhone(b *tab) {
	b.do(chromedp.EmulateViewport(390, 720))
	b.choose("#system", "dsa3")
	b.see("#odds .answer:not(.old)", "brilliant parry")
	b.until("each sum to fit its column", `[...document.querySelectorAll(".defense")].every(e => e.scrollWidth <= e.clientWidth)`)
	b.answer("duel")
	b.settled("#duel")
	b.on(`[aria-label="Habits of Knight"]`, "to fit", "return e.scrollWidth <= e.clientWidth")

	b.click("[data-view=compare]")
	b.choose("#vary1", "Knight.hp")
	b.on("svg.line text", "to be large enough", "return e.getBoundingClientRect().height >= 12")
	b.choose("#metric", "damage")
	b.choose("#vary2", "Raider.at")
	b.write("#values2", "5..18")
	b.on(".heat td:nth-child(15)", "to have each figure on one line", `return [...document.querySelectorAll(".heat td, .heat th")].every(cell => {
		const text = new Range();
		text.selectNodeContents(cell);
		return text.getClientRects().length <= 1;
	})`)

	b.click("[data-view=rules]")
	b.write("#rule-search", "hatchet")
	b.on("#found-weapons tbody", "to be on the screen", `return e.textContent.includes("war hatchet") && e.getBoundingClientRect().top < innerHeight`)

	styles, _ := fs.Glob(web.Page, "css/*.css")
	for _, name := range styles {
		if css, _ := fs.ReadFile(web.Page, name); strings.Contains(string(css), "light-dark(") {
			b.t.Errorf("%s uses light-dark(), which Safari lacks before 17.5", name)
		}
	}
}

func rulesAndDice(b *tab) {
	b.click(`#odds a[href$="rule=C9"]`)
	b.see("#linked-rule", "C9")
	b.click("#system-rq3")
	b.see("#rule-R1", "Hit points")
	b.enter("#dice", "2d6+1")
	b.see("#calculator", "from 3 to 13, with a mean of 8.00")
	b.see("#calculator .figure", "")
	b.audit()

	b.write("#dice", "d100")
	b.write("#dice-target", "70")
	b.see("#dice-reach", "70 or more: 31.0%")
	b.see("#calculator figcaption", "2 values to a bar")
	b.click("#dice-rows summary")
	b.see("#dice-rows tr:nth-child(70)", "701.0%31.0%")

	ruling := evaluate[string](b, `document.querySelector(".remarks li").lastChild.textContent`)
	b.paste("#rule-search", ruling)
	b.see("#found-rules", ruling)
}

func bestKitCanBeTaken(b *tab) {
	b.setSheet(twoPlain)
	b.click("[data-view=compare]")
	b.click("[data-view=best]")
	b.see("#best .ranked", "points")
	b.click("#kit-shield")
	b.settled("#best")
	b.see("#best .answer:not(.old) tr.best", "large shield")
	b.audit()
	b.click("#take-0")
	b.sheetHas("shield: large shield")

	b.click("#kit-weapon")
	b.see("#best .answer:not(.old) .notes", "Tied with ")

	b.click("#kit-weapon")
	b.choose("#system", "dsa3") // its catalog has prices
	b.write("#budget", "1,000") // as for a price, and not 1
	b.see("#best .alert", "thousands or as a fraction")
	b.write("#budget", "1 000")
	b.see("#best .answer:not(.old) .lead", "within 1")
	b.on("#best .lead", "to name the budget", `return /within 1,?000\b/.test(e.textContent)`)

	b.write("#budget", "-5")
	b.see("#best .alert", "no sum of money")
	b.lacks("#best .alert", "--")
}

func wholeRowIsTaken(b *tab) {
	b.setSheet(twoPlain + "variants:\n  small: {Ann.hp: 3}\n  big: {Ann.hp: 20}\n")
	b.click("[data-view=compare]")
	b.click("[data-view=best]")
	b.click("#kit-shield")
	b.click("#best-more summary")
	b.choose("#buy1", "Ann.str")
	b.write("#buy-values1", "10,18")
	b.settled("#best")
	score := evaluate[string](b, `document.querySelector("#best tr.best").textContent.match(/\d\d\.\d%/)[0]`)
	b.click("#take-0")
	b.sheetHas("str: 18")
	b.click("[data-view=matchup]")
	b.answer("duel")
	b.see("#duel .answer:not(.old) .sides", score)

	b.click("[data-view=compare]")
	b.click("[data-view=best]")
	b.choose("#buy1", "variant")
	b.settled("#best")
	b.click("#take-0")
	b.holds("#variant", "big")
	b.click("#take-back")
	b.lacks("#variant", "big")
	b.sheetHas("str: 18")
}

func balanceFindsTheCount(b *tab) {
	b.setSheet(strings.Replace(twoPlain, "hp: 7}", "hp: 4, side: Mob, count: 2}", 1))
	b.click("[data-view=encounter]")
	b.click("[data-view=balance]")
	b.holds("#tune1", "Bo.count")
	b.choose("#aim", "50")
	b.see("#balance .answer:not(.old) tr.best", "yes")
	b.see("#balance tr.best + tr", "no")
	b.audit()
}

func dayOfThreeFights(b *tab) {
	b.goTo("day?day-trials=1000")
	b.click("#add-fight")
	b.see("#day .answer:not(.old) tbody tr:nth-child(3)", "%")
	b.settled("#day")
	unhealed := evaluate[string](b, `document.querySelector("#day .lead").textContent`)
	b.write("#heal", "100")
	b.settled("#day")
	b.lacks("#day .lead", unhealed)

	b.click("#day-3-change")
	b.paste("#day-3-text", "rules: dsa3\nfighters: [{name: Orc, hp: 9, at: 9, pa: 9}]\n")
	b.see("#day .alert", "dsa3")
	b.audit()
	b.do(chromedp.Reload())
	b.holds("#day-3-text", "Orc")
}

func traitsAgainstSeveralFoes(b *tab) {
	b.click("[data-view=compare]")
	b.choose("#vary1", "Barbarian.traits+")
	b.write("#values1", "none,haste")
	b.click("#compare-foes summary")
	b.paste("#foes", "fighters: [{name: Rat, hp: 5}, {name: Ogre, hp: 30, weapon: axe}]")
	b.see("#comparison .answer:not(.old) #rows", "Ogre")
	b.see("#comparison .answer:not(.old) #rows", "haste")
	b.see("#rows thead", "Barbarian: One more trait")
}

func firstBlowCanBeGiven(b *tab) {
	b.answer("duel")
	b.settled("#duel")
	byInitiative := evaluate[string](b, `document.querySelector("#duel .sides b").textContent`)
	b.choose("#first", "Soldier")
	b.settled("#duel")
	b.lacks("#duel .sides", byInitiative)
}

// A view's card has the view's name as its id, to which the browser must not scroll.
func viewsOpenAtTheirTop(b *tab) {
	b.do(chromedp.EmulateViewport(phone, 600))
	for _, view := range []string{"encounter", "day"} {
		b.click("[data-view=" + view + "]")
		b.settled("#" + view)
		b.until("the top to be in view", "scrollY === 0")
	}
}

// showAs lays the page out for the screen, or for print.
func (b *tab) showAs(media string) {
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: media})
}

func cardPrintsAndApplies(b *tab) {
	b.answer("duel")
	b.see("#card-1", "finesse")
	b.showAs("print")
	b.see("#card-1", "It wins")
	b.on("#odds", "to stay off the paper", "return !e.checkVisibility()")
	b.showAs("screen")

	score := evaluate[string](b, `document.querySelector("#card-1 .faint").textContent.match(/[\d.]+%/)[0]`)
	b.click("#apply-card-1")
	b.see("#done", "Soldier")
	b.sheetHas("finesse:")
	b.see("#duel .answer:not(.old) .sides", score)
	b.gone("#card-1")
	b.clickAgain("#drop-card-1") // it is now where the first click was

	b.do(chromedp.Reload())
	b.settled("#duel")
	b.see("#played-1", "In play")
	b.showAs("print")
	b.see("#played-1", "finesse")
	b.on("#card-0", "to stay off the paper", "return !e.checkVisibility()")
	b.showAs("screen")

	evaluate[bool](b, "Boolean(window.print = () => {})")
	b.click("#card-0 .print")
	b.showAs("print")
	b.see("#card-0", "Barbarian against")
	b.on("#played-1", "to stay off the paper", "return !e.checkVisibility()")
	b.showAs("screen")

	b.click("#drop-card-1")
	b.see("#duel .answer:not(.old) #card-1", score)
	b.gone("#played-1")
}

// stopEarly stops a question once it has its first, rough answer.
func (b *tab) stopEarly(card string) {
	b.t.Helper()
	b.see(card+" .answer:not(.old) .count", "of the 1,000,000")
	b.click(card + " .stop")
	b.see(card+" .again", "Run again")
	b.see(card+" .count", "from only ")
	b.on(card+" .result", "to mark each estimate", `return [...e.querySelectorAll("td, svg g text, .ranked b")].every(
		cell => !/^[<>\d.]+%/.test(cell.textContent))`)
}

func estimatesAreMarked(b *tab) {
	b.setSheet(mob)
	b.click("[data-view=compare]")
	b.choose("#vary1", "Rat.count")
	b.write("#values1", "2,3,4")
	b.choose("#row-trials", "1000000")
	b.stopEarly("#comparison")
	b.click("#csv")
	b.downloaded("comparison.csv", ",trials")
	b.click("#svg")
	b.downloaded("comparison.svg", "~")
	b.lacks("#comparison .lead", "Rat.count")

	b.click("[data-view=encounter]")
	b.click("[data-view=balance]")
	b.choose("#balance-trials", "1000000")
	b.stopEarly("#balance")

	b.click("[data-view=day]")
	b.choose("#day-trials", "1000000")
	b.stopEarly("#day")
	b.see("#day .count", "19 times in 20")
	b.see("#day td small", "% to ")
	b.do(chromedp.EmulateViewport(390, 720))
	b.on("#day .scroll", "to fit", "return e.scrollWidth <= e.clientWidth")
}

func oldResultsLeaveNoFile(b *tab) {
	b.answer("duel")
	b.see("#card-0 .print:enabled", "")
	b.write(field("fighters.0.hp"), "many")
	b.see("#card-0 .print:disabled", "")
	b.showAs("print") // the browser's own Print cannot be refused
	b.on("#duel .result", "to be marked", `return getComputedStyle(e, "::before").content.includes("Old result")`)
	b.showAs("screen")

	b.click("#undo-sheet")
	b.click("[data-view=compare]")
	b.see("#csv:enabled", "")
	b.write(field("fighters.0.hp"), "many")
	b.see("#csv:disabled", "")
	b.see("#svg:disabled", "")
}

func counterIsOwnedUpTo(b *tab) {
	b.see("#odds .chip.best", "Least harm")
	b.choose("#system", "rq3")
	b.see("#odds .chip.best", "Best, with counters")
	b.see("#odds .defense.best", "damage less counter1.61")
}

func verdictsOwnUpToTheirLimits(b *tab) {
	b.setSheet(`rules: conan
fighters:
  - {name: Ann, side: Heroes, hp: 30, weapon: axe}
  - {name: Ghoul, side: Dead, count: 2, hp: 5, weapon: axe, left_out: [paralysis], tactics: {forbid: [parry]}}
`)
	b.see("#odds .answer:not(.old) .defense:not(.best) .chip", "Forbidden")
	b.answer("duel")
	b.see("#duel .answer:not(.old) .sides", "Ghoul 1")
	b.lacks("#duel .sides", "Heroes")
	b.click("[data-view=encounter]")
	b.see("#verdict", "paralysis")
	b.see("#headline .verdict", "?")
}

func trialIsWatched(b *tab) {
	b.setSheet(strings.Replace(skirmish, "position: [3, 2]", "position: [6, 2]", 1))
	b.click("[data-view=encounter]")
	b.click("#more-figures summary")
	b.see("#wits", "Against dull ones")
	b.click("[data-view=watch]")
	b.see("#watch-title", "The start")
	b.see(piece("Gorm", "2,2"), "")
	b.click("#watch-next")
	b.see("#watch-title", "Round 1: Gorm")
	b.click("#watch-play")
	b.see("#watch-log", "attacks")
	b.paste("#watch-turn", "100000")
	b.see("#watch-title", "Winner: ")
	b.see(".roster .gone", "out")
	b.see(".piece.fallen", "")
	b.audit()
	b.click("#watch-another")
	b.see("#watch .answer:not(.old) #watch-title", "The start")
}
