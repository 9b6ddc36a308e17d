package site

import (
	"fmt"
	"html"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/present/export"
	"lightsout/internal/testkit"
)

const mixedPack = `name,game,board,min_presses,solution
<img src=x onerror=alert(1)>,3x3,110/100/000,1,
second; or so,3x3 states=3 goal=same,112/122/222,4,
,2x1,10/,,
twin,3x3,011/001/000,1,R2C2
wide,26x1 rowcol,11111111111111111111111111/,,
`

func publishPack(t *testing.T, text string, fields ...string) (page string) {
	t.Helper()
	path := t.TempDir()
	folder := testkit.Must(Open(path, false))
	defer folder.Close()
	testkit.Check(folder.PublishPack(packOf(text, fields...), About{}))
	return filepath.Join(path, PageName)
}

func TestEachLevelHasItsMinimumAndItsMarks(t *testing.T) {
	page := string(testkit.Must(os.ReadFile(publishPack(t, mixedPack))))
	var cards []string
	for _, card := range regexp.MustCompile(`<li.*</li>`).FindAllString(page, -1) {
		cards = append(cards, html.UnescapeString(regexp.MustCompile(`<svg.*</svg>|<.*?>`).ReplaceAllString(card, "")))
	}
	testkit.Want(t, "the cards", strings.Join(cards, "\n"), `Unsolvable: 3
Wrong par: 2
Wrong solution: 4
Duplicate: 4
No par: 5
1 <img src=x onerror=alert(1)> 1 press 3×3 Lights Out
2 second; or so 1 press 3×3 Lights Out, 3 states, all lights alike Par is 4, but the minimum is 1
3  no solution 2×1 Lights Out Unsolvable. To make it solvable, change one light of R1C1 R1C2.
4 twin 1 press 3×3 Lights Out The stored solution does not solve it The same as level 1, mirrored
5 wide 1 press 26×1 Lights Out, rule rowcol No par`)
	testkit.Want(t, "the summary", strings.Contains(page, "5 levels in 4 games. A check of the pack marks 4 of"), true)
}

func packOf(text string, fields ...string) *Pack {
	read := pack.Text(strings.NewReader(text), "pack", pack.Options{KeepInput: true}).Levels()
	return testkit.Must(NewPack(testkit.Must(export.ReadLevels(read, fields)), new(answer.Solvers)))
}

func TestTheChartHasABarForEachKnownMinimum(t *testing.T) {
	levels := packOf("110/100/000\n\n10/\n\n111/111/111")
	var bars [][2]float64
	for _, b := range levelsChart(levels.levels.All).boxes {
		bars = append(bars, [2]float64{math.Round((b.left + b.right) / 2), b.top})
	}
	testkit.Want(t, "the bars", fmt.Sprint(bars), "[[1 1] [3 5]]")
}

func TestAPictureIsRunsOfEachState(t *testing.T) {
	picture := pictureOf(t, "3x2 states=3 shape=110/111", "", "11_/020")
	for _, want := range []string{
		`viewBox="0 0 32 22"`, `"0" d="M2 6h18M2 16h28"`, `"1" d="M2 6h18"`, `"2" d="M12 16h8"`,
		`<text x="6 16 16" y="8.5 8.5 18.5">112</text>`,
	} {
		testkit.Want(t, picture+" has "+want, strings.Contains(picture, want), true)
	}
	twoStates := pictureOf(t, "2x1", "", "10/")
	testkit.Want(t, "digits on two states", strings.Contains(twoStates, "<text"), false)
}

func TestPlayingThroughAPack(t *testing.T) {
	t.Parallel()
	b := open(t, publishPack(t, mixedPack))
	b.want("level.textContent", "Level 1 of 5: <img src=x onerror=alert(1)>")
	b.want("document.documentElement.scrollWidth", "390")
	b.followHints(1)
	b.wantStatus("Solved in 1 press: the minimum!")

	b.click("#next")
	b.do(chromedp.WaitVisible(chromedp.CSS(`#board [data-state="2"]`)))
	b.do(chromedp.Focus(chromedp.CSS("#board button")), chromedp.KeyEvent(kb.ArrowRight), chromedp.KeyEvent(" "))
	b.want("location.hash", "#level=2&moves=1")
	b.visit(b.text("location.hash"))
	b.want(shown, "220102222")
	b.want(`document.querySelector(".rules:not([hidden])").textContent.includes("the same state")`, "true")

	b.click("#levels li:nth-child(3) a")
	b.do(chromedp.WaitVisible(chromedp.CSS("#board .proof")))
	b.want("Math.round(play.getBoundingClientRect().top)", "0")
	b.click("#levels li:last-child a")
	b.do(chromedp.WaitVisible(chromedp.CSS("#unplayable")))
	b.want(`[game.checkVisibility(), next.hasAttribute("href")]`, "false,false")

	b.visit("#level=6&moves=1")
	b.want(`[level.textContent, game.checkVisibility()]`, "There is no level 6. The last is 5.,false")
	b.print()
	b.want(`[play, ...levels.querySelectorAll("li")].map((part) => +part.checkVisibility()).join("")`, "011111")
}

func pictureOf(t *testing.T, name, symbols, board string) string {
	t.Helper()
	game := testkit.Game(t, name)
	return string(layoutOf(game, symbols).Board(game, testkit.Board(board)))
}

func TestOnlyTheFieldsThatAreNamedAreShown(t *testing.T) {
	t.Parallel()
	page := publishPack(t, "board,World,notes,secret\n11/10,Ice,<b>hard</b>,hush\n11/11,,,hush\n", "notes", "world")
	testkit.Want(t, "the secret", strings.Contains(string(testkit.Must(os.ReadFile(page))), "hush"), false)
	b := open(t, page)
	const fields = `document.getElementById("own-fields").innerText`
	b.want(fields, "notes: <b>hard</b>\nWorld: Ice")
	b.click("#next")
	b.wait(fields + ` === ""`)
}

// notedPack has levels that generate has named, each with a world and a note of five words.
func notedPack(t *testing.T, levels int) string {
	t.Helper()
	text, game := "name,board,world,notes\n", testkit.Game(t, "5x5")
	for n := 1; n <= levels; n++ {
		text += fmt.Sprintf("%03d,%s,Underground,remember the southwestern corner end%dth\n", n,
			game.Press(game.Goal(), game.BoardNumbered(uint64(n))), n)
	}
	return publishPack(t, text, "world", "notes")
}

func TestFieldsAreShownWholeAndAreSearched(t *testing.T) {
	t.Parallel()
	b := open(t, notedPack(t, 40))
	b.want(`[...levels.querySelectorAll("li, .own")].some((e) => e.scrollWidth > e.clientWidth)`, "false")
	b.want(`[document.documentElement.scrollWidth, levels.querySelector("#card-40 b").textContent]`, "390,")
	b.text(`(wanted.value = "Corner END23th", finder.requestSubmit())`)
	b.wait(`level.textContent === "Level 23 of 40"`)
}

func TestEveryLevelIsPrintedWithItsNotes(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "pdftotext")
	const levels, a4Width, a4Height = 28, 8.27, 11.69
	b, folder := open(t, notedPack(t, levels)), t.TempDir()
	printed := testkit.Must(chromedp.Call(b.ctx, page.PrintToPDF,
		page.PrintToPDFParams{PaperWidth: a4Width, PaperHeight: a4Height}))
	testkit.Check(os.WriteFile(filepath.Join(folder, "pack.pdf"), printed.Data, 0o600))
	words := strings.Fields(testkit.Output(t, folder, "pdftotext", "pack.pdf", "-"))
	for n := 1; n <= levels; n++ {
		testkit.Want(t, fmt.Sprint("the end of note ", n), slices.Contains(words, fmt.Sprintf("end%dth", n)), true)
	}
	testkit.Want(t, "the long words", strings.Count(strings.Join(words, " "), "southwestern"), levels)
}
