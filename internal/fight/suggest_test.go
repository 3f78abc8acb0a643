package fight_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/riposte/internal/fight"
	"example.com/riposte/internal/rules"
	"example.com/riposte/report"
)

func TestG6AutoPlaysWhatWasSuggested(t *testing.T) {
	t.Parallel()
	for _, system := range rules.Names() {
		s, v := begin(t, system)
		attacks := 0
		for turns := 0; !v.Over && turns < 25; turns++ {
			before := state(t, s, system)
			suggestion := must(s.Suggest(t.Context(), system))
			if scene := must(s.Scene(t.Context(), system, fight.SceneOptions{Suggests: true})); scene.Suggestion != suggestion.Summary {
				t.Errorf("%s: the scene suggests %q, and not %q", system, scene.Suggestion, suggestion.Summary)
			}
			if state(t, s, system) != before {
				t.Fatalf("%s: a suggestion changed the fight", system)
			}
			v = must(s.Do(t.Context(), system, fight.Command{Verb: "auto"}))
			first := slices.IndexFunc(v.Log, func(e report.Entry) bool { return e.Heading })
			if !strings.HasPrefix(v.Log[first].Text, suggestion.Fighter+" attacks ") {
				continue // no attack, or a foe's free attack came first
			}
			attacks++
			if !strings.HasPrefix(v.Log[first].Text, suggestion.Fighter+" attacks "+suggestion.Target+" (") {
				t.Errorf("%s: %q was suggested, but %s", system, suggestion.Summary, v.Log[first].Text)
			}
		}
		if attacks < 5 {
			t.Errorf("%s: only %d attacks were compared", system, attacks)
		}
	}
}

func TestAChangeLapsesInTheMiddleOfAuto(t *testing.T) {
	s, v := begin(t, "conan", "*.hp=200")
	first := v.Turn
	must(s.Do(t.Context(), "", fight.Command{Verb: "set", Set: []string{first + ".str+=4"}, Rounds: 2}))
	v = must(s.Do(t.Context(), "", fight.Command{Verb: "auto", Until: "end"}))
	lapse := slices.IndexFunc(v.Log, func(e report.Entry) bool { return strings.HasSuffix(e.Text, " lapses") })
	if lapse < 1 || v.Log[lapse-1].Text != "Round 3: "+first+"'s turn" {
		t.Errorf("it lapsed after %q", v.Log[max(lapse-1, 0)].Text)
	}
}
