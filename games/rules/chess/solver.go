package chess

import (
	"context"
	"errors"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/rules/chess/internal/ending"
	"github.com/gamenotes/gamenotes/games/rules/chess/internal/mate"
	"github.com/gamenotes/gamenotes/games/rules/chess/internal/men"
	"github.com/gamenotes/gamenotes/games/solve"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// SolveScore looks for a near mate by either side, and with few men then builds an endgame
// table. With more, it goes on looking in turns with the general solver, which can show a draw.
func (p Position) SolveScore(ctx context.Context, _, _ int) (games.BestScore, error) {
	if p.squares == "" {
		return games.BestScore{}, nil
	}
	meter := budget.Start(ctx)
	best := p.bestScore(ctx, &meter)
	if meter.Err != nil {
		best = games.BestScore{}
	}
	best.Effort = meter.Effort()
	return best, meter.Err
}

// generalBytes is the memory that the general solver gets for each position searched for a mate.
const generalBytes = 32

func (p Position) bestScore(ctx context.Context, m *budget.Meter) games.BestScore {
	b, mates := p.board(), judge(mate.New(m).Mates)
	nextTurn, generalSpent := int64(searchesBeforeTable), false
	for moves := 0; m.Live(); moves++ {
		switch {
		case mates(b, moves):
			return playing(sign(b.Mover), mates.line(m, b, b.Mover, moves))
		case mates.doomed(b, moves):
			return playing(-sign(b.Mover), mates.line(m, b, b.Mover.Opponent(), moves))
		case m.Nodes < nextTurn && moves < 100 || generalSpent && moves < maxDepth:
			continue
		case hasTable(b):
			return byTable(m, b)
		}
		spare := games.Memory(ctx) - m.Used()
		nextTurn = 4 * max(nextTurn, m.Nodes)
		result, err := solve.AlphaBeta(games.WithMemory(ctx, min(nextTurn*generalBytes, spare)), p)
		if m.Nodes += result.Nodes; err == nil {
			return playing(result.Score, result.Line)
		} else if generalSpent || !errors.Is(err, games.ErrMemory) {
			m.Fail(err)
		}
		generalSpent = nextTurn*generalBytes >= spare
	}
	return games.BestScore{}
}

func playing(score int, line []games.Move) games.BestScore {
	if len(line) == 0 {
		return games.BestScore{Score: score}
	}
	return games.BestScore{Score: score, Move: line[0], Then: line[1:]}
}

func byTable(m *budget.Meter, b *men.Board) games.BestScore {
	tables := ending.New(m)
	value, winner := tables.Probe(b), b.Mover
	if value == ending.Drawn {
		return playing(0, drawnLine(m, tables, b))
	} else if value.Loses() {
		winner = winner.Opponent()
	}
	return playing(sign(winner), tableJudge(tables).line(m, b, winner, value.Moves()))
}

// drawnLine holds a draw until stalemate or a repetition, which it takes when it can.
func drawnLine(m *budget.Meter, tables *ending.Tables, b *men.Board) (line []games.Move) {
	met := map[string]bool{}
	key := func() string { return string(men.AppendKey(nil, b.Shape, b.Squares, b.State)) }
	for !met[key()] && m.Live() {
		met[key()] = true
		legal := b.Legal(nil)
		holding := leadingTo(b, legal, func() bool { return tables.Probe(b) == ending.Drawn }, len(legal))
		if len(holding) == 0 {
			break
		}
		move := append(leadingTo(b, holding, func() bool { return met[key()] }, 1), holding...)[0]
		line = append(line, name(b, move, legal))
		b.Make(move)
	}
	return line
}
