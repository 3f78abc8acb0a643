package api_test

import (
	"encoding/json"
	"fmt"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"example.com/riposte/internal/api"
	"example.com/riposte/internal/seeds"
	"example.com/riposte/internal/web"
	"example.com/riposte/report"
)

func init() { seeds.Fix() }

func TestABudgetIsReadAsAPriceIs(t *testing.T) {
	const sheet = "{rules: dsa3, fighters: [{name: A, hp: 5, at: 9, pa: 9, weapon: sword}, {name: B, hp: 5, at: 9, pa: 9, weapon: sword}]}"
	for budget, want := range map[string]string{
		`99.5`:     `"budget":99.5`,
		`"99,5"`:   `"budget":99.5`,
		`"1 000"`:  `"budget":1000`,
		`0`:        `"budget":0`,
		`"1,000"`:  "can be read as thousands or as a fraction",
		`"plenty"`: `"plain":"budget: \"plenty\" is not a number"`,
	} {
		body := fmt.Sprintf(`{"sheet": %q, "vary": "A.shield=none,novadi", "budget": %s}`, sheet, budget)
		answer := httptest.NewRecorder()
		request := httptest.NewRequest("POST", "http://localhost/api/v1/best", strings.NewReader(body))
		web.New(web.Config{}).ServeHTTP(answer, request)
		if !strings.Contains(answer.Body.String(), want) {
			t.Errorf("%s: %s is missing from %s", budget, want, answer.Body)
		}
	}
}

func TestAStudyGivesDraftsOnlyIfAsked(t *testing.T) {
	op, _, err := api.Find(new(api.Service).Operations(), "POST", "/study", nil)
	if err != nil {
		t.Fatal(err)
	}
	for asked, want := range map[bool][]int{false: nil, true: {1, 2}} {
		var pairs []int
		draft := func(answer any) {
			var soFar report.Study
			if text, _ := json.Marshal(answer); json.Unmarshal(text, &soFar) != nil || !soFar.Interrupted || soFar.Summary == nil {
				t.Errorf("a draft is %s", text)
			}
			pairs = append(pairs, soFar.Pairs)
		}
		body := fmt.Sprintf(`{"trials": 50, "drafts": %v, "sheet": "rules: rq3", "cast": %s}`, asked, cast)
		work, err := op.Prepare(api.Call{Body: strings.NewReader(body), Draft: draft})
		if err == nil {
			_, err = work(t.Context())
		}
		if err != nil || !slices.Equal(pairs, want) {
			t.Errorf("asked: %v; there were drafts of %v pairs (%v)", asked, pairs, err)
		}
	}
}
