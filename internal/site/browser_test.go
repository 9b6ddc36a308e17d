package site

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"lightsout/internal/prose"
	"lightsout/internal/testkit"
	"lightsout/report"
)

type browser struct {
	*testing.T
	ctx context.Context
}

func (b browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.Fatal(err)
	}
}

func (b browser) text(expression string) string {
	b.Helper()
	return testkit.Must(chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+expression+")")))
}

func (b browser) wantStatus(want string) {
	b.Helper()
	if got := b.text(`document.getElementById("status").textContent`); got != want {
		b.Fatalf("the status is %q, want %q", got, want)
	}
}

func (b browser) choose(minimum int) {
	b.text(fmt.Sprintf(`(minimum.value = %d, minimum.dispatchEvent(new Event("change")))`, minimum))
}

// open shows a page on a phone-sized touch screen. The test fails if the page logs or fetches anything.
func open(t *testing.T, page string) browser {
	t.Helper()
	testkit.Need(t, "chromium")
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath("chromium"), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, stopClock := context.WithTimeout(context.Background(), 3*time.Minute)
	ctx, stopProcess := chromedp.NewExecAllocator(ctx, options...)
	ctx, stopTab := chromedp.NewContext(ctx)
	b, address := browser{t, ctx}, "file://"+page
	b.do(chromedp.EmulateViewport(375, 800, chromedp.EmulateMobile, chromedp.EmulateTouch))

	console, requests, loaded := chromedp.Console(ctx), chromedp.Events(ctx, network.RequestWillBeSent), false
	var watchers sync.WaitGroup
	watchers.Go(func() {
		for message, err := range console {
			if err == nil {
				t.Errorf("the console shows %+v", message)
			}
		}
	})
	watchers.Go(func() {
		for request, err := range requests {
			if err == nil && request.Request.URL == address {
				loaded = true
			} else if err == nil && !strings.HasPrefix(request.Request.URL, "data:") {
				t.Errorf("the page requests %s", request.Request.URL)
			}
		}
	})
	t.Cleanup(func() {
		stopTab()
		stopProcess()
		stopClock()
		if watchers.Wait(); !loaded {
			t.Error("requests were not being watched")
		}
	})
	b.do(chromedp.Navigate(address), chromedp.WaitVisible(chromedp.CSS("#board button")))
	return b
}

func TestPageInChromium(t *testing.T) {
	site := publish(t, Content{Figures: testkit.Must(report.Compute(t.Context(), testkit.Game(t, "5x5"), report.Options{})), Title: hostileTitle})
	b := open(t, filepath.Join(site, PageName))

	shown := b.text("document.body.innerText")
	for _, figure := range []string{"<script>alert(1)</script>", "33,554,432", "8,388,608", "9.9029", "1,935,294", "7,350", "5,438,080"} {
		if !strings.Contains(shown, figure) {
			t.Errorf("the page does not show %s", figure)
		}
	}
	if got := b.text(`[[...document.querySelectorAll(".chart svg")].filter((svg) => svg.checkVisibility()).length, document.documentElement.scrollWidth]`); got != "5,375" {
		t.Errorf("visible charts and page width are %s, want 5,375", got)
	}

	for minimum := 1; minimum <= 15; minimum++ {
		b.choose(minimum)
		b.do(chromedp.Focus(chromedp.CSS("#board button")))
		for range minimum {
			b.do(chromedp.KeyEvent("h"), chromedp.KeyEvent(" "))
		}
		b.wantStatus(fmt.Sprintf("Solved in %s: the minimum!", prose.Count(minimum, "press")))
	}

	// A wasted pair of presses, by the arrow keys, then the hints by touch.
	b.choose(3)
	b.do(chromedp.Click(chromedp.CSS("#another")), chromedp.Focus(chromedp.CSS("#board button")),
		chromedp.KeyEvent(kb.ArrowDown), chromedp.KeyEvent(kb.ArrowRight), chromedp.KeyEvent(kb.Enter), chromedp.KeyEvent(kb.Enter))
	if got := b.text("document.activeElement.ariaLabel"); got != "row 2, column 2" {
		t.Errorf("the arrow keys led to %s", got)
	}
	b.wantStatus("2 presses so far. The minimum is 3.")
	for presses := 3; presses <= 5; presses++ {
		b.do(chromedp.Tap(chromedp.CSS("#hint")), chromedp.Tap(chromedp.CSS("#board .hint")), chromedp.WaitNotPresent(chromedp.CSS("#board .hint")))
	}
	b.wantStatus("Solved in 5 presses, 2 over the minimum of 3.")
}
