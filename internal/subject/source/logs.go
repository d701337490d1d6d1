package source

import (
	"go/ast"
	"go/types"
	"regexp"
	"strings"

	"golang.org/x/tools/go/types/typeutil"
)

var (
	logPackages = regexp.MustCompile(`(^|/)(log|slog|syslog|logr|logrus|zap|zerolog|glog|klog|log15|go-hclog|logging|logger)(/v\d+)?$`)
	logTypes    = regexp.MustCompile(`(?i)logger$|^log$`)
	logVerbs    = regexp.MustCompile(`(?i)^(log|print|trace|debug|info|notice|warn|warning|error|fatal|panic|msg|send|output)(f|ln|w|s|ctx|context|attrs|depth)?$`)
	logNames    = regexp.MustCompile(`(?i)^(logf|logln|debugf|debugln|tracef|infof|warnf|warningf)$`)
)

// Logs reports whether a call writes a log line, and whether it then ends the program.
func (u *Unit) Logs(call *ast.CallExpr) (logs, fatal bool) {
	callee := typeutil.Callee(u.Info, call)
	if callee == nil {
		return false, false
	}
	name := callee.Name()
	fatal = strings.HasPrefix(name, "Fatal") || strings.HasPrefix(name, "Panic")
	if logNames.MatchString(name) || callee.Pkg() == nil && strings.HasPrefix(name, "print") {
		return true, false
	}
	if !logVerbs.MatchString(name) || callee.Pkg() == nil {
		return false, false
	}
	if selector, ok := ast.Unparen(call.Fun).(*ast.SelectorExpr); ok {
		receiver := types.Unalias(u.TypeOf(selector.X))
		if pointer, ok := receiver.(*types.Pointer); ok {
			receiver = types.Unalias(pointer.Elem())
		}
		if named, ok := receiver.(*types.Named); ok && logTypes.MatchString(named.Obj().Name()) {
			return true, fatal
		}
	}
	// In a logging package's own code, or a package that only shares the name, these calls are the logic.
	return callee.Pkg() != u.Package.Types && logPackages.MatchString(callee.Pkg().Path()), fatal
}
