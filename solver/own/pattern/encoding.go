package pattern

import (
	"encoding"

	"coldmap/game/rulebook"
	"coldmap/solver/own/internal/codec"
	"coldmap/solver/own/prover"
)

var _ encoding.BinaryMarshaler = (*Result)(nil)

// MarshalBinary encodes the result for [Unmarshal].
func (r *Result) MarshalBinary() ([]byte, error) { return codec.Encode(r.rules, r.visitFields) }

// Unmarshal decodes the output of [Result.MarshalBinary] for rules with the same [rulebook.Signature.Sum]. The verdict on
// the guess and the line numbers in messages are those of the searched rules. It detects damage, but does not repeat the proof.
func Unmarshal(rules *rulebook.Rules, data []byte) (*Result, error) {
	r := &Result{rules: rules}
	if err := codec.Decode(rules, data, r.visitFields); err != nil {
		return nil, err
	}
	r.prepareMoves()
	return r, nil
}

func (r *Result) visitFields(c *codec.Codec) {
	c.VisitString(&r.Status)
	c.VisitString(&r.Reason)
	c.VisitString(&r.countProblem)
	c.VisitInteger(&r.CheckedUpTo)
	c.VisitInteger(&r.GuessCheckedUpTo)
	c.VisitInteger(&r.Source)
	c.VisitGuess(&r.Guess)
	c.VisitDFA(&r.Losing)
	c.VisitDFA(&r.Counted)
	c.VisitDFA(&r.Positions)
	c.VisitSlice(&r.Wins, c.VisitDFA)
	c.VisitSlice(&r.relations, func(relation *prover.Relation) {
		c.VisitDFA(&relation.DFA)
		c.VisitInteger(&relation.LineIndex)
	})
}
