package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/web"
)

func (a *app) serve() *cobra.Command {
	var address, db, library string
	cmd := a.command("serve", "Serve the web page and the HTTP API",
		`riposte serve
riposte serve --library campaign.yaml
riposte serve --listen :8377    # for phones at the table, with a token`,
		func(ctx context.Context, _ []string) (err error) {
			config := web.Config{Version: buildVersion()}
			if library != "" {
				config.Library, err = sheet.OpenLibrary(disk{Env: a.Env}, filepath.ToSlash(library), rules.All())
				if err != nil {
					return err
				}
			}
			listener, err := web.Listen(address)
			if err != nil {
				return err
			}
			defer listener.Close()
			config.Fights, err = a.openFights(ctx, db)
			if err != nil {
				return err
			}
			defer config.Fights.Close()
			config.Token, config.Links = listener.Token, listener.URLs()
			a.announce(config.Links)
			return listener.Serve(ctx, web.New(config))
		})
	cmd.Flags().StringVar(&address, "listen", "127.0.0.1:8377", "`ADDRESS`; port 0 is any")
	cmd.Flags().StringVar(&library, "library", "", "a campaign `FILE` that every sheet can use")
	dbFlag(cmd.Flags(), &db)
	return cmd
}

// announce prints all the links, as only people can tell which network their phones are on.
func (a *app) announce(links []string) {
	if a.json {
		line, _ := json.Marshal(map[string]any{"url": links[0], "urls": links}) // strings cannot fail
		fmt.Fprintf(a.out, "%s\n", line)
		return
	}
	fmt.Fprintf(a.out, "Riposte is at %s\nCtrl-C stops it.\n", strings.Join(links, "\n        or at "))
}
