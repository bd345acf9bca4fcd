package search

// These were tuned together, as docs/engine.md describes. Scores are in units of which One is a unit of log-odds.

// The evaluation.
const (
	addedDoubt = 88
	moverBonus = 12
	// In 256ths of the way to the parent's score. The last is taken from 256ths of the second, for each step of unlikeliness.
	temperGain = 104
	temperLoss = 118
	temperFade = 6
)

// Margins, in score.
const (
	aspiration          = 176 // the first window around a move's previous score
	futilityBase        = 52
	futilityPerPly      = 29
	futilityPerFirstPly = 35
	futilityPerSearched = 17
	hopeBase            = 190
	hopePerPly          = 107
	hopePerLogit        = 143
)

// What a move costs, in 256ths of a ply: for each seed of doubt, for each logit, or for each 64 of score.
const (
	costBase         = 60
	costPerChoice    = 36
	costPerDoubt     = 370
	costPerHighDoubt = 230
	costPerSurplus   = 97
	unguidedCost     = 415 // far from the leaves, with no move from the table
	bestLineCost     = 27
	harvestCost      = 146
	leastCost        = 37
	firstMoveRelief  = 27
	obviousPerLogit  = 124
	obviousLead      = 26 // in steps of the policy
)

// Reductions, in the same units.
const (
	lateScale          = 342
	lateRelief         = 305
	latePerLogit       = 74
	latePerShortfall   = 184
	lateMostForScore   = 882
	lateReliefForScore = 365
	lateReliefPerDoubt = 196
	cutRelief          = 214
	lastingReduction   = 825 // a reduced move that surprises is searched again, but still this much short
)

// Depths, in 16ths of a ply.
const (
	iterationStride = 48 // what each iteration after the fourth adds
	// From these the later moves, and the first if the table has none, are ordered by score.
	sortDepth      = 46
	sortFirstDepth = 168
	tableSlack     = 33 // an entry this much too shallow still settles a node
	replaceSlack   = 41 // a bound replaces an entry unless it is shallower by more
)

// orderPerLogit is the score that a logit is worth when moves are ordered by score.
const orderPerLogit = 54
