package lab

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"example.com/tableside.git/companion/internal/games/smallplot/partner"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/smallplot"
)

// batchSize is how many games a worker plays between reports of progress.
const batchSize = 250

// Run plays a plan. The report depends on neither the number of workers nor
// their timing: each game has its own generator, and tallies are whole numbers.
// progress, if not nil, is told how many games are done, one call at a time.
func Run(ctx context.Context, p Plan, progress func(done, total int)) (Report, error) {
	rows, err := p.rows()
	if err != nil {
		return Report{}, err
	}
	var playable []int
	for i, row := range rows {
		if row.Unplayable == "" {
			playable = append(playable, i)
		}
	}
	var mu sync.Mutex
	tallies, paired, done := make([]tally, len(rows)), make([]pairs, len(rows)), 0
	record := func(row int, batch, honest []outcome) {
		mu.Lock()
		defer mu.Unlock()
		for _, o := range batch {
			tallies[row].add(o)
		}
		for i, o := range honest {
			paired[row].add(batch[i], o)
		}
		done += len(batch)
		if progress != nil {
			progress(done, len(playable)*p.Games)
		}
	}

	workers, running := errgroup.WithContext(ctx)
	workers.SetLimit(cmp.Or(p.Workers, runtime.GOMAXPROCS(0)))
	for _, row := range playable {
		for from := 0; from < p.Games && running.Err() == nil; from += batchSize {
			workers.Go(func() error {
				to := min(from+batchSize, p.Games)
				batch, err := rows[row].playBatch(running, p.Seed, from, to)
				var honest []outcome
				if p.Betrayal && err == nil {
					honest, err = rows[row].firstPlaying(partner.Selfish).playBatch(running, p.Seed, from, to)
				}
				record(row, batch, honest)
				return err
			})
		}
	}
	err = cmp.Or(workers.Wait(), ctx.Err())
	if err != nil {
		return Report{}, err
	}
	for _, row := range playable {
		rows[row].Result, rows[row].Betrayal = tallies[row].result(), paired[row].result()
	}
	return Report{Games: p.Games, Seed: p.Seed, Rows: rows, Model: modelOf(rows)}, nil
}

// outcome is how one game came out.
type outcome struct {
	moves int // chosen ones: reports of what cards show don't count
	// A game is lost with cards left in hand when the grid runs out, and with none
	// when a player is blocked.
	lost, cardsLeft bool
	scores          [2]smallplot.Score
}

func (o outcome) wins(seat int) bool { return !o.lost && o.scores[seat].Wins() }

// playBatch plays the games numbered from up to, but not including, to. A game's
// deck depends only on the seed and its number, so every row gets the same decks.
func (s Setup) playBatch(ctx context.Context, seed uint64, from, to int) ([]outcome, error) {
	outcomes := make([]outcome, 0, to-from)
	source := rand.NewPCG(0, 0)
	opts, rng, memories := s.options(), rand.New(source), new([2]partner.Memory)
	for number := from; number < to; number++ {
		err := ctx.Err()
		if err != nil {
			return nil, err
		}
		source.Seed(seed, uint64(number))
		o, err := s.play(opts, rng, memories)
		if err != nil {
			return nil, fmt.Errorf("game %d of seed %d could not be finished: %w", number+1, seed, err)
		}
		outcomes = append(outcomes, o)
	}
	return outcomes, nil
}

func (s Setup) play(opts smallplot.Options, rng *rand.Rand, memories *[2]partner.Memory) (outcome, error) {
	var o outcome
	opts.Deck = partner.Shuffle(rng)
	g, err := smallplot.New(opts)
	if err != nil {
		return o, err
	}
	memories[0], memories[1] = s.Partners[0].NewMemory(g, 0), s.Partners[1].NewMemory(g, 1)
	// Random partners never consult their memories, so two of them need no events.
	bothRandom := s.Partners == [2]partner.Style{partner.Random, partner.Random}
	for g.Status() != engine.Finished {
		if bothRandom {
			moved := partner.PlayAtRandom(g, rng)
			if moved {
				o.moves++
				continue
			}
		}
		action, due := g.Reveal()
		if !due {
			seat := g.Turn()
			view := partner.Look(g, &memories[seat])
			action = engine.Action{By: seat, Move: partner.Choose(s.Partners[seat], view, rng)}
			o.moves++
		}
		events, err := g.Apply(action)
		if err != nil {
			return o, err
		}
		memories[0].Observe(action, events)
		memories[1].Observe(action, events)
	}
	o.lost, o.cardsLeft = g.Lost(), g.InHand(0)+g.InHand(1) > 0
	for seat := range o.scores {
		o.scores[seat], _ = g.Score(engine.Seat(seat))
	}
	return o, nil
}
