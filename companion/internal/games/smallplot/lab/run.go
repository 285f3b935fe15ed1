package lab

import (
	"cmp"
	"context"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"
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
	tallies, done := make([]tally, len(rows)), 0
	record := func(row int, batch []outcome) {
		mu.Lock()
		defer mu.Unlock()
		for _, o := range batch {
			tallies[row].add(o)
		}
		if done += len(batch); progress != nil {
			progress(done, len(playable)*p.Games)
		}
	}

	workers, running := errgroup.WithContext(ctx)
	workers.SetLimit(cmp.Or(p.Workers, runtime.GOMAXPROCS(0)))
	for _, row := range playable {
		for from := 0; from < p.Games && running.Err() == nil; from += batchSize {
			workers.Go(func() error {
				batch, err := rows[row].playBatch(running, p.Seed, from, min(from+batchSize, p.Games))
				record(row, batch)
				return err
			})
		}
	}
	if err := cmp.Or(workers.Wait(), ctx.Err()); err != nil {
		return Report{}, err
	}
	for _, row := range playable {
		rows[row].Result = tallies[row].result()
	}
	return Report{Games: p.Games, Seed: p.Seed, Rows: rows}, nil
}
