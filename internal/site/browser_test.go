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
	"lightsout/puzzle"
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

// followHints starts with no cell in focus.
func (b browser) followHints(count int) {
	b.Helper()
	b.text("document.activeElement.blur()")
	for range count {
		b.do(chromedp.KeyEvent("h"), chromedp.KeyEvent(" "))
	}
}

func (b browser) paste(board string) {
	b.text(fmt.Sprintf(`(text.value = %q, text.dispatchEvent(new Event("input")))`, board))
}

func (b browser) want(expression, want string) {
	b.Helper()
	if got := b.text(expression); got != want {
		b.Errorf("%s is %q, want %q", expression, got, want)
	}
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
	b.do(chromedp.EmulateViewport(390, 800, chromedp.EmulateMobile, chromedp.EmulateTouch))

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
			} else if err == nil && !strings.HasPrefix(request.Request.URL, "data:") &&
				!strings.HasSuffix(request.Request.URL, "presses.svg") {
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
	b.do(chromedp.Navigate(address), chromedp.WaitVisible(chromedp.CSS("#board button:enabled")))
	return b
}

func TestPageInChromium(t *testing.T) {
	site := publish(
		t,
		Content{
			Figures: testkit.Must(report.Compute(t.Context(), testkit.Game(t, "5x5"), report.Options{})),
			Title:   hostileTitle,
		},
	)
	b := open(t, filepath.Join(site, PageName))

	shown := b.text("document.body.innerText")
	for _, figure := range []string{
		"<script>alert(1)</script>", "One board in four is solvable", "Up to symmetry counts", "canonical if",
		"33,554,432", "8,388,608", "9.9029", "1,935,294", "7,350", "5,438,080",
	} {
		if !strings.Contains(shown, figure) {
			t.Errorf("the page does not show %s", figure)
		}
	}
	got := b.text(`[[...document.querySelectorAll(".chart svg")].filter((svg) => svg.checkVisibility()).length,
		document.documentElement.scrollWidth]`)
	if got != "5,390" {
		t.Errorf("visible charts and page width are %s, want 5,390", got)
	}

	for minimum := 1; minimum <= 15; minimum++ {
		b.choose(minimum)
		b.followHints(minimum)
		b.wantStatus(fmt.Sprintf("Solved in %s: the minimum!", prose.Count(minimum, "press")))
	}

	got = b.text(`[...document.querySelectorAll("details")].map((d) => (d.open = true, d.querySelector(".scroll")))
		.filter((s) => s.scrollWidth > s.clientWidth).length`)
	if got != "0" {
		t.Errorf("%s tables are cut off", got)
	}

	// A wasted pair of presses, by the arrow keys, then the hints by touch.
	b.paste("00100/01110/00100/10001/11011") // which R2C2 is no part of
	b.do(chromedp.Click(chromedp.CSS("#playing")), chromedp.Focus(chromedp.CSS("#board button:enabled")),
		chromedp.KeyEvent(kb.ArrowDown), chromedp.KeyEvent(kb.ArrowRight), chromedp.KeyEvent(kb.Enter),
		chromedp.KeyEvent(kb.Enter))
	if got := b.text("document.activeElement.ariaLabel"); got != "row 2, column 2" {
		t.Errorf("the arrow keys led to %s", got)
	}
	b.wantStatus("2 presses so far, and 3 to go at best. The minimum is 3.")
	for presses := 3; presses <= 5; presses++ {
		b.do(chromedp.Tap(chromedp.CSS("#hint")), chromedp.Tap(chromedp.CSS("#board .hint")),
			chromedp.WaitNotPresent(chromedp.CSS("#board .hint")))
	}
	b.wantStatus("Solved in 5 presses, 2 over the minimum of 3.")
}

func TestABoardOfOnesOwn(t *testing.T) {
	b := open(t, filepath.Join(publish(t, Content{Figures: figuresOf(t, "5x5")}), PageName))
	b.do(chromedp.Click(chromedp.CSS("#clear")), chromedp.Click(chromedp.CSS("#board button")))
	b.wantStatus("This board is unsolvable. An odd number of the marked cells are lit, " +
		"and every press changes an even number of them.")
	b.want(`document.querySelectorAll("#board .proof").length`, "12")
	b.do(chromedp.Click(chromedp.CSS("#board :nth-child(2)")), chromedp.Click(chromedp.CSS("#board :nth-child(6)")))
	b.wantStatus("The minimum is 1 press: R1C1")
	b.paste("11/10")
	b.wantStatus("That is not a board of this game: write a board like 00000/00000/00000/00000/00000, " +
		"in digits below 2.")
	b.paste("-x-xx\nxxxxx\n-xxxx\nx--xx\nxx-xx")
	b.wantStatus("The minimum is 5 presses: R1C5 R2C2 R3C4 R5C1 R5C5")
	b.want("location.hash", "#01011/11111/01111/10011/11011")

	// The game outlives a visit elsewhere, and a reload.
	b.choose(12)
	b.followHints(2)
	const game = `[minimum.value, text.value, document.getElementById("status").textContent]`
	before := b.text(game)
	b.text(`document.querySelector("a[href='presses.svg']").click()`)
	b.do(chromedp.WaitNotPresent(chromedp.CSS("#board")))
	b.text("history.back()")
	b.do(chromedp.WaitVisible(chromedp.CSS("#board button")))
	b.want(game, before)
	b.do(chromedp.Reload(), chromedp.WaitVisible(chromedp.CSS("#board button")))
	b.want(game, before)
	b.text(`location.hash = "11000/10000/00000/00000/00000"`)
	b.do(chromedp.Reload(), chromedp.WaitVisible(chromedp.CSS("#board button")))
	b.wantStatus("0 presses so far, and 1 to go at best. The minimum is 1.")
}

func TestHintsAreOptimalInEveryKindOfGame(t *testing.T) {
	gate, _, err := puzzle.ParseGameFile([]byte(`{"size": "3x1", "states": 4, "goal": "012/",
		"buttons": [{"at": 0, "toggles": [0, 2]}, {"name": "</script><b>", "toggles": [1]}, {"toggles": [2, 2]}]}`))
	testkit.Check(err)
	for _, game := range []puzzle.Game{
		testkit.Game(t, "5x5 wrap"), testkit.Game(t, "cube"), testkit.Game(t, "2000 goal=on"), gate,
	} {
		figures := testkit.Must(report.Compute(t.Context(), game, report.Options{}))
		b := open(t, filepath.Join(publish(t, Content{Figures: figures}), PageName))
		for _, minimum := range []int{6, 6, 6, figures.Maximum()} {
			b.choose(minimum)
			b.followHints(minimum)
			b.wantStatus(fmt.Sprintf("Solved in %d presses: the minimum!", minimum))
		}
		// Print keeps no backgrounds.
		b.want(
			`[...document.styleSheets[0].cssRules].filter((rule) => /forced-colors.*print/.test(rule.conditionText))
				.map((rule) => (rule.media.mediaText = "all")).length`,
			"1",
		)
		b.want(`getComputedStyle(board.querySelector(":enabled")).borderColor === "rgba(0, 0, 0, 0)"`, "false")
	}
}
