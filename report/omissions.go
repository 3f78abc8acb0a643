package report

// Omissions are the abilities that an answer is without, as the sheet has them under left_out.
type Omissions struct {
	Partial bool       `json:"partial,omitempty"` // there are some, so the real fight is another
	LeftOut []Omission `json:"left_out,omitempty"`
}

// An Omission is one ability that is not played.
type Omission struct {
	Fighter string `json:"fighter"` // with no number, for one of a count
	Side    string `json:"side"`
	Ability string `json:"ability"`
}
