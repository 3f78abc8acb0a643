package api_test

import (
	"fmt"
	"net/http/httptest"
	"strings"
	"testing"

	"example.com/riposte/internal/web"
)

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
