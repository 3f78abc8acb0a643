package fault

import "regexp"

// Usage is an argument of a message that the plain wording leaves out. Use [Say] and [Phrase.Plainly] in new code.
type Usage string

// leadingFlag finds a message that spells out its subject as a flag. Use [Option.Refuse] in new code.
var leadingFlag = regexp.MustCompile(`(?s)^--([a-z].*)`)
