package site

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"lightsout/internal/prose"
	"lightsout/internal/testkit"
)

const (
	fivePresses = "01011/11111/01111/10011/11011"
	petersen    = `{"edges": [[0, 1], [1, 2], [2, 3], [3, 4], [4, 0], [0, 5], [1, 6], [2, 7], [3, 8], [4, 9],
		[5, 7], [7, 9], [9, 6], [6, 8], [8, 5]]}`
	levers = `{"size": "3x1", "states": 4, "goal": "012/", "buttons": [{"name": "left lever", "toggles": [0, 2]},
		{"name": "</script><b>", "toggles": [1]}, {"name": "right lever", "toggles": [2]}]}`
)

func TestReadingOnAPhone(t *testing.T) {
	t.Parallel()
	b := open(t,
		filepath.Join(publish(t, Content{Figures: figuresOf(t, "5x5"), About: About{Title: hostileTitle}}), PageName))
	b.text(`document.querySelectorAll("details").forEach((details) => (details.open = true))`)
	text := strings.ToLower(b.text("document.body.innerText"))
	for _, figure := range []string{
		"<script>alert(1)</script>", "one board in four is solvable", "up to symmetry counts", "canonical if",
		"minimal sets counts", "under each picture is its number", "33,554,432", "9.9029", "1,935,294", "5,438,080",
	} {
		testkit.Want(t, figure, strings.Contains(text, figure), true)
	}
	b.want(`[...document.querySelectorAll(".chart svg")].filter((svg) => svg.checkVisibility()).length`, "5")
	const cutOff = `[...document.querySelectorAll("details .scroll, #status")]
		.filter((s) => s.scrollWidth > s.clientWidth || s.scrollHeight > s.clientHeight).length`
	b.want(cutOff, "0")
	b.want("document.documentElement.scrollWidth", "390")
	b.text(`document.documentElement.style.fontSize = "200%"`)
	b.want("document.documentElement.scrollWidth", "390")

	b = openGame(t, "17x17")
	b.want(`[...document.querySelectorAll("sup")].every((s) => parseFloat(getComputedStyle(s).fontSize) > 11)`, "true")
	b.choose(199)
	b.click("#marking")
	b.wait(`board.querySelectorAll(".hint").length === 199`)
}

func TestPlayingByKeyboardAndByTouch(t *testing.T) {
	t.Parallel()
	b := openGame(t, "5x5")
	for minimum := 1; minimum <= 15; minimum += 2 {
		b.choose(minimum)
		b.followHints(minimum)
		b.wantStatus(fmt.Sprintf("Solved in %s: the minimum!", prose.Count(minimum, "press")))
	}

	// A wasted pair of presses, by the arrow keys, then the hints by touch.
	b.visit("#00100/01110/00100/10001/11011") // which R2C2 is no part of
	b.do(chromedp.Focus(chromedp.CSS("#board button:enabled")), chromedp.KeyEvent(kb.ArrowDown),
		chromedp.KeyEvent(kb.ArrowRight), chromedp.KeyEvent(kb.Enter), chromedp.KeyEvent(kb.Enter))
	b.want("document.activeElement.ariaLabel", "row 2, column 2")
	b.wantStatus("2 presses so far, and 3 to go at best. The minimum is 3.")

	// Neither way of looking at the solution loses the start or the count.
	b.click("#setting", "#playing")
	b.wantStatus("2 presses so far, and 3 to go at best. The minimum is 3. Press, in any order: R2C3, R5C1, R5C5.")
	b.click("#marking")
	for range 3 {
		b.do(chromedp.Tap(chromedp.CSS("#hint")), chromedp.WaitVisible(chromedp.CSS("#board .hint")))
		b.text(pauseBetweenTaps)
		b.do(chromedp.Tap(chromedp.CSS("#board .hint")), chromedp.WaitNotPresent(chromedp.CSS("#board .hint")))
		b.text(pauseBetweenTaps)
	}
	b.wantStatus("Solved in 5 presses, 2 over the minimum of 3.")
}

func TestABoardOfOnesOwn(t *testing.T) {
	t.Parallel()
	b := openGame(t, "5x5")
	b.click("#clear")
	b.want("setting.checked", "true")
	b.click("#board button")
	b.wantStatus("This board is unsolvable. An odd number of the marked lights are lit, " +
		"and every press changes an even number of them. At best 1 light stays wrong (R1C1), as now.")
	b.want(`board.querySelectorAll(".proof").length`, "12")
	b.click("#board :nth-child(2)", "#board :nth-child(6)")
	b.wantStatus("The minimum is 1 press: R1C1. Choose Play to follow it.")
	b.want(`board.querySelectorAll(".hint").length`, "0")
	b.click("#playing")
	b.want(`board.querySelectorAll(".hint").length`, "1")
	b.click("#marking", "#setting", "#hint")
	b.want("playing.checked", "true")
	b.click("#board .hint")
	b.wantStatus("Solved in 1 press: the minimum!")

	for _, text := range []string{
		"-x-xx\nxxxxx\n-xxxx\nx--xx\nxx-xx", `["01011", "11111", "01111", "10011", "11011"]`,
		"[[0,1,0,1,1],\n[1,1,1,1,1], [0,1,1,1,1], [1,0,0,1,1], [true,true,false,1.0,1]]",
		"board = [0 1 0 1 1; 1 1 1 1 1; 0 1 1 1 1; 1 0 0 1 1; 1 1 0 1 1];",
	} {
		b.click("#clear")
		b.paste(text)
		b.want("location.hash", "#"+fivePresses)
	}
	// Browsing the minima keeps the board.
	b.do(chromedp.Focus(chromedp.CSS("#minimum")), chromedp.KeyEvent(kb.ArrowDown))
	b.click("#playing")
	for range 5 {
		b.click("#board .hint")
	}
	b.wantStatus("Solved in 5 presses: the minimum!")
	b.paste("01011/1111/01111/10011/11011")
	b.wantNotice("That is rows of 5, 4, 5, 5 and 5 cells. A board of this game is 5 rows of 5 cells, each 0 or 1.")
	b.wantStatus("")
}

func TestAnAddressOpensWhatItsSenderSees(t *testing.T) {
	t.Parallel()
	b := openGame(t, "3x3 goal=on shape=010/111/010")
	for _, address := range []string{"#_1_/010/_1_", "#_1_/010/_1", "#010/010/010", "#_1_%2F010%2F_1_"} {
		b.visit(address)
		b.want(shown, "_1_010_1_")
	}
	b.click("#board :nth-child(2)")
	const seen = "[" + shown + `, document.getElementById("status").textContent]`
	before := b.text(seen)
	b.want("location.hash", "#010/010/010&moves=0")
	b.visit(b.text("location.hash"))
	b.want(seen, before)

	// The game outlives a visit elsewhere.
	b.do(chromedp.Navigate(b.text(`document.querySelector("a[href='presses.svg']").href`)))
	b.want(`document.getElementById("board")`, "null")
	b.backToAnotherPage()
	b.do(chromedp.WaitVisible(chromedp.CSS("#board button:enabled")))
	b.want(seen, before)
	b.click("#undo")
	b.want(shown, "_1_010_1_")
	b.click("#clear")
	b.want(shown, "_0_000_0_")
	b.visit("#010/010/010&moves=99")
	b.want(shown, "_1_010_1_")
}

func TestLeversAreListedPlainlyAndStayStill(t *testing.T) {
	t.Parallel()
	b := openGame(t, levers)
	b.paste("313/")
	b.wantStatus("0 presses so far, and 3 to go at best. The minimum is 3. " +
		"Press, in any order: left lever, right lever\u00a0×2.")
	const places = `[...document.querySelectorAll("#levers button, #hint")].map((b) => [b.offsetLeft, b.offsetTop])`
	before := b.text(places)
	for _, control := range []string{"#marking", "#hint", "#levers .hint", "#hint"} {
		b.click(control)
		b.want(places, before)
	}
}

func TestHintsAreOptimalInEveryKindOfGame(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"cube", "2000 goal=on", "4x4 states=3 goal=same", levers} {
		b := openGame(t, name)
		for _, minimum := range []string{"6", b.text("minimum.lastChild.value")} {
			b.text(fmt.Sprintf(`(minimum.value = %s, another.click())`, minimum))
			b.followHints(testkit.Must(strconv.Atoi(minimum)))
			b.wantStatus(fmt.Sprintf("Solved in %s presses: the minimum!", minimum))
		}
		// Print keeps no backgrounds.
		b.print()
		b.want(`getComputedStyle(board.querySelector(":enabled")).borderColor === "rgba(0, 0, 0, 0)"`, "false")
	}
}

func TestEachModeEndsWhereAnotherBegins(t *testing.T) {
	t.Parallel()
	b := openGame(t, "5x5")
	b.text("(wiring.click(), document.getElementById('clear').click(), board.firstChild.click())")
	b.want("[wiring.ariaPressed, "+shown+".slice(0, 2)]", "false,10")
	b.text("wiring.click()")
	b.want("[wiring.ariaPressed, playing.checked]", "true,true")
	b.text("document.getElementById('clear').click()")
	b.choose(5)
	b.wantStatus("0 presses so far, and 5 to go at best. The minimum is 5.")
	b.want("playing.checked", "true")
}
