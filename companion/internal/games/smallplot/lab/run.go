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
	tallies, err := p.playRows(ctx, rows, progress)
	if err != nil {
		return Report{}, err
	}
	for i := range rows {
		if rows[i].Unplayable == "" {
			rows[i].Result = tallies[i].result()
		}
	}
	return Report{Games: p.Games, Seed: p.Seed, Rows: rows}, nil
}

func (p Plan) playRows(ctx context.Context, rows []Row, progress func(done, total int)) ([]tally, error) {
	var playable []int
	for i, row := range rows {
		if row.Unplayable == "" {
			playable = append(playable, i)
		}
	}
	var mu sync.Mutex
	tallies, done := make([]tally, len(rows)), 0
	record := func(row int, batch tally) {
		mu.Lock()
		defer mu.Unlock()
		tallies[row].merge(batch)
		if done += batch.games; progress != nil {
			progress(done, len(playable)*p.Games)
		}
	}

	workers, running := errgroup.WithContext(ctx)
	workers.SetLimit(cmp.Or(p.Workers, runtime.GOMAXPROCS(0)))
	for _, row := range playable {
		for from := 0; from < p.Games && running.Err() == nil; from += batchSize {
			workers.Go(func() error {
				batch, err := rows[row].playBatch(running, p.Seed, from, min(from+batchSize, p.Games))
				if err == nil {
					record(row, batch)
				}
				return err
			})
		}
	}
	return tallies, cmp.Or(workers.Wait(), ctx.Err())
}
