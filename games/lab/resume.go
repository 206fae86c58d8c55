package lab

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/gamenotes/gamenotes/games"
)

// open reads the file of results, with any that tasks on a cluster have left, and says
// which of them will not be used.
func (s *sweep) open() (err error) {
	if s.journal, err = openJournal(s.file); err != nil {
		return err
	}
	if _, err := s.newCollector().merge(); err != nil {
		return errors.Join(err, s.journal.close())
	}
	others, count := map[string]bool{}, 0
	for _, records := range s.journal.records {
		for _, r := range records {
			r.earlier = true
		}
		if s.seriesOf(records[0].Run) >= 0 && !slices.ContainsFunc(records, s.provenance.accepts) {
			others[`"`+records[len(records)-1].Provenance.Code+`"`] = true
			count++
		}
	}
	if count > 0 {
		note("%s holds %d runs of code that has changed since. They stay in the file, and are not used. To use them, add lab.Reuse(%s).",
			s.file, count, strings.Join(slices.Sorted(maps.Keys(others)), ", "))
	}
	return nil
}

// close says how many runs were not made, since no fingerprint sees all that a solver is given.
func (s *sweep) close() error {
	if s.resumed > 0 {
		note("%d of the %d runs are taken from %s, and were not made again.", s.resumed, len(s.runs), s.file)
	}
	return s.journal.close()
}

// keep adds a run to the result, as it would have ended under the sweep's time limit.
func (s *sweep) keep(r *record) {
	run := r.Run
	if run.Limit = s.limit; run.Status == TimedOut {
		run.Time = s.limit
	}
	if s.runs = append(s.runs, run); r.earlier {
		s.resumed++
	}
}

// stored returns the latest run in the file that can stand for a trial, or nil.
func (s *sweep) stored(ctx context.Context, t trial, sameInstance func(*record) bool) *record {
	if s.journal == nil {
		return nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	series, unlike := s.series[t.Series], (*record)(nil)
	for _, r := range slices.Backward(s.journal.records[runKey{series.family, series.solver, t.Size, t.Seed}]) {
		switch {
		case !s.provenance.accepts(r) || !s.withinLimits(ctx, r):
		case sameInstance(r):
			return r
		default:
			unlike = r
		}
	}
	if unlike != nil && !s.toldUnlike && ctx.Err() == nil {
		s.toldUnlike = true
		note("%q at %s is not the instance that it was in %s. Such runs are made again.", unlike.Family, unlike.place(), s.file)
	}
	return nil
}

// withinLimits reports whether a stored run would have ended alike under the sweep's limits.
func (p *plan) withinLimits(ctx context.Context, r *record) bool {
	switch r.Status {
	case Solved:
		return r.Time <= p.limit && (r.Memory <= games.Memory(ctx) || r.memoryLimit <= games.Memory(ctx))
	case TimedOut:
		return r.Limit >= p.limit
	case OutOfMemory:
		return r.Time <= p.limit && r.memoryLimit >= games.Memory(ctx)
	default:
		return true
	}
}
