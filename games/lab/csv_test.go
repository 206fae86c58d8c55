package lab_test

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/games/lab"
	"github.com/gamenotes/gamenotes/internal/testenv"
)

var awkward = []string{
	"=1+1", "+-1", "@sum", "-1", "1/2", "007", "1e5", "3 May", "MAR1", "TRUE", "NA", "50%", "12:30", "'tis", " x ", `a,"b";c`, "two\nlines",
	"{1|*} → ↑", "12345678901234567890", "0.10", "3SAT", "N",
}

func awkwardRuns() (runs lab.Runs) {
	from := &lab.Provenance{Code: "1234e567", Library: "1.0.0", Go: "go1.26", Host: "h", Machine: "m, 2 cores", Workers: 2, Parallel: 1, Started: time.Unix(1e9, 0).UTC()}
	for i, text := range awkward {
		runs = append(runs, lab.Run{
			Family: text, Solver: "s", Size: i, Seed: 1 << (3 * i), Status: lab.Solved, Answer: text,
			Time: 1234567, CPU: 89, Limit: time.Second, Repeats: 3, Nodes: 4, Memory: 5, Allocated: 6, Provenance: from,
		})
	}
	return append(runs, lab.Run{Status: lab.TimedOut, Answer: "unknown", Time: time.Second, Err: errors.New("-too late")})
}

func expectRuns(t *testing.T, path string, want lab.Runs) {
	t.Helper()
	got, err := lab.Load(path)
	if err != nil || len(got) != len(want) {
		t.Fatalf("%d runs, %v", len(got), err)
	}
	for i := range want {
		if !reflect.DeepEqual(got[i], want[i]) {
			t.Errorf("got %#v\nwant %#v", got[i], want[i])
		}
	}
}

func TestCSVComesBackFromASpreadsheet(t *testing.T) {
	dir := t.TempDir()
	testenv.Must(t, awkwardRuns().SaveCSV(filepath.Join(dir, "runs.csv")))
	expectRuns(t, filepath.Join(dir, "runs.csv"), awkwardRuns())
	convert := testenv.Program(t, "ssconvert")
	t.Setenv("LC_ALL", "C.UTF-8")
	testenv.Run(t, dir, convert, "runs.csv", "runs.xlsx")
	testenv.Run(t, dir, convert, "runs.xlsx", "saved.csv")
	expectRuns(t, filepath.Join(dir, "saved.csv"), awkwardRuns())
}

func TestPandasReadsTextAsText(t *testing.T) {
	dir, python := t.TempDir(), filepath.Join(filepath.Dir(testenv.Program(t, "jupyter")), "python")
	testenv.Must(t, awkwardRuns().SaveCSV(filepath.Join(dir, "runs.csv")))
	got := testenv.Run(t, dir, python, "-X", "utf8", "-c", `import pandas
runs = pandas.read_csv("runs.csv")
print(runs.seconds.dtype, runs.nodes.sum(), "~".join(runs.answer.str.removeprefix("'")))
runs.to_csv("again.csv")`)
	testenv.Expect(t, got, fmt.Sprint("float64 ", 4*len(awkward), " ", strings.Join(awkward, "~")))
	expectRuns(t, filepath.Join(dir, "again.csv"), awkwardRuns())
}

func TestCSVAsPeopleSaveIt(t *testing.T) {
	want := lab.Runs{{Family: "a, b", Size: 3, Status: lab.Solved, Answer: "unknown", Time: 1500 * time.Microsecond}}
	for _, text := range []string{
		"\ufeffSize;Status;Seconds;Family;notes\r\n3;Solved;0,0015;a, b;fine\r\n;;;;\r\n",
		"sep=;\nsize;status;seconds;family\n3;solved;1,5E-03;a, b",
		"\nfamily\tsize\tstatus\tseconds\n\na, b\t3\tsolved\t.0015 \n",
		"size,status,seconds,family  \n 3 , solved,0.0015,\"a, b\"  \n",
	} {
		expectRuns(t, written(t, "runs.csv", text), want)
	}
	for want, text := range map[string]string{
		`line 1: no column is headed "seconds"`: "size,status\n",
		"line 1: two columns":                   "size,size,status,seconds\n",
		"line 2: nodes is \"1.2E+13\": a sprea": "size,status,seconds,nodes\n1,solved,1,1.2E+13",
		"line 3: the row has 2 cells":           "size,status,seconds\n1,solved,1\n2,sol",
		"line 2: the text is not UTF-8":         "size,status,seconds,family\n1,solved,1,caf\xe9",
		"line 2: a size, time or count":         "size,status,seconds\n1,solved,NaN",
	} {
		if _, err := lab.Load(written(t, "runs.csv", text)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestHeadingsMayBeWords(t *testing.T) {
	runs, err := lab.Load(written(t, "runs.csv", "Size,Status,Seconds,CPU Seconds\n1,solved,3,2"))
	if err != nil || runs[0].CPU != 2*time.Second {
		t.Errorf("got %+v, %v", runs, err)
	}
}

// The samples are files that a release wrote. They must open for ever, so they never change.
func TestStoredFormatsOpen(t *testing.T) {
	for _, name := range []string{"runs-v1.jsonl", "runs-v1.csv"} {
		runs, err := lab.Load(filepath.Join("testdata", name))
		testenv.Must(t, err)
		from := runs[0].Provenance
		want := lab.Run{
			Family: "bars → mirror", Solver: "Grundy", Size: 4, Seed: 7, Status: lab.Solved, Answer: "1/2", Time: 1500 * time.Microsecond,
			CPU: time.Millisecond, Limit: 5 * time.Second, Repeats: 3, Nodes: 69, Memory: 4096, Allocated: 8192, Provenance: from,
		}
		if runs[0] != want || statuses(runs) != "4 solved, 5 failed, 6 out of memory, 7 timed out" || runs[1].Err.Error() != "panic: boom" ||
			fmt.Sprint(*from) != "{00c0ffee00c0ffee [] 1.0.0 go1.26.0 node1 linux/amd64, 2 cores 2 1 2026-12-31 09:00:00 +0000 UTC}" {
			t.Errorf("%s: got %#v from %v", name, runs, *from)
		}
	}
}

func FuzzLoad(f *testing.F) {
	f.Add("size;status;seconds\n1;solved;\"0,5\"")
	f.Add(`{"format":"gamenotes-runs","version":1,"id":"a","provenance":{}}` + "\n" + `{"of":"a","status":"solved","size":2}`)
	f.Fuzz(func(t *testing.T, text string) {
		path := written(t, "runs", text)
		runs, err := lab.Load(path)
		if err != nil {
			return
		}
		testenv.Must(t, runs.SaveCSV(path))
		if again, err := lab.Load(path); err != nil || statuses(again) != statuses(runs) || runs.String() == "" {
			t.Error(again, err)
		}
	})
}

func TestATableOfAnswersIsHeldToItsRecord(t *testing.T) {
	solver := func(_ context.Context, n int) (games.Decision, error) {
		if n == 16 {
			return games.Decision{}, fmt.Errorf("%w: %w", games.ErrUnknown, games.ErrMemory)
		}
		return games.Decision{Verdict: games.VerdictOf(n%3 == 0 || n == 1)}, nil
	}
	table, err := lab.Tabulate(t.Context(), `a \ b`, []int{1, 2}, lab.Range(1, 8), func(a, b int) int { return a * b }, solver)
	if !errors.Is(err, games.ErrUnknown) || !strings.Contains(err.Error(), "row 2, column 8") {
		t.Error(err)
	}
	periods := diagram.Table{
		Header: []string{"a", "observed period", "from", "to", "times seen"},
		Rows:   [][]string{{"1", "3", "2", "8", "2"}, {"2", "3", "1", "7", "2"}},
	}
	if got := lab.Periods(table); !reflect.DeepEqual(got, periods) {
		t.Errorf("got\n%v", got)
	}
	const record = "a \\ b,1,2,3,4,5,6,7,8\r\n1,yes,no,yes,no,no,yes,no,no\r\n2,no,no,yes,no,no,yes,no,unknown\r\n"
	for want, text := range map[string]string{
		"<nil>": record,
		`line 3, in row "2" under "3": the result is "yes", but "no" is recorded`: strings.Replace(record, "2,no,no,yes", "2,no,no,no", 1),
		"has 3 lines, but 4": record + "3",
	} {
		if err := lab.Compare(written(t, "table.csv", text), table); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if lab.Compare(filepath.Join(t.TempDir(), "none.csv"), table) == nil {
		t.Error("a missing record passes")
	}
}
