package input

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Token is a word or a symbol of some text form, with its place. K lists the
// form's kinds of token. Its zero value is for ends, which Text then describes.
type Token[K ~int8] struct {
	Kind         K
	Text         string
	Line, Column int
}

// String returns the token as a message mentions it.
func (t Token[K]) String() string {
	if t.Kind == 0 {
		return t.Text
	}
	return fmt.Sprintf("%.40q", t.Text)
}

// Errorf returns an error at the token's place.
func (t Token[K]) Errorf(format string, args ...any) error {
	return Errorf(t.Line, t.Column, format, args...)
}

// deepest lets a scan refuse a text before it has made a token of each of millions of
// brackets. A parser may have a lower limit.
const deepest = 200_000

func nesting(token string) int {
	switch token {
	case "(", "[", "{":
		return 1
	case ")", "]", "}":
		return -1
	}
	return 0
}

// Scan splits clean text into tokens, with an end after each line. It skips
// spaces, and comments from # on. Next sets the kind and text of the token that
// starts the rest of a line, and returns how many bytes it took.
func Scan[K ~int8](text string, next func(rest string, t *Token[K]) (size int, err error)) ([]Token[K], error) {
	var tokens []Token[K]
	depth := 0
	for i, line := range strings.Split(text, "\n") {
		column := 1
		for line != "" && line[0] != '#' {
			first, size := utf8.DecodeRuneInString(line)
			if !unicode.IsSpace(first) {
				t := Token[K]{Line: i + 1, Column: column}
				var err error
				if size, err = next(line, &t); err != nil {
					return nil, t.Errorf("%w", err)
				}
				if depth = max(0, depth+nesting(t.Text)); depth > deepest {
					return nil, t.Errorf("brackets are nested more than %d deep", deepest)
				}
				tokens = append(tokens, t)
			}
			column += utf8.RuneCountInString(line[:size])
			line = line[size:]
		}
		tokens = append(tokens, Token[K]{Text: "the end of the line", Line: i + 1, Column: column})
	}
	return tokens, nil
}
