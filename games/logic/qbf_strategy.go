package logic

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"sync"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/internal/budget"
)

// QBFStrategy is a formula's verdict, with a way for the winner to play: ∃ if the
// formula is true, and ∀ if it is false.
type QBFStrategy struct {
	QBFResult
	player *qbfPlayer
}

// Strategy decides q as [SolveQBF] does, and returns the winner's strategy. If
// search decides, that is the Skolem or Herbrand functions of its proof. If
// refinement does, it plays the recovered gates, and finds the other values by
// solving on with all that it has learnt. So ctx must last as long as the strategy
// is used, and q must not change meanwhile.
func (q QBF) Strategy(ctx context.Context) (QBFStrategy, error) {
	return q.strategy(ctx, race)
}

func (q QBF) strategy(ctx context.Context, method qbfMethod) (QBFStrategy, error) {
	p := &qbfPlayer{ctx: ctx, meter: budget.Start(ctx)}
	var err error
	if p.formula, err = q.inOrder(&p.meter); err != nil {
		return QBFStrategy{}, err
	}
	var end ending
	switch m := &p.meter; {
	case !m.Reserve(p.formula.tableBytes()):
	case games.PlainSearch(ctx):
		end = evaluateQBF(p.formula.Prefix, p.formula.Matrix, m)
	default:
		p.engine, end = p.formula.decide(method, true, m)
	}
	result, err := p.formula.result(end, &p.meter)
	if err != nil {
		return QBFStrategy{QBFResult: result}, err
	}
	p.universal = !end.truth
	if len(result.Witness) > 0 {
		p.first.next = map[string]*qbfTurn{"": {values: end.values}}
	}
	return QBFStrategy{result, p}, nil
}

// Reply returns the winner's values for the rest of the current block. The play
// has a literal for each earlier variable, in the order of the prefix, after the
// free variables in increasing order. The same play always gets the same reply. If
// the winner has strayed from the strategy, Reply solves the position afresh, and
// it is an error if that is lost.
func (s QBFStrategy) Reply(play []Literal) ([]Literal, error) {
	p := s.player
	switch {
	case p == nil:
		return nil, errors.New("there is no strategy: the formula was not decided")
	case len(play) >= len(p.formula.Prefix):
		return nil, fmt.Errorf("the game is over after %d moves", len(p.formula.Prefix))
	case !p.owns(len(play)):
		return nil, fmt.Errorf("move %d is the loser's", len(play)+1)
	}
	values := make([]bool, len(play))
	for i, literal := range play {
		if literal.Variable() != p.formula.former(i) {
			return nil, fmt.Errorf("move %d is %d, but must set variable %d", i+1, literal, p.formula.former(i))
		}
		values[i] = literal > 0
	}
	turn, err := p.reply(values)
	var reply []Literal
	for i := 0; i < len(turn) && p.owns(len(play)+i); i++ {
		reply = append(reply, p.formula.former(len(play)+i).Literal(turn[i]))
	}
	return reply, err
}

// Plan is the strategy as a [games.Plan], whose moves are literals such as "-7".
func (s QBFStrategy) Plan(play []games.Move) (games.Move, error) {
	literals := make([]Literal, len(play))
	for i, move := range play {
		number, err := strconv.Atoi(string(move))
		if err != nil {
			return "", fmt.Errorf("move %d is %q, which is no literal", i+1, move)
		}
		literals[i] = Literal(number)
	}
	reply, err := s.Reply(literals)
	if err != nil {
		return "", err
	}
	return games.Move(strconv.Itoa(int(reply[0]))), nil
}

// qbfPlayer remembers its turns, since what the engine would choose changes as it
// learns.
type qbfPlayer struct {
	ctx       context.Context
	formula   orderedQBF
	universal bool // who wins

	lock   sync.Mutex
	meter  budget.Meter
	engine qbfEngine // nil under plain search
	first  qbfTurn   // an empty one, before any move
}

type qbfTurn struct {
	values []bool
	next   map[string]*qbfTurn // by the loser's moves since this turn began
}

func (p *qbfPlayer) owns(place int) bool { return p.formula.Prefix[place].Universal == p.universal }

// reply returns values for the variables after the play, to the end of their block
// or further.
func (p *qbfPlayer) reply(play []bool) ([]bool, error) {
	if p.engine == nil {
		return p.solveAfresh(play)
	}
	p.lock.Lock()
	defer p.lock.Unlock()
	turn, start := &p.first, 0
	var answers []byte
	for place := 0; ; place++ {
		if !p.owns(place) {
			answers = strconv.AppendBool(answers, play[place])
			continue
		}
		if place >= start+len(turn.values) {
			var err error
			if turn, err = p.turnAfter(turn, answers, play[:place]); err != nil {
				return nil, err
			}
			start, answers = place, answers[:0]
		}
		if place == len(play) {
			return turn.values[place-start:], nil
		}
		if play[place] != turn.values[place-start] {
			return p.solveAfresh(play)
		}
	}
}

func (p *qbfPlayer) turnAfter(last *qbfTurn, answers []byte, play []bool) (*qbfTurn, error) {
	if known := last.next[string(answers)]; known != nil {
		return known, nil
	}
	if !p.meter.Live() {
		return nil, p.meter.Err
	}
	const perTurn = 320
	values, ok := p.engine.Reply(play)
	if p.meter.Reserve(int64(perTurn + len(answers) + len(values))); p.meter.Err != nil {
		return nil, p.meter.Err
	}
	if !ok {
		return nil, errors.New("the strategy has reached a lost position, which is a fault in gamenotes")
	}
	if last.next == nil {
		last.next = map[string]*qbfTurn{}
	}
	turn := &qbfTurn{values: values}
	last.next[string(answers)] = turn
	return turn, nil
}

func (p *qbfPlayer) solveAfresh(play []bool) ([]bool, error) {
	played := func(l Literal) bool { return int(l.Variable()) <= len(play) }
	left := QBF{Prefix: p.formula.Prefix[len(play):]}
	for _, clause := range p.formula.Matrix {
		if !slices.ContainsFunc(clause, func(l Literal) bool { return played(l) && play[l.Variable()-1] == (l > 0) }) {
			left.Matrix = append(left.Matrix, slices.DeleteFunc(slices.Clone(clause), played))
		}
	}
	result, err := SolveQBF(p.ctx, left)
	if err != nil {
		return nil, err
	}
	if len(result.Witness) == 0 {
		return nil, errors.New("play has left the strategy, and the position is lost")
	}
	values := make([]bool, len(result.Witness))
	for i, literal := range result.Witness {
		values[i] = literal > 0
	}
	return values, nil
}
