package site

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"lightsout/internal/testkit"
)

// longPack has sixty levels. The second mirrors the first, the third has a wrong par and the last is unsolvable.
func longPack(t *testing.T) string {
	t.Helper()
	text, game := "name,game,board,par\nA,3x3,110/100/000,\nB,3x3,011/001/000,\nC,3x3,111/111/111,7\n",
		testkit.Game(t, "8x2")
	for n := 4; n < 60; n++ {
		text += fmt.Sprintf("Room %d,%s,%08b/10000000,\n", n, game, n)
	}
	return publishPack(t, text+"Last,2x1,10/,\n")
}

const shownCards = `[...levels.querySelectorAll("li:not([hidden]) i")].map((number) => number.textContent)`

func TestTheFindingsLeadToTheirLevels(t *testing.T) {
	b := open(t, longPack(t))
	b.want("findings.innerText", "Unsolvable: 60\nWrong par: 3\nDuplicate: 2")
	b.want(`new Set([...levels.querySelectorAll("mark")].map((mark) => getComputedStyle(mark).color)).size`, "2")
	b.click(`#findings a[href="#level=3"]`)
	b.wait(`marks.innerText === "Par is 7, but the minimum is 5"`)
	b.want("document.title.startsWith('Level 3 of 60: C') && board.contains(document.activeElement)", "true")
	b.want(inView("#marks, #board, #status"), "true")
	b.click("#previous")
	b.wait(`marks.innerText === "The same as level 1, mirrored"`)
	b.click("#marks a")
	b.wait(`location.hash === "#level=1"`)
	b.visit("#level=60")
	b.want(`/^Unsolvable\. .*change one light of R1C1 R1C2/.test(marks.innerText)`, "true")
}

func TestTheListIsNarrowedAndSearched(t *testing.T) {
	b := open(t, longPack(t))
	b.click("#only-marked")
	b.want(shownCards, "2,3,60")
	b.text(`((menu) => (menu.value = 0, menu.onchange()))(document.getElementById("only-game"))`)
	b.want(shownCards, "2,3")
	for wanted, level := range map[string]string{"41": "41", "room 17": "17", "las": "60"} {
		b.text(fmt.Sprintf("(wanted.value = %q, finder.requestSubmit())", wanted))
		b.wait(fmt.Sprintf(`level.textContent.startsWith("Level %s ")`, level))
	}
	b.text(`(wanted.value = "61", finder.requestSubmit())`)
	b.want("found.textContent", "No level has the number or name “61”.")
}

func TestBackReturnsToThePlaceInTheList(t *testing.T) {
	b := open(t, longPack(t))
	const place = `Math.round(document.getElementById("card-41").getBoundingClientRect().top)`
	b.text(`document.getElementById("card-41").scrollIntoView({block: "center"})`)
	before := b.text(place)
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
	b := open(t, longPack(t))
	b.visit("#level=1")
	before := b.text("JSON.stringify(next.getBoundingClientRect())")
	for level := 2; level <= 4; level++ {
		b.click("#next")
		b.wait(fmt.Sprintf(`level.textContent.startsWith("Level %d ")`, level))
		b.want("JSON.stringify(next.getBoundingClientRect())", before)
	}
}
