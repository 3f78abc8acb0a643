package web_test

import (
	"strings"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var tableVisits = []visit{
	drawAMapAndFight, choicesSurviveOthersChanges, chosenMoverStays, diceEndWithTheTurn, undoElsewhereIsTold,
	hiddenTabFindsTheNewFight, doubleClicksActOnce, groupsSpellIsOneNote, initiativeFromRealDice, outOfTurnAndChargeAndGivingWay,
	toolsFitTheGame, fallenAlliesAndTokens, exportAndImport, oneButtonPlaysTheFoes, fullAttackWithAChoice,
	freeAttackIsOffered, freeAttackStaysInViewAndIsAskedAbout, undoDropsTheFreeAttacker, tapAsTheTurnChangesAsks,
	cleaveIsSaidAndAsked, closingInOffersEveryChoice, onlyLegalMovesAreOffered, playersAreKeptWithTheFight,
	spareAndHitPointsHaveControls, largeTokensHaveTheirSize,
	spellIsAimedAndSavedAgainst, playersPhoneIsAsked, playingTheFoesStopsForAPlayer, leavingAFightStopsItsWork,
}

const skirmish = `rules: dsa3
map: {grid: square, rows: ["########", "#......#", "#......#", "#......#", "########"]}
fighters:
  - {name: Gorm, side: Heroes, position: [2, 2], hp: 30, at: 14, pa: 10, courage: 18, weapon: {damage: 1d6+4},
     weapons: [{name: dagger, broken: true}]}
  - {name: Gorak, side: Heroes, position: [1, 2], hp: 30, at: 14, pa: 10, courage: 16, weapon: {damage: 1d6+4}}
  - {name: Orc, side: Orcs, position: [3, 2], hp: 20, at: 10, pa: 8, dodge: 7, courage: 8, weapon: {damage: 1d6+2}}
`

// startFight starts the sheet as the fight "bridge".
func (b *tab) startFight() {
	b.t.Helper()
	b.click("[data-view=table]")
	b.enter("#start-name", "bridge")
	b.see("#turn-title", "Round 1")
}

func (b *tab) startSkirmish() {
	b.t.Helper()
	b.setSheet(skirmish)
	b.startFight()
	b.see("#turn-title", "Gorm's turn")
}

// tool chooses one of the game master's tools.
func (b *tab) tool(verb string) {
	b.t.Helper()
	b.use("#tools summary", "e.parentElement.open || e"+clickOn)
	b.choose("#fight-verb", verb)
}

func piece(name, cell string) string {
	return `.piece[data-name="` + name + `"][data-cell="` + cell + `"]`
}

func drawAMapAndFight(b *tab) {
	b.answer("forecast", "suggestion")
	b.findsPlans.Store(true)
	b.click("[data-view=table]")
	b.setSheet(`rules: dsa3
fighters:
  - {name: Alrik, side: Heroes, hp: 30, at: 14, pa: 10, courage: 18, weapon: {damage: 1d6+4}}
  - {name: Orc, side: Orcs, count: 2, hp: 20, at: 10, pa: 8, courage: 8, weapon: {damage: 1d6+2}}
`)
	b.holds(field("fighters.1.name"), "Orc")
	b.click("#new-hex")
	b.click(cell(5, 1))
	b.do(chromedp.KeyEvent(kb.ArrowRight + kb.Enter))
	b.see(cell(5, 1)+".wall", "")
	b.see(cell(6, 1)+".wall", "")
	b.choose("#ground-tool", "Orc")
	b.click(cell(4, 3))
	b.see(piece("Orc 1", "4,3"), "")
	b.audit()

	b.enter("#start-name", "bridge")
	b.see("#turn-title", "Round 1: Alrik's turn")
	b.see("#happened", "Alrik goes first")
	b.gone("#happened .log")
	b.see("#forecast", "To win: Heroes")
	b.on("#board .walk", "to be drawn", `return e.getAttribute("d")`)
	b.on("#board .reach", "to be drawn", `return e.getAttribute("d")`)
	b.click(piece("Orc 1", "4,3"))
	b.see("#strike h2", "Alrik attacks Orc 1")
	b.see("#strike .defenses", "mean damage")
	b.enter("#attack-dice", "5")
	b.see("#attack-dice-note", "Now roll the d20")
	b.audit()
	b.later()
	b.do(chromedp.KeyEvent("19,3" + kb.Enter))
	b.see(".order", "13/20")
	b.click("#undo")
	b.lacks(".order", "13/20")
	b.click("#redo")
	b.see(".order", "13/20")
	b.click("#next")
	b.see("#turn-title", "Orc")

	b.tool("mark")
	b.choose("#fight-tool-mark", "helpless_rounds")
	b.enter("#fight-tool-amount", "2")
	b.see(".order", "helpless rounds: 2")
	b.see(`.piece[data-name="Alrik"] .badge`, "H")
	b.do(chromedp.Reload())
	b.click("#log summary")
	b.see("#log", "Alrik attacks Orc 1")
}

func choicesSurviveOthersChanges(b *tab) {
	b.startSkirmish()
	b.choose("#attack-defense", "dodge")
	b.write("#attack-dice", "5,19,3")
	b.click("#unusual summary")
	b.write("#turn-overrule", "Gorm.at=15")
	b.see("#strike .answer:not(.old) .sum", "15")

	other := b.another()
	other.choose("#mover", "Gorak")
	other.click(cell(1, 1))
	b.see(piece("Gorak", "1,1"), "")
	b.click("#attack")
	b.see(".order", "13/20")
	b.see("#happened", "odge")
}

func chosenMoverStays(b *tab) {
	b.startSkirmish()
	b.choose("#mover", "Orc")
	b.another().click("#next")
	b.see("#turn-title", "Gorak's turn")
	b.click(cell(5, 1))
	b.see(piece("Orc", "5,1"), "")
}

func diceEndWithTheTurn(b *tab) {
	b.startSkirmish()
	b.write("#attack-dice", "17")
	b.click("#next")
	b.see("#turn-title", "Gorak's turn")
	b.choose("#target", "Orc")
	b.lacks("#attack-dice", "17")
}

func undoElsewhereIsTold(b *tab) {
	b.startSkirmish()
	b.enter("#attack-dice", "5,19,3")
	b.see(".order", "13/20")
	b.click(cell(0, 0))
	b.see("#refused", "wall")
	b.another().click("#undo")
	b.see("#happened", "Undone: attack Orc, dice 5,19,3.")
	b.see("#refused", "wall")
}

func hiddenTabFindsTheNewFight(b *tab) {
	b.startSkirmish()
	b.click("#next")
	b.see("#turn-title", "Gorak's turn")
	other := b.another()
	evaluate[bool](b, `Boolean(Object.defineProperty(document, "hidden", {value: true, configurable: true}))`)

	other.click("#leave")
	evaluate[bool](other, "Boolean(window.confirm = () => true)")
	other.click(`[aria-label="Delete bridge"]`)
	other.see("#saved", "None yet")
	other.setSheet(twoPlain)
	other.startFight()

	evaluate[bool](b, `delete document.hidden && document.dispatchEvent(new Event("visibilitychange"))`)
	b.see(".order", "Ann")
}

func leavingAFightStopsItsWork(b *tab) {
	b.startSkirmish()
	b.await("the forecast and the suggestion to be asked for", func() bool { return b.waiting.Load() == 2 })
	b.click("#leave")
	b.await("both to be given up", func() bool { return b.waiting.Load() == 0 })
}

func doubleClicksActOnce(b *tab) {
	b.startSkirmish()
	b.click("#next")
	b.see("#turn-title", "Gorak's turn")
	b.clickAgain("#next")

	b.tool("damage")
	b.write("#fight-tool-amount", "4")
	b.click("#tool-do")
	b.see(".order", "26/30")
	b.clickAgain("#tool-do")
	b.enter("#fight-tool-amount", "1")
	b.see(".order", "25/30")
	b.see("#turn-title", "Gorak's turn")
}

func groupsSpellIsOneNote(b *tab) {
	b.do(chromedp.EmulateViewport(390, 720))
	b.choose("#example", "heroes")
	b.startFight()
	b.tool("set")
	b.write("#fight-tool-set", "Bandit.attack_bonus=-1")
	b.enter("#fight-tool-rounds", "3")
	b.see("#lapsing li:only-child", "Bandit × 10")
	b.answer("forecast")
	b.see("#forecast", "To win")
	b.on(".turn", "to leave room", "return e.offsetHeight < innerHeight / 5")
}

func initiativeFromRealDice(b *tab) {
	b.setSheet(twoPlain)
	b.click("[data-view=table]")
	b.choose("#start-initiative", "dice")
	b.enter("#start-dice", "3")
	b.see("#start-dice-note .prompt", "Now roll the d20")
	b.enter("#start-dice", "3,18")
	b.see("#turn-title", "Bo's turn")

	b.click("#leave")
	b.setSheet(skirmish)
	b.choose("#start-initiative", "order")
	b.click(`[aria-label="Orc goes earlier"]`)
	b.see("#start-order li:nth-child(2)", "Orc")
	b.click(`[aria-label="Orc goes earlier"]`)
	b.click("#start")
	b.see("#turn-title", "Orc's turn")
}

func outOfTurnAndChargeAndGivingWay(b *tab) {
	b.setSheet(`rules: d20-parry
map: {grid: hex, rows: ["..........", "..........", ".........."]}
fighters:
  - {name: Ann, hp: 90, base_attack: 2, speed: 3, weapon: longsword, position: [0, 1]}
  - {name: Bo, hp: 90, base_attack: 2, weapon: longsword, position: [6, 1]}
`)
	b.click("[data-view=table]")
	b.choose("#start-initiative", "dice")
	b.enter("#start-dice", "2,19")
	b.click("#stance-defensive")
	b.see("#stance-defensive[aria-pressed=true]", "")
	b.click("#next")
	b.see("#turn-title", "Ann's turn")
	b.click("#turn-charge")
	b.click(cell(5, 1))
	b.see("#happened", "Ann charges")

	b.click("#unusual summary")
	b.click("#pick-cell")
	b.click(cell(6, 2))
	b.enter("#attack-dice", "2")
	b.see(piece("Bo", "6,2"), "")

	b.click("#undo")
	b.see(piece("Bo", "6,1"), "")
	b.choose("#attack-by", "Bo")
	b.click("#attack-force")
	b.choose("#target", "Ann")
	b.click("#attack")
	b.see("#happened", "Bo attacks out of turn")
}

func toolsFitTheGame(b *tab) {
	for example, lacking := range map[string]string{"dsa3": "Repair", "rq3": "Rest for", "heroes": "Repair", "d20-parry": "Repair"} {
		b.click("[data-view=table]")
		b.choose("#example", example)
		b.click("#start")
		b.tool("add")
		b.lacks("#tools form", lacking)
		b.click("#tool-do") // the sample, as it stands
		b.see(".order", "Newcomer")
		b.click("#leave")
	}
}

func fallenAlliesAndTokens(b *tab) {
	b.startSkirmish()
	b.see(".order", "spare dagger (broken)")
	b.until("each token to differ", `new Set([...document.querySelectorAll(".token")].map(e => e.textContent)).size === 3`)
	b.choose("#target", "Gorak")
	b.see("#ally", "same side")

	b.tool("damage")
	b.choose("#fight-tool-name", "Gorak")
	b.enter("#fight-tool-amount", "27") // out, but not dead
	b.see(piece("Gorak", "1,2")+".fallen", "")
	b.click(piece("Gorak", "1,2"))
	b.see(piece("Gorm", "1,2"), "")
	b.tool("heal")
	b.enter("#fight-tool-amount", "20")
	b.see(`.piece[data-name="Gorak"]:not(.fallen)`, "")
}

func exportAndImport(b *tab) {
	b.startSkirmish()
	b.enter("#attack-dice", "5,19,3")
	b.see(".order", "13/20")
	b.click("#export-file")
	exported := b.downloaded("bridge.json", "Gorak")
	b.click("#leave")

	b.write("#start-name", "left here")
	b.upload("#import-fight", exported)
	b.see("#saved .alert", "bridge")
	b.lacks("#saved .alert", "--")
	b.enter("#import-name", "ford")
	b.see(".order", "13/20")
	b.until("the fight to have that name", `location.hash.includes("fight=ford")`)
	b.click("#undo")
	b.see(".order", "20/20")
}

func oneButtonPlaysTheFoes(b *tab) {
	b.setSheet(strings.Replace(skirmish, "side: Orcs,", "side: Orcs, count: 2,", 1))
	b.startFight()
	b.gone("#play-foes")
	b.click("#next")
	b.see("#turn-title", "Gorak's turn")
	b.click("#next")
	b.click("#play-foes")
	b.see("#turn-title", "Round 2")
	b.see("#happened", "Orc 1")
	b.see("#happened", "Orc 2")

	b.tool("damage")
	b.choose("#fight-tool-name", "Orcs")
	b.enter("#fight-tool-amount", "2d6+40")
	b.see("#turn-title", "Winner: Heroes")
}

func fullAttackWithAChoice(b *tab) {
	b.answer("suggestion")
	b.setSheet(`rules: conan
fighters:
  - {name: Ann, hp: 300, base_attack: 6, initiative: 50, weapon: axe, traits: [power attack]}
  - {name: Bo, hp: 300}
`)
	b.startFight()
	b.see("#suggestion", "Suggested: ")
	b.choose(`[id="turn-choice-power attack"]`, "power attack=3")
	b.see("#strike .answer:not(.old) .sum", "3\u00a0power attack")
	b.click("#full-attack")
	b.see("#strike", "no attack left")
	b.on("#happened", "to have both", `return e.textContent.split("3\u00a0power attack").length > 2`)
}

// provoke lets Ann walk away from Bo.
func (b *tab) provoke() {
	b.setSheet(`rules: conan
map: {grid: square, rows: ["......", "......"]}
fighters:
  - {name: Ann, side: Us, position: [1, 0], hp: 300, initiative: 50, weapon: axe}
  - {name: Al, side: Us, position: [0, 1], hp: 300, initiative: 25, weapon: axe}
  - {name: Bo, position: [2, 0], hp: 300, initiative: 80, weapon: axe}
`)
	b.startFight()
	b.answer("suggestion")
	b.see("#suggestion", "Suggested: ")
	b.click("#next")
	b.see("#turn-title", "Ann's turn")
	b.click(cell(5, 1))
	b.see("#free-attacks", "Bo")
}

func freeAttackIsOffered(b *tab) {
	b.provoke()
	b.click("#free-0")
	b.see("#strike h2", "Bo attacks Ann")
	b.audit()
	b.click("#attack")
	b.see("#happened", "Bo")
	b.gone("#free-attacks")
	b.see("#strike h2", "What does Ann do?")
}

func freeAttackStaysInViewAndIsAskedAbout(b *tab) {
	b.provoke()
	b.do(chromedp.EmulateViewport(390, 720))
	b.on("#free-0", "to be in view", `scrollTo(0, 0); const box = e.getBoundingClientRect();
		return e === document.elementFromPoint(box.x + box.width / 2, box.bottom - 2)`)
	for _, goOn := range []string{"#auto", "#next"} {
		b.click(goOn)
		b.see("#doubted", "still open to Bo")
		b.click("#dismiss")
		b.see("#free-attacks", "Bo")
	}
	b.click("#next")
	b.click("#yes")
	b.see("#happened", "Bo does not take the free attack")
}

func undoDropsTheFreeAttacker(b *tab) {
	b.provoke()
	b.click("#free-0")
	b.click(piece("Bo", "2,0"))
	b.click("#undo")
	b.see("#strike h2", "Ann attacks Bo")
	b.click(piece("Bo", "2,0"))
	b.click(cell(1, 1))
	b.see(piece("Ann", "1,1"), "")
	b.see(piece("Bo", "2,0"), "")
}

func tapAsTheTurnChangesAsks(b *tab) {
	b.startSkirmish()
	b.later()
	b.another().click("#next")
	b.see("#turn-title", "Gorak's turn")
	b.clickAgain("#next")
	b.see("#doubted", "just become Gorak's turn")
	b.clickAgain(cell(1, 1))
	b.see("#doubted", "Move Gorak?")
	b.see(piece("Gorak", "1,2"), "")
	b.click("#yes")
	b.see(piece("Gorak", "1,1"), "")
}

func cleaveIsSaidAndAsked(b *tab) {
	b.setSheet(`rules: conan
map: {grid: square, rows: ["......", "......", "......"]}
fighters:
  - {name: Ann, position: [1, 1], hp: 90, base_attack: 6, initiative: 50, weapon: axe, traits: [cleave, power attack]}
  - {name: First, side: Foes, position: [2, 1], hp: 1}
  - {name: Weak, side: Foes, position: [1, 0], hp: 40}
  - {name: Tough, side: Foes, position: [1, 2], hp: 80, weapon: axe}
  - {name: Far, side: Foes, position: [5, 2], hp: 30}
`)
	b.startFight()
	for range 5 { // so that nobody is flat-footed
		b.click("#next")
	}
	b.see("#turn-title", "Round 2: Ann's turn")
	b.choose("#target", "First")
	b.choose(`[id="turn-choice-power attack"]`, "power attack=2")
	b.enter("#attack-dice", "15,8")
	b.see("#extra-attack", "is out. Ann gets an extra attack. Choose the target and the defense.")
	b.on("#target", "to offer those in reach", `return [...e.options].map(o => o.value).join() === ",Weak,Tough"`)
	b.click("#next")
	b.see("#doubted", "Ann still has an extra attack")
	b.click("#dismiss")
	b.click(piece("Tough", "1,2"))
	b.choose("#attack-defense", "parry")
	b.gone(`[id="turn-choice-power attack"]`) // it was made for the whole turn
	b.lacks("#strike", "power attack is open")
	b.audit()
	b.enter("#attack-dice", "14,3")
	b.see("#happened", "Ann strikes at Tough (defense: parry)")
	b.see("#happened", "2\u00a0power attack")
	b.gone("#extra-attack")
}

const apart = `rules: conan
map: {grid: square, rows: ["................", "................", "................"]}
fighters:
  - {name: Ann, position: [0, 1], hp: 90, base_attack: 6, speed: 3, initiative: 50, weapon: axe, traits: [power attack]}
  - {name: Near, side: Foes, position: [3, 1], hp: 90, initiative: 80, weapon: axe}
  - {name: Far, side: Foes, position: [15, 1], hp: 90}
`

func closingInOffersEveryChoice(b *tab) {
	b.setSheet(apart)
	b.startFight()
	b.click("#next")
	b.see("#turn-title", "Ann's turn")
	b.choose("#target", "Near")
	b.see("#attack", "Close in and attack")
	b.choose(`[id="turn-choice-power attack"]`, "power attack=3")
	b.choose("#attack-defense", "parry")
	b.see("#strike .answer:not(.old) .sum", "3\u00a0power attack")
	b.click("#attack")
	b.see("#happened", "Ann walks")
	b.see("#happened", "(defense: parry)")
	b.see("#happened", "3\u00a0power attack")
}

func onlyLegalMovesAreOffered(b *tab) {
	shades := func(cells string) {
		b.t.Helper()
		b.on("#board .walk", "to shade "+cells+" cells", `return e.getAttribute("d").split("M").length - 1 === `+cells)
	}
	b.setSheet(apart)
	b.startFight()
	b.click("#next")
	b.see("#turn-title", "Ann's turn")
	b.choose("#target", "Far")
	b.see("#too-far", "Ann cannot reach Far now")
	b.see("#go-for", "Go towards Far")
	b.gone("#attack")

	b.click("#turn-charge")
	b.see("#too-far", "Ann cannot charge Far now")
	b.gone("#go-for")
	shades("7") // around Near, but for the cell behind
	b.click(cell(1, 1))
	b.see("#refused", "A charge covers at least 2 cells")
	b.click("#dismiss")
	b.click("#turn-charge")

	b.click(cell(2, 1))
	b.see(piece("Ann", "2,1"), "")
	b.gone("#turn-charge")
	b.click("#undo")
	b.click("#undo")
	b.see("#turn-title", "Near's turn")
	b.click(cell(1, 1))
	b.click("#next")
	b.see("#turn-title", "Ann's turn")
	b.choose("#target", "Near")
	b.click("#attack")
	b.see("#happened", "Ann attacks Near")
	shades("4") // one step
	b.click(cell(2, 0))
	b.see("#refused", "can step only one cell")
	b.see("#anyway", "")
}

func playersAreKeptWithTheFight(b *tab) {
	b.setSheet(strings.Replace(skirmish, "hp: 20", "hp: 200", 1))
	b.startFight()
	b.choose("#fight-players", "Orcs")
	b.see("#play-foes", "")
	b.do(chromedp.Reload())
	b.click("#play-foes")
	b.see("#turn-title", "Orc's turn")
	b.another().holds("#fight-players", "Orcs")
}

func spareAndHitPointsHaveControls(b *tab) {
	b.setSheet(strings.Replace(skirmish, "broken: true}", "broken: true}, {name: short sword, damage: 1d6+2}", 1))
	b.startFight()
	b.see(".order .actions button:only-child", "Draw short sword")
	b.click(".order .actions button")
	b.see(".order li .faint", "short sword")

	b.click(`[aria-label="20/20: set Orc's hit points"]`)
	b.until("the field to have the focus", `document.activeElement.id === "fight-tool-left"`)
	b.enter("#fight-tool-left", "9")
	b.see(".order", "9/20")
}
