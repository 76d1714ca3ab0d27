//go:build unix

package main

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// asProgram is the variable that makes the test binary act as the program itself.
const asProgram = "COLDMAP_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	m.Run()
}

// A process is the program, not yet started, with its standard error kept.
type process struct {
	*exec.Cmd
	messages strings.Builder
}

func newProcess(t *testing.T, line string) *process {
	p := &process{Cmd: exec.CommandContext(t.Context(), os.Args[0], strings.Fields(line)...)}
	p.Env = append(os.Environ(), asProgram+"=1")
	p.Stderr = &p.messages
	return p
}

// startEndlessList returns once the program has begun to write.
func startEndlessList(t *testing.T) (*process, io.Closer) {
	p := newProcess(t, "list three-heap 1e18")
	out, err := p.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, p.Start())
	header, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(t, err)
	require.Equal(t, "a,b,c,block\n", header)
	return p, out
}

func TestAClosedPipeEndsTheProgramQuietly(t *testing.T) {
	p, out := startEndlessList(t)
	require.NoError(t, out.Close())
	assert.NoError(t, p.Wait())
	assert.Empty(t, p.messages.String())
}

func TestAClosedPipeDoesNotHideADifference(t *testing.T) {
	reader, writer, err := os.Pipe()
	require.NoError(t, err)
	require.NoError(t, reader.Close())
	p := newProcess(t, "compare two-pile")
	p.Stdin = strings.NewReader("1 3\n1 2\n")
	p.Stdout = writer
	assert.Error(t, p.Run())
	assert.Equal(t, exitDiffers, p.ProcessState.ExitCode())
	assert.NoError(t, writer.Close())
}

func TestCtrlCKillsTheProgramEvenWhileItWaitsToWrite(t *testing.T) {
	// If this test has been started with the signal ignored, the program must not inherit that.
	signal.Notify(make(chan os.Signal, 1), os.Interrupt)
	defer signal.Reset(os.Interrupt)

	p, _ := startEndlessList(t)
	require.NoError(t, p.Process.Signal(os.Interrupt))
	assert.Error(t, p.Wait())
	assert.Equal(t, "signal: interrupt", p.ProcessState.String())
	assert.Empty(t, p.messages.String())
}

func TestThereIsNoBarOffATerminal(t *testing.T) {
	p := newProcess(t, "sum two-pile 3e8")
	out, err := p.Output()
	require.NoError(t, err)
	assert.NotEmpty(t, out)
	assert.Empty(t, p.messages.String())
}

func TestItLinksNeitherEbitenNorThePage(t *testing.T) {
	out, err := exec.Command("go", "list", "-deps", ".").Output()
	require.NoError(t, err)
	assert.Contains(t, string(out), "coldmap/solver/twopile")
	for _, unwanted := range []string{"ebiten", "coldmap/web", "coldmap/render"} {
		assert.NotContains(t, string(out), unwanted)
	}
}
