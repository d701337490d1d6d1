package experiment

// Risk is the command that ranks components.
const Risk = "risk"

// Level is the size of the parts into which a subject is cut.
type Level string

// The levels. At TypeLevel a function with no receiver stands alone.
const (
	ModuleLevel   Level = "module"
	PackageLevel  Level = "package"
	FileLevel     Level = "file"
	TypeLevel     Level = "type"
	FunctionLevel Level = "function"
)

// Levels lists them, the coarsest first.
var Levels = []Level{ModuleLevel, PackageLevel, FileLevel, TypeLevel, FunctionLevel}

// Component is one part of the subject, with what is known of its risk. Its
// JSON form is both printed and stored, so a field may be added but not renamed.
type Component struct {
	Name string `json:"name"`
	// Prob is the chance that the component holds a fault.
	Prob float64 `json:"prob"`
	// Escape is the share of faults that its own tests miss, and Cost the share
	// that make the system fail. Like Risk, each is nil where it was not measured.
	Escape *float64 `json:"escape"`
	Cost   *float64 `json:"cost"`
	Risk   *float64 `json:"risk"`
	// Measured is nil in a ranking that ran nothing.
	*Measured

	// Hazard is −ln(1 − Prob), the number of faults to expect. It tells large components apart where Prob is all but 1.
	Hazard float64 `json:"hazard"`
	// Static is Hazard, weighted by how many components this one affects.
	Static float64 `json:"static"`

	Level   Level  `json:"level"`
	Package string `json:"package,omitempty"`
	// File is seen from the project's root, or for code outside it starts with the import path.
	File       string `json:"file,omitempty"`
	Line       int    `json:"line,omitempty"`
	ThirdParty bool   `json:"third_party"`

	Functions int     `json:"functions"`
	Lines     int     `json:"lines"`
	Metrics   Metrics `json:"metrics"`
	// WeightedMethods is the summed complexity of a type's methods, for the heaviest type here.
	WeightedMethods int `json:"weighted_methods,omitempty"`
	// Fixes counts the commits that fixed it, in the history that was read.
	Fixes int `json:"fixes,omitempty"`

	// Affects counts the components that use this one, however indirectly, and AffectedBy those that it uses.
	Affects    int `json:"affects"`
	AffectedBy int `json:"affected_by"`
	// Target says that the two chains together are among the longest fifth. Watch then names the direct neighbours.
	Target bool     `json:"target"`
	Watch  []string `json:"watch,omitempty"`

	Criteria []Criterion `json:"criteria,omitempty"`
	// Why says what puts the component where it stands, and Advice what to do about it.
	Why    string `json:"why"`
	Advice string `json:"advice"`
}

// Metrics are summed over a component's functions, except that Nesting is the deepest.
type Metrics struct {
	Complexity int `json:"complexity"`
	Parameters int `json:"parameters"`
	Returns    int `json:"returns"`
	Nesting    int `json:"nesting"`
	Length     int `json:"halstead_length"`
	Vocabulary int `json:"halstead_vocabulary"`
}

// Criterion is a heuristic reason to look at a component.
type Criterion string

// The criteria that git and the graph can answer.
const (
	New              Criterion = "new"
	Changed          Criterion = "changed"
	ThirdParty       Criterion = "third-party"
	Popular          Criterion = "popular"
	Critical         Criterion = "critical"
	PoorlyDocumented Criterion = "poorly-documented"
)

// Ranking says how a run's components were ordered.
type Ranking struct {
	Level Level `json:"level"`
	// By names the quantity that orders them.
	By     string `json:"by"`
	Model  Model  `json:"model"`
	Matrix Matrix `json:"matrix,omitzero"`
	// Faultload is nil where nothing was run.
	Faultload *Faultload `json:"faultload,omitempty"`
}

// ByStatic is the order that needs no experiment.
const ByStatic = "static"

// Matrix is the dependency matrix, by rows: Affects[i] holds the places in
// Names of the components that use Names[i] directly.
type Matrix struct {
	Names   []string `json:"names"`
	Affects [][]int  `json:"affects"`
}

// Basis is what a model of prob rests on.
type Basis string

// The bases, from the best informed to the least.
const (
	// History is a logistic fit of the metrics to past fixes.
	History Basis = "history"
	// HistorySize is such a fit of lines alone.
	HistorySize Basis = "history-size"
	// SizePrior is a regression of the metrics on a fault density per line.
	SizePrior Basis = "size-prior"
	// LinesAlone is that density itself.
	LinesAlone Basis = "lines"
)

// Model says where prob comes from: the logistic function of the sum of the terms.
type Model struct {
	Basis Basis `json:"basis"`
	// Fallbacks say why each better basis was not used.
	Fallbacks []string `json:"fallbacks,omitempty"`
	// Functions is how many the model was fitted to.
	Functions int    `json:"functions"`
	Terms     []Term `json:"terms,omitempty"`
	// Dropped gives the reason for each metric that has no term.
	Dropped map[string]string `json:"dropped,omitempty"`

	// Commits is how many were read, Fixes how many of those fixed a function, and Fixed how many functions they fixed.
	Commits  int       `json:"commits,omitempty"`
	Fixes    int       `json:"fixes,omitempty"`
	Fixed    int       `json:"fixed,omitempty"`
	Backtest *Backtest `json:"backtest,omitempty"`
}

// Term is the intercept, or the coefficient of ln(1 + a metric).
type Term struct {
	Name        string  `json:"name"`
	Coefficient float64 `json:"coefficient"`
	// P is nil for a size prior, whose p-values say nothing about faults.
	P *float64 `json:"p,omitempty"`
}

// Backtest says how well the code and the fixes up to a commit predict the fixes after it.
type Backtest struct {
	Commit string `json:"commit"`
	// Of the Functions at that commit, Earlier had been fixed and Later were to be.
	Functions int   `json:"functions"`
	Earlier   int   `json:"earlier"`
	Later     int   `json:"later"`
	Metrics   Skill `json:"metrics"`
	Size      Skill `json:"size"`
}

// Skill is how well one ranking foresaw the later fixes.
type Skill struct {
	// AUC is the chance that a function fixed later ranks above one that was not.
	AUC float64 `json:"auc"`
	// TopFifth is the share of the functions fixed later that were in the top 20%.
	TopFifth float64 `json:"top_fifth"`
}
