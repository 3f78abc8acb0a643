// Command riposte gives exact odds and the best tactics for tabletop combat in which the defender acts.
package main

import (
	"os"

	"example.com/riposte/internal/cli"
)

func main() { os.Exit(cli.Main()) }
