package site

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"lightsout/internal/testkit"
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

func (b browser) wantNotice(want string) {
	b.Helper()
	b.want("notice.textContent", want)
}

// pick chooses from a menu.
func (b browser) pick(id, value string) {
	b.text(fmt.Sprintf(`((menu) => (menu.value = %q, menu.onchange()))(document.getElementById(%q))`, value, id))
}

func (b browser) choose(minimum int) {
	b.text(fmt.Sprintf(`(minimum.value = %d, another.click())`, minimum))
}

// followHints starts with no cell in focus.
func (b browser) followHints(count int) {
	b.Helper()
	b.text("document.activeElement.blur()")
	for range count {
		b.do(chromedp.KeyEvent("h"), chromedp.KeyEvent(" "))
	}
}

// wait polls until an expression is true.
func (b browser) wait(expression string) {
	b.Helper()
	for deadline := time.Now().Add(time.Minute); b.text(expression) != "true"; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.Fatalf("waited in vain for %s at %s", expression, b.text("location.hash"))
		}
	}
}

// reachedCells gives the cells that are marked as changed by a button, counting from 0.
const reachedCells = `[...board.children].flatMap((c, i) => c.classList.contains("reached") ? [i] : [])`

// inView is true if all that a selector finds lies within the screen.
func inView(selector string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%q)].map((e) => e.getBoundingClientRect())
		.every((r) => r.top >= -1 && r.left >= 0 && r.bottom <= innerHeight && r.right <= innerWidth)`, selector)
}

// hiddenInBoxes counts the elements of the game that hold more than they show.
const hiddenInBoxes = `[...document.querySelectorAll("#play *")].filter((box) =>
	!box.closest("svg") && getComputedStyle(box).overflow !== "visible" && !box.matches("select, input") &&
	(box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1)).length`

// topOf is how far down the screen an element is.
func topOf(id string) string {
	return fmt.Sprintf("Math.round(document.getElementById(%q).getBoundingClientRect().top)", id)
}

// paste clicks in the box and inserts a text, as a user does.
func (b browser) paste(board string) {
	b.Helper()
	b.click("#text")
	testkit.Must(chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: board}))
}

// pauseBetweenTaps stands for the time that a person takes. A driver scrolls each element to the same place and taps
// at once, which the page would rightly take for a double tap.
const pauseBetweenTaps = `document.body.dispatchEvent(new MouseEvent("click", {detail: 1, clientX: -99}))`

func (b browser) click(selectors ...string) {
	b.Helper()
	for _, selector := range selectors {
		b.text(pauseBetweenTaps)
		b.do(chromedp.Click(chromedp.CSS(selector)))
	}
}

// visit opens an address afresh, as someone to whom it was sent does.
func (b browser) visit(fragment string) {
	b.Helper()
	// Another query makes it another page, of which the browser remembers nothing.
	address := b.text(`"file://" + location.pathname + "?" + history.length`) + fragment
	b.do(chromedp.Navigate(address), chromedp.WaitVisible(chromedp.CSS("#play")))
}

// A driver may return from a reload too soon, so the old page is marked, and a whole one without the mark is awaited.
const (
	markPage   = `window.isOld = true`
	isReloaded = `!window.isOld && document.readyState === "complete"`
)

func (b browser) reload() {
	b.Helper()
	b.text(markPage)
	b.do(chromedp.Reload())
	for ; b.ctx.Err() == nil; time.Sleep(20 * time.Millisecond) {
		// Asking fails while one page gives way to the other.
		if isDone, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool](isReloaded)); err == nil && isDone {
			return
		}
	}
	b.Fatal("waited in vain for a reload")
}

// backToAnotherPage presses the browser's own Back, since a script that leaves its page may be gone before it answers.
// It waits for no load, because a page that the browser has kept has none.
func (b browser) backToAnotherPage() {
	history := testkit.Must(chromedp.Run(b.ctx, chromedp.NavigationEntries()))
	before := page.NavigateToHistoryEntryParams{EntryID: history.Entries[history.CurrentIndex-1].ID}
	testkit.Must(chromedp.Call(b.ctx, page.NavigateToHistoryEntry, before))
}

// shown is the board that the page shows, as a run of its cells.
const shown = `[...board.children].map((cell) => cell.dataset.state).join("")`

func openGame(t *testing.T, game string) browser {
	t.Helper()
	return open(t, filepath.Join(publish(t, Content{Figures: figuresOf(t, game)}), PageName))
}

func (b browser) want(expression, want string) {
	b.Helper()
	if got := b.text(expression); got != want {
		b.Errorf("%s is %q, want %q", expression, got, want)
	}
}

// ownRequest matches what a page may load: what it holds itself, and the one chart that a test opens.
var ownRequest = regexp.MustCompile(`^data:|^blob:|presses\.svg$`)

// open shows a page on a phone-sized touch screen. The test fails if the page logs or fetches anything.
func open(t *testing.T, page string) browser {
	t.Helper()
	if testkit.Need(t, "chromium"); testing.Short() {
		t.Skip("starts a browser")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath("chromium"), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, stopClock := context.WithTimeout(context.Background(), 3*time.Minute)
	ctx, stopProcess := chromedp.NewExecAllocator(ctx, options...)
	ctx, stopTab := chromedp.NewContext(ctx)
	b, address := browser{t, ctx}, "file://"+page
	b.do(chromedp.EmulateViewport(390, 720, chromedp.EmulateMobile, chromedp.EmulateTouch))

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
			if err == nil && strings.HasPrefix(request.Request.URL, address) {
				loaded = true
			} else if err == nil && !ownRequest.MatchString(request.Request.URL) {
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

// print lays the page out as on paper.
func (b browser) print() {
	testkit.Must(chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"}))
}
