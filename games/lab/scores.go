package lab

import (
	"fmt"
	"strconv"
	"time"

	"github.com/gamenotes/gamenotes/games/diagram"
)

// Score sums up one solver on one family.
type Score struct {
	Family, Solver string
	// Instances are all those of the family that any solver was given. One that this solver
	// never reached, having stopped at a smaller size, counts as unsolved.
	Solved, Instances int
	// PAR2 is the mean time, where an unsolved instance counts as twice the limit.
	PAR2 time.Duration
}

// Scores show as a table.
type Scores []Score

// Scores returns a score for each curve. A family's limit is the longest that its runs
// state, or if they state none, the longest time among them.
func (runs Runs) Scores() (scores Scores) {
	instances, limits := map[runKey]bool{}, map[string]time.Duration{}
	counts := map[string]int{}
	for _, r := range runs {
		if key := (runKey{r.Family, "", r.Size, r.Seed}); !instances[key] {
			instances[key] = true
			counts[r.Family]++
		}
		limits[r.Family] = max(limits[r.Family], r.Limit, r.Time)
	}
	for _, c := range runs.Curves() {
		s := Score{Family: c.Runs[0].Family, Solver: c.Runs[0].Solver}
		total, met := 0.0, map[runKey]bool{}
		for _, r := range c.Runs {
			if met[r.key()] = true; r.Status == Solved {
				s.Solved, total = s.Solved+1, total+float64(r.Time)
			}
		}
		s.Instances = len(c.Runs) + counts[s.Family] - len(met)
		total += 2 * float64(limits[s.Family]) * float64(s.Instances-s.Solved)
		s.PAR2 = time.Duration(total / float64(s.Instances))
		scores = append(scores, s)
	}
	return scores
}

// Diagram returns a table with a row for each score.
func (scores Scores) Diagram() diagram.Diagram {
	t := diagram.Table{Header: []string{"family", "solver", "solved", "of", "PAR-2"}}
	for _, s := range scores {
		t.Rows = append(t.Rows, []string{s.Family, s.Solver, strconv.Itoa(s.Solved), strconv.Itoa(s.Instances), threeDigits(s.PAR2)})
	}
	return t
}

func (scores Scores) String() string { return fmt.Sprint(scores.Diagram()) }
