package cli

import (
	"context"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/web"
)

func (a *app) serve() *cobra.Command {
	var address, db, library string
	cmd := a.command("serve", "Serve the web page and the HTTP API",
		"riposte serve\nriposte serve --library campaign.yaml\nriposte serve --listen :8377    # for phones at the table, with a token",
		func(ctx context.Context, _ []string) (err error) {
			config := web.Config{Version: buildVersion()}
			if library != "" {
				if config.Library, err = sheet.OpenLibrary(disk{}, filepath.ToSlash(library), rules.All()); err != nil {
					return err
				}
			}
			listener, err := web.Listen(address)
			if err != nil {
				return err
			}
			defer listener.Close()
			if config.Fights, err = openFights(ctx, db); err != nil {
				return err
			}
			defer config.Fights.Close()
			if config.Token = listener.Token; a.json {
				fmt.Fprintf(a.out, "{\"url\": %q}\n", listener.URL())
			} else {
				fmt.Fprintf(a.out, "Riposte is at %s\nCtrl-C stops it.\n", listener.URL())
			}
			return listener.Serve(ctx, web.New(config))
		})
	cmd.Flags().StringVar(&address, "listen", "127.0.0.1:8377", "`ADDRESS`; port 0 is any")
	cmd.Flags().StringVar(&library, "library", "", "a campaign `FILE` that every sheet can use")
	dbFlag(cmd.Flags(), &db)
	return cmd
}
