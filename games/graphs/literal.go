package graphs

import (
	"errors"
	"strconv"
	"strings"

	"github.com/gamenotes/gamenotes/internal/input"
)

// isLiteral reports whether text is a list of lists, or a dictionary of lists, as
// Python, NumPy and Mathematica print them.
func isLiteral(text string) bool {
	if text == "" {
		return false
	}
	rest := strings.TrimSpace(text[1:])
	if text[0] == '{' {
		rest = strings.NewReplacer(`\\`, "", `\"`, "").Replace(rest) // an escaped quote ends no name
		return strings.HasPrefix(rest, "{") || indexOutside(rest, ":") < indexOutside(rest, "}")
	}
	return text[0] == '[' && (strings.HasPrefix(rest, "[") || strings.HasPrefix(rest, "("))
}

type literalKind int8

const (
	lineEnd literalKind = iota
	atom
	opening
	closing
	comma
	colon
)

type literalToken = input.Token[literalKind]

func readLiteralToken(rest string, t *literalToken) (size int, err error) {
	t.Text = rest[:1]
	switch rest[0] {
	case '[', '(', '{':
		t.Kind = opening
	case ']', ')', '}':
		t.Kind = closing
	case ',':
		t.Kind = comma
	case ':':
		t.Kind = colon
	case '"':
		size = quotedLength(rest)
		t.Kind = atom
		t.Text, err = strconv.Unquote(rest[:size])
		return size, err
	case '\'':
		inside, _, closed := strings.Cut(rest[1:], "'")
		if !closed {
			return 0, errors.New("a quote is not closed on its line")
		}
		t.Kind, t.Text = atom, inside
		return len(inside) + 2, nil
	default:
		t.Kind, t.Text = atom, rest
		if end := strings.IndexAny(rest, "[](){},: \t"); end >= 0 {
			t.Text = rest[:end]
		}
	}
	return len(t.Text), nil
}

func splitLiteral(text string) (*table, error) {
	tokens, err := input.Scan(text, readLiteralToken)
	if err != nil {
		return nil, err
	}
	t := &table{literal: true}
	var current row
	depth, keys, done := 0, 0, false
	for i, token := range tokens {
		switch {
		case token.Kind == lineEnd || token.Kind == comma && depth > 0:
		case token.Kind == opening && depth < 2 && !done:
			depth, current.line = depth+1, token.Line
		case token.Kind == atom && depth == 2 && token.Text != "...":
			current.fields = append(current.fields, token.Text)
		case token.Kind == atom && depth == 1 && current.fields == nil && tokens[i+1].Kind == colon:
			current.fields, keys = []string{token.Text}, keys+1
		case token.Kind == colon && depth == 1 && tokens[i-1].Kind == atom:
		case token.Kind == closing && depth == 2 && current.fields != nil:
			current.quoted = true
			t.rows, current, depth = append(t.rows, current), row{}, 1
		case token.Kind == closing && depth == 1 && current.fields == nil && (keys == 0 || keys == len(t.rows)):
			depth, done = 0, true
		default:
			return nil, token.Errorf("unexpected %v in a list of edges, a matrix or a dictionary of neighbours", token)
		}
	}
	if !done {
		return nil, tokens[len(tokens)-1].Errorf("a bracket is not closed")
	}
	t.keyed = keys > 0
	return t, nil
}
