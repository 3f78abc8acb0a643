package web_test

func largeTokensHaveTheirSize(b *tab) {
	fills := func(at string) string { return `.piece[data-name="Ogre"] .filled[data-cell="` + at + `"]` }
	b.click("[data-view=table]")
	b.setSheet(`rules: d20-parry
map: {grid: square, rows: ["............", "............", "............", "............", "............"]}
fighters:
  - {name: Ogre, position: [1, 1], hp: 30, dex: 60, size: large, speed: 2, reach: 10, weapon: dagger}
  - {name: Ann, position: [10, 2], hp: 30, weapon: dagger}
`)
	b.click(fills("2,2"))
	b.click(fills("2,1"))
	b.see(piece("Ogre", "2,1"), "")
	b.see(fills("3,2"), "")

	b.startFight()
	b.see("#turn-title", "Ogre's turn")
	b.on("#board .double", "to be drawn", `return e.getAttribute("d")`)
	b.click(fills("3,2"))
	b.see(piece("Ogre", "3,2"), "")
}
