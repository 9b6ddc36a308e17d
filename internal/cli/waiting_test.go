package cli

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"lightsout/internal/testkit"
)

func TestSilentWorkShowsALineThatOutputErases(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var screen strings.Builder
		line := startWaitingLine(&screen, time.Second)
		after := func(wait time.Duration) string {
			time.Sleep(wait)
			line.mutex.Lock()
			defer line.mutex.Unlock()
			defer screen.Reset()
			return screen.String()
		}
		testkit.Want(t, "quick work", after(900*time.Millisecond), "")
		testkit.Want(t, "slow work", after(200*time.Millisecond), "\rworking, 1 s")
		testkit.Must(line.write(&screen, []byte("done\n")))
		testkit.Want(t, "after output", after(800*time.Millisecond), "\r            \rdone\n")
		line.stop()
		line.stop()
		testkit.Want(t, "once stopped", after(time.Minute), "")
	})
}
