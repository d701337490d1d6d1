package experiment

// Forecast says beforehand what a run would meet and how long it would take.
type Forecast struct {
	Schema   int    `json:"schema"`
	Go       string `json:"go"`
	Root     string `json:"root"`
	Confined bool   `json:"confined"`
	// Sandbox names the back end: namespaces, landlock, sandbox-exec or none.
	Sandbox  string     `json:"sandbox"`
	Workers  int        `json:"workers"`
	Packages []Estimate `json:"packages"`
	// Probes and Injections are like Packages, with a job for each exported function, and for each fault at a call.
	Injections []Estimate `json:"injections,omitempty"`
	Probes     []Estimate `json:"probes,omitempty"`
	Notices    []Notice   `json:"notices,omitempty"`
	// Omissions tells what a run leaves out by design.
	Omissions []Notice `json:"omissions,omitempty"`
}

// Estimate is the time that a package's Jobs would take, going by those Tried.
type Estimate struct {
	Package string  `json:"package"`
	Jobs    int     `json:"jobs"`
	Tried   int     `json:"tried"`
	Seconds float64 `json:"seconds"`
}
