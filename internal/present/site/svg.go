package site

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"html/template"
	"image/color"
	"regexp"
	"slices"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"
)

var (
	inkColour  = color.RGBA{0x2B, 0x30, 0x3A, 255}
	gridColour = color.RGBA{0xDD, 0xE0, 0xE5, 255}
	barColour  = color.RGBA{0x2C, 0x74, 0xAB, 255}
)

// standalone returns the chart as a file for a paper: titled, on white.
func (c *chart) standalone(game, publication string) []byte {
	var title bytes.Buffer
	_ = xml.EscapeText(&title, []byte(publication+": "+c.Title)) // a bytes.Buffer cannot fail
	const width, height, lineHeight = 520, 308, 16
	lines := slices.Concat(wrap(game), wrap(c.Title))
	svg := c.render(width, vg.Length(height+lineHeight*len(lines)), strings.Join(lines, "\n"))
	return []byte(strings.Replace(svg, "<g ", "<title>"+title.String()+"</title>\n<g ", 1))
}

// titleLine is as much as fits across a chart, up to a space if there is one.
var titleLine = regexp.MustCompile(`\S.{0,65}(\s|$)|\S{66}`)

func wrap(title string) (lines []string) {
	for _, line := range titleLine.FindAllString(title, -1) {
		lines = append(lines, strings.TrimSpace(line))
	}
	return lines
}

// Inline returns the chart for the page, in the page's colours. It is drawn twice, because a wide
// chart shrunk to fit a phone could not be read.
func (c *chart) Inline() template.HTML {
	var recolour []string
	for name, colour := range map[string]color.RGBA{"ink": inkColour, "rule": gridColour, "bar": barColour} {
		recolour = append(recolour, fmt.Sprintf("#%02X%02X%02X", colour.R, colour.G, colour.B), "var(--"+name+")")
	}
	inline := func(class string, width, height vg.Length) string {
		_, svg, _ := strings.Cut(c.render(width, height, ""), "<svg ")
		return fmt.Sprintf(`<svg class="%s" role="img" aria-label="%s" %s`, class, c.Title,
			strings.NewReplacer(recolour...).Replace(svg))
	}
	return template.HTML(inline("wide", 620, 280) + inline("narrow", 300, 230))
}

// render draws the chart. Only a titled one gets a background.
func (c *chart) render(width, height vg.Length, title string) string {
	const margin, keyHeight, yAxisWidth = 10, 52, 60
	if c.key != nil {
		height += keyHeight
	}
	svg := vgsvg.New(width, height)
	canvas := draw.New(svg)
	if title != "" {
		canvas.SetColor(color.White)
		canvas.Fill(canvas.Path())
	}
	canvas = draw.Crop(canvas, margin/2, -margin, margin/2, -margin)
	if c.key != nil {
		side := max(50, (width-320)/2)
		key := c.key.plot(int((width-2*side)/45), 0)
		key.HideY()
		key.Draw(draw.Crop(canvas, side, -side+margin, 0, keyHeight-margin-canvas.Size().Y))
		canvas = draw.Crop(canvas, 0, 0, keyHeight, 0)
	}
	p := c.plot(int((width-yAxisWidth)/(12+8*vg.Length(len(fmt.Sprint(int(c.x.max)))))), 8)
	p.Title.Text, p.Title.Padding, p.Title.TextStyle = title, margin, lettering(p.Title.TextStyle, 13)
	p.Draw(canvas)

	var out strings.Builder
	_, _ = svg.WriteTo(&out) // a strings.Builder cannot fail
	// The library measures with Liberation Sans, whose widths are Arial's.
	drawn := strings.ReplaceAll(out.String(), "font-family:Liberation Sans",
		"font-family:Arial,Liberation Sans,Helvetica,sans-serif")
	return powerOfTen.ReplaceAllString(drawn, `>10<tspan dy="-4" font-size="9.5">$1</tspan><`)
}

// powerOfTen finds tick labels to raise the exponent of: the font's own superscripts are uneven.
var powerOfTen = regexp.MustCompile(`>10\^(\d+)<`)

func lettering(style text.Style, size vg.Length) text.Style {
	style.Color, style.Font = inkColour, font.Font{Typeface: "Liberation", Variant: "Sans", Size: size}
	return style
}

func (c *chart) plot(xTicks, yTicks int) *plot.Plot {
	p := plot.New()
	p.BackgroundColor = nil
	if yTicks > 0 && c.key == nil {
		p.Add(&plotter.Grid{Horizontal: draw.LineStyle{Color: gridColour, Width: 0.6}})
	}
	p.Add(c)
	c.x.apply(&p.X, xTicks)
	c.y.apply(&p.Y, yTicks)
	p.X.Tick.Label.YAlign = draw.YTop - 0.2 // clear of the tick marks
	return p
}

func (a axis) apply(to *plot.Axis, mostTicks int) {
	to.Min, to.Max, to.Padding = a.min, a.max, 0
	to.Label.Text, to.Label.Padding, to.Label.TextStyle = a.label, 4, lettering(to.Label.TextStyle, 11.5)
	to.Color, to.Tick.Color, to.Tick.Length, to.Tick.Label = inkColour, inkColour, 3, lettering(to.Tick.Label, 10.5)
	var ticks plot.ConstantTicks
	if mostTicks > 0 {
		for _, tick := range a.ticks(mostTicks) {
			if tick.Value >= a.min && tick.Value <= a.max {
				ticks = append(ticks, tick)
			}
		}
	}
	to.Tick.Marker = ticks
}

// Plot draws the boxes, making chart a plot.Plotter. Boxes of one colour in a row share a path, so
// that touching bars show no seams.
func (c *chart) Plot(canvas draw.Canvas, p *plot.Plot) {
	x, y := p.Transforms(&canvas)
	label := p.X.Tick.Label
	label.YAlign = draw.YBottom
	var path vg.Path
	for i, b := range c.boxes {
		corners := vg.Rectangle{Min: vg.Point{X: x(b.left), Y: y(b.bottom)}, Max: vg.Point{X: x(b.right), Y: y(b.top)}}
		path = append(path, corners.Path()...)
		if i == len(c.boxes)-1 || c.boxes[i+1].fill != b.fill {
			canvas.SetColor(b.fill)
			canvas.Fill(path)
			path = nil
		}
		if b.label != "" {
			canvas.FillText(label, vg.Point{X: x((b.left + b.right) / 2), Y: y(b.top) + 2}, b.label)
		}
	}
}
