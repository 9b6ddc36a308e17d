package site

import (
	"fmt"
	"image/color"
	"math"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"

	"lightsout/internal/testkit"
	"lightsout/report"
)

func chartOf(t *testing.T, game, name string, options report.Options) *chart {
	t.Helper()
	charts := chartsOf(testkit.Must(report.Compute(t.Context(), testkit.Game(t, game), options)))
	return charts[slices.IndexFunc(charts, func(c *chart) bool { return c.Name == name })]
}

func middleOf(b box) int { return int(math.Round((b.left + b.right) / 2)) }

// The k-press boards of 3x3 number 9 choose k. Both buttons of 2x1 switch both lights.
func TestEachBarStandsAtItsFigure(t *testing.T) {
	for _, c := range []struct{ game, chart, bars string }{
		{"3x3", "presses", "0:0.2 1:1.8 2:7.0 3:16.4 4:24.6 5:24.6 6:16.4 7:7.0 8:1.8 9:0.2"},
		{"3x3", "presses-log", "0:0.0 1:1.0 2:1.6 3:1.9 4:2.1 5:2.1 6:1.9 7:1.6 8:1.0 9:0.0"},
		{"2x1", "optimal", "1:50.0=50.0% 2:50.0=50.0%"},
		{"2x1", "scramble", "0:100.0 1:100.0 2:0.0"},
		{"2x1", "lights-presses", "0:0.5 2:1.5"}, // the tops of tiles
	} {
		var bars []string
		for _, b := range chartOf(t, c.game, c.chart, report.Options{}).boxes {
			bars = append(bars, strings.TrimSuffix(fmt.Sprintf("%d:%.1f=%s", middleOf(b), b.top, b.label), "="))
		}
		testkit.Want(t, c.game+" "+c.chart, strings.Join(bars, " "), c.bars)
	}
}

func TestEveryBoxIsWithinItsAxesAndWideEnoughToSee(t *testing.T) {
	for _, game := range []string{"1x1", "4x4", "3x3 rowcol", "4x4 moore wrap", "3x2 states=4", "10x10"} {
		options := report.Options{Estimate: 200}
		for _, c := range chartsOf(testkit.Must(report.Compute(t.Context(), testkit.Game(t, game), options))) {
			for _, b := range c.boxes {
				isWithin := slices.IsSorted([]float64{c.x.min, b.left, b.right, c.x.max}) &&
					slices.IsSorted([]float64{c.y.min, b.bottom, b.top, c.y.max})
				if !isWithin || b.right-b.left < (c.x.max-c.x.min)/400 {
					t.Errorf("%s %s: %+v in x %v to %v, y %v to %v",
						game, c.Name, b, c.x.min, c.x.max, c.y.min, c.y.max)
				}
			}
		}
	}
}

func TestAnEstimatesBarEndsWithinItsInterval(t *testing.T) {
	c := chartOf(t, "10x10", "estimate", report.Options{Estimate: 500})
	bars, intervals := c.boxes[:len(c.boxes)/2], c.boxes[len(c.boxes)/2:]
	total := 0.0
	for i, b := range bars {
		total += b.top
		if middleOf(b) != middleOf(intervals[i]) || b.top < intervals[i].bottom || b.top > intervals[i].top {
			t.Errorf("the bar %+v has the interval %+v", b, intervals[i])
		}
	}
	testkit.Want(t, "the shares' total", math.Round(total), 100)
}

func TestALogScaleTakesCountsTooLargeForAFloat(t *testing.T) {
	for _, exponent := range []int64{0, 5, 19, 20, 1000} {
		count := new(big.Int).Exp(big.NewInt(10), big.NewInt(exponent), nil)
		testkit.Want(t, "the logarithm", fmt.Sprintf("%.6f", log10(count)), fmt.Sprintf("%d.000000", exponent))
	}
}

func TestTicksAreRoundAndNoMoreThanAsked(t *testing.T) {
	for want, a := range map[string]axis{
		"0 1 2 3": wholeAxis("", 3), "0 5 10 15": wholeAxis("", 15), "0 500 1,000 1,500": wholeAxis("", 1629),
		"0% 10% 20%": percentAxis(27), "1 10 100": logAxis("", 2.1), "1 10^20 10^40": logAxis("", 57),
	} {
		var labels []string
		for _, tick := range a.ticks(5) {
			labels = append(labels, tick.Label)
		}
		testkit.Want(t, "the ticks", strings.Join(labels, " "), want)
	}
}

func TestHeatRisesFromIndigoToYellow(t *testing.T) {
	key := chartOf(t, "3x3", "lights-presses", report.Options{}).key.boxes
	testkit.Want(t, "the coldest", key[0].fill, color.Color(color.RGBA{98, 80, 184, 255}))
	testkit.Want(t, "the hottest", key[len(key)-1].fill, color.Color(color.RGBA{246, 206, 38, 255}))
	green := func(b box) int { return int(b.fill.(color.RGBA).G) }
	testkit.Want(t, "ever brighter", slices.IsSortedFunc(key, func(a, b box) int { return green(a) - green(b) }), true)
}

var placedText = regexp.MustCompile(`<text x="([-\d.]+)" y="([-\d.]+)"[^>]*>([^<]*)`)

func TestADrawingHoldsAllItsText(t *testing.T) {
	for _, c := range chartsOf(figuresOf(t, "4x4")) {
		for _, width := range []float64{300, 620} {
			svg := c.render(vg.Length(width), 230, "")
			height := 230.0
			if c.key != nil {
				height += 52
			}
			testkit.Want(t, c.Name+": its size", strings.Contains(svg, fmt.Sprintf("0 0 %v %v", width, height)), true)
			testkit.Want(t, c.Name+": a background", strings.Contains(svg, "#FFFFFF"), false)
			for _, text := range placedText.FindAllStringSubmatch(svg, -1) {
				x, y := testkit.Must(strconv.ParseFloat(text[1], 64)), testkit.Must(strconv.ParseFloat(text[2], 64))
				if text[3] != c.y.label && (x < 0 || x > width || -y < 0 || -y > height) { // that label is turned
					t.Errorf("%s: %q is at %v, %v", c.Name, text[3], x, -y)
				}
			}
		}
	}
}

func TestAnAxisIsMarkedOnlyWithinItsRange(t *testing.T) {
	svg := chartOf(t, "2x1", "optimal", report.Options{}).render(300, 230, "")
	var texts []string
	for _, text := range placedText.FindAllStringSubmatch(svg, -1) {
		texts = append(texts, text[3])
	}
	testkit.Want(t, "the start of its text", strings.Join(texts[:4], "|"),
		"Optimal solutions|1|2|Share of solvable boards")
}

func TestOnlyAFewBarsHaveGapsBetweenThem(t *testing.T) {
	for bars, want := range map[int]bool{10: true, 200: false} {
		hasGap := bar(0, bars, 0, 1).right < bar(1, bars, 0, 1).left
		testkit.Want(t, fmt.Sprint("a gap among ", bars), hasGap, want)
	}
}

func TestTicksOutsideAnAxisAreLeftOut(t *testing.T) {
	within := plot.Tick{Value: 5, Label: "5"}
	a := axis{min: 1, max: 9, ticks: func(int) []plot.Tick { return []plot.Tick{{Value: 0}, within, {Value: 10}} }}
	drawn := plot.New().X
	a.apply(&drawn, 3)
	testkit.Want(t, "the ticks", fmt.Sprint(drawn.Tick.Marker.Ticks(a.min, a.max)), fmt.Sprint([]plot.Tick{within}))
}
