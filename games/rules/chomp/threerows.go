package chomp

import "github.com/gamenotes/gamenotes/internal/budget"

// threeRows returns the rows of p, or of its transpose, if there are at most three.
func (p Position) threeRows() (rows [3]int, ok bool) {
	lengths := p.Lengths()
	switch {
	case len(lengths) <= 3:
		copy(rows[:], lengths)
	case lengths[0] <= 3:
		copy(rows[:], transpose(lengths))
	default:
		return rows, false
	}
	return rows, true
}

// losingTops holds at [q][r], for q ≥ r, the one length t for which the rows t,
// q and r are a P-position once the lower two are cut down to t. There is only
// one because a longer top row can be bitten back to it.
type losingTops [][]int32

// loses looks three rows up, after filling the table at least up to limit.
func (t *losingTops) loses(m *budget.Meter, rows, limit [3]int) bool {
	if rows[1] >= len(*t) || rows[2] >= len((*t)[rows[1]]) {
		*t = tabulate(m, max(limit[1], rows[1]), max(limit[2], rows[2]))
	}
	return *t != nil && int((*t)[rows[1]][rows[2]]) == rows[0]
}

// tabulate fills the table up to [maxQ][maxR]. If [q-1][r] is below q, then the
// cut makes it the answer for q too. Otherwise the answer is the least length
// that no bite in the lower rows turns into a P-position: the least that is at
// no [a][r] with a < q, and at no [q][b] with b < r. For a < r, a bite in the
// second row shortens the third too, so [a][r] stands for [a][a].
func tabulate(m *budget.Meter, maxQ, maxR int) losingTops {
	words := (maxQ+maxR+2)/64 + 1 // an entry avoids at most q+r lengths, and 0
	if !m.Reserve(int64(maxR+3) * int64(8*words+24)) {
		return nil
	}
	var table losingTops
	var inColumn []lengthSet
	onDiagonal, inRow := make(lengthSet, words), make(lengthSet, words)
	onDiagonal.add(0)
	for q := range maxQ + 1 {
		width := min(q, maxR) + 1
		if !m.Live() || !m.Reserve(int64(4*width+48)) {
			return nil
		}
		if q <= maxR {
			inColumn = append(inColumn, append(lengthSet(nil), onDiagonal...))
		}
		clear(inRow)
		row := make([]int32, width)
		for r := range row {
			if q > 0 && int(table[q-1][min(r, q-1)]) < q {
				row[r] = table[q-1][min(r, q-1)]
			} else {
				row[r] = leastOutside(inRow, inColumn[r])
			}
			inRow.add(row[r])
			inColumn[r].add(row[r])
		}
		if q <= maxR {
			onDiagonal.add(row[q])
		}
		table = append(table, row)
		m.Nodes += int64(width)
	}
	return table
}

type lengthSet []uint64

func (s lengthSet) add(length int32) { s[length/64] |= 1 << (length % 64) }

func leastOutside(a, b lengthSet) int32 {
	word := 0
	for ^(a[word] | b[word]) == 0 {
		word++
	}
	return int32(64*word + lowest(^(a[word] | b[word])))
}
