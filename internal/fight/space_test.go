package fight_test

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/fight"
	"example.com/riposte/internal/rules/rulestest"
)

const ogreAtTheDoor = `{rules: d20-parry, options: {flat_footed_start: false},
	map: {grid: square, rows: [".....##.....", "............", ".....##.....", ".....##....."]}, fighters: [
	{name: Ogre, position: [1, 1], hp: 90, size: large, speed: 3, weapon: dagger},
	{name: Ann, position: [3, 3], hp: 90, weapon: dagger}]}`

// A sitting is a fight of that sheet, in the ogre's turn.
type sitting struct {
	*testing.T
	fight.Service
}

func sit(t *testing.T, sets ...string) sitting {
	s := service(t, filepath.Join(t.TempDir(), "fights.db"))
	must(s.Start(t.Context(), must(rulestest.Load(ogreAtTheDoor, sets...)), fight.StartOptions{Order: []string{"Ogre", "Ann"}, Quick: true}, "door"))
	return sitting{t, s}
}

// logs runs a command, whose log must have some words.
func (s sitting) logs(c fight.Command, want ...string) *fight.View {
	s.Helper()
	v := must(s.Do(s.Context(), "door", c))
	for _, words := range want {
		if log := fmt.Sprint(v.Log); !strings.Contains(log, words) {
			s.Errorf("%q is not in %s", words, log)
		}
	}
	return v
}

func (s sitting) refuses(c fight.Command, want string) {
	s.Helper()
	if _, err := s.Do(s.Context(), "door", c); !fault.Is(err) || !strings.Contains(err.Error(), want) {
		s.Errorf("got %v, want a refusal with %q", err, want)
	}
}

func move(name, to string) fight.Command { return fight.Command{Verb: "move", Name: name, To: to} }

func set(change string) fight.Command { return fight.Command{Verb: "set", Set: []string{change}} }

func TestG12_AMoveNeedsRoomForTheWholeFighter(t *testing.T) {
	s := sit(t)
	s.refuses(move("Ann", "2,2"), "occupied by Ogre")
	s.refuses(move("Ogre", "2,2"), "Ann is in the way")
	s.refuses(move("Ogre", "0,3"), "does not fit")
	ogre := s.logs(move("Ogre", "2,1")).Fighters[0]
	rulestest.Equal(t, "space and cells", fmt.Sprint(ogre.Space, ogre.Cells), "2 [[2 1] [3 1] [2 2] [3 2]]")
}

func TestG4_ADoubleWalkLeavesNoAttack(t *testing.T) {
	s := sit(t, "Ann.position=[7,1]", "Ogre.reach=10")
	s.logs(move("Ogre", "4,1"), "squeezes")
	s.refuses(fight.Command{Verb: "attack", Name: "Ann"}, "has walked 4 cells")
	s.logs(move("Ogre", "5,1"))
	s.refuses(move("Ogre", "4,1"), "0 left of twice their speed")
}

func TestG12_TheSqueezedHitAndAreHitAtMinusFour(t *testing.T) {
	s := sit(t, "Ogre.position=[5,1]", "Ann.position=[7,1]")
	s.logs(fight.Command{Verb: "attack", Name: "Ann"}, "Attack -5")
	s.logs(fight.Command{Verb: "next"})
	s.logs(fight.Command{Verb: "attack", Name: "Ogre"}, "AC 5")
}

func TestG12_P5_P6_TheLargeFollowAndAreTumbledPast(t *testing.T) {
	s := sit(t, "Ann.position=[3,1]", "Ann.tumble=20", "Ann.tactics.stance=defensive")
	s.logs(fight.Command{Verb: "next"})
	s.logs(fight.Command{Verb: "stance", Stance: "defensive"})
	s.logs(fight.Command{Verb: "next"})
	s.logs(fight.Command{Verb: "attack", Name: "Ann", Defense: "defensive", To: "4,1"}, "Ann gives way to 4,1", "Ogre follows to 2,1")
	s.logs(fight.Command{Verb: "undo"})
	s.logs(fight.Command{Verb: "attack", Name: "Ann", Defense: "tumble"}, "Ann comes out at 0,1")
}

func TestG12_OneWhoGrowsOrIsPutDownMakesWay(t *testing.T) {
	s := sit(t)
	s.logs(set("Ogre.size=huge"), "Ogre does not fit at 1,1, and stands at 0,1")
	s.logs(set("Ann.position=[2,2]"), "Ann does not fit at 2,2, and stands at 3,2")
}

func TestG12_AFightThatWasSavedBeforeKeepsToOneCell(t *testing.T) {
	s := sit(t)
	var export bytes.Buffer
	if err := must(s.Export(t.Context(), "door")).Stream(t.Context(), &export); err != nil {
		t.Fatal(err)
	}
	old := strings.ReplaceAll(export.String(), `"spaces":true,`, "")
	must(s.Import(t.Context(), strings.NewReader(old), "old"))
	v := must(s.Do(t.Context(), "old", move("Ann", "2,2")))
	rulestest.Equal(t, "the ogre's cells", len(v.Fighters[0].Cells), 1)
}
