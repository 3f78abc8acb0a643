package web_test

import (
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// vault has a caster, a lucky ally, and a foe whose bite calls for a save.
const vault = `rules: d20-parry
map: {grid: square, rows: ["..............", "..............", ".............."]}
fighters:
  - {name: Mira, side: Us, position: [0, 1], hp: 90, level: 5, initiative: 90, weapon: dagger,
     traits: [fireball, magic missile 2, cure light wounds]}
  - {name: <b>Bo</b>, side: Us, position: [8, 1], hp: 90, initiative: 30, weapon: dagger, traits: [luck]}
  - {name: Ghoul, side: Dead, position: [9, 1], hp: 30, base_attack: 4, attack_bonus: 40, initiative: 60,
     attacks: [{name: bite, damage: 1d2}], traits: [paralysis 13]}
  - {name: Rat, side: Dead, position: [12, 1], hp: 12, weapon: dagger}
`

// spellIsAimedAndSavedAgainst plays a fight to its end.
func spellIsAimedAndSavedAgainst(b *tab) {
	b.setSheet(vault)
	b.startFight()
	b.see("#action-0", "Fireball 1 left")
	b.click("#action-0")
	b.see("#area", "Tap the map to aim a burst of 20 feet")
	b.click(cell(13, 1))
	b.see("#area", "In the area: Ghoul and Rat.")
	b.gone("#ally")
	b.do(chromedp.KeyEvent(kb.ArrowLeft + kb.Enter))
	b.see("#ally", "It would harm <b>Bo</b>")
	b.on("#board .area", "to be drawn", `return e.getAttribute("d")`)
	b.audit()

	b.enter("#attack-dice", "=15")
	b.see("#question", "<b>Bo</b> makes a Reflex save against fireball")
	b.gone("#next")
	b.audit()
	b.enter("#question-die", "20")
	b.see("#news", "<b>Bo</b>: loses 7, 83 left")
	b.see("#action-0.barred", "0 left")
	b.see("#why-not li:only-child", "Mira has attacked or acted")
	b.click("#action-2")
	b.click(piece("<b>Bo</b>", "8,1"))
	b.click("#use")
	b.click("#anyway")
	b.see("#news", "<b>Bo</b>: gains")

	b.tool("save")
	b.click(`#fight-tool-targets [value=Mira]`)
	b.write("#fight-tool-against", "15")
	b.choose("#fight-tool-mark", "blinded")
	b.enter("#fight-tool-rounds", "3")
	b.enter("#question-die", "1")
	b.see(`.piece[data-name=Mira] .badge`, "B3")
	b.see(".key", "blinded for 3 rounds")

	b.tool("hp_left")
	b.choose("#fight-tool-name", "Rat")
	b.enter("#fight-tool-left", "-2")
	b.see(".piece.dying[data-name=Rat]", "")
	b.tool("damage")
	b.choose("#fight-tool-name", "Ghoul")
	b.enter("#fight-tool-amount", "50")
	b.see(".piece.dead[data-name=Ghoul]", "")
	b.see("#turn-title", "Winner: Us")
}

func playersPhoneIsAsked(b *tab) {
	b.setSheet(vault)
	b.startFight()
	bo := b.another()
	bo.do(chromedp.EmulateViewport(phone, 720))
	bo.click("#owner-2")
	bo.gone("#strike")
	bo.gone("#tools")

	b.click("#action-1")
	b.click(piece("Rat", "12,1"))
	b.click("#targets [value=Ghoul]")
	b.see("#action-odds", "Ghoul takes 10.50")
	b.enter("#attack-dice", "1")
	b.click("#roll-rest")
	b.see("#news", "Ghoul: loses")
	b.click("#next")
	b.see("#turn-title", "Ghoul's turn")
	b.enter("#attack-dice", "15")

	bo.see("#question", "Does <b>Bo</b> use luck?")
	bo.write("#question-dice", "14")
	bo.click("#answer-yes")
	bo.see("#question-dice-note", "Now roll the d2")
	bo.audit()
	bo.write("#question-dice", "14,2")
	bo.click("#answer-yes")
	bo.see("#answer-roll", "Roll for me")
	b.see("#answer-roll", "Roll for <b>Bo</b>")
	b.enter("#question-die", "1")
	bo.see("#news", "loses 2, 88 left, paralyzed for")
	bo.see(".order", "luck 0")

	b.tool("save")
	b.click(`#fight-tool-targets [value=Mira]`)
	b.enter("#fight-tool-against", "15")
	bo.see("#question", "Waiting for Mira")
	bo.click("#answer-for")
	bo.click("#answer-roll")
	b.gone("#question")
}

func playingTheFoesStopsForAPlayer(b *tab) {
	b.setSheet(`rules: d20-parry
map: {grid: square, rows: ["...", "..."]}
fighters:
  - {name: Ann, position: [0, 0], hp: 90, weapon: dagger}
  - {name: Mage, side: Foes, position: [1, 0], hp: 90, initiative: 50, speed: 0, traits: [hold person],
     tactics: {action: hold person}}
  - {name: Imp, side: Foes, position: [2, 1], hp: 90, initiative: -50}
`)
	b.startFight()
	b.tool("mark")
	b.choose("#fight-tool-mark", "flat_footed")
	b.enter("#fight-tool-amount", "0")
	b.see("#happened", "is now 0")
	b.click("#play-foes")
	b.see("#question", "Mage is about to use hold person, which provokes a free attack")
	b.click("#answer-no")
	b.see("#question", "Ann makes a Will save")
	b.do(chromedp.Reload())
	b.enter("#question-die", "20")
	b.see("#turn-title", "Ann's turn")

	b.tool("mark")
	b.choose("#fight-tool-mark", "slowed")
	b.enter("#fight-tool-rounds", "2")
	b.see(".order", "slowed for 2 rounds")

	b.tool("plan")
	b.click("#tool-do")
	b.see("#happened", "The plan for")
}
