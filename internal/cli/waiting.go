package cli

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"
)

// waitingLine tells someone at a terminal that the command is still at work, whenever nothing else has for a while.
// It covers the work that has no bar, because it cannot tell how far it has come. A nil one does nothing.
type waitingLine struct {
	terminal io.Writer
	ticker   *time.Ticker
	stopped  chan struct{}

	mutex     sync.Mutex // held during every write, so that a full pipe does not count as work
	isOff     bool
	started   time.Time
	lastWrite time.Time
	isMidLine bool // the cursor stands after someone else's text, such as a bar
	shown     int  // characters
}

func startWaitingLine(terminal io.Writer, silence time.Duration) *waitingLine {
	now := time.Now()
	w := &waitingLine{terminal: terminal, started: now, lastWrite: now}
	w.ticker, w.stopped = time.NewTicker(silence/4), make(chan struct{})
	go func() {
		for {
			select {
			case <-w.ticker.C:
				w.showAfter(silence)
			case <-w.stopped:
				return
			}
		}
	}()
	return w
}

func (w *waitingLine) showAfter(silence time.Duration) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if !w.isOff && !w.isMidLine && time.Since(w.lastWrite) >= silence {
		text := fmt.Sprintf("working, %.0f s", time.Since(w.started).Seconds())
		fmt.Fprint(w.terminal, "\r", text)
		w.shown = len(text)
	}
}

func (w *waitingLine) erase() {
	if w.shown > 0 {
		fmt.Fprint(w.terminal, "\r", strings.Repeat(" ", w.shown), "\r")
		w.shown = 0
	}
}

// write is for any text that may reach the terminal.
func (w *waitingLine) write(to io.Writer, data []byte) (int, error) {
	if w == nil || len(data) == 0 {
		return to.Write(data)
	}
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.erase()
	n, err := to.Write(data)
	w.lastWrite, w.isMidLine = time.Now(), isTerminal(to) && !strings.ContainsRune("\r\n", rune(data[len(data)-1]))
	return n, err
}

// stop erases the line for good.
func (w *waitingLine) stop() {
	if w == nil {
		return
	}
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if !w.isOff {
		w.erase()
		w.ticker.Stop()
		close(w.stopped)
	}
	w.isOff = true
}
