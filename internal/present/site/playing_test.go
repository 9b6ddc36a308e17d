package site

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"lightsout/internal/testkit"
)

func TestAButtonShowsTheLightsThatItChanges(t *testing.T) {
	t.Parallel()
	b := openGame(t, "3x3")
	b.visit("#110/100/000")
	b.do(chromedp.Focus(chromedp.CSS("#board button")), chromedp.KeyEvent(kb.ArrowRight))
	b.want(reachedCells, "0,1,2,4")

	b = openGame(t, levers)
	b.visit("#313/")
	b.want(`help.textContent.split(",")[0]`, "Tap a button under the board")
	b.do(chromedp.Tap(chromedp.CSS("#wiring")))
	b.wait("wires.checkVisibility()")
	b.want(reachedCells, "0,2")
	b.text(pauseBetweenTaps)
	b.do(chromedp.Tap(chromedp.CSS("#levers :nth-child(2)")))
	b.wait(`wires.textContent.startsWith("</script><b> adds 1 to R1C2.")`)
	b.want("["+reachedCells+","+shown+"]", "1,313")
	b.want(inView("#board, #levers, #wires"), "true")
}

func TestEachKindOfGameIsDrawnAsItself(t *testing.T) {
	t.Parallel()
	b := openGame(t, petersen)
	b.want(`[...board.children].map((vertex) => vertex.textContent).join("")`, "0123456789")
	b.want(`backdrop.querySelector("path").getAttribute("d").split("L").length - 1`, "15")
	b.want(`document.title.includes("graph") && !document.title.includes("10×1")`, "true")

	b = openGame(t, "cube")
	b.want(`[...backdrop.querySelectorAll("text")].map((face) => face.textContent)`, "top,left,front,right,back,bottom")

	b = openGame(t, "3x3 hex")
	b.want(`((first, second, below) => Math.round(10 * (below - first) / (second - first)))
		(...[0, 1, 3].map((cell) => board.children[cell].getBoundingClientRect().left))`, "5")
}

func TestOnlyALitLightIsPressedInLitOnlyPlay(t *testing.T) {
	t.Parallel()
	b := openGame(t, "3x3 lit-only")
	b.visit("#100/000/000")
	b.click("#board :nth-child(2)")
	b.wantNotice("R1C2 is off. Only a light that is on can be pressed.")
	b.want(shown, "100000000")
	b.want(`document.getElementById("status").textContent.startsWith("0 presses so far")`, "true")
	b.click("#marking")
	b.wantNotice("")
	order := strings.Split(b.text(`[...board.querySelectorAll(".hint")].map((cell) => cell.dataset.mark)`), ",")
	b.want(`parseInt(board.firstChild.dataset.mark)`, "1")
	b.want(`document.getElementById("status").textContent.includes("in this order: R1C1, ")`, "true")
	b.click("#marking")
	b.followHints(len(order))
	b.want(`document.getElementById("status").textContent.endsWith("the minimum!")`, "true")
}

func TestAPageShowsAndTakesItsSymbols(t *testing.T) {
	t.Parallel()
	site := publish(t, Content{Figures: figuresOf(t, "3x1 states=3"), About: About{Symbols: "RGB"}})
	b := open(t, site+"/"+PageName)
	b.paste("gBr")
	b.want("[board.textContent, "+shown+"]", "GBR,120")
	b.want(`document.querySelector("figcaption").textContent`, "Goal: every light R")
	b.click("#clear")
	b.paste("RGY")
	b.wantNotice("That is 1 row of 3 cells. A board of this game is 1 row of 3 cells, each R, G or B. " +
		"“Y” is not allowed in row 1, column 3.")
	b.click("#wiring")
	b.want(`wires.textContent.split(".")[0]`, "R1C2 turns R to G, G to B, B to R in R1C1, R1C2, R1C3")
}

func TestTheBoardAndItsScoreFitAPhone(t *testing.T) {
	t.Parallel()
	for _, game := range []string{"5x5 goal=11111/10001/10101/10001/11111", "3x20", "30x30"} {
		b := openGame(t, game)
		b.wait(`location.hash !== ""`)
		b.visit(b.text("location.hash"))
		b.want(inView("#board, #status, .score figure"), "true")
	}
}

// The script that presses also reads the status, so the page has had no time to solve in between.
func TestAPressOnALargeBoardIsShownBeforeItIsSolved(t *testing.T) {
	t.Parallel()
	b := openGame(t, "30x30")
	const status = `document.getElementById("status").textContent`
	b.wait(status + `.includes("to go")`)
	b.want(`(clear.click(), board.firstChild.click(), playing.click(), hint.click(), `+status+`)`,
		"0 presses so far. Working out a hint…")
	b.wait(status + `.includes("unsolvable")`)
	b.want(status+`.startsWith("There is no hint")`, "true")
}

func TestUndoAndHintsDoOnlyWhatTheySay(t *testing.T) {
	t.Parallel()
	b := openGame(t, "3x3 states=3")
	b.visit("#110/100/000")
	b.click("#restart")
	b.want("undo.ariaDisabled", "true")
	b.click("#hint")
	b.want(`board.querySelector(".hint").dataset.mark`, "×2")
	b.click("#board .hint", "#marking", "#undo")
	b.want("[marking.checked, undo.ariaDisabled, "+shown+"]", "true,true,110100000")

	b = openGame(t, "2x1 states=3")
	b.visit("#10/")
	b.want(`/^This board is unsolvable. .*R1C2 is . on this board and 0 in the goal, counting modulo 3/
		.test(document.getElementById("status").textContent)`, "true")
}

func TestABoardIsTypedOrPastedOrPicked(t *testing.T) {
	t.Parallel()
	b := openGame(t, "3x3")
	b.click("#text")
	b.do(chromedp.KeyEvent("110\r100\r"))
	b.wantNotice("That is 2 rows of 3 cells. A board of this game is 3 rows of 3 cells, each 0 or 1.")
	// Half a board outlives a tap elsewhere.
	b.click("h2")
	b.do(chromedp.Focus(chromedp.CSS("#text")))
	b.do(chromedp.KeyEvent("001"))
	b.want(shown, "110100001")
	for text, want := range map[string]string{
		"23": "111010000", "https://example.org/index.html#110/100/000&moves=8.": "110101011",
	} {
		b.click("#clear")
		b.paste(text)
		b.want(shown, want)
	}
	b.click(`a[href="#101/010/101"]`)
	b.wait(shown + ` === "101010101"`)
	b.want(inView("#board"), "true")
	b.visit("#110/100/000.")
	b.want(shown, "110100000")
}

func TestARefusedChangeOfAddressIsTriedAgain(t *testing.T) {
	t.Parallel()
	b := openGame(t, "3x3")
	b.visit("#111/100/000")
	b.text(`history.replaceState = () => {
		delete history.replaceState;
		throw new DOMException("too often", "SecurityError");
	}`)
	b.want("(board.firstChild.click(), location.hash)", "#111/100/000")
	b.wait(`location.hash === "#111/100/000&moves=0"`)
}

func TestTheColumnsOfATableStandApartOnAPhone(t *testing.T) {
	t.Parallel()
	b := openGame(t, "5x5")
	b.want(`parseFloat(getComputedStyle(document.querySelector("#table-presses td")).paddingLeft) > 5`, "true")
}

func TestUndoStopsAtTheStartOfTheBoard(t *testing.T) {
	t.Parallel()
	b := openGame(t, "3x3")
	b.click("#board button", "#text")
	b.do(chromedp.KeyEvent("23"))
	b.want("undo.ariaDisabled", "true")
	b.click("#board button", "#undo", "#undo")
	b.want("[undo.ariaDisabled, "+shown+"]", "true,111010000")
}

func TestNothingDropsABoardThatIsBeingMade(t *testing.T) {
	t.Parallel()
	b := openGame(t, "30x30")
	const status = `document.getElementById("status").textContent`
	b.wait(status + `.includes("to go")`)
	b.want(`(minimum.value = 7, another.click(), hint.click(), board.firstChild.click(), `+status+`)`,
		"Making a board…")
	b.wait(status + `.includes("The minimum is 7. Try R")`)

	b.want(`board.querySelectorAll(".guide").length`, "59")
	b.click("#board .hint")
	b.want(`board.querySelectorAll(".guide").length`, "0")
}

func TestALargeLitOnlyLevelIsPlayedAgainstItsMinimum(t *testing.T) {
	t.Parallel()
	b := open(t, publishPack(t, "game,scramble\n6x6 lit-only,R1C1 R1C2 R1C3 R3C3 R3C4 R4C4\n"))
	minimum := b.text(`parseInt(levels.querySelector("span").textContent)`)
	b.wantStatus(fmt.Sprintf("0 presses so far, and %s to go at best. The minimum is %[1]s.", minimum))
	b.followHints(2)
	b.visit(b.text("location.hash"))
	b.followHints(testkit.Must(strconv.Atoi(minimum)) - 2)
	b.wantStatus("Solved in " + minimum + " presses: the minimum!")
}
