package reduce

import (
	"fmt"
	"reflect"
	"slices"
	"time"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// Option changes what [Check] tries.
type Option func(*settings)

type settings struct {
	seed      uint64
	random    int
	carrying  int
	opponents int
	searching int
	timeLimit time.Duration
	// An Option is not generic, so that Seed(7) needs no type argument. These
	// hold values of the source's type, which planFor confirms.
	given   []any
	samples any
}

// Seed sets the seed of the random instances. It is 1 by default.
func Seed(seed uint64) Option { return func(s *settings) { s.seed = seed } }

// Random sets the number of random instances. It is 1,000 by default.
func Random(count int) Option { return func(s *settings) { s.random = count } }

// Carrying sets on about how many instances, spread evenly, strategies are carried
// both ways and play-by-play claims followed to the end. It is 200 by default.
func Carrying(count int) Option { return func(s *settings) { s.carrying = count } }

// Opponents has a carried strategy play so many random opponents, for games whose
// plays are endless or too many. By default it meets every sequence of replies, or
// 20 random opponents where the target is too large to solve.
func Opponents(count int) Option { return func(s *settings) { s.opponents = count } }

const usualOpponents = 20

// Searching has a carried strategy that meets random opponents meet a searching one too,
// in at most so many plays. That one follows the construction, and tries leaving it at each of its
// turns by each legal move, and then at two turns.
func Searching(plays int) Option { return func(s *settings) { s.searching = plays } }

// TimeLimit sets how long each side of each instance may take to solve before
// it counts as unknown. It is 10 seconds by default.
func TimeLimit(limit time.Duration) Option { return func(s *settings) { s.timeLimit = limit } }

// Instances adds source instances, to be tried after the small ones and before
// the random ones.
func Instances[S any](instances ...S) Option {
	return func(s *settings) {
		for _, instance := range instances {
			s.given = append(s.given, instance)
		}
	}
}

// Using replaces the source type's or the reduction's own samples.
func Using[S any](samples games.Samples[S]) Option {
	return func(s *settings) { s.samples = samples }
}

// withoutInstances applies options that were written for another type of source.
func withoutInstances(options []Option) Option {
	return func(s *settings) {
		given, samples := slices.Clip(s.given), s.samples
		for _, option := range options {
			option(s)
		}
		s.given, s.samples = given, samples
	}
}

// sourceType is what only a typed caller can say of the sources.
type sourceType struct {
	name    reflect.Type
	has     func(value any) bool
	samples func(given any) (*samples, bool) // its own, if none are given
}

func sourceTypeOf[S any]() sourceType {
	return sourceType{
		name: reflect.TypeFor[S](),
		has: func(value any) bool {
			_, ok := value.(S)
			return ok
		},
		samples: func(given any) (*samples, bool) {
			typed, ok := given.(games.Samples[S])
			if sampler, has := optional.As[games.Sampler[S]](*new(S)); has && given == nil {
				typed = sampler.Samples()
			}
			return samplesOf(typed), ok || given == nil
		},
	}
}

// plan is the settings of a check, once they are known to suit its sources.
type plan struct {
	settings
	from *samples
}

func planFor(source sourceType, own *samples, options []Option) (plan, error) {
	p := plan{settings{seed: 1, random: 1000, carrying: 200, timeLimit: 10 * time.Second}, own}
	for _, option := range options {
		option(&p.settings)
	}
	switch {
	case p.random < 0:
		return p, fmt.Errorf("reduce.Random(%d): the count cannot be negative", p.random)
	case p.carrying < 0:
		return p, fmt.Errorf("reduce.Carrying(%d): the count cannot be negative", p.carrying)
	case p.opponents < 0:
		return p, fmt.Errorf("reduce.Opponents(%d): the count cannot be negative", p.opponents)
	case p.searching < 0:
		return p, fmt.Errorf("reduce.Searching(%d): the count cannot be negative", p.searching)
	case p.timeLimit <= 0:
		return p, fmt.Errorf("reduce.TimeLimit(%v): the limit must be positive", p.timeLimit)
	}
	for _, value := range p.given {
		if !source.has(value) {
			return p, fmt.Errorf("reduce.Instances: got an instance of type %T, but the reduction starts from %v", value, source.name)
		}
	}
	if p.samples != nil || own == nil {
		var ok bool
		if p.from, ok = source.samples(p.samples); !ok {
			return p, fmt.Errorf("reduce.Using: got %T, but the reduction starts from %v", p.samples, source.name)
		}
	}
	if p.from.random == nil {
		p.random = 0
	}
	return p, nil
}
