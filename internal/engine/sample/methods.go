package sample

import (
	"math/big"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/census/hardest"
	"lightsout/internal/engine/linear"
)

// method is one way to make a source for a bucket.
type method struct {
	applies func(f *filter) bool
	// bytes and steps are the price of its tables, if it has any.
	bytes, steps func(m *linear.Map) int64
	// source reports false if it turns out not to apply.
	source func(f *filter) (source, bool)
}

// methods has the narrowest source first: that of which the fewest draws are rejected.
var methods = []method{
	{
		applies: func(f *filter) bool { return f.Presses == AnyPresses && f.Symmetric },
		source:  func(f *filter) (source, bool) { return everySymmetricBoard(f.m, f.mirrors), true },
	}, {
		applies: takesAnyMinimum, bytes: tablesBytes,
		source: func(f *filter) (source, bool) { return everyBoard(f.m), true },
	}, {
		applies: takesAnyMinimum,
		source:  func(f *filter) (source, bool) { return sourceOf(anyPresses{f.m}, f.m.Effects()), true },
	}, {
		applies: func(f *filter) bool { return f.m.Costs.IsLitOnly },
		source:  func(f *filter) (source, bool) { return setsWithRepeats(f.m, f.Presses), true },
	}, {
		// None, since no board needs so many.
		applies: func(f *filter) bool { return f.Presses > hardest.AtMost(f.m) },
		source:  func(*filter) (source, bool) { return sourceOfAll(&weightedChoice[family]{}), true },
	}, {
		applies: func(f *filter) bool { return f.Symmetric },
		source:  func(f *filter) (source, bool) { return symmetricSets(f.m, f.mirrors, f.Presses) },
	},
	byButtonClasses,
	{
		applies: func(*filter) bool { return true }, bytes: tablesBytes,
		source: func(f *filter) (source, bool) { return allSets(f.m, f.Presses), true },
	}, {
		applies: func(*filter) bool { return true },
		source:  func(f *filter) (source, bool) { return uncountedSets(f.m, f.Presses), true },
	},
}

var byButtonClasses = method{
	applies: func(f *filter) bool { return hasFewClasses(f.m) }, bytes: tablesBytes,
	steps:  func(m *linear.Map) int64 { return tablesBytes(m) * int64(m.Buttons) / 64 },
	source: func(f *filter) (source, bool) { return optimalSets(f.m, f.Presses, f.UniqueOptimum), true },
}

func takesAnyMinimum(f *filter) bool { return f.Presses == AnyPresses }

// hasFewClasses must not follow what a census can do, since seeds depend on it.
func hasFewClasses(m *linear.Map) bool {
	const mostNullity = 2
	return m.HasTwoStates() && m.Nullity() <= mostNullity && !m.Costs.IsLitOnly
}

// tablesBytes is the price of a bit for each two buttons, as an echelon or a row of binomials takes.
func tablesBytes(m *linear.Map) int64 { return int64(m.Buttons) * int64(m.Buttons) / 8 }

// firstBytes is what a stream pays for tables before it has drawn anything. Which source a seed draws from depends on
// it, so it can never change. A dearer source is made only once drawing has failed without it.
const firstBytes = 2 << 20

func startsWithTables(m *linear.Map) bool { return tablesBytes(m) <= firstBytes }

func drawsByButtonClasses(m *linear.Map) bool { return hasFewClasses(m) && startsWithTables(m) }

// firstSource returns the narrowest that is cheap.
func firstSource(f *filter) source {
	for _, method := range methods {
		if method.applies(f) && (method.bytes == nil || method.bytes(f.m) <= firstBytes) {
			if made, applies := method.source(f); applies {
				return made
			}
		}
	}
	panic("the last method always applies")
}

// dearerSource returns a narrower one than the first, if the effort affords that, or else nil.
func dearerSource(f *filter) *source {
	m, method, allowed := f.m, byButtonClasses, budget.ForDrawing.Times(f.finder.Effort())
	if !method.applies(f) || method.bytes(m) <= firstBytes || m.Nullity() == 0 || f.Symmetric || f.Presses < 0 ||
		!allowed.Spend(method.steps(m), method.bytes(m)) {
		return nil
	}
	made, _ := method.source(f)
	return &made
}

// isFarNarrower reports whether no draw from all the sets of some size would ever be one of a source's.
func isFarNarrower(narrow *source, m *linear.Map, presses int) bool {
	const unheardOfBits = 64
	return narrow.size.BitLen()+unheardOfBits < new(big.Int).Binomial(int64(m.Buttons), int64(presses)).BitLen()
}
