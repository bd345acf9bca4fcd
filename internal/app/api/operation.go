package api

import (
	"context"
	"encoding/json"
	"reflect"
	"strconv"
	"strings"

	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/locale"
)

// An Operation is a row of the table.
type Operation struct {
	Name, Route string
	// A field of Request tagged `in` travels in the "path" or the "query", or is the whole "body". The rest are JSON.
	// An Answer of wire.File is a download.
	Request, Answer reflect.Type
	Streams         bool // it has many answers, sent as they come
	MaxBody         int64
	Creates         bool // it stores something new, so a server limits its rate
	Patient         bool // it may outlast a request's usual time
	Stored          bool // it reads or changes stored games
	Whole           bool // it stands for all of them
	Glances         bool // it only reads, and too often for a device to sync after each
	Served          bool // it needs a server

	run func(c *Call, ctx context.Context, send func(any)) error
}

// A Call is one request, and who makes it.
type Call struct {
	*Core
	Param func(name string) string // of the path or the query
	Body  []byte
	Words *locale.Catalogue

	Browser string // names the browser, whoever uses it
	Holder  string // names its guest or its present player, whose games these are
	Visitor string // whose share of the engines it spends
	Address string // where it is on the network
	// Site is how other devices reach the app, unless it is LocalOnly.
	Site      string
	LocalOnly bool
}

// Run gives send the operation's answer, or each of them. An error is for Explain.
func (op Operation) Run(ctx context.Context, c *Call, send func(answer any)) error {
	switch {
	case int64(len(c.Body)) > op.MaxBody && op.Request == reflect.TypeFor[wire.FileRequest]():
		return wire.Refusal{Code: wire.ErrTooLarge.Code, Message: c.Words.T("import.too-large")}
	case int64(len(c.Body)) > op.MaxBody:
		return wire.ErrTooLarge
	case op.Served && c.Rooms == nil:
		return wire.ErrNotFound
	}
	return op.run(c, ctx, send)
}

func stream[Request, Answer any](name, route string, run func(*Call, context.Context, Request, func(Answer)) error) Operation {
	return Operation{
		Name: name, Route: route, Request: reflect.TypeFor[Request](), Answer: reflect.TypeFor[Answer](), Streams: true, MaxBody: MaxBody,
		run: func(c *Call, ctx context.Context, send func(any)) error {
			var request Request
			if err := c.decode(&request, strings.HasPrefix(route, "POST ")); err != nil {
				return err
			}
			return run(c, ctx, request, func(answer Answer) { send(answer) })
		},
	}
}

// Value is an operation with one answer.
func Value[Request, Answer any](name, route string, run func(*Call, context.Context, Request) (Answer, error)) Operation {
	op := stream(name, route, func(c *Call, ctx context.Context, request Request, send func(Answer)) error {
		answer, err := run(c, ctx, request)
		if err == nil {
			send(answer)
		}
		return err
	})
	op.Streams = false
	return op
}

func (op Operation) upTo(bytes int64) Operation { op.MaxBody = bytes; return op }
func (op Operation) creating() Operation        { op.Creates = true; return op }
func (op Operation) patient() Operation         { op.Patient = true; return op }
func (op Operation) whole() Operation           { op.Whole = true; return op }
func (op Operation) glancing() Operation        { op.Glances = true; return op }
func (op Operation) served() Operation          { op.Served = true; return op }

// decode fills a request in. One with no field in its JSON takes any body.
func (c *Call) decode(request any, hasBody bool) error {
	target := reflect.ValueOf(request).Elem()
	fields := reflect.VisibleFields(target.Type())
	for _, field := range fields {
		if hasBody && !field.Anonymous && field.Tag.Get("in") == "" {
			if json.Unmarshal(c.Body, request) != nil {
				return wire.ErrBadRequest
			}
			break
		}
	}
	for _, field := range fields {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch into, in := target.FieldByIndex(field.Index), field.Tag.Get("in"); {
		case in == "":
		case in == "body":
			into.SetBytes(c.Body)
		case into.CanInt():
			number, _ := strconv.Atoi(c.Param(name)) // absent is 0
			into.SetInt(int64(number))
		default:
			into.SetString(c.Param(name))
		}
	}
	return nil
}

func stored(operations ...Operation) []Operation {
	for i := range operations {
		operations[i].Stored = true
	}
	return operations
}
