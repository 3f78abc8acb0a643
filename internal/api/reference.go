package api

import (
	"context"

	"example.com/riposte/examples"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/roster"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/statblock"
	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

type importRequest struct {
	Text   string `json:"text" doc:"Stat blocks, or a spreadsheet as CSV or TSV."`
	Rules  string `json:"rules,omitempty" doc:"Told from the text by default."`
	Roster bool   `json:"roster,omitempty" doc:"Make a campaign file, and pass over what cannot be read."`
}

type textRequest struct {
	Bytes []byte `json:"bytes" doc:"A file as it was saved, in base64."`
}

type decodedText struct {
	Text string `json:"text"`
}

// A libraryListing is what the library adds to each system's menus.
type libraryListing struct {
	Systems map[string]libraryShelves `json:"systems"`
}

type libraryShelves struct {
	Catalog []report.Shelf `json:"catalog" doc:"The whole catalog, with the library's items."`
	Roster  []string       `json:"roster"`
}

func (s *Service) routeReference(all *routes) {
	route(all, "GET /rules", "The rule systems", Reading, listSystems)
	route(all, "GET /rules/{system}/schema", "The JSON Schema of a system's sheets", Reading, systemSchema)
	route(all, "GET /rules/{system}/roster", "A system's built-in fighters", Reading, systemRoster)
	route(all, "GET /examples", "The built-in sheets", Reading, listExamples)
	route(all, "GET /library", "What the server's campaign file offers", Reading, s.library)
	route(all, "POST /text", "Read a file's bytes as text, however it was saved", Light, decodeText)
	route(all, "POST /import", "Turn stat blocks or a spreadsheet into a sheet", Light, importBlocks)
	route(all, "POST /sheet", "Edit a sheet's text, check it, and outline it for a form", Light, s.inspect)
}

func listSystems(context.Context, Call, *nothing) (rules.List, error) {
	return rules.DescribeAll(), nil
}

func systemSchema(_ context.Context, c Call, _ *nothing) (*tree.Node, error) {
	system, err := rules.Find(c.Values.Get("system"))
	if err != nil {
		return nil, err
	}
	return rules.JSONSchema(system), nil
}

func systemRoster(_ context.Context, c Call, _ *nothing) (report.Roster, error) {
	system, err := rules.Find(c.Values.Get("system"))
	if err != nil {
		return report.Roster{}, err
	}
	return roster.Describe(system.Name), nil
}

func listExamples(context.Context, Call, *nothing) (examples.List, error) {
	return examples.List{Examples: examples.All()}, nil
}

func decodeText(_ context.Context, _ Call, in *textRequest) (decodedText, error) {
	text, err := spelling.Decode(in.Bytes)
	if err != nil {
		return decodedText{}, fault.New("%v", err)
	}
	return decodedText{text}, nil
}

func importBlocks(ctx context.Context, _ Call, in *importRequest) (*statblock.Import, error) {
	text, err := spelling.Decode([]byte(in.Text))
	if err != nil {
		return nil, fault.New("%v", err)
	}
	if in.Roster {
		return statblock.ReadRoster(ctx, func(float64) {}, text, "", in.Rules)
	}
	return statblock.Read(text, "", in.Rules)
}

func (s *Service) library(context.Context, Call, *nothing) (libraryListing, error) {
	listing := libraryListing{map[string]libraryShelves{}}
	if s.Library == nil {
		return listing, nil
	}
	for _, seen := range s.Library.Sheets {
		shelves := libraryShelves{Roster: seen.Roster()}
		for _, name := range seen.System.Fighter.Shelves() {
			shelves.Catalog = append(shelves.Catalog, rules.DescribeShelf(name, seen.Catalog()[name]))
		}
		listing.Systems[seen.System.Name] = shelves
	}
	return listing, nil
}
