package app

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/web/games/own"
	"coldmap/web/host/fake"
	"coldmap/web/job"
)

func TestAMistakeMarksTheCardAndBlocksComputeCopyLinkAndExport(t *testing.T) {
	for _, action := range [][2]string{{"compute"}, {"copy", "link"}, {"export", "csv"}, {"export", "png"}} {
		p := open(t, rulesLink(wythoff))
		require.False(t, p.isOutOfDate())
		p.write("rule-text", wythoff+"\ntake 1,")
		assert.True(t, p.isOutOfDate())
		assert.Equal(t, "Out of date: the rules have a mistake.", p.Text("#status"))

		p.app.Do(action[0], action[1])
		assert.Equal(t, []string{"rule-text", "rule-problem"}, []string{p.Focused, p.ScrolledTo}, action)
		assert.Contains(t, p.Text("#toast"), "have a mistake", action)
		assert.Empty(t, p.rest().Clipboard, action)
		assert.Empty(t, p.Downloads, action)

		p.write("rule-text", wythoff)
		assert.False(t, p.isOutOfDate())
	}
}

func TestAnEditThatChangesTheGameCancelsItsSums(t *testing.T) {
	p := open(t, rulesLink(oneWay))
	sum := p.hold(job.Sum)
	p.compute("2000")
	for _, line := range []string{"\ntake 1, 7", "\ntake 1, 8"} {
		previous := sum.worker
		p.write("rule-text", oneWay+line)
		p.rest()
		assert.True(t, previous.Ended)
		assert.False(t, p.Visible("#other-sum"))
	}
}

func TestAnEditThatLeavesTheGameAloneKeepsTheMatchAndTheResult(t *testing.T) {
	const match = "play=5,9;5,8;5,3"
	p := open(t, rulesLink(wythoff)+"&tool=play&"+match)
	sum := p.hold(job.Sum)
	p.compute("2000")
	sumCount := p.Count(job.Sum)
	p.write("rule-text", "# Wythoff\n"+wythoff)
	p.write("rule-text", "# Wythoff\n\n"+wythoff+" # sorted")
	assert.Equal(t, "3101", p.sum())
	assert.Contains(t, p.link(), "sorted")
	assert.Contains(t, p.link(), match)
	assert.False(t, sum.worker.Ended)
	assert.Equal(t, sumCount, p.Count(job.Sum))
	sum.release()
	assert.Equal(t, "S(2,000) of Wythoff", p.Text("#label"))

	p.write("rule-text", wythoff+"\ncount x > 1")
	assert.Empty(t, p.sum(), "count changes the sum")
	assert.Contains(t, p.link(), match, "count does not change the moves")
}

func TestTheBoundTheViewAndThePositionSurviveAnotherHeapCount(t *testing.T) {
	p := open(t, rulesLink(oneWay)+"&N=2000&view=grundy&at=30,41")
	p.app.Key("ArrowRight", false)
	expected := p.link()
	for _, text := range []string{"take n", "take n, 0, 0", "take n, 0, 1", oneWay} {
		p.write("rule-text", text)
		p.rest()
	}
	assert.Equal(t, expected, p.link())
	assert.Equal(t, "done", p.status())

	p.write("rule-text", "take n, 0, 0")
	p.enter("position", "1, 2, 3")
	p.write("rule-text", oneWay)
	assert.NotContains(t, p.link(), "at=", "another position was chosen meanwhile")
}

func TestSlowWorkNamesTheLineThatIsTriedMoveByMove(t *testing.T) {
	const text = "take n, 0\ntake n, m if prime(x*n + y*m)"
	for kind, message := range map[job.Kind]string{job.Sum: "#status", own.TableJob: "#build-status"} {
		p := load(t, fake.Entry{Link: rulesLink(text) + "&N=300"}, desktop)
		slow := new(held)
		p.Intercept = func(w *fake.Worker, r job.Request) bool {
			if r.Kind == kind {
				slow.worker = w
			}
			return true
		}
		p.Pass(time.Millisecond)
		p.dawdle(slow, 3*time.Second)
		assert.Regexp(t, `stopped.*Line 2, .* is tried move by move`, p.Text(message))
	}
}

func TestAnErrorThatWouldRecurOffersNoRetry(t *testing.T) {
	for kind, message := range map[job.Kind]string{job.Sum: "#error", own.TableJob: "#build-status"} {
		p := load(t, fake.Entry{Link: rulesLink(oneWay) + "&N=300"}, desktop)
		failing := p.hold(kind)
		p.Pass(time.Millisecond)
		failing.worker.Reply(job.Reply{Kind: job.Failed, Text: "a value is past 64 bits"})
		assert.Regexp(t, `stopped: a value is past 64 bits\.$`, p.Text(message))
		assert.False(t, p.Visible("#build") || p.Visible("#continue"), kind)
	}
}

func TestALinkToTypedRulesHasOnlyCharactersThatAFragmentAllows(t *testing.T) {
	for _, text := range []string{"# {50%} [a|b] \"ü\" \\ `\ntake n^2, 0 if x<y", "take(n+1),0"} {
		p := open(t, "N=2^4&rules=nim")
		p.write("rule-text", text)
		assert.Regexp(t, `^([A-Za-z0-9._~!$&'()*+,;=:@/?-]|%[0-9A-F]{2})*$`, p.link())
		assert.Equal(t, text, open(t, p.link()).rules())
	}
}
