package catalog_test

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"regexp"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/gamenotes/gamenotes/games/catalog"
	"github.com/gamenotes/gamenotes/games/cgt"
	"github.com/gamenotes/gamenotes/games/gadget"
	"github.com/gamenotes/gamenotes/games/graphs"
	"github.com/gamenotes/gamenotes/games/rules/chomp"
	"github.com/gamenotes/gamenotes/games/rules/constraint"
)

// reader parses one text form, and prints what it finds.
type reader struct {
	Name, Example string
	Parse         func(text string) (printed []string, err error)
}

func readerOf[V any](name, example string, parse func(string) (V, error), spell func(V) string) reader {
	return reader{name, example, func(text string) ([]string, error) {
		value, err := parse(text)
		if err != nil {
			return nil, err
		}
		return []string{spell(value)}, nil
	}}
}

// readers returns that of each ruleset, and those of the library's other text forms.
func readers() []reader {
	all := []reader{
		readerOf("value", "{1, *2 | -1/2}", cgt.Parse, cgt.Game.String),
		readerOf("behaviour", "name fuse; ports a b; start -+; -+ <-> ++ -> +-; by orders", gadget.Parse, gadget.Behaviour.String),
		readerOf("gadget", "gadget PAIR a b; WIRE +a -m; WIRE +m -b", constraint.ParseGadget, constraint.Gadget.String),
		readerOf("bits", chomp.Bar(2, 2).Bits(2, 3).String(), chomp.ParseBits, chomp.Bits.String),
	}
	for _, text := range []string{"grid:3x4", "p edge 3 2\ne 1 2\ne 2 3", "graph { a -- b; b -- c }", "0 1 1\n1 0 0\n1 0 0"} {
		all = append(all, readerOf("graph", text, graphs.Parse, graphs.Graph.String))
	}
	for _, r := range catalog.Rulesets() {
		parse := func(text string) (printed []string, err error) {
			instances, err := r.Parse(text)
			for i := 0; i < len(instances) && err == nil; i++ {
				printed = append(printed, instances[i].String())
			}
			return printed, err
		}
		all = append(all, reader{r.Name, r.Example, parse})
		if example, ok := fileForms[r.Name]; ok {
			all = append(all, reader{r.Name, example, parse})
		}
	}
	return all
}

// fileForms are the standard formats that the rulesets' examples do not show.
var fileForms = map[string]string{
	"sat": "c comment\np cnf 3 2\n1 -2 0\n2 3 0", "qbf": "p cnf 2 2\na 1 0\ne 2 0\n1 -2 0\n-1 2 0",
	"go": "(;SZ[3];B[bb];W[aa])", "life": "#N glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!",
}

func inUTF16(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

// savings are the ways in which people save a text that ends with a newline.
var savings = map[string]func(string) string{
	"byte-order mark":   func(s string) string { return "\ufeff" + s },
	"CRLF":              strings.NewReplacer("\n", "\r\n").Replace,
	"CR":                strings.NewReplacer("\n", "\r").Replace,
	"UTF-16 of Windows": func(s string) string { return inUTF16(strings.ReplaceAll(s, "\n", "\r\n"), binary.LittleEndian) },
	"UTF-16BE":          func(s string) string { return inUTF16(s, binary.BigEndian) },
	"trailing spaces":   strings.NewReplacer("\n", " \t \n").Replace,
	"blank lines":       func(s string) string { return "\n \n" + s + "\n\n" },
	"no final newline":  func(s string) string { return strings.TrimSuffix(s, "\n") },
	"in a raw string":   func(s string) string { return strings.ReplaceAll("\n"+s, "\n", "\n\t\t") },
	"indented":          func(s string) string { return strings.ReplaceAll("\n"+s, "\n", "\n    ") },
}

func reading(r reader, text string) string {
	instances, err := r.Parse(text)
	if err != nil {
		return "error: " + err.Error()
	}
	return fmt.Sprint(instances)
}

// texts returns a ruleset's example, as written and as printed, and with its rows or
// statements on lines of their own where the ruleset reads that alike.
func texts(t testing.TB, r reader) (all []string) {
	instances, err := r.Parse(r.Example)
	if err != nil {
		t.Fatal(r.Name, err)
	}
	for _, text := range []string{r.Example, instances[0]} {
		text = strings.TrimRight(text, "\n") + "\n"
		for _, form := range []string{text, strings.ReplaceAll(text, "|", "\n"), strings.ReplaceAll(text, "; ", "\n")} {
			if reading(r, form) == reading(r, text) && !slices.Contains(all, form) {
				all = append(all, form)
			}
		}
	}
	return all
}

func TestEveryReaderTakesFilesAsPeopleSaveThem(t *testing.T) {
	for _, r := range readers() {
		for _, text := range texts(t, r) {
			want := reading(r, text)
			for name, save := range savings {
				// Spaces before a Sokoban level on one line are floor in its first row.
				if got := reading(r, save(text)); got != want && (name != "indented" || r.Name != "sokoban" || !strings.Contains(text, "|")) {
					t.Errorf("%s, %s: %.40q reads as %.120q", r.Name, name, text, got)
				}
			}
			// A space is a square in Sokoban and plank, and an .efg file has spaces in its names.
			if got := reading(r, strings.ReplaceAll(text, " ", "\t")); got != want && !slices.Contains([]string{"sokoban", "plank", "efg"}, r.Name) {
				t.Errorf("%s, tabs: %.40q reads as %.120q", r.Name, text, got)
			}
		}
	}
}

// A word may be a name or part of a board. If not, its case does not matter.
func TestKeywordsMayBeInAnyCase(t *testing.T) {
	word := regexp.MustCompile(`\b[A-Za-z][a-z]{2,}\b|\b(to|by|of)\b`)
	board := regexp.MustCompile(`^[xo]+$|^[a-z]?(.)\b|^[rnbqkp]+$`)
	for _, r := range readers() {
		for _, text := range texts(t, r) {
			for _, keyword := range slices.Compact(slices.Sorted(slices.Values(word.FindAllString(text, -1)))) {
				shouted := regexp.MustCompile(`\b`+keyword+`\b`).ReplaceAllString(text, strings.ToUpper(keyword))
				if got := reading(r, shouted); !strings.EqualFold(got, reading(r, text)) && !board.MatchString(keyword) {
					t.Errorf("%s, %s: %.60q reads as %.120q", r.Name, keyword, shouted, got)
				}
			}
		}
	}
}

func allocatedBy(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestAHugeNumberCostsLittle(t *testing.T) {
	number := regexp.MustCompile(`\d+`)
	for _, r := range readers() {
		for _, text := range texts(t, r) {
			places := number.FindAllStringIndex(text, 12)
			for _, huge := range []string{"2000000000", "9223372036854775807", "99999999999999999999"} {
				changed := []string{number.ReplaceAllString(text, huge)}
				for _, at := range places {
					changed = append(changed, text[:at[0]]+huge+text[at[1]:])
				}
				for _, text := range changed {
					if bytes := allocatedBy(func() { _, _ = r.Parse(text) }); bytes > 1<<28 {
						t.Errorf("%s allocates %d MiB for %.100q", r.Name, bytes>>20, text)
					}
				}
			}
		}
	}
}

func TestDeepNestingCostsNoStack(t *testing.T) {
	defer debug.SetMaxStack(debug.SetMaxStack(16 << 20))
	const depth = 60_000
	for _, r := range readers() {
		for _, opening := range []string{"(", "[", "{", "!", "-"} {
			at := max(0, strings.IndexAny(r.Example, "([{!"))
			text := r.Example[:at] + strings.Repeat(opening, depth) + r.Example[at:]
			if bytes := allocatedBy(func() { _, _ = r.Parse(text) }); bytes > 1<<27 {
				t.Errorf("%s allocates %d MiB for %d of %q", r.Name, bytes>>20, depth, opening)
			}
		}
	}
}

// FuzzReaders holds every ruleset's reader to this: it does not panic, and what it reads prints as text that reads alike.
func FuzzReaders(f *testing.F) {
	for _, r := range readers() {
		for _, text := range texts(f, r) {
			f.Add(r.Name, text)
		}
	}
	large := regexp.MustCompile(`\d{3}|:.*\d\d`) // such instances are legal, and only slow
	rulesets := readers()
	f.Fuzz(func(t *testing.T, name, text string) {
		r := rulesets[int(crc32.ChecksumIEEE([]byte(name)))%len(rulesets)]
		if i := slices.IndexFunc(rulesets, func(r reader) bool { return r.Name == name }); i >= 0 {
			r = rulesets[i]
		}
		if large.MatchString(text) || len(text) > 2000 {
			return
		}
		instances, err := r.Parse(text)
		if err == nil && len(instances) == 0 {
			t.Errorf("%s reads %q as nothing", r.Name, text)
		}
		for i := 0; i < len(instances) && err == nil; i++ {
			if printed := instances[i]; reading(r, printed) != "["+printed+"]" {
				t.Errorf("%s reads %q as %q, and that as %q", r.Name, text, printed, reading(r, printed))
			}
		}
	})
}
