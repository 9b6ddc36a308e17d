package site

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"lightsout/analyze"
	"lightsout/internal/testkit"
)

func TestALongAnswerIsShownWholeAndBesideTheBox(t *testing.T) {
	t.Parallel()
	b := openGame(t, "5x5 lit-only")
	b.click("#wiring")
	b.paste("11111\n11111\n11111\n11111\n11111")
	b.wait(`document.getElementById("status").textContent.includes("in this order")`)
	b.want(hiddenInBoxes, "0")
	b.wait(inView("#status, #text"))
	b.want(`text.offsetTop - answer.offsetTop - answer.offsetHeight < 50`, "true")
	b.want(`document.getElementById("status").checkVisibility() && wires.checkVisibility()`, "true")
}

func TestALongNameAndManyButtonsAreShownWhole(t *testing.T) {
	t.Parallel()
	var buttons []string
	for n := range 12 {
		buttons = append(buttons, fmt.Sprintf(`{"name": "the long lever that is number %d", "toggles": [%[1]d]}`, n))
	}
	b := open(t, publishPack(t, fmt.Sprintf(`{"size": "4x3", "buttons": [%s], "levels": [{"name": %q, "board": %q}]}`,
		strings.Join(buttons, ","), strings.Repeat("A long name ", 9), "0000/0000/0001")))
	b.want(hiddenInBoxes, "0")
	for _, scrolled := range []string{"0", "document.body.scrollHeight"} {
		b.text("scrollTo(0, " + scrolled + ")")
		b.do(chromedp.KeyEvent("h"))
		b.want("[document.activeElement.textContent, "+inView(".hint")+"]", "the long lever that is number 11,true")
	}
}

func TestAProofLooksLikeNothingElse(t *testing.T) {
	t.Parallel()
	b := open(t, publishPack(t, "game,board\n2x1 states=3,10/\n2x1 states=3,11/\n"))
	const badge = `((look) => [look.backgroundColor, look.borderRadius])
		(getComputedStyle(board.querySelector("[data-mark*='2']"), "::after"))`
	b.visit("#level=1")
	b.want(reachedCells, "")
	proof := b.text(badge)
	b.visit("#level=2")
	b.click("#hint")
	b.want(reachedCells, "")
	b.want(fmt.Sprintf("%s.some((style) => %q.includes(style))", badge, proof), "false")
}

func TestABadgeLeavesAHexagonsDigitClear(t *testing.T) {
	t.Parallel()
	b := openGame(t, "3x3 hex states=6")
	b.choose(9)
	b.click("#marking")
	b.want(`[...board.querySelectorAll(".hint")].every((cell) => {
		const badge = getComputedStyle(cell, "::after"), digit = new Range();
		digit.selectNodeContents(cell);
		const { top, height } = digit.getBoundingClientRect(), ink = parseFloat(getComputedStyle(cell).fontSize) * 0.75;
		const badgeEnd = cell.getBoundingClientRect().top + parseFloat(badge.top) + parseFloat(badge.height);
		return badgeEnd <= top + (height - ink) / 2;
	}) && board.querySelectorAll(".hint").length > 0`, "true")
}

func TestAnUnsolvableBoardIsToldHowCloseItCanGet(t *testing.T) {
	t.Parallel()
	for name, board := range map[string]string{
		"5x5 states=3": "12000/00100/00000/02200/00001", "4x4 goal=same": "1101/0010/0000/1000",
		"4x4": "1001/0100/0010/0000",
	} {
		game := testkit.Game(t, name)
		closest := testkit.Must(testkit.Must(analyze.NewSolver(game)).Closest(t.Context(), testkit.Board(board)))
		b := openGame(t, name)
		b.paste(board)
		b.want(`document.getElementById("status").textContent.split("wrong ")[1].split(":")[0]`, fmt.Sprintf(
			"(%s), after %d presses", strings.Join(closest.Wrong.CellNames(), ", "), closest.Way.MinPresses))
		b.want(hiddenInBoxes, "0")
	}
}

func TestTheBoxSaysWhatIsTypedAndWhatIsWanted(t *testing.T) {
	t.Parallel()
	const wanted = " cells. A board of this game is 5 rows of 5 cells, each 0 or 1."
	b := openGame(t, "5x5")
	for text, want := range map[string]string{
		"hello": "That is 1 row of 5" + wanted + " “h” is not allowed in row 1, column 1.",
		"11021": "That is 1 row of 5" + wanted + " “2” is not allowed in row 1, column 4. " +
			"For the board of that number, write “number 11021”.",
		"11111/11111/11111/11111/111": "That is rows of 5, 5, 5, 5 and 3" + wanted,
		"[[0,1,1,1,1], [1,":           "That is rows of 5 and 1" + wanted,
		"number 11021":                "That was read as board number 11021.",
		"12345":                       "That was read as board number 12345.",
	} {
		b.click("#clear", "#text")
		b.do(chromedp.KeyEvent(text))
		b.wantNotice(want)
		b.want(inView("#notice, #text"), "true")
	}

	b = openGame(t, "3x3 shape=010/111/010")
	b.paste("?1?/111/?1?")
	b.want(`notice.textContent.includes("each 0 or 1, with _ for a hole.")`, "true")
	for _, text := range []string{"_1_/111/_1_", "010111010"} {
		b.click("#clear", "#text")
		b.do(chromedp.KeyEvent(text))
		b.want("[notice.textContent, "+shown+"]", ",_1_111_1_")
	}
}

func TestARefusalAndAHintFitTheSmallestPhone(t *testing.T) {
	t.Parallel()
	const board = "01011/11111/01111/10011/11011"
	pack := open(t, publishPack(t, "name,game,board,par\nA level with a long name,5x5 lit-only,"+board+",3\n"))
	for address, b := range map[string]browser{"#level=1": pack, "#" + board: openGame(t, "5x5 lit-only")} {
		b.do(chromedp.EmulateViewport(320, 568, chromedp.EmulateMobile, chromedp.EmulateTouch))
		b.visit(address)
		b.wait(`document.getElementById("status").textContent.includes("to go")`)
		b.text("board.firstChild.click()")
		b.want("notice.textContent !== '' && "+inView("#board, #notice"), "true")
		b.text("hint.click()")
		b.want(inView("#board, #status"), "true")
	}
}
