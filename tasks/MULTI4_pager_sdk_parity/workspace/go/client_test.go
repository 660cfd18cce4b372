package pager

import (
	"errors"
	"strings"
	"testing"
)

type recorder struct{ frames []string }

func (r *recorder) Transmit(frame string) error {
	r.frames = append(r.frames, frame)
	return nil
}

func TestAShortMessageIsOneFrame(t *testing.T) {
	modem := &recorder{}
	client := Client{Modem: modem, Limits: Belt}
	sent, err := client.Send(4711, "Stand down")
	if sent != 1 || err != nil {
		t.Fatalf("sent %d, error %v", sent, err)
	}
	frame := modem.frames[0]
	if !strings.HasPrefix(frame, "4711|1|") || !strings.HasSuffix(frame, "|Stand down") {
		t.Errorf("frame %q", frame)
	}
}

func TestImpossibleLimitsAreRefused(t *testing.T) {
	if _, err := Split("Stand down", Limits{Size: 2, Parts: 4}); !errors.Is(err, ErrLimits) {
		t.Errorf("error %v", err)
	}
}
