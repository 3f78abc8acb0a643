package statblock

import (
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/statblock/block"
)

const pasteTheText = "paste the stat block as that program prints it, or export a CSV with a fighter on each row"

// A format is a kind of text that cannot be imported.
type format struct {
	sign    *block.Regexp
	message string
}

// foreign lists what people try to import that is no stat block of these systems.
// Such a file is full of words like "hp" and "AC", so reading on could give a fighter who looks right.
var foreign = []format{
	{
		block.CasePattern(`(?ims)^(?:rules|Regeln): *\S.*^(?:fighters|Kämpfer):|\A\s*\{\s*"rules"\s*:.*"fighters"\s*:`),
		"this is a sheet already, not a stat block; give it to any other command as it is",
	},
	{
		block.CasePattern(`\A\s*(?:\[\s*)*\{\s*["'][^"'\n]*["']\s*:|\A\s*(?:\[[\s\d,]*\]|\{\s*\})\s*\z|\A\s*\[\s*"`),
		"this is JSON, not a stat block; " + pasteTheText,
	},
	{
		block.CasePattern(`(?i)\A\s*<(?:!doctype html|html|head|body|div|table|p|h\d)\b`),
		"this is HTML, not a stat block; open it in a browser, and copy the text from there",
	},
	{
		block.CasePattern(`(?s)\A\s*<(?:\?xml|!--|[\pL_][\w:.-]*[^<>]*(?:/>|>.*</))`),
		"this is XML, not a stat block; " + pasteTheText,
	},
	{
		block.CasePattern(`\A\s*(?:\{\\rtf|%PDF-)`),
		"this is a formatted document, not a stat block; open it, and copy the text from there",
	},
}

// fifthEdition is foreign too, but is the kind of one block and not of a file.
var fifthEdition = format{
	block.CasePattern(`\bHit:\W* \d+ \(\d+d\d+`),
	"this is no stat block for these systems, but one of D&D's fifth edition; take the creature's 3.5 version",
}

func (f format) refuse(text string, at fault.Place) error {
	if f.sign.MatchString(text) {
		return fault.At(at, "%s", f.message)
	}
	return nil
}
