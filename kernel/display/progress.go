package display

import (
	"fmt"
	"html"
	"sync"
	"time"
)

const (
	progressDelay    = 500 * time.Millisecond // quick work shows no bar
	progressInterval = 100 * time.Millisecond
)

// Progress is a bar that updates in place. It is safe for concurrent use.
type Progress struct {
	mu          sync.Mutex
	label       string
	done, total int
	start, next time.Time
	slot        Slot
}

// NewProgress returns a bar for total steps. It appears only if the work lasts
// long enough to need one.
func NewProgress(label string, total int) *Progress {
	return &Progress{label: label, total: total, start: time.Now(), next: time.Now().Add(progressDelay)}
}

// Add records that more steps are done. The estimate of the time left takes all steps
// to be equally long.
func (p *Progress) Add(steps int) {
	p.AddExpecting(steps, func() time.Duration {
		return time.Duration(float64(time.Since(p.start)) * float64(p.total-p.done) / float64(max(1, p.done)))
	})
}

// AddExpecting is Add with an estimate of the caller's, which is asked for only when the bar is redrawn.
func (p *Progress) AddExpecting(steps int, left func() time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.done += steps
	if connected.Load() == nil || time.Now().Before(p.next) {
		return
	}
	p.next = time.Now().Add(progressInterval)
	text := fmt.Sprintf("%s: %d of %d", p.label, p.done, p.total)
	if left := left(); p.done > 0 && left >= time.Second {
		text += ", about " + roughly(left) + " left"
	}
	bar := fmt.Sprintf(`<progress value="%d" max="%d"></progress> %s`, p.done, p.total, html.EscapeString(text))
	p.show(MakeData3(MIMETypeHTML, text, bar))
}

func roughly(d time.Duration) string {
	switch {
	case d < 90*time.Second:
		return fmt.Sprintf("%.0f s", d.Seconds())
	case d < 90*time.Minute:
		return fmt.Sprintf("%.0f min", d.Minutes())
	}
	return fmt.Sprintf("%.1f h", d.Hours())
}

func (p *Progress) show(data Data) {
	data.Transient = MIMEMap{"progress": true}
	_ = p.slot.Show(data) // the work matters more than its bar
}

// Close removes the bar.
func (p *Progress) Close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.slot.id != "" {
		p.show(MakeData(MIMETypeText, ""))
	}
}
