// go build -o breaker breaker.go && breaker-lab judge -- ./breaker
package main

import (
	"bufio"
	"fmt"
	"os"
	"sync"
)

// ---- The breaker ----
type Config struct{ size, minimum, threshold, waitMs, probes int }

type Breaker struct {
	Config
	mu    sync.Mutex
	state string
	ring  []bool // true is a failure

	count, failures, openedAt, permits int
}

func NewBreaker(config Config) *Breaker {
	ring := make([]bool, config.size)
	return &Breaker{Config: config, state: "CLOSED", ring: ring}
}

func (b *Breaker) State() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.state
}

func (b *Breaker) Allow(now int) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.state == "CLOSED" {
		return true
	}
	if b.state == "OPEN" {
		if now-b.openedAt <= b.waitMs {
			return false
		}
		b.startAfresh("HALF_OPEN")
		b.permits = b.probes
	}
	if b.permits < 1 {
		return false
	}
	b.permits--
	return true
}

func (b *Breaker) Record(ok bool, now int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.state == "OPEN" { // a late result
		return
	}
	slot := b.count % b.size
	if b.ring[slot] {
		b.failures--
	}
	b.ring[slot] = !ok
	if !ok {
		b.failures++
	}
	b.count++

	calls, needed := min(b.count, b.size), b.minimum
	probing := b.state == "HALF_OPEN"
	if probing {
		needed = b.probes
	}
	if calls < needed {
		return
	}
	if b.failures*100 >= b.threshold*calls {
		b.state = "OPEN"
		b.openedAt = now
	} else if probing {
		b.startAfresh("CLOSED")
	}
}

func (b *Breaker) startAfresh(state string) {
	b.state = state
	b.ring = make([]bool, b.size)
	b.count = 0
	b.failures = 0
}

// ---- Talking to the judge ----
// Standard output is for answers. Print anything else to os.Stderr.
func main() {
	in := bufio.NewReader(os.Stdin)
	var breaker *Breaker
	for {
		var command, outcome, answer string
		var now int
		if _, err := fmt.Fscan(in, &command); err != nil {
			return
		}
		switch command {
		case "new":
			var c Config
			fmt.Fscan(in, &c.size, &c.minimum, &c.threshold, &c.waitMs, &c.probes)
			breaker = NewBreaker(c)
		case "allow":
			fmt.Fscan(in, &now)
			answer = "no "
			if breaker.Allow(now) {
				answer = "yes "
			}
		default:
			fmt.Fscan(in, &outcome, &now)
			breaker.Record(outcome == "ok", now)
		}
		fmt.Println(answer + breaker.State())
	}
}

// Go has its own from 1.21.
func min(a, b int) int {
	if a < b {
		return a
	}
	return b
}
