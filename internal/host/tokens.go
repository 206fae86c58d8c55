package host

import (
	"cmp"
	"go/scanner"
	"go/token"
)

// Tokens returns the tokens of Go source, which are the same whatever its comments and layout.
func Tokens(source string) (tokens []string) {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(source)), []byte(source), nil, 0)
	for {
		_, kind, text := s.Scan()
		switch last := len(tokens) - 1; kind {
		case token.EOF:
			return tokens
		case token.SEMICOLON:
			text = ";"
		case token.RPAREN, token.RBRACE:
			if last >= 0 && (tokens[last] == "," || tokens[last] == ";") {
				tokens = tokens[:last]
			}
		}
		tokens = append(tokens, cmp.Or(text, kind.String()))
	}
}
