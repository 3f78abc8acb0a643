package fight

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/tree"
)

// gear words the items on a fighter's sheet: those in use, and the spare weapons.
func (t *table) gear(sheet *tree.Node) (used, spares []string) {
	used = []string{}
	for _, key := range t.System.Fighter.Keys {
		for _, item := range sheet.Get(key.Name).Each() {
			switch {
			case key.Name == "weapons":
				spares = append(spares, t.describeSpare(item))
			case key.Shelf != "":
				used = append(used, t.describeItem(key.Name, item))
			case key.Gear:
				used = append(used, item.Text+" "+key.Name)
			}
		}
	}
	return used, spares
}

// drawable names a fighter's spare weapons, but for those that are broken, thrown or unnamed.
func (t *table) drawable(who int) (names []string) {
	for i, spare := range t.checked.Fighters[who].Get("weapons").Each() {
		name, isThrown := spare.Get("name").String(), t.Fighters[who].LostWeapons&(2<<i) != 0
		if name != "" && !isThrown && t.wearOf("weapons", spare) != broken && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func (t *table) describeSpare(item *tree.Node) string {
	if t.wearOf("weapons", item) == broken {
		return t.describeItem("weapons", item)
	}
	return cmp.Or(item.Get("name").String(), "unnamed")
}

// describeItem names an item, with its condition.
func (t *table) describeItem(key string, item *tree.Node) string {
	kind := strings.TrimSuffix(strings.ReplaceAll(key, "_", " "), "s")
	name := cmp.Or(item.Get("name").String(), strings.TrimSpace(item.Get("damage").String()+" "+kind))
	if key == "shield" && !strings.Contains(name, key) {
		name += " shield"
	}
	if condition := t.wearOf(key, item); condition != "" {
		return fmt.Sprintf("%s (%s)", name, condition)
	}
	return name
}

const broken = "broken"

// wearOf words the figure of an item that a fight can change, or returns "".
func (t *table) wearOf(key string, item *tree.Node) string {
	var wear string
	var spent bool
	if repairer, wears := t.Rules.(combat.RepairRules); wears {
		wear, spent = repairer.Remains(item)
	}
	switch gauge := item.Get(t.System.Gauge); {
	case item.Get("broken").String() == "true", spent && key != "armor":
		return broken
	case wear != "":
		return wear
	case gauge != nil:
		return fmt.Sprintf("%s %s", strings.ToUpper(t.System.Gauge), gauge)
	}
	return ""
}
