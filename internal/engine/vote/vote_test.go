package vote

import "testing"

func TestJudge(t *testing.T) {
	one, two := Answer{Value: 1}, Answer{Value: 2}
	eof, closed, vague := Answer{Refused: true, Value: 3}, Answer{Refused: true, Value: 4}, Answer{Refused: true, Vague: true}
	for _, c := range []struct {
		subject Answer
		others  []Answer
		verdict Verdict
		witness int
	}{
		{one, []Answer{one}, Agrees, 0},
		{one, []Answer{vague}, Silent, 0},
		{one, []Answer{two, eof, closed}, Silent, 1},
		{one, []Answer{one, eof}, Agrees, 0},
		{one, []Answer{two}, Changed, 0},
		{one, []Answer{one, two}, Agrees, 0},
		{one, []Answer{{Value: 9}, two, two}, Changed, 1},
		{eof, []Answer{one}, Changed, 0},
		{vague, []Answer{eof}, Hindering, 0},
		{eof, []Answer{vague}, Agrees, 0},
		{eof, []Answer{eof, closed}, Agrees, 0},
	} {
		if verdict, witness := Judge(c.subject, c.others); verdict != c.verdict || witness != c.witness {
			t.Errorf("%+v: verdict %d, witness %d", c, verdict, witness)
		}
	}
}
