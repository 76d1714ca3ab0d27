package threeheap

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/game/spell"
	picture "coldmap/render/games/threeheap"
	"coldmap/solver/threeheap"
	"coldmap/web/backend"
	"coldmap/web/markup"
	"coldmap/web/state"
)

// blocksPerPage keeps the table quick: a bound can have 33,000 blocks.
const blocksPerPage = 10

// lastPlotted is the last block that the plot can show whole.
var lastPlotted = picture.BlockOf(game.SizeLimit - 2)

// ExplainSum implements [backend.Game].
func (BackEnd) ExplainSum(sum backend.SumResult) markup.HTML {
	idea := markup.El("h3", "The losing positions come in blocks") + markup.P(
		"In a losing position, b + 1 and c + 1 have the same top bit, 2", markup.El("sup", "k"), ". Those with the same k form ",
		markup.Bold("block k"), ", one triangle of the map. One formula adds up a whole block, so even a huge N is quick.",
	)
	last := threeheap.Blocks(sum.Bound.Value)
	if last == 0 {
		return idea + markup.P("No block fits under N = ", sum.Bound, ", so the sum is 0.") + proofLink(sum.Bound)
	}
	lastBlock := blockOf(sum.Bound.Value, last) // Only a block that is cut short is slow to work out.
	return idea + formula(sum, last, lastBlock) + pager(sum.Page, last) + tables(sum, last, lastBlock) + proofLink(sum.Bound)
}

// proofLink returns a link to this game as typed rules, with its theorem as their guess.
// Their bound is inclusive, so it is one less than bound, and the sum is the same.
func proofLink(bound state.Bound) markup.HTML {
	link := "game=own&rules=" + state.EscapeRules(rulebook.ThreeHeapText()+"\nguess xor(x + 1, y + 1, z + 1) = 0")
	if bound.Value.Sign() > 0 && bound.Value.IsInt64() {
		link += fmt.Sprint("&N=", bound.Value.Int64()-1)
	}
	link += "&tool=" + string(state.Pattern)
	anchor := markup.El("a", markup.ID("prove-theorem"), markup.Attr("href", "#"+link), markup.Click("go", link), "See it proved from the rules")
	return markup.P("All this rests on one theorem: a position loses exactly when ", markup.NoWrap("(a + 1) xor (b + 1) xor (c + 1) = 0"), ". ", anchor, ".")
}

// formula works out the last block, with the bound's own numbers.
func formula(sum backend.SumResult, last int, block threeheap.Block) markup.HTML {
	number := func(column string) markup.HTML { return copyable(last, column, columns[column](block)) }
	rows := " rows"
	if block.M.Cmp(big.NewInt(1)) == 0 {
		rows = " row"
	}
	return markup.P("With N = ", sum.Bound, " the last is block ", spell.Grouped(int64(last)), ", and only it can be cut short:") +
		markup.Div("formula",
			markup.P("It starts at p = 2", markup.El("sup", last), " − 1 = ", number("p"), "."),
			markup.P("It has m = min(p, N − 1 − p) = ", number("m"), rows, "."),
			markup.P("Row n holds c = p + n, b = p + t and ", markup.NoWrap("a = (n xor t) − 1"), ", for each t < n."),
			markup.P("All its heaps add up to ", number("raw"), ". Less ", number("correction"),
				" where a = 0, it adds ", markup.Bold(number("adds")), "."),
		)
}

// columns are the numbers of a block, by the names with which they are copied.
var columns = map[string]func(threeheap.Block) *big.Int{
	"p":          func(b threeheap.Block) *big.Int { return b.P },
	"m":          func(b threeheap.Block) *big.Int { return b.M },
	"count":      func(b threeheap.Block) *big.Int { return b.Count },
	"raw":        func(b threeheap.Block) *big.Int { return b.Raw },
	"correction": func(b threeheap.Block) *big.Int { return b.Correction },
	"adds":       func(b threeheap.Block) *big.Int { return b.Subtotal },
}

// The names of the two numbers that are not a block's own: the sum and the count up to its end.
const (
	runningSum   = "running-sum"
	runningCount = "running-count"
)

// tables lists one page of the blocks: what each adds, and, folded away, how that comes about.
func tables(sum backend.SumResult, last int, lastBlock threeheap.Block) markup.HTML {
	first := sum.Page*blocksPerPage + 1
	end := min(first+blocksPerPage-1, last)
	caption := fmt.Sprintf("Blocks %d to %d of %s", first, end, spell.Grouped(int64(last)))
	if first == end {
		caption = fmt.Sprintf("Block %d of %s", first, spell.Grouped(int64(last)))
	}
	totals := markup.Table{Caption: caption, Headings: []string{"block", "triples", "adds", "running total"}}
	workings := markup.Table{Caption: caption + ", worked out", Headings: []string{"block", "p", "m", "raw sum", "less a = 0"}}

	running, _ := upTo(sum.Bound.Value, first-1)
	for k := first; k <= end; k++ {
		block := lastBlock
		if k < last {
			block = blockOf(sum.Bound.Value, k)
		}
		running = new(big.Int).Add(running, block.Subtotal)
		cell := func(column string) markup.HTML { return copyable(k, column, columns[column](block)) }
		lights := markup.Attrs{"data-hover", "light", "data-arg", fmt.Sprint(k)}
		totals.Rows = append(totals.Rows, markup.Row(lights, blockName(k), cell("count"), cell("adds"), copyable(k, runningSum, running)))
		workings.Rows = append(workings.Rows, markup.Row(nil, k, cell("p"), cell("m"), cell("raw"), cell("correction")))
	}
	total, count := upTo(sum.Bound.Value, last-1)
	total.Add(total, lastBlock.Subtotal)
	count.Add(count, lastBlock.Count)
	totals.Total = markup.Row(nil, "Total", copyable(last, runningCount, count), copyable(last, runningSum, total), "= F(N)")

	out := totals.HTML() + markup.El("details", markup.El("summary", "How each block is worked out"), workings.HTML())
	if _, exact := spell.Rough(total); !exact {
		out += markup.Note("Click a rounded number to copy it exactly.")
	}
	return out
}

// blockName returns the number of a block, as a link to it if the plot reaches so far.
func blockName(k int) markup.HTML {
	if k > lastPlotted {
		return markup.Join(k)
	}
	return markup.LinkButton("frame", int64(2)<<k-1, markup.Attr("aria-label", fmt.Sprint("Go to block ", k)), k)
}

func pager(page, blocks int) markup.HTML {
	last := (blocks - 1) / blocksPerPage
	if last == 0 {
		return ""
	}
	button := func(name string, to int) markup.HTML {
		to = min(max(to, 0), last)
		return markup.Button("page", to, markup.ID("page-"+strings.ToLower(name)), markup.Attr("aria-disabled", to == page), name)
	}
	return markup.Div("row", button("First", 0), button("Previous", page-1), button("Next", page+1), button("Last", last))
}

// copyable writes one number of block k. If it has to be rounded, a click copies it exactly.
func copyable(k int, column string, n *big.Int) markup.HTML {
	text, exact := spell.Rough(n)
	if exact {
		return markup.Join(text)
	}
	return markup.LinkButton("copy-exact", fmt.Sprint(k, " ", column), text)
}

// ExactDigits implements [backend.NumberSource].
func (BackEnd) ExactDigits(sum backend.SumResult, name string) string {
	number, column, _ := strings.Cut(name, " ")
	k, err := strconv.Atoi(number)
	if err != nil || k < 1 || k > threeheap.Blocks(sum.Bound.Value) {
		return ""
	}
	if of, ok := columns[column]; ok {
		return of(blockOf(sum.Bound.Value, k)).String()
	}
	total, count := upTo(sum.Bound.Value, k)
	if column == runningCount {
		return count.String()
	}
	return total.String()
}

// blockOf returns a block that takes part in the sum at a bound that has been computed.
func blockOf(bound *big.Int, k int) threeheap.Block {
	block, err := threeheap.BlockOf(bound, k)
	if err != nil {
		panic(err)
	}
	return block
}

// upTo returns what blocks 1 to k add to the sum at a bound that has been computed, and to its count.
func upTo(bound *big.Int, k int) (sum, count *big.Int) {
	end := new(big.Int).Lsh(big.NewInt(2), uint(k))
	if end.Cmp(bound) > 0 {
		end = bound
	}
	total, err := threeheap.Sum(end)
	if err != nil {
		panic(err)
	}
	return total.Sum, total.Count
}
