package site

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"lightsout/analyze"
	"lightsout/internal/testkit"
)

// longPack has sixty levels. The second mirrors the first, the third has a wrong par and the last is unsolvable.
func longPack(t *testing.T) string {
	t.Helper()
	text, game := "name,game,board,par\nDébut,3x3,110/100/000,1\nB,3x3,011/001/000,1\nC,3x3,111/111/111,7\n",
		testkit.Game(t, "8x2")
	solver := testkit.Must(analyze.NewSolver(game))
	for n := 4; n < 60; n++ {
		board := fmt.Sprintf("%08b/10000000", n)
		text += fmt.Sprintf("Room %d,%s,%s,%d\n", n, game, board, solver.Solve(testkit.Board(board)).MinPresses)
	}
	return publishPack(t, text+"Last,2x1,10/,\n")
}

const shownCards = `[...levels.querySelectorAll("li:not([hidden]) i")].map((number) => number.textContent)`

func TestTheFindingsLeadToTheirLevels(t *testing.T) {
	t.Parallel()
	b := open(t, longPack(t))
	b.want("findings.innerText", "Unsolvable: 60\nWrong par: 3\nDuplicate: 2")
	b.want(`new Set([...levels.querySelectorAll("mark")].map((mark) => getComputedStyle(mark).color)).size`, "2")
	b.click(`#findings a[href="#level=3"]`)
	b.wait(`marks.innerText === "Par is 7, but the minimum is 5"`)
	b.want("document.title.startsWith('Level 3 of 60: C') && document.activeElement === level", "true")
	b.want(inView("#marks, #board, #status"), "true")
	b.click("#previous")
	b.wait(`marks.innerText === "The same as level 1, mirrored"`)
	b.click("#marks a")
	b.wait(`location.hash === "#level=1"`)
	b.visit("#level=60")
	b.want(`/^Unsolvable\. .*change one light of R1C1 R1C2/.test(marks.innerText)`, "true")
}

func TestTheListIsNarrowedAndSearched(t *testing.T) {
	t.Parallel()
	b := open(t, longPack(t))
	b.pick("only-kind", "marked")
	b.want(shownCards, "2,3,60")
	b.pick("only-game", "0")
	b.want(shownCards, "2,3")
	for wanted, level := range map[string]string{"041": "41", "room 17": "17", "las": "60", "DEBUT": "1"} {
		b.text(fmt.Sprintf("(wanted.value = %q, finder.requestSubmit())", wanted))
		b.wait(fmt.Sprintf(`level.textContent.startsWith("Level %s ")`, level))
	}
	b.text(`(wanted.value = "61", finder.requestSubmit())`)
	b.want("found.textContent", "No level matches “61”.")
}

func TestBackReturnsToThePlaceInTheList(t *testing.T) {
	t.Parallel()
	b := open(t, longPack(t))
	place, before := topOf("card-41"), scrollToCard(b, "card-41")
	b.click("#card-41 a")
	b.wait(inView("#board"))
	b.click("#board button")
	b.text("history.back()")
	b.wait(`document.activeElement.parentElement.id === "card-41"`)
	b.want(place, before)

	b.do(chromedp.KeyEvent(kb.ArrowRight))
	b.want("document.activeElement.parentElement.id", "card-42")
	b.want(`levels.querySelectorAll("a:not([tabindex='-1'])").length`, "1")
}

func TestNextStaysUnderTheFinger(t *testing.T) {
	t.Parallel()
	b := open(t, longPack(t))
	b.visit("#level=1")
	before := b.text("JSON.stringify(next.getBoundingClientRect())")
	for level := 2; level <= 4; level++ {
		b.click("#next")
		b.wait(fmt.Sprintf(`level.textContent.startsWith("Level %d ")`, level))
		b.want("JSON.stringify(next.getBoundingClientRect())", before)
	}
}

func TestEnterOnNextOnlyEverGoesToTheNextLevel(t *testing.T) {
	t.Parallel()
	b := open(t, longPack(t))
	b.visit("#level=58")
	b.do(chromedp.Focus(chromedp.CSS("#next")))
	for _, level := range []string{"59", "60", "60"} {
		b.do(chromedp.KeyEvent(kb.Enter))
		b.wait(`document.title.startsWith("Level ` + level + ` ")`)
		b.want("location.hash", "#level="+level)
	}
}

func TestAReloadKeepsTheFilterAndThePlace(t *testing.T) {
	t.Parallel()
	b := open(t, longPack(t))
	b.pick("only-game", "1")
	b.text(`document.getElementById("card-41").scrollIntoView({block: "center"})`)
	b.wait(`history.state.place?.id === "levels"`)
	seen := "[" + shownCards + ", found.textContent, " + topOf("card-41") + "]"
	before := b.text(seen)
	b.reload()
	b.want(seen, before)
}

func TestAllLevelsLeadsToTheListThoughTheOpenLevelIsFilteredOut(t *testing.T) {
	t.Parallel()
	b := open(t, longPack(t))
	b.visit("#level=30")
	b.pick("only-kind", "marked")
	b.click("#all")
	b.want("[document.activeElement.parentElement.id, "+inView("#card-60")+"]", "card-60,true")
	b.pick("only-game", "1")
	b.click("#all")
	b.want("[document.activeElement.id, "+inView("#finder")+"]", "only-kind,true")
}

func TestTheOpenLevelsCardKeepsItsPresses(t *testing.T) {
	t.Parallel()
	b := open(t, longPack(t))
	b.visit("#level=41&moves=0.1")
	b.click("#all", "#card-41 a")
	b.wait(inView("#board"))
	b.want("location.hash", "#level=41&moves=0.1")
	b.text("history.back()")
	b.wait(inView("#card-41"))
	b.visit("#level=")
	b.want("level.textContent", "Level 1 of 60: Début")
}

func TestTheRestOfAFindingIsALinkToItsLevels(t *testing.T) {
	t.Parallel()
	b := open(t, publishPack(t, "111/111/111\n\n"+strings.Repeat("110/100/000\n\n", 24)))
	b.click("#findings [data-kind]")
	b.want("[found.textContent, "+inView("#card-3")+"]", "Showing 23 of 25 levels.,true")
	b.text("history.back()")
	b.wait(`found.textContent === "" && ` + inView("#findings"))
}

// thousandsOfLevels are named by their numbers.
func thousandsOfLevels(t *testing.T) string {
	t.Helper()
	var text strings.Builder
	game := testkit.Game(t, "5x5")
	text.WriteString("name,board\n")
	for n := 1; n <= 3000; n++ {
		fmt.Fprintf(&text, "%d,%s\n", n, game.Press(game.Goal(), game.BoardNumbered(uint64(n))))
	}
	return publishPack(t, text.String())
}

// driven is a browser of any make.
type driven interface {
	text(expression string) string
	wait(expression string)
	click(selectors ...string)
	reload()
}

// scrollToCard returns how far down the screen the card then is. WebKit's driver may return from a visit before the
// script has put the board above the list.
func scrollToCard(b driven, id string) (top string) {
	b.wait(`document.getElementById("play")?.hidden === false`)
	b.text(fmt.Sprintf(`document.getElementById(%q).scrollIntoView({block: "center"})`, id))
	return b.text(topOf(id))
}

// keepThePlaceAmongThousands starts at the top of that pack's page.
func keepThePlaceAmongThousands(t *testing.T, b driven) {
	t.Helper()
	isAt := func(id, top string) string { return fmt.Sprintf("Math.abs(%s - %s) < 2", topOf(id), top) }
	before := scrollToCard(b, "card-850")
	b.click("#card-850 a")
	b.wait(inView("#board") + ` && level.textContent === "Level 850 of 3000"`)
	b.click("#board button")
	b.reload()
	b.wait(inView("#board") + ` && location.hash === "#level=850&moves=0" && history.state.place?.id === "play"`)
	b.text("history.back()")
	b.wait(`document.activeElement.parentElement.id === "card-850" && ` + isAt("card-850", before))

	b.text(`(wanted.value = "2,521", finder.requestSubmit())`)
	b.wait(inView("#board") + ` && location.hash === "#level=2521"`)
	b.reload()
	b.click("#all")
	b.wait(inView("#card-2521"))
	before = b.text(topOf("card-2521") + " + 1000")
	b.text("scrollBy(0, -1000)")
	b.wait("Math.abs(history.state.place?.top - " + topOf("levels") + ") < 1")
	testkit.Want(t, "the place after scrolling up", b.text(isAt("card-2521", before)), "true")
	b.reload()
	b.wait(isAt("card-2521", before))
}

func TestThePlaceIsKeptAmongThousandsOfLevels(t *testing.T) {
	t.Parallel()
	b := open(t, thousandsOfLevels(t))
	keepThePlaceAmongThousands(t, b)
	b.want(`document.querySelector("#card-123 a").innerText.split("123").length`, "2")
}

func TestNextFollowsTheFilterAndPreviousFindsThePresses(t *testing.T) {
	t.Parallel()
	b := open(t, longPack(t))
	b.visit("#level=3&foo=1&moves=4&bar")
	b.pick("only-kind", "marked")
	b.want("[previous.hash, next.hash, filtered.checkVisibility()]", "#level=2,#level=60,true")
	// The driver's own Space would scroll even where the page prevents that, since it always sends the character too.
	const mayScroll = `next.dispatchEvent(new KeyboardEvent("keydown", {key: " ", cancelable: true}))`
	b.want(mayScroll, "false")
	b.wait(`level.textContent.startsWith("Level 60 ")`)
	b.click("#previous")
	b.wait(`level.textContent.startsWith("Level 3 ")`)
	b.want("location.hash", "#level=3&moves=4")
	b.click("#restart", "#previous")
	b.wait(`level.textContent.startsWith("Level 2 ")`)
	b.click("#next")
	b.wait(`level.textContent.startsWith("Level 3 ")`)
	b.want(shown, "111111111")
	b.click("#unfilter")
	b.want("[next.hash, filtered.checkVisibility()]", "#level=4,false")
}

func TestACleanLinkOpensALevelAfresh(t *testing.T) {
	t.Parallel()
	b := open(t, longPack(t))
	b.visit("#level=3&moves=4")
	for _, away := range []string{"#level=3&moves=4", "#level=9"} {
		b.text(fmt.Sprintf("location.hash = %q", away))
		b.text(`location.hash = "#level=3"`)
		b.wait(shown + ` === "111111111"`)
		b.text("board.firstChild.click()")
	}
}

// countTaps counts those that the page lets through.
const countTaps = `addEventListener("click", (tap) => (window.taps = (window.taps ?? 0) + +tap.isTrusted))`

// doubleTap taps twice where an element is, with time between for the page to move.
func (b browser) doubleTap(selector string) {
	b.Helper()
	var x, y float64
	testkit.Must(fmt.Sscan(b.text(fmt.Sprintf(`((r) => [r.x + r.width / 2, r.y + r.height / 2].join(" "))
		(document.querySelector(%q).getBoundingClientRect())`, selector)), &x, &y))
	// The page goes by the taps' own times, so a busy machine does not make them two single ones.
	start := time.Now()
	for tap := range 2 {
		at := input.TimeSinceEpoch(float64(start.UnixMilli())/1000 + 0.15*float64(tap))
		for _, kind := range []input.DispatchMouseEventType{"mousePressed", "mouseReleased"} {
			testkit.Must(chromedp.Call(b.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{
				Type: kind, X: x, Y: y, Button: input.MouseButtonLeft, ClickCount: int64(tap + 1), Timestamp: at,
			}))
		}
		time.Sleep(150 * time.Millisecond)
	}
}

func TestADoubleTapActsOnceWhereThePageMoves(t *testing.T) {
	t.Parallel()
	b := open(t, publishPack(t, "111/111/111\n\n"+strings.Repeat("110/100/000\n\n", 40)))
	for selector, want := range map[string]string{
		"#findings a": "#level=3", "#findings [data-kind]": "#level=1", "#all": "#level=1", "#card-30 a": "#level=30",
		"#finder button": "#level=7",
	} {
		b.visit("#level=1")
		b.text(fmt.Sprintf(`(wanted.value = 7, document.querySelector(%q).scrollIntoView({block: "center"}))`,
			selector))
		b.text(countTaps)
		b.doubleTap(selector)
		b.want("[location.hash, window.taps]", want+",1")
	}
	b.visit("#level=1")
	b.doubleTap("#board button")
	b.want("location.hash", "#level=1&moves=0.0")
	b.doubleTap("#next")
	b.want("location.hash", "#level=3")
}

func TestADoubleTapOnHintShowsNoMoreThanAHint(t *testing.T) {
	t.Parallel()
	b := openGame(t, "5x5")
	b.visit("#" + fivePresses)
	b.text(`hint.scrollIntoView({block: "end"})`)
	b.text(countTaps)
	b.doubleTap("#hint")
	b.want(`[marking.checked, board.querySelectorAll(".hint").length, window.taps]`, "false,1,1")
}

func TestThePageSaysThatItIsLoadingUntilItsScriptRuns(t *testing.T) {
	t.Parallel()
	page := longPack(t)
	beforeTheList, _, _ := strings.Cut(string(testkit.Must(os.ReadFile(page))), `id="findings"`)
	testkit.Want(t, "said early", strings.Contains(beforeTheList, "Loading the levels…"), true)
	open(t, page).want("loading.checkVisibility()", "false")
}
