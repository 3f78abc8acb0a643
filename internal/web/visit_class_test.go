package web_test

func aClassIsEnough(b *tab) {
	b.setSheet("rules: d20-parry\nfighters:\n  - {name: Ann, class: {fighter: 4, rogue: 2}, weapon: +1 longsword}\n" +
		"  - {name: Bo, class: monk, level: 5}\n")
	b.see("#odds h2", "Ann attacks Bo")
	b.holds(field("fighters.1.class"), "monk")
	b.choose(field("fighters.1.class"), "wizard")
	b.sheetHas("class: wizard")
	b.see("#odds", "Bo's spells")
	b.sheetHas("class: {fighter: 4, rogue: 2}")
	b.audit()
}
