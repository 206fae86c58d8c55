package budget

import "unsafe"

const (
	pageBits = 10
	pageSize = 1 << pageBits
)

// Stack is a stack that is charged to a [Meter]. It grows a page at a time, so
// a deep one is never copied and never needs room for two of itself.
type Stack[T any] struct {
	pages            [][]T
	length, capacity int
}

// Len returns the number of items.
func (s *Stack[T]) Len() int { return s.length }

// At returns the address of item i, which is good until the next Push.
func (s *Stack[T]) At(i int) *T { return &s.pages[i>>pageBits][i&(pageSize-1)] }

// Top returns the address of the last item.
func (s *Stack[T]) Top() *T { return s.At(s.length - 1) }

// Truncate drops all but the first n items.
func (s *Stack[T]) Truncate(n int) { s.length = n }

// Push adds an item, unless the budget is spent.
func (s *Stack[T]) Push(m *Meter, item T) bool {
	if s.length == s.capacity && !s.grow(m) {
		return false
	}
	*s.At(s.length) = item
	s.length++
	return true
}

func (s *Stack[T]) grow(m *Meter) bool {
	var item T
	more := min(max(s.capacity, 8), pageSize) // the first page starts small, for small searches
	if !m.Reserve(int64(more) * int64(unsafe.Sizeof(item))) {
		return false
	}
	if s.capacity == 0 || s.capacity >= pageSize {
		s.pages = append(s.pages, make([]T, more))
	} else {
		page := make([]T, s.capacity+more)
		copy(page, s.pages[0])
		s.pages[0] = page
	}
	s.capacity += more
	return true
}
