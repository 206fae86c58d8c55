package lab

import (
	"context"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"reflect"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/reduce"
)

// Instances is a named family of instances, made by [Family], [RandomFamily] or [Through].
type Instances[P any] struct {
	name, origin string
	random       bool
	build        func(size int, seed uint64) P
}

// Family returns the family that has one instance of each size.
func Family[P any](name string, instance func(size int) P) Instances[P] {
	return Instances[P]{name, name, false, func(size int, _ uint64) P { return instance(size) }}
}

// RandomFamily returns a family of random instances. The generator's state
// depends on the seed and the size alone, so every solver meets the same ones.
func RandomFamily[P any](name string, instance func(size int, random *rand.Rand) P) Instances[P] {
	return Instances[P]{name, name, true, func(size int, seed uint64) P {
		stream := fnv.New64a()
		fmt.Fprint(stream, seed, size)
		return instance(size, rand.New(rand.NewPCG(seed, stream.Sum64())))
	}}
}

// Through returns what a reduction makes of a family. Sizes remain those of the sources.
// In a sweep, an answer of yes or no must be the same for a source and for its image.
func Through[S, T any](r reduce.Reduction[S, T], family Instances[S]) Instances[T] {
	return Instances[T]{family.name + " → " + r.Name(), family.origin, family.random, func(size int, seed uint64) T {
		return r.Apply(family.build(size, seed)).Target
	}}
}

// series is one solver on one family, with their types hidden.
type series struct {
	family, origin, solver string
	random                 bool
	prepare                func(size int, seed uint64) problem
}

// problem is an instance, and the call that solves it.
type problem struct {
	instance any
	solve    func(context.Context) (games.Result, error)
}

// Series measures one solver on one family. The solver goes by the name of its
// function.
func Series[P any, R games.Result](family string, instance func(size int) P, solver func(context.Context, P) (R, error)) Option {
	return Solver(functionName(solver), solver, Family(family, instance))
}

// Solver measures a named solver on each of the given families. It panics if
// there is none.
func Solver[P any, R games.Result](name string, solver func(context.Context, P) (R, error), families ...Instances[P]) Option {
	if len(families) == 0 {
		panic(fmt.Sprintf("lab.Solver(%q): want at least one family to solve", name))
	}
	return func(p *plan) {
		for _, family := range families {
			p.add(series{family.name, family.origin, name, family.random, func(size int, seed uint64) problem {
				instance := family.build(size, seed)
				return problem{instance, func(ctx context.Context) (games.Result, error) { return solver(ctx, instance) }}
			}})
		}
	}
}

// add numbers a solver whose name is taken, so that two series never merge.
func (p *plan) add(s series) {
	s.family, s.solver = strings.ToValidUTF8(s.family, "?"), strings.ToValidUTF8(s.solver, "?") // as a file will have them
	name := s.solver
	if name == "" {
		name = "solver"
	}
	taken := func(other series) bool { return other.family == s.family && other.solver == s.solver }
	for n := 2; slices.ContainsFunc(p.series, taken); n++ {
		s.solver = fmt.Sprintf("%s %d", name, n)
	}
	p.series = append(p.series, s)
}

// functionName returns "Grundy" for solve.Grundy, and "" for a function literal.
func functionName(function any) string {
	full := runtime.FuncForPC(reflect.ValueOf(function).Pointer()).Name()
	full = regexp.MustCompile(`ᐧ(fn|\d+)`).ReplaceAllString(full, "") // a cell's names carry serial numbers
	match := regexp.MustCompile(`\.(?:func\d+|(\pL[\pL\d_]*))(?:\[.*\])?(?:-fm)?$`).FindStringSubmatch(full)
	if match == nil {
		return ""
	}
	return match[1]
}
