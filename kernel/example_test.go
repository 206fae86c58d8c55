package kernel_test

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/gamenotes/gamenotes/kernel"
	"github.com/gamenotes/gamenotes/kernel/internal/kerneltest"
)

func ExampleRun() {
	library := kernel.Library{Source: kerneltest.Source()} // a program embeds its own
	if err := kernel.Run(context.Background(), library, "testdata/answer.ipynb", "", kernel.Terminal{Out: os.Stdout, Err: io.Discard}); err != nil {
		fmt.Println(err)
	}
	// Output: 42
}
