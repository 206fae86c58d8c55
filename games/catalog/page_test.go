package catalog_test

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/gamenotes/gamenotes/games/catalog"
	"github.com/gamenotes/gamenotes/internal/testenv"
)

var recheck = flag.String("recheck", "", "write the catalogue's page, after checking the reductions whose names match this pattern")

const (
	pagePath    = "../../docs/catalogue.md"
	pageOpening = "# The catalogue\n\nThis page is generated from package `catalog` by `go test ./games/catalog -run Page -timeout 0 -recheck .`\n" + `
In a cell, ` + "`catalog.Table()`, `catalog.Kinds()` and `catalog.Graph()`" + ` [show the same](reference/displays.md).

A class is for instances written out in full, so the size of 4x7 is 28 cells. Heaps are the exception: their sizes are in
binary unless the entry says otherwise.
`
)

func literal(text string) string {
	return regexp.MustCompile("[\\\\`*_\\[\\]<>|~$]").ReplaceAllString(strings.Join(strings.Fields(text), " "), `\$0`)
}

// page sets the catalogue, given the report of each built reduction's check.
func page(checked func(catalog.Reduction) string) string {
	var text strings.Builder
	add := func(format string, args ...any) { fmt.Fprintf(&text, format+"\n", args...) }
	add("%s\n## Rulesets\n\n| Name | Question | Class | Source |\n|---|---|---|---|", pageOpening)
	for _, r := range catalog.Rulesets() {
		add("| `%s` | %s | %s | %s |", r.Name, literal(r.Question), literal(r.Class), literal(r.Citation))
	}
	add("\n## Reductions\n\nEach entry ends with the report of `gamenotes check NAME`. A check covers finitely many instances, and is no proof.\n")
	for _, r := range catalog.Reductions() {
		if r.Built {
			add("- **%s**, from `%s` to `%s` (%s).\n  %s", r.Name, r.From, r.To, literal(r.Citation), checked(r))
		}
	}
	for _, status := range []catalog.Status{catalog.Cited, catalog.Open} {
		add("\n## %s\n", map[catalog.Status]string{catalog.Cited: "Cited, not built", catalog.Open: "Open problems\n\nNo solution of these was found in the literature."}[status])
		for _, r := range catalog.Results() {
			if r.Status == status {
				add("- %s (%s)", literal(r.Statement+" "+r.Known), literal(r.Citation))
			}
		}
	}
	add("\n## Bibliography\n\nFirst-hand means that the claim is in the work's own abstract or introduction. Second-hand means that the reference and the\n" +
		"claim are as others report them, and the work itself was not read. Unconfirmed means neither.\n")
	for _, r := range catalog.Bibliography() {
		add("- %s. %s. %s (%s)", literal(r.Key), literal(r.Title), literal(r.Source+". "+r.Note), r.Evidence)
	}
	return text.String()
}

func TestThePageIsCurrent(t *testing.T) {
	recorded, err := os.ReadFile(pagePath)
	testenv.Must(t, err)
	made := page(func(r catalog.Reduction) string {
		if *recheck != "" && regexp.MustCompile(*recheck).MatchString(r.Name) {
			_, report, err := r.Check(t.Context())
			testenv.Must(t, err)
			t.Log(r.Name)
			return literal(regexp.MustCompile(`\.?\n  (\S)`).ReplaceAllString(report, "; $1"))
		}
		entry := regexp.MustCompile(`(?m)^- \*\*` + r.Name + `\*\*.*\n  (.+)`).FindSubmatch(recorded)
		if entry == nil {
			t.Fatalf("the page has no check of %s: run this test with -recheck %[1]s", r.Name)
		}
		return string(entry[1])
	})
	if *recheck != "" {
		testenv.Must(t, os.WriteFile(pagePath, []byte(made), 0o666))
	} else if made != string(recorded) {
		t.Error("docs/catalogue.md is out of date: run this test with -recheck none")
	}
}
