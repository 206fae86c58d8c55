package lab

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/host"
)

// Provenance says where a run came from.
type Provenance struct {
	// Code is the fingerprint of what ran. In a notebook it covers the library, the sweep's
	// cell, and the declarations, cells and modules that it depends on. Elsewhere it covers
	// the program's file.
	Code     string    `json:"code"`
	Reused   []string  `json:"reused,omitempty"` // the codes given to [Reuse]
	Library  string    `json:"library"`          // its version, and in a notebook a digest of its source
	Go       string    `json:"go"`
	Host     string    `json:"host"`
	Machine  string    `json:"machine"`  // system, processor and cores
	Workers  int       `json:"workers"`  // the cores that a solver could use
	Parallel int       `json:"parallel"` // how many runs were made at once in one process
	Started  time.Time `json:"started"`
}

func (p *Provenance) accepts(r *record) bool {
	return r.Provenance.Code == p.Code || slices.Contains(p.Reused, r.Provenance.Code)
}

func (p *plan) describe(ctx context.Context) *Provenance {
	made := &Provenance{
		Reused: p.reused, Library: host.Version, Go: runtime.Version(), Machine: machine(),
		Workers: games.Workers(ctx), Parallel: 1, Started: time.Now().UTC().Truncate(time.Second),
	}
	made.Host, _ = os.Hostname() // it stays empty
	if p.parallel > 1 && !p.onSlurm {
		made.Workers, made.Parallel = 1, p.parallel
	}
	if kernel := host.Current(); kernel != nil {
		code := kernel.Code()
		made.Library += fmt.Sprintf("+%.12s", code.Library)
		made.Code = digest(withoutSettings(host.Tokens(code.Cell)), code.Earlier, code.Library, made.Go, games.PlainSearch(ctx))
	} else {
		made.Code = digest(programDigest(), games.PlainSearch(ctx))
	}
	return made
}

// settings are the options that say which runs to make, and where. Changing one is no change of code.
var settings = []string{"Sizes", "SizeList", "Seeds", "SeedList", "Timeout", "Uncompared", "EverySize", "Parallel", "Results", "Reuse", "Slurm"}

func withoutSettings(tokens []string) (kept []string) {
	for i := 0; i < len(tokens); i++ {
		call := tokens[i:min(i+4, len(tokens))]
		if len(call) < 4 || call[0] != "lab" || call[1] != "." || !slices.Contains(settings, call[2]) || call[3] != "(" {
			kept = append(kept, tokens[i])
			continue
		}
		i += 3
		for depth := 1; depth > 0 && i+1 < len(tokens); {
			switch i++; tokens[i] {
			case "(":
				depth++
			case ")":
				depth--
			}
		}
		if last := len(kept) - 1; last >= 0 && kept[last] == "," {
			kept = kept[:last]
		}
	}
	return kept
}

// identity tells a sweep from the others in its program.
func (p *plan) identity() string {
	var names []string
	for _, s := range p.series {
		names = append(names, s.family, s.solver)
	}
	return digest(names, p.sizes, p.size(0), p.size(p.sizes-1), p.seeds, p.limit, p.file)
}

func digest(parts ...any) string {
	return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Appendf(nil, "%#v", parts)))
}

var programDigest = sync.OnceValue(func() string {
	path, _ := os.Executable() // opening it fails too
	program, err := os.Open(path)
	if err != nil {
		return rand.Text() // a program that cannot be read is like no other
	}
	defer program.Close() //nolint:errcheck // it was only read
	hash := sha256.New()
	if _, err := io.Copy(hash, program); err != nil {
		return rand.Text()
	}
	return string(hash.Sum(nil))
})

var machine = sync.OnceValue(func() string {
	system := runtime.GOOS + "/" + runtime.GOARCH
	info, _ := os.ReadFile("/proc/cpuinfo") // only Linux has it
	for line := range strings.Lines(string(info)) {
		if key, value, _ := strings.Cut(line, ":"); strings.TrimSpace(key) == "model name" {
			return fmt.Sprintf("%s, %s, %d cores", system, strings.TrimSpace(value), runtime.NumCPU())
		}
	}
	return fmt.Sprintf("%s, %d cores", system, runtime.NumCPU())
})

// instanceDigest identifies an instance by its text, or if it has none by all that it holds.
func instanceDigest(instance any) string {
	hash := sha256.New()
	spell(hash, reflect.ValueOf(instance), map[uintptr]bool{})
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}

// spell is like fmt's %v, but follows pointers, whose addresses differ from one process to the next.
func spell(w io.Writer, v reflect.Value, open map[uintptr]bool) {
	if !v.IsValid() || v.Kind() == reflect.Pointer && (v.IsNil() || open[v.Pointer()]) {
		fmt.Fprint(w, "nil ")
		return
	}
	if v.CanInterface() && v.Type().Implements(reflect.TypeFor[fmt.Stringer]()) {
		fmt.Fprint(w, v, " ")
		return
	}
	switch v.Kind() {
	case reflect.Pointer:
		open[v.Pointer()] = true // and stays so, or shared parts would be walked again and again
		spell(w, v.Elem(), open)
	case reflect.Interface:
		spell(w, v.Elem(), open)
	case reflect.Struct:
		for _, field := range v.Fields() {
			spell(w, field, open)
		}
	case reflect.Slice, reflect.Array:
		fmt.Fprint(w, v.Len(), " ")
		for i := range v.Len() {
			spell(w, v.Index(i), open)
		}
	case reflect.Map:
		keys := v.MapKeys()
		slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
		for _, key := range keys {
			spell(w, key, open)
			spell(w, v.MapIndex(key), open)
		}
	case reflect.Func, reflect.Chan, reflect.UnsafePointer:
	default:
		fmt.Fprint(w, v, " ")
	}
}
