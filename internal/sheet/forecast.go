package sheet

import "example.com/riposte/internal/arena"

// ForForecast is [Checked.ForTable] with only the marks that the sheet uses, which plays faster.
func (c *Checked) ForForecast(ground arena.Ground) (*arena.Encounter, error) {
	source := c.source()
	source.Situation = c.Situation
	return c.encounterOf(source, ground)
}
