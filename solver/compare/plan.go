// The expected totals come from a sequence of steps, in ascending order of the bound. In a pass, many
// rows share one enumeration of the bounds or of the positions. Rows that are few, or beyond all
// passes, are summed one at a time by the game's default method, until the time budget is spent.

package compare

import (
	"math"
	"math/big"
	"strconv"

	"coldmap/game/listing"
	"coldmap/solver"
)

const (
	// maxPassBound limits the bound and the position count of a pass, so that its sums fit in an int64.
	maxPassBound = 1_000_000_000

	// The cost of a pass in a browser, in addition to one sum.
	secondsPerBound    = 1e-7
	secondsPerPosition = 1e-7 // by the upper estimate of solver.CountRange

	// budgetSeconds limits the estimated time of the single sums in a browser, not counting the last.
	budgetSeconds = 60
)

// A totalVisitor receives the expected total of each row, until it returns false. It must not retain the numbers.
type totalVisitor func(solver.Total) bool

// A step computes the expected totals of some rows.
type step struct {
	rows    []row
	seconds float64
	run     func(g solver.Game, rows []row, progress solver.Progress, visit totalVisitor) error
}

// A plan computes the expected totals of the first rowCount rows of a list.
type plan struct {
	game         solver.Game
	heartbeat    solver.Progress // called during planning, so that it can be cancelled
	steps        []step
	rowCount     int
	spentSeconds float64

	// unprovedMethod is the unproved method that is used from the row firstUnproved on, if any.
	unprovedMethod solver.MethodName
	firstUnproved  int
}

// newPlan requires that rows are sorted and within the game's limit.
func newPlan(g solver.Game, rows []row, heartbeat solver.Progress) (*plan, error) {
	p := &plan{game: g, heartbeat: heartbeat}
	for _, limit := range passLimits(g) {
		if err := p.addPass(rows[p.rowCount:countRowsUpTo(rows, strconv.FormatInt(limit, 10))]); err != nil {
			return nil, err
		}
	}
	return p, p.addSingles(rows[p.rowCount:])
}

// passLimits returns the greatest bound of each pass. A game that cannot estimate its positions is solved by
// a table. Its limits double, so that an error at a small bound is found without the table for a large one.
func passLimits(g solver.Game) []int64 {
	if _, maxCount := solver.CountRange(g, 1); maxCount < math.MaxInt64 {
		return []int64{0, solver.MaxGrowthBound, maxPassBound}
	}
	tableLimit := solver.LimitUpTo(g, [...]int64{1: 10_000_000, 2: 30_000, 3: 1000}[solver.Heaps(g)]).Int64()
	limits := []int64{0}
	for shift := 8; shift >= 0; shift-- {
		limits = append(limits, tableLimit>>shift)
	}
	return limits
}

// addPass adds a pass for rows, unless single sums are faster.
func (p *plan) addPass(rows []row) error {
	const minPassLength = 4 // distinct bounds, if the cost of a sum is unknown
	if len(rows) == 0 || p.spentSeconds > budgetSeconds {
		return nil
	}
	maxBound := big.NewInt(listing.ParseClamped(rows[len(rows)-1].bound))
	method, err := solver.DefaultMethod(p.game, maxBound)
	if err != nil {
		return err
	}
	boundCount := 1
	for i := range rows[1:] {
		if rows[i].bound != rows[i+1].bound {
			boundCount++
		}
	}
	sumSeconds := method.Cost(maxBound).Seconds
	pass := choosePass(p.game, maxBound.Int64(), boundCount)
	pass.rows, pass.seconds = rows, pass.seconds+sumSeconds
	areSinglesFaster := sumSeconds*float64(boundCount) < pass.seconds && (sumSeconds > 0 || boundCount < minPassLength)
	if maxBound.Sign() == 0 || math.IsInf(pass.seconds, 1) || areSinglesFaster {
		return p.addSingles(rows)
	}
	p.steps = append(p.steps, pass)
	p.rowCount += len(rows)
	return nil
}

// choosePass returns the fastest pass. Its time is infinite if none applies.
func choosePass(g solver.Game, maxBound int64, boundCount int) step {
	const maxStride = 1000 // between the bounds on one heap, where each total is a convolution
	overBounds := step{run: passOverBounds, seconds: secondsPerBound * float64(maxBound)}
	if solver.Heaps(g) == 1 {
		if overBounds.run = passOverTotals; maxBound > maxStride*int64(boundCount) {
			overBounds.seconds = math.Inf(1)
		}
		return overBounds
	}
	_, maxCount := solver.CountRange(g, maxBound)
	overPositions := step{run: passOverPositions, seconds: secondsPerPosition * float64(maxCount)}
	if maxCount > maxPassBound {
		overPositions.seconds = math.Inf(1)
	}
	if maxBound <= solver.MaxGrowthBound && overBounds.seconds < overPositions.seconds {
		return overBounds
	}
	return overPositions
}

// addSingles adds a single sum for each row, until the budget is spent.
func (p *plan) addSingles(rows []row) error {
	const heartbeatInterval = 4096 // rows
	methods := methodCache{game: p.game}
	singles := step{run: sumEachRow}
	bound := new(big.Int)
	for i, r := range rows {
		if i%heartbeatInterval == 0 {
			if err := p.heartbeat.Report(0); err != nil {
				return err
			}
		}
		method, err := methods.get(setDigits(bound, r.bound))
		if err != nil {
			return err
		}
		if i == 0 || r.bound != rows[i-1].bound {
			if p.spentSeconds > budgetSeconds {
				break
			}
			seconds := method.Cost(bound).Seconds
			p.spentSeconds += seconds
			singles.seconds += seconds
		}
		if !method.Proved && p.unprovedMethod == "" {
			p.unprovedMethod, p.firstUnproved = method.Name, p.rowCount+i
		}
		singles.rows = rows[:i+1]
	}
	p.steps = append(p.steps, singles)
	p.rowCount += len(singles.rows)
	return nil
}

func (p *plan) run(progress solver.Progress, visit totalVisitor) error {
	totalSeconds := 1e-9 // to avoid a division by zero
	for _, s := range p.steps {
		totalSeconds += s.seconds
	}
	elapsed, isRunning := 0.0, true
	for _, s := range p.steps {
		err := s.run(p.game, s.rows, progress.Between(elapsed/totalSeconds, (elapsed+s.seconds)/totalSeconds), func(total solver.Total) bool {
			isRunning = visit(total)
			return isRunning
		})
		if err != nil || !isRunning {
			return err
		}
		elapsed += s.seconds
	}
	return nil
}
