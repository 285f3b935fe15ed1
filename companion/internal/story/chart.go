package story

import (
	"fmt"
	"math"
	"strconv"
)

// Chart is some numbers over the course of a game.
type Chart struct {
	Title string `json:"title"`
	// Labels has an entry for each point, which is empty where there is no tick.
	Labels []string `json:"labels"`
	Series []Series `json:"series"`
}

// Series is one line of a chart. A nil value is a gap in it.
type Series struct {
	Name   string `json:"name"`
	Values []*int `json:"values"`
	// Limit marks a line to measure the others against.
	Limit bool `json:"limit,omitzero"`
}

// Add adds a point to each series.
func (c *Chart) Add(label string, values ...int) {
	c.Labels = append(c.Labels, label)
	for i := range values {
		c.Series[i].Values = append(c.Series[i].Values, &values[i])
	}
}

// The plot's edges, in the template's viewBox.
const plotLeft, plotRight, plotTop, plotBottom = 34.0, 540.0, 14.0, 194.0

// drawing is a chart laid out for SVG.
type drawing struct {
	Title        string
	Across, Down []tick
	Lines        []line
}

type tick struct {
	At    float64
	Label string
}

type line struct {
	Name, Class, Path string
	// Sign marks its points, so that nothing rests on colour.
	Sign   string
	Points [][2]float64
}

func draw(c *Chart) drawing {
	const mostTicks, mostLevels = 13, 5
	low, high := 0, 1
	for _, s := range c.Series {
		for _, v := range s.Values {
			if v != nil {
				low, high = min(low, *v), max(high, *v)
			}
		}
	}
	step := 1
	for i := 0; high-low > step*mostLevels; i++ {
		step = [...]int{2, 5, 10}[i%3] * int(math.Pow10(i/3))
	}
	low, high = (low-step+1)/step*step, (high+step-1)/step*step
	x := func(i int) float64 {
		return math.Round(plotLeft + (plotRight-plotLeft)*(float64(i)+0.5)/float64(len(c.Labels)))
	}
	y := func(v int) float64 {
		return math.Round(plotBottom - (plotBottom-plotTop)*float64(v-low)/float64(high-low))
	}

	d := drawing{Title: c.Title}
	for v := low; v <= high; v += step {
		d.Down = append(d.Down, tick{y(v), strconv.Itoa(v)})
	}
	ticked := map[int]bool{}
	for i, label := range c.Labels {
		if label != "" && (d.Across == nil || x(i)-d.Across[len(d.Across)-1].At >= (plotRight-plotLeft)/mostTicks) {
			d.Across, ticked[i] = append(d.Across, tick{x(i), label}), true
		}
	}
	signs := []rune("●▲■◆▼★✚✖")
	for n, s := range c.Series {
		if c.Series[len(c.Series)-1].Limit {
			n += 2 // such a chart is of no player, so it leaves their colours alone
		}
		l, pen := line{Name: s.Name, Class: "p" + strconv.Itoa(n%len(signs)), Sign: string(signs[n%len(signs)])}, 'M'
		if s.Limit {
			l.Class, l.Sign = "limit", "╌"
		}
		for i, v := range s.Values {
			if v == nil {
				pen = 'M'
				continue
			}
			l.Path, pen = l.Path+fmt.Sprintf("%c%g %g", pen, x(i), y(*v)), 'L'
			alone := len(s.Values) == 1
			if (ticked[i] || i == len(s.Values)-1) && (!s.Limit || alone) {
				l.Points = append(l.Points, [2]float64{x(i), y(*v)})
			}
		}
		d.Lines = append(d.Lines, l)
	}
	return d
}
