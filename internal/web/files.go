package web

import (
	"io/fs"
	"net/http"
	"path"
)

// mediaTypes are those that a browser insists on. Go would ask the system, and Windows has them wrong on some machines.
var mediaTypes = map[string]string{
	".css":  "text/css; charset=utf-8",
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".json": "application/json",
	".svg":  "image/svg+xml",
	".wasm": "application/wasm",
}

// Files serves the files of the page, or of the static site.
func Files(files fs.FS) http.Handler {
	server := http.FileServerFS(files)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if mediaType, known := mediaTypes[path.Ext(r.URL.Path)]; known {
			w.Header().Set("Content-Type", mediaType)
		}
		server.ServeHTTP(w, r)
	})
}
