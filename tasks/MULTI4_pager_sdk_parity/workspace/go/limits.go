// Package pager sends call-outs to «vendor» satellite pagers.
package pager

import "errors"

var (
	ErrLimits  = errors.New("pager: no pager has these limits")
	ErrEmpty   = errors.New("pager: the message is empty")
	ErrTooLong = errors.New("pager: the message has too many parts")
)

// Limits are those of one model of pager.
type Limits struct {
	Size  int // of one part
	Parts int // of one message
}

// Part is one page on the pager's screen.
type Part struct {
	Tag  string
	Text string
}

var (
	Belt    = Limits{Size: 80, Parts: 4}
	Vehicle = Limits{Size: 160, Parts: 9}
)

func (l Limits) check() error {
	if l.Size < 8 || l.Parts < 2 || l.Parts > 9 {
		return ErrLimits
	}
	return nil
}
