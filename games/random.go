package games

import "math/rand/v2"

// Seeded returns a generator for the rulesets' Random functions. Equal seeds give equal instances.
func Seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }
