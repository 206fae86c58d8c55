package viz

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"gonum.org/v1/plot"
)

// sizeTicks marks whole numbers only, in steps of 1, 2 or 5 times a power of ten.
func sizeTicks(low, high float64) []plot.Tick {
	most := 14.0
	if high >= 10000 {
		most = 7
	}
	step := 1.0
	for i := 0; (high-low)/step > most; i++ {
		step *= []float64{2, 2.5, 2}[i%3]
	}
	var ticks []plot.Tick
	for i := range int(most) + 1 {
		if size := (math.Ceil(low/step) + float64(i)) * step; size <= high {
			ticks = append(ticks, plot.Tick{Value: size, Label: strconv.FormatFloat(size, 'f', 0, 64)})
		}
	}
	return ticks
}

// timeTicks labels each power of ten seconds in its own unit. A short axis has
// labels at 2 and 5 as well, and a long one no minor ticks.
func timeTicks(low, high float64) []plot.Tick {
	low = max(low, 1e-12)
	decades := math.Log10(high / low)
	var ticks []plot.Tick
	for power := int(math.Floor(math.Log10(low))) - 1; power < 12; power++ {
		for digit := 1; digit <= 9; digit++ {
			tick := plot.Tick{Value: float64(digit) * math.Pow10(power)}
			if digit == 1 || decades < 2.1 && (digit == 2 || digit == 5) || decades < 0.9 {
				tick.Label = timeLabel(digit, power)
			}
			if low <= tick.Value && tick.Value <= high && (digit == 1 || decades < 8.1) {
				ticks = append(ticks, tick)
			}
		}
	}
	return ticks
}

// timeLabel spells digit × 10^power seconds.
func timeLabel(digit, power int) string {
	units, unit := []string{"s", "ms", "µs", "ns"}, 0
	for ; power < 0 && unit < len(units)-1; unit++ {
		power += 3
	}
	return strconv.FormatFloat(float64(digit)*math.Pow10(power), 'f', max(0, -power), 64) + " " + units[unit]
}

// countTicks labels the powers of ten.
func countTicks(low, high float64) []plot.Tick {
	return decadeTicks(low, high, func(power int) string {
		if high < 2e6 {
			return fmt.Sprint(math.Pow10(power%3)) + strings.Repeat(",000", power/3)
		}
		raised := []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")
		return "10" + strings.Map(func(digit rune) rune { return raised[digit-'0'] }, strconv.Itoa(power))
	})
}

func byteTicks(low, high float64) []plot.Tick {
	return decadeTicks(low, high, func(power int) string {
		return fmt.Sprint(math.Pow10(power%3), " ", []string{"B", "kB", "MB", "GB", "TB", "PB", "EB"}[power/3])
	})
}

// decadeTicks marks the whole numbers of one digit and then zeros. A long axis has no minor ticks.
func decadeTicks(low, high float64, label func(power int) string) []plot.Tick {
	var ticks []plot.Tick
	for power := range 19 {
		for digit := 1; digit <= 9; digit++ {
			tick := plot.Tick{Value: float64(digit) * math.Pow10(power)}
			if digit == 1 {
				tick.Label = label(power)
			}
			if low <= tick.Value && tick.Value <= high && (digit == 1 || high/low < 2e8) {
				ticks = append(ticks, tick)
			}
		}
	}
	return ticks
}
