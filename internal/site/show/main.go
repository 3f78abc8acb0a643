// Command show serves the static site on this computer, to try it: go run ./internal/site/show
package main

import (
	"flag"
	"io/fs"
	"log"
	"net"
	"net/http"
	"os"

	"example.com/riposte/internal/web"
)

func main() {
	log.SetFlags(0)
	dir := flag.String("dir", "dist/site", "the site's `folder`")
	address := flag.String("listen", "127.0.0.1:8000", "the `address` to listen on")
	flag.Parse()
	site := os.DirFS(*dir)
	if _, err := fs.Stat(site, "engine.wasm"); err != nil {
		log.Fatalf("%s holds no site; run scripts/site first, or name its folder with -dir", *dir)
	}
	listener, err := net.Listen("tcp", *address)
	if err != nil {
		log.Fatalf("%v; give another address with -listen", err)
	}
	log.Printf("The site is at http://%s/. Ctrl-C stops it.", listener.Addr())
	log.Fatal(http.Serve(listener, web.Files(site)))
}
