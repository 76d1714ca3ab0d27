package sweep

// memoryLimits bounds each structure whose size depends on the rules. Beyond its limit, each falls back on a slower method.
type memoryLimits struct {
	lineSetBytes     int // Further rays are listed as steps.
	sparseRayCount   int // Further rays are marked a word at a time.
	stepWordCount    int // Further lists of steps are tried.
	guardedStepCount int // in one list with a guard. A longer one is tried.
	moveTableBytes   int // Further sizes are tried.
	eventCount       int // in a schedule. Further ranges are marked cell by cell.
	slotCount        int // likewise
	searchCount      int // in a finder's cache, which is cleared when it is full
	cachedStepCount  int // likewise
}

// limits is a variable so that tests can reach each fallback with small games.
var limits = memoryLimits{
	lineSetBytes:     24 << 20,
	sparseRayCount:   32,
	stepWordCount:    1 << 19,
	guardedStepCount: 1 << 16,
	moveTableBytes:   32 << 20,
	eventCount:       1 << 20,
	slotCount:        4 << 20,
	searchCount:      1 << 17,
	cachedStepCount:  1 << 21,
}
