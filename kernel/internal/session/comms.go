package session

import (
	"maps"
	"sync"

	"github.com/gamenotes/gamenotes/internal/host"
	"github.com/gamenotes/gamenotes/kernel/internal/protocol"
)

// comms are the channels that cells have opened to the front end.
type comms struct {
	mu      sync.Mutex
	send    func(host.Comm)
	targets map[string]string // by id
}

// OnComm has send called with the messages that cells send on comms. Call it before
// the first cell, if there is a front end.
func (s *Session) OnComm(send func(host.Comm)) {
	s.comms.mu.Lock()
	defer s.comms.mu.Unlock()
	s.comms.send, s.comms.targets = send, map[string]string{}
}

// Comms returns the target of each open comm, by its id.
func (s *Session) Comms() map[string]string {
	s.comms.mu.Lock()
	defer s.comms.mu.Unlock()
	return maps.Clone(s.comms.targets)
}

// Deliver hands a message from the front end to the worker, and does not wait for an answer.
func (s *Session) Deliver(message host.Comm) {
	s.comms.mu.Lock()
	_, open := s.comms.targets[message.ID]
	if message.Type == "comm_close" {
		delete(s.comms.targets, message.ID)
	}
	s.comms.mu.Unlock()
	if worker := s.worker.Load(); open && worker != nil {
		worker.Send(protocol.Request{Comm: &message})
	}
}

func (c *comms) live() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.send != nil
}

func (c *comms) pass(message host.Comm) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.send == nil {
		return
	}
	switch message.Type {
	case "comm_open":
		c.targets[message.ID] = message.Target
	case "comm_close":
		delete(c.targets, message.ID)
	}
	c.send(message)
}

// closeAll tells the front end that the worker is gone.
func (c *comms) closeAll() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for id := range c.targets {
		c.send(host.Comm{Type: "comm_close", ID: id})
	}
	clear(c.targets)
}
