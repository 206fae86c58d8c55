package gametest

import (
	"reflect"
	"slices"

	"github.com/gamenotes/gamenotes/games"
	"github.com/gamenotes/gamenotes/games/diagram"
	"github.com/gamenotes/gamenotes/internal/optional"
)

// checkNames holds the named moves against the options, and the diagram against the names.
func (c *checker[G]) checkNames(n *node[G], listings []listing[G]) {
	exists := map[string]bool{}
	for i, m := range c.methods {
		names, sound := c.listNames(m, n, listings[i])
		if !sound {
			return
		}
		own := make(map[games.Move]bool, len(names))
		for _, name := range names {
			if name == "" {
				c.fault("unnamed move", "a move has an empty name")
			} else if own[name] {
				c.fault("duplicate name", "two moves are named %q", name)
			}
			own[name], exists[string(name)] = true, true
		}
	}
	eachPart(reflect.ValueOf(optional.Diagram(n.position)), func(move string) {
		if move != "" && !exists[move] {
			c.fault("diagram names no move", "a part of the diagram makes the move %q, and no move has that name", move)
		}
	})
}

func (c *checker[G]) listNames(m method[G], n *node[G], options listing[G]) (names []games.Move, sound bool) {
	named := m.named(n.position)
	if named == nil {
		// A borrowed picture names the moves of another game, and nothing marks them.
		return nil, !embeds(reflect.TypeFor[G](), "Diagram")
	}
	moves := method[G]{name: m.namedName, call: func(_ G, yield func(G) bool) {
		names = names[:0]
		named(func(name games.Move, to G) bool {
			names = append(names, name)
			return yield(to)
		})
	}}
	if _, sound := c.checkMethod(moves, n); !sound {
		return nil, false
	}
	if l := c.list(moves, n.position, optionsListed); !slices.EqualFunc(l.faces, options.faces, face.same) {
		c.fault("moves disagree", "%s yields %v but %s yields %v", m.namedName, texts(l.faces), m.name, texts(options.faces))
	}
	return names, true
}

func texts(faces []face) []string {
	const shown = 12
	var all []string
	for _, f := range faces[:min(len(faces), shown)] {
		all = append(all, f.text)
	}
	if len(faces) > shown {
		all = append(all, "…")
	}
	return all
}

// eachPart visits the move of each part of a diagram, whatever its kind.
func eachPart(v reflect.Value, visit func(move string)) {
	switch v.Kind() {
	case reflect.Interface, reflect.Pointer:
		eachPart(v.Elem(), visit)
	case reflect.Slice:
		for i := range v.Len() {
			eachPart(v.Index(i), visit)
		}
	case reflect.Struct:
		if v.Type() == reflect.TypeFor[diagram.Part]() {
			visit(v.FieldByName("Move").String())
			return
		}
		for _, field := range v.Fields() {
			eachPart(field, visit)
		}
	}
}
