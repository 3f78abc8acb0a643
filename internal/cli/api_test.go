package cli_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http/httptest"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/riposte/examples"
	"example.com/riposte/internal/cli"
	"example.com/riposte/internal/web"
	"example.com/riposte/report"
)

func TestTheAPIAndTheCommandsGiveTheSameJSON(t *testing.T) {
	t.Parallel()
	api, asServed := web.New(web.Config{}), strings.NewReplacer("riposte: ", "", "<stdin>:", "line ")
	for _, example := range examples.All() {
		sheet, _ := json.Marshal(example.Sheet)
		for line, keys := range map[string]string{
			"odds - --exact":                                        `"exact": true`,
			"odds - --turn":                                         `"turn": true`,
			"attack - --seed 3 --set *.hp=9":                        `"seed": 3, "set": "*.hp=9"`,
			"duel - --seed 3 --trials 50 --set *.hp=6":              `"seed": 3, "trials": 50, "set": ["*.hp=6"]`,
			"simulate - --seed 3 --trials 9 --set *.hp=6":           `"seed": 3, "trials": 9, "set": ["*.hp=6"]`,
			"compare - --vary *.hp=20,30 --metric damage":           `"vary": "*.hp=20,30", "metric": "damage"`,
			"best - --vary *.hp=4,5 --seed 3 --trials 9":            `"vary": "*.hp=4,5", "seed": 3, "trials": 9`,
			"balance - --vary *.hp=4,5 --win 9 --seed 3 --trials 9": `"vary": "*.hp=4,5", "win": 9, "seed": 3, "trials": 9`,
			"attack - --dice 999":                                   `"dice": "999"`,
			"attack - --defense x":                                  `"defense": "x"`,
		} {
			args := strings.Fields(line + " --json")
			var out, errOut bytes.Buffer
			status := cli.Run(t.Context(), args, strings.NewReader(example.Sheet), &out, &errOut)
			answer := httptest.NewRecorder()
			api.ServeHTTP(answer, httptest.NewRequest("POST", "http://localhost/api/v1/"+args[0], strings.NewReader(fmt.Sprintf(`{"sheet": %s, %s}`, sheet, keys))))
			var printed, served map[string]any
			if err := json.Unmarshal(answer.Body.Bytes(), &served); err != nil {
				t.Fatal(err)
			}
			if detail, refused := served["detail"].(string); refused {
				if status != 2 || asServed.Replace(errOut.String()) != detail+"\n" {
					t.Errorf("%s, %s: the API refuses with %q, and the command says %q", example.Name, line, detail, &errOut)
				}
			} else if json.Unmarshal(out.Bytes(), &printed) != nil || !reflect.DeepEqual(printed, served) {
				t.Errorf("%s, %s: printed %.200s%s, but served %.200s", example.Name, line, &out, &errOut, answer.Body)
			}
		}
	}
}

func TestTheAPIStudiesAsTheCommandDoes(t *testing.T) {
	t.Parallel()
	const versus, between = "options.parry_ac=4", "Novice Fencer,Novice Brute"
	var out bytes.Buffer
	args := append(strings.Fields("study - --json --readings --seed 3 --trials 50"), "--versus", versus, "--between", between)
	cli.Run(t.Context(), args, strings.NewReader("rules: d20-parry"), &out, &out)
	body := fmt.Sprintf(`{"sheet": {"rules": "d20-parry"}, "versus": %q, "between": %q, "seed": 3, "trials": 50, "report": "html"}`, versus, between)
	answer := httptest.NewRecorder()
	web.New(web.Config{}).ServeHTTP(answer, httptest.NewRequest("POST", "http://localhost/api/v1/study", strings.NewReader(body)))
	var printed, served map[string]any
	if json.Unmarshal(out.Bytes(), &printed) != nil || json.Unmarshal(answer.Body.Bytes(), &served) != nil {
		t.Fatalf("printed %.200s, and served %.200s", &out, answer.Body)
	}
	page, _ := served["report"].(string)
	delete(served, "report")
	if !reflect.DeepEqual(printed, served) || !strings.HasPrefix(page, "<!doctype html>") {
		t.Errorf("printed %.200s, but served %.200s", &out, answer.Body)
	}
}

func TestTheAPIPlaysADayAsTheCommandDoes(t *testing.T) {
	t.Parallel()
	var out bytes.Buffer
	cli.Run(t.Context(), strings.Fields("day conan conan --heal 2d6 --set Soldier.hp=9 --seed 3 --trials 50 --csv"), nil, &out, &out)
	i := slices.IndexFunc(examples.All(), func(e report.Example) bool { return e.Name == "conan" })
	sheet, _ := json.Marshal(examples.All()[i].Sheet)
	body := fmt.Sprintf(`{"sheets": [%s, %[1]s], "heal": "2d6", "set": "Soldier.hp=9", "seed": 3, "trials": 50, "csv": true}`, sheet)
	answer := httptest.NewRecorder()
	web.New(web.Config{}).ServeHTTP(answer, httptest.NewRequest("POST", "http://localhost/api/v1/day", strings.NewReader(body)))
	served := strings.NewReplacer("sheet 1", "conan", "sheet 2", "conan").Replace(answer.Body.String())
	if served != out.String() || strings.Count(served, "\n") != 3 {
		t.Errorf("printed %s, but served %s", &out, answer.Body)
	}
}
