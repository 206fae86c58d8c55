package server

import (
	"encoding/json"

	"github.com/gamenotes/gamenotes/internal/host"
	"github.com/gamenotes/gamenotes/kernel/internal/wire"
)

type comm struct {
	ID     string          `json:"comm_id"`
	Target string          `json:"target_name,omitempty"`
	Data   json.RawMessage `json:"data"`
}

type commTarget struct {
	Name string `json:"target_name"`
}

type commInfoReply struct {
	reply
	Comms map[string]commTarget `json:"comms"`
}

func (s *server) commInfo(wanted commTarget) commInfoReply {
	info := commInfoReply{replyOK, map[string]commTarget{}}
	for id, target := range s.session.Comms() {
		if wanted.Name == "" || wanted.Name == target {
			info.Comms[id] = commTarget{target}
		}
	}
	return info
}

func (s *server) onComm(request wire.Message, content comm) reply {
	if request.Header.Type == "comm_open" { // cells open comms, but offer no targets
		s.sendComm(host.Comm{Type: "comm_close", ID: content.ID})
		return replyOK
	}
	_, open := s.session.Comms()[content.ID]
	s.hearing.Lock()
	if s.heard[content.ID] = request; !open || request.Header.Type == "comm_close" {
		delete(s.heard, content.ID)
	}
	s.hearing.Unlock()
	s.session.Deliver(host.Comm{Type: request.Header.Type, ID: content.ID, Data: content.Data})
	return replyOK
}

// parentOn returns the request that a message on a comm answers. A reloaded page asks
// all its widgets for their state at once, and knows each answer by its parent.
func (s *server) parentOn(commID string) wire.Message {
	s.hearing.Lock()
	defer s.hearing.Unlock()
	if request, ok := s.heard[commID]; ok {
		return request
	}
	return *s.latest.Load()
}

func (s *server) sendComm(message host.Comm) {
	if message.Data == nil {
		message.Data = json.RawMessage("{}")
	}
	s.sockets.IOPub.SendWith(message.Metadata, s.parentOn(message.ID), message.Type, comm{message.ID, message.Target, message.Data})
	if message.Type == "comm_close" {
		s.hearing.Lock()
		defer s.hearing.Unlock()
		delete(s.heard, message.ID)
	}
}
