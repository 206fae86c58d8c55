package toppling

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gamenotes/gamenotes/internal/budget"
)

// Verify simulates every case of the contract, in every order and at every relative timing
// of its pushes, and returns the number of runs. Finitely many cover them all: once the
// gadget is still, it makes no difference how much later the next push comes.
//
// The error for a broken contract gives the delays that show it, for [Gadget.Try]. If time
// or memory runs out, the error wraps games.ErrUnknown.
func (g Gadget) Verify(ctx context.Context) (runs int, err error) {
	if len(g.contract) == 0 {
		return 0, fmt.Errorf("%s has no contract to verify", g.name)
	}
	v := verifier{Gadget: g, meter: budget.Start(ctx)}
	for _, c := range g.contract {
		v.push, v.fall = strings.Fields(c.Push), strings.Fields(c.Fall)
		if err := v.extend(Delays{}, -1, 0); err != nil {
			return v.runs, err
		}
	}
	return v.runs, nil
}

type verifier struct {
	Gadget
	meter      budget.Meter
	push, fall []string
	runs       int
}

// extend tries each way to add the remaining pushes, no earlier than the latest so far,
// which is v.push[last] with the delay now. Pushes at one time are added in order.
func (v *verifier) extend(delays Delays, last, now int) error {
	bytes := 3 * int64(v.board.rows+2*(shortestLead+now)) * int64(v.board.cols)
	if !v.meter.Live() || !v.meter.Reserve(bytes) {
		return v.meter.Err
	}
	defer v.meter.Release(bytes)
	start, top := v.rigged(delays)
	end := start.Final()
	if len(delays) == len(v.push) {
		v.runs++
		return v.judge(delays, end, top)
	}
	for i, name := range v.push {
		if _, done := delays[name]; done {
			continue
		}
		// A push with the delay end.steps, or any greater one, finds everything still.
		for delay := now; delay <= end.steps; delay++ {
			if delay == now && i < last {
				continue
			}
			more := maps.Clone(delays)
			more[name] = delay
			if err := v.extend(more, i, delay); err != nil {
				return err
			}
		}
	}
	return nil
}

func (v *verifier) judge(delays Delays, end Position, top int) error {
	for _, port := range v.ports {
		from, fault := end.pushed[v.lead(port, top, 0)], ""
		_, pushed := delays[port.Name]
		switch wanted := slices.Contains(v.fall, port.Name); {
		case pushed && port.Input && from != north:
			fault = "lets a wave out"
		case pushed:
		case wanted && from == 0:
			fault = "stays standing"
		case !wanted && from != 0:
			fault = "falls"
		}
		if fault != "" {
			return fmt.Errorf("%s breaks its contract: with %#v, %s %s", v.name, delays, port.Name, fault)
		}
	}
	return nil
}
