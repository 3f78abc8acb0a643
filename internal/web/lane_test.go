package web

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"example.com/riposte/internal/api"
)

func TestWorkOnManyChoicesStopsWhenItsClientsLeave(t *testing.T) {
	var traits []string
	for i := range 4 {
		const trade = "choice: {up_to: 40, each: attack}, effects: [{add: {attack: -chosen, damage: chosen}}]"
		traits = append(traits, fmt.Sprintf("{name: trade%d, %s}", i, trade))
	}
	sheet := "{rules: d20-parry, fighters: [{name: A, hp: 60, traits: [" + strings.Join(traits, ", ") + "]}, {name: B, hp: 60}]}"
	c := newClient(t, "")
	running := c.lanes[api.Heavy].running
	ctx, leave := context.WithCancel(t.Context())
	for range cap(running) {
		go c.send(ctx, "POST /api/v1/simulate", fmt.Sprintf(`{"sheet": %q, "trials": 10000000}`, sheet))
	}
	awaitCount(running, cap(running))
	leave()
	awaitCount(running, 0)
	c.expect(200, `"exact"`, "POST /api/v1/duel", withSheet("d20-parry", ""))
}
