package site

import (
	"fmt"
	"image/color"
	"math"
	"math/big"
	"slices"

	"github.com/dustin/go-humanize"
	"gonum.org/v1/plot"

	"lightsout/report"
)

// chart is rectangles on two axes. Counts are scaled before they become floats, which a large
// game's would overflow.
type chart struct {
	Name, Title string
	x, y        axis
	boxes       []box
	key         *chart // the colour scale of a heat map
}

type axis struct {
	label    string
	min, max float64
	ticks    func(most int) []plot.Tick
}

type box struct {
	left, right, bottom, top float64
	fill                     color.Color
	label                    string // drawn above it
}

// IsAllFull reports whether every bar is at 100%, which a sentence says better.
func (c *chart) IsAllFull() bool {
	return !slices.ContainsFunc(c.boxes, func(b box) bool { return b.top != 100 })
}

func chartsOf(f *report.Figures) []*chart {
	var charts []*chart
	for _, table := range f.Tables {
		switch table.Name {
		case "presses":
			charts = append(charts, pressesChart(f), logPressesChart(f))
		case "estimate":
			charts = append(charts, estimateChart(table))
		case "optimal":
			charts = append(charts, optimalChart(table))
		case "scramble":
			charts = append(charts, scrambleChart(table))
		case "lights-presses":
			charts = append(charts, heatMap(f, table))
		}
	}
	return charts
}

func log10(n *big.Int) float64 {
	excess := max(0, n.BitLen()-64)
	return math.Log10(float64(new(big.Int).Rsh(n, uint(excess)).Uint64())) + float64(excess)*math.Log10(2)
}

func percentOf(part, whole *big.Int) float64 {
	share, _ := new(big.Float).SetPrec(53).Quo(new(big.Float).SetInt(part), new(big.Float).SetInt(whole)).Float64()
	return 100 * share
}

// roundTicks marks multiples of 1, 2 or 5 times a power of ten, at least finest apart.
func roundTicks(top, finest float64, label func(float64) string) func(int) []plot.Tick {
	return func(most int) (ticks []plot.Tick) {
		step := finest
		for i := 0; top/step >= float64(most); i++ {
			step *= []float64{2, 2.5, 2}[i%3]
		}
		for i := 0.0; i*step <= top; i++ {
			ticks = append(ticks, plot.Tick{Value: i * step, Label: label(i * step)})
		}
		return ticks
	}
}

func wholeAxis(label string, top int) axis {
	return axis{label, -0.6, float64(top) + 0.6, roundTicks(float64(top), 1, humanize.Commaf)}
}

func percentAxis(top float64) axis {
	label := func(percent float64) string { return humanize.Ftoa(percent) + "%" }
	return axis{"Share of solvable boards", 0, top, roundTicks(top, 0.1, label)}
}

// logAxis starts below 1, so that a single board still has a bar.
func logAxis(label string, top float64) axis {
	top = max(1, top)
	return axis{label, -top / 20, top * 1.04, roundTicks(top*1.04, 1, func(exponent float64) string {
		if top < 7 || exponent == 0 {
			return humanize.Commaf(math.Pow10(int(exponent)))
		}
		return fmt.Sprint("10^", exponent)
	})}
}

func bar(position, of int, bottom, top float64) box {
	half := 0.42
	if of > 64 {
		half = 0.5 // gaps this fine would only shimmer
	}
	return column(float64(position), half, bottom, top, barColour)
}

// column is a box that reaches so far to either side of its middle.
func column(middle, half, bottom, top float64, fill color.Color) box {
	return box{left: middle - half, right: middle + half, bottom: bottom, top: top, fill: fill}
}

func pressesChart(f *report.Figures) *chart {
	c := &chart{Name: "presses", Title: "Solvable boards by minimum presses"}
	c.x = wholeAxis("Minimum presses", f.Maximum())
	top := 0.0
	for minimum, boards := range f.ByMinimum {
		c.boxes = append(c.boxes, bar(minimum, len(f.ByMinimum), 0, percentOf(boards, f.Solvable)))
		top = max(top, c.boxes[minimum].top)
	}
	c.y = percentAxis(top * 1.1)
	return c
}

func logPressesChart(f *report.Figures) *chart {
	c := &chart{Name: "presses-log", Title: "Solvable boards by minimum presses, log scale"}
	c.x = wholeAxis("Minimum presses", f.Maximum())
	top := 0.0
	for _, boards := range f.ByMinimum {
		top = max(top, log10(boards))
	}
	c.y = logAxis("Boards (log scale)", top)
	for minimum, boards := range f.ByMinimum {
		c.boxes = append(c.boxes, bar(minimum, len(f.ByMinimum), c.y.min, log10(boards)))
	}
	return c
}

func optimalChart(table *report.Table) *chart {
	c := &chart{Name: "optimal", Title: table.Title}
	ties, shares := table.Counts("optimal_solutions"), table.Shares("share")
	most := int(ties[len(ties)-1].Int64())
	for i, share := range shares {
		b := bar(int(ties[i].Int64()), most, 0, 100*share)
		b.right = max(b.right, b.left+float64(most)/300) // so that it can be seen
		if most <= 6 {
			b.label = fmt.Sprintf("%.1f%%", b.top)
			if b.top < 0.05 {
				b.label = "<0.1%"
			}
		}
		c.boxes = append(c.boxes, b)
	}
	c.x, c.y = wholeAxis("Optimal solutions", most), percentAxis(112*slices.Max(shares))
	c.x.min, c.x.max = 0.4, max(c.x.max, c.boxes[len(c.boxes)-1].right)
	return c
}

func estimateChart(table *report.Table) *chart {
	minima, low, high := table.Counts("min_presses"), table.Shares("low"), table.Shares("high")
	first, last := int(minima[0].Int64()), int(minima[len(minima)-1].Int64())
	c := &chart{Name: table.Name, Title: table.Title}
	c.x, c.y = wholeAxis("Minimum presses", last), percentAxis(110*slices.Max(high))
	c.x.min, c.y.label = float64(first)-0.6, "Estimated share of solvable boards"
	c.x.ticks = func(most int) []plot.Tick { return wholeAxis("", last).ticks(most * (last + 1) / (last - first + 1)) }
	for i, share := range table.Shares("share") {
		c.boxes = append(c.boxes, bar(first+i, len(minima), 0, 100*share))
	}
	for i := range minima {
		at, half := float64(first+i), min(0.2, float64(len(minima))/500)
		c.boxes = append(c.boxes, column(at, half, 100*low[i], 100*high[i], inkColour))
	}
	return c
}

func scrambleChart(table *report.Table) *chart {
	sets := table.Counts("press_sets")
	c := &chart{
		Name: table.Name, Title: "The chance that a scramble is the minimum",
		x: wholeAxis("Distinct random presses", len(sets)-1), y: percentAxis(100),
	}
	c.y.label = "Chance"
	for presses, minimal := range table.Counts("minimal_sets") {
		c.boxes = append(c.boxes, bar(presses, len(sets), 0, percentOf(minimal, sets[presses])))
	}
	return c
}

func heatMap(f *report.Figures, table *report.Table) *chart {
	byLights, byMinimum, boards := table.Counts("lights"), table.Counts("min_presses"), table.Counts("boards")
	top := max(1, log10(slices.MaxFunc(boards, (*big.Int).Cmp)))
	c := &chart{
		Name: table.Name, Title: table.Title,
		x: wholeAxis("Lights on", len(f.Game.Lights())), y: wholeAxis("Minimum presses", f.Maximum()),
		key: &chart{x: logAxis("Boards (log scale)", top), y: axis{max: 1}},
	}
	for i, count := range boards {
		lights, minimum := float64(byLights[i].Int64()), float64(byMinimum[i].Int64())
		const half = 0.47 // which leaves a thin gap between tiles
		c.boxes = append(c.boxes, column(lights, half, minimum-half, minimum+half, heat(log10(count)/top)))
	}
	const shades = 48
	c.key.x.min, c.key.x.max = 0, top
	for i := range shades {
		// Each shade runs to the end, under the next, so that no seams show.
		shade := box{left: top * float64(i) / shades, right: top, top: 1, fill: heat(float64(i) / (shades - 1))}
		c.key.boxes = append(c.key.boxes, shade)
	}
	return c
}

// heat runs from indigo through teal to yellow, all of which show on a light page and a dark one.
func heat(level float64) color.Color {
	stops := [][3]float64{{98, 80, 184}, {48, 122, 184}, {32, 163, 146}, {128, 200, 84}, {246, 206, 38}}
	place := level * float64(len(stops)-1)
	from := min(int(place), len(stops)-2)
	mix := func(channel int) uint8 {
		low, high := stops[from][channel], stops[from+1][channel]
		return uint8(math.Round(low + (place-float64(from))*(high-low)))
	}
	return color.RGBA{mix(0), mix(1), mix(2), 255}
}
