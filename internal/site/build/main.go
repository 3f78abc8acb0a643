// Command build writes the static site to the folder that it is given. scripts/site runs it.
package main

import (
	"context"
	"log"
	"os"
	"strings"

	"example.com/riposte/internal/site"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 || strings.HasPrefix(os.Args[1], "-") {
		log.Fatal("usage: build FOLDER")
	}
	if err := site.Write(context.Background(), os.Args[1]); err != nil {
		log.Fatal(err)
	}
}
