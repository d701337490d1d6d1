package caller

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
)

// Show puts into words what a caller can see of some values, whatever their types are
// named. Its source is pasted into tests, also in modules that are too old for any.
func Show(values ...interface{}) string {
	var words []string
	for _, value := range values {
		v := reflect.ValueOf(value)
		text, err := json.Marshal(value)
		switch stringer, ok := value.(fmt.Stringer); {
		case ok && (v.Kind() != reflect.Pointer || !v.IsNil()):
			words = append(words, fmt.Sprintf("%q", stringer))
		case v.Kind() == reflect.String || v.Kind() == reflect.Slice && v.Type().Elem().Kind() == reflect.Uint8:
			words = append(words, fmt.Sprintf("%q", value))
		case v.Kind() == reflect.Slice && v.Len() > 0 && err == nil:
			elements := make([]interface{}, v.Len())
			for i := range elements {
				elements[i] = v.Index(i).Interface()
			}
			words = append(words, "["+Show(elements...)+"]")
		case err == nil:
			words = append(words, string(text))
		case v.Kind() == reflect.Float32 || v.Kind() == reflect.Float64:
			words = append(words, fmt.Sprint(value))
		default:
			words = append(words, "?")
		}
	}
	return strings.Join(words, ", ")
}
