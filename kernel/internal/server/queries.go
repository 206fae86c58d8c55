package server

import (
	"encoding/json"
	"unicode/utf8"

	"github.com/gamenotes/gamenotes/internal/host"
	"github.com/gamenotes/gamenotes/kernel/internal/notebook"
	"github.com/gamenotes/gamenotes/kernel/internal/protocol"
	"github.com/gamenotes/gamenotes/kernel/internal/session"
	"github.com/gamenotes/gamenotes/kernel/internal/wire"
)

type kernelInfoReply struct {
	reply
	ProtocolVersion       string            `json:"protocol_version"`
	Implementation        string            `json:"implementation"`
	ImplementationVersion string            `json:"implementation_version"`
	Language              notebook.Language `json:"language_info"`
	Banner                string            `json:"banner"`
	HelpLinks             []wire.Empty      `json:"help_links"`
}

func kernelInfo() kernelInfoReply {
	return kernelInfoReply{
		reply: replyOK, ProtocolVersion: wire.Version, Implementation: "gamenotes", ImplementationVersion: host.Version, Language: notebook.Go(),
		Banner: "gamenotes: Go, and the complexity of games. Type %help for help.", HelpLinks: []wire.Empty{},
	}
}

type shutdown struct {
	reply
	Restart bool `json:"restart"`
}

type historyReply struct {
	reply
	History []string `json:"history"`
}

// query is a request about a place in some code.
type query struct {
	Code   string `json:"code"`
	Cursor int    `json:"cursor_pos"` // in code points
}

// offset returns the cursor's place in bytes.
func (q query) offset() int {
	remaining := q.Cursor
	for offset := range q.Code {
		if remaining <= 0 {
			return offset
		}
		remaining--
	}
	return len(q.Code)
}

type completeReply struct {
	reply
	Matches  []string `json:"matches"`
	Start    int      `json:"cursor_start"`
	End      int      `json:"cursor_end"`
	Metadata struct {
		Types []typedMatch `json:"_jupyter_types_experimental,omitempty"`
	} `json:"metadata"`
}

type typedMatch struct {
	Text  string `json:"text"`
	Type  string `json:"type"`
	Start int    `json:"start"`
	End   int    `json:"end"`
}

func (s *server) complete(q query) completeReply {
	choices, start := s.session.Complete(q.Code, q.offset())
	answer := completeReply{
		reply: replyOK, Matches: []string{},
		Start: utf8.RuneCountInString(q.Code[:start]), End: utf8.RuneCountInString(q.Code[:q.offset()]),
	}
	for _, choice := range choices {
		answer.Matches = append(answer.Matches, choice.Name)
		answer.Metadata.Types = append(answer.Metadata.Types, typedMatch{choice.Name, choice.Kind, answer.Start, answer.End})
	}
	return answer
}

type inspectReply struct {
	reply
	Found    bool                       `json:"found"`
	Data     map[string]json.RawMessage `json:"data"`
	Metadata wire.Empty                 `json:"metadata"`
}

func (s *server) inspect(q query) inspectReply {
	text := s.session.Explain(q.Code, q.offset())
	if text == "" {
		return inspectReply{reply: replyOK, Data: map[string]json.RawMessage{}}
	}
	return inspectReply{reply: replyOK, Found: true, Data: protocol.TextBundle(text).Data}
}

type isCompleteReply struct {
	reply
	Indent *string `json:"indent,omitempty"`
}

func isComplete(q query) isCompleteReply {
	status, indent := session.Completeness(q.Code)
	if status == "incomplete" {
		return isCompleteReply{reply{status}, &indent}
	}
	return isCompleteReply{reply: reply{status}}
}
