package wire

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"os"
	"strconv"
	"time"

	"github.com/go-zeromq/zmq4"
)

// Connection is the content of a connection file.
type Connection struct {
	Transport       string `json:"transport"`
	IP              string `json:"ip"`
	SignatureScheme string `json:"signature_scheme"`
	Key             string `json:"key"`
	ShellPort       int    `json:"shell_port"`
	ControlPort     int    `json:"control_port"`
	StdinPort       int    `json:"stdin_port"`
	IOPubPort       int    `json:"iopub_port"`
	HeartbeatPort   int    `json:"hb_port"`
}

// ReadConnection reads a connection file.
func ReadConnection(path string) (Connection, error) {
	var c Connection
	data, err := os.ReadFile(path)
	if err != nil {
		return c, err
	}
	switch err := json.Unmarshal(data, &c); {
	case err != nil:
		return c, fmt.Errorf("%s is not a connection file: %w", path, err)
	case c.Transport != "tcp" && c.Transport != "ipc":
		return c, fmt.Errorf("%s: the transport is %q, and must be tcp or ipc", path, c.Transport)
	case c.Key != "" && c.SignatureScheme != "hmac-sha256":
		return c, fmt.Errorf("%s: the signature scheme is %q, and must be hmac-sha256", path, c.SignatureScheme)
	}
	return c, nil
}

// Endpoint returns the address of one of the connection's ports.
func (c Connection) Endpoint(port int) string {
	if c.Transport == "ipc" {
		return fmt.Sprintf("ipc://%s-%d", c.IP, port)
	}
	return "tcp://" + net.JoinHostPort(c.IP, strconv.Itoa(port))
}

// Sockets are a kernel's channels. The heartbeat looks after itself.
type Sockets struct {
	Shell, Control, Stdin, IOPub Channel

	all   []zmq4.Socket
	close context.CancelFunc
}

// Channel is one socket.
type Channel struct {
	// Received yields the messages that arrive well formed and signed.
	Received <-chan Message

	socket zmq4.Socket
	codec  Codec
}

// queueLength is how many requests can wait, as the cells of "run all" do.
const queueLength = 4096

// Listen binds a kernel's sockets.
func Listen(c Connection) (*Sockets, error) {
	ctx, cancel := context.WithCancel(context.Background())
	s := &Sockets{close: cancel}
	var failure error
	bind := func(open func(context.Context, ...zmq4.Option) zmq4.Socket, port int) zmq4.Socket {
		socket := open(ctx, zmq4.WithLogger(log.New(io.Discard, "", 0)))
		s.all = append(s.all, socket)
		failure = errors.Join(failure, socket.Listen(c.Endpoint(port)))
		return socket
	}
	codec := NewCodec(c.Key)
	s.IOPub = Channel{socket: bind(zmq4.NewPub, c.IOPubPort), codec: codec}
	s.Shell = receiving(ctx, bind(zmq4.NewRouter, c.ShellPort), codec)
	s.Control = receiving(ctx, bind(zmq4.NewRouter, c.ControlPort), codec)
	s.Stdin = receiving(ctx, bind(zmq4.NewRouter, c.StdinPort), codec)
	heartbeat := bind(zmq4.NewRouter, c.HeartbeatPort)
	if failure != nil {
		s.Close()
		return nil, failure
	}
	go receive(ctx, heartbeat, func(ping zmq4.Msg) { _ = heartbeat.Send(ping) })
	return s, nil
}

func receiving(ctx context.Context, socket zmq4.Socket, codec Codec) Channel {
	received := make(chan Message, queueLength)
	go receive(ctx, socket, func(frames zmq4.Msg) {
		if message, err := codec.Decode(frames.Frames); err == nil {
			select {
			case received <- message:
			case <-ctx.Done():
			}
		}
	})
	return Channel{Received: received, socket: socket, codec: codec}
}

func receive(ctx context.Context, socket zmq4.Socket, handle func(zmq4.Msg)) {
	for ctx.Err() == nil {
		if frames, err := socket.Recv(); err == nil {
			handle(frames)
		}
	}
}

// Send sends a message caused by parent. A front end that has gone away misses it.
func (c Channel) Send(parent Message, kind string, content any) {
	c.SendWith(nil, parent, kind, content)
}

// SendWith is Send for a message with metadata.
func (c Channel) SendWith(metadata json.RawMessage, parent Message, kind string, content any) {
	message, err := c.codec.Answer(parent, kind, content)
	if err != nil {
		return
	}
	if metadata != nil {
		message.Metadata = metadata
	}
	if c.Received == nil { // a broadcast starts with its topic
		message.Route = [][]byte{[]byte(kind)}
	}
	_ = c.socket.Send(zmq4.NewMsgFrom(c.codec.Encode(message)...))
}

// Close closes the sockets.
func (s *Sockets) Close() {
	time.Sleep(50 * time.Millisecond) // zmq4 drops the broadcasts that are still queued
	s.close()
	for _, socket := range s.all {
		_ = socket.Close() // the kernel is ending
	}
}
